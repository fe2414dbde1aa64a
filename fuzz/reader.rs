//! Any bytes are a whole odd square or an error of one line, and never a panic.

#![no_main]

#[path = "../src/bin/spiral-grid/reader/mod.rs"]
#[expect(unused, reason = "some of it serves the snail alone")]
mod reader;

use reader::{Flags, Sand, Source};

/// The length picks the flags, so that every input is a text that a user could have.
fn flags(bytes: &[u8]) -> Flags {
    let choices = [None, None, Some(true), Some(false)];
    Flags { header: choices[bytes.len() % 4], labels: choices[bytes.len() / 4 % 4] }
}

fn read(mut bytes: &[u8], flags: Flags) -> Result<Sand, String> {
    reader::sand(Source::new(&mut bytes), flags).map_err(|error| format!("{error:#}"))
}

fn has_any(text: &[u8], wanted: &[u8]) -> bool {
    text.iter().any(|byte| wanted.contains(byte))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let found = read(bytes, flags(bytes));
    match &found {
        Ok(square) => {
            assert_eq!(square.side % 2, 1);
            assert_eq!(square.cells.len(), (square.side as usize).pow(2));
        }
        Err(message) => assert_eq!(message.lines().count(), 1),
    }
    // No-break spaces keep the fast path out, so this compares it with the general one. They
    // must not push a digit out of the reader's sight, so the gaps are short. Nor may they split a
    // decimal comma, which needs one of the other separators.
    let is_dense = bytes.split(u8::is_ascii_digit).all(|gap| gap.len() < 80);
    // Whether `;` ends a label, as in `x;,1,2,3`, depends on all of its line that is in sight.
    let could_hide_label_end = bytes.split(|&byte| byte == b'\n').any(|line| {
        let has_label = flags(bytes).labels == Some(true) || has_any(line, b".+-ex");
        let separators = b"\t,;|".iter().filter(|mark| line.contains(mark));
        line.len() >= 80 && has_label && separators.count() > 1
    });
    if is_dense
        && !could_hide_label_end
        && bytes.iter().all(|byte| b"0123456789 \t\n,;|.+-ex".contains(byte))
    {
        let mut spaced = String::new();
        let has_others = has_any(bytes, b"\t;|");
        for &byte in bytes {
            if b" \t;|".contains(&byte) || (byte == b',' && !has_others) {
                spaced.push('\u{A0}');
            }
            spaced.push(byte.into());
        }
        assert_eq!(read(spaced.as_bytes(), flags(bytes)), found);
    }
});
