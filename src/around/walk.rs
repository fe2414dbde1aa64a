//! The cells around a centre, one by one.

use core::convert::Infallible;
use core::fmt;
use core::ops::ControlFlow::{self, Break, Continue};

use super::integer::{Integer, Origin};
use super::machinery::block::Visit;
use super::machinery::spots::Spots;
use super::shapes::Shape;
use crate::walking::{Stretch, iterator};

/// The cells of an [`Around`](super::Around), or of a range of them, nearest first.
///
/// `count`, `last` and a long `nth` or `nth_back` count the cells that they pass, and do not step
/// through them. `count` stops at `usize::MAX`, where [`remaining`](Self::remaining) does not. The
/// `size_hint` of a [`Round`](super::Round) shape does not count its cells, and no shape's walk is an
/// `ExactSizeIterator`.
///
/// ```
/// use spiral_grid::Around;
///
/// let mut walk = Around::circle([0, 0]).radius(5).walk();
/// assert_eq!((walk.next(), walk.next_back()), (Some([0, 0]), Some([-4, -3])));
/// assert_eq!(walk.count(), 81 - 2);
/// ```
#[must_use = "iterators are lazy"]
pub struct Walk<S: Shape<D>, P, I = i32, const D: usize = 2> {
    pub(super) origin: Origin<P, I, D>,
    pub(super) spots: Stretch<Spots<S, D>>,
}

/// A derived clone would copy a circle's buffers once for each struct that they are inside.
impl<S: Shape<D>, P, I: Clone, const D: usize> Clone for Walk<S, P, I, D> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { origin: self.origin.clone(), spots: self.spots }
    }
}

impl<S: Shape<D>, P, I, const D: usize> Walk<S, P, I, D> {
    /// The number of cells still to come.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([0, 0]).radius(32).range(3000..).remaining(), 209);
    /// ```
    #[must_use]
    pub fn remaining(&self) -> u64 {
        self.spots.len()
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Walk<S, P, I, D> {
    #[inline(always)]
    pub(super) fn new(origin: [i64; D], spots: Stretch<Spots<S, D>>) -> Self {
        Self { origin: Origin::new(origin), spots }
    }

    /// What `find`, `any` and `fold` are made of, so that each has the shape's tight loops.
    #[inline(always)]
    pub(super) fn try_fold_visits<B, T>(
        &mut self,
        init: B,
        mut f: impl FnMut(B, P, Visit<D>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        // With a copy, the loop need not read the origin from the walk again for each cell.
        let origin = self.origin.clone();
        self.spots.try_fold(
            init,
            #[inline(always)]
            |sum, visit| f(sum, origin.point(visit.offset), visit),
        )
    }
}

iterator! {
    impl[S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize] Walk<S, P, I, D> => P;
    cells: spots;
    item: |walk, visit| Some(walk.origin.point(visit.offset));
    forward {
        fn count(self) -> usize {
            self.remaining().try_into().unwrap_or(usize::MAX)
        }

        #[inline(always)]
        fn fold<B, F: FnMut(B, P) -> B>(mut self, init: B, mut f: F) -> B {
            let Continue::<Infallible, B>(sum) =
                self.try_fold_visits(init, |sum, cell, _| Continue(f(sum, cell)));
            sum
        }

        #[inline(always)]
        fn find_map<T, F: FnMut(P) -> Option<T>>(&mut self, mut f: F) -> Option<T> {
            self.try_fold_visits((), |(), cell, _| f(cell).map_or(Continue(()), Break)).break_value()
        }

        #[inline(always)]
        fn find<F: FnMut(&P) -> bool>(&mut self, mut f: F) -> Option<P> {
            self.find_map(|cell| f(&cell).then_some(cell))
        }

        #[inline(always)]
        fn any<F: FnMut(P) -> bool>(&mut self, mut f: F) -> bool {
            self.find_map(|cell| f(cell).then_some(())).is_some()
        }
    }
    backward {}
}

impl<S: Shape<D>, P, I: fmt::Debug, const D: usize> fmt::Debug for Walk<S, P, I, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk")
            .field("shape", &S::NAME)
            .field("centre", &self.origin.cell)
            .field("next_index", &self.spots.indices().start)
            .finish_non_exhaustive()
    }
}
