//! The lines that have numbers or words, each with its kind and the spacing above it.

use anyhow::{Error, Result, anyhow, ensure};

use super::cut::{Cell, Cutter, Source, Token, Tokens};
use super::kind::Kind;
use super::line::Line;
use super::spacing::Spacing;

/// It ends endless text long before the bound on bytes would.
const MOST_FLAWED_LINES: usize = 100_000;

pub struct Lines<'a, T> {
    tokens: Tokens<'a>,
    /// The line that was read last. It is lent and not copied, which counts when each has one cell.
    pub line: Line,
    /// The fields of all the lines so far that could be rows.
    pub numbers: Vec<T>,
    /// The filler since the last line that was given out.
    pub spacing: Spacing,
    /// How many lines have had a field that is not a number.
    flawed: usize,
}

impl<'a, T: Cell> Lines<'a, T> {
    /// With `has_labels`, any text may start a row.
    pub fn new(source: Source<'a>, has_labels: bool) -> Self {
        let (tokens, line) = (Tokens::new(source, has_labels), Line::default());
        Self { tokens, line, numbers: Vec::new(), spacing: Spacing::default(), flawed: 0 }
    }

    /// Reads up to the next line that is not filler, and gives its kind.
    ///
    /// `room` says from the first number of a line how many it may have. Reading stops one number
    /// past that, and the caller must then give up.
    pub fn advance(&mut self, room: impl Fn(u64) -> usize) -> Result<Option<Kind>> {
        let Self { tokens, line, numbers, .. } = self;
        while tokens.place.last != Token::End {
            let mut cutter = Cutter { tokens, line, numbers };
            cutter.read_line(&room)?;
            if cutter.is_comment() || (line.width == 0 && line.empty_before == 0) {
                numbers.truncate(line.start);
                continue;
            }
            let kind = Kind::of(line);
            if kind.could_be_row() {
                tokens.source.saw_number();
            } else {
                numbers.truncate(line.start);
            }
            if let Kind::Filler(filler) = kind {
                self.spacing.add(filler, line.number);
                continue;
            }
            line.above = std::mem::take(&mut self.spacing);
            if let Some(last) = line.flaws.len().checked_sub(1) {
                // Text may be long, and only a label, the first bad cell and the last are of use now.
                line.flaws.drain(last.min(2)..last);
                self.flawed += 1;
                let has_room = self.flawed <= MOST_FLAWED_LINES;
                ensure!(has_room, "{line}: too long: more than {MOST_FLAWED_LINES} lines of text");
            }
            return Ok(Some(kind));
        }
        Ok(None)
    }

    /// Whether reading stopped in the middle of the last line, because it was too long.
    pub fn is_cut(&self) -> bool {
        self.tokens.place.last == Token::Field
    }

    /// Says why there are no numbers, given the lines of `text` that were found.
    pub fn nothing_in(&self, text: &[(Kind, Line)]) -> Error {
        let likeliest = text.iter().find(|(kind, _)| kind.has_digits()).or(text.first());
        match (likeliest.and_then(|(_, line)| line.check_numbers().err()), self.tokens.comment) {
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
