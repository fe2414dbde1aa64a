//! The closed-form index of the spiral on the unbounded plane.
//!
//! A leg holds the corner where it starts and not the one where it ends. With the first heading
//! up and the turn clockwise, the cells belong to these legs:
//!
//! ```text
//! 8 5 5 5 6
//! 8 4 1 2 6
//! 8 4 0 2 6
//! 8 4 3 3 6
//! 8 7 7 7 7
//! ```
//!
//! So legs have 1, 1, 2, 2, 3, 3 … cells, ring `k` is legs `4k − 3` to `4k`, and the legs so far
//! always fill a rectangle: `s × s` before leg `2s − 1`, and `s × (s + 1)` before leg `2s`.

use crate::arithmetic::square_root;
use crate::{Offset, Orientation};

/// The last ring of the plane: the last whose every index fits in a `u64`.
pub(crate) const LAST_RING: u32 = (1 << 31) - 1;

/// The number of cells in leg number `leg`, which is also the number of steps to the next leg.
pub(crate) const fn leg_len(leg: usize) -> usize {
    leg / 2 + 1
}

/// The leg that holds `index`, and how far along it.
#[inline(always)]
pub(crate) const fn leg_of_index(index: u64) -> (u64, u64) {
    // Most walks start here, and this spares them the root.
    if index == 0 {
        return (0, 0);
    }
    let side = square_root(index);
    let beyond = index - side * side;
    if beyond < side { (2 * side - 1, beyond) } else { (2 * side, beyond - side) }
}

/// The leg that holds `cell`, and how far along it. `cell` is at most `LAST_RING` away.
#[inline]
#[expect(clippy::cast_sign_loss, reason = "each arm's condition makes both numbers positive")]
pub(crate) const fn leg_of_cell(orientation: Orientation, cell: Offset) -> (u64, u64) {
    let [first, second, ..] = orientation.distances(cell);
    // The two diagonals cut the plane into four wedges, one for each side of the rings.
    let (leg, along) = match (first > second, first + second > 0) {
        (true, true) => (4 * first - 3, first + second - 1),
        (false, true) => (4 * second - 2, second - first),
        (false, false) if first != second => (-4 * first - 1, -first - second),
        _ => (-4 * second, first - second),
    };
    (leg as u64, along as u64)
}

/// The index of `cell`, which is at most `LAST_RING` away.
#[inline]
pub(crate) const fn index(orientation: Orientation, cell: Offset) -> u64 {
    let (leg, along) = leg_of_cell(orientation, cell);
    leg.div_ceil(2) * (leg / 2 + 1) + along
}

/// The cell at `index`.
#[inline]
pub(crate) const fn offset(orientation: Orientation, index: u64) -> Offset {
    let (leg, along) = leg_of_index(index);
    offset_on_leg(orientation, leg, along)
}

/// The cell `along` cells into leg number `leg`.
#[inline(always)]
#[expect(clippy::cast_possible_wrap, reason = "both numbers are under 2^34")]
pub(crate) const fn offset_on_leg(orientation: Orientation, leg: u64, along: u64) -> Offset {
    let ring = leg.div_ceil(4) as i64;
    let along = along as i64;
    // The cell is measured along the first two headings, from the corner where its leg starts.
    let (first, second) = match leg % 4 {
        1 => (ring, 1 - ring + along),
        2 => (ring - along, ring),
        3 => (-ring, ring - along),
        _ => (along - ring, -ring),
    };
    orientation.place(first, second)
}
