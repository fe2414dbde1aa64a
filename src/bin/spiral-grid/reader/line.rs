//! A line of fields. A list in brackets is one line, however many it takes in the file.

use std::fmt;
use std::ops::Range;

use anyhow::{Error, Result, anyhow, ensure};

use super::number::Fault;
use super::separator::Separator;
use super::spacing::Spacing;

/// A line may have millions of fields, so the numbers of all lines share one list, and a line
/// holds only the fields that are something else.
#[derive(Clone, Debug, Default)]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// Its place in the list of numbers. A 0 stands there for each field that is not a number.
    pub start: usize,
    /// How many fields it has, without the empty ones.
    pub width: usize,
    pub flaws: Vec<Flaw>,
    /// How many empty fields stand before the others, between them and after them.
    pub empty_before: usize,
    pub empty_between: usize,
    pub empty_after: usize,
    pub separator: Separator,
    pub is_in_list: bool,
    /// A bar stands before it or between its fields, as in Markdown.
    pub has_bars: bool,
    pub above: Spacing,
}

/// A field that cannot be a cell.
#[derive(Clone, Debug)]
pub struct Flaw {
    /// Counted from 0.
    pub column: usize,
    pub fault: Fault,
    pub text: Vec<u8>,
}

impl Line {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.width
    }

    /// Whether brackets or bars show that it is meant as one row.
    pub fn is_framed(&self) -> bool {
        self.is_in_list || self.has_bars
    }

    pub fn is_written_like(&self, other: &Self) -> bool {
        self.is_in_list == other.is_in_list && self.separator.goes_with(other.separator)
    }

    /// Whether more than spaces part it, so that it is no sentence.
    pub fn shows_columns(&self) -> bool {
        self.separator != Separator::Space || self.is_in_list
    }

    pub fn words(&self) -> impl Iterator<Item = &Flaw> {
        self.flaws.iter().filter(|flaw| flaw.fault == Fault::Word)
    }

    pub fn has_words(&self) -> bool {
        self.words().next().is_some()
    }

    /// The first field, if it is a word.
    pub fn name(&self) -> Option<&[u8]> {
        let first = self.flaws.first().filter(|flaw| flaw.column == 0 && flaw.fault == Fault::Word);
        first.map(|flaw| &flaw.text[..])
    }

    pub fn is_named(&self) -> bool {
        self.name().is_some()
    }

    /// The first flaw past the first field, which no label can explain.
    pub fn bad_cell(&self) -> Option<&Flaw> {
        self.flaws.iter().find(|flaw| flaw.column > 0)
    }

    /// Whether it is a word and then at least three good cells.
    pub fn is_labelled(&self) -> bool {
        self.is_named() && self.bad_cell().is_none() && self.width > 3
    }

    /// Whether it cannot be a title, which starts with one number at most, as in `1.5 m grid`.
    pub fn starts_with_numbers(&self) -> bool {
        self.words().next().is_none_or(|word| word.column >= 2)
    }

    pub fn error(&self, flaw: &Flaw) -> Error {
        // An empty field between tabs is no flaw, as tabs may align, so only the label is left.
        let has_empty_field =
            self.separator.is_blank() && self.empty_between + self.empty_after > 0;
        if has_empty_field && self.is_named() && self.bad_cell().is_none() {
            return anyhow!("{self} has an empty cell, if it starts with a label");
        }
        anyhow!("{self}: {}", flaw.fault.about(&flaw.text))
    }

    /// Refuses the line, unless it is all numbers.
    pub fn check_numbers(&self) -> Result<()> {
        self.flaws.first().map_or(Ok(()), |flaw| Err(self.error(flaw)))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.number)
    }
}

/// Refuses lines that start in different columns, because one of them has lost its first cell.
/// Tabs may only indent, so they are judged with the whole table.
pub fn check_aligned(a: &Line, b: &Line) -> Result<()> {
    let (late, early) = if a.empty_before > b.empty_before { (a, b) } else { (b, a) };
    let is_aligned = a.empty_before == b.empty_before || late.separator == Separator::Tab;
    ensure!(is_aligned, "{late}: an empty field stands where {early} has its first number");
    Ok(())
}
