//! The cells around a centre, one by one.

use core::fmt;
use core::iter::FusedIterator;

use super::machinery::block::Spot;
use super::machinery::rest::{NextSpot, Rest};
use super::shapes::listed::Listed;
use super::shapes::{Round, Shape};
use crate::arithmetic::rare;
use crate::geometry::integer::{Integer, Origin};
use crate::geometry::metric::Metric;
use crate::geometry::rect::{Gap, for_each_axis};
use crate::walking::{Distances, Levels};

/// The cells of an [`Around`](super::Around), or of a range of them, nearest first.
///
/// `count`, `last` and a long `nth` or `nth_back` count the cells that they pass, and step through no
/// more than the first rings. `count` stops at `usize::MAX`, where [`remaining`](Self::remaining) does
/// not. The `size_hint` of a [`Round`] shape does not count its cells: it is exact for a small zone that
/// no border cuts, and otherwise at most the box that holds the zone. No shape's walk is an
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
    /// The first cells. Round a wide centre, and for a shape with no list, there are none.
    pub(super) listed: Listed<D>,
    /// The cells at the later levels, whose indices are counted from the first of them.
    pub(super) rest: Rest<S, D>,
    /// Round a wide centre, the way to step the rest. As it is passed in, a program that has no such
    /// centre does not have its code.
    pub(super) step_wide: Option<NextSpot<S, D>>,
}

/// A derived clone would ask for `P: Clone`.
impl<S: Shape<D>, P, I: Clone, const D: usize> Clone for Walk<S, P, I, D> {
    #[inline]
    fn clone(&self) -> Self {
        Self { origin: self.origin.clone(), ..*self }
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
    #[inline]
    pub fn remaining(&self) -> u64 {
        self.rest.route.count_listed(self.listed) + self.rest.len()
    }

    /// Gives each cell with its [distance](super::Around::distance), which a circle or a sphere
    /// rounds up. That takes no square root for each cell.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let blast = Around::circle([0, 0]).radius(2).walk().with_distance();
    /// let damage = blast.map(|(_cell, distance)| 30 - 10 * distance);
    /// assert_eq!(damage.sum::<u32>(), 30 + 4 * 20 + 8 * 10);
    /// ```
    #[inline(always)]
    pub fn with_distance(self) -> Distances<Self, u32> {
        Distances::new(self)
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
    #[inline(always)]
    pub fn with_distance_squared(self) -> Distances<Self, u64> {
        Distances::new(self)
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Walk<S, P, I, D> {
    /// The level of `gap`, if it is wanted. A debug build would work out an unused one.
    #[inline(always)]
    fn level<const WITH_LEVEL: bool>(&self, gap: &Gap<D>) -> u64 {
        if WITH_LEVEL { self.rest.route.shape.level(*gap) } else { 0 }
    }

    /// The one loop. Each way through it makes its own cell, so that the optimiser can fit the
    /// arithmetic to that way.
    #[inline(always)]
    fn step<const WITH_LEVEL: bool>(&mut self) -> Option<(P, u64)> {
        if S::IS_POLYGON {
            let spot = self.rest.next(false)?;
            return Some((self.origin.point(spot.offset()), self.level::<WITH_LEVEL>(&spot.gap)));
        }
        if let Some(gap) = &self.listed.next(false) {
            return Some((self.origin.at_gap(gap), self.level::<WITH_LEVEL>(gap)));
        }
        // Without this, the way through the list has three taken jumps for each cell.
        rare();
        let step_wide = if D == 2 { self.step_wide } else { None };
        if step_wide.is_none() {
            if let Some(gap) = &self.rest.next_ready() {
                return Some((self.origin.at_gap(gap), self.level::<WITH_LEVEL>(gap)));
            }
        }
        // The call could change any field, for all that the optimiser knows. Writing back those that
        // the list's loop reads lets it keep them in registers, and fold a constant orientation.
        let (origin, listed) = (self.origin.cell, self.listed);
        let spot = match step_wide {
            Some(step) => step(&mut self.rest),
            None => self.rest.next_gap().map(Spot::new),
        };
        self.listed.write_back(&listed);
        for_each_axis!(axis in D => {
            self.origin.cell[axis] = origin[axis];
        });
        let spot = spot?;
        Some((self.origin.point(spot.offset()), self.level::<WITH_LEVEL>(&spot.gap)))
    }

    #[inline(always)]
    fn step_back(&mut self) -> Option<(P, u64)> {
        let spot = if S::IS_POLYGON {
            self.rest.next(true)?
        } else {
            self.rest.next_spot::<true>().or_else(|| self.listed.next(true).map(Spot::new))?
        };
        Some((self.origin.point(spot.offset()), self.level::<true>(&spot.gap)))
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Iterator for Walk<S, P, I, D> {
    type Item = P;

    #[inline(always)]
    #[expect(clippy::manual_map, reason = "`map` is a call in a debug build")]
    fn next(&mut self) -> Option<P> {
        match self.step::<false>() {
            Some((cell, _)) => Some(cell),
            None => None,
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let route = &self.rest.route;
        // A rest with no levels is known to be empty, even though it has not been started.
        let known_rest = if route.region.has_levels() { self.rest.known_len() } else { Some(0) };
        let entries = self.listed.entries();
        let [least, most] = match known_rest {
            _ if !S::METRIC.is_squared() => [self.remaining(); 2],
            Some(rest) if !route.may_cut(&self.listed) => [entries + rest; 2],
            Some(rest) => [rest, (entries + rest).min(route.most_cells())],
            None => [0, self.rest.remaining.saturating_add(entries).min(route.most_cells())],
        };
        (least.try_into().unwrap_or(usize::MAX), most.try_into().ok())
    }

    #[inline(always)]
    fn nth(&mut self, n: usize) -> Option<P> {
        let beyond_list = n as u64 - self.listed.jump(n as u64, false);
        if beyond_list > 0 {
            self.rest.jump(beyond_list, false);
        }
        self.next()
    }

    fn count(self) -> usize {
        self.remaining().try_into().unwrap_or(usize::MAX)
    }

    fn last(mut self) -> Option<P> {
        self.next_back()
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> DoubleEndedIterator
    for Walk<S, P, I, D>
{
    #[inline(always)]
    fn next_back(&mut self) -> Option<P> {
        Some(self.step_back()?.0)
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<P> {
        let in_list = n as u64 - self.rest.jump(n as u64, true);
        self.listed.jump(in_list, true);
        self.next_back()
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> FusedIterator for Walk<S, P, I, D> {}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Levels for Walk<S, P, I, D> {
    const METRIC: Metric = S::METRIC;

    #[inline(always)]
    fn next_with_level(&mut self) -> Option<(P, u64)> {
        self.step::<true>()
    }

    #[inline]
    fn last_with_level(&mut self) -> Option<(P, u64)> {
        self.step_back()
    }
}

impl<S: Shape<D>, P, I: fmt::Debug, const D: usize> fmt::Debug for Walk<S, P, I, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk")
            .field("shape", &S::NAME)
            .field("centre", &self.origin.cell)
            .finish_non_exhaustive()
    }
}
