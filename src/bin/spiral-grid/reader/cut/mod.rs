//! Step one: the text, cut into lines of fields.
//!
//! | What varies | What is read |
//! |---|---|
//! | Encoding | ASCII, UTF-8, and UTF-16 that has a byte-order mark |
//! | The end of a line | LF, CRLF, CR, and ` / ` between rows of numbers |
//! | Separators | Spaces and tabs, or commas, or semicolons, or bars. A line keeps to one kind |
//! | Padding | Quotes, spaces, tabs that align, and empty columns on either side: `,"1", 2, 3,` |
//! | Numbers | Any decimal that is whole: `+7`, `007`, `7.0e+00`. See [`number`] |
//! | Decimal commas | `7,0;8,0;9,0`, unless commas part the line |
//! | Comments | From `#` to the end of the line. See [`hash`] for the exceptions |
//! | Lists | `[[1, 2, 3], …]`, in which each inner list is one line. See [`list`] |
//!
//! A label is the text up to the line's separator, so it may hold spaces, numbers or another separator.
//! Where spaces part the cells, it is one word, or a word and a number such as `plot #2`.
//!
//! | A row | Its label |
//! |---|---|
//! | `Row 1,4,5,6` | `Row 1` |
//! | `north, upper` and then tabs between the cells | `north, upper` |
//! | `north;,4,5,6` | `north;` |
//! | `2025 / 26,4,5,6` | `2025 / 26`, but only with `--labels`, as it has no word |
//! | `"(0, 1, 2)",4,5,6` | `(0, 1, 2)`, which without its quotes would be a list |

mod brackets;
mod field;
mod hash;
pub mod list;
mod marks;
pub mod names;
mod plain;
mod source;
mod tokens;

use anyhow::{Context, Result};
use field::LONGEST_FIELD;
use num_traits::Bounded;
use plain::Gaps;
pub use source::Source;
use tokens::Gap;
pub use tokens::{Token, Tokens};

use super::line::{Flaw, Line};
use super::number::{self, Fault};
use super::separator::Separator;
use super::side::WIDEST_ROW;

/// In bytes. It is more than a message shows.
const LONGEST_KEPT_TEXT: usize = 256;

/// The type of the numbers that are read.
pub trait Cell: Bounded + Copy + From<u32> + Into<u64> + TryFrom<u64> {}

impl Cell for u32 {}
impl Cell for u64 {}

/// The number in a field, or why it cannot be a cell.
type Value = Result<u64, Fault>;

/// Cuts one line.
pub struct Cutter<'a, 'b, T> {
    pub tokens: &'a mut Tokens<'b>,
    pub line: &'a mut Line,
    /// The fields of every line, one after another.
    pub numbers: &'a mut Vec<T>,
}

impl<T: Cell> Cutter<'_, '_, T> {
    /// Whether the line was read for a `#` that turns out to be no label. A square is odd, so
    /// `#1,2,3` is a row that was commented out, and `#1,2,3,4` is a row with a label.
    pub fn is_comment(&self) -> bool {
        let line = &self.line;
        let has_cells = line.width > 2 && (line.shows_columns() || line.words().count() <= 2);
        let is_row = has_cells && (line.width % 2 == 0 || line.empty_between > 0);
        self.tokens.place.hash_line == Some(line.number) && !is_row
    }

