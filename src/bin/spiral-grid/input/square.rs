//! Lines of numbers as a square: which number is the side, and whether the rest fit it.

use anyhow::{Result, bail, ensure};

use super::scanner::{Line, Scanner};

const LARGEST_SIDE: usize = 9999;
/// For a square that is all on one line, with no side before it. It bounds an endless line.
const LARGEST_BARE_LINE: usize = 999 * 999;

#[derive(Debug, PartialEq)]
pub struct Square {
    pub side: u32,
    pub cells: Vec<u32>,
}

/// How the numbers fell into lines.
struct Layout {
    /// The first lines: enough for a side, the largest square and an extra row.
    lines: Vec<Line>,
    last: Line,
    /// Reading stopped in the last line, because there were more numbers than could be right.
    is_cut: bool,
}

/// Reads an odd square: its side and then its cells, spaced in any way, or its rows alone.
pub fn square(scanner: &mut Scanner<'_>) -> Result<Square> {
    let mut cells = Vec::new();
    let layout = read(scanner, &mut cells)?;
    let (lead, total, first) = (cells[0] as usize, cells.len(), layout.lines[0]);

    // One more than a square is never a square, so the total tells whether there is a side.
    let side = if !layout.is_cut && lead.checked_mul(lead) == Some(total - 1) {
        checked_side(lead, first)?;
        if first.count == 1 && layout.lines.len() == 1 + lead {
            // These are rows, and if they are ragged then a number has slipped.
            check_rows(scanner, &layout.lines[1..], lead, &layout)?;
        }
        cells.remove(0);
        lead
    } else if layout.lines.len() == 1 && total > 1 {
        // With `side == lead`, the first number is more likely the side, and a cell missing.
        let side = total.isqrt();
        ensure!(side * side == total && side != lead, miscounted(lead, total, &layout));
        checked_side(side, first)?
    } else {
        let (side, rows) = likely_rows(lead, &layout.lines);
        let is_column = rows.len() > side && rows.iter().all(|row| row.count == 1);
        let is_whole_line = side % 2 == 0 && lead.checked_mul(lead) == Some(side - 1);
        ensure!(lead == 1 || !(is_column || is_whole_line), miscounted(lead, total, &layout));
        checked_side(side, first)?;
        check_rows(scanner, &rows, side, &layout)?;
        side
    };
    Ok(Square { side: side as u32, cells })
}

/// Reads to the end, or until there are more numbers than any reading of the first line allows.
fn read(scanner: &mut Scanner<'_>, cells: &mut Vec<u32>) -> Result<Layout> {
    let area = |side: usize| if side <= LARGEST_SIDE && side % 2 == 1 { side * side } else { 0 };
    let longest = |lead: u64| (1 + area(lead as usize)).max(LARGEST_BARE_LINE);
    let Some(first) = scanner.line(cells, longest)? else {
        return Err(scanner.missing("empty input: there are no numbers"));
    };
    let lead = cells[0] as usize;
    ensure!(
        first.count <= longest(lead as u64),
        "line {}: too long: more than {} numbers; a square that large needs its side first",
        first.number,
        first.count - 1
    );
    if first.count == 1 {
        checked_side(lead, first)?;
    }

    // The two spare rows show what is wrong when the first one is.
    let most = (1 + area(lead)).max(area(first.count)) + 2 * LARGEST_SIDE;
    let mut layout = Layout { lines: vec![first], last: first, is_cut: false };
    while !layout.is_cut {
        let room = most.saturating_sub(cells.len());
        let Some(line) = scanner.line(cells, |_| room)? else { break };
        (layout.last, layout.is_cut) = (line, line.count > room);
        if layout.lines.len() < LARGEST_SIDE + 2 {
            layout.lines.push(line);
        }
    }
    Ok(layout)
}

/// The side that was most likely meant, and the lines that are then the rows.
fn likely_rows(lead: usize, lines: &[Line]) -> (usize, Vec<Line>) {
    let mut rows = lines.to_vec();
    let count = |line: usize| lines.get(line).map(|line| line.count);
    let first = lines[0].count;
    if first == 1 {
        rows.remove(0);
        (lead, rows)
    } else if first - 1 == lead && lead > 1 && lead % 2 == 1 && count(1) != Some(first) {
        rows[0].count = lead;
        (lead, rows)
    } else {
        (count(1).filter(|_| count(1) == count(2)).unwrap_or(first), rows)
    }
}

fn checked_side(side: usize, Line { number, .. }: Line) -> Result<usize> {
    ensure!(side <= LARGEST_SIDE, "line {number}: side {side} is past the limit of {LARGEST_SIDE}");
    ensure!(side % 2 == 1, "line {number}: side {side} is even, and must be odd");
    Ok(side)
}

fn check_rows(scanner: &Scanner<'_>, rows: &[Line], side: usize, layout: &Layout) -> Result<()> {
    for (row, &Line { number, count, .. }) in rows.iter().enumerate() {
        ensure!(row < side, "line {number}: an extra row: the side is {side}");
        if layout.is_cut && number == layout.last.number {
            bail!("line {number}: a long row: more than {} numbers", side.min(count - 1));
        }
        ensure!(count <= side, "line {number}: a long row: {count} numbers instead of {side}");
        ensure!(count == side, "line {number}: a short row: {count} of {side} numbers");
    }
    let (number, found) = (layout.last.number, rows.len());
    let what = format!("line {number}: missing rows: the input ends after {found} of {side}");
    if found < side { Err(scanner.missing(&what)) } else { Ok(()) }
}

/// For numbers that are not in rows, so that only their total can be wrong.
fn miscounted(lead: usize, total: usize, layout: &Layout) -> String {
    format!(
        "line {}: missing or extra numbers: a side of {lead} needs {} after it, not {}{}; \
         if {lead} is a cell, put the side first",
        layout.last.number,
        (lead as u64).pow(2),
        total - 1,
        if layout.is_cut { " or more" } else { "" }
    )
}
