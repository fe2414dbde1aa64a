//! Where a circle's edge crosses a row or a column.

use crate::arithmetic::{rare, square_root_up};

/// Where the edge of `level` crosses `line`: the least `n` for which `[line, n]` is at that level or
/// beyond. It is also the number of gaps on that half of the line that are under the level.
#[inline]
pub(super) fn crossing(line: u64, level: u64) -> u64 {
    square_root_up(level.saturating_sub(line * line))
}

/// [`crossing`] for one line after another, outward, with few square roots.
///
/// The edge bends slowly, so from one line to the next it mostly falls by as much as it last did,
/// give or take 1. Trying those three takes only multiplications.
pub(super) struct Edge {
    level: u64,
    last: u64,
    fall: u64,
}

impl Edge {
    #[inline]
    pub fn new(level: u64) -> Self {
        Self { level, last: 0, fall: 0 }
    }

    #[inline]
    pub fn crossing(&mut self, line: u64) -> u64 {
        let wanted = self.level.saturating_sub(line * line);
        let reaches = |n: u64| n * n >= wanted;
        let least = self.last.saturating_sub(self.fall + 1);
        let mut n = least + u64::from(!reaches(least)) + u64::from(!reaches(least + 1));
        if !reaches(least + 2) || (least > 0 && reaches(least - 1)) {
            rare();
            n = crossing(line, self.level);
        }
        self.fall = self.last.saturating_sub(n);
        self.last = n;
        n
    }
}