    /// Reads the next line, which may be blank. `room` says from the first number of a line how many
    /// it may have.
    #[inline]
    pub fn read_line(&mut self, room: impl Fn(u64) -> usize) -> Result<()> {
        let start = self.numbers.len();
        *self.line = Line { number: self.tokens.line, start, ..Line::default() };
        // The side takes two numbers at most.
        self.tokens.place.is_above_rows = start <= 2;
        let (mut margin, mut most) = (Gap::default(), 0);
        while !self.is_overfull(most) {
            let is_spaced_text = self.line.separator == Separator::Space && self.line.has_words();
            if self.is_in_label() || is_spaced_text {
                let len = field::end_of_label(self.tokens.source.peek(source::WINDOW)?);
                self.tokens.source.advance(len);
            }
            let has_other_separator =
                self.line.width > 1 && self.line.separator != Separator::Semicolon;
            let gap = self.tokens.advance(has_other_separator, self.is_in_label())?;
            match self.tokens.place.last {
                Token::Field if self.line.width == 0 => {
                    self.line.number = self.tokens.line;
                    self.add_first_field(gap)?;
                    (margin, most) = (gap, room(self.numbers[start].into()));
                }
                Token::Field => self.add_later_field(gap, most)?,
                // In text it is only punctuation: `Sand / 2026`.
                Token::Slash if self.line.has_words() && !self.line.is_labelled() => {}
                Token::Slash if self.is_in_label() => {}
                _ if self.line.width == 0 => {
                    self.line.empty_before = gap.count;
                    return Ok(());
                }
                _ => {
                    let is_own = gap.separator == self.line.separator || self.line.width == 1;
                    self.line.empty_after = if is_own { empty_fields_at_edge(gap) } else { 0 };
                    break;
                }
            }
        }
        // Tabs before a line that they do not part only indent it.
        if margin.separator != Separator::Tab || self.line.separator == Separator::Tab {
            self.line.empty_before = empty_fields_at_edge(margin);
        }
        Ok(())
    }

    /// Whether the line is numbers, and too many of them. The source puts an end to long text.
    fn is_overfull(&self, most: usize) -> bool {
        let most = if self.line.flaws.is_empty() { most } else { WIDEST_ROW };
        self.line.width > most && self.line.starts_with_numbers()
    }

    #[inline]
    fn add_first_field(&mut self, margin: Gap) -> Result<()> {
        self.line.is_in_list = self.tokens.place.list.is_some();
        self.line.has_bars = margin.separator == Separator::Bar;
        // Nothing tells `NaN` or `#` from a label here.
        let value = self.value()?;
        self.push(value.map_err(|fault| if fault == Fault::StandIn { Fault::Word } else { fault }))
    }

    #[inline]
    fn add_later_field(&mut self, gap: Gap, most: usize) -> Result<()> {
        let value = self.value()?;
        let is_new_separator = gap.count > 0 && gap.separator != self.line.separator;
        if is_new_separator && self.line.width == 1 {
            self.line.separator = gap.separator;
        } else if is_new_separator && self.could_be_one_label() {
            self.join_from(0);
            (self.line.separator, self.line.empty_between) = (gap.separator, 0);
        }
        self.line.has_bars |= gap.separator == Separator::Bar;
        self.line.empty_between += gap.count.saturating_sub(1);

        // Between two separators, words and the numbers beside them are one field: `5 kg`.
        let shares_field = self.line.separator != Separator::Space && gap.count == 0;
        let is_word = value == Err(Fault::Word);
        // So is `plot #2`, even where spaces part the cells.
        let ends_label = self.line.width == 1 && gap.count == 0 && self.tokens.field[0] == b'#';
        if (is_word && (shares_field || ends_label)) || (shares_field && self.ends_with_word()) {
            self.push(Err(Fault::Word))?;
            self.join_from(self.line.width - 2);
            return Ok(());
        }
        let follows_empty_field = gap.count > 1 && gap.separator != Separator::Tab;
        let value = match value {
            Ok(_) if follows_empty_field => Err(Fault::AfterEmptyField(self.line.width)),
            Ok(_) if !gap.separator.goes_with(self.line.separator) => Err(Fault::OtherSeparator),
            value => value,
        };
        self.push(value)?;
        // A list with a line for each number would leave the fast path at once.
        if value.is_ok() && !gap.has_line_break {
            self.take_plain_numbers(most);
        }
        Ok(())
    }

    /// What is in the field that was just passed. Only binary data is an error.
    fn value(&self) -> Result<Value> {
        let field = &self.tokens.field;
        Ok(match number::parse(field, T::max_value().into()) {
            Ok(_) if field.len() >= LONGEST_FIELD => Err(Fault::TooManyDigits),
            Err(Fault::Word) => {
                let line = self.tokens.line;
                marks::check_not_binary(field).with_context(|| format!("line {line}"))?;
                Err(if is_stand_in(field) { Fault::StandIn } else { Fault::Word })
            }
            value => value,
        })
    }

