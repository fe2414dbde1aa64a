//! The least of what the cells hold, found with no sorting.
//!
//! Such a search needs only a bound, and no exact order. So it keeps the box of cells that it has dealt
//! with, and grows that box by one *face* at a time, always on the side that is nearest:
//!
//! ```text
//! . . . . . .
//! . # # # f .      #  dealt with
//! . # # # f .      f  the next face
//! . . . . . .
//! ```
//!
//! No cell outside the box is nearer than that face. The search ends when the face is too far.

use super::lattice::Lattice;
use crate::geometry::rect::{Gap, Rect, each, for_each_axis, in_layer};

/// Calls `visit` with the rungs of each cell that could hold less than the least that it has given, and
/// gives that least, with its rungs.
#[inline(always)]
pub(super) fn search<const D: usize>(
    lattice: &Lattice<D>,
    mut visit: impl FnMut(Gap<D>) -> Option<u64>,
) -> Option<(Gap<D>, u64)> {
    let ladders = &lattice.ladders;
    let nearest = each(ladders, |_, ladder| ladder.nearest());
    let least_costs = each(ladders, |_, ladder| ladder.least_cost());
    let least_level: u64 = least_costs.iter().sum();
    // The level of a face is that of its nearest cell.
    let face_level = |axis: usize, rung: i32| {
        let ladder = &ladders[axis];
        let is_inside = ladder.min <= rung && rung <= ladder.max;
        if is_inside { least_level - least_costs[axis] + ladder.cost(rung) } else { u64::MAX }
    };

    let mut done = Rect { min: nearest, max: nearest };
    let mut face = done;
    // For each axis, the levels of the faces before and after the box.
    let mut levels = each(&nearest, |axis, rung| [face_level(axis, rung - 1), face_level(axis, rung + 1)]);
    let mut far = lattice.far;
    let mut best: Option<(Gap<D>, u64)> = None;
    loop {
        let layers = if D == 2 { 0..1 } else { face.min[D - 1]..face.max[D - 1] + 1 };
        for layer in layers {
            let of_layer = if D == 2 { 0 } else { ladders[D - 1].cost(layer) };
            for row in face.min[0]..face.max[0] + 1 {
                let of_row = of_layer + ladders[0].cost(row);
                for col in face.min[1]..face.max[1] + 1 {
                    if of_row + ladders[1].cost(col) >= far {
                        continue;
                    }
                    let rungs = in_layer([row, col], layer);
                    let Some(found) = visit(rungs) else { continue };
                    if best.is_none_or(|(_, least)| found < least) {
                        best = Some((rungs, found));
                        // A level is in quarters, and is rounded up to a squared distance. These are
                        // the levels that round to less than `found`.
                        far = far.min(found.saturating_mul(4).saturating_sub(3));
                    }
                }
            }
        }

        let (mut level, mut next_axis, mut is_after) = (u64::MAX, 0, false);
        for_each_axis!(axis in D => {
            let [before, after] = levels[axis];
            if before.min(after) < level {
                (level, next_axis, is_after) = (before.min(after), axis, after < before);
            }
        });
        if level >= far {
            return best;
        }
        let (edge, step) = if is_after { (&mut done.max, 1) } else { (&mut done.min, -1) };
        edge[next_axis] += step;
        let rung = edge[next_axis];
        levels[next_axis][usize::from(is_after)] = face_level(next_axis, rung + step);
        face = done;
        (face.min[next_axis], face.max[next_axis]) = (rung, rung);
    }
}
