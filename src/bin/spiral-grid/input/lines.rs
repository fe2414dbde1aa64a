//! Step two: fields to lines, each with its numbers and its shape.
//!
//! A list in brackets counts as one line, however many it takes in the file.

use std::{fmt, str};

use anyhow::{Context, Error, Result, anyhow, ensure};

use super::fields::{Fields, LONGEST_FIELD, Token};
use super::number::{self, Fault};
use super::plain;
use super::sheet::LARGEST_SIDE;
use super::source::{BUFFER, Source};

/// It ends endless text long before the bound on bytes would.
const MOST_WORDED_LINES: usize = 100_000;

#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// Its fields are the `count` from `start` on, among all the numbers that were read. A 0 stands
    /// for each word. A line that [`could not be a row`](Line::could_be_row) has none there.
    pub start: usize,
    pub count: usize,
    /// How many of its fields are text. Between separators, several words are one field.
    pub words: usize,
    pub separator: u8,
    /// The empty fields before the first field, between fields, and after the last.
    pub indent: usize,
    pub holes: usize,
    pub trailing: usize,
    pub is_in_list: bool,
    /// It has brackets or bars.
    pub is_framed: bool,
    pub is_under_rule: bool,
    /// Its first field is text.
    pub is_named: bool,
    /// Something other than a label is wrong with it as a row.
    pub is_spoilt: bool,
    /// Some field is a number, or starts with a digit.
    pub has_digits: bool,
    /// For a line with words, its place in [`Lines::mistakes`].
    pub mistake: usize,
}

impl Line {
    /// Whether it is numbers, but for a label and one bad cell at most.
    pub fn could_be_row(&self) -> bool {
        let few_words = self.words <= 1 + usize::from(self.is_named);
        self.words == 0 || (few_words && (self.words + 2..=LARGEST_SIDE + 1).contains(&self.count))
    }

    /// Whether it is a label and then at least three cells.
    pub fn is_labelled(&self) -> bool {
        self.is_named && !self.is_spoilt && self.count > 3
    }

