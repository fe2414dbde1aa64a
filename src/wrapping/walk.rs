//! The iterators of a `Wrapping`, which put the cells of an ordinary zone back on the map.

use core::fmt;
use core::iter::FusedIterator;

use super::Wraps;
use super::seam::{Seam, on_map, unrolled};
use crate::around::{Integer, Round, Shape};
use crate::geometry::integer::narrowed;
use crate::geometry::metric::Metric;
use crate::walking::{Distances, Levels};
use crate::{Around, Nearest};

/// The cells of a [`Wrapping<Z, D>`](super::Wrapping), nearest first. It can do all that the zone's own walk
/// can, at the same cost.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Walk<Z: Wraps<D>, const D: usize = 2> {
    pub(super) cells: <Z::Unrolled as IntoIterator>::IntoIter,
    pub(super) seams: [Seam; D],
}

impl<S: Shape<D>, P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize>
    Walk<Around<S, P, I, D>, D>
{
    /// The number of cells still to come.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let torus = Around::circle([0, 0]).within([0, 0], [3, 3]).wrapping([true, true]);
    /// assert_eq!(torus.walk_after([0, 0]).remaining(), 15);
    /// ```
    #[must_use]
    pub fn remaining(&self) -> u64 {
        self.cells.remaining()
    }

    /// Gives each cell with its [distance](Around::distance) by the shorter way round.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let torus = Around::diamond([0, 0]).within([0, 0], [3, 3]).wrapping([true, true]);
    /// assert_eq!(torus.walk().with_distance().last(), Some(([2, 2], 4)));
    /// ```
    #[inline(always)]
    pub fn with_distance(self) -> Distances<Self, u32> {
        Distances::new(self)
    }

    /// Gives each cell with the square of its exact distance by the shorter way round.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let torus = Around::circle([0, 0]).within([0, 0], [3, 3]).wrapping([true, true]);
    /// assert_eq!(torus.walk().with_distance_squared().nth(5), Some(([3, 1], 2)));
    /// ```
    #[inline(always)]
    pub fn with_distance_squared(self) -> Distances<Self, u64>
    where
        S: Round,
    {
        Distances::new(self)
    }
}

impl<P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize> Walk<Nearest<P, I, D>, D> {
    /// Gives each cell with the [square of its distance](crate::nearest::Walk::with_distance_squared) by
    /// the shorter way round.
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// let torus = Nearest::by_edge([3, 8], [16, 16]).within([0, 0], [3, 3]).wrapping([true, true]);
    /// assert_eq!(torus.walk().with_distance_squared().nth(1), Some(([3, 0], 9)));
    /// ```
    #[inline]
    pub fn with_distance_squared(self) -> Distances<Self, u64> {
        Distances::new(self)
    }
}

impl<Z: Wraps<D>, const D: usize> Iterator for Walk<Z, D> {
    type Item = Z::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<Z::Item> {
        let cell = self.cells.next()?;
        Some(Z::narrowed(on_map(&self.seams, &cell)))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cells.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Z::Item> {
        Some(Z::narrowed(on_map(&self.seams, &self.cells.nth(n)?)))
    }

    fn count(self) -> usize {
        self.cells.count()
    }

    fn last(mut self) -> Option<Z::Item> {
        Some(self.last_with_level()?.0)
    }
}

impl<S: Shape<D>, P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize>
    DoubleEndedIterator for Walk<Around<S, P, I, D>, D>
{
    #[inline]
    fn next_back(&mut self) -> Option<P> {
        Some(self.last_with_level()?.0)
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<P> {
        Some(narrowed(&on_map(&self.seams, &self.cells.nth_back(n)?)))
    }
}

impl<Z: Wraps<D>, const D: usize> Levels for Walk<Z, D> {
    const METRIC: Metric = <Z::Unrolled as IntoIterator>::IntoIter::METRIC;

    #[inline(always)]
    fn next_with_level(&mut self) -> Option<(Z::Item, u64)> {
        let (cell, level) = self.cells.next_with_level()?;
        Some((Z::narrowed(on_map(&self.seams, &cell)), level))
    }

    #[inline]
    fn last_with_level(&mut self) -> Option<(Z::Item, u64)> {
        let (cell, level) = self.cells.last_with_level()?;
        Some((Z::narrowed(on_map(&self.seams, &cell)), level))
    }
}

/// The cells that one [`Wrapping<Z, D>`](super::Wrapping) has and another lacks, made by
/// [`Wrapping::difference`](super::Wrapping::difference).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Difference<Z: Wraps<D>, const D: usize = 2> {
    /// Our cells that the other's nearest copy lacks. Another copy of it may still have them.
    pub(super) suspects: Z::Difference,
    pub(super) seams: [Seam; D],
    pub(super) other: Z::Unrolled,
    pub(super) other_seams: [Seam; D],
}

impl<Z: Wraps<D>, const D: usize> Iterator for Difference<Z, D> {
    type Item = Z::Item;

    #[inline]
    fn next(&mut self) -> Option<Z::Item> {
        loop {
            let cell = on_map(&self.seams, &self.suspects.next()?);
            if !unrolled(&self.other_seams, cell).is_some_and(|cell| Z::has(&self.other, cell)) {
                return Some(Z::narrowed(cell));
            }
        }
    }
}

impl<Z: Wraps<D>, const D: usize> FusedIterator for Walk<Z, D> {}

impl<Z: Wraps<D>, const D: usize> FusedIterator for Difference<Z, D> {}

impl<Z: Wraps<D>, const D: usize> fmt::Debug for Walk<Z, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk").finish_non_exhaustive()
    }
}

impl<Z: Wraps<D>, const D: usize> fmt::Debug for Difference<Z, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Difference").finish_non_exhaustive()
    }
}
