//! The least of what the cells hold, found with no sorting.
//!
//! Such a search needs only a bound, and no exact order. So it keeps the box of cells that it has dealt
//! with, and in each round grows that box by a *face* on each side that is near enough:
//!
//! ```text
//! . . . . . .
//! . # # # f .      #  dealt with
//! . # # # f .      f  the face on one side
//! . . . . . .
//! ```
//!
//! No cell outside the box is nearer than every face. So the search ends when all of them are too far.

use super::lattice::Lattice;
use crate::geometry::rect::{Gap, each, for_each_axis};
use crate::sweep::Ladder;

/// Calls `visit` with the rungs of each cell that could hold less than the least that it has given, and
/// gives that least, with its rungs.
#[inline(always)]
#[expect(clippy::range_plus_one, reason = "a loop over an inclusive range is slower")]
pub(super) fn search<const D: usize>(
    Lattice { ladders, far, .. }: &Lattice<D>,
    mut visit: impl FnMut(Gap<D>) -> Option<u64>,
) -> Option<(Gap<D>, u64)> {
    let nearest = each(ladders, |_, ladder| ladder.nearest());
    let least_costs = each(ladders, |_, ladder| ladder.least_cost());
    let least_level: u64 = least_costs.iter().sum();
    // A rung's *rise* is what it adds to the level of the nearest cell.
    let rise = |axis: usize, rung: i32| ladders[axis % D].cost(rung) - least_costs[axis % D];
    let face_rise = |axis: usize, rung: i32| {
        let Ladder { min, max, .. } = ladders[axis % D];
        if min <= rung && rung <= max { rise(axis, rung) } else { u64::MAX }
    };

    let mut best: Option<(Gap<D>, u64)> = None;
    // The cells that are still wanted rise by less than the limit. This gives the limit after a visit.
    let mut limit_after = |rungs: Gap<D>, limit: u64| match visit(rungs) {
        Some(found) if best.is_none_or(|(_, least)| found < least) => {
            best = Some((rungs, found));
            // A level is in quarters of a squared distance, which is rounded up. So the last level
            // that rounds to less than `found` is `4 × found − 4`.
            limit.min(found.saturating_mul(4).saturating_sub(3).saturating_sub(least_level))
        }
        _ => limit,
    };
    let mut limit = far.checked_sub(least_level).filter(|&limit| limit > 0)?;
    limit = limit_after(nearest, limit);

    // For each axis and side: the box's last rung, and the rises of the next two faces.
    let mut done = each(&nearest, |_, rung| [rung; 2]);
    let mut faces =
        each(&nearest, |axis, rung| [face_rise(axis, rung - 1), face_rise(axis, rung + 1)]);
    let mut later =
        each(&nearest, |axis, rung| [face_rise(axis, rung - 2), face_rise(axis, rung + 2)]);
    let least =
        |rises: &[[u64; 2]; D]| rises.as_flattened().iter().copied().fold(u64::MAX, u64::min);
    while least(&faces) < limit {
        // Where cells are long, or the point is far outside, a face waits until no other side has two that
        // are nearer.
        let farthest_face = least(&later);
        for_each_axis!(axis in D => {
            let (along, across) = ((axis + 1) % D, (axis + 2) % D);
            for side in 0..2 {
                let outward = if side == 0 { -1 } else { 1 };
                let face = faces[axis][side];
                if face >= limit || face > farthest_face {
                    continue;
                }
                done[axis][side] += outward;
                let mut rungs = [done[axis][side]; D];
                faces[axis][side] = later[axis][side];
                later[axis][side] = face_rise(axis, rungs[axis] + 2 * outward);
                // On the plane a face is one line, and `across` is its own axis.
                let [first, last] = if D == 2 { [rungs[axis]; 2] } else { done[across] };
                for line in first..last + 1 {
                    let of_line = if D == 2 { face } else { face + rise(across, line) };
                    if of_line >= limit {
                        continue;
                    }
                    rungs[across] = line;
                    for rung in done[along][0]..done[along][1] + 1 {
                        if of_line + rise(along, rung) < limit {
                            rungs[along] = rung;
                            limit = limit_after(rungs, limit);
                        }
                    }
                }
            }
        });
    }
    best
}
