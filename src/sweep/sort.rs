//! The order of a batch's keys: roughly by counting, and then exactly by insertion. The sorts in
//! `core` can panic, and on keys this close together are slower.
//!
//! The keys stay where they are, and their places are sorted. A second buffer of keys would not fit on
//! a small thread's stack.

use core::ops::Range;

use super::key::Key;
use crate::arithmetic::least_and_most;

/// Insertion is the quicker sort for up to this many keys.
const FEW: usize = 12;

/// A bucket with more keys than this is sorted by its first rungs too.
const CROWDED: u16 = 16;

const BUCKETS: usize = 512;

/// Calls `give` with the rungs of each of `keys`, least first or going `backward` greatest first. They
/// are all at `levels`.
#[inline(never)]
#[expect(clippy::cast_possible_truncation, reason = "the room is under 2^16")]
pub(super) fn in_order<const D: usize, const ROOM: usize>(
    keys: &[Key<D>],
    levels: &Range<u64>,
    backward: bool,
    mut give: impl FnMut([i32; D]),
) -> Option<()> {
    let mut order = [0; ROOM];
    for (place, item) in order.iter_mut().enumerate().take(keys.len()) {
        *item = place as u16;
    }
    // The first test is of constants, and keeps the buckets out of a small target's flash.
    if ROOM > FEW && keys.len() > FEW {
        sort_roughly(keys, levels, &mut order)?;
    }
    for next in 1..keys.len() {
        let place = *order.get(next)?;
        let key = keys.get(usize::from(place))?;
        let mut to = next;
        while let Some([.., before, free]) = order.get_mut(..=to) {
            if !key.precedes(keys.get(usize::from(*before))?) {
                break;
            }
            *free = core::mem::replace(before, place);
            to -= 1;
        }
    }
    let order = order.get_mut(..keys.len())?;
    if backward {
        order.reverse();
    }
    for &place in &*order {
        give(keys.get(usize::from(place))?.rungs);
    }
    Some(())
}

#[inline(never)]
fn sort_roughly<const D: usize, const ROOM: usize>(
    keys: &[Key<D>],
    levels: &Range<u64>,
    order: &mut [u16; ROOM],
) -> Option<()> {
    let mut other = *order;
    let mut by_level =
        Buckets::new(levels.end - levels.start, |key: &Key<D>| key.level - levels.start);
    // In space a level can have hundreds of cells, which are too many for an insertion sort. So they
    // are first put in the order of their first rungs, which the pass by level keeps.
    if by_level.count(keys) > CROWDED {
        let (least, most) = least_and_most(keys.iter().map(|key| key.field(1)));
        let mut by_first = Buckets::new(most - least + 1, |key: &Key<D>| key.field(1) - least);
        by_first.count(keys);
        by_first.place(keys, order, &mut other)?;
    }
    by_level.place(keys, &other, order)
}

/// A stable counting sort by the top bits of a value. It makes no comparison, and so has no branch to
/// mispredict.
struct Buckets<F, const D: usize> {
    values: u64,
    value: F,
    shift: u32,
    /// Where the next item of each bucket goes.
    starts: [u16; BUCKETS],
}

#[expect(clippy::cast_possible_truncation, reason = "a bucket is under BUCKETS")]
impl<F: Fn(&Key<D>) -> u64, const D: usize> Buckets<F, D> {
    /// Each item's `value` is under `values`.
    #[inline]
    fn new(values: u64, value: F) -> Self {
        Self { values, value, shift: 0, starts: [0; BUCKETS] }
    }

    #[inline]
    fn start(&mut self, item: &Key<D>) -> &mut u16 {
        &mut self.starts[((self.value)(item) >> self.shift) as usize % BUCKETS]
    }

    /// The first pass. It gives the number of items in the fullest bucket.
    #[inline]
    fn count(&mut self, items: &[Key<D>]) -> u16 {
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

    /// The second pass, which sorts the places of the same items.
    #[inline]
    fn place(&mut self, items: &[Key<D>], unsorted: &[u16], sorted: &mut [u16]) -> Option<()> {
        for &place in unsorted.get(..items.len())? {
            let start = self.start(items.get(usize::from(place))?);
            *sorted.get_mut(usize::from(*start))? = place;
            *start += 1;
        }
        Some(())
    }
}
