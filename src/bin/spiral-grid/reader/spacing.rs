//! The lines that hold neither numbers nor words. They are harmless, unless one underlines a header
//! or is a row that has lost its numbers.

use super::separator::Separator;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filler {
    /// `-----`, `|---|:-:|`, a code fence or box drawing. The character tells one style of rule from
    /// another, as `=` does in `+===+`.
    Rule(char),
    /// Only separators: `,,`.
    EmptyRow,
    /// A dash for each cell, and what parts them: `-;-;-`. It may be a rule or an empty row.
    Dashes(Separator),
}

/// The filler between two other lines.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spacing {
    pub rule: Option<char>,
    /// An empty or dashed row, and the number of its line.
    pub empty_row: Option<(Filler, u64)>,
}

impl Spacing {
    pub fn add(&mut self, filler: Filler, number: u64) {
        match filler {
            Filler::Rule(style) => self.rule = Some(style),
            Filler::EmptyRow => self.empty_row = self.empty_row.or(Some((filler, number))),
            Filler::Dashes(_) => (self.rule, self.empty_row) = (Some('-'), Some((filler, number))),
        }
    }
}
