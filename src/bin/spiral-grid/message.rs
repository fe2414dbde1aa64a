//! Messages that quote names and arguments, which may hold anything.

use std::io::{self, Write};

/// `text` with its control characters spelled out, so that a terminal shows them and obeys none.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        // These break the line, or turn the rest of it around.
        let moves_text = matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || moves_text {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// Writes `error` and its causes as one line on standard error.
pub fn report(error: &anyhow::Error) {
    // `eprintln!` would panic if standard error were closed.
    let _ = writeln!(io::stderr(), "spiral-grid: {}", printable(&format!("{error:#}")));
}
