//! The one description of a shape. Everything else in `around` is written against it.

use core::cmp::Ordering;

use super::cursor::Cursor;
use super::lists::{Entry, List};
use super::region::Region;
use super::types::Cylinder;
use super::{count, order};
use crate::geometry::Shareable;
use crate::geometry::metric::Metric;
use crate::geometry::rect::{Gap, each, for_each_axis};
use crate::spiral::plane::LAST_RING;
use crate::{Orientation, target};

/// For `Debug` and for stored values.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Name {
    Square,
    Diamond,
    Circle,
    Cube,
    Octahedron,
    Sphere,
    Cylinder,
}

/// The gaps that a round shape's cursor sorts at once. Finding them takes a step for each line that
/// their band crosses, however thin that is, so the more they are, the less each one costs. But an adaptor
/// may copy a walk, and with more, a sphere's behind a few adaptors would not fit on a thread of 64 KiB.
pub(crate) const FULL_ROOM: usize = if target::HAS_MEMORY_TO_SPARE { 336 } else { 5 };

/// The same for a slab of a difference, which has few lines.
pub(crate) const THIN_ROOM: usize = if target::HAS_MEMORY_TO_SPARE { 48 } else { FULL_ROOM };

/// A shape is a metric, a list and a cursor. The rest follows from those, except for the cylinder,
/// which has its own of each provided method that is about order or count. Each method may be given
/// any region, even one with no gap.
pub(crate) trait Rings<const D: usize>: Shareable {
    type Entry: Entry;
    type Cursor<const ROOM: usize>: Cursor<D>;

    const NAME: Name;
    const METRIC: Metric;
    const LIST: List<Self::Entry>;

    /// The greatest distance. Within it, every index fits in a `u64`.
    const REACH: u32 = if D == 2 { LAST_RING } else { (1 << 20) - 1 };

    /// Whether the cursor is small enough to be inlined and kept in registers. It then needs no list.
    const IS_POLYGON: bool = D == 2 && !Self::METRIC.is_squared();

    /// Whether each entry of the list stands for a column.
    const HAS_COLUMNS: bool = matches!(Self::NAME, Name::Cylinder);

    /// A cursor on the first gap of `region`, or going backward on the last.
    fn cursor<const ROOM: usize>(self, region: Region<D>, backward: bool) -> Self::Cursor<ROOM>;

    /// Itself, if it is a cylinder. That is the one shape with fields to print and to store,
    /// and the one whose list lacks an axis.
    #[inline(always)]
    fn cylinder(self) -> Option<Cylinder> {
        None
    }

    /// The inverse of [`cylinder`](Self::cylinder).
    #[cfg(feature = "serde")]
    fn restored(cylinder: Option<Cylinder>) -> Option<Self>;

    /// The longest gap along each axis.
    #[inline(always)]
    fn reach(self) -> [u32; D] {
        [Self::REACH; D]
    }

    #[inline(always)]
    fn level(self, gap: Gap<D>) -> u64 {
        Self::METRIC.level(gap)
    }

    /// The order in which the cursor gives two gaps of one ring.
    #[inline]
    fn order_in_ring(self, orientation: Orientation, a: Gap<D>, b: Gap<D>) -> Ordering {
        order::in_ring(Self::METRIC, orientation, a, b)
    }

    /// The number of gaps in `region`.
    #[inline]
    fn count(self, region: Region<D>) -> u64 {
        count::gaps(Self::METRIC, region)
    }

    /// The number of gaps before `gap` in `ring`, whose one level is the gap's. The gap may be outside
    /// the border.
    fn index_in_ring(self, ring: Region<D>, gap: Gap<D>) -> u64 {
        count::before(Self::METRIC, ring, gap)
    }

    /// For each axis, whether a move along it changes the level.
    #[inline]
    fn counted_axes(self) -> [bool; D] {
        each(&[0; D], |axis, _| self.level(each(&[0; D], |other, _| (other == axis).into())) > 0)
    }

    /// Shrinks the band of `region` to the levels that occur inside its border. The gaps stay the
    /// same, and a walk from a far centre does not have to step through empty rings.
    #[inline(always)]
    fn tightened(self, region: Region<D>) -> Region<D> {
        let folded = region.border.folded();
        region.band(self.level(folded.min), self.level(folded.max) + 1)
    }

    /// How many of the distances 0, 1, 2 … along `axis` leave `gap` under `level`.
    #[inline(always)]
    #[expect(clippy::cast_possible_wrap, reason = "a distance is at most 2^31")]
    fn width_under(self, level: u64, mut gap: Gap<D>, axis: usize) -> i64 {
        gap[axis] = 0;
        match Self::METRIC.needed(level, self.level(gap)) {
            0 => 0,
            // Going along a cylinder does not change the level, so only the border ends it.
            _ if !self.counted_axes()[axis] => i64::MAX,
            needed => Self::METRIC.distance_up(needed) as i64,
        }
    }

    /// Shrinks the border of `region` to the box that its outer radius fits in. The gaps stay the same.
    #[inline(always)]
    fn boxed(self, mut region: Region<D>) -> Region<D> {
        // The box reaches farthest along one axis where it is nearest to the centre along the others.
        let nearest = region.border.folded().min;
        for_each_axis!(axis in D => {
            let width = self.width_under(region.far, nearest, axis);
            region = region.slab(axis, 1 - width, width - 1);
        });
        region
    }
}
