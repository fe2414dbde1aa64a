//! What a label or a column's name looks like. Names in one style are a series, and no sentence.

use std::str;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Number,
    Capital,
    SmallLetter,
    /// `r1`, or `Row 1`.
    Numbered,
}

impl Style {
    /// Other words have none.
    pub fn of(word: &[u8]) -> Option<Self> {
        match str::from_utf8(word).unwrap_or_default().parse::<char>() {
            Ok(letter) if letter.is_uppercase() => Some(Self::Capital),
            Ok(letter) if letter.is_alphabetic() => Some(Self::SmallLetter),
            _ => word.last().is_some_and(u8::is_ascii_digit).then_some(Self::Numbered),
        }
    }
}
