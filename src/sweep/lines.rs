//! The cells of a box that are in a band of levels, with a step for each line that the band crosses.
//!
//! The box is taken a plane at a time, and each plane a line at a time. Costs rise along a line, so
//! its cells in the band are one run. Each line costs more than the last, so the run's end only moves
//! inward, and is found by stepping back from the last end and not by a square root:
//!
//! ```text
//! . . . . . # # |
//! . . . . . # |        #  in the band
//! . . . . # # |        |  where the run ends
//! . . # # # |
//! # # # |
//! ```

use core::array;
use core::ops::Range;

use arrayvec::ArrayVec;

use super::{Key, Ladder, Ladders};
use crate::arithmetic::rare;

/// Adds the cells at `levels` to `found`, or gives `None` if they do not fit.
#[inline]
pub(super) fn collect<const D: usize, const SIDES: usize, const ROOM: usize>(
    ladders: &Ladders<D, SIDES>,
    levels: &Range<u64>,
    found: &mut ArrayVec<Key<D>, ROOM>,
) -> Option<()> {
    let ladders = trimmed(ladders, levels);
    // Each line takes a step, even if the band passes between two of its cells. So the lines run
    // along the longest axis, which makes them fewest.
    let len = |axis: usize| ladders[axis % D].iter().map(|ladder| ladder.len).fold(0, u32::max);
    let mut axes: [usize; D] = array::from_fn(|axis| axis);
    for (a, b) in [(0, D - 1), (0, 1), (D - 2, D - 1)] {
        if len(axes[a]) > len(axes[b]) {
            axes.swap(a, b);
        }
    }
    // Each choice of one side for each axis is a box of its own.
    for mut choice in 0..(0..D).fold(1, |choices, _| choices * SIDES) {
        let sides: [&Ladder; D] = array::from_fn(|i| {
            let side = choice % SIDES;
            choice /= SIDES;
            &ladders[axes[i] % D][side]
        });
        if sides.iter().any(|ladder| ladder.len == 0) {
            continue;
        }
        let earlier = found.len();
        let fits = in_box(sides, levels, found);
        for key in found.get_mut(earlier..)? {
            let rungs = key.components;
            for i in 0..D {
                key.components[axes[i] % D] = sides[i].component_of(rungs[i]);
            }
        }
        fits?;
    }
    Some(())
}

/// The rungs that can be at `levels`. On an earlier rung, even the farthest rungs of the other axes
/// are too near. On a later one, even their nearest are too far.
#[inline]
fn trimmed<const D: usize, const SIDES: usize>(
    ladders: &Ladders<D, SIDES>,
    levels: &Range<u64>,
) -> Ladders<D, SIDES> {
    let costs = ladders.each_ref().map(|sides| Ladder::cost_range(sides));
    let nearest: u64 = costs.iter().map(|costs| costs[0]).sum();
    let farthest: u64 = costs.iter().map(|costs| costs[1]).sum();
    let mut trimmed = *ladders;
    for (sides, [least, most]) in trimmed.iter_mut().zip(costs) {
        for ladder in sides {
            let start = ladder.rungs_under(levels.start.saturating_sub(farthest - most));
            let end = ladder.rungs_under(levels.end.saturating_sub(nearest - least));
            *ladder = ladder.slice(start.min(end)..end);
        }
    }
    trimmed
}

/// Adds the cells of one box, with their rungs in place of their components. The last ladder runs along
/// the lines, and the one before it across them. It is not inlined, so that it has every register.
#[inline(never)]
fn in_box<const D: usize, const ROOM: usize>(
    ladders: [&Ladder; D],
    levels: &Range<u64>,
    found: &mut ArrayVec<Key<D>, ROOM>,
) -> Option<()> {
    let (across, along) = (ladders[D - 2], ladders[D - 1]);
    let (along_least, along_most) = (along.cost(0), along.cost(along.len - 1));
    let nearest_line = Place::new(across, 0);
    // Each plane costs more than the last, so these three only move inward too: the last line that is
    // wholly too near, the last that is not wholly too far, and where the nearest line's run ends.
    let mut last_too_near = Place::new(across, across.len - 1);
    let mut last_line = last_too_near;
    let mut last_cell = Place::new(along, along.len - 1);
    for plane in 0..if D == 2 { 1 } else { ladders[0].len } {
        let plane_cost = if D == 2 { 0 } else { ladders[0].cost(plane) };
        let near = levels.start.saturating_sub(plane_cost);
        let far = levels.end.saturating_sub(plane_cost);
        if nearest_line.cost + along_least >= far {
            break;
        }
        last_line.move_under(across, far - along_least);
        last_cell.move_under(along, far - nearest_line.cost);
        let too_near = near.saturating_sub(along_most);
        let mut line = nearest_line;
        if line.cost < too_near {
            last_too_near.move_under(across, too_near);
            line = last_too_near;
            line.step_out();
        }

        let mut last = last_cell;
        while line.rung <= last_line.rung {
            last.move_under(along, far - line.cost);
            let mut cell = last;
            while line.cost + cell.cost >= near {
                let mut components = [plane; D];
                components[D - 2] = line.rung;
                components[D - 1] = cell.rung;
                found
                    .try_push(Key { level: plane_cost + line.cost + cell.cost, components })
                    .ok()?;
                if cell.rung == 0 {
                    break;
                }
                cell.step_in();
            }
            line.step_out();
        }
    }
    Some(())
}

/// A rung and its cost. Costs are squares of evenly spaced distances, so each rise from one to the next
/// is `2 × step²` more than the last, and a move takes only additions.
///
/// Past the last rung that is within reach the numbers may wrap, and are not used.
#[derive(Clone, Copy)]
struct Place {
    rung: u32,
    cost: u64,
    /// From this rung's cost to the next one's.
    rise: u64,
    bend: u64,
}

impl Place {
    #[inline]
    fn new(ladder: &Ladder, rung: u32) -> Self {
        let (distance, step) = (ladder.distance(rung), u64::from(ladder.step));
        let rise = step.wrapping_mul(2 * distance + step);
        Self { rung, cost: distance.wrapping_mul(distance), rise, bend: 2 * step * step }
    }

    #[inline]
    fn step_out(&mut self) {
        self.rung += 1;
        self.cost = self.cost.wrapping_add(self.rise);
        self.rise = self.rise.wrapping_add(self.bend);
    }

    #[inline]
    fn step_in(&mut self) {
        self.rung -= 1;
        self.rise = self.rise.wrapping_sub(self.bend);
        self.cost -= self.rise;
    }

    /// Moves inward to the last rung that costs less than `cost`. There is one.
    #[inline]
    fn move_under(&mut self, ladder: &Ladder, cost: u64) {
        const STEPS_WORTH_A_ROOT: u64 = 8;
        while self.cost >= cost {
            self.step_in();
            if self.cost < cost {
                return;
            }
            if (self.cost - cost) / STEPS_WORTH_A_ROOT > self.rise {
                rare();
                *self = Self { bend: self.bend, ..Self::new(ladder, ladder.rungs_under(cost) - 1) };
            }
        }
    }
}
