//! The cells of one zone that another lacks: the [suspects](super::machinery::suspects), each put to
//! the other zone.

use core::fmt;
use core::iter::FusedIterator;

use super::machinery::block::{Block, Spot};
use super::machinery::scope::Scope;
use super::machinery::suspects::Suspects;
use super::shapes::cursor::Cursor;
use super::shapes::{Round, Shape};
use crate::geometry::integer::{Integer, Origin};
use crate::geometry::metric::Metric;
use crate::geometry::rect::{Rect, each};
use crate::walking::{Distances, Levels};

/// The cells that one [`Around`](super::Around) has and another lacks, made by
/// [`Around::difference`](super::Around::difference).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Difference<S: Shape<D>, P, I = i32, const D: usize = 2> {
    origin: Origin<P, I, D>,
    ours: Scope<S, D>,
    other: Scope<S, D>,
    suspects: Suspects<S, D>,
    /// Round a wide centre, the next cell of the last suspect's block.
    block: Option<Block<D>>,
}

impl<S: Shape<D>, P, I, const D: usize> Difference<S, P, I, D> {
    /// Gives each cell with its [distance](super::Around::distance) in the zone that has it.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let (old, new) = (Around::diamond([0, 0]).radius(1), Around::diamond([0, 2]).radius(1));
    /// assert!(new.difference(old).with_distance().take(2).eq([([0, 2], 0), ([-1, 2], 1)]));
    /// ```
    #[inline]
    pub fn with_distance(self) -> Distances<Self, u32> {
        Distances::new(self)
    }
}

impl<S: Shape<D> + Round, P, I, const D: usize> Difference<S, P, I, D> {
    /// Gives each cell with the square of its exact distance in the zone that has it.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let (old, new) = (Around::circle([0, 0]).radius(3), Around::circle([0, 1]).radius(3));
    /// assert_eq!(new.difference(old).with_distance_squared().next(), Some(([-1, 3], 5)));
    /// ```
    #[inline]
    pub fn with_distance_squared(self) -> Distances<Self, u64> {
        Distances::new(self)
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Difference<S, P, I, D> {
    #[inline]
    pub(super) fn new(ours: Scope<S, D>, other: Scope<S, D>) -> Self {
        let origin = Origin::new(ours.centre.min);
        Self { origin, ours, other, suspects: Suspects::new(), block: None }
    }

    #[inline]
    fn next_spot(&mut self) -> Option<Spot<D>> {
        loop {
            let spot = self.ours.spots().next_spot(&mut self.block, false, || {
                let alone = self.suspects.alone().and_then(Cursor::next);
                alone.or_else(|| self.suspects.next_merged(&self.ours, &self.other))
            })?;
            if self.other.spot(self.ours.cell(spot)).is_none() {
                return Some(spot);
            }
            // The other has this cell, and so may have a long line of those that follow it.
            if let Some(cursor) = self.suspects.alone() {
                cursor.drop_ready_if(|gaps| self.other.has_all(self.ours.cells(gaps)));
            }
            if D == 2 && self.block.is_some() {
                self.skip_shared_cells();
            }
        }
    }

    /// Moves on in a wide centre's block, over the cells that the other zone has.
    #[inline(never)]
    fn skip_shared_cells(&mut self) {
        let Some(block) = self.block else { return };
        self.block = block.past(self.ours.extent(), |one, other| {
            let one = self.ours.cell(Spot { foot: one, ..block.spot });
            let other = self.ours.cell(Spot { foot: other, ..block.spot });
            self.other.has_all(Rect {
                min: each(&one, |axis, part| part.min(other[axis])),
                max: each(&one, |axis, part| part.max(other[axis])),
            })
        });
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Iterator for Difference<S, P, I, D> {
    type Item = P;

    #[inline]
    fn next(&mut self) -> Option<P> {
        let spot = self.next_spot()?;
        Some(self.origin.point(spot.offset()))
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Levels for Difference<S, P, I, D> {
    const METRIC: Metric = S::METRIC;

    #[inline]
    fn next_with_level(&mut self) -> Option<(P, u64)> {
        let spot = self.next_spot()?;
        Some((self.origin.point(spot.offset()), self.ours.shape.level(spot.gap)))
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> FusedIterator
    for Difference<S, P, I, D>
{
}

impl<S: Shape<D>, P, I: fmt::Debug, const D: usize> fmt::Debug for Difference<S, P, I, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Difference")
            .field("shape", &S::NAME)
            .field("centre", &self.origin.cell)
            .finish_non_exhaustive()
    }
}
