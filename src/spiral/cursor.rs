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

/// A place on a leg. Its arithmetic wraps: a step past the border is taken back before it is used.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    /// The next cell of the leg, or the one just past its end.
    pub at: Position,
    /// The leg's heading, as (rows, columns).
    pub step: (i32, i32),
    /// The cells of the leg from `at` on.
    pub left: u32,
    /// The cells of the whole leg.
    pub len: u32,
    /// The frame's other side, before this leg changes it.
    pub across: u32,
    /// 1 to turn clockwise, and −1 anticlockwise.
    pub spin: i32,
    /// 1 if the frame grows, and −1 if it shrinks.
    pub growth: i32,
}

impl Cursor {
    /// On `centre`, to go outward in legs of 1, 1, 2, 2, 3, 3 … cells.
    #[inline]
    pub const fn outward(centre: Position, orientation: Orientation) -> Self {
        let (step, spin) = (orientation.axes().0, orientation.turn.spin());
        Self { at: centre, step, left: 1, len: 1, across: 0, spin, growth: 1 }
    }

    #[inline]
    pub const fn heading(&self) -> Heading {
        Heading::of_step(self.step)
    }

    /// Goes `cells` along the leg, which has that many left.
    #[inline]
    pub const fn go(&mut self, cells: u32) {
        self.at = self.at.stepped(self.step, cells);
        self.left -= cells;
    }

    /// Goes from the end of a leg to the start of the next.
    #[inline]
    pub const fn turn(&mut self) {
        let (old, new) = (self.step, self.inward());
        if self.growth < 0 {
            // A shrinking leg takes the corner that it ends on, so the cursor is past it.
            self.at = self.at.stepped((new.0 - old.0, new.1 - old.1), 1);
        }
        (self.len, self.across) = (self.across.wrapping_add_signed(self.growth), self.len);
        (self.step, self.left) = (new, self.len);
    }

    /// Goes from the start of a leg to its end, and leaves the frame as it is.
    #[inline]
    pub const fn leave_out_leg(&mut self) {
        let (row, col) = self.inward();
        self.go(self.left);
        self.at = self.at.stepped((row * self.growth, col * self.growth), 1);
        self.across = self.across.wrapping_add_signed(-self.growth);
    }

    /// On the same cell, to go back the way that it came.
    #[inline]
    pub const fn turned_round(self) -> Self {
        Self {
            step: (-self.step.0, -self.step.1),
            left: self.len - self.left + 1,
            across: self.across.wrapping_add_signed(self.growth),
            spin: -self.spin,
            growth: -self.growth,
            ..self
        }
    }

    /// The step toward the middle, which is the heading of the next leg.
    #[inline]
    const fn inward(&self) -> (i32, i32) {
        (self.step.1 * self.spin, -self.step.0 * self.spin)
    }
}
