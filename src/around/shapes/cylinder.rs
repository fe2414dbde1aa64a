//! A circle in which each cell stands for a column.
//!
//! The height is part of the border by the time that a region is made. So every column of a region
//! is the same, a count is the circle's times the height, and an index divides.

use core::cmp::Ordering;
use core::ops::ControlFlow;

use super::{Circle, Round, Shape, SquaredLevels, solid};
use crate::around::machinery::pending::Pending;
use crate::around::machinery::rect::{Gap, across, each};
use crate::around::machinery::region::Region;
use crate::around::machinery::rings::{Name, RingCursor, Rings, Units};
use crate::zigzag::Zigzag;
use crate::{Axis, Orientation};

/// Euclidean distance from a line in space, up to a height: see
/// [`Around::cylinder`](crate::Around::cylinder).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cylinder {
    pub(crate) axis: Axis,
    pub(crate) half_height: u32,
}

impl Shape<3> for Cylinder {}
impl Round for Cylinder {}
impl SquaredLevels for Cylinder {}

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
    type Cursor = ColumnCursor;

    const NAME: Name = Name::Cylinder;
    const UNITS: Units = Units::Squared;
    const REACH: u32 = solid::REACH;
    const COUNTS_AT_ONCE: bool = false;

    #[inline]
    fn cylinder(self) -> Option<Self> {
        Some(self)
    }

    #[cfg(feature = "serde")]
    fn restored(cylinder: Option<Self>) -> Option<Self> {
        cylinder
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

    #[inline(always)]
    fn cursor(self, region: Region<3>, backward: bool) -> ColumnCursor {
        let (flat, column) = self.split_region(region);
        ColumnCursor {
            foot: [0; 3],
            ranks: (0..0).into(),
            column,
            axis: self.axis,
            backward,
            circle: Circle.cursor(flat, backward),
        }
    }
}

/// A place in a column.
#[derive(Clone, Copy)]
pub(crate) struct ColumnCursor {
    /// The column's gap at the centre's height.
    foot: Gap<3>,
    /// Its heights that are still to come.
    ranks: Pending<u32>,
    column: Zigzag,
    axis: Axis,
    backward: bool,
    circle: <Circle as Rings<2>>::Cursor,
}

#[inline]
fn foot([first, second]: Gap<2>, axis: Axis) -> Gap<3> {
    match axis {
        Axis::X => [0, first, second],
        Axis::Y => [first, 0, second],
        Axis::Z => [first, second, 0],
    }
}

#[inline]
fn raised(foot: Gap<3>, axis: Axis, height: i32) -> Gap<3> {
    each(&foot, |other, part| if other == axis as usize { height } else { part })
}

impl RingCursor<3> for ColumnCursor {
    #[inline(always)]
    fn next(&mut self) -> Option<Gap<3>> {
        loop {
            if let Some(rank) = self.ranks.take(self.backward) {
                return Some(raised(self.foot, self.axis, self.column.at(rank)));
            }
            self.foot = foot(self.circle.next()?, self.axis);
            self.ranks = (0..self.column.len()).into();
        }
    }

    #[inline]
    fn rest_of_column(&self) -> u32 {
        self.ranks.len()
    }

    #[inline]
    fn jump(&mut self, most: u64) -> u64 {
        let in_column = self.ranks.len().min(most.try_into().unwrap_or(u32::MAX));
        self.ranks.skip(in_column, self.backward);
        let beyond = most - u64::from(in_column);
        let height = u64::from(self.column.len()).max(1);
        let columns = if beyond < height { 0 } else { self.circle.jump(beyond / height) };
        u64::from(in_column) + columns * height
    }

    #[inline(always)]
    fn try_fold<B, T>(
        &mut self,
        mut sum: B,
        mut f: impl FnMut(B, Gap<3>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        // The cursor is kept in memory, so the loop works on copies.
        let Self { mut foot, mut ranks, column, axis, .. } = *self;
        // Every column has the same heights, so those of a short one are worked out only once.
        let mut heights = [0; 16];
        for (height, rank) in heights.iter_mut().zip(0..column.len()) {
            *height = column.at(rank);
        }
        let height = |rank: u32| {
            let kept = usize::try_from(rank).ok().and_then(|rank| heights.get(rank));
            kept.copied().unwrap_or_else(|| column.at(rank))
        };
        let result = 'columns: loop {
            while let Some(rank) = ranks.take(false) {
                match f(sum, raised(foot, axis, height(rank))) {
                    ControlFlow::Continue(next) => sum = next,
                    stop @ ControlFlow::Break(_) => break 'columns stop,
                }
            }
            let Some(flat) = self.circle.next() else { break ControlFlow::Continue(sum) };
            foot = self::foot(flat, axis);
            ranks = (0..column.len()).into();
        };
        self.foot = foot;
        self.ranks = ranks;
        result
    }
}
