//! Any bytes are a whole odd square or an error of one line, and never a panic.

#![no_main]

#[path = "../src/bin/spiral-grid/input/fields.rs"]
mod fields;
#[path = "../src/bin/spiral-grid/input/layout.rs"]
mod layout;
#[path = "../src/bin/spiral-grid/input/lines.rs"]
mod lines;
#[path = "../src/bin/spiral-grid/input/number.rs"]
mod number;
#[path = "../src/bin/spiral-grid/input/plain.rs"]
mod plain;
#[path = "../src/bin/spiral-grid/input/rows.rs"]
mod rows;
#[path = "../src/bin/spiral-grid/input/sheet.rs"]
mod sheet;
#[path = "../src/bin/spiral-grid/input/source.rs"]
mod source;

fn read(mut bytes: &[u8]) -> Result<layout::Square, String> {
    let found = layout::square(&mut lines::Lines::new(source::Source::new(&mut bytes, &|_| ())));
    found.map_err(|error| format!("{error:#}"))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let found = read(bytes);
    match &found {
        Ok(square) => {
            assert_eq!(square.side % 2, 1);
            assert_eq!(square.cells.len(), (square.side as usize).pow(2));
        }
        Err(message) => assert_eq!(message.lines().count(), 1),
    }
    // No-break spaces keep the fast path out, so this compares it with the general one. They
    // must not push a digit out of the reader's sight, so the gaps are short.
    let is_dense = bytes.split(u8::is_ascii_digit).all(|gap| gap.len() < 80);
    if is_dense && bytes.iter().all(|byte| b"0123456789 \t\n,;|.+-ex".contains(byte)) {
        let mut spaced = String::new();
        for &byte in bytes {
            if b" \t,;|".contains(&byte) {
                spaced.push('\u{A0}');
            }
            spaced.push(byte.into());
        }
        assert_eq!(read(spaced.as_bytes()), found);
    }
});
