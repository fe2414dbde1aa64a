//! The order within a ring, in a form that a `const fn` can use.
//!
//! A flat ring is one quarter given four times, each turned from the last, and a quarter runs in the
//! direction of the turn. So a flat order is settled by where its first quarter lies. The lists, the
//! tables and every comparison of two gaps are worked out from that.
//!
//! A ring in space goes layer by layer, and in each it is a band of the flat shape. A gap's *depth* is
//! the absolute value of its layer. For the ring at level `n`:
//!
//! | Shape | Its band in a layer at depth `z` |
//! |---|---|
//! | Sphere | the circle's ring at `n − z²` |
//! | Octahedron | the diamond's ring at `n − z` |
//! | Cube | the square's ring at `n`; on the two caps, where `z = n`, its rings 0 to `n` |

use core::cmp::Ordering;

use crate::Orientation;
use crate::geometry::metric::Metric;
use crate::geometry::rect::{Gap, across, measured};
use crate::zigzag::Zigzag;

/// Whether a [measured] gap is in the first quarter of its ring. With the heading up and the turn
/// clockwise:
///
/// ```text
/// square        diamond       circle
/// . # # # #     # # # . .     . . # # #
/// . . # # .     # # # . .     . . # # #
/// . . + . .     . . + . .     . . + . .
/// ```
#[inline]
pub(super) const fn is_in_first_quarter(metric: Metric, [ahead, beside]: Gap<2>) -> bool {
    match metric {
        Metric::Chebyshev => -ahead < beside && beside <= ahead,
        Metric::Manhattan => ahead > 0 && beside <= 0,
        Metric::Euclidean => ahead > 0 && beside >= 0,
    }
}

/// Where `gap` is in its flat ring: in which quarter, and how far beside that quarter's heading.
/// Sorting by this pair gives the ring's order. The centre counts as in the last quarter.
#[inline]
pub(in crate::around) const fn place_in_ring(
    metric: Metric,
    orientation: Orientation,
    gap: Gap<2>,
) -> (u8, i32) {
    let [mut ahead, mut beside] = measured(orientation, gap);
    let mut quarter = 0;
    while quarter < 3 && !is_in_first_quarter(metric, [ahead, beside]) {
        [ahead, beside] = [beside, -ahead];
        quarter += 1;
    }
    (quarter, beside)
}

/// The order of two gaps of one ring, on the plane or in space.
#[inline]
pub(super) fn in_ring<const D: usize>(
    metric: Metric,
    orientation: Orientation,
    a: Gap<D>,
    b: Gap<D>,
) -> Ordering {
    let layers = if D == 3 { Zigzag::order(a[D - 1], b[D - 1]) } else { Ordering::Equal };
    let in_layer = |flat| (metric.level(flat), place_in_ring(metric, orientation, flat));
    layers.then_with(|| in_layer(across(a, 2)).cmp(&in_layer(across(b, 2))))
}
