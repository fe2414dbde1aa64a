//! What a title or a footer may say about the grid. None may contradict what is read, so these are
//! refused beside three rows of three with commas:
//!
//! | Text | Example |
//! |---|---|
//! | A line that only scales the table | `1.0e+03 *`, `(×1000)` |
//! | A title with the table's separator that ends in a row's worth of numbers | `Date,2026,12,25` |
//! | The size that pandas prints, if it is another | `[2 rows x 3 columns]` |
//!
//! Where spaces part the cells, a sentence is a title or a footer whatever it starts or ends with, as
//! `Survey of 2026 12 25` and `3 rows in all` are.

use anyhow::{Result, ensure};

use crate::reader::kind::Kind;
use crate::reader::line::Line;

/// Refuses a line that is only a factor, as MATLAB's `1.0e+03 *` and `(×1000)` are.
pub fn check_no_scale(line: &Line) -> Result<()> {
    let words: String = line.words().map(|word| String::from_utf8_lossy(&word.text)).collect();
    let numbers = line.width - line.words().count();
    // A factor may be in any notation, such as `1e3` or `10^3`.
    let is_in_factor = |letter: char| letter.is_numeric() || ".,e+-^ ".contains(letter);
    let is_factor = |text: &str| text.contains(char::is_numeric) && text.chars().all(is_in_factor);
    let is_scale = match words.trim_matches(['(', ')']).split_once(['*', '×', 'x', '÷', '/']) {
        Some(("", "")) => line.width == 2 && numbers == 1 && line.separator.is_blank(),
        Some(("", factor) | (factor, "")) => numbers == 0 && is_factor(factor),
        _ => false,
    };
    ensure!(!is_scale, "{line} multiplies the table, which is not worked out; save the result");
    Ok(())
}

/// Refuses a title that is written like the `usual` row, and ends with as many cells.
pub fn check_no_row((kind, line): &(Kind, Line), usual: &Line) -> Result<()> {
    let last_numbers = line.width - line.words().last().map_or(0, |word| word.column + 1);
    // A square is odd, so an even row has a label.
    let has_cells = last_numbers >= 3 && last_numbers + 1 >= usual.width.next_multiple_of(2);
    let is_sentence = !line.shows_columns() && *kind != Kind::Labelled;
    let is_row = has_cells && line.is_written_like(usual) && !is_sentence;
    ensure!(!is_row, "{line} ends in a row of numbers, so it is no title; is it an extra row?");
    Ok(())
}

/// Refuses pandas' footer, `[2 rows x 3 columns]`, under a square of another `side`.
pub fn check_size(line: &Line, side: usize) -> Result<()> {
    let text = String::from_utf8_lossy(line.name().unwrap_or_default());
    let is_size = text.starts_with('[') && text.ends_with(" columns]") && text.contains(" rows x ");
    let is_other = is_size && text != format!("[{side} rows x {side} columns]");
    ensure!(!is_other, "{line} gives another size, {text}, and the table is {side} x {side}");
    Ok(())
}
