//! Round rings, nearest first, in constant memory.
//!
//! The naive way collects every cell and sorts them. Here the first rings, where most searches end,
//! come from a [list](super::lists) that the compiler has sorted. Beyond those, a thin [annulus] at
//! a time is traced in one eighth of the plane and sorted, and the [tracer] gives each of its rings
//! with its mirror images.

mod annulus;
mod count;
mod edge;
mod tracer;

use core::cmp::Ordering;

pub(super) use count::count_under;
pub(super) use edge::level;
pub(super) use tracer::Lap;
use tracer::Tracer;

use super::{Round, Shape, SquaredLevels, flat};
use crate::Orientation;
use crate::arithmetic::square_root;
use crate::around::machinery::listed::Listed;
use crate::around::machinery::rect::Gap;
use crate::around::machinery::region::Region;
use crate::around::machinery::rings::{Name, RingCursor, Rings, Units};
use crate::spiral::plane::LAST_RING;

/// Euclidean distance, `√(rows² + columns²)`: see [`Around::circle`](crate::Around::circle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Circle;

impl Shape for Circle {}
impl Round for Circle {}
impl SquaredLevels for Circle {}

impl Rings<2> for Circle {
    type Cursor = Listed<Tracer, 2>;

    const NAME: Name = Name::Circle;
    const UNITS: Units = Units::Squared;
    const REACH: u32 = LAST_RING;
    const COUNTS_AT_ONCE: bool = false;

    #[cfg(feature = "serde")]
    fn restored(_: Option<super::Cylinder>) -> Option<Self> {
        Some(Self)
    }

    #[inline]
    fn level(self, gap: Gap<2>) -> u64 {
        level(gap)
    }

    #[inline]
    fn order_in_ring(self, orientation: Orientation, a: Gap<2>, b: Gap<2>) -> Ordering {
        flat::order_in_ring(Name::Circle, orientation, a, b)
    }

    #[inline]
    fn count(self, region: Region<2>) -> u64 {
        region.count_by(count_under)
    }

    /// A ring has a few gaps, or at the very most some thousands, so they are stepped through.
    fn index_in_ring(self, ring: Region<2>, gap: Gap<2>) -> u64 {
        let mut cursor = self.cursor(ring, false);
        let mut index = 0;
        while cursor
            .next()
            .is_some_and(|other| self.order_in_ring(ring.orientation, other, gap).is_lt())
        {
            index += 1;
        }
        index
    }

    /// The cells under radius `r` lie in a disc of radius `r + 1`, and 22/7 is over π.
    fn level_short_of(gaps: u64) -> u64 {
        square_root(gaps / 22 * 7).saturating_sub(1).pow(2)
    }

    #[inline(always)]
    fn cursor(self, region: Region<2>, backward: bool) -> Self::Cursor {
        Listed::new(self.tightened(region), backward)
    }
}
