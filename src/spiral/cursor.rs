//! The one way to turn a corner. Walks, tables and the tornado all go from leg to leg with this.
//!
//! A leg is one side of a rectangle, the *frame*. A growing frame holds the cells visited and
//! gains the leg; a shrinking one holds the cells to come and loses it. Either way, the next leg
//! is as long as the frame is then wide:
//!
//! ```text
//! growing     4 1 2      shrinking     0 0 0 0
//!             4 0 2                    3 4 4 1
//!             4 3 3                    2 2 2 1
//! ```
//!
//! Each is the other backward, so a cursor never has to go back.

use crate::{Heading, Orientation, Position};

/// A cell or a step as one number, `row × 2³² + column`, in wrapping arithmetic. Adding those adds
/// both parts at once, so a step past the border does no harm if it is taken back before use.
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

/// The direction of one step.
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

/// A place on a leg.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    /// The next cell of the leg, or the one just past its end.
    pub at: Packed,
    /// One step along the leg.
    pub step: Packed,
    /// One step toward the middle, which is along the next leg.
    pub inward: Packed,
    /// The cells of the leg from `at` on.
    pub left: u32,
    /// The cells of the whole leg.
    pub len: u32,
    /// The frame's other side, before this leg changes it.
    pub across: u32,
    /// 1 if the frame grows, and −1 if it shrinks.
    pub growth: i32,
}

impl Cursor {
    /// On `centre`, to go outward in legs of 1, 1, 2, 2, 3, 3 … cells.
    #[inline(always)]
    pub const fn outward(centre: Position, orientation: Orientation) -> Self {
        let steps = [pack(-1, 0), pack(0, 1), pack(1, 0), pack(0, -1)];
        let [step, inward, ..] = orientation.in_leg_order(steps);
        let at = pack(centre.row as i64, centre.col as i64);
        Self { at, step, inward, left: 1, len: 1, across: 0, growth: 1 }
    }

    /// The cell `steps` after [`at`](Self::at).
    #[inline(always)]
    pub const fn cell(&self, steps: u32) -> Position {
        unpack(self.at.wrapping_add(self.step.wrapping_mul(steps as u64)))
    }

    #[inline]
    pub const fn heading(&self) -> Heading {
        heading(self.step)
    }

    /// Goes `cells` along the leg, which has that many left.
    #[inline(always)]
    pub const fn go(&mut self, cells: u32) {
        self.at = self.at.wrapping_add(self.step.wrapping_mul(cells as u64));
        self.left -= cells;
    }

    /// Goes from the end of a leg to the start of the next.
    #[inline(always)]
    pub const fn turn(&mut self) {
        (self.step, self.inward) = (self.inward, self.step.wrapping_neg());
        if self.growth < 0 {
            // A shrinking leg takes the corner that it ends on, so the cursor is past it.
            self.at = self.at.wrapping_add(self.step).wrapping_add(self.inward);
        }
        (self.len, self.across) = (self.across.wrapping_add_signed(self.growth), self.len);
        self.left = self.len;
    }

    /// Goes from the start of a leg to its end, and leaves the frame as it is.
    #[inline(always)]
    pub const fn leave_out_leg(&mut self) {
        self.go(self.left);
        let aside = if self.growth < 0 { self.inward.wrapping_neg() } else { self.inward };
        self.at = self.at.wrapping_add(aside);
        self.across = self.across.wrapping_add_signed(-self.growth);
    }

    /// On the same cell, to go back the way that it came.
    #[inline(always)]
    pub const fn turned_round(self) -> Self {
        Self {
            step: self.step.wrapping_neg(),
            left: self.len - self.left + 1,
            across: self.across.wrapping_add_signed(self.growth),
            growth: -self.growth,
            ..self
        }
    }

    /// The same cursor with `row × cols + column` for each packed number. It then gives indices
    /// into a slice, and turns as before.
    #[inline(always)]
    pub const fn flattened(self, cols: u32) -> Self {
        let (step, inward) = (flat_step(self.step, cols), flat_step(self.inward, cols));
        let at = match self.left {
            // Past the end of a leg, a part may have wrapped.
            0 => flat_cell(self.at.wrapping_sub(self.step), cols).wrapping_add(step),
            _ => flat_cell(self.at, cols),
        };
        Self { at, step, inward, ..self }
    }
}

#[inline(always)]
pub(crate) const fn flat_cell(cell: Packed, cols: u32) -> u64 {
    let cell = unpack(cell);
    cell.row as u64 * cols as u64 + cell.col as u64
}

#[inline(always)]
pub(crate) const fn flat_step(step: Packed, cols: u32) -> u64 {
    match heading(step) {
        Heading::Up => (cols as u64).wrapping_neg(),
        Heading::Down => cols as u64,
        Heading::Left | Heading::Right => step,
    }
}
