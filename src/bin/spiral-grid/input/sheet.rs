//! All the numbers of the input and how they fell into lines, within a bound on memory.

use anyhow::{Result, ensure};

use super::lines::{Header, Line, Lines, check_aligned};

pub const LARGEST_SIDE: usize = 9999;
/// For a square that is all on one line, with no side before it. It bounds an endless line.
const LARGEST_BARE_LINE: usize = 999 * 999;
/// Enough for a side, a header, the largest square and a row too many.
const MOST_LINES: usize = LARGEST_SIDE + 3;

pub struct Sheet {
    /// There is at least one.
    pub numbers: Vec<u32>,
    /// The first [`MOST_LINES`] lines.
    pub lines: Vec<Line>,
    pub last: Line,
    /// A header in words. One in numbers is among the lines.
    pub header: Option<Header>,
    /// Reading stopped in the last line, because there were more numbers than could be right.
    pub is_cut: bool,
}

impl Sheet {
    /// Reads to the end, or until there are more numbers than any layout has after that first line.
    pub fn read(input: &mut Lines<'_>) -> Result<Self> {
        let area = |side: usize| if is_side(side) { side * side } else { 0 };
        let longest = |lead: u64| (1 + area(lead as usize)).max(LARGEST_BARE_LINE);
        let mut numbers: Vec<u32> = Vec::new();
        let Some(first) = input.next(&mut numbers, longest)? else {
            return Err(input.missing("empty input: there are no numbers"));
        };
        let lead = numbers[0];
        ensure!(
            first.count <= longest(lead.into()),
            "{first}: too long: more than {} numbers; a square that large needs its side first",
            first.count - 1
        );

        // The side is the first number, or the first line's length with or without a label. Beyond
        // the cells there is room for a header, labels, and a row that shows what is wrong.
        let cells = area(lead as usize).max(area(first.count)).max(area(first.count - 1));
        let most = (cells + 3 * LARGEST_SIDE).max(first.count + 1);
        let (mut lines, mut last, mut is_cut) = (vec![first], first, false);
        while !is_cut {
            let room = most.saturating_sub(numbers.len());
            let Some(line) = input.next(&mut numbers, |_| room)? else { break };
            if lines.len() < MOST_LINES {
                lines.push(line);
            } else {
                check_aligned(last, line)?;
            }
            (last, is_cut) = (line, line.count > room);
        }
        Ok(Self { numbers, lines, last, header: input.header, is_cut })
    }

    /// The first number of all, which may be the side.
    pub fn lead(&self) -> usize {
        self.numbers[0] as usize
    }

    pub fn numbers_of(&self, line: Line) -> &[u32] {
        &self.numbers[line.start..][..line.count]
    }

    /// Whether `lines` covers all the input.
    pub fn is_whole(&self) -> bool {
        !self.is_cut && self.lines.last().is_some_and(|line| line.start == self.last.start)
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
