//! The cells around a centre, one by one.

use core::fmt;
use core::iter::FusedIterator;

use super::machinery::block::Spot;
use super::machinery::head::Head;
use super::machinery::rest::Call;
use super::machinery::spots::Spots;
use super::shapes::pending::Pending;
use super::shapes::{Round, Shape};
use crate::arithmetic::rare;
use crate::geometry::integer::{Integer, Origin};
use crate::geometry::metric::Metric;
use crate::geometry::rect::{Gap, for_each_axis};
use crate::walking::{Distances, Levels, Route, Stretch};

/// The cells of an [`Around`](super::Around), or of a range of them, nearest first.
///
/// `count`, `last` and a long `nth` or `nth_back` jump over cells by [counting](crate::around#cost) them.
/// `count` stops at `usize::MAX`, and [`remaining`](Self::remaining) does not.
///
/// A walk is not an `ExactSizeIterator`, because a [`Round`] shape is slow to count. For such a shape, the upper
/// bound of `size_hint` is at most the box that holds the zone. For the others, `size_hint` is exact.
///
/// A walk can take [some KiB](crate::around#memory), and an adaptor may copy it.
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
    origin: Origin<P, I, D>,
    /// The first cells, which come from the list. A square, a diamond and a `range` have none.
    head: Head<S, D>,
    /// The cells at the later levels, which come from the shape's cursor.
    rest: Stretch<Spots<S, D>>,
    call: Call<S, D>,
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
        match self.route_with_head() {
            Some((route, passed)) => route.len_before(u64::MAX) - passed,
            None => self.rest.len(),
        }
    }

    /// If the head has cells, the route that starts with the ring of its next one, and the cells of that
    /// ring that are before it.
    #[inline(always)]
    fn route_with_head(&self) -> Option<(Spots<S, D>, u64)> {
        let next = { self.head }.next(&self.rest.route)?;
        let mut route = self.rest.route;
        route.region.near = route.shape.level(next.gap);
        Some((route, route.index(next)))
    }

    /// Gives the cells of the head to the rest, which can go backward.
    #[inline(always)]
    fn give_up_head(&mut self) {
        if let Some((route, passed)) = self.route_with_head() {
            self.rest = route.after(passed);
            self.head = Head::empty(self.head.is_spanning);
        }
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
    #[inline(always)]
    pub(super) fn new(origin: [i64; D], head: Head<S, D>, rest: Stretch<Spots<S, D>>) -> Self {
        let call = if D == 2 && head.is_spanning {
            Stretch::next_in_any_zone::<false>
        } else {
            Stretch::next_round_one_cell
        };
        Self { origin: Origin::new(origin), head, rest, call }
    }

    /// The level of `gap`, if it is wanted. A debug build would work out an unused one.
    #[inline(always)]
    fn level<const WITH_LEVEL: bool>(&self, gap: &Gap<D>) -> u64 {
        if WITH_LEVEL { self.rest.route.shape.level(*gap) } else { 0 }
    }

    #[inline(always)]
    fn at<const WITH_LEVEL: bool>(&self, spot: &Spot<D>) -> (P, u64) {
        (self.origin.point(spot.offset()), self.level::<WITH_LEVEL>(&spot.gap))
    }

    /// The next cell and its level, from the first of three places that has one: the *list*, the gaps that
    /// the cursor has *ready*, or a *call* that refills the cursor.
    ///
    /// Each makes its own cell, so that the optimiser can fit the arithmetic to it.
    #[inline(always)]
    fn step<const WITH_LEVEL: bool>(&mut self) -> Option<(P, u64)> {
        // A square or a diamond needs none of the three, because its whole cursor is inlined.
        if S::IS_POLYGON {
            let spot = self.rest.next(false)?;
            return Some(self.at::<WITH_LEVEL>(&spot));
        }

        // The list. Where each entry is one cell, it is read directly, which spares a debug build much.
        if self.head.has_blocks() {
            if let Some(spot) = &self.head.next(&self.rest.route) {
                return Some(self.at::<WITH_LEVEL>(spot));
            }
        } else if let Some(gap) = &self.head.listed.next(false) {
            return Some((self.origin.at_gap(gap), self.level::<WITH_LEVEL>(gap)));
        }

        // The ready gaps. Most walks end in the list, and this keeps the loop through it free of jumps.
        rare();
        if let Some(gap) = &self.rest.next_ready(false) {
            return Some((self.origin.at_gap(gap), self.level::<WITH_LEVEL>(gap)));
        }

        // The call.
        let spot = self.call_rest()?;
        Some(self.at::<WITH_LEVEL>(&spot))
    }

    /// Calls the rest for a cell, once the head is used up.
    ///
    /// The call changes only the rest, but for all that the optimiser knows, it could change any field of the
    /// walk. So the fields that the list's loop reads are written again afterward, with the values that they
    /// already have: a head that is used up has no ranks left. That lets the loop keep them in registers.
    #[inline(always)]
    fn call_rest(&mut self) -> Option<Spot<D>> {
        let (origin, listed, is_spanning) =
            (self.origin.cell, self.head.listed, self.head.is_spanning);
        let (shape, border) = (self.rest.route.shape, self.rest.route.region.border);
        let spot = (self.call)(&mut self.rest);
        self.rest.route.shape = shape;
        self.head.listed.write_back(&listed);
        (self.head.is_spanning, self.head.ranks) = (is_spanning, Pending::NONE);
        for_each_axis!(axis in D => {
            self.origin.cell[axis] = origin[axis];
            if S::HAS_COLUMNS {
                self.rest.route.region.border.min[axis] = border.min[axis];
                self.rest.route.region.border.max[axis] = border.max[axis];
            }
        });
        spot
    }

    #[inline(always)]
    fn step_back(&mut self) -> Option<(P, u64)> {
        self.give_up_head();
        let spot = if S::IS_POLYGON {
            self.rest.next(true)?
        } else {
            self.rest
                .next_ready(true)
                .map(Spot::new)
                .or_else(|| self.rest.next_in_any_zone::<true>())?
        };
        Some(self.at::<true>(&spot))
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
        let [least, most] = match (self.head.known_len(), known_rest) {
            (Some(head), Some(rest)) => [head + rest; 2],
            _ if !S::METRIC.is_squared() => [self.remaining(); 2],
            _ => [0, self.rest.remaining.min(route.most_cells())],
        };
        (least.try_into().unwrap_or(usize::MAX), most.try_into().ok())
    }

    #[inline(always)]
    fn nth(&mut self, n: usize) -> Option<P> {
        let beyond_list = self.head.jump(&self.rest.route, n as u64);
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
        self.give_up_head();
        self.rest.jump(n as u64, true);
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
