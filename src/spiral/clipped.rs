//! The cursor inside a border, which leaves out the legs that would cross it.

use super::cursor::{Cursor, Packed};
use crate::arithmetic::rare;
use crate::stretch::Advance;

/// The frame stays inside the border, so a leg is either whole or absent, and no cell is tested.
/// It does not know where the spiral ends: ask only for cells that exist.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clipped {
    pub cursor: Cursor,
    /// The numbers given to [`new`](Self::new), first with third and second with fourth. Four
    /// words would be copied from register to register at every cell.
    rings: (u64, u64),
}

/// One or more cells in a straight line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub first: Packed,
    pub step: Packed,
    pub len: u32,
}

impl Clipped {
    /// `rings` holds, for each of the next four legs, the rings until its side of the frame meets
    /// the border (growing) or leaves it (shrinking).
    #[inline(always)]
    pub const fn new(cursor: Cursor, [a, b, c, d]: [u32; 4]) -> Self {
        Self { cursor, rings: (a as u64 | (c as u64) << 32, b as u64 | (d as u64) << 32) }
    }

    /// Goes to the next leg, and on to its end if it is absent. Each ring has one that is not.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "it takes the lowest")]
    const fn turn(&mut self) {
        self.cursor.turn();
        if self.has_every_leg() {
            return;
        }
        let (this, next) = self.rings;
        let counting = this as u32 > 0;
        self.rings = (next, (this - counting as u64).rotate_right(32));
        if counting != (self.cursor.growth > 0) {
            self.cursor.leave_out_leg();
        }
    }

    #[inline(always)]
    const fn find_leg(&mut self) {
        while self.cursor.left == 0 {
            self.turn();
        }
    }

    /// [`Advance::next`] for callers such as `collect`, which inline only what is small.
    #[inline(always)]
    pub fn next_in_little_code(&mut self) -> Packed {
        #[inline(never)]
        fn on_a_leg(mut clipped: Clipped) -> Clipped {
            clipped.find_leg();
            clipped
        }

        if self.cursor.left == 0 {
            rare();
            if self.has_every_leg() {
                self.cursor.turn();
            } else {
                *self = on_a_leg(*self);
            }
        }
        let cell = self.cursor.at;
        self.cursor.go(1);
        cell
    }

    #[inline(always)]
    const fn has_every_leg(&self) -> bool {
        self.cursor.growth < 0 && self.rings.0 | self.rings.1 == 0
    }

    /// Takes the rest of a leg, or its first `most` cells.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "it is under a u32")]
    pub const fn run(&mut self, most: u64) -> Run {
        self.find_leg();
        let Cursor { at: first, step, left, .. } = self.cursor;
        let len = if most < left as u64 { most as u32 } else { left };
        self.cursor.go(len);
        Run { first, step, len }
    }
}

impl Advance for Clipped {
    type Cell = Packed;

    #[inline(always)]
    fn next(&mut self) -> Option<Packed> {
        while self.cursor.left == 0 {
            rare();
            self.turn();
        }
        let cell = self.cursor.at;
        self.cursor.go(1);
        Some(cell)
    }

    #[inline(always)]
    fn hop(&mut self, cells: u64) -> bool {
        let cells = u32::try_from(cells).ok().filter(|&cells| cells <= self.cursor.left);
        cells.map(|cells| self.cursor.go(cells)).is_some()
    }

    fn skip(&mut self, mut cells: u64) -> bool {
        // A seek costs about as much as this many legs.
        for _ in 0..16 {
            cells -= u64::from(self.run(cells).len);
            if cells == 0 {
                return true;
            }
        }
        false
    }
}

impl Run {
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
