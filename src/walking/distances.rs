//! Any walk or difference, with how far away each cell is.

use core::fmt;
use core::iter::FusedIterator;

use crate::arithmetic::rare;
use crate::geometry::Shareable;
use crate::geometry::metric::Metric;

/// An iterator that knows the [level](crate::geometry::metric) of each cell.
pub(crate) trait Levels: Iterator {
    const METRIC: Metric;

    fn next_with_level(&mut self) -> Option<(Self::Item, u64)>;

    /// Takes the last cell. Unless the iterator has a back, that uses it up.
    fn last_with_level(&mut self) -> Option<(Self::Item, u64)> {
        core::iter::from_fn(|| self.next_with_level()).last()
    }
}

/// A walk or a difference `W` that gives `(cell, distance)`, made by its `with_distance`. With `T` =
/// `u64` it gives squared distances, and is made by `with_distance_squared`.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Distances<W, T> {
    cells: W,
    /// What was given with the last cell from the front.
    last: T,
}

/// What is given with each cell: a `u32` distance, or a `u64` squared distance. The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
pub trait Measure: Copy + FromLevel {}

impl Measure for u32 {}
impl Measure for u64 {}

trait FromLevel: Shareable + Default {
    /// Works it out for a cell at `level`, given what it was for any cell that is no farther.
    fn after(self, metric: Metric, level: u64) -> Self;
}

impl FromLevel for u32 {
    /// From one cell to the next, a rounded distance mostly stays the same, and checking that takes no
    /// square root.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a distance is under 2^31")]
    fn after(self, metric: Metric, level: u64) -> u32 {
        if !metric.is_squared() {
            return level as u32;
        }
        if level <= metric.level_at(self) {
            return self;
        }
        rare();
        metric.distance_up(level) as u32
    }
}

impl FromLevel for u64 {
    #[inline(always)]
    fn after(self, _: Metric, level: u64) -> u64 {
        level
    }
}

impl<W, T: Measure> Distances<W, T> {
    #[inline(always)]
    pub(crate) fn new(cells: W) -> Self {
        Self { cells, last: T::default() }
    }

    /// Takes the last cell.
    #[inline(always)]
    fn take_last(&mut self) -> Option<(W::Item, T)>
    where
        W: Levels,
    {
        let (cell, level) = self.cells.last_with_level()?;
        Some((cell, self.last.after(W::METRIC, level)))
    }
}

impl<W: Levels, T: Measure> Iterator for Distances<W, T> {
    type Item = (W::Item, T);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        // It is read first, so that the optimiser knows that no call has changed it.
        let last = self.last;
        let (cell, level) = self.cells.next_with_level()?;
        self.last = last.after(W::METRIC, level);
        Some((cell, self.last))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cells.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        if n > 0 {
            self.cells.nth(n - 1)?;
        }
        self.next()
    }

    fn count(self) -> usize {
        self.cells.count()
    }

    fn last(mut self) -> Option<Self::Item> {
        self.take_last()
    }
}

impl<W: Levels + DoubleEndedIterator, T: Measure> DoubleEndedIterator for Distances<W, T> {
    #[inline(always)]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.take_last()
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        if n > 0 {
            self.cells.nth_back(n - 1)?;
        }
        self.next_back()
    }
}

impl<W: Levels + FusedIterator, T: Measure> FusedIterator for Distances<W, T> {}

impl<W: fmt::Debug, T> fmt::Debug for Distances<W, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Distances").field(&self.cells).finish()
    }
}
