//! The numbers that a cursor has still to go through.

use core::ops::Range;

/// A `Range` that is `Copy`, as every cursor must be.
#[derive(Clone, Copy)]
pub(crate) struct Pending<T> {
    pub start: T,
    pub end: T,
}

impl<T> From<Range<T>> for Pending<T> {
    #[inline]
    fn from(Range { start, end }: Range<T>) -> Self {
        Self { start, end }
    }
}

impl<T: Copy> Pending<T>
where
    Range<T>: DoubleEndedIterator<Item = T>,
{
    /// Takes the least number, or going backward the greatest.
    #[inline(always)]
    pub fn take(&mut self, backward: bool) -> Option<T> {
        let mut range = self.start..self.end;
        let taken = if backward { range.next_back() } else { range.next() }?;
        *self = range.into();
        Some(taken)
    }
}

impl Pending<u32> {
    #[inline]
    pub const fn len(self) -> u32 {
        self.end.saturating_sub(self.start)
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
