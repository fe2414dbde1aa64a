//! Which brackets make a list, and which are only text, as in `[1] Sand (kg)`.

use super::source::WINDOW;
use crate::reader::number::{self, Fault};

/// The three kinds of bracket, in the same order in both.
pub const OPENING: &[u8] = b"[({";
pub const CLOSING: &[u8] = b"])}";

/// What stands before a bracket.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Lead {
    /// Or only an array's type such as `[u32; 9] =`.
    #[default]
    Nothing,
    /// Another opening bracket, or Rust's `vec!`.
    Bracket,
    /// `=`, or an operator.
    Sign,
    /// Any other field.
    Word,
}

impl Lead {
    #[inline]
    pub fn of(field: &[u8]) -> Self {
        match field {
            // The second ends a comment.
            [.., b'0'..=b'9'] | [.., b'*', b'/'] => Self::Word,
            [b'[', .., b'='] => Self::Nothing,
            [.., b'[' | b'(' | b'{'] | [.., b'v', b'e', b'c', b'!'] => Self::Bracket,
            // MATLAB carries a line on with three dots. The others are `×` and `÷`.
            b"..." | [.., 0xC3, 0x97 | 0xB7] => Self::Sign,
            // A doubled mark ends a rule such as `-----`, or a title such as `**Sand**`.
            [_, .., second_last, last] if second_last == last => Self::Word,
            [.., last] if b"=*+-/\\%^@~&<>".contains(last) => Self::Sign,
            _ => Self::Word,
        }
    }
}

/// Whether `text` starts with a bracket that opens a list. In `[[…]]` that is the inner one.
///
/// Titles have brackets too, so what it takes depends on what stands before the bracket. But a
/// row that another follows is always a list, or `a = [1, 2, 3]` would be lost as a title.
///
/// | Before the bracket | A list | Only text |
/// |---|---|---|
/// | Another bracket | `[[7]]`, `[["A", "B", "C"], [1, 2, 3], …` | `[[Dunes]]` |
/// | Nothing | `[1, 2, 3]`, `["a", 1, 2, 3], ["b", 4, 5, 6], …` | `[0, 1000]`, `(25 Dec 2026)` |
/// | A sign | `A = [1 2 3; …`, or a row that goes on to another line | `x = [1, 2, 3]` |
/// | A word | `rot90[` before a line of numbers | `Depths: [1, 2, 3]` |
pub fn opens_list(text: &[u8], lead: Lead) -> bool {
    let [b'[' | b'(' | b'{', rest @ ..] = text else { return false };
    let (inside, after) = up_to_bracket(rest);
    let numbers = first_fields(inside);
    let is_row = matches!(numbers[..], [true, true, _]);
    let is_short_row = matches!(numbers[..], [true] | [true, true]);
    let is_long = after.is_empty() || inside.len() + 1 >= WINDOW;
    let has_line_break = inside.iter().any(|byte| b"\r\n".contains(byte));
    let goes_on = is_like_row(inside) && (is_long || has_line_break);
    match lead {
        _ if is_side(rest) || (is_like_row(inside) && row_follows(after)) => true,
        Lead::Bracket => is_row || goes_on || is_short_row || is_long || row_follows(after),
        Lead::Nothing => is_row || goes_on,
        Lead::Sign => goes_on || (is_like_row(inside) && inside.contains(&b';')),
        // `Sand :(` over a table is never closed.
        Lead::Word => is_row && has_line_break && (text[0] != b'(' || after.starts_with(b")")),
    }
}

/// Whether `text` is one number and a comma before a bracket, as the side is in `[3, [[…]]]`.
pub fn is_side(text: &[u8]) -> bool {
    let (side, [b'[' | b'(' | b'{', ..]) = up_to_bracket(text) else { return false };
    first_fields(side) == [true, false] && side.trim_ascii_end().ends_with(b",")
}

/// Whether each of the first three fields is a number, with or without quotes.
fn first_fields(inside: &[u8]) -> Vec<bool> {
    let text = String::from_utf8_lossy(inside).replace('"', "");
    let has_commas = text.contains(',');
    let fields = text.split(|c: char| ",;".contains(c) || (!has_commas && c.is_whitespace()));
    let first = fields.filter(|field| has_commas || !field.is_empty()).take(3).map(str::trim);
    first.map(|field| number::parse(field.as_bytes(), u64::MAX) != Err(Fault::Word)).collect()
}

/// Whether three fields come before the next bracket, and one of them at most is a word.
pub fn is_like_row(text: &[u8]) -> bool {
    let numbers = first_fields(up_to_bracket(text).0);
    matches!(numbers[..], [true, true, _] | [true, _, true] | [_, true, true])
}

/// Whether `text` is the cells of a column with another beside it, as in MATLAB's `[[1; 2; 3] [4; 5; 6] …]`.
/// With a semicolon between the two lists as well, they are rows, as in F#.
pub fn is_column(text: &[u8]) -> bool {
    let (cells, after) = up_to_bracket(text);
    cells.contains(&b';') && matches!(after, [b']', b',' | b'[', ..] | [b']', b' ', b'[', ..])
}

/// Whether a row in brackets follows the bracket that `text` starts with. Only punctuation and
/// comments may stand between them.
fn row_follows(text: &[u8]) -> bool {
    let (between, next) = up_to_bracket(text.get(1..).unwrap_or_default());
    let [b'[' | b'(' | b'{', row @ ..] = next else { return false };
    let lines = between.split(|byte| b"\r\n".contains(byte));
    let mut starts = lines.filter_map(|line| line.iter().find(|byte| !b" \t,;-".contains(byte)));
    starts.all(|byte| b"#/".contains(byte)) && is_like_row(row)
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
