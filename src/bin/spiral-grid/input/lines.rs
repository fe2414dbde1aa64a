//! Step two: lines to kinds. Each is a title, a header, a rule or numbers.
//!
//! A list in brackets counts as one line, however many it takes in the file.

use std::{fmt, str};

use anyhow::{Context, Error, Result, anyhow, ensure};

use super::fields::{Fields, Gap, LONGEST_FIELD};
use super::number::{self, Fault};
use super::source::Source;

const LABEL_HINT: &str = "; a word labels a row only under a header such as `,A,B,C`";

enum Kind {
    Blank,
    /// Text that says nothing of the grid.
    Title,
    /// Text that could name the columns.
    Header(Header),
    /// Dashes and the like, which may be drawn anywhere.
    Rule,
    Numbers(Line),
}

#[derive(Clone, Copy)]
pub struct Header {
    pub names: usize,
    /// The empty fields before the first name.
    pub indent: usize,
    /// Whether more than blanks stands between the names, which sets it apart from a sentence.
    pub is_delimited: bool,
}

/// A line of numbers.
#[derive(Clone, Copy, Default)]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// Its numbers are the `count` from `start` on, among all that were read.
    pub start: usize,
    pub count: usize,
    /// The empty fields before the first number.
    pub indent: usize,
    pub frame: Frame,
    pub is_under_rule: bool,
    /// It starts with a word under a header's empty corner. A 0 stands for that among its numbers.
    pub is_named: bool,
}

/// What marks the ends of a line.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Frame {
    #[default]
    Bare,
    Bars,
    Brackets,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.number)
    }
}

/// Refuses lines that start in different columns, because one of them has lost its first cell.
pub fn check_aligned(a: Line, b: Line) -> Result<()> {
    let (late, early) = if a.indent > b.indent { (a, b) } else { (b, a) };
    ensure!(
        a.indent == b.indent,
        "{late}: an empty field stands where {early} has its first number"
    );
    Ok(())
}

/// Where the reading is, which decides whether a word starts a title or is a mistake.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Top,
    /// After a first line of one number.
    UnderSide,
    AmongRows,
    /// After the bracket that closes everything, where `, dtype=int32)` or `}` may follow.
    AfterList,
}

