//! Whether the rows of a table are an odd square, once its header and labels are known.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::labels::has_room;
use super::margins::SEVERAL;
use super::table::Table;
use crate::reader::line::{Line, check_aligned};
use crate::reader::side::{LARGEST_SIDE, check_side, is_side};
use crate::reader::spacing::Filler;

pub struct Square<'a> {
    pub table: Table<'a>,
    /// How many fields of each row are its label: 0 or 1.
    pub labels: usize,
    /// What was taken for a header or labels, for a message that the count is wrong.
    pub notes: String,
}

impl Square<'_> {
    pub fn check(&self) -> Result<()> {
        let Table { sheet, rows, side: stated, .. } = self.table;
        self.check_no_empty_cell()?;
        if self.labels == 0 {
            rows.iter().try_for_each(Line::check_numbers)?;
        }
        let top = &sheet.lines[0];
        let left_edge = if stated.is_some() { top } else { &rows[0] };
        rows.iter().try_for_each(|row| check_aligned(left_edge, row))?;

        let side = stated.unwrap_or(self.table.width - self.labels);
        if stated.is_some() || rows.len() == side || side > LARGEST_SIDE {
            check_side(side).with_context(|| top.to_string())?;
        } else if self.is_rectangle() {
            return Err(self.not_square(side));
        }
        (1..).zip(rows).try_for_each(|(nth, row)| self.check_row(nth, row, side))?;
        let (found, last) = (rows.len(), sheet.last());
        let why = format!("{}{}", self.notes, sheet.hint);
        ensure!(found == side, "{last}: missing rows: the input ends after {found} of {side}{why}");
        self.check_header(side)
    }

    /// Refuses a header with more names than the square has columns, as `A,B,C,D,E` has over three.
    fn check_header(&self, side: usize) -> Result<()> {
        let Self { table, labels, .. } = self;
        let Some(header) = table.header.filter(|header| header.shows_columns()) else {
            return Ok(());
        };
        // Jira's `||` is no empty corner, as it stands between the names too.
        let has_empty_corner = header.empty_before > table.indent() && header.empty_between == 0;
        let names = if has_empty_corner { header.width } else { header.width - labels };
        let is_too_wide = names > side && header.is_written_like(&table.rows[0]);
        ensure!(!is_too_wide, "{header} names {names} columns, and the rows have {side}");
        Ok(())
    }

    /// An empty field is a missing cell in a row that is one short. Otherwise it is padding.
    fn check_no_empty_cell(&self) -> Result<()> {
        let Table { rows, side, width, .. } = self.table;
        let wanted = (side.unwrap_or(rows.len()) + self.labels).max(width);
        let indent = self.table.indent();
        match rows.iter().find(|row| has_room(row, indent) && row.width + 1 == wanted) {
            Some(row) => bail!("{row} has an empty cell"),
            None => Ok(()),
        }
    }

    fn is_rectangle(&self) -> bool {
        let Table { sheet, rows, width, .. } = self.table;
        !sheet.is_cut && rows.len() <= LARGEST_SIDE && rows.iter().all(|row| row.width == width)
    }

    fn check_row(&self, nth: usize, row: &Line, side: usize) -> Result<()> {
        let cells = row.width - self.labels;
        // Many lists may share a line of the file.
        let at = if row.is_in_list { format!("{row}, row {nth}") } else { row.to_string() };
        if nth > side {
            ensure!(cells != side, "{at}: an extra row: the side is {side}");
            bail!("{at} follows a whole grid of side {side}");
        }
        let is_cut = self.table.sheet.is_cut && nth == self.table.rows.len();
        ensure!(!is_cut, "{at}: a long row: more than {} numbers", side.min(cells.max(1) - 1));
        ensure!(cells <= side, "{at}: a long row: {cells} numbers instead of {side}");
        ensure!(cells == side, "{at}: a short row: {cells} of {side} numbers");
        Ok(())
    }

    fn not_square(&self, side: usize) -> Error {
        let (sheet, found) = (self.table.sheet, self.table.rows.len());
        let (rows, are) = if found == 1 { ("row", "is") } else { ("rows", "are") };
        let (last, notes) = (sheet.last(), &self.notes);
        let what = format!("{last}: {found} {rows} of {side} {are} not a square{notes}");
        if !is_side(side) {
            anyhow!("{what}")
        } else if found < side {
            anyhow!("{what}; are there missing rows?{}", sheet.hint)
        } else if side > 1 && found % side == 0 {
            anyhow!("{what}: {SEVERAL}")
        } else {
            anyhow!("{what}; is there an extra row?")
        }
    }
}

/// Between rows, and with their separator, a line of dashes is a row of bad cells and no rule.
pub fn check_no_dashed_row(table: &Table<'_>) -> Result<()> {
    for (filler, number) in table.empty_rows() {
        let is_row = matches!(filler, Filler::Dashes(by) if by.goes_with(table.rows[0].separator));
        ensure!(!is_row, "line {number}: `-` is not a whole number");
    }
    Ok(())
}
