//! Round rings, nearest first, in constant memory.
//!
//! The naive way collects every cell and sorts them. Here the [first rings](first_rings), where most
//! searches end, come from a list that the compiler has sorted. Beyond those, a thin [annulus] at a
//! time is traced in one eighth of the plane and sorted, and the [tracer] gives each of its rings with
//! its mirror images.

mod annulus;
mod count;
mod cursor;
mod edge;
mod first_rings;
mod tracer;

use cursor::TracingCursor;
pub(super) use edge::level;

use super::listed::Listed;
use super::rect::{Gap, Rect};
use super::region::Region;
use super::shape::{
    FirstQuarter, Name, RingCursor, Rings, Round, Shape, SquaredLevels, Units, place_in_ring,
};
use crate::Orientation;
use crate::arithmetic::square_root;
use crate::spiral::plane::LAST_RING;

/// Euclidean distance, `√(rows² + columns²)`: see [`Around::circle`](crate::Around::circle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Circle;

impl Shape for Circle {}
impl Round for Circle {}
impl SquaredLevels for Circle {}

impl Circle {
    pub(super) const FIRST_QUARTER: FirstQuarter = FirstQuarter::AfterHeading;
}

impl Rings<2> for Circle {
    type Cursor = Listed<TracingCursor>;

    const NAME: Name = Name::Circle;
    const UNITS: Units = Units::Squared;
    const REACH: u32 = LAST_RING;
    const COUNTS_AT_ONCE: bool = false;

    #[inline(always)]
    fn level(gap: Gap<2>) -> u64 {
        level(gap)
    }

    #[inline]
    fn order_in_ring(orientation: Orientation, gap: Gap<2>) -> impl Ord {
        place_in_ring(&Self::FIRST_QUARTER, orientation, gap)
    }

    #[inline]
    fn count(region: Region<2>) -> u64 {
        region.count_by(count::count_under)
    }

    /// A ring has a few gaps, or at the very most some thousands, so they are stepped through.
    fn index_in_ring(ring: Region<2>, gap: Gap<2>) -> u64 {
        let mut cursor = Self::cursor(ring, false);
        let mut index = 0;
        while cursor.next().is_some_and(|other| other != gap) {
            index += 1;
        }
        index
    }

    /// The cells under radius `r` lie in a disc of radius `r + 1`, and 22/7 is over π.
    fn level_short_of(gaps: u64) -> u64 {
        square_root(gaps / 22 * 7).saturating_sub(1).pow(2)
    }

    #[inline(always)]
    fn cursor(region: Region<2>, backward: bool) -> Self::Cursor {
        // Starting a tracer takes as long as testing the list's gaps in about this many levels.
        const LEVELS_WORTH_A_TRACER: u64 = 32;

        // The list is used while the border holds a whole quarter of each ring, so that at most three
        // entries in four are tested in vain. Beyond that, only a tracer keeps to the border.
        let region = Self::tightened(region);
        let Rect { min, max } = region.border.folded();
        let last_whole_quarter = if min == [0, 0] { level([max[0].min(max[1]), 0]) } else { 0 };
        let end = last_whole_quarter.max(region.near + LEVELS_WORTH_A_TRACER) + 1;
        Listed::starting(region, end, backward)
    }
}
