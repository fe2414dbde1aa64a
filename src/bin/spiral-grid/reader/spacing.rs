//! The lines that hold neither numbers nor words. They are harmless, unless one is a lost row.

use super::separator::Separator;

/// In order of how much each looks like a row that has lost its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Filler {
    Blank,
    /// `-----`, `|---|:-:|`, a code fence or box drawing.
    Rule,
    /// Only separators: `,,`.
    EmptyRow,
    /// A dash for each cell, and what parts them: `-;-;-`.
    Dashes(Separator),
}

/// The filler between two other lines.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spacing {
    pub lines: u32,
    pub has_rule: bool,
    /// The filler that is most like a lost row, and the number of its line.
    pub likeliest: Option<(Filler, u64)>,
}

impl Spacing {
    pub fn add(&mut self, filler: Filler, number: u64) {
        self.lines += 1;
        self.has_rule |= matches!(filler, Filler::Rule | Filler::Dashes(_));
        if Some(filler) > self.filler() {
            self.likeliest = Some((filler, number));
        }
    }

    pub fn filler(&self) -> Option<Filler> {
        self.likeliest.map(|(filler, _)| filler)
    }
}
