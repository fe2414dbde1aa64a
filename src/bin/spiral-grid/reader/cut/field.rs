//! How far the field at the start of a text reaches.

use super::brackets::{self, Lead};
use super::hash;
use super::marks::{blanks, ends_field, separator, up_to_line_break};

/// A longer field is no number, and comes in pieces.
pub const LONGEST_FIELD: usize = 64;

/// The length of a field in quotes, with them.
#[inline]
pub fn quoted(text: &[u8], is_in_list: bool) -> Option<usize> {
    let inside = text[..text.len().min(LONGEST_FIELD)].strip_prefix(b"\"")?;
    let end = inside.iter().position(|byte| b"\"\r\n".contains(byte))?;
    let len = end + 2;
    (inside[end] == b'"' && ends_field(&text[len..], is_in_list)).then_some(len)
}

/// The length of a field without quotes. It is never 0.
#[inline]
pub fn bare(text: &[u8], is_in_list: bool) -> usize {
    let is_end = |&len: &usize| match text[len] {
        b'0'..=b'9' => len >= LONGEST_FIELD,
        // These bytes are inside a character of UTF-8.
        0x80..=0xBF => false,
        _ if len >= LONGEST_FIELD => true,
        // No comment starts between two digits, as in `5#0`.
        b'#' => !matches!(text[len - 1..], [b'0'..=b'9', _, b'0'..=b'9', ..]),
        b'[' | b'(' | b'{' => {
            is_in_list || brackets::opens_list(&text[len..], Lead::of(&text[..len]))
        }
        _ => ends_field(&text[len..], is_in_list),
    };
    (brackets::aside(text).max(1)..text.len()).find(is_end).unwrap_or(text.len())
}

/// The length of the comma and digits that `rest` starts with, if they are the decimals of the
/// number before. They are if a semicolon, bar or tab parts that field from the last or the next.
#[inline]
pub fn decimals(rest: &[u8], follows_separator: bool) -> usize {
    let [b',', b'0'..=b'9', ..] = rest else { return 0 };
    let len = 1 + bare(&rest[1..], false);
    let after = &rest[len + blanks(&rest[len..])..];
    let mut next = after.iter().take_while(|byte| !b",#\r\n".contains(byte));
    let precedes_separator = separator(after).is_some() && next.any(u8::is_ascii_alphanumeric);
    if follows_separator || precedes_separator { len } else { 0 }
}

/// The length of the punctuation that `rest` starts with, if it is the end of a label, as in
/// `north;,1,2,3`. It is if another separator follows, and parts the rest of the line without it.
pub fn end_of_label(rest: &[u8]) -> usize {
    let mut len = blanks(rest);
    let [mark @ (b',' | b';' | b'|'), ..] = rest[len..] else { return 0 };
    while rest.get(len) == Some(&mark) {
        len += 1 + blanks(&rest[len + 1..]);
    }
    let cells = &rest[len..];
    let is_parted = separator(cells).is_some() && hash::has_columns(cells);
    if is_parted && !up_to_line_break(cells).contains(&mark) { len } else { 0 }
}
