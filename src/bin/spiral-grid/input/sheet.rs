//! The lines that hold the grid, without the text around them, within a bound on memory.

use anyhow::{Result, ensure};

use super::lines::{Line, Lines, check_aligned};
use super::margins::drop_text;

pub const LARGEST_SIDE: usize = 9999;
pub const SEVERAL: &str = "the input seems to hold several grids, and one is read at a time";
/// For a square that is all on one line, with no side before it. It bounds an endless line.
const LARGEST_BARE_LINE: usize = 999 * 999;
/// Enough for a side, a header, the largest square and a row too many.
const MOST_LINES: usize = LARGEST_SIDE + 3;

#[derive(Default)]
pub struct Sheet {
    /// There is at least one.
    pub numbers: Vec<u32>,
    /// Of more than [`MOST_LINES`] lines of numbers, only the first ones and the last are here.
    pub lines: Vec<Line>,
    /// A header in words. One in numbers is among the lines.
    pub header: Option<Line>,
    /// Reading stopped in the last line, because there were more numbers than could be right.
    pub is_cut: bool,
    /// Why the text that may have hidden a row was not read as one.
    pub hint: String,
}

impl Sheet {
    /// Reads to the end, or until there are more numbers than any layout has after its first line.
    pub fn read(input: &mut Lines<'_>) -> Result<Self> {
        let area = |side: usize| if is_side(side) { side * side } else { 0 };
        let longest = |lead: u64| (1 + area(lead as usize)).max(LARGEST_BARE_LINE);
        let (mut sheet, mut most, mut wordless) = (Self::default(), 0_usize, 0);
        while !sheet.is_cut {
            let room = most.saturating_sub(sheet.numbers.len());
            let limit = |lead| if wordless == 0 { longest(lead) } else { room };
            let Some(line) = input.next(&mut sheet.numbers, limit)? else { break };
            if wordless == 0 && line.could_be_row() {
                let (lead, count) = (sheet.numbers[line.start], line.count);
                let limit = longest(lead.into());
                ensure!(
                    count <= limit,
                    "{line}: too long: over {limit} numbers; is the side first?"
                );
                // The side is the first number, or the line's length with or without a label.
                // There is room besides for a header, labels, and a row that shows what is wrong.
                let cells = area(lead as usize).max(area(count)).max(area(count - 1)).max(count);
                most = most.max(cells + 3 * LARGEST_SIDE);
            }
            wordless += usize::from(line.words == 0);
            match sheet.lines.last_mut() {
                Some(last) if wordless > MOST_LINES && last.words + line.words == 0 => {
                    check_aligned(last, line)?;
                    (last.number, last.start, last.count) = (line.number, line.start, line.count);
                }
                _ => sheet.lines.push(*line),
            }
            sheet.is_cut = sheet.numbers.len() > most;
        }
        drop_text(&mut sheet, input)?;
        Ok(sheet)
    }

    /// The first number of all, which may be the side.
    pub fn lead(&self) -> usize {
        self.numbers[0] as usize
    }

    pub fn last(&self) -> Line {
        self.lines[self.lines.len() - 1]
    }

    pub fn numbers_of(&self, line: Line) -> &[u32] {
        &self.numbers[line.start..][..line.count]
    }

    /// Whether the first line is the side and nothing else: `3`, or `3 3` above longer rows.
    pub fn has_size_line(&self) -> bool {
        match *self.numbers_of(self.lines[0]) {
            [rows, cols] => rows == cols && self.lines.iter().any(|line| line.count != 2),
            ref numbers => numbers.len() == 1,
        }
    }
}

pub fn is_side(side: usize) -> bool {
    side <= LARGEST_SIDE && side % 2 == 1
}

pub fn check_side(side: usize, line: Line) -> Result<()> {
    ensure!(side <= LARGEST_SIDE, "{line}: side {side} is past the limit of {LARGEST_SIDE}");
    ensure!(side % 2 == 1, "{line}: side {side} is even, and must be odd");
    Ok(())
}
