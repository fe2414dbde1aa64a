//! Whether the first line of a table names its columns, although it is numbers.
//!
//! # Signs
//!
//! | Sign | Example |
//! |---|---|
//! | Its corner is empty | `,10,20,30 / 5,1,2,3 / 7,4,5,6 / 6,7,8,9` |
//! | It has no corner, over labels of text | `10 20 30 / a 1 2 3 / b 4 5 6 / c 7 8 9` |
//! | It has no corner and counts, over labels that count | `1 2 3 / 1 9 8 7 / 2 6 5 4 / 3 3 2 1` |
//! | It starts with a word, over labels that are all numbers or all single letters | `id,10,20,30 / A,1,2,3 / B,4,5,6 / C,7,8,9` |
//! | It is one line too many, over a rule that stands between no later rows | `10 20 30 / --- / 1 2 3 / 4 5 6 / 7 8 9` |
//! | It is one line too many, and counts from 0 | `0,1,2 / 1,2,3 / 4,5,6 / 7,8,9` |
//!
//! A line under a header is no second header. So in `A,B,C / 0,1,2 / 9,8,7 / 6,5,4`, the line that
//! counts is sand.
//!
//! # Doubts
//!
//! Each of these is a square, but could be a header with a row missing under it. `--no-header` reads it
//! as sand.
//!
//! | The first line | Example |
//! |---|---|
//! | Counts from 0 | `0,1,2 / 9,8,7 / 6,5,4` |
//! | Is the only one that is underlined | `9,8,7 / --- / 6,5,4 / 3,2,1` |
//! | Starts with a word, over single letters | `id,9,8,7 / A,6,5,4 / B,3,2,1` |
//! | Starts with a word and counts, over numbered labels | `id,1,2,3 / r1,6,5,4 / r2,3,2,1` |
//! | Counts from 0, over labels that count on | `0,1,2,3 / 1,6,5,4 / 2,3,2,1` |
//! | Counts from 0 or 1 or is underlined, and an empty row follows | `1,2,3 / 6,5,4 / ,, / 3,2,1` |
//!
//! # Where counting means nothing
//!
//! A program that numbers its columns does not put the side first, and does not write a list. So after
//! a side or in a list, counting from 0 is no sign, and neither counting nor an underline alone raises a
//! doubt. `3 / 0 1 2 / 9 8 7 / 6 5 4` and `[[0, 1, 2], [9, 8, 7], [6, 5, 4]]` are both sand.
//!
//! So is a grid whose cells simply count on, as those of `0 1 2 / 3 4 5 / 6 7 8` do.

use anyhow::{Result, bail, ensure};

use super::style::Style;
use super::table::{Table, counts_from};
use crate::reader::line::Line;

/// The sign that the first row of `table` is a header. It ends the sentence "line 1 is a header,
/// as …".
pub fn sign(table: Table<'_>) -> Option<&'static str> {
    let top = Top::of(table).filter(|top| top.names() % 2 == 1)?;
    let is_one_too_many = top.names() == top.body.rows.len();
    // One number alone does not count.
    let counts = top.names() > 1 && top.counts_from() == Some(0);
    if top.lacks_corner() && top.has_empty_corner() {
        Some("its corner is empty")
    } else if top.lacks_corner() && top.is_over_labels() {
        Some("it stands over all but the labels")
    } else if !top.could_be_row_or_header() {
        None
    } else if top.has_corner_word() {
        Some("it starts with a word")
    } else if is_one_too_many && table.is_underlined() {
        Some("it is underlined")
    } else if is_one_too_many && counts && table.trusts_counting() {
        Some("it counts from 0")
    } else {
        None
    }
}

/// Refuses a square whose first row has a sign of a header, because a row may be lost under it.
pub fn check_no_doubt(table: Table<'_>) -> Result<()> {
    let Some(top) = Top::of(table).filter(Top::could_top_a_square) else { return Ok(()) };
    let line = top.line;
    if let Some(number) = top.empty_row() {
        bail!("line {number} is an empty row, and {line} could be a header");
    }
    let counts = match top.counts_from() {
        Some(0) => !top.counts_on(),
        Some(_) => top.labels_unlike_corner().is_some(),
        None => false,
    };
    let has_weak_sign = (counts || table.is_underlined()) && table.trusts_counting();
    let has_sign = has_weak_sign || top.has_corner_word();
    ensure!(!has_sign, "{line} could be a header with a row missing under it");
    Ok(())
}

/// The first line of a table, and the rows under it.
struct Top<'a> {
    table: Table<'a>,
    line: &'a Line,
    body: Table<'a>,
}

