//! A circle in which each cell stands for a column.
//!
//! The height is part of the border by the time that a region is made. So every column of a region
//! is the same, a count is the circle's times the height, and an index divides.

use core::cmp::Ordering;

use super::cursor::Cursor;
use super::lists::List;
use super::pending::Pending;
use super::region::Region;
use super::rings::{Name, Rings};
use super::types::{Circle, Cylinder};
use crate::geometry::metric::Metric;
use crate::geometry::rect::{Gap, Rect, across, each};
use crate::zigzag::Zigzag;
use crate::{Axis, Orientation};

impl Cylinder {
    /// The gap's components across the axis, and the one along it.
    #[inline]
    fn split(self, gap: Gap<3>) -> (Gap<2>, i32) {
        (across(gap, self.axis as usize), gap[self.axis as usize])
    }

    #[inline]
    fn split_region(self, region: Region<3>) -> (Region<2>, Zigzag) {
        (region.across(self.axis as usize), region.border.zigzag(self.axis as usize))
    }
}

impl Rings<3> for Cylinder {
    type Cursor<const ROOM: usize> = ColumnCursor<ROOM>;

    const NAME: Name = Name::Cylinder;
    const METRIC: Metric = Metric::Euclidean;
    const LIST: List<3> = List::NONE;

    #[inline]
    fn cylinder(self) -> Option<Self> {
        Some(self)
    }

    #[cfg(feature = "serde")]
    fn restored(cylinder: Option<Self>) -> Option<Self> {
        cylinder
    }

    #[inline]
    fn reach(self) -> [u32; 3] {
        let half_height = self.half_height.min(Self::REACH);
        each(
            &[Self::REACH; 3],
            |axis, reach| if axis == self.axis as usize { half_height } else { reach },
        )
    }

    #[inline]
    fn level(self, gap: Gap<3>) -> u64 {
        Circle.level(self.split(gap).0)
    }

    #[inline]
    fn order_in_ring(self, orientation: Orientation, a: Gap<3>, b: Gap<3>) -> Ordering {
        let ((a, a_height), (b, b_height)) = (self.split(a), self.split(b));
        Circle.order_in_ring(orientation, a, b).then(Zigzag::order(a_height, b_height))
    }

    fn count(self, region: Region<3>) -> u64 {
        let (flat, column) = self.split_region(region);
        Circle.count(flat) * u64::from(column.len())
    }

    fn index_in_ring(self, ring: Region<3>, gap: Gap<3>) -> u64 {
        let (ring, column) = self.split_region(ring);
        let (flat, height) = self.split(gap);
        let in_column = if ring.border.holds(flat) { column.rank(height) } else { 0 };
        Circle.index_in_ring(ring, flat) * u64::from(column.len()) + u64::from(in_column)
    }

    #[inline]
    fn cursor<const ROOM: usize>(self, region: Region<3>, backward: bool) -> ColumnCursor<ROOM> {
        let (flat, heights) = self.split_region(region);
        ColumnCursor {
            base: [0; 3],
            ranks: Pending::NONE,
            heights,
            axis: self.axis,
            backward,
            circle: Circle.cursor(flat, backward),
        }
    }
}

/// A place in a column.
#[derive(Clone, Copy)]
pub(crate) struct ColumnCursor<const ROOM: usize> {
    /// The column's gap at the centre's height.
    base: Gap<3>,
    /// The ranks of its heights that are still to come.
    ranks: Pending,
    heights: Zigzag,
    axis: Axis,
    backward: bool,
    circle: <Circle as Rings<2>>::Cursor<ROOM>,
}

impl<const ROOM: usize> ColumnCursor<ROOM> {
    #[inline]
    fn at(&self, height: i32) -> Gap<3> {
        each(&self.base, |axis, part| if axis == self.axis as usize { height } else { part })
    }
}

impl<const ROOM: usize> Cursor<3> for ColumnCursor<ROOM> {
    #[inline]
    fn next_ready(&mut self) -> Option<Gap<3>> {
        let rank = self.ranks.take(self.backward)?;
        Some(self.at(self.heights.at(rank)))
    }

    #[inline]
    fn refill(&mut self) -> Option<()> {
        let [first, second] = self.circle.next()?;
        self.base = match self.axis {
            Axis::X => [0, first, second],
            Axis::Y => [first, 0, second],
            Axis::Z => [first, second, 0],
        };
        self.ranks = Pending { start: 0, end: self.heights.len() };
        Some(())
    }

    #[inline]
    fn jump(&mut self, most: u64) -> u64 {
        let in_column = self.ranks.len().min(most.try_into().unwrap_or(u32::MAX));
        self.ranks.skip(in_column, self.backward);
        let beyond = most - u64::from(in_column);
        let height = u64::from(self.heights.len()).max(1);
        let columns = if beyond < height { 0 } else { self.circle.jump(beyond / height) };
        u64::from(in_column) + columns * height
    }

    #[inline]
    fn drop_ready_if(&mut self, is_unwanted: impl Fn(Rect<i32, 3>) -> bool) {
        if is_unwanted(Rect { min: self.at(self.heights.min), max: self.at(self.heights.max) }) {
            self.ranks = Pending::NONE;
        }
    }
}
