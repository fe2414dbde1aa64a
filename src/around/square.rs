//! Square rings, in the order of the plane's [`Spiral`](crate::Spiral).

use super::polygon::Polygon;
use super::rect::{Gap, Rect};
use super::shape::{FirstQuarter, Name, Shape};
use crate::arithmetic::square_root;

/// Chebyshev distance, `max(|rows|, |columns|)`: see [`Around::square`](crate::Around::square).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square;

impl Shape for Square {}

/// Ring `k` starts with `[k, 1 − k]` to `[k, k]`.
impl Polygon for Square {
    const NAME: Name = Name::Square;
    const FIRST_QUARTER: FirstQuarter = FirstQuarter::AcrossHeading;
    const CORNER: Gap<2> = [1, 1];
    const STEP: Gap<2> = [0, 1];
    const SIDE_LEN: u32 = 2;

    #[inline(always)]
    fn level(gap: Gap<2>) -> u64 {
        level(gap)
    }

    /// The gaps fill a rectangle.
    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "a level is at most 2^31")]
    fn count_under(border: Rect<i32, 2>, level: u64) -> u64 {
        let radius = level as i64 - 1;
        let side = |axis: usize| {
            let side =
                radius.min(border.max[axis].into()) - (-radius).max(border.min[axis].into()) + 1;
            side.max(0).unsigned_abs()
        };
        side(0) * side(1)
    }

    /// Under level `k` are `(2k − 1)²` gaps, which is less than `4k²`.
    #[inline]
    fn level_short_of(gaps: u64) -> u64 {
        square_root(gaps / 4)
    }
}

#[inline(always)]
pub(super) const fn level([row, col]: Gap<2>) -> u64 {
    let (rows, cols) = (row.unsigned_abs(), col.unsigned_abs());
    (if rows > cols { rows } else { cols }) as u64
}
