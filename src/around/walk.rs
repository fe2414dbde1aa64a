//! The cells around a centre, one by one.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::Range;

use super::region::Region;
use super::{Integer, Shape, placed};
use crate::stretch::Stretch;

/// The cells of an [`Around`](super::Around), or of a stretch of one, nearest first.
///
/// `nth`, `nth_back`, `count` and `last` do not step through the cells they pass. `count` stops at
/// `usize::MAX`, where [`remaining`](Self::remaining) does not. A circle's `size_hint` does not count
/// its cells, so it promises none, and no shape's walk is an `ExactSizeIterator`.
///
/// ```
/// use spiral_grid::Around;
///
/// let mut walk = Around::circle([0, 0]).radius(5).walk();
/// assert_eq!((walk.next(), walk.next_back()), (Some([0, 0]), Some([-4, -3])));
/// assert_eq!(walk.count(), 81 - 2);
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Walk<S: Shape, P, I = i32> {
    centre: [I; 2],
    cells: Stretch<Region<S>>,
    point: PhantomData<fn() -> P>,
}

impl<S: Shape, P, I> Walk<S, P, I> {
    #[inline(always)]
    pub(super) fn new(centre: [I; 2], region: Region<S>, indices: Range<u64>) -> Self {
        Self { centre, cells: Stretch::new(region, indices), point: PhantomData }
    }

    /// The number of cells still to come.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([0, 0]).radius(32).range(3000..).remaining(), 209);
    /// ```
    #[must_use]
    pub fn remaining(&self) -> u64 {
        self.cells.remaining()
    }
}

impl<S: Shape, P: From<[I; 2]>, I: Integer> Iterator for Walk<S, P, I> {
    type Item = P;

    #[inline(always)]
    fn next(&mut self) -> Option<P> {
        Some(placed(self.cells.next(false)?, self.centre))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cells.size_hint()
    }

    #[inline(always)]
    fn nth(&mut self, n: usize) -> Option<P> {
        Some(placed(self.cells.nth(n, false)?, self.centre))
    }

    fn count(self) -> usize {
        self.remaining().try_into().unwrap_or(usize::MAX)
    }

    fn last(mut self) -> Option<P> {
        self.next_back()
    }
}

impl<S: Shape, P: From<[I; 2]>, I: Integer> DoubleEndedIterator for Walk<S, P, I> {
    #[inline(always)]
    fn next_back(&mut self) -> Option<P> {
        Some(placed(self.cells.next(true)?, self.centre))
    }

    #[inline(always)]
    fn nth_back(&mut self, n: usize) -> Option<P> {
        Some(placed(self.cells.nth(n, true)?, self.centre))
    }
}

impl<S: Shape, P: From<[I; 2]>, I: Integer> FusedIterator for Walk<S, P, I> {}

impl<S: Shape, P, I: fmt::Debug> fmt::Debug for Walk<S, P, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk")
            .field("shape", &S::NAME)
            .field("centre", &self.centre)
            .field("next_index", &self.cells.indices().start)
            .finish_non_exhaustive()
    }
}
