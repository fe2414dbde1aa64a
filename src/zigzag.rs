//! Whole numbers by their distance from 0, the negative one first: 0, −1, 1, −2, 2 …
//!
//! That is the order of the layers in space, and of a cylinder's column.

use core::cmp::Ordering;

/// The numbers from `min` to `max`, both included, in that order. A number's *rank* is how many of
/// them come before it.
#[derive(Clone, Copy)]
pub(crate) struct Zigzag {
    pub min: i32,
    pub max: i32,
}

impl Zigzag {
    #[inline]
    pub const fn len(self) -> u32 {
        self.max.abs_diff(self.min) + 1
    }

    /// The number with this `rank`. With `len` as the rank, it is one that comes after them all.
    #[inline]
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_possible_wrap,
        reason = "it is at most one past an end"
    )]
    pub const fn at(self, rank: u32) -> i32 {
        // The sides take turns as far as both reach, and then the longer goes on alone. If 0 is
        // outside the range, `both` is negative, and that side is alone from the start.
        let both = if -self.min < self.max { -self.min } else { self.max } as i64;
        if rank as i64 <= 2 * both {
            // Flipping the bits of half an odd rank negates it and takes away 1.
            return (rank / 2) as i32 ^ -((rank % 2) as i32);
        }
        let distance = (rank as i64 - both) as i32;
        if -self.min >= self.max { -distance } else { distance }
    }

    #[inline]
    pub fn order(a: i32, b: i32) -> Ordering {
        (a.unsigned_abs(), a).cmp(&(b.unsigned_abs(), b))
    }

    /// How many of the numbers come before `number`, which need not be one of them.
    #[inline]
    pub fn rank(self, number: i32) -> u32 {
        let Self { min, max } = Self::before(number);
        u32::try_from(max.min(self.max) - min.max(self.min) + 1).unwrap_or(0)
    }

    /// All the whole numbers that come before `number`. For 0, its ends are crossed.
    #[inline]
    pub const fn before(number: i32) -> Self {
        Self { min: if number > 0 { -number } else { number + 1 }, max: number.abs() - 1 }
    }
}