pub struct Lines<'a> {
    fields: Fields<'a>,
    place: Place,
    /// The header above the rows.
    pub header: Option<Header>,
    /// The columns that the header leaves empty on its left.
    corner: usize,
    /// Why the last title above the rows was not read as numbers.
    last_title: Option<String>,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            fields: Fields::new(source),
            place: Place::Top,
            header: None,
            corner: 0,
            last_title: None,
        }
    }

    /// Adds to an error that numbers are missing the one thing that could have hidden them.
    pub fn missing(&self, what: &str) -> Error {
        match &self.last_title {
            Some(why) => anyhow!("{what} ({why})"),
            None => anyhow!("{what}"),
        }
    }

    /// Appends the numbers of the next line that has any, or gives `None` at the end.
    ///
    /// `most` gives the line's limit from its first number. Reading stops one number past the
    /// limit, and the caller must then give up.
    pub fn next<T: TryFrom<u64> + From<u32>>(
        &mut self,
        numbers: &mut Vec<T>,
        most: impl Fn(u64) -> usize,
    ) -> Result<Option<Line>> {
        let mut is_under_rule = false;
        while !self.fields.is_at_end() {
            if self.fields.has_closed_lists() && self.place != Place::Top {
                self.place = Place::AfterList;
            } else if self.fields.has_opened_list() && self.place == Place::AfterList {
                self.place = Place::AmongRows;
            }
            match self.read(numbers, &most)? {
                Kind::Blank => {}
                Kind::Rule => is_under_rule = true,
                Kind::Title | Kind::Header(_) if self.place == Place::AfterList => {}
                Kind::Title => (self.header, self.corner) = (None, 0),
                Kind::Header(header) => {
                    self.header = Some(header);
                    self.corner = if header.names >= 3 { header.indent } else { 0 };
                }
                Kind::Numbers(line) => {
                    self.fields.saw_number();
                    let is_side = self.place == Place::Top && line.count == 1;
                    self.place = if is_side { Place::UnderSide } else { Place::AmongRows };
                    if !line.is_named && line.count >= 3 {
                        self.corner = line.indent;
                    }
                    return Ok(Some(Line { is_under_rule, ..line }));
                }
            }
        }
        Ok(None)
    }

    /// Reads a line as numbers, until a word shows that it is text.
    fn read<T: TryFrom<u64> + From<u32>>(
        &mut self,
        numbers: &mut Vec<T>,
        most: impl Fn(u64) -> usize,
    ) -> Result<Kind> {
        let largest = u64::MAX >> (64 - 8 * size_of::<T>());
        let mut line = Line { start: numbers.len(), ..Line::default() };
        let (mut limit, mut separator) = (0, None);
        // What is wrong with a first number, unless a word follows it as in `1.5 m grid`.
        let mut doubt = None;
        while line.count <= limit {
            let Some(gap) = self.fields.next()? else { break };
            if line.count == 0 {
                (line.number, line.indent) = (self.fields.line(), gap.delimiters);
            }
            line.frame = self.frame(gap, line.frame);
            let is_mixed = separator.is_some_and(|separator| separator != gap.separator);
            let is_long = self.fields.text().len() >= LONGEST_FIELD;
            let is_in_corner = line.count == 0 && line.indent < self.corner;
            let number = match number::parse(self.fields.text(), largest) {
                Ok(number) => number,
                Err(Fault::Word) if is_in_corner && self.fields.is_before_cells()? => {
                    line.is_named = true;
                    0
                }
                Err(Fault::Word)
                    if !line.is_named && line.count < self.leading_fields(is_mixed) =>
                {
                    numbers.truncate(line.start);
                    return self.text(line, gap);
                }
                Err(fault) if line.count == 0 && self.place == Place::Top && !is_long => {
                    doubt = Some(self.mistake(fault, largest));
                    0
                }
                Err(fault) => return Err(doubt.unwrap_or_else(|| self.mistake(fault, largest))),
            };
            if line.count == 0 {
                limit = most(number);
            } else {
                doubt.take().map_or(Ok(()), Err)?;
                separator = Some(gap.separator);
            }
            self.check_spelling(line, gap, is_mixed).map_err(|error| self.fields.located(error))?;
            numbers.try_reserve(1).context("out of memory")?;
            numbers.extend(T::try_from(number).ok());
            line.count += 1;
            if let Some(separator) = separator {
                let room = limit.saturating_sub(line.count);
                line.count += self.fields.plain_numbers(separator, room, numbers)?;
            }
            // A title that starts with numbers must not keep the input alive.
            if self.place != Place::Top || line.count >= self.leading_fields(true) {
                self.fields.saw_number();
            }
        }
        doubt.map_or(Ok(if line.count == 0 { Kind::Blank } else { Kind::Numbers(line) }), Err)
    }

    /// A word among this many fields makes the line text. At the top they are two, as in
    /// `2026 survey`, or three where the first two are really one number, as in `1,5 m grid`.
    fn leading_fields(&self, is_mixed: bool) -> usize {
        if self.place == Place::Top { 2 + usize::from(is_mixed) } else { 1 }
    }

    fn frame(&self, gap: Gap, so_far: Frame) -> Frame {
        match gap.separator {
            _ if self.fields.is_in_list() => Frame::Brackets,
            b'|' => Frame::Bars,
            _ => so_far,
        }
    }

    /// Checks the number that `gap` leads to, after those of `line`.
    fn check_spelling(&self, line: Line, gap: Gap, is_mixed: bool) -> Result<()> {
        let is_name = line.is_named && line.count == 0;
        ensure!(
            is_name || self.fields.text().len() < LONGEST_FIELD,
            "a number has too many digits"
        );
        ensure!(
            line.count == 0 || gap.delimiters < 2,
            "an empty field follows number {}",
            line.count
        );
        ensure!(
            !is_mixed,
            "the separators are mixed; is a comma part of a fractional or grouped number?"
        );
        Ok(())
    }

    /// Reads the rest of a `line` in which a word has just come, after `gap`, and gives its kind.
    fn text(&mut self, line: Line, gap: Gap) -> Result<Kind> {
        let mistake = self.mistake(Fault::Word, u64::MAX);
        let (mut is_rule, mut has_digits) = (line.count == 0, line.count > 0);
        let (mut words, mut numbers) = (0, line.count);
        let mut delimited = usize::from(line.count > 0 && gap.delimiters > 0);
        loop {
            let field = self.fields.text();
            is_rule &= is_drawn(field);
            if !is_rule && self.place == Place::AmongRows {
                return Err(mistake);
            }
            has_digits |= field.iter().any(u8::is_ascii_digit);
            if field[0].is_ascii_digit() {
                numbers += 1;
            } else {
                words += 1;
            }
            let Some(gap) = self.fields.next_in_text()? else { break };
            delimited += usize::from(gap.delimiters > 0);
        }
        if is_rule {
            return Ok(Kind::Rule);
        }
        let names = if delimited > 0 { delimited + 1 } else { words + numbers };
        // Under the side, a line with digits is a row with a typo, unless it is like `c1,c2,c3`.
        // So is a list that is mostly numbers.
        let is_row = match self.place {
            Place::UnderSide => has_digits && (numbers > 0 || names < 3),
            _ => line.frame == Frame::Brackets && numbers > words,
        };
        if is_row {
            return Err(mistake);
        }
        if self.fields.has_opened_list() {
            return Ok(Kind::Title);
        }
        if self.place != Place::AfterList {
            let hint = if line.count == 0 && words == 1 && numbers >= 3 { LABEL_HINT } else { "" };
            self.last_title = Some(format!("{mistake:#}, so that line was read as a title{hint}"));
        }
        let header = Header { names, indent: line.indent, is_delimited: delimited > 0 };
        Ok(if names >= 3 || line.indent > 0 { Kind::Header(header) } else { Kind::Title })
    }

    /// Says what is wrong with the last field.
    fn mistake(&self, fault: Fault, largest: u64) -> Error {
        self.fields.located(fault.about(self.fields.text(), largest))
    }
}

/// Whether `word` could be part of a rule: `---`, `:-:`, `+===+`, a code fence or box drawing.
fn is_drawn(word: &[u8]) -> bool {
    let is_stroke = |letter| matches!(letter, '-' | '=' | '+' | ':' | '_' | '~' | '`' | '─'..='╿');
    str::from_utf8(word).is_ok_and(|word| word.chars().all(is_stroke))
}
