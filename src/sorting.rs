//! The two sorts that every batch of cells goes through: roughly by counting, and then exactly by
//! insertion. The sorts in `core` can panic, are not stable, and on keys this close together are slower.

/// A stable sort that is quick on a list that is short or nearly sorted.
#[inline]
pub(crate) fn sort_by_insertion<T: Copy>(items: &mut [T], precedes: impl Fn(&T, &T) -> bool) {
    for next in 1..items.len() {
        let item = items[next];
        if precedes(&item, &items[next - 1]) {
            insert(items, next, item, &precedes);
        }
    }
}

/// Puts `item` among the first `len` of `items`, which are sorted, and so overwrites the one after them.
#[inline]
pub(crate) fn insert<T: Copy>(
    items: &mut [T],
    len: usize,
    item: T,
    precedes: impl Fn(&T, &T) -> bool,
) {
    let mut to = len;
    while let Some([.., before, free]) = items.get_mut(..=to) {
        if !precedes(&item, before) {
            break;
        }
        *free = *before;
        to -= 1;
    }
    if let Some(free) = items.get_mut(to) {
        *free = item;
    }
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
