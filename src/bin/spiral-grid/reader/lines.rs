//! The lines that have numbers or words, each with its kind and the spacing above it.

use anyhow::{Error, Result, anyhow, ensure};

use super::cut::{Cell, Cutter, Source};
use super::kind::Kind;
use super::line::Line;
use super::spacing::Spacing;

/// It ends endless text long before the bound on bytes would.
const MOST_FLAWED_LINES: usize = 100_000;
/// In bytes. It is more than a message shows.
const LONGEST_KEPT_TEXT: usize = 256;

pub struct Lines<'a, T> {
    cutter: Cutter<'a, T>,
    /// The filler since the last line that was given out.
    spacing: Spacing,
    /// How many lines have had a field that is not a number.
    flawed: usize,
}

impl<'a, T: Cell> Lines<'a, T> {
    /// With `has_labels`, any text may start a row.
    pub fn new(source: Source<'a>, has_labels: bool) -> Self {
        Self { cutter: Cutter::new(source, has_labels), spacing: Spacing::default(), flawed: 0 }
    }

    /// Reads up to the next line that is not filler, and gives its kind.
    ///
    /// `room` says from the first number of a line how many it may have. Reading stops one number
    /// past that, and the caller must then give up.
    #[inline]
    pub fn advance(&mut self, room: impl Fn(u64) -> usize) -> Result<Option<Kind>> {
        while self.cutter.advance(&room)? {
            let kind = Kind::of(&self.cutter.line);
            if kind.could_be_row() {
                self.cutter.saw_row();
            } else {
                self.forget_line();
            }
            let line = &mut self.cutter.line;
            if let Kind::Filler(filler) = kind {
                self.spacing.add(filler, line.number);
                continue;
            }
            line.above = std::mem::take(&mut self.spacing);
            if !line.flaws.is_empty() {
                // Text may be long, and only a label, the first bad cell and the last are of use now.
                let last = line.flaws.len() - 1;
                line.flaws.drain(last.min(2)..last);
                line.flaws.iter_mut().for_each(|flaw| flaw.text.truncate(LONGEST_KEPT_TEXT));
                self.flawed += 1;
                let has_room = self.flawed <= MOST_FLAWED_LINES;
                ensure!(has_room, "{line}: too long: more than {MOST_FLAWED_LINES} lines of text");
            }
            return Ok(Some(kind));
        }
        Ok(None)
    }

    /// The line that was read last. It is lent and not copied, which counts when each has one cell.
    pub fn line(&self) -> &Line {
        &self.cutter.line
    }

    /// The fields of all the lines so far that could be rows.
    pub fn numbers(&self) -> &[T] {
        &self.cutter.numbers
    }

    /// Takes the last line's fields out of the numbers.
    pub fn forget_line(&mut self) {
        self.cutter.numbers.truncate(self.cutter.line.start);
    }

    /// Whether reading stopped in the middle of the last line, because it was too long.
    pub fn is_cut(&self) -> bool {
        self.cutter.is_cut()
    }

    /// All the numbers, and the filler that ends the input.
    pub fn finish(self) -> (Vec<T>, Spacing) {
        (self.cutter.numbers, self.spacing)
    }

    /// Says why there are no numbers, given the lines of `text` that were found.
    pub fn nothing_in(&self, text: &[(Kind, Line)]) -> Error {
        let likeliest = text.iter().find(|(kind, _)| kind.has_digits()).or(text.first());
        match (likeliest.and_then(|(_, line)| line.check_numbers().err()), self.cutter.comment()) {
            (Some(mistake), _) => mistake,
            (None, Some(line)) => anyhow!("line {line}: `#` starts a comment, and that is all"),
            (None, None) => anyhow!("empty input: there are no numbers"),
        }
    }
}

/// What to add to an error that numbers are missing, if a line of `text` may have hidden them.
pub fn text_hint(text: Option<&Line>) -> String {
    let mistake = text.and_then(|line| line.check_numbers().err());
    mistake.map(|why| format!(" ({why}, so that line was read as text)")).unwrap_or_default()
}
