//! What a user can ask of an `Around`. Each call makes a [`Scope`] of it, and asks that.

use core::ops::RangeBounds;

use super::definition::Around;
use super::difference::Difference;
use super::integer::{Integer, widened};
use super::rect::Rect;
use super::scope::Scope;
use super::search;
use super::shape::Shape;
use super::walk::Walk;
use crate::walking::{Route, half_open};

impl<S: Shape<D>, P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize>
    Around<S, P, I, D>
{
    /// The number of cells.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([0_u8, 255]).len(), 65_536);
    /// ```
    #[must_use]
    #[inline]
    pub fn len(&self) -> u64 {
        self.scope().spots::<S>().len_before(u64::MAX)
    }

    /// Whether there are no cells.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert!(Around::circle([0, 0]).radius(5).within([4, 4], [9, 9]).is_empty());
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        search::is_empty::<S, D>(self.scope().region)
    }

    /// Whether `cell` is one of the cells. O(1).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let view = Around::circle([0, 0]).radius(5);
    /// assert!(view.contains([3, -4]) && !view.contains([4, 4]));
    /// ```
    #[must_use]
    #[inline]
    pub fn contains(&self, cell: P) -> bool {
        self.scope().spot::<S>(widened(cell)).is_some()
    }

    /// The *distance* of `cell`, or `None` if it is not one of the cells. That is the least whole
    /// radius that reaches it, so a circle's or a sphere's is rounded up. O(1).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let view = Around::circle([0, 0]).radius(5);
    /// assert_eq!([[1, 1], [3, 4], [4, 4]].map(|cell| view.distance(cell)), [Some(2), Some(5), None]);
    /// ```
    #[must_use]
    #[inline]
    pub fn distance(&self, cell: P) -> Option<u32> {
        let spot = self.scope().spot::<S>(widened(cell))?;
        S::UNITS.distance_up(S::level(spot.gap)).try_into().ok()
    }

    /// The number of cells before `cell`, or `None` if it is not one of them.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([0, 0]).index([-1, 1]), Some(5));
    /// ```
    #[must_use]
    pub fn index(&self, cell: P) -> Option<u64> {
        let scope = self.scope();
        let index = scope.spots::<S>().index(scope.spot::<S>(widened(cell))?);
        (index < u64::MAX).then_some(index)
    }

    /// Iterates over every cell, nearest first. `walk().rev()` goes farthest first.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let strip = Around::circle([0, 2]).within([0, 0], [0, 3]);
    /// assert!(strip.walk().eq([[0, 2], [0, 3], [0, 1], [0, 0]]));
    /// ```
    #[inline(always)]
    pub fn walk(&self) -> Walk<S, P, I, D> {
        self.range(..)
    }

    /// Iterates over the cells whose index is in `indices`, which is how a scan resumes. Indices
    /// past the last cell select nothing.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert!(Around::circle([0, 0]).range(1..3).eq([[-1, 0], [0, 1]]));
    /// ```
    #[inline(always)]
    pub fn range(&self, indices: impl RangeBounds<u64>) -> Walk<S, P, I, D> {
        let scope = self.scope();
        let mut spots = scope.spots();
        if !self.is_spanning {
            // It is 0 already. Saying so lets the optimiser drop all that a wide centre needs.
            spots.extent = [0; 2];
        }
        Walk::new(scope.centre.min, spots, half_open(&indices))
    }

    /// Iterates over the cells that `other` lacks, in this one's order. After a small change to
    /// the centre, the radii or the border, it looks at about a rim of cells: see [Cost](Self#cost).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let (old, new) = (Around::diamond([0, 0]).radius(1), Around::diamond([0, 1]).radius(1));
    /// assert!(new.difference(old).eq([[-1, 1], [0, 2], [1, 1]])); // to load
    /// assert!(old.difference(new).eq([[-1, 0], [1, 0], [0, -1]])); // to unload
    /// ```
    #[inline(always)]
    pub fn difference(&self, other: Self) -> Difference<S, P, I, D> {
        Difference::new(self.scope(), other.scope())
    }

    #[inline(always)]
    fn scope(&self) -> Scope<D> {
        let border = match self.within {
            Some([min, max]) => Rect { min: widened(min), max: widened(max) },
            None => Rect { min: [I::LEAST.widened(); D], max: [I::MOST.widened(); D] },
        };
        self.scope_of([widened(self.centre), widened(self.corner)], border)
    }

    /// The part of [`scope`](Self::scope) that needs no conversion, and so can be a constant.
    #[inline(always)]
    pub(super) const fn scope_of(&self, corners: [[i64; D]; 2], border: Rect<i64, D>) -> Scope<D> {
        let last = S::UNITS.level(S::REACH);
        let far = match self.outer_level() {
            Some(outer) if outer < last => outer + 1,
            _ => last + 1,
        };
        let near = match self.inner_level() {
            Some(inner) if inner < far => inner + 1,
            Some(_) => far,
            None => 0,
        };
        Scope::new(corners, border, S::REACH, self.orientation, [near, far])
    }
}

impl<S: Shape<D>, P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize> IntoIterator
    for Around<S, P, I, D>
{
    type Item = P;
    type IntoIter = Walk<S, P, I, D>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.walk()
    }
}
