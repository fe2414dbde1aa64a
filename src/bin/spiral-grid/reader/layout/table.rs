//! Lines that are meant as rows, and what can be seen in them. Three things may stand around the
//! cells:
//!
//! ```text
//! 3                  the side
//!  ,   0,   1,   2   a header, whose first field is its corner
//! 0, 100, 200, 300
//! 1, 400,   0, 500
//! 2, 600, 700, 800
//! └ labels
//! ```

use super::margins::usual_line;
use super::sheet::Sheet;
use super::style::Style;
use crate::reader::line::Line;
use crate::reader::spacing::Filler;

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub sheet: &'a Sheet,
    /// The side, if the input starts with it.
    pub side: Option<usize>,
    /// The line above `rows` that may name the columns. If it is text, it may be only a title.
    pub header: Option<&'a Line>,
    /// The header would otherwise have been a row.
    pub has_header_of_numbers: bool,
    pub rows: &'a [Line],
    /// The number of fields in a usual row.
    pub width: usize,
}

impl<'a> Table<'a> {
    pub fn new(sheet: &'a Sheet, side: Option<usize>, rows: &'a [Line]) -> Self {
        let could_name_columns = |text: &&Line| text.width >= 3 || text.empty_before > 0;
        let header = sheet.text_above.as_ref().filter(could_name_columns);
        let width = usual_line(rows).map_or(0, |row| row.width);
        Self { sheet, side, header, has_header_of_numbers: false, rows, width }
    }

    /// The same table with its first row as the header, if other rows follow.
    pub fn under_first_row(&self) -> Option<Self> {
        let (first, rows) = self.rows.split_first().filter(|(_, rows)| !rows.is_empty())?;
        let body = Self::new(self.sheet, self.side, rows);
        Some(Self { header: Some(first), has_header_of_numbers: true, ..body })
    }

    /// Whether the header has a field for each column, with or without one for labels.
    pub fn is_headed(&self) -> bool {
        self.header.is_some_and(|header| {
            header.width == self.width || (header.width + 1 == self.width && self.is_even())
        })
    }

    /// Whether the header has this many more empty fields on the left than the rows, and then
    /// `names` fields. Spaces do not show columns, as any title has them.
    pub fn header_has(&self, corners: usize, names: usize) -> bool {
        self.header.is_some_and(|header| {
            let shows_columns = header.shows_columns() || header.empty_before > 0;
            shows_columns && header.empty_before == self.indent() + corners && header.width == names
        })
    }

    /// The text above, if it is written like the rows and has a field for each column.
    pub fn text_in_columns(&self) -> Option<&'a Line> {
        self.header.filter(|text| self.is_headed() && text.is_written_like(&self.rows[0]))
    }

    /// The same, if it cannot be a title: separators part it, or it is a series such as `A B C`.
    pub fn text_header(&self) -> Option<&'a Line> {
        self.text_in_columns().filter(|text| {
            let style = |at: usize| Style::of(&text.flaws.get(at)?.text);
            let is_series = style(0).is_some() && style(0) == style(1);
            is_series || self.header_has(0, self.width) || self.header_has(1, self.width - 1)
        })
    }

    /// The empty columns on the left.
    pub fn indent(&self) -> usize {
        self.rows.iter().map(|row| row.empty_before).min().unwrap_or(0)
    }

    /// A square is odd, so rows are even only if they have labels.
    pub fn is_even(&self) -> bool {
        self.width % 2 == 0
    }

    /// Whether 0, 1, 2 … is enough to make a header or labels. Programs that write them put no
    /// side first, and no brackets around them.
    pub fn trusts_counting(&self) -> bool {
        self.side.is_none() && !self.rows[0].is_in_list
    }

    /// 0 or 1, if the first column counts up from there.
    pub fn first_column_counts_from(&self) -> Option<u32> {
        counts_from(self.rows.iter().map(|row| self.sheet.numbers[row.start]))
    }

    /// The empty and dashed rows between the rows, each with the number of its line. There are none
    /// if every row has one, because that is a style and no slip.
    pub fn empty_rows(&self) -> impl Iterator<Item = (Filler, u64)> {
        let gaps = self.rows[1..].iter().map(|row| row.above);
        let is_style = gaps.len() > 1 && gaps.clone().all(|gap| gap.empty_row.is_some());
        // Markdown may write the rule under its first line as `|-|-|-|`.
        let is_markdown = self.rows[0].has_bars && self.is_underlined();
        gaps.skip(is_markdown.into()).filter_map(move |gap| gap.empty_row.filter(|_| !is_style))
    }

    /// Whether the first row has a rule under it, of a style that stands between no later rows.
    pub fn is_underlined(&self) -> bool {
        let mut rules = self.rows[1..].iter().map(|row| row.above.rule);
        rules.next().flatten().is_some_and(|first| rules.all(|later| later != Some(first)))
    }
}

/// 0 or 1, if `numbers` count up from there.
pub fn counts_from(mut numbers: impl Iterator<Item = u32>) -> Option<u32> {
    let start = numbers.next().filter(|&start| start <= 1)?;
    numbers.zip(start + 1..).all(|(number, count)| number == count).then_some(start)
}
