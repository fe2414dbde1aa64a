//! Which brackets make a list, and which are only text, as in `[1] Sand (kg)`.

use crate::reader::number::{self, Fault};

/// What stands before a bracket on its line.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Lead {
    /// Or only YAML's `-`.
    #[default]
    Nothing,
    /// `=`, or an operator.
    Sign,
    /// Any other field.
    Word,
}

impl Lead {
    pub fn of(field: &[u8]) -> Self {
        match field {
            b"-" => Self::Nothing,
            [.., b'=' | b'*' | b'+' | b'-'] => Self::Sign,
            _ => Self::Word,
        }
    }
}

/// Whether `text` starts with a bracket that opens a list.
///
/// One with another inside it always does, and any other needs what looks like a row. After a word
/// that is not enough, because `Depths: [1, 2, 3]` and `x = [1, 2, 3]` are titles.
pub fn opens_list(text: &[u8], lead: Lead) -> bool {
    let [b'[' | b'(' | b'{', rest @ ..] = text else { return false };
    let (inside, after) = up_to_bracket(rest);
    // The side may come first, as in `[3, [[…]]]`.
    let is_bare = inside.iter().all(|&byte| matches!(byte, b'0'..=b'9' | b',' | ..=b' '));
    if is_bare && matches!(after, [b'[' | b'(' | b'{', ..]) {
        return true;
    }
    // More rows follow the first, as in MATLAB's `A = [1 2 3; …`.
    let goes_on = after.is_empty() || inside.iter().any(|byte| b";\r\n".contains(byte));
    match lead {
        Lead::Nothing => starts_like_row(inside),
        Lead::Sign => starts_like_row(inside) && goes_on,
        Lead::Word => false,
    }
}

/// Whether there are three fields, and one of them at most is a word.
fn starts_like_row(inside: &[u8]) -> bool {
    let has_commas = inside.contains(&b',');
    let fields = inside.split(|&byte| b",;".contains(&byte) || (!has_commas && byte <= b' '));
    let fields: Vec<_> = fields.filter(|field| has_commas || !field.is_empty()).take(3).collect();
    let is_word = |field: &&&[u8]| number::parse(field.trim_ascii(), u64::MAX) == Err(Fault::Word);
    fields.len() == 3 && fields.iter().filter(is_word).count() <= 1
}

/// The length of the array's type that `text` starts with, up to its `=`: `[[u32; 3]; 3] =`.
pub fn array_type(text: &[u8]) -> Option<usize> {
    let len = text.iter().position(|&byte| byte == b'=')?;
    let name = text[..len].trim_ascii_end();
    let is_in_type = |byte: &u8| byte.is_ascii_alphanumeric() || b"[]; _".contains(byte);
    let element = name.iter().find(|byte| !b"[ ".contains(byte))?;
    let is_array = matches!(name, [b'[', .., b']']) && name.contains(&b';');
    (is_array && element.is_ascii_alphabetic() && name.iter().all(is_in_type)).then_some(len + 1)
}

/// The length of the text in brackets that `text` starts with, such as R's `[1,]`, or 0.
pub fn aside(text: &[u8]) -> usize {
    let [b'[' | b'(' | b'{', rest @ ..] = text else { return 0 };
    let (inside, [b']' | b')' | b'}', ..]) = up_to_bracket(rest) else { return 0 };
    if inside.iter().any(u8::is_ascii_control) { 0 } else { inside.len() + 2 }
}

fn up_to_bracket(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| !b"[({])}".contains(byte)).count())
}
