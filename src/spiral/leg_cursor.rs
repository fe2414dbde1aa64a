//! How a spiral turns a corner. Walks, tables and the tornado all go from leg to leg with this.
//!
//! A leg is one side of a rectangle, the *frame*. A growing frame holds the cells visited and
//! gains the leg; a shrinking one holds the cells to come and loses it. Either way, the next leg
//! is as long as the frame is then wide. Here each cell shows the number of its leg:
//!
//! ```text
//! growing     4 1 2      shrinking     0 0 0 0
//!             4 0 2                    3 4 4 1
//!             4 3 3                    2 2 2 1
//! ```
//!
//! Each is the other backward, so to go back along a spiral is only to go forward along another.

use crate::walking::{Packed, heading, pack, unpack};
use crate::{Heading, Orientation, Position};

/// A place on a leg.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LegCursor {
    /// The next cell of the leg, or the one just past its end.
    pub at: Packed,
    /// One step along the leg.
    pub step: Packed,
    /// One step toward the middle, which is along the next leg.
    pub inward: Packed,
    /// The cells of the leg from `at` on.
    pub remaining: u32,
    /// The cells of the whole leg.
    pub len: u32,
    /// The frame's other side, before this leg changes it.
    pub across: u32,
    /// 1 if the frame grows, and −1 if it shrinks.
    pub growth: i32,
}

impl LegCursor {
    /// On `centre`, to go outward in legs of 1, 1, 2, 2, 3, 3 … cells.
    #[inline(always)]
    pub const fn outward(centre: Position, orientation: Orientation) -> Self {
        let steps = [pack(-1, 0), pack(0, 1), pack(1, 0), pack(0, -1)];
        let [step, inward, ..] = orientation.in_leg_order(steps);
        let at = pack(centre.row as i64, centre.col as i64);
        Self { at, step, inward, remaining: 1, len: 1, across: 0, growth: 1 }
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

    /// Jumps `cells` along the leg, which has that many remaining.
    #[inline(always)]
    pub const fn jump(&mut self, cells: u32) {
        self.at = self.at.wrapping_add(self.step.wrapping_mul(cells as u64));
        self.remaining -= cells;
    }

    /// Goes from the end of a leg to the start of the next.
    #[inline(always)]
    pub const fn turn(&mut self) {
        // The new leg runs toward the middle of the old one, and its own middle lies back the way
        // that we came. That holds for either turn, so the cursor need not know which it makes.
        let back = self.step.wrapping_neg();
        self.step = self.inward;
        self.inward = back;
        if self.growth < 0 {
            // A shrinking leg takes the corner that it ends on, so the cursor is past that corner.
            self.at = self.at.wrapping_add(back).wrapping_add(self.step);
        }
        // The old leg has made the frame one cell wider or narrower across itself.
        let len = self.across.wrapping_add_signed(self.growth);
        self.across = self.len;
        self.len = len;
        self.remaining = len;
    }

    /// Goes from the start of a leg to its end, and leaves the frame as it is.
    ///
    /// The next leg then has one cell fewer, or one more, and starts one cell aside.
    #[inline(always)]
    pub const fn leave_out_leg(&mut self) {
        self.jump(self.remaining);
        let aside = if self.growth < 0 { self.inward.wrapping_neg() } else { self.inward };
        self.at = self.at.wrapping_add(aside);
        self.across = self.across.wrapping_add_signed(-self.growth);
    }

    /// On the same cell, to go back the way that it came.
    #[inline(always)]
    pub const fn turned_round(self) -> Self {
        Self {
            step: self.step.wrapping_neg(),
            remaining: self.len - self.remaining + 1,
            across: self.across.wrapping_add_signed(self.growth),
            growth: -self.growth,
            ..self
        }
    }

    /// The same cursor with `row × cols + column` for each packed number. It only ever adds and
    /// negates them, so it turns as before, and gives indices into a grid's slice.
    #[inline(always)]
    pub const fn in_slice(self, cols: u32) -> Self {
        let step = slice_step(self.step, cols);
        let at = match self.remaining {
            // Past the end of a leg, a part may have wrapped, so the cell before is converted.
            0 => slice_index(self.at.wrapping_sub(self.step), cols).wrapping_add(step),
            _ => slice_index(self.at, cols),
        };
        Self { at, step, inward: slice_step(self.inward, cols), ..self }
    }
}

/// Where `cell` is in a slice that holds rows of `cols` cells.
#[inline(always)]
pub(super) const fn slice_index(cell: Packed, cols: u32) -> u64 {
    let cell = unpack(cell);
    cell.row as u64 * cols as u64 + cell.col as u64
}

/// What `step` adds to such an index, in wrapping arithmetic.
#[inline(always)]
pub(super) const fn slice_step(step: Packed, cols: u32) -> u64 {
    match heading(step) {
        Heading::Up => (cols as u64).wrapping_neg(),
        Heading::Down => cols as u64,
        Heading::Left | Heading::Right => step,
    }
}
