//! A gap in space as one number, so that its three components are mirrored or tested at once.
//!
//! Each component has a *lane* of 21 bits. No gap is as long as 2²⁰, so in the octant the top bit
//! of each lane is free. An image has 2²⁰ added to each lane, which keeps it from going under 0.

use crate::around::machinery::rect::{Gap, each};

pub(super) type Packed = u64;

const LANE: usize = 21;

/// The lowest bit of each lane, and the top bit.
pub(super) const ONES: Packed = 1 | 1 << LANE | 1 << (2 * LANE);
pub(super) const TOPS: Packed = ONES << (LANE - 1);

/// The sum of the components, each moved to its lane. A negative one borrows from the next lane, until
/// enough is added to it.
#[inline]
#[expect(clippy::cast_sign_loss, reason = "a negative component wraps")]
pub(super) fn packed([row, col, layer]: Gap<3>) -> Packed {
    (i64::from(row) + (i64::from(col) << LANE) + (i64::from(layer) << (2 * LANE))) as u64
}

#[inline]
pub(super) fn image(gap: Gap<3>) -> Packed {
    TOPS.wrapping_add(packed(gap))
}

/// The inverse of [`image`].
#[inline]
pub(super) fn unpacked(image: Packed) -> Gap<3> {
    each(&[0, 1, 2], |_, lane| ((image >> (lane * LANE)) % (1 << LANE)) as i32 - (1 << (LANE - 1)))
}

/// All the bits of each lane whose bit is set in `axes`.
#[inline]
pub(super) fn lanes(axes: u8) -> Packed {
    // The product has a copy of `axes` every 20 bits, so its bit `n` comes to lie at the start of
    // lane `n`.
    let ones = (u64::from(axes % 8) * (1 | 1 << (LANE - 1) | 1 << (2 * (LANE - 1)))) & ONES;
    (ones << LANE) - ones
}
