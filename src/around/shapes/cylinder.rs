//! A circle in which each cell stands for a column.
//!
//! The height is part of the border by the time that a region is made. So every column of a region
//! is the same, a count is the circle's times the height, and an index divides.

use core::cmp::Ordering;

use super::cursor::Cursor;
use super::lists::{self, List};
use super::pending::Pending;
use super::region::Region;
use super::rings::{Name, Rings};
use super::types::{Circle, Cylinder};
use crate::geometry::metric::Metric;
use crate::geometry::rect::{Gap, Rect, across, each, in_layer};
use crate::zigzag::Zigzag;
use crate::{Axis, Orientation};

impl Cylinder {
    /// The gap's components across the axis, and the one along it.
    #[inline]
    fn split(self, gap: Gap<3>) -> (Gap<2>, i32) {
        (across(gap, self.axis as usize), gap[self.axis as usize])
    }

    /// The inverse of [`split`](Self::split). `D` is 3 wherever this runs.
    #[inline(always)]
    pub(in crate::around) fn join<const D: usize>(
        self,
        [first, second]: Gap<2>,
        height: i32,
    ) -> Gap<D> {
        match self.axis {
            Axis::X => in_layer([height, first], second),
            Axis::Y => in_layer([first, height], second),
            Axis::Z => in_layer([first, second], height),
        }
    }

    /// The border as the circle's list sees it: across the axis, and with no end in the third direction.
    #[inline(always)]
    pub(in crate::around) fn seen_from_above<const D: usize>(
        self,
        border: Rect<i32, D>,
    ) -> Rect<i32, D> {
        let Rect { min, max } = border.across(self.axis as usize);
        Rect { min: in_layer(min, -i32::MAX), max: in_layer(max, i32::MAX) }
    }

    #[inline]
    fn split_region(self, region: Region<3>) -> (Region<2>, Zigzag) {
        (region.across(self.axis as usize), region.border.zigzag(self.axis as usize))
    }
}

impl Rings<3> for Cylinder {
    type Entry = [i8; 2];
    type Cursor<const ROOM: usize> = ColumnCursor<ROOM>;

    const NAME: Name = Name::Cylinder;
    const METRIC: Metric = Metric::Euclidean;
    const LIST: List<[i8; 2]> = lists::CIRCLE;

    #[inline(always)]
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
            flat: [0; 2],
            ranks: Pending::NONE,
            heights,
            shape: self,
            backward,
            circle: Circle.cursor(flat, backward),
        }
    }
}

/// A place in a column.
#[derive(Clone, Copy)]
pub(crate) struct ColumnCursor<const ROOM: usize> {
    /// The column's gap across the axis.
    flat: Gap<2>,
    /// The ranks of its heights that are still to come.
    ranks: Pending,
    heights: Zigzag,
    shape: Cylinder,
    backward: bool,
    circle: <Circle as Rings<2>>::Cursor<ROOM>,
}

impl<const ROOM: usize> Cursor<3> for ColumnCursor<ROOM> {
    #[inline]
    fn next_ready(&mut self) -> Option<Gap<3>> {
        let rank = self.ranks.take(self.backward)?;
        Some(self.shape.join(self.flat, self.heights.at(rank)))
    }

    #[inline]
    fn refill(&mut self) -> Option<()> {
        self.flat = self.circle.next()?;
        self.ranks = Pending { start: 0, end: self.heights.len() };
        Some(())
    }

    #[inline]
    fn jump(&mut self, most: u64) -> u64 {
        let in_column = self.ranks.skip_up_to(most, self.backward);
        let beyond = most - in_column;
        let height = u64::from(self.heights.len()).max(1);
        let columns = if beyond < height { 0 } else { self.circle.jump(beyond / height) };
        in_column + columns * height
    }

    #[inline]
    fn drop_ready_if(&mut self, is_unwanted: impl Fn(Rect<i32, 3>) -> bool) {
        let at = |height| self.shape.join(self.flat, height);
        if is_unwanted(Rect { min: at(self.heights.min), max: at(self.heights.max) }) {
            self.ranks = Pending::NONE;
        }
    }
}
