//! Square rings, in the order of the plane's [`Spiral`](crate::Spiral).

use super::polygon::{self, Polygon, SideCursor};
use super::rect::{Gap, Rect};
use super::region::Region;
use super::shape::{FirstQuarter, FlatCursor, Name, Rings, Shape, Units, place_in_ring};
use crate::Orientation;
use crate::arithmetic::square_root;
use crate::spiral::plane::LAST_RING;

/// Chebyshev distance, `max(|rows|, |columns|)`: see [`Around::square`](crate::Around::square).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square;

impl Shape for Square {}

/// Ring `k` starts with `[k, 1 − k]` to `[k, k]`.
impl Polygon for Square {
    const FIRST_QUARTER: FirstQuarter = FirstQuarter::AcrossHeading;
    const CORNER: Gap<2> = [1, 1];
    const STEP: Gap<2> = [0, 1];
    const SIDE_LEN: u32 = 2;
}

#[inline(always)]
pub(super) const fn level([row, col]: Gap<2>) -> u64 {
    let (rows, cols) = (row.unsigned_abs(), col.unsigned_abs());
    (if rows > cols { rows } else { cols }) as u64
}

/// The number of gaps inside `border` that are under `level`. They fill a rectangle.
#[inline]
#[expect(clippy::cast_possible_wrap, reason = "a level is at most 2^31")]
fn count_under(border: Rect<i32, 2>, level: u64) -> u64 {
    let radius = level as i64 - 1;
    let side = |axis: usize| {
        let side = radius.min(border.max[axis].into()) - (-radius).max(border.min[axis].into()) + 1;
        side.max(0).unsigned_abs()
    };
    side(0) * side(1)
}

impl Rings<2> for Square {
    type Cursor = SideCursor<Self>;

    const NAME: Name = Name::Square;
    const UNITS: Units = Units::Plain;
    const REACH: u32 = LAST_RING;
    const COUNTS_AT_ONCE: bool = true;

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
        region.count_by(count_under)
    }

    fn index_in_ring(ring: Region<2>, gap: Gap<2>) -> u64 {
        polygon::index_in_ring::<Self>(ring, gap)
    }

    /// Under level `k` are `(2k − 1)²` gaps, which is less than `4k²`.
    #[inline]
    fn level_short_of(gaps: u64) -> u64 {
        square_root(gaps / 4)
    }

    #[inline(always)]
    fn cursor(region: Region<2>, backward: bool) -> Self::Cursor {
        SideCursor::new(region, backward)
    }
}
