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
use crate::reader::line::{Frame, Line};
use crate::reader::separator::Separator;
use crate::reader::spacing::Filler;

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub sheet: &'a Sheet,
    /// The side, if the input starts with it.
    pub side: Option<usize>,
    /// The line above `rows` that may name the columns.
    pub header: Option<Header<'a>>,
    pub rows: &'a [Line],
    /// The number of fields in a usual row.
    pub width: usize,
}

#[derive(Clone, Copy)]
pub enum Header<'a> {
    /// The nearest text. It may be only a title.
    Text(&'a Line),
    /// A line that would otherwise have been a row.
    Numbers(&'a Line),
}

impl<'a> Header<'a> {
    pub fn line(self) -> &'a Line {
        let (Self::Text(line) | Self::Numbers(line)) = self;
        line
    }
}

impl<'a> Table<'a> {
    pub fn new(sheet: &'a Sheet, side: Option<usize>, rows: &'a [Line]) -> Self {
        let could_name_columns = |text: &&Line| text.width >= 3 || text.empty.before > 0;
        let header = sheet.text_above.as_ref().filter(could_name_columns).map(Header::Text);
        Self { sheet, side, header, rows, width: usual_width(rows) }
    }

    /// The same table with its first row as the header, if other rows follow.
    pub fn under_first_row(&self) -> Option<Self> {
        let (first, rows) = self.rows.split_first().filter(|(_, rows)| !rows.is_empty())?;
        Some(Self { header: Some(Header::Numbers(first)), rows, width: usual_width(rows), ..*self })
    }

    /// Whether the header has a field for each column, with or without one for labels.
    pub fn is_headed(&self) -> bool {
        self.header.map(Header::line).is_some_and(|header| {
            header.width == self.width || (header.width + 1 == self.width && self.is_even())
        })
    }

    /// Whether the header has this many more empty fields on the left than the rows, and then
    /// `names` fields. Spaces do not show columns, as any title has them.
    pub fn header_has(&self, corners: usize, names: usize) -> bool {
        self.header.map(Header::line).is_some_and(|header| {
            let shows_columns = header.separator != Separator::Space || header.empty.before > 0;
            let indent = self.indent() + corners;
            shows_columns && header.empty.before == indent && header.width == names
        })
    }

    /// The text above, if it is written like the rows and has a field for each column.
    pub fn text_in_columns(&self) -> Option<&'a Line> {
        let Some(Header::Text(text)) = self.header else { return None };
        (self.is_headed() && text.is_written_like(&self.rows[0])).then_some(text)
    }

    /// The same, if it cannot be a title: separators part it, or it is a series such as `A B C`.
    pub fn text_header(&self) -> Option<&'a Line> {
        self.text_in_columns().filter(|text| {
            let styles = text.flaws.iter().map(|word| Style::of(&word.text));
            let is_series = text.flaws.len() > 1 && Style::shared(styles).is_some();
            is_series || self.header_has(0, self.width) || self.header_has(1, self.width - 1)
        })
    }

    /// The empty columns on the left.
    pub fn indent(&self) -> usize {
        self.rows.iter().map(|row| row.empty.before).min().unwrap_or(0)
    }

    /// A square is odd, so rows are even only if they have labels.
    pub fn is_even(&self) -> bool {
        self.width % 2 == 0
    }

    /// Whether 0, 1, 2 … is enough to make a header or labels. Programs that write them put no
    /// side first, and no brackets around them.
    pub fn trusts_counting(&self) -> bool {
        self.side.is_none() && !self.rows[0].is_in_list()
    }

    /// 0 or 1, if the first column counts up from there.
    pub fn first_column_counts_from(&self) -> Option<u32> {
        counts_from(self.rows.iter().map(|row| self.sheet.numbers[row.start]))
    }

    /// The filler between the rows, each with the number of its line. There is none if every row
    /// is spaced alike, because that is a style and no slip.
    pub fn uneven_filler(&self) -> Vec<(Filler, u64)> {
        let later_rows = self.rows.get(1..).unwrap_or_default();
        let style = |row: &Line| (row.above.lines, row.above.filler());
        if later_rows.len() > 1 && later_rows.iter().all(|row| style(row) == style(&later_rows[0]))
        {
            return Vec::new();
        }
        let filler = |(at, row): (usize, &Line)| {
            let (filler, number) = row.above.likeliest?;
            // Markdown may write the rule under its first line as `|-|-|-|`.
            let is_markdown = at == 0 && row.above.lines == 1 && row.frame == Some(Frame::Bars);
            Some((if is_markdown && row.above.has_rule { Filler::Rule } else { filler }, number))
        };
        later_rows.iter().enumerate().filter_map(filler).collect()
    }
}

fn usual_width(rows: &[Line]) -> usize {
    usual_line(rows).map_or(0, |row| row.width)
}

/// 0 or 1, if `numbers` count up from there.
pub fn counts_from(mut numbers: impl Iterator<Item = u32>) -> Option<u32> {
    let start = numbers.next().filter(|&start| start <= 1)?;
    numbers.zip(start + 1..).all(|(number, count)| number == count).then_some(start)
}
