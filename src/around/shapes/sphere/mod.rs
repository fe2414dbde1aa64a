//! The sphere: its first shells come from a list, and the others from the [sweep](crate::sweep).
//!
//! The sweep is given one *octant*, which is the box folded along all three axes. Each gap there
//! stands for up to eight mirror [images], and they all have its level. A flat ring with too many gaps
//! to unfold at once, which is rare, is gone round by the circle's lap instead.

mod arcs;
mod images;
mod packed;
mod unfolder;

use super::solid::{Join, Solid};
use super::{Circle, Round, Shape, SquaredLevels, circle};
use crate::arithmetic::square_root_up;
use crate::around::machinery::rect::{Rect, across};
use crate::around::machinery::rings::Name;
use crate::zigzag::Zigzag;

/// Euclidean distance in space: see [`Around::sphere`](crate::Around::sphere).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sphere; // In a type, write `Around3<Sphere, P>`.

impl Shape<3> for Sphere {}
impl Round for Sphere {}
impl SquaredLevels for Sphere {}

impl Solid for Sphere {
    type Flat = Circle;
    type AfterList = unfolder::Unfolder;

    const SOLID: Self = Self;
    const FLAT: Circle = Circle;
    const SOLID_NAME: Name = Name::Sphere;
    const JOIN: Join = Join::Sum;

    /// It adds up the circles of the box's slices. A count is the same whichever way the box is
    /// sliced, so that is along the axis on which the fewest slices meet the sphere.
    #[expect(clippy::cast_possible_truncation, reason = "a depth is at most 2^20")]
    fn count_under(border: Rect<i32, 3>, level: u64) -> u64 {
        let folded = border.folded();
        let depths = |axis: usize| {
            let nearest = circle::level(across(folded.min, axis));
            let end = square_root_up(level.saturating_sub(nearest)) as i32;
            (axis, folded.min[axis], end.min(folded.max[axis] + 1))
        };
        let fewer = |a: (_, i32, i32), b: (_, i32, i32)| if a.2 - a.1 < b.2 - b.1 { a } else { b };
        let (axis, start, end) = fewer(fewer(depths(0), depths(1)), depths(2));

        let slice = Rect { min: across(border.min, axis), max: across(border.max, axis) };
        let Zigzag { min, max } = border.zigzag(axis);
        let count = |depth: i32| {
            let slices = u64::from(depth <= max) + u64::from(depth > 0 && -depth >= min);
            slices * circle::count_under(slice, level - circle::level([depth, 0]))
        };
        (start..end).map(count).sum()
    }
}
