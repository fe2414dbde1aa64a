//! Which brackets make a list, and which are only text, as in `[1] Sand (kg)`.

use super::number::{self, Fault};

/// Whether `text` starts with a bracket that opens a list. `word` is the field before it, if any.
///
/// One with another inside it always does, and any other needs what looks like a row. After a word
/// it needs more, because `Depths: [1, 2, 3]` is a title: YAML's dash, or an `=` and a first row
/// that goes on, as in MATLAB's `A = [1 2 3; …`.
pub fn opens_list(text: &[u8], word: Option<&[u8]>) -> bool {
    let [b'[' | b'(' | b'{', rest @ ..] = text else { return false };
    let (inside, after) = up_to_bracket(rest);
    let has_commas = inside.contains(&b',');
    let fields = inside.split(|&byte| b",;".contains(&byte) || (!has_commas && byte <= b' '));
    let fields: Vec<_> = fields.filter(|field| has_commas || !field.is_empty()).take(3).collect();
    let is_word = |field: &&&[u8]| number::parse(field.trim_ascii(), u64::MAX) == Err(Fault::Word);
    let is_row = fields.len() == 3 && fields.iter().filter(is_word).count() <= 1;
    let holds_list = matches!(after, [b'[' | b'(' | b'{', ..])
        && inside.iter().all(|&byte| matches!(byte, b'0'..=b'9' | b',' | ..=b' '));
    let goes_on = after.is_empty() || inside.iter().any(|byte| b";\r\n".contains(byte));
    holds_list
        || (is_row && word.is_none_or(|word| word == b"-" || (word.ends_with(b"=") && goes_on)))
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
