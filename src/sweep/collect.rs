//! The cells of a box that are in a band of levels, in no order.

use core::ops::Range;

use arrayvec::ArrayVec;

use super::{Key, Ladder, Ladders, TOO_FAR, lines, shortest_step};
use crate::target;

/// Adds the cells at `levels` to `found`, or gives `None` if they do not fit.
///
/// Within a few rungs, where most searches end, plain loops are quickest. They are also the smaller
/// code, so a small target has no other.
#[inline]
pub(super) fn collect<const D: usize, const SIDES: usize, const ROOM: usize>(
    ladders: &Ladders<D, SIDES>,
    levels: &Range<u64>,
    found: &mut ArrayVec<Key<D>, ROOM>,
) -> Option<()> {
    const FEW_RUNGS: u64 = 5;
    let step = shortest_step(ladders);
    if target::HAS_MEMORY_TO_SPARE && levels.end / FEW_RUNGS.pow(2) > u64::from(step).pow(2) {
        return lines::collect(ladders, levels, found);
    }

    // The levels that a cell's first axes can add up to, when those `later` are still to be added.
    // Within a few rungs, working that out would cost more than it saves.
    let before = |later: &[Ladder; SIDES], levels: &Range<u64>| {
        let [least, most] =
            if target::HAS_MEMORY_TO_SPARE { [0, 0] } else { Ladder::cost_range(later) };
        levels.start.saturating_sub(most)..levels.end.saturating_sub(least)
    };
    let of_lines = before(&ladders[D - 1], levels);
    let mut in_plane = |key| {
        for_each_rung(&ladders[D - 2], D - 2, key, &of_lines, |key| {
            for_each_rung(&ladders[D - 1], D - 1, key, levels, |key| {
                if key.level >= levels.start { found.try_push(key).ok() } else { Some(()) }
            })
        })
    };
    let key = Key { level: 0, components: [0; D] };
    if D == 2 {
        return in_plane(key);
    }
    for_each_rung(&ladders[0], 0, key, &before(&ladders[1], &of_lines), in_plane)
}

/// Calls `f` with `key` moved to each rung of `axis` that brings it to `levels`, and on a large
/// target to the rungs before those too.
#[inline(always)]
fn for_each_rung<const D: usize, const SIDES: usize>(
    sides: &[Ladder; SIDES],
    axis: usize,
    mut key: Key<D>,
    levels: &Range<u64>,
    mut f: impl FnMut(Key<D>) -> Option<()>,
) -> Option<()> {
    let level = key.level;
    for ladder in sides {
        let too_near = levels.start.saturating_sub(level);
        let start = if target::HAS_MEMORY_TO_SPARE { 0 } else { ladder.rungs_under(too_near) };
        let mut distance = ladder.distance(start);
        key.components[axis] = ladder.component_of(start);
        for _ in start..ladder.len {
            key.level = level + distance.min(TOO_FAR.into()).pow(2);
            if key.level >= levels.end {
                break;
            }
            f(key)?;
            distance += u64::from(ladder.step);
            key.components[axis] = key.components[axis].wrapping_add_signed(ladder.sense);
        }
    }
    Some(())
}
