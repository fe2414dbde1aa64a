//! Lines of numbers as a square: which is the side, and whether every row is whole.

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

/// Reads an odd square, with or without its side before it.
///
/// The numbers stand a row to a line, one to a line, or all on one line. Other line lengths are
/// refused even if the total is right, because then a number has probably slipped.
pub fn square(scanner: &mut Scanner<'_>) -> Result<Square> {
    let mut cells = Vec::new();
    let most = |first: u64| match usize::try_from(first) {
        Ok(side @ ..=LARGEST_SIDE) if side % 2 == 1 => (1 + side * side).max(LARGEST_BARE_LINE),
        _ => LARGEST_BARE_LINE,
    };
    let Some(first) = scanner.line(&mut cells, most)? else {
        return Err(scanner.missing("empty input: there are no numbers"));
    };
    let (number, count, lead) = (first.number, first.count, cells[0] as usize);
    ensure!(
        count <= most(lead as u64),
        "line {number}: too long: more than {} numbers; a square that large needs its side first",
        count - 1
    );

    let side;
    if count == 1 {
        side = checked_side(lead, first)?;
        cells.clear();
        let Some(second) = scanner.line(&mut cells, |_| side * side)? else {
            let what =
                format!("line {number}: missing rows: the side is {side}, but no row follows");
            return Err(scanner.missing(&what));
        };
        let width = if [1, side * side].contains(&second.count) { second.count } else { side };
        check_width(second, width, side * side)?;
        rows(scanner, &mut cells, side, width, second)?;
    } else if let Some(second) = scanner.line(&mut cells, |_| count.min(LARGEST_SIDE))? {
        // A row has an odd count, so only an even one can include a side. And a side of 1 has no
        // second line.
        let has_side = count % 2 == 0 && lead > 1;
        ensure!(
            !(has_side && lead.checked_mul(lead) == Some(count - 1)),
            "line {}: an extra row: line {number} holds a whole square",
            second.number
        );
        let starts_with_side = has_side && count - 1 == lead && second.count == lead;
        side = checked_side(count - usize::from(starts_with_side), first)?;
        cells.drain(..usize::from(starts_with_side));
        check_width(second, side, count)?;
        rows(scanner, &mut cells, side, side, second)?;
    } else if lead.checked_mul(lead) == Some(count - 1) {
        side = checked_side(lead, first)?;
        cells.remove(0);
    } else {
        side = count.isqrt();
        // With `side == lead`, the first number is more likely the side, and a cell missing.
        if side * side != count || side == lead {
            return Err(scanner.missing(&format!(
                "line {number}: missing or extra numbers: a side of {lead} needs {} after it, not {}; \
                 if {lead} is a cell, put the side first",
                (lead as u64).pow(2),
                count - 1
            )));
        }
        checked_side(side, first)?;
    }
    Ok(Square { side: side as u32, cells })
}

fn checked_side(side: usize, Line { number, .. }: Line) -> Result<usize> {
    ensure!(side <= LARGEST_SIDE, "line {number}: side {side} is past the limit of {LARGEST_SIDE}");
    ensure!(side % 2 == 1, "line {number}: side {side} is even, and must be odd");
    Ok(side)
}

/// `most` is the limit that the line was read with.
fn check_width(Line { number, count, .. }: Line, width: usize, most: usize) -> Result<()> {
    ensure!(count <= most, "line {number}: a long row: more than {width} numbers");
    ensure!(count <= width, "line {number}: a long row: {count} numbers instead of {width}");
    ensure!(count == width, "line {number}: a short row: {count} of {width} numbers");
    Ok(())
}

/// Reads the lines of `width` numbers that follow `last`, to the end of the square and the input.
fn rows(
    scanner: &mut Scanner<'_>,
    cells: &mut Vec<u32>,
    side: usize,
    width: usize,
    mut last: Line,
) -> Result<()> {
    while cells.len() < side * side {
        let Some(line) = scanner.line(cells, |_| side)? else {
            let (number, rows) = (last.number, cells.len() / side);
            let what =
                format!("line {number}: missing rows: the input ends after {rows} of {side}");
            return Err(scanner.missing(&what));
        };
        if width == 1 && line.count > 1 {
            // The numbers do not stand one to a line after all.
            check_width(last, side, side)?;
        }
        check_width(line, width, side)?;
        last = line;
    }
    match scanner.line(cells, |_| 0)? {
        Some(line) => bail!("line {}: an extra row: the side is {side}", line.number),
        None => Ok(()),
    }
}
