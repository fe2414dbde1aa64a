//! One straight side of a ring of the square or the diamond.
//!
//! Each side is the one before it, turned. Here are the sides for right and anticlockwise, where the
//! centre counts as the last side of ring 0:
//!
//! ```text
//! 1 1 1 1 0      . . 1 . .
//! 2 1 1 0 0      . 2 1 1 .
//! 2 2 3 0 0      2 2 3 0 0
//! 2 2 3 3 0      . 3 3 0 .
//! 2 3 3 3 3      . . 3 . .
//! ```
//!
//! The naive way tests each cell against the border. But a side is straight and the border is a
//! rectangle, so the border can only trim a side's ends. That is worked out once for each side, and
//! not at all while the whole ring is inside.

use crate::geometry::metric::Metric;
use crate::geometry::rect::{Gap, Rect, for_each_axis, pair, placed};
use crate::walking::{Packed, pack};
use crate::{Orientation, Turn};

/// What remains of one side. A gap and a step are [packed](Packed), so a step is one addition.
///
/// A walk has two of these, and a microcontroller's stack has no room for their padding.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(super) struct Side {
    /// The next gap, with 2³¹ added to the low half so that it never borrows from the high one.
    at: Packed,
    step: Packed,
    pub remaining: u32,
}

const BIAS: Packed = 1 << 31;

/// The row goes in the low half, where it also is when the optimiser holds a gap in one register.
#[inline]
fn packed([row, col]: Gap<2>) -> Packed {
    pack(col.into(), row.into())
}

/// The inverse of [`packed`], for a number to which the bias has been added.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "it takes the two halves")]
fn unpacked(biased: Packed) -> Gap<2> {
    [(biased ^ BIAS) as i32, (biased >> 32) as i32]
}

impl Side {
    pub const NONE: Self = Self { at: 0, step: 0, remaining: 0 };

    /// The gaps of a side of `ring` that is not cut.
    #[inline(always)]
    pub const fn whole_len(metric: Metric, ring: u32) -> u32 {
        if let Metric::Chebyshev = metric { 2 * ring } else { ring }
    }

    /// Side `number` of `ring`, or the part of it that is inside `border`.
    #[inline(always)]
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "inside the border"
    )]
    pub fn new(
        metric: Metric,
        ring: u32,
        number: u8,
        border: Option<Rect<i32, 2>>,
        orientation: Orientation,
        backward: bool,
    ) -> Self {
        // Measured by its own heading, every side is the first. Its gaps are the corner less some
        // steps, from `fewest` to `most` of them.
        let orientation = orientation.at_leg(number.into());
        // A square's first side runs from `[k, 1 − k]` to `[k, k]`, and a diamond's from `[1, 1 − k]`
        // to `[k, 0]`.
        let (unit_corner, step) =
            if let Metric::Chebyshev = metric { ([1, 1], [0, 1]) } else { ([1, 0], [1, 1]) };
        let corner = pair(|axis| i64::from(unit_corner[axis]) * i64::from(ring));
        let len = if ring == 0 { (number == 3).into() } else { Self::whole_len(metric, ring) };
        let mut fewest = 0;
        let mut most = i64::from(len) - 1;
        if let Some(border) = border {
            let Rect { min, max } = border.measured(orientation);
            for_each_axis!(axis in 2 => {
                let to_min = corner[axis] - i64::from(min[axis]);
                let to_max = corner[axis] - i64::from(max[axis]);
                if step[axis] == 1 {
                    fewest = fewest.max(to_max);
                    most = most.min(to_min);
                } else if to_min < 0 || to_max > 0 {
                    return Self::NONE;
                }
            });
            if fewest > most {
                return Self::NONE;
            }
        }
        let (steps, sign) = if backward { (fewest, -1) } else { (most, 1) };
        let at = pair(|axis| (corner[axis] - steps * i64::from(step[axis])) as i32);
        Self {
            at: packed(placed(orientation, at)).wrapping_add(BIAS),
            step: packed(placed(orientation, [sign * step[0], sign * step[1]])),
            remaining: (most - fewest + 1) as u32,
        }
    }

    /// Jumps over `cells` cells, of which that many remain.
    #[inline(always)]
    fn jump(&mut self, cells: u32) {
        self.at = self.at.wrapping_add(self.step.wrapping_mul(cells.into()));
        self.remaining -= cells;
    }

    /// [`Cursor::jump`](super::cursor::Cursor::jump) as far as the side's end.
    #[inline]
    pub fn jump_up_to(&mut self, most: u64) -> u64 {
        let cells = self.remaining.min(most.try_into().unwrap_or(u32::MAX));
        self.jump(cells);
        cells.into()
    }

    #[inline(always)]
    pub fn take(&mut self) -> Gap<2> {
        let gap = unpacked(self.at);
        self.jump(1);
        gap
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<Gap<2>> {
        if self.remaining == 0 { None } else { Some(self.take()) }
    }

    /// The side after this one, which was whole and has been used up. That has `len` gaps, and may be
    /// the first of a ring.
    #[inline(always)]
    pub fn turned(self, orientation: Orientation, starts_ring: bool, len: u32) -> Self {
        // The place is one step past the last gap. From that gap, a new ring starts straight ahead,
        // and any other side starts one step along itself.
        let [row, col] = unpacked(self.step.wrapping_add(BIAS));
        let step = packed(match orientation.turn {
            Turn::Clockwise => [col, -row],
            Turn::Anticlockwise => [-col, row],
        });
        let onto = if starts_ring { packed(placed(orientation, [1, 0])) } else { step };
        Self { at: self.at.wrapping_sub(self.step).wrapping_add(onto), step, remaining: len }
    }
}