impl<'a> Top<'a> {
    /// There is none if the line has a word past its first field.
    fn of(table: Table<'a>) -> Option<Self> {
        let top = Self { table, body: table.under_first_row()?, line: &table.rows[0] };
        (top.line.flaws.len() == usize::from(top.line.is_named())).then_some(top)
    }

    /// Whether the rows are an odd square with this line, and so lack a row if it is the header.
    fn could_top_a_square(&self) -> bool {
        // Even rows start with a label, and no text names their columns if this line does.
        let has_labels = self.table.is_even();
        let is_square = self.table.rows.len() + usize::from(has_labels) == self.table.width;
        let is_named_above = has_labels && self.table.text_in_columns().is_some();
        let has_bad_cell = !has_labels && self.line.is_named();
        is_square && self.could_be_row_or_header() && !is_named_above && !has_bad_cell
    }

    /// The number of an empty or dashed row under a line that counts from 0 or 1, or is underlined.
    fn empty_row(&self) -> Option<u64> {
        // The same filler at both ends is a frame.
        let below =
            self.table.sheet.below.empty_row.filter(|_| self.line.above.empty_row.is_none());
        let (_, number) = self.table.empty_rows().chain(below).next()?;
        let could_be_header = self.counts_from().is_some() || self.table.is_underlined();
        let has_label = self.line.is_named() && shared_style(self.table.rows).is_some();
        (could_be_header && !has_label && !self.line.is_in_list).then_some(number)
    }

    /// Whether all the cells count on from the first, as in `0 1 2` over `3 4 5`.
    fn counts_on(&self) -> bool {
        let rows = self.table.rows.iter();
        counts_from(rows.flat_map(|row| self.numbers(row)).copied()).is_some()
    }

    /// 0 or 1, if the line counts up from there.
    fn counts_from(&self) -> Option<u32> {
        counts_from(self.numbers(self.line).iter().copied())
    }

    /// How many columns the line would name.
    fn names(&self) -> usize {
        self.numbers(self.line).len()
    }

    /// The fields of `row`, without a word at its start.
    fn numbers(&self, row: &Line) -> &'a [u32] {
        &self.table.sheet.numbers[row.span()][row.is_named().into()..]
    }

    fn lacks_corner(&self) -> bool {
        !self.line.is_named() && self.line.width + 1 == self.body.width
    }

    fn has_empty_corner(&self) -> bool {
        self.line.empty_before == self.body.rows[0].empty_before + 1
    }

    fn is_over_labels(&self) -> bool {
        let both_count =
            self.counts_from().is_some() && self.body.first_column_counts_from().is_some();
        both_count || self.body.rows.iter().all(Line::is_named)
    }

    /// Whether it is as wide as the rows, and no text names the columns already. A line under a
    /// header is no second header.
    fn could_be_row_or_header(&self) -> bool {
        self.line.width == self.body.width && self.table.text_header().is_none()
    }

    /// `Total` over `r1` and `r2` may well be a label, so that style is too weak.
    fn has_corner_word(&self) -> bool {
        self.labels_unlike_corner().is_some_and(|style| style != Style::Numbered)
    }

    /// The style of the labels, if the line starts with a word of another style.
    fn labels_unlike_corner(&self) -> Option<Style> {
        let style = shared_style(self.body.rows)?;
        (self.line.is_named() && shared_style(self.table.rows).is_none()).then_some(style)
    }
}

/// The style that the first fields of all the `rows` have, if there is one.
fn shared_style(rows: &[Line]) -> Option<Style> {
    let style = |row: &Line| row.name().map_or(Some(Style::Number), Style::of);
    style(rows.first()?).filter(|&first| rows.iter().all(|row| style(row) == Some(first)))
}
