//! A walk or a difference that tells how far away each cell is.

use core::convert::Infallible;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::ControlFlow::Continue;

use super::difference::Difference;
use super::integer::Integer;
use super::machinery::rings::{Shareable, Units};
use super::shapes::{Round, Shape};
use super::walk::Walk;
use crate::walking::iterator;

/// A [`Walk`] that gives `(cell, distance)`, made by [`Walk::with_distance`]. With `T` = `u64` it
/// gives squared distances, and is made by [`Walk::with_distance_squared`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct WithDistance<S: Shape<D>, P, I = i32, const D: usize = 2, T = u32> {
    walk: Walk<S, P, I, D>,
    /// What was given with the last cell.
    last: T,
}

impl<S: Shape<D>, P, I, const D: usize> Walk<S, P, I, D> {
    /// Gives each cell with its [distance](super::Around::distance), which a circle or a sphere
    /// rounds up. That takes no square root for each cell.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let blast = Around::circle([0, 0]).radius(2).walk().with_distance();
    /// let damage = blast.map(|(_cell, distance)| 30 - 10 * distance);
    /// assert_eq!(damage.sum::<u32>(), 30 + 4 * 20 + 8 * 10);
    /// ```
    #[inline]
    pub fn with_distance(self) -> WithDistance<S, P, I, D> {
        WithDistance { walk: self, last: 0 }
    }
}

impl<S: Shape<D> + Round, P, I, const D: usize> Walk<S, P, I, D> {
    /// Gives each cell with the square of its exact distance.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let mut cells = Around::circle([0, 0]).walk().with_distance_squared();
    /// assert_eq!(cells.nth(5), Some(([-1, 1], 2)));
    /// ```
    #[inline]
    pub fn with_distance_squared(self) -> WithDistance<S, P, I, D, u64> {
        WithDistance { walk: self, last: 0 }
    }
}

/// What is given with each cell: a `u32` distance, or a `u64` squared distance. The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
pub trait Measure: Copy + FromLevel {}

impl Measure for u32 {}
impl Measure for u64 {}

trait FromLevel: Shareable {
    /// Works it out for a cell at `level`, given what it was for the cell before.
    fn update(&mut self, units: Units, level: u64) -> Self;
}

impl FromLevel for u32 {
    /// From one cell to the next, a distance mostly stays the same or changes by 1. Checking those
    /// takes only multiplications.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a distance is under 2^31")]
    fn update(&mut self, units: Units, level: u64) -> u32 {
        let is_right = |&distance: &u32| {
            level <= units.level(distance) && (distance == 0 || level > units.level(distance - 1))
        };
        let nearby = match units {
            Units::Plain => None,
            Units::Squared => [*self, *self + 1, self.saturating_sub(1)].into_iter().find(is_right),
        };
        *self = nearby.unwrap_or_else(|| units.distance_up(level) as u32);
        *self
    }
}

impl FromLevel for u64 {
    #[inline(always)]
    fn update(&mut self, _: Units, level: u64) -> u64 {
        level
    }
}

iterator! {
    impl[S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize, T: Measure]
        WithDistance<S, P, I, D, T> => (P, T);
    cells: walk.spots;
    item: |this, visit| {
        let level = this.walk.spots.route.shape.level(visit.gap);
        Some((this.walk.origin.point(visit.offset), this.last.update(S::UNITS, level)))
    };
    forward {
        fn count(self) -> usize {
            self.walk.count()
        }

        #[inline(always)]
        fn fold<B, F: FnMut(B, (P, T)) -> B>(mut self, init: B, mut f: F) -> B {
            let mut last = self.last;
            let shape = self.walk.spots.route.shape;
            let Continue::<Infallible, B>(sum) = self.walk.try_fold_visits(init, |sum, cell, visit| {
                Continue(f(sum, (cell, last.update(S::UNITS, shape.level(visit.gap)))))
            });
            sum
        }
    }
    backward {}
}

impl<S: Shape<D>, P, I: fmt::Debug, const D: usize, T> fmt::Debug for WithDistance<S, P, I, D, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("WithDistance").field(&self.walk).finish()
    }
}

/// A [`Difference`] that gives `(cell, distance)`, made by [`Difference::with_distance`]. With `T` =
/// `u64` it gives squared distances, and is made by [`Difference::with_distance_squared`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct DifferenceWithDistance<S: Shape<D>, P, I = i32, const D: usize = 2, T = u32> {
    difference: Difference<S, P, I, D>,
    /// What was given with the last cell.
    last: T,
}

impl<S: Shape<D>, P, I, const D: usize> Difference<S, P, I, D> {
    /// Gives each cell with its [distance](super::Around::distance) in the view that has it.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let (old, new) = (Around::diamond([0, 0]).radius(1), Around::diamond([0, 2]).radius(1));
    /// assert!(new.difference(old).with_distance().take(2).eq([([0, 2], 0), ([-1, 2], 1)]));
    /// ```
    #[inline]
    pub fn with_distance(self) -> DifferenceWithDistance<S, P, I, D> {
        DifferenceWithDistance { difference: self, last: 0 }
    }
}

impl<S: Shape<D> + Round, P, I, const D: usize> Difference<S, P, I, D> {
    /// Gives each cell with the square of its exact distance in the view that has it.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let (old, new) = (Around::circle([0, 0]).radius(3), Around::circle([0, 1]).radius(3));
    /// assert_eq!(new.difference(old).with_distance_squared().next(), Some(([-1, 3], 5)));
    /// ```
    #[inline]
    pub fn with_distance_squared(self) -> DifferenceWithDistance<S, P, I, D, u64> {
        DifferenceWithDistance { difference: self, last: 0 }
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize, T: Measure> Iterator
    for DifferenceWithDistance<S, P, I, D, T>
{
    type Item = (P, T);

    #[inline]
    fn next(&mut self) -> Option<(P, T)> {
        let visit = self.difference.next_visit()?;
        let level = self.difference.ours.shape.level(visit.gap);
        Some((self.difference.origin.point(visit.offset), self.last.update(S::UNITS, level)))
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize, T: Measure> FusedIterator
    for DifferenceWithDistance<S, P, I, D, T>
{
}

impl<S: Shape<D>, P, I: fmt::Debug, const D: usize, T> fmt::Debug
    for DifferenceWithDistance<S, P, I, D, T>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("DifferenceWithDistance").field(&self.difference).finish()
    }
}