    fn push(&mut self, value: Value) -> Result<()> {
        // The fast path takes no more than the source holds, so this leaves room for it too.
        self.numbers.try_reserve(source::MOST_BUFFERED_NUMBERS).context("out of memory")?;
        self.numbers.push(value.ok().and_then(|n| T::try_from(n).ok()).unwrap_or(T::from(0)));
        match value {
            // A line with more flaws is no row and no header, whatever they are.
            Err(fault) if self.line.flaws.len() < WIDEST_ROW => {
                let text = self.tokens.field.clone();
                self.line.flaws.push(Flaw { column: self.line.width, fault, text });
            }
            _ if self.line.flaws.is_empty() => self.tokens.source.saw_number(),
            _ => {}
        }
        self.line.width += 1;
        Ok(())
    }

    /// Hands the line to the fast path, for as long as it is plain digits.
    fn take_plain_numbers(&mut self, most: usize) {
        if !plain::is_plain(&self.tokens.field) {
            return;
        }
        let line = &mut *self.line;
        let gaps = match line.separator {
            // A tab may yet end a label of several words.
            Separator::Space if line.has_words() || self.tokens.has_labels => Gaps::NoTab,
            // A second tab may be an empty cell, until a second such gap shows that they align.
            Separator::Tab if line.empty_between < 2 => Gaps::OneTab,
            Separator::Space | Separator::Tab => Gaps::AnyTabs,
            delimiter => Gaps::Delimiter(delimiter as u8),
        };
        let most = if line.flaws.is_empty() { most } else { WIDEST_ROW };
        let (source, room) = (&mut self.tokens.source, most.saturating_sub(line.width));
        source.advance(plain::numbers(source.buffered(), gaps, room, self.numbers));
        line.width = self.numbers.len() - line.start;
    }

    /// Whether all the fields so far are one label, should another separator come now: `Row 1`
    /// before commas, or `north, upper` before tabs.
    fn could_be_one_label(&self) -> bool {
        let is_short = self.line.separator == Separator::Space || self.line.width == 2;
        self.tokens.has_labels || self.ends_with_word() || (is_short && self.line.has_words())
    }

    /// Whether the last field could be the start of a label, as in `plot #2` or `2025 / 26`.
    fn is_in_label(&self) -> bool {
        self.ends_with_word() || (self.tokens.has_labels && self.line.width == 1)
    }

    fn ends_with_word(&self) -> bool {
        let last = self.line.flaws.last();
        last.is_some_and(|flaw| flaw.column + 1 == self.line.width && flaw.fault == Fault::Word)
    }

    /// Makes one word of the fields from `first` on.
    fn join_from(&mut self, first: usize) {
        let line = &mut *self.line;
        let values = self.numbers.drain(line.start + first..);
        let mut pieces: Vec<_> =
            values.map(|value| value.into().to_string().into_bytes()).collect();
        let kept = line.flaws.partition_point(|flaw| flaw.column < first);
        for flaw in line.flaws.drain(kept..) {
            pieces[flaw.column - first] = flaw.text;
        }
        let mut text = pieces.join(&b' ');
        text.truncate(LONGEST_KEPT_TEXT);
        line.flaws.push(Flaw { column: first, fault: Fault::Word, text });
        self.numbers.push(T::from(0));
        line.width = first + 1;
    }
}

/// The bar that starts or ends a line is a table's edge, with no field beyond it.
fn empty_fields_at_edge(gap: Gap) -> usize {
    gap.count - usize::from(gap.separator == Separator::Bar)
}

fn is_stand_in(field: &[u8]) -> bool {
    let is_field = |name: &str| field.eq_ignore_ascii_case(name.as_bytes());
    let is_failed_formula = matches!(field, [b'#', next, ..] if !next.is_ascii_digit());
    is_failed_formula || "NaN NA N/A null None inf".split(' ').any(is_field)
}
