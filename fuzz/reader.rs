//! Any bytes are a whole odd square or an error of one line, and never a panic.

#![no_main]

#[path = "../src/bin/spiral-grid/input/number.rs"]
mod number;
#[path = "../src/bin/spiral-grid/input/scanner.rs"]
mod scanner;
#[path = "../src/bin/spiral-grid/input/square.rs"]
mod square;

fn read(mut bytes: &[u8]) -> Result<square::Square, String> {
    let found = square::square(&mut scanner::Scanner::new(&mut bytes, &|_| ()));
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
    // Doubled spaces keep the fast path out, so this compares it with the general one.
    if bytes.iter().all(|byte| b"0123456789 \n".contains(byte)) {
        let spaced = String::from_utf8_lossy(bytes).replace(' ', "  ");
        assert_eq!(read(spaced.as_bytes()), found);
    }
});
