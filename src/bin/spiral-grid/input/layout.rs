//! Step three: the one layout that the lines of numbers fit, or why there is none.
//! `docs/command-line.md` has the same rules as a table.

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::lines::{Line, Lines, check_aligned};
use super::rows::rows;
use super::sheet::{SEVERAL, Sheet, check_side, is_side};

/// A square of sand, row by row.
#[derive(Debug, PartialEq)]
pub struct Sand {
    pub side: u32,
    pub cells: Vec<u32>,
}

/// Reads an odd square.
pub fn sand(input: &mut Lines<'_>) -> Result<Sand> {
    let sheet = Sheet::read(input)?;
    let spans = match rows(&sheet, input) {
        Ok(rows) => rows.iter().map(|row| (row.start, row.start + row.count)).collect(),
        Err(misfit) => vec![(start_of_cells(&sheet, misfit)?, sheet.numbers.len())],
    };
    let (mut cells, mut len) = (sheet.numbers, 0);
    for (start, end) in spans {
        cells.copy_within(start..end, len);
        len += end - start;
    }
    cells.truncate(len);
    Ok(Sand { side: len.isqrt() as u32, cells })
}

/// Where the cells start in a sheet that is not rows, for the reason `misfit`. They follow the side
/// with line breaks anywhere, or are alone and all on one line.
fn start_of_cells(sheet: &Sheet, misfit: Error) -> Result<usize> {
    let (lead, total, lines) = (sheet.lead(), sheet.numbers.len(), &sheet.lines);
    ensure!(lines.iter().all(|line| line.words == 0), misfit);

    // Lines are meant as rows, even if they are ragged and their total suits a wrapped square, when
    // they have brackets or bars, or there are as many as the side above them says.
    let framed = lines.iter().filter(|line| line.is_framed && line.count > 1).count();
    let is_meant_as_rows = framed > 1 || (sheet.has_size_line() && lines.len() - 1 == lead);
    if !sheet.is_cut && lead.checked_mul(lead) == Some(total - 1) && !is_meant_as_rows {
        lines.iter().try_for_each(|line| check_aligned(&lines[0], line))?;
        check_side(lead, lines[0])?;
        return check_no_stray_number(sheet).map(|()| 1);
    }
    let side = total.isqrt();
    if lines.len() == 1 && total > 1 && side * side == total {
        check_side(side, lines[0])?;
        // The first number could as well be the side, with a cell missing.
        ensure!(side != lead, miscounted(sheet));
        return Ok(0);
    }
    Err(likeliest_cause(sheet).unwrap_or(misfit))
}

/// Refuses a wrapped square that is also rows with one number too many, and no side.
fn check_no_stray_number(sheet: &Sheet) -> Result<()> {
    let side = sheet.lead();
    let mut odd_ones = sheet.lines.iter().filter(|line| line.count != side);
    let (Some(line), None) = (odd_ones.next(), odd_ones.next()) else { return Ok(()) };
    let slip = match line.count {
        _ if line.start == 0 => return Ok(()),
        1 => "a stray number beside whole rows".to_owned(),
        count if count == side + 1 => format!("a long row: {count} numbers instead of {side}"),
        _ => return Ok(()),
    };
    bail!(
        "{line}: {slip}; or else the first {side} is the side and not a cell, \
         and belongs on a line of its own"
    )
}

/// What is wrong with a sheet that was never meant as the rows of one square.
fn likeliest_cause(sheet: &Sheet) -> Option<Error> {
    let (lead, lines, total) = (sheet.lead(), &sheet.lines, sheet.numbers.len());
    if let Some(line) = start_of_later_grid(sheet) {
        return Some(anyhow!("{line}: a side and its rows follow other numbers: {SEVERAL}"));
    }
    let is_one_line = lines.len() == 1 && total > 1;
    let is_column = lines.iter().all(|line| line.count == 1)
        && (lines.len() - 1 > lead || (total >= 9 && total.isqrt().pow(2) == total));
    let starts_whole = is_side(lead) && lines[0].count == lead * lead + 1;
    if is_one_line && !is_side(lead) {
        return Some(anyhow!("{}: {total} numbers on one line are not a square", lines[0]));
    }
    (is_one_line || (lead > 1 && (is_column || starts_whole))).then(|| miscounted(sheet))
}

/// The first line after the top that is a side, with its rows under it.
fn start_of_later_grid(sheet: &Sheet) -> Option<Line> {
    // The last line of a sheet that was cut is not as long as it is in the input.
    let lines = &sheet.lines[..sheet.lines.len() - usize::from(sheet.is_cut)];
    let starts_grid = |&index: &usize| {
        let (line, below) = (lines[index], &lines[index + 1..]);
        let side = sheet.numbers[line.start] as usize;
        let rows = below.iter().take(side).take_while(|row| row.count == side);
        let wanted = if sheet.is_cut { side.min(below.len()).max(1) } else { side };
        line.count == 1 && side > 1 && rows.count() == wanted
    };
    (1..lines.len()).find(starts_grid).map(|index| lines[index])
}

/// For numbers that are not in rows, so that only their total can be wrong.
fn miscounted(sheet: &Sheet) -> Error {
    let lead = sheet.lead();
    anyhow!(
        "{}: missing or extra numbers: a side of {lead} needs {} after it, not {}{}; \
         if {lead} is a cell, put the side first",
        sheet.last(),
        (lead as u64).pow(2),
        sheet.numbers.len() - 1,
        if sheet.is_cut { " or more" } else { "" }
    )
}