    /// Whether the line is parted by `separator`. Tabs and spaces may be mixed.
    pub fn is_parted_by(&self, separator: u8) -> bool {
        separator == self.separator || [separator, self.separator].iter().all(|s| *s <= b' ')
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
    let (late, early) = if a.indent > b.indent { (a, b) } else { (b, a) };
    let is_aligned = a.indent == b.indent || late.separator == b'\t';
    ensure!(is_aligned, "{late}: an empty field stands where {early} has its first number");
    Ok(())
}

pub struct Lines<'a> {
    fields: Fields<'a>,
    /// The last line. It is lent and not copied, which counts when each has one number.
    line: Line,
    /// Why each line with words is not numbers. They are not errors yet, which are slow to make.
    mistakes: Vec<String>,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { fields: Fields::new(source), line: Line::default(), mistakes: Vec::new() }
    }

    /// Names the field that keeps `line`, which has words, from being a row.
    pub fn mistake(&self, line: Line) -> Error {
        anyhow!("{}", self.mistakes[line.mistake])
    }

    /// What to add to an error that numbers are missing, if a line of `text` may have hidden them.
    pub fn hint(&self, text: Option<Line>) -> String {
        let hint = |line| format!(" ({}, so that line was read as text)", self.mistake(line));
        text.map(hint).unwrap_or_default()
    }

    /// Says why nothing could be read, given the lines of `text` that were found.
    pub fn nothing_in(&self, text: &[Line]) -> Error {
        match (text.iter().find(|line| line.has_digits).or(text.first()), self.fields.comment) {
            (Some(&line), _) => self.mistake(line),
            (None, Some(line)) => anyhow!("line {line}: `#` starts a comment, and that is all"),
            (None, None) => anyhow!("empty input: there are no numbers"),
        }
    }

    /// Gives the next line that is neither blank nor a rule, and appends its numbers.
    ///
    /// `most` gives the limit for a line without words, from its first number. Reading stops one
    /// number past the limit, and the caller must then give up.
    pub fn next<T: TryFrom<u64> + From<u32>>(
        &mut self,
        numbers: &mut Vec<T>,
        most: impl Fn(u64) -> usize,
    ) -> Result<Option<&Line>> {
        let mut is_under_rule = false;
        while self.fields.token != Token::End {
            let start = numbers.len();
            self.fields.is_at_top = start <= 2;
            self.line = Line { start, separator: b' ', is_under_rule, ..Line::default() };
            let is_drawn = self.read(numbers, &most)?;
            if is_drawn || !self.line.could_be_row() {
                numbers.truncate(start);
            } else {
                self.fields.source.saw_number();
            }
            if !is_drawn {
                return Ok(Some(&self.line));
            }
            is_under_rule |= self.line.count > 0;
        }
        Ok(None)
    }

    /// Reads a line, and says whether it has nothing but the strokes of a rule.
    fn read<T: TryFrom<u64> + From<u32>>(
        &mut self,
        numbers: &mut Vec<T>,
        most: impl Fn(u64) -> usize,
    ) -> Result<bool> {
        let (line, largest) = (&mut self.line, u64::MAX >> (64 - 8 * size_of::<T>()));
        let (mut limit, mut is_tab_indented, mut is_drawn, mut is_in_text) =
            (0, false, true, false);
        // What is wrong with the first field if it is text, and the first thing wrong besides.
        let (mut label, mut slip) = (None, None);
        while line.count <= limit || line.words > 0 {
            let gap = self.fields.next(line.count > 1 && line.separator != b';')?;
            match self.fields.token {
                Token::Field => {}
                Token::Slash if line.words > 0 && !line.is_labelled() => continue,
                _ => {
                    let marks = if gap.separator == line.separator { gap.marks } else { 0 };
                    line.trailing = marks.saturating_sub(usize::from(gap.separator == b'|'));
                    break;
                }
            }
            let (field, is_first) = (&self.fields.text[..], line.count == 0);
            let parsed = number::parse(field, largest);
            let is_word = parsed == Err(Fault::Word) && (is_first || !number::is_stand_in(field));
            if is_first {
                (line.number, line.is_in_list) = (self.fields.line, self.fields.depth > 0);
                (line.indent, is_tab_indented) = (gap.marks, gap.separator == b'\t');
                (line.is_named, limit) = (is_word, most(parsed.unwrap_or(0)));
            } else if line.separator == b' ' && line.words > 0 && gap.marks > 0 {
                // All that came before the first separator is one label, such as `Row 1`.
                (line.count, line.words, line.is_named) = (1, 1, true);
                (line.separator, label, slip) = (gap.separator, label.or(slip), None);
                numbers.truncate(line.start + 1);
            } else if line.count == 1 {
                line.separator = gap.separator;
            }
            let holes = if is_first { 0 } else { gap.marks.saturating_sub(1) };
            let is_mixed = !is_first && !line.is_parted_by(gap.separator);
            line.holes += holes;
            line.is_framed |= line.is_in_list || gap.separator == b'|';
            line.has_digits |= parsed.is_ok() || field[0].is_ascii_digit();
            is_drawn = is_drawn && is_word && is_stroke(field);

            let (is_long, count) = (field.len() >= LONGEST_FIELD, line.count);
            let is_lost = holes > 0 && gap.separator != b'\t';
            if parsed.is_err() || is_long || is_lost || is_mixed {
                let why = || match parsed {
                    Err(fault) => fault.about(field, largest),
                    Ok(_) if is_long => "a number has too many digits".into(),
                    Ok(_) if is_lost => format!("an empty field follows number {count}"),
                    Ok(_) => "the separators are mixed; is a comma part of a number?".into(),
                };
                let mistake = if is_first && is_word { &mut label } else { &mut slip };
                mistake.get_or_insert_with(|| format!("line {}: {}", self.fields.line, why()));
            }
            // Two numbers make a row. A title starts with one at most, as in `1,5 m grid`.
            if line.words == 0 && (count >= 2 + usize::from(is_mixed) || (is_long && !is_word)) {
                slip.take().map_or(Ok(()), |slip| Err(anyhow!(slip)))?;
                self.fields.source.saw_number();
            }

            // Words between two separators are one field.
            if line.separator != b' ' && gap.marks == 0 && (is_word || is_in_text) {
                (line.words, is_in_text) = (line.words + usize::from(!is_in_text), true);
                continue;
            }
            (line.count, is_in_text) = (line.count + 1, is_word);
            line.words += usize::from(is_word);
            limit = if line.words > 0 { LARGEST_SIDE } else { limit };
            if line.count <= limit + 1 {
                numbers.try_reserve(BUFFER / 2).context("out of memory")?;
                numbers.extend(T::try_from(parsed.unwrap_or(0)).ok());
            }
            // Among spaces, a tab may yet end a label, and the fast path would pass over it.
            let is_plain = count > 0 && field.len() <= 8 && field.iter().all(u8::is_ascii_digit);
            if is_plain && (line.words == 0 || line.separator != b' ') {
                // A second hole shows that tabs only align, so the rest need not be counted.
                let is_aligned = line.separator == b'\t' && line.holes > 1;
                let separator = if is_aligned { b' ' } else { line.separator };
                let (source, before) = (&mut self.fields.source, numbers.len());
                let room = limit.saturating_sub(line.count);
                source.advance(plain::numbers(source.buffered(), separator, room, numbers));
                line.count += numbers.len() - before;
            }
        }
        line.indent = if is_tab_indented && line.separator != b'\t' { 0 } else { line.indent };
        if label.is_some() || slip.is_some() {
            (line.is_spoilt, line.mistake) = (slip.is_some(), self.mistakes.len());
            self.mistakes.extend(if line.could_be_row() { slip.or(label) } else { label.or(slip) });
            ensure!(line.words > 0, "{}", self.mistakes[line.mistake]);
            let has_room = self.mistakes.len() <= MOST_WORDED_LINES;
            ensure!(has_room, "{line}: too long: more than {MOST_WORDED_LINES} lines of text");
        }
        Ok(is_drawn)
    }
}

/// Whether `word` could be part of a rule: `---`, `:-:`, `+===+`, a code fence or box drawing.
fn is_stroke(word: &[u8]) -> bool {
    let is_stroke = |letter| matches!(letter, '-' | '=' | '+' | ':' | '_' | '~' | '`' | '─'..='╿');
    str::from_utf8(word).is_ok_and(|word| word.chars().all(is_stroke))
}
