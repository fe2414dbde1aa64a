//! What a user can ask of an `Around`. Each call makes a [`Scope`] of it, and asks that.

use core::ops::RangeBounds;

use super::definition::Around;
use super::difference::Difference;
use super::machinery::head::Head;
use super::machinery::locate;
use super::machinery::scope::Scope;
use super::rows::Rows;
use super::shapes::Shape;
use super::walk::Walk;
use crate::geometry::integer::{Integer, border, widened};
use crate::geometry::rect::{Gap, Rect, for_each_axis};
use crate::walking::{Route, Stretch, half_open};

impl<S: Shape<D>, P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize>
    Around<S, P, I, D>
{
    /// Iterates over every cell, nearest first. `walk().rev()` goes farthest first.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let strip = Around::circle([0, 2]).within([0, 0], [0, 3]);
    /// assert!(strip.walk().eq([[0, 2], [0, 3], [0, 1], [0, 0]]));
    /// ```
    #[inline(always)]
    pub fn walk(&self) -> Walk<S, P, I, D> {
        let scope = self.scope();
        let mut route = scope.spots();
        let head = Head::take_from(&mut route, self.is_spanning);
        Walk::new(scope.centre.min, head, Stretch::new(route, 0..u64::MAX))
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
        let rest = Stretch::new(scope.spots(), half_open(&indices));
        Walk::new(scope.centre.min, Head::empty(self.is_spanning), rest)
    }

    /// Iterates over the cells that come after `cell`. So the last cell seen is all that a search must keep to
    /// go on later.
    ///
    /// `cell` need not be in the zone, so it stays good if the radius or the border changes.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let zone = Around::circle([0, 0]).radius(32);
    /// assert!(zone.walk_after([0, 1]).take(2).eq([[1, 0], [0, -1]]));
    /// assert_eq!(zone.within([-9, -9], [0, 0]).walk_after([0, 1]).next(), Some([0, -1]));
    /// ```
    #[inline(always)]
    pub fn walk_after(&self, cell: P) -> Walk<S, P, I, D> {
        let scope = self.scope();
        let cell = widened(cell);
        let mut route = scope.spots();
        let gap = self.gap_from_whole_centre(cell).unwrap_or_else(|| {
            route.region.near = u64::MAX;
            [0; D]
        });
        // The rings before the cell's own are dropped, and so need not be counted.
        let level = self.shape.level(gap);
        route.region = route.region.band(level, u64::MAX);
        let from_ring = route;
        let passed = || {
            let in_block =
                if self.is_spanning { scope.cells_in_block_through(cell, gap) } else { 1 };
            from_ring.cells_through(gap, in_block)
        };
        // This leaves `route` with the levels that are past the list.
        let mut head = Head::take_from(&mut route, self.is_spanning);
        if route.region.near == level && route.region.has_levels() {
            return Walk::new(scope.centre.min, head, route.after(passed()));
        }
        // The cell's ring is in the list, unless it is in the zone's hole.
        if from_ring.region.near == level && head.has_blocks() {
            head.jump(&route, passed());
        } else if from_ring.region.near == level {
            head.listed.jump_past(gap);
        }
        Walk::new(scope.centre.min, head, Stretch::new(route, 0..u64::MAX))
    }

    /// Iterates over the cells that `other` lacks, in this one's order. After a small change to
    /// the centre, the radii or the border, it looks at about a rim of cells: see [Cost](crate::around#cost).
    ///
    /// **Do not filter a difference by a test that moves with the centre,** such as a height above the player. A
    /// cell that was already in the zone can come to pass the test, and is then never given. Make the limit a
    /// part of both zones instead: take a [`cylinder`](Around::cylinder) for a height, [`within`](Self::within)
    /// for a box, or a [`Nearest`](crate::Nearest) for an ellipsoid.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let (old, new) = (Around::diamond([0, 0]).radius(1), Around::diamond([0, 1]).radius(1));
    /// assert!(new.difference(old).eq([[-1, 1], [0, 2], [1, 1]])); // to load
    /// assert!(old.difference(new).eq([[-1, 0], [1, 0], [0, -1]])); // to unload
    /// ```
    #[inline]
    pub fn difference(&self, other: Self) -> Difference<S, P, I, D> {
        Difference::new(self.scope(), other.scope())
    }

    /// Iterates over the cells as *runs*, for work that needs no order, such as counting or painting. Each
    /// run is given as its first and its last cell.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let plus = Around::circle((5, 5)).radius(1);
    /// assert!(plus.rows().eq([((4, 5), (4, 5)), ((5, 4), (5, 6)), ((6, 5), (6, 5))]));
    /// // A hole cuts the middle row in two.
    /// assert_eq!(plus.beyond(0).rows().count(), 4);
    /// ```
    ///
    /// A run goes along the last component, and is as long as it can be. Runs come in the order in which
    /// arrays compare. On a grid, [`rows_in`](crate::Grid::rows_in) gives each as a slice.
    ///
    /// It takes one step for each row of the zone's box, and needs no list or buffer. A row that a hole
    /// leaves empty takes a step too, so a large hole inside a thin border can mean many steps for few runs.
    #[inline(always)]
    pub fn rows(&self) -> Rows<S, P, I, D> {
        Rows::new(self.scope())
    }

    /// The number of cells.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([0_u8, 255]).len(), 65_536);
    /// ```
    #[must_use]
    #[inline]
    pub fn len(&self) -> u64 {
        self.scope().spots().len_before(u64::MAX)
    }

    /// Whether there are no cells.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert!(Around::circle([0, 0]).radius(5).within([4, 4], [9, 9]).is_empty());
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        locate::is_empty(self.shape, self.scope().region)
    }

    /// Whether `cell` is one of the cells. O(1).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let zone = Around::circle([0, 0]).radius(5);
    /// assert!(zone.contains([3, -4]) && !zone.contains([4, 4]));
    /// ```
    #[must_use]
    #[inline]
    pub fn contains(&self, cell: P) -> bool {
        self.scope().spot(widened(cell)).is_some()
    }

    /// The *distance* of `cell`, or `None` if it is not one of the cells. That is the least whole
    /// radius that reaches it, so a circle's or a sphere's is rounded up. O(1).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let zone = Around::circle([0, 0]).radius(5);
    /// assert_eq!([[1, 1], [3, 4], [4, 4]].map(|cell| zone.distance(cell)), [Some(2), Some(5), None]);
    /// ```
    #[must_use]
    #[inline]
    pub fn distance(&self, cell: P) -> Option<u32> {
        let spot = self.scope().spot(widened(cell))?;
        S::METRIC.distance_up(self.shape.level(spot.gap)).try_into().ok()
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
        let index = scope.spots().index(scope.spot(widened(cell))?);
        (index < u64::MAX).then_some(index)
    }

    /// The gap of any `cell`, or `None` if that is too long to hold, and so out of reach. A component
    /// that is out of reach is shortened to one that only just is, which keeps its place in the order.
    #[inline(always)]
    fn gap_from_whole_centre(&self, cell: [i64; D]) -> Option<Gap<D>> {
        let (one, other) = (widened(self.centre), widened(self.corner));
        let limit = i64::from(S::REACH) + 1;
        let mut gap = [0; D];
        for_each_axis!(axis in D => {
            let foot = cell[axis].max(one[axis].min(other[axis])).min(one[axis].max(other[axis]));
            let along = cell[axis].saturating_sub(foot).max(-limit).min(limit);
            gap[axis] = i32::try_from(along).ok().filter(|&along| along != i32::MIN)?;
        });
        Some(gap)
    }

    #[inline(always)]
    fn scope(&self) -> Scope<S, D> {
        let corners = [widened(self.centre), widened(self.corner)];
        self.scope_of(corners, border(self.within), self.shape.reach())
    }

    /// The part of [`scope`](Self::scope) that needs no conversion, and so can be a constant.
    #[inline(always)]
    pub(super) const fn scope_of(
        &self,
        corners: [[i64; D]; 2],
        border: Rect<i64, D>,
        reach: [u32; D],
    ) -> Scope<S, D> {
        let last = S::METRIC.level_at(S::REACH);
        let far = match self.outer_level() {
            Some(outer) if outer < last => outer + 1,
            _ => last + 1,
        };
        let near = match self.inner_level() {
            Some(inner) if inner < far => inner + 1,
            Some(_) => far,
            None => 0,
        };
        Scope::new(self.shape, corners, border, reach, self.orientation, [near, far])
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
