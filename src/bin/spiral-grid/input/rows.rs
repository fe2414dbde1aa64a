//! The layout with a row to a line. Three things may stand around its cells:
//!
//! ```text
//! 3                  the side
//!  ,   0,   1,   2   a header
//! 0, 100, 200, 300
//! 1, 400,   0, 500
//! 2, 600, 700, 800
//! └ labels
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::lines::{Frame, Line, Lines, check_aligned};
use super::sheet::{LARGEST_SIDE, Sheet, check_side, is_side};

pub const SEVERAL: &str = "the input seems to hold several grids, and one is read at a time";

/// The sheet read as rows, whether or not they fit.
pub struct Rows<'a> {
    sheet: &'a Sheet,
    /// The side, if the input starts with it.
    stated: Option<usize>,
    /// The lines that are left, cut down to their cells.
    pub lines: Vec<Line>,
}

impl<'a> Rows<'a> {
    pub fn of(sheet: &'a Sheet) -> Self {
        let mut rows = Self { sheet, stated: None, lines: sheet.lines.clone() };
        rows.take_side();
        let header = rows.is_first_a_header().then(|| rows.lines.remove(0));
        if rows.has_labels(header) {
            rows.lines.iter_mut().for_each(drop_first);
        }
        rows
    }

    /// The side as stated, or else the usual length of a row.
    fn side(&self) -> usize {
        self.stated.unwrap_or_else(|| usual_count(&self.lines))
    }

    /// The side stands alone on the first line, or makes that line one longer than the next.
    fn take_side(&mut self) {
        let (lead, first, second) = (self.sheet.lead(), self.lines[0], self.lines.get(1));
        // What looks like a side may belong to a square of one cell, as in `[[7]]` or under `,0`.
        let is_in_square = match second {
            None => first.frame != Frame::Bare,
            Some(second) => lead == 0 && (second.is_under_rule || second.indent < first.indent),
        };
        if first.count == 1 && !is_in_square {
            self.stated = Some(lead);
            self.lines.remove(0);
        } else if first.count - 1 == lead
            && lead > 1
            && is_side(lead)
            && first.frame == Frame::Bare
            && second.is_none_or(|second| second.count != first.count)
        {
            self.stated = Some(lead);
            drop_first(&mut self.lines[0]);
        }
    }

    /// Whether the first line, although it is numbers, names the columns.
    fn is_first_a_header(&self) -> bool {
        let [first, rest @ ..] = &self.lines[..] else { return false };
        let Some(second) = rest.first() else { return false };
        let (width, start) = (usual_count(rest), self.start_of_header(*first));
        if first.count + 1 == width {
            // It stands over all but the labels.
            let has_corner = first.indent == second.indent + 1;
            return match start {
                Some(_) => has_corner || self.start_of_labels(rest).is_some(),
                None => has_corner && first.count % 2 == 1,
            };
        }
        let has_words = self.sheet.header.is_some_and(|h| h.is_delimited && h.names == width);
        let counts_from_0 = start == Some(0) && width >= 3 && self.trusts_counting();
        let is_square_with_it = self.lines.len() == width;
        first.count == width
            && !is_square_with_it
            && !has_words
            && (counts_from_0 || self.is_first_underlined())
    }

    /// Whether each line starts with a label, under this `header` of numbers if there is one.
    fn has_labels(&self, header: Option<Line>) -> bool {
        let Some(first) = self.lines.first() else { return false };
        let (width, start) = (usual_count(&self.lines), self.start_of_labels(&self.lines));
        let names_and_indent = (header.map(|line| (line.count, line.indent)))
            .or(self.sheet.header.map(|header| (header.names, header.indent)));
        let is_headed = names_and_indent.is_some_and(|(n, _)| n == width || n + 1 == width);
        let has_corner = names_and_indent == Some((width - 1, first.indent + 1));
        // A square is odd, so a label makes its lines even, and one longer than they are many.
        let has_room = width % 2 == 0;
        let could_count = has_room && width >= 4 && self.lines.len() != width;

        self.lines.iter().any(|line| line.is_named)
            || (header.is_some_and(|header| header.count + 1 == width))
            || (has_corner && (has_room || (start.is_some() && self.trusts_counting())))
            || (could_count && is_headed && start.is_some())
            || (could_count && self.trusts_counting() && start == Some(0) && self.lines.len() > 1)
    }

