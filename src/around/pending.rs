//! The numbers that a cursor has still to go through.

use core::ops::Range;

/// A `Range` that is `Copy`, as every cursor must be.
#[derive(Clone, Copy)]
pub(super) struct Pending<T> {
    pub start: T,
    pub end: T,
}

impl<T> From<Range<T>> for Pending<T> {
    #[inline(always)]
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
