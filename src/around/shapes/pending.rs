//! The numbers that a cursor has still to go through.

/// A `Range` that is `Copy`, as every cursor must be.
#[derive(Clone, Copy)]
pub(crate) struct Pending {
    pub start: u32,
    pub end: u32,
}

impl Pending {
    pub const NONE: Self = Self { start: 0, end: 0 };

    #[inline]
    pub const fn len(self) -> u32 {
        self.end.saturating_sub(self.start)
    }

    /// Takes the least number, or going backward the greatest.
    #[inline]
    pub const fn take(&mut self, backward: bool) -> Option<u32> {
        if self.start >= self.end {
            return None;
        }
        self.skip(1, backward);
        Some(if backward { self.end } else { self.start - 1 })
    }

    /// Takes up to `most` numbers, and says how many.
    #[inline]
    pub fn skip_up_to(&mut self, most: u64, backward: bool) -> u64 {
        let count = self.len().min(most.try_into().unwrap_or(u32::MAX));
        self.skip(count, backward);
        count.into()
    }

    /// Takes `count` numbers, of which that many remain.
    #[inline]
    pub const fn skip(&mut self, count: u32, backward: bool) {
        if backward {
            self.end -= count;
        } else {
            self.start += count;
        }
    }
}