    /// Whether 0, 1, 2 … is enough to make a header or labels. Programs that write them put no
    /// side first, and no brackets around them.
    fn trusts_counting(&self) -> bool {
        self.stated.is_none() && self.lines[0].frame != Frame::Brackets
    }

    /// Whether a rule sets the first line apart, as Markdown does for a header.
    fn is_first_underlined(&self) -> bool {
        let is_under_rule = |line: usize| self.lines.get(line).is_some_and(|l| l.is_under_rule);
        is_under_rule(1) && !is_under_rule(2)
    }

    fn start_of_header(&self, line: Line) -> Option<u32> {
        start_of_count(self.sheet.numbers_of(line).iter().copied())
    }

    fn start_of_labels(&self, lines: &[Line]) -> Option<u32> {
        start_of_count(lines.iter().map(|line| self.sheet.numbers[line.start]))
    }

    /// Says what keeps the rows from being an odd square, if anything does.
    pub fn check(&self, input: &Lines<'_>) -> Result<()> {
        let (side, found, top) = (self.side(), self.lines.len(), self.sheet.lines[0]);
        let left_edge = if self.stated.is_some() { top } else { self.lines[0] };
        self.lines.iter().try_for_each(|&line| check_aligned(left_edge, line))?;
        if self.stated.is_some() || found == side || side > LARGEST_SIDE {
            check_side(side, top)?;
        } else if self.sheet.is_whole() && self.lines.iter().all(|line| line.count == side) {
            return Err(self.not_square(input));
        }
        for (row, &line) in self.lines.iter().enumerate() {
            self.check_row(row, line, side)?;
        }
        if found < side {
            let last = self.sheet.last;
            let what = format!("{last}: missing rows: the input ends after {found} of {side}");
            return Err(input.missing(&what));
        }

        let first = self.lines[0];
        let could_be_header = first.start == 0
            && self.sheet.header.is_none()
            && first.frame == Frame::Bars
            && self.is_first_underlined()
            && self.start_of_header(first).is_some();
        ensure!(
            !could_be_header,
            "{first} could be the first row, or a header with a row missing under it; \
             if it is a row, take out the rule below it"
        );
        Ok(())
    }

    fn check_row(&self, row: usize, line: Line, side: usize) -> Result<()> {
        let count = line.count;
        // Many lists may share a line of the file.
        let place = match line.frame {
            Frame::Brackets => format!("{line}, row {}", row + 1),
            _ => line.to_string(),
        };
        if row >= side {
            ensure!(count != side, "{place}: an extra row: the side is {side}");
            bail!("{place} follows a whole grid of side {side}, and only one grid is read");
        }
        if self.sheet.is_cut && line.start + count == self.sheet.numbers.len() {
            bail!("{place}: a long row: more than {} numbers", side.min(count.saturating_sub(1)));
        }
        ensure!(count <= side, "{place}: a long row: {count} numbers instead of {side}");
        ensure!(count == side, "{place}: a short row: {count} of {side} numbers");
        Ok(())
    }

    fn not_square(&self, input: &Lines<'_>) -> Error {
        let (side, found, last) = (self.side(), self.lines.len(), self.sheet.last);
        let rows = if found == 1 { "1 row".to_owned() } else { format!("{found} rows") };
        let verb = if found == 1 { "is" } else { "are" };
        let what = format!("{last}: {rows} of {side} {verb} not a square");
        match (found < side, is_side(side)) {
            (true, true) => input.missing(&format!("{what}; are there missing rows?")),
            (false, true) if side > 1 && found % side == 0 => anyhow!("{what}: {SEVERAL}"),
            (false, true) => anyhow!("{what}; is there an extra row?"),
            (_, false) => anyhow!("{what}"),
        }
    }
}

fn drop_first(line: &mut Line) {
    (line.start, line.count) = (line.start + 1, line.count - 1);
}

/// How many numbers most of the lines have. Of two equally common counts, the earlier wins.
fn usual_count(lines: &[Line]) -> usize {
    let mut tally = BTreeMap::new();
    for line in lines {
        *tally.entry(line.count).or_insert(0_usize) += 1;
    }
    lines.iter().map(|line| line.count).min_by_key(|count| Reverse(tally[count])).unwrap_or(0)
}

/// 0 or 1, if `numbers` count up from there.
fn start_of_count(mut numbers: impl Iterator<Item = u32>) -> Option<u32> {
    let start = numbers.next().filter(|&start| start <= 1)?;
    numbers.zip(start + 1..).all(|(number, count)| number == count).then_some(start)
}
