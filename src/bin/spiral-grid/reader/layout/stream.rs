//! The two layouts in which line breaks mean nothing: cells that follow the side, wrapped anywhere, and
//! cells alone on one line.
//!
//! Each is refused where it could be something else with a slip:
//!
//! | Input | It could be |
//! |---|---|
//! | `3 1 2 / 3 4 5 6 / 7 8 9` | Three rows, of which the second is too long |
//! | `3 1 2 3 4 5 6 7 8` | The side and its square, with a cell missing |

use std::ops::Range;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::margins::SEVERAL;
use super::sheet::Sheet;
use crate::reader::line::{Line, check_aligned};
use crate::reader::side::{check_side, is_side};

/// A sheet that is only numbers.
pub struct Stream<'a> {
    sheet: &'a Sheet,
    /// Where all its numbers are.
    span: Range<usize>,
}

impl<'a> Stream<'a> {
    pub fn of(sheet: &'a Sheet) -> Option<Self> {
        let span = sheet.lines[0].start..sheet.last().span().end;
        sheet.lines.iter().all(|line| line.flaws.is_empty()).then_some(Self { sheet, span })
    }

    /// Where the cells are. `as_rows` says why the lines are not the rows of a square, and is the
    /// error if they seem to be meant as that.
    pub fn find(&self, as_rows: Error) -> Result<Range<usize>> {
        let (lead, lines, total) = (self.sheet.lead(), &self.sheet.lines, self.span.len());
        let first = &lines[0];
        let is_side_and_square = lead.checked_mul(lead) == Some(total - 1);
        if is_side_and_square && !self.sheet.is_cut && !self.is_meant_as_rows() {
            lines.iter().try_for_each(|line| check_aligned(first, line))?;
            check_side(lead).with_context(|| first.to_string())?;
            self.check_no_stray_number()?;
            return Ok(self.span.start + 1..self.span.end);
        }
        let side = total.isqrt();
        ensure!(self.is_one_line() && side * side == total, self.misfit(as_rows));
        check_side(side).with_context(|| first.to_string())?;
        // The first number could as well be the side, with a cell missing.
        ensure!(side != lead, self.miscounted());
        Ok(self.span.clone())
    }

    /// What is wrong, if the lines were never meant as the rows of one square, or else `as_rows`.
    fn misfit(&self, as_rows: Error) -> Error {
        let (lead, first, total) = (self.sheet.lead(), &self.sheet.lines[0], self.span.len());
        let starts_whole = is_side(lead) && first.width == lead * lead + 1;
        if let Some(line) = self.start_of_later_grid() {
            anyhow!("{line}: a side and its rows follow other numbers: {SEVERAL}")
        } else if self.is_one_line() && !is_side(lead) {
            anyhow!("{first}: {total} numbers on one line are not a square")
        } else if self.is_one_line() || (lead > 1 && (self.is_column() || starts_whole)) {
            self.miscounted()
        } else {
            as_rows
        }
    }

    fn is_one_line(&self) -> bool {
        self.sheet.lines.len() == 1 && self.span.len() > 1
    }

    /// Whether each number has a line, and they are too many to be a side and some short rows.
    fn is_column(&self) -> bool {
        let (lines, total) = (&self.sheet.lines, self.span.len());
        let is_square = total >= 9 && total.isqrt().pow(2) == total;
        let is_long = lines.len() - 1 > self.sheet.lead();
        lines.iter().all(|line| line.width == 1) && (is_long || is_square)
    }

    /// Whether the lines are rows with a slip, although their total suits a wrapped square.
    fn is_meant_as_rows(&self) -> bool {
        let (side, lines) = (self.sheet.lead(), &self.sheet.lines);
        let framed = lines.iter().filter(|line| line.is_framed() && line.width > 1);
        let are_as_many_as_the_side = lines.len() - 1 == side;
        // `3 3` over two rows with labels also makes ten numbers.
        let could_have_labels = lines[1..].iter().all(|line| line.width == side + 1);
        framed.count() > 1
            || (self.sheet.has_side_line() && are_as_many_as_the_side)
            || (self.sheet.has_side_line() && lines[0].width == 2 && could_have_labels)
    }

    /// Refuses a wrapped square that is also rows with one number too many, and no side.
    fn check_no_stray_number(&self) -> Result<()> {
        let side = self.sheet.lead();
        let mut odd_ones = self.sheet.lines.iter().filter(|line| line.width != side);
        let (Some(line), None) = (odd_ones.next(), odd_ones.next()) else { return Ok(()) };
        let slip = match line.width {
            _ if line.start == self.span.start => return Ok(()),
            1 => "a stray number beside whole rows".to_owned(),
            width if width == side + 1 => format!("a long row: {width} numbers instead of {side}"),
            _ => return Ok(()),
        };
        bail!(
            "{line}: {slip}; or else the first {side} is the side and not a cell, \
             and belongs on a line of its own"
        )
    }

    /// The first line after the top that is a side, with its rows under it.
    fn start_of_later_grid(&self) -> Option<&Line> {
        let Sheet { lines, numbers, is_cut, .. } = self.sheet;
        // The last line of a sheet that was cut is not as long as it is in the input.
        let lines = &lines[..lines.len() - usize::from(*is_cut)];
        let starts_grid = |&index: &usize| {
            let (line, below) = (&lines[index], &lines[index + 1..]);
            let side = numbers[line.start] as usize;
            let rows = below.iter().take(side).take_while(|row| row.width == side);
            let wanted = if *is_cut { side.min(below.len()).max(1) } else { side };
            line.width == 1 && side > 1 && rows.count() == wanted
        };
        (1..lines.len()).find(starts_grid).map(|index| &lines[index])
    }

    fn miscounted(&self) -> Error {
        let lead = self.sheet.lead();
        anyhow!(
            "{}: missing or extra numbers: a side of {lead} needs {} after it, not {}{}; \
             if {lead} is a cell, put the side first",
            self.sheet.last(),
            (lead as u64).pow(2),
            self.span.len() - 1,
            if self.sheet.is_cut { " or more" } else { "" }
        )
    }
}
