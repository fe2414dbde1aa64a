//! The order of each flat shape, in a form that a `const fn` can use.
//!
//! A flat ring is one quarter given four times, each turned from the last, and a quarter runs in the
//! direction of the turn. So a shape's order is settled by its level and by where its first quarter
//! lies. The lists, the tables and every comparison of two gaps are worked out from these.

use core::cmp::Ordering;

use super::{circle, diamond, square};
use crate::Orientation;
use crate::around::machinery::rect::{Gap, measured};
use crate::around::machinery::rings::Name;

#[inline(always)]
pub(in crate::around) const fn level(shape: Name, gap: Gap<2>) -> u64 {
    match shape {
        Name::Square => square::level(gap),
        Name::Diamond => diamond::level(gap),
        // The shapes in space ask a flat one.
        _ => circle::level(gap),
    }
}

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
pub(super) const fn is_in_first_quarter(shape: Name, [ahead, beside]: Gap<2>) -> bool {
    match shape {
        Name::Square => -ahead < beside && beside <= ahead,
        Name::Diamond => ahead > 0 && beside <= 0,
        _ => ahead > 0 && beside >= 0,
    }
}

/// Where `gap` is in its ring: in which quarter, and how far beside that quarter's heading. Sorting
/// by this pair gives the ring's order. The centre counts as in the last quarter.
#[inline]
pub(in crate::around) const fn place_in_ring(
    shape: Name,
    orientation: Orientation,
    gap: Gap<2>,
) -> (u8, i32) {
    let [mut ahead, mut beside] = measured(orientation, gap);
    let mut quarter = 0;
    while quarter < 3 && !is_in_first_quarter(shape, [ahead, beside]) {
        [ahead, beside] = [beside, -ahead];
        quarter += 1;
    }
    (quarter, beside)
}

#[inline]
pub(super) fn order_in_ring(
    shape: Name,
    orientation: Orientation,
    a: Gap<2>,
    b: Gap<2>,
) -> Ordering {
    place_in_ring(shape, orientation, a).cmp(&place_in_ring(shape, orientation, b))
}
