//! The layout with a row to a line. The side comes off first, then the header, then the labels,
//! and what is left must be an odd square.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use anyhow::{Context, Result, bail};

use super::flags::Flags;
use super::sheet::Sheet;
use super::square::{Square, check_no_dashed_row};
use super::table::Table;
use super::{header, labels};
use crate::reader::line::Line;
use crate::reader::side::{check_side, is_side};

/// Where the cells of each row are among the sheet's numbers.
pub fn find(sheet: &Sheet, flags: Flags) -> Result<Vec<Range<usize>>> {
    let (side, lines) = take_side(sheet, flags);
    if lines.is_empty() {
        let (line, side) = (sheet.last(), sheet.lead());
        check_side(side).with_context(|| line.to_string())?;
        bail!("{line}: missing rows: the input ends after 0 of {side}{}", sheet.hint);
    }
    let mut notes = String::new();
    let whole = Table::new(sheet, side, &lines);
    let table = take_header(whole, flags.header, &mut notes)?;

    table.rows.iter().try_for_each(|row| check_cells(row, flags))?;
    check_no_dashed_row(&table)?;
    if flags.header.is_none() {
        header::check_no_doubt(whole)?;
    }
    let labels = usize::from(flags.labels.map_or_else(|| has_labels(&table, &mut notes), Ok)?);
    Square { table, labels, notes }.check()?;
    Ok(table.rows.iter().map(|row| row.start + labels..row.span().end).collect())
}

/// The side has the first line to itself, or makes that line one longer than the next.
fn take_side(sheet: &Sheet, flags: Flags) -> (Option<usize>, Cow<'_, [Line]>) {
    let (lead, lines) = (sheet.lead(), &sheet.lines[..]);
    if sheet.has_side_line() && !is_square_of_one(sheet, flags) {
        return (Some(lead), lines[1..].into());
    }
    let first = &lines[0];
    let is_longer = lines.get(1).is_none_or(|second| second.width != first.width);
    let is_bare = !first.is_framed() && first.flaws.is_empty();
    if lead > 1 && is_side(lead) && first.width == lead + 1 && is_longer && is_bare {
        let mut lines = lines.to_vec();
        lines[0].start += 1;
        lines[0].width -= 1;
        return (Some(lead), lines.into());
    }
    (None, lines.into())
}

/// Whether what looks like a side is the one cell of `[[7]]`, or the header of one cell.
fn is_square_of_one(sheet: &Sheet, flags: Flags) -> bool {
    match &sheet.lines[..] {
        [only] => only.is_framed() || flags.header == Some(true),
        [_, _] if flags.header == Some(true) && sheet.text_above.is_none() => true,
        [first, second, ..] => {
            let is_header = second.above.rule.is_some() || second.empty_before < first.empty_before;
            sheet.lead() == 0 && is_header
        }
        [] => false,
    }
}

/// The table without its first row, if that is the header.
fn take_header<'a>(table: Table<'a>, flag: Option<bool>, notes: &mut String) -> Result<Table<'a>> {
    let first = &table.rows[0];
    match (flag, header::sign(table), table.text_in_columns()) {
        (None, None, _) => return Ok(table),
        // The table starts with sand, so a header in words is a row of bad cells.
        (Some(false), ..) => {
            table.text_header().map_or(Ok(()), Line::check_numbers)?;
            return Ok(table);
        }
        (Some(true), None, Some(text)) => {
            write!(notes, " ({text} is the header)")?;
            return Ok(table);
        }
        (Some(true), ..) => write!(notes, " ({first} is the header)")?,
        (None, Some(sign), _) => write!(notes, " ({first} is a header, as {sign})")?,
    }
    match table.under_first_row() {
        Some(body) => Ok(body),
        // One word over one cell is too short to be known by its columns.
        None if table.sheet.text_above.is_some() => Ok(table),
        None => bail!("{first} is the header, and no rows follow it"),
    }
}

/// Refuses a row with a bad cell. Its first field may be a word, or anything if it is said to be a
/// label.
fn check_cells(row: &Line, flags: Flags) -> Result<()> {
    let may_be_label = flags.labels == Some(true) || row.is_named();
    let flaw = if may_be_label { row.bad_cell() } else { row.flaws.first() };
    flaw.map_or(Ok(()), |flaw| Err(row.error(flaw)))
}

/// Whether the table has a sign of labels. One that does not fit is an error.
fn has_labels(table: &Table<'_>, notes: &mut String) -> Result<bool> {
    labels::check_no_doubt(table)?;
    let Some(sign) = labels::sign(table) else { return Ok(false) };
    write!(notes, " (the first column is labels, as {sign})")?;
    Ok(true)
}
