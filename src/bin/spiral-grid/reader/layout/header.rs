//! Whether the first line of a table names its columns, although it is numbers.

use anyhow::{Result, bail};

use super::style::Style;
use super::table::{Table, counts_from};
use crate::reader::line::Line;
use crate::reader::spacing::Filler;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeaderSign {
    /// `,10,20,30` over rows that are one field longer.
    EmptyCorner,
    /// `0 1 2` over rows that are one field longer, and whose labels count or are text.
    NoCorner,
    /// `id,10,20,30` over labels that are all numbers, or all single letters.
    CornerWord,
    /// It is one line too many, and has a rule under it.
    Underlined,
    /// It is one line too many, and counts 0, 1, 2 …
    Counts,
}

impl HeaderSign {
    /// Ends the sentence "line 1 is a header, as …".
    pub fn reason(self) -> &'static str {
        match self {
            Self::EmptyCorner => "its corner is empty",
            Self::NoCorner => "it stands over all but the labels",
            Self::CornerWord => "it starts with a word",
            Self::Underlined => "it is underlined",
            Self::Counts => "it counts from 0",
        }
    }
}

/// Why the first line of a square could be a header, with a row lost under it.
enum Doubt {
    /// Its first field could be a corner.
    Corner,
    /// It counts from 0 or 1, and has a rule under it.
    Underlined,
    /// The line of this number could be the lost row.
    EmptyRow(u64),
    DashedRow(u64),
}

/// The sign that the first row of `table` is a header, if there is one.
pub fn sign(table: Table<'_>) -> Option<HeaderSign> {
    Top::of(table)?.sign()
}

/// Refuses a square whose first line could as well be a header, with a row lost under it.
pub fn check_no_doubt(table: Table<'_>) -> Result<()> {
    let line = &table.rows[0];
    let doubt = if counts_with_its_label(table) {
        Some(Doubt::Corner)
    } else {
        Top::of(table).and_then(|top| top.doubt())
    };
    match doubt {
        None => Ok(()),
        Some(Doubt::Corner) => bail!("{line} could be a header with a row missing under it"),
        Some(Doubt::Underlined) => {
            bail!("{line} could be the first row, or a header with a row missing under it")
        }
        Some(Doubt::EmptyRow(number)) => {
            bail!("line {number} is an empty row, and {line} could be a header")
        }
        Some(Doubt::DashedRow(number)) => {
            bail!("line {number} is a dashed row, and {line} could be a header")
        }
    }
}

/// Whether three rows start with `0,1,2,3`, which is row 0, or a header with 0 in its corner.
fn counts_with_its_label(table: Table<'_>) -> bool {
    let first = &table.rows[0];
    let has_labels = table.is_even() && table.width > 2 && table.rows.len() + 1 == table.width;
    let counts = counts_from(table.sheet.numbers[first.span()].iter().copied()) == Some(0);
    let is_whole_row = first.flaws.is_empty() && first.width == table.width;
    has_labels && counts && is_whole_row && table.text_in_columns().is_none()
}

/// The first line of a table, and the rows under it.
struct Top<'a> {
    table: Table<'a>,
    line: &'a Line,
    body: Table<'a>,
}

impl<'a> Top<'a> {
    /// There is none if the line could not name the columns of an odd square.
    fn of(table: Table<'a>) -> Option<Self> {
        let top = Self { table, body: table.under_first_row()?, line: &table.rows[0] };
        let has_only_numbers = top.line.flaws.len() == usize::from(top.line.is_named());
        (has_only_numbers && top.names() % 2 == 1).then_some(top)
    }

    fn sign(&self) -> Option<HeaderSign> {
        if self.lacks_corner() && self.has_empty_corner() {
            Some(HeaderSign::EmptyCorner)
        } else if self.lacks_corner() && self.is_over_labels() {
            Some(HeaderSign::NoCorner)
        } else if !self.could_be_row_or_header() {
            None
        } else if self.has_corner_word() {
            Some(HeaderSign::CornerWord)
        } else if self.names() != self.body.rows.len() {
            None
        } else if self.is_underlined() {
            Some(HeaderSign::Underlined)
        } else if self.counts_from() == Some(0) && self.trusts_counting() {
            Some(HeaderSign::Counts)
        } else {
            None
        }
    }

