//! Sorting a batch. The sorts in `core` can panic, and on keys this close together they are slower.

use core::ops::Range;

use arrayvec::ArrayVec;

use super::Key;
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
    // This is an insertion sort, which is quick on a list that is short or nearly sorted.
    let keys = keys.as_mut_slice();
    for next in 1..keys.len() {
        let key = keys[next];
        if precedes(&keys[next - 1], &key) {
            continue;
        }
        let mut to = next;
        while let Some([.., before, free]) = keys.get_mut(..=to) {
            if !precedes(&key, before) {
                break;
            }
            *free = *before;
            to -= 1;
        }
        if let Some(free) = keys.get_mut(to) {
            *free = key;
        }
    }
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
        let firsts = keys.iter().map(|key| key.components[0]);
        let (least, most) = firsts.fold((u32::MAX, 0), |(a, b), n| (a.min(n), b.max(n)));
        let first = |key: &Key<D>| u64::from(key.components[0] - least);
        let mut by_first = Buckets::new(u64::from(most - least) + 1, first);
        by_first.count(keys);
        by_first.place(keys, &mut other);
    }
    by_level.place(&other, keys);
}

const BUCKETS: usize = 512;

/// A stable counting sort by the top bits of a value. It makes no comparison, and so has no branch to
/// mispredict.
pub(crate) struct Buckets<F> {
    values: u64,
    value: F,
    shift: u32,
    /// Where the next item of each bucket goes.
    starts: [u16; BUCKETS],
}

#[expect(clippy::cast_possible_truncation, reason = "a bucket is under BUCKETS")]
impl<F> Buckets<F> {
    /// Each item's `value` is under `values`.
    #[inline]
    pub fn new(values: u64, value: F) -> Self {
        Self { values, value, shift: 0, starts: [0; BUCKETS] }
    }

    #[inline]
    fn start<T>(&mut self, item: &T) -> &mut u16
    where
        F: Fn(&T) -> u64,
    {
        &mut self.starts[((self.value)(item) >> self.shift) as usize % BUCKETS]
    }

    /// The first pass. It gives the number of items in the fullest bucket.
    #[inline]
    pub fn count<T>(&mut self, items: &[T]) -> u16
    where
        F: Fn(&T) -> u64,
    {
        // Two buckets for each item are enough, and each takes time.
        let bucket_bits = (usize::BITS - items.len().leading_zeros() + 1).min(BUCKETS.ilog2());
        self.shift = (u64::BITS - self.values.leading_zeros()).saturating_sub(bucket_bits);
        for item in items {
            *self.start(item) += 1;
        }
        let used = self.starts.get_mut(..=(self.values >> self.shift) as usize).unwrap_or_default();
        let fullest = used.iter().copied().fold(0, u16::max);
        let mut total = 0;
        for start in used {
            total += core::mem::replace(start, total);
        }
        fullest
    }

    /// The second pass, for the same items in any order.
    #[inline]
    pub fn place<T: Copy>(&mut self, items: &[T], sorted: &mut [T])
    where
        F: Fn(&T) -> u64,
    {
        for item in items {
            let start = self.start(item);
            if let Some(place) = sorted.get_mut(usize::from(*start)) {
                *place = *item;
            }
            *start += 1;
        }
    }
}
