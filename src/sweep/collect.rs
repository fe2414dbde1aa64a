//! The cells of a box that are in a band of levels, in no order.
//!
//! The box is taken a plane at a time, and each plane a line at a time. Costs rise along a line, so
//! its cells in the band are one run. Each line costs more than the last, so the run's end only moves
//! inward, and is found by stepping back from the last line's:
//!
//! ```text
//! . . . . . # # |
//! . . . . . # |        #  in the band
//! . . . . # # |        .  too near
//! . . # # # |          |  where the run ends
//! # # # |
//! ```

use core::ops::Range;

use arrayvec::ArrayVec;

use super::key::Key;
use super::ladder::{Half, Ladder, Spacing};
use crate::arithmetic::{item, rare};
use crate::geometry::rect::each;

/// Adds the cells at `levels` to `found`, or gives `None` if they do not fit.
#[inline(never)]
pub(super) fn collect<S: Spacing, const D: usize, const ROOM: usize>(
    ladders: &[Ladder<S>; D],
    levels: &Range<u64>,
    found: &mut ArrayVec<Key<D>, ROOM>,
) -> Option<()> {
    // Each choice of one half for each axis is a box of its own, and has a bit for each axis.
    let choices = if S::HAS_NEGATIVE_RUNGS { 1 << D } else { 1 };
    for choice in 0..choices {
        let halves = each(ladders, |axis, ladder| ladder.half(choice >> axis & 1 == 1));
        if halves.iter().all(|half| half.len > 0) {
            in_box(&halves, levels, found)?;
        }
    }
    Some(())
}

#[inline]
fn in_box<S: Spacing, const D: usize, const ROOM: usize>(
    halves: &[Half<S>; D],
    levels: &Range<u64>,
    found: &mut ArrayVec<Key<D>, ROOM>,
) -> Option<()> {
    let nearest: u64 = halves.iter().map(|half| half.cost(0)).sum();
    let farthest: u64 = halves.iter().map(Half::greatest_cost).sum();
    let steps = each(
        halves,
        #[inline(always)]
        |_, half| {
            let steps =
                half.steps_at(levels, nearest - half.cost(0), farthest - half.greatest_cost());
            (steps.start, steps.end)
        },
    );
    // Each line takes time, even if the band passes between two of its cells. So the lines run along
    // the axis with the most steps that can be in the band, which makes them fewest.
    let along = (0..D).max_by_key(|&axis| steps[axis].1.saturating_sub(steps[axis].0))?;
    let (across, through) = ((along + 1) % D, (along + 2) % D);
    let (planes, lines, cells) =
        (item(halves, through)?, item(halves, across)?, item(halves, along)?);
    let (first, end) = if D == 2 { (0, 1) } else { *item(&steps, through)? };
    for plane in first..end {
        let cost = if D == 2 { 0 } else { planes.cost(plane) };
        let in_plane = levels.start.saturating_sub(cost)..levels.end - cost;
        let plane = planes.rung(plane);
        for_each_in_plane(
            lines,
            cells,
            in_plane,
            #[inline(always)]
            |line, cell, level| {
                let rungs = each(&[0; D], |axis, _| match axis {
                    _ if axis == along => cell,
                    _ if axis == across => line,
                    _ => plane,
                });
                found.try_push(Key { level: cost + level, rungs }).ok()
            },
        )?;
    }
    Some(())
}

/// Calls `f` with the two rungs and the level of each cell at `levels`, until it gives `None`.
#[inline(always)]
fn for_each_in_plane<S: Spacing>(
    lines: &Half<S>,
    cells: &Half<S>,
    levels: Range<u64>,
    mut f: impl FnMut(i32, i32, u64) -> Option<()>,
) -> Option<()> {
    const STEPS_WORTH_A_ROOT: u8 = 4;
    // This is the last cell of the line that is not too far. Each of these lines has one.
    let mut last = cells.len - 1;
    let mut last_cost = cells.cost(last);
    for line in lines.steps_at(&levels, cells.cost(0), last_cost) {
        let line_cost = lines.cost(line);
        let mut steps_back = 0;
        while line_cost + last_cost >= levels.end {
            if steps_back < STEPS_WORTH_A_ROOT {
                last -= 1;
            } else {
                rare();
                last = cells.steps_under(levels.end - line_cost) - 1;
            }
            last_cost = cells.cost(last);
            steps_back += 1;
        }
        let (mut cell, mut level) = (last, line_cost + last_cost);
        while level >= levels.start {
            f(lines.rung(line), cells.rung(cell), level)?;
            let Some(nearer) = cell.checked_sub(1) else { break };
            (cell, level) = (nearer, line_cost + cells.cost(nearer));
        }
    }
    Some(())
}
