//! All the lines of the input, within a bound on memory.

use anyhow::{Result, ensure};

use super::flags::Flags;
use super::margins;
use crate::reader::cut::Source;
use crate::reader::kind::Kind;
use crate::reader::line::{Line, check_aligned};
use crate::reader::lines::{Lines, text_hint};
use crate::reader::side::{LARGEST_SIDE, is_side};
use crate::reader::spacing::Spacing;

/// For a square that is all on one line, with no side before it. It bounds an endless line.
const LARGEST_BARE_LINE: usize = 999 * 999;
/// Enough for a side, a header, the largest square and a row too many.
const MOST_LINES: usize = LARGEST_SIDE + 3;
/// Enough numbers for a header, labels, and a row that shows what is wrong.
const SPARE_NUMBERS: usize = 3 * LARGEST_SIDE;

/// The lines that hold the grid, and what stands next to them.
pub struct Sheet {
    pub numbers: Vec<u32>,
    /// There is at least one. Past [`MOST_LINES`], only the last is kept.
    pub lines: Vec<Line>,
    /// The nearest text above the rows that has columns like theirs, or else the nearest of all.
    pub text_above: Option<Line>,
    pub footers: Vec<Line>,
    /// The filler under the last line.
    pub below: Spacing,
    /// Reading stopped in the last line, because there were more numbers than could be right.
    pub is_cut: bool,
    /// Why the text that may have hidden a row was not read as one.
    pub hint: String,
}

impl Sheet {
    pub fn read(source: Source<'_>, flags: Flags) -> Result<Self> {
        let mut input = Lines::new(source, flags.labels == Some(true));
        let (all, is_cut) = read_lines(&mut input)?;
        let (lines, text_above, footers) = margins::find(all, &input)?;
        let below = footers.first().map_or(input.spacing, |footer| footer.above);
        let hint = text_hint(footers.first().or(text_above.as_ref()));
        Ok(Self { numbers: input.numbers, lines, text_above, footers, below, is_cut, hint })
    }

    /// The first number of all, which may be the side.
    pub fn lead(&self) -> usize {
        self.numbers[self.lines[0].start] as usize
    }

    pub fn last(&self) -> &Line {
        &self.lines[self.lines.len() - 1]
    }

    /// Whether the first line is the side and nothing else: `3`, or `3 3` above longer rows.
    pub fn has_side_line(&self) -> bool {
        let first = &self.lines[0];
        match self.numbers[first.span()] {
            _ if !first.flaws.is_empty() => false,
            [_] => true,
            [rows, cols] => rows == cols && self.lines.iter().any(|line| line.width != 2),
            _ => false,
        }
    }
}

/// Reads to the end, or until there are more numbers than any layout has, and says which.
fn read_lines(input: &mut Lines<'_, u32>) -> Result<(Vec<(Kind, Line)>, bool)> {
    let mut all: Vec<(Kind, Line)> = Vec::new();
    let (mut most_numbers, mut lines_of_numbers) = (0_usize, 0);
    loop {
        // The lines up to the first of numbers tell how large the grid can be.
        let is_size_open = lines_of_numbers == 0;
        let room_left = most_numbers.saturating_sub(input.numbers.len());
        let room = |lead| if is_size_open { longest_line(lead as usize) } else { room_left };
        let Some(kind) = input.advance(room)? else { return Ok((all, false)) };
        let line = &input.line;
        if is_size_open && kind.could_be_row() {
            let lead = input.numbers[line.start] as usize;
            most_numbers = most_numbers.max(most_cells(lead, line)? + SPARE_NUMBERS);
        }

        lines_of_numbers += usize::from(kind == Kind::Numbers);
        // So many lines are a wrapped square, of which only the total counts.
        let is_wrapped = lines_of_numbers > MOST_LINES && line.flaws.is_empty();
        match all.last_mut() {
            Some((_, last)) if is_wrapped && last.flaws.is_empty() => {
                check_aligned(last, line)?;
                (last.number, last.start, last.width) = (line.number, line.start, line.width);
            }
            _ => all.push((kind, line.clone())),
        }
        if input.is_cut() || input.numbers.len() > most_numbers {
            return Ok((all, true));
        }
    }
}

/// How many cells a grid can have that starts with `line`, whose first number is `lead`.
fn most_cells(lead: usize, line: &Line) -> Result<usize> {
    let longest = longest_line(lead);
    ensure!(line.width <= longest, "{line}: too long: over {longest} numbers; is the side first?");
    // The side is the first number, or the line's width with or without a label.
    let areas = [lead, line.width, line.width - 1].map(area);
    Ok(areas.into_iter().fold(line.width, usize::max))
}

fn longest_line(lead: usize) -> usize {
    (1 + area(lead)).max(LARGEST_BARE_LINE)
}

fn area(side: usize) -> usize {
    if is_side(side) { side * side } else { 0 }
}
