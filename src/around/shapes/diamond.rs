//! Diamond rings.

use super::Shape;
use super::polygon::Polygon;
use crate::arithmetic::square_root;
use crate::around::machinery::rect::{Gap, Rect};
use crate::around::machinery::rings::Name;

/// Manhattan distance, `|rows| + |columns|`: see [`Around::diamond`](crate::Around::diamond).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Diamond;

impl Shape for Diamond {}

/// Ring `k` starts with `[1, 1 − k]` to `[k, 0]`.
impl Polygon for Diamond {
    const NAME: Name = Name::Diamond;
    const POLYGON: Self = Self;
    const CORNER: Gap<2> = [1, 0];
    const STEP: Gap<2> = [1, 1];
    const SIDE_LEN: u32 = 1;

    /// In a quarter, the gaps from any corner onward form a triangle. A rectangle holds the triangle at
    /// its nearest corner, less the two that start past its far edges. Those two overlap in a fourth,
    /// which is given back:
    ///
    /// ```text
    /// # # # a a a
    /// # # # a a        # inside the rectangle
    /// b b b x          a, b past an edge
    /// b b b            x past both
    /// b b
    /// b
    /// ```
    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "a level is at most 2^31")]
    fn count_under(border: Rect<i32, 2>, level: u64) -> u64 {
        if level <= border.first_cut().into() {
            return 2 * level * (level - 1) + 1;
        }
        let triangle = |first: u64, second: u64| {
            let side = (level as i64 - (first + second) as i64).max(0).unsigned_abs();
            side * (side + 1) / 2
        };
        let quarters = border.quarters().map(|quarter| {
            let (first, second) = (quarter.lines(0), quarter.lines(1));
            triangle(first.start, second.start) + triangle(first.end, second.end)
                - triangle(first.end, second.start)
                - triangle(first.start, second.end)
        });
        u64::from(border.holds([0, 0])) + quarters.sum::<u64>()
    }

    /// Under level `k` are `2k(k − 1) + 1` gaps, which is at most `2k²`.
    #[inline]
    fn level_short_of(gaps: u64) -> u64 {
        square_root(gaps / 2)
    }
}

#[inline]
pub(super) const fn level([row, col]: Gap<2>) -> u64 {
    row.unsigned_abs() as u64 + col.unsigned_abs() as u64
}
