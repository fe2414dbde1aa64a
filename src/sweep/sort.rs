//! Putting a batch in the order of its keys.

use core::ops::Range;

use arrayvec::ArrayVec;

use super::Key;
use crate::arithmetic::least_and_most;
use crate::sorting::{Buckets, sort_by_insertion};
use crate::target;

/// Sorts `keys`, which are all at `levels`.
#[inline]
pub(super) fn sort<const D: usize, const ROOM: usize>(
    keys: &mut ArrayVec<Key<D>, ROOM>,
    levels: &Range<u64>,
) {
    if target::HAS_MEMORY_TO_SPARE && keys.len() > 12 {
        sort_roughly::<D, ROOM>(keys, levels);
    }
    sort_by_insertion(keys, precedes);
}

#[inline]
fn precedes<const D: usize>(a: &Key<D>, b: &Key<D>) -> bool {
    // As one number, two components are compared with one branch.
    let rest = |key: &Key<D>| {
        let first_two = u64::from(key.components[0]) << 32 | u64::from(key.components[1]);
        (first_two, key.components[D - 1])
    };
    a.level < b.level || (a.level == b.level && rest(a) < rest(b))
}

#[inline(never)]
fn sort_roughly<const D: usize, const ROOM: usize>(
    keys: &mut ArrayVec<Key<D>, ROOM>,
    levels: &Range<u64>,
) {
    let mut other = ArrayVec::<_, ROOM>::new();
    let Ok(()) = other.try_extend_from_slice(keys) else { return };
    let mut by_level =
        Buckets::new(levels.end - levels.start, |key: &Key<D>| key.level - levels.start);
    // In space a level can have hundreds of cells, which are too many for an insertion sort. So they
    // are first put in the order of their first components, which the pass by level keeps.
    if by_level.count(keys) > 16 {
        let (least, most) = least_and_most(keys.iter().map(|key| key.components[0]));
        let first = |key: &Key<D>| u64::from(key.components[0] - least);
        let mut by_first = Buckets::new(u64::from(most - least) + 1, first);
        by_first.count(keys);
        by_first.place(keys, &mut other);
    }
    by_level.place(&other, keys);
}
