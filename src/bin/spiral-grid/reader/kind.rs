//! Step two: what a line is, from that line alone.
//!
//! | Kind | Examples | What becomes of it |
//! |---|---|---|
//! | Numbers | `1 2 3`, `1 2 x`, `1 NaN 3` | It is always part of the grid |
//! | Labelled | `north 1 2 3` | It is a row if it is shaped like the others, and text if not |
//! | Spoilt | `x 2 3` | It is a row with a bad cell if it is shaped like the others, and text if not |
//! | Text | `A,B,C`, `1.5 m grid` | It is a title, a header or a footer |
//! | Filler | `,,`, `-----` | It is skipped, but `-,-,-` between rows is a row of bad cells |

use std::str;

use super::line::Line;
use super::side::WIDEST_ROW;
use super::spacing::Filler;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Filler(Filler),
    /// `1 2 3`. It is part of the grid even with bad cells, as in `1 2 x` or `1.5`.
    Numbers,
    /// `north 1 2 3`: a row, or a title such as `Date,2026,12,25` over rows of another style.
    Labelled,
    /// `x 2 3`, or `north 1 x 3`: a row with a bad cell, or a title such as `3 x 3`.
    Spoilt,
    /// Any other line with a word.
    Text {
        /// Some field is a number, or starts with a digit.
        has_digits: bool,
    },
}

impl Kind {
    #[inline]
    pub fn of(line: &Line) -> Self {
        if line.width == 0 {
            Self::Filler(Filler::EmptyRow)
        } else if line.starts_with_numbers() {
            Self::Numbers
        } else if line.width > 1 && has_only(line, is_dash) {
            Self::Filler(Filler::Dashes(line.separator))
        } else if has_only(line, is_stroke) {
            let strokes = String::from_utf8_lossy(line.name().unwrap_or_default());
            Self::Filler(Filler::Rule(strokes.chars().max().unwrap_or_default()))
        } else if !is_mostly_numbers(line) {
            Self::Text { has_digits: has_digits(line) }
        } else if line.is_labelled() {
            Self::Labelled
        } else {
            Self::Spoilt
        }
    }

    pub fn could_be_row(self) -> bool {
        matches!(self, Self::Numbers | Self::Labelled | Self::Spoilt)
    }

    pub fn has_digits(self) -> bool {
        self.could_be_row() || self == Self::Text { has_digits: true }
    }
}

/// Whether the line has two numbers or more, and one word at most besides a label.
fn is_mostly_numbers(line: &Line) -> bool {
    let words = line.words().count();
    let most_words = if line.is_named() { 2 } else { 1 };
    words <= most_words && (words + 2..=WIDEST_ROW).contains(&line.width)
}

fn has_digits(line: &Line) -> bool {
    line.words().count() < line.width || line.words().any(|word| word.text[0].is_ascii_digit())
}

/// Whether every field is a word that passes `test`.
fn has_only(line: &Line, test: fn(&str) -> bool) -> bool {
    let passing = line.words().take_while(|word| str::from_utf8(&word.text).is_ok_and(test));
    // Flaws are not kept past the widest row, so a longer rule is judged by its start.
    passing.count() >= line.width.min(WIDEST_ROW)
}

/// Whether `word` is what people write for "nothing".
fn is_dash(word: &str) -> bool {
    matches!(word, "-" | "--" | "–" | "—")
}

/// Whether `word` could be part of a rule: `---`, `:-:`, `+===+`, a code fence or box drawing.
fn is_stroke(word: &str) -> bool {
    word.chars().all(|letter| "-=+:_~` ".contains(letter) || ('─'..='╿').contains(&letter))
}
