//! The bytes that stand between fields. Each function looks at the start of its text.

use anyhow::{Result, ensure};

use crate::reader::separator::Separator;

/// The separator that `text` starts with, and its length. Spaces are only [`blanks`].
#[inline]
pub fn separator(text: &[u8]) -> Option<(Separator, usize)> {
    match text {
        [b'\t', ..] => Some((Separator::Tab, 1)),
        [b',', ..] => Some((Separator::Comma, 1)),
        [b';', ..] => Some((Separator::Semicolon, 1)),
        [b'|', ..] => Some((Separator::Bar, 1)),
        // The upright lines of a table drawn in boxes: │ ┃ ┆ ║
        [0xE2, 0x94, 0x82 | 0x83 | 0x86, ..] | [0xE2, 0x95, 0x91, ..] => Some((Separator::Bar, 3)),
        _ => None,
    }
}

/// The length of all the blanks that `text` starts with.
#[inline]
pub fn blanks(text: &[u8]) -> usize {
    let mut len = 0;
    loop {
        len += match text[len..] {
            // 0x1A ended files under DOS.
            [b' ' | 0x0B | 0x0C | 0x1A, ..] => 1,
            // No-break space.
            [0xC2, 0xA0, ..] => 2,
            // Ideographic space, and the byte-order mark of a file that was joined to another.
            [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
            _ => return len,
        };
    }
}

/// Whether a field ends where `rest` starts.
#[inline]
pub fn ends_field(rest: &[u8], is_in_list: bool) -> bool {
    match rest {
        [] | [b'\r' | b'\n' | b'#', ..] => true,
        [b'[' | b'(' | b'{' | b']' | b')' | b'}', ..] => is_in_list,
        _ => blanks(rest) > 0 || separator(rest).is_some(),
    }
}

pub fn up_to_line_break(text: &[u8]) -> &[u8] {
    &text[..text.iter().take_while(|byte| !b"\r\n".contains(byte)).count()]
}

/// How many lines end in `text`.
pub fn line_breaks(text: &[u8]) -> u64 {
    let count = |ending: &[u8]| text.windows(ending.len()).filter(|&bytes| bytes == ending).count();
    (count(b"\r") + count(b"\n") - count(b"\r\n")) as u64
}

/// Refuses a control character that no editor writes.
pub fn check_not_binary(text: &[u8]) -> Result<()> {
    let is_text = |&byte: &u8| !byte.is_ascii_control() || byte == b'\t' || blanks(&[byte]) > 0;
    ensure!(text.iter().all(is_text), "binary data, not text (UTF-16 needs a byte-order mark)");
    Ok(())
}