    fn doubt(&self) -> Option<Doubt> {
        let is_a_row_short = self.names() == self.body.rows.len() + 1;
        if !self.could_be_row_or_header() || !is_a_row_short {
            return None;
        }
        let counts = self.names() > 1 && self.counts_from().is_some() && !self.line.is_in_list();
        // A test that is typed for the judge has a side, and often starts with 1 2 3. So there a blank
        // line or a rule raises no doubt, and only filler that has cells does.
        let is_trusted = counts && self.trusts_counting();
        let is_underlined = self.is_underlined();
        match self.corner() {
            Corner::LikeLabels => return None,
            Corner::Over(Style::Numbered) if !is_trusted && !is_underlined => {}
            Corner::Over(_) => return Some(Doubt::Corner),
            Corner::Unknown => {}
        }
        match self.likeliest_lost_row()? {
            (Filler::Blank, number) if is_trusted => Some(Doubt::EmptyRow(number)),
            (Filler::Rule, _) if is_trusted && is_underlined => Some(Doubt::Underlined),
            (Filler::Rule, number) if is_trusted => Some(Doubt::DashedRow(number)),
            (Filler::EmptyRow, number) if counts || is_underlined => Some(Doubt::EmptyRow(number)),
            (Filler::Dashes(_), number) if counts || is_underlined => {
                Some(Doubt::DashedRow(number))
            }
            _ => None,
        }
    }

    /// How many columns the line would name.
    fn names(&self) -> usize {
        self.line.width - usize::from(self.line.is_named())
    }

    fn counts_from(&self) -> Option<u32> {
        let fields = &self.table.sheet.numbers[self.line.span()];
        counts_from(fields[fields.len() - self.names()..].iter().copied())
    }

    /// One number alone does not count.
    fn trusts_counting(&self) -> bool {
        self.names() > 1 && self.table.trusts_counting()
    }

    fn lacks_corner(&self) -> bool {
        !self.line.is_named() && self.line.width + 1 == self.body.width
    }

    fn has_empty_corner(&self) -> bool {
        self.line.empty.before == self.body.rows[0].empty.before + 1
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

    fn has_corner_word(&self) -> bool {
        matches!(self.corner(), Corner::Over(Style::Number | Style::Capital | Style::SmallLetter))
    }

    /// Whether a rule sets it apart, as Markdown does for a header.
    fn is_underlined(&self) -> bool {
        let is_under_rule = |row: usize| self.body.rows.get(row).is_some_and(|r| r.above.has_rule);
        is_under_rule(0) && !is_under_rule(1)
    }

    fn corner(&self) -> Corner {
        let labels = Style::shared(self.body.rows.iter().map(style_of_label));
        match labels.filter(|_| self.line.is_named()) {
            None => Corner::Unknown,
            Some(style) if style_of_label(self.line) == Some(style) => Corner::LikeLabels,
            Some(style) => Corner::Over(style),
        }
    }

    /// The filler that is most like a row, among or under the rows, and the number of its line.
    fn likeliest_lost_row(&self) -> Option<(Filler, u64)> {
        // Any file may end with blank lines or a rule, and dashes at both ends are a frame.
        let below = self.table.sheet.below.likeliest.filter(|&(filler, _)| match filler {
            Filler::Blank | Filler::Rule => false,
            Filler::EmptyRow => true,
            Filler::Dashes(_) => self.line.above.filler() != Some(filler),
        });
        self.table.uneven_filler().into_iter().chain(below).rev().max_by_key(|&(filler, _)| filler)
    }
}

/// How the first field of the first line compares with those under it.
#[derive(PartialEq)]
enum Corner {
    /// It is a word, and they all have another style.
    Over(Style),
    /// They all have its style, which shows that it starts a row.
    LikeLabels,
    Unknown,
}

fn style_of_label(line: &Line) -> Option<Style> {
    line.name().map_or(Some(Style::Number), Style::of)
}
