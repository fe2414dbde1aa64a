//! Cells in a straight line, for the routes that can give a whole line at once.

use crate::{Heading, Position};

/// A cell or a step as one number, `row × 2³² + column`, in wrapping arithmetic.
///
/// Adding two such numbers adds the rows and the columns at once. A column that goes below 0
/// borrows from the row, but gives the borrow back when it returns. So a step past the border does
/// no harm if it is taken back before the cell is used.
pub(crate) type Packed = u64;

#[inline(always)]
#[expect(clippy::cast_sign_loss, reason = "a negative part wraps")]
pub(crate) const fn pack(row: i64, col: i64) -> Packed {
    (row << 32).wrapping_add(col) as u64
}

#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "it takes the low half")]
pub(crate) const fn unpack(cell: Packed) -> Position {
    Position::new((cell >> 32) as u32, cell as u32)
}

/// The direction of one step. As a signed number, a step is ±1 along a row and ±2³² along a column.
#[inline]
#[expect(clippy::cast_possible_wrap, reason = "a negative step has wrapped")]
pub(crate) const fn heading(step: Packed) -> Heading {
    match step as i64 {
        ..-1 => Heading::Up,
        -1 => Heading::Left,
        0..=1 => Heading::Right,
        _ => Heading::Down,
    }
}

/// One or more cells in a straight line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub first: Packed,
    pub step: Packed,
    pub len: u32,
}

impl Run {
    /// The cell `steps` after the first.
    #[inline(always)]
    pub const fn cell(self, steps: u32) -> Packed {
        self.first.wrapping_add(self.step.wrapping_mul(steps as u64))
    }

    #[inline]
    pub const fn last(self) -> Packed {
        self.cell(self.len).wrapping_sub(self.step)
    }

    #[inline]
    pub const fn reversed(self) -> Self {
        Self { first: self.last(), step: self.step.wrapping_neg(), len: self.len }
    }
}
