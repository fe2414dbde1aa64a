//! The cursor inside a border, which leaves out the legs that would cross it.

use super::cursor::Cursor;
use crate::Position;
use crate::arithmetic::rare;
use crate::stretch::Advance;

/// The frame stays inside the border, so a leg is either whole or absent, and no cell is tested.
/// It does not know where the spiral ends: ask only for cells that exist.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clipped {
    pub cursor: Cursor,
    /// For each of the next four legs, the rings until its side of the frame meets the border
    /// (growing) or leaves it (shrinking).
    pub rings: [u32; 4],
}

/// One or more cells in a straight line.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub first: Position,
    pub step: (i32, i32),
    pub len: u32,
}

impl Clipped {
    /// Turns until a leg has a cell left. Each ring has one, so that is at most four turns.
    #[inline(always)]
    const fn find_leg(&mut self) {
        while self.cursor.left == 0 {
            rare();
            self.cursor.turn();
            let [rings, second, third, fourth] = self.rings;
            self.rings = [second, third, fourth, rings.saturating_sub(1)];
            if (rings > 0) != (self.cursor.growth > 0) {
                self.cursor.leave_out_leg();
            }
        }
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
    type Cell = Position;

    #[inline(always)]
    fn next(&mut self) -> Option<Position> {
        self.find_leg();
        let cell = self.cursor.at;
        self.cursor.go(1);
        Some(cell)
    }

    #[inline(always)]
    fn skip_on_leg(&mut self, cells: u64) -> bool {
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
    #[inline]
    pub const fn last(self) -> Position {
        self.first.stepped(self.step, self.len - 1)
    }

    #[inline]
    pub const fn reversed(self) -> Self {
        Self { first: self.last(), step: (-self.step.0, -self.step.1), len: self.len }
    }

    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Position> {
        let mut next = self.first;
        (0..self.len).map(move |_| {
            let cell = next;
            next = cell.stepped(self.step, 1);
            cell
        })
    }
}
