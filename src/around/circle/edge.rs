//! Where a circle's edge crosses a row or a column.

use crate::arithmetic::{rare, square_root};

/// The number of whole `n ≥ 0` with `n² + line² < distance`.
#[inline]
pub(super) fn reach(line: u64, distance: u64) -> u64 {
    match distance.saturating_sub(line * line) {
        0 => 0,
        left => square_root(left - 1) + 1,
    }
}

/// [`reach`] for one line after another, outward, with few square roots: the edge bends slowly, so
/// it mostly falls by as much as it last did, give or take 1.
pub(super) struct Edge {
    distance: u64,
    reach: u64,
    fall: u64,
}

impl Edge {
    #[inline]
    pub fn new(distance: u64) -> Self {
        Self { distance, reach: 0, fall: 0 }
    }

    #[inline]
    pub fn reach(&mut self, line: u64) -> u64 {
        // It is the least `n` whose square is at least `left`.
        let left = self.distance.saturating_sub(line * line);
        let covers = |n: u64| n * n >= left;
        let least = self.reach.saturating_sub(self.fall + 1);
        let mut n = least + u64::from(!covers(least)) + u64::from(!covers(least + 1));
        if !covers(least + 2) || (least > 0 && covers(least - 1)) {
            rare();
            n = reach(line, self.distance);
        }
        (self.reach, self.fall) = (n, self.reach.saturating_sub(n));
        n
    }
}
