//! A spiral inside a border.
//!
//! The naive way walks the whole spiral and tests each cell, so a strip of N cells takes N² steps.
//! Here the [frame](super::leg_cursor) never crosses the border. A leg that would push a side of
//! the frame over it is left out, and the legs beside that one are shorter for it:
//!
//! ```text
//! no border     8 5 5 5 6       a border just above      8 4 0 2 6
//!               8 4 1 2 6       the centre, which        8 4 3 3 6
//!               8 4 0 2 6       leaves out legs          8 7 7 7 7
//!               8 4 3 3 6       1 and 5
//!               8 7 7 7 7
//! ```
//!
//! So a leg is either whole or absent, and no cell is tested. A countdown for each side of the
//! frame says how many more rings it has until it meets the border.

use super::leg_cursor::LegCursor;
use crate::arithmetic::rare;
use crate::walking::{Packed, Run};

/// A [`LegCursor`] that leaves out legs. It does not know where the spiral ends: ask it only for
/// cells that exist.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClippedCursor {
    pub leg: LegCursor,
    /// The four countdowns as a queue: the next leg's is in the low half of the first word, then
    /// come the low half of the second, and the two high halves. As four words, they would be
    /// copied from register to register at every cell.
    countdowns: (u64, u64),
}

/// How the code that clips a leg gets into a loop. The steps are the same either way.
#[derive(Clone, Copy)]
pub(crate) enum Clipping {
    /// This is quicker for a short search.
    Inlined,
    /// This keeps a step small enough for `collect` and the adaptors to inline it.
    Called,
}

impl ClippedCursor {
    /// There is a countdown for each of the next four legs. A growing frame has the leg until its
    /// countdown ends. A shrinking frame is that backward, so it lacks the leg until then.
    #[inline(always)]
    pub const fn new(leg: LegCursor, [a, b, c, d]: [u32; 4]) -> Self {
        Self { leg, countdowns: (a as u64 | (c as u64) << 32, b as u64 | (d as u64) << 32) }
    }

    /// The same cursor where no border is ever met.
    #[inline(always)]
    pub const fn unclipped(leg: LegCursor) -> Self {
        Self::new(leg, [0; 4])
    }

    /// Whether no leg will be left out from here on. When every countdown has ended, a shrinking
    /// frame has left the border behind. A growing one would fill the border and be asked for no more
    /// cells, so for it that state is free to mean that there is no border.
    #[inline(always)]
    const fn has_every_leg(&self) -> bool {
        self.countdowns.0 | self.countdowns.1 == 0
    }

    /// At the start of a leg, counts it down, and goes on to its end if it is absent. Each ring has
    /// a leg that is present.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "it takes the low half")]
    const fn clip(&mut self) {
        let (first, second) = self.countdowns;
        let is_counting = first as u32 > 0;
        // Swapping the halves and the words sends this leg's countdown to the back of the queue.
        self.countdowns = (second, (first - is_counting as u64).rotate_right(32));
        if is_counting != (self.leg.growth > 0) {
            self.leg.leave_out_leg();
        }
    }

    /// Turns until the leg has a cell remaining.
    #[inline(always)]
    const fn find_leg(&mut self, clipping: Clipping) {
        #[inline(never)]
        const fn by_call(mut cursor: ClippedCursor) -> ClippedCursor {
            cursor.clip();
            cursor.find_leg(Clipping::Inlined);
            cursor
        }

        while self.leg.remaining == 0 {
            rare();
            self.leg.turn();
            match clipping {
                // A leg that is not left out has a cell, so the loop need not test it. Saying so
                // speeds up a shrinking frame, but slows a search outward within a border.
                Clipping::Inlined if self.has_every_leg() && self.leg.growth < 0 => return,
                Clipping::Inlined if self.has_every_leg() => {}
                Clipping::Inlined => self.clip(),
                Clipping::Called if self.has_every_leg() => return,
                Clipping::Called => return *self = by_call(*self),
            }
        }
    }

    #[inline(always)]
    pub const fn next(&mut self, clipping: Clipping) -> Packed {
        self.find_leg(clipping);
        let cell = self.leg.at;
        self.leg.jump(1);
        cell
    }

    /// Jumps to the end of the leg, or over `most` cells if that is less, and says how many.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "it is under a u32")]
    pub const fn jump(&mut self, most: u64) -> u32 {
        let cells = if most < self.leg.remaining as u64 { most as u32 } else { self.leg.remaining };
        self.leg.jump(cells);
        cells
    }

    /// Takes the rest of a leg, or its first `most` cells.
    #[inline(always)]
    pub const fn run(&mut self, most: u64) -> Run {
        self.find_leg(Clipping::Inlined);
        let LegCursor { at: first, step, .. } = self.leg;
        Run { first, step, len: self.jump(most) }
    }
}
