//! Square rings, in the order of the plane's [`Spiral`](crate::Spiral).

use super::Shape;
use super::polygon::Polygon;
use crate::arithmetic::square_root;
use crate::around::machinery::rect::{Gap, Rect};
use crate::around::machinery::rings::Name;

/// Chebyshev distance, `max(|rows|, |columns|)`: see [`Around::square`](crate::Around::square).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square;

impl Shape for Square {}

/// Ring `k` starts with `[k, 1 − k]` to `[k, k]`.
impl Polygon for Square {
    const NAME: Name = Name::Square;
    const POLYGON: Self = Self;
    const CORNER: Gap<2> = [1, 1];
    const STEP: Gap<2> = [0, 1];
    const SIDE_LEN: u32 = 2;

    #[inline]
    fn count_under(border: Rect<i32, 2>, level: u64) -> u64 {
        count_under(border, level)
    }

    /// Under level `k` are `(2k − 1)²` gaps, which is less than `4k²`.
    #[inline]
    fn level_short_of(gaps: u64) -> u64 {
        square_root(gaps / 4)
    }
}

#[inline]
pub(super) const fn level([row, col]: Gap<2>) -> u64 {
    let (rows, cols) = (row.unsigned_abs(), col.unsigned_abs());
    (if rows > cols { rows } else { cols }) as u64
}

/// The number of gaps inside `border` that are under `level`, on the plane or in space. They fill a
/// box.
#[inline]
#[expect(clippy::cast_possible_wrap, reason = "a level is at most 2^31")]
pub(super) fn count_under<const D: usize>(border: Rect<i32, D>, level: u64) -> u64 {
    let radius = level as i64 - 1;
    let side = |axis: usize| {
        let side = radius.min(border.max[axis].into()) - (-radius).max(border.min[axis].into()) + 1;
        side.max(0).unsigned_abs()
    };
    (0..D).map(side).product()
}
