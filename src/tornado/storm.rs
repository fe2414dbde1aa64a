//! A tornado under way: the loop that drives it, and the checked move that it falls back on.

use super::guard::Load;
use super::track::Track;
use super::{Move, Progress};
use crate::spiral::cursor::Cursor;
use crate::stencil::{self, Target};
use crate::{CellType, Error, Orientation, Overflow, OverflowKind, Position, Scatter, Size};

/// Where the sand of a square is kept.
pub(super) trait Store<T> {
    /// The sand on a cell of the square, or `None` if it no longer matters.
    fn sand(&mut self, cell: Position) -> Option<&mut T>;

    /// The slice that tracks index.
    fn cells(&mut self) -> &mut [T];

    /// Gets ready for the storm's next moves, and tells it the load.
    fn prepare<S: Scatter>(&mut self, storm: &mut Storm) -> Result<(), Overflow>;

    /// Those of the next moves on this leg that the kernel can make.
    fn track<S: Scatter>(&self, storm: &Storm) -> Track;
}

#[derive(Clone, Debug)]
pub(super) struct Storm {
    side: u32,
    pub orientation: Orientation,
    /// On the cell last entered, with the leg's moves still to make.
    pub cursor: Cursor,
    pub outflow: u64,
    pub load: Load,
}

impl Storm {
    /// Before the first move on a square of an odd `side`.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "sides fit in a u32")]
    pub const fn new(side: usize, orientation: Orientation) -> Self {
        let side = side as u32;
        let cursor = Cursor::outward(Position::new(side / 2, side / 2), orientation);
        Self { side, orientation, cursor, outflow: 0, load: Load::Unknown }
    }

    /// The same tornado after `progress`. It forgets the load: cells may have gained all that the
    /// guard allows for, and going back would let them gain as much once more.
    pub fn resumed(&self, progress: Progress) -> Result<Self, Error> {
        let mut storm = Self::new(self.side as usize, self.orientation);
        if progress.moves > storm.moves_left() {
            return Err(Error::TooManyMoves(storm.size()));
        }
        let mut left = progress.moves;
        while left > 0 {
            let moves = storm.on_this_leg(left);
            storm.go(moves);
            left -= u64::from(moves);
        }
        Ok(Self { outflow: progress.outflow, ..storm })
    }

    pub const fn size(&self) -> Size {
        Size::square(self.side)
    }

    pub const fn progress(&self) -> Progress {
        // The legs before this one fill the cursor's frame.
        let Cursor { len, across, left, .. } = self.cursor;
        let moves = len as u64 * across as u64 + (len - left) as u64;
        Progress { moves, outflow: self.outflow }
    }

    pub const fn moves_left(&self) -> u64 {
        self.size().area() - 1 - self.progress().moves
    }

    #[inline]
    pub fn next_cell(&self) -> Position {
        self.cursor.cell(1)
    }

    /// Makes `moves` moves, or all that are left: by the kernel where it can, else checked.
    pub fn advance<S: Scatter, T: CellType>(
        &mut self,
        store: &mut impl Store<T>,
        moves: u64,
    ) -> Result<(), Overflow> {
        let mut left = moves.min(self.moves_left());
        while left > 0 {
            store.prepare::<S>(self)?;
            let made = self.fast_moves::<S, T>(store, self.on_this_leg(left));
            if made == 0 {
                self.checked_move::<S, T>(store)?;
            }
            left -= u64::from(made.max(1));
        }
        Ok(())
    }

    /// Makes one move and reports it, unless the tornado is over.
    pub fn step<S: Scatter, T: CellType>(
        &mut self,
        store: &mut impl Store<T>,
    ) -> Result<Option<Move<T>>, Overflow> {
        if self.moves_left() == 0 {
            return Ok(None);
        }
        let heading = self.cursor.heading();
        let lifted = self.checked_move::<S, T>(store)?;
        Ok(Some(Move::new::<S>(self.cursor.cell(0), heading, lifted, self.size())))
    }

    /// How many of the next `moves` are on this leg.
    #[inline]
    fn on_this_leg(&self, moves: u64) -> u32 {
        u32::try_from(moves).unwrap_or(u32::MAX).min(self.cursor.left)
    }

    /// Goes `moves` along the leg, and turns at its end.
    #[inline]
    fn go(&mut self, moves: u32) {
        self.cursor.go(moves);
        if self.cursor.left == 0 {
            self.cursor.turn();
        }
    }

    /// Makes up to `most` moves without checks, and gives their number.
    #[inline]
    fn fast_moves<S: Scatter, T: CellType>(&mut self, store: &mut impl Store<T>, most: u32) -> u32 {
        // The kernel's outflow is under 2^63, so it cannot overflow another that is.
        if self.outflow >> 63 != 0 {
            return 0;
        }
        let mut track = store.track::<S>(self);
        track.moves = track.moves.min(most as usize);
        let Some(run) = self.load.unchecked_moves::<S, T>(store.cells(), &mut track) else {
            return 0;
        };
        self.outflow += run.outflow;
        self.go(run.moves);
        run.moves
    }

    /// Makes one move with every addition checked, or changes nothing. Gives the amount lifted.
    fn checked_move<S: Scatter, T: CellType>(
        &mut self,
        store: &mut impl Store<T>,
    ) -> Result<T, Overflow> {
        let (from, heading, size) = (self.next_cell(), self.cursor.heading(), self.size());
        // A cell above or left of the grid has wrapped, so it too is beyond the size.
        let landing = |target: &Target| {
            Some(from.stepped(target.rotated(heading))).filter(|&to| size.contains(to))
        };
        let amount = store.sand(from).map_or(T::zero(), |sand| *sand);
        let mut outflow = self.outflow;

        for (made, (target, part)) in stencil::split::<S, T>(amount).enumerate() {
            let (kind, cell) = if let Some(to) = landing(target) {
                let Some(sand) = store.sand(to) else { continue };
                if let Some(sum) = sand.checked_add(&part) {
                    *sand = sum;
                    continue;
                }
                (OverflowKind::Cell, to)
            } else if let Some(sum) = outflow.checked_add(part.into()) {
                outflow = sum;
                continue;
            } else {
                (OverflowKind::Outflow, from)
            };

            for (target, part) in stencil::split::<S, T>(amount).take(made) {
                if let Some(sand) = landing(target).and_then(|to| store.sand(to)) {
                    *sand = *sand - part;
                }
            }
            return Err(Overflow { kind, cell, outflow: self.outflow });
        }

        if let Some(sand) = store.sand(from) {
            *sand = T::zero();
        }
        self.outflow = outflow;
        self.load.note::<S, T>(amount);
        self.go(1);
        Ok(amount)
    }
}

/// Results cannot show what these do: they are the same if every move is checked.
#[cfg(test)]
#[expect(clippy::unwrap_used)]
mod tests {
    extern crate std;
    use std::vec::Vec;

    use super::*;
    use crate::Heading;
    use crate::tornado::Standard;
    use crate::tornado::square::Square;

    /// The cell and heading of each move that the kernel leaves to the checked move.
    fn checked_moves<T: CellType>(cells: &mut [T]) -> Vec<(Position, Heading)> {
        let side = cells.len().isqrt();
        let (mut square, mut checked) = (Square { cells, side }, Vec::new());
        let mut storm = Storm::new(side, Orientation::TORNADO);
        square.prepare::<Standard>(&mut storm).unwrap();
        while storm.moves_left() > 0 {
            if storm.fast_moves::<Standard, T>(&mut square, storm.cursor.left) == 0 {
                checked.push((storm.next_cell(), storm.cursor.heading()));
                storm.checked_move::<Standard, T>(&mut square).unwrap();
            }
        }
        checked
    }

    #[test]
    fn the_kernel_makes_every_move_that_does_not_hang_over_the_end_of_a_line() {
        for (Position { row, col }, heading) in checked_moves(&mut [1000_u16; 31 * 31]) {
            let along = if matches!(heading, Heading::Up | Heading::Down) { row } else { col };
            assert!(!(2..29).contains(&along), "({row}, {col})");
        }
    }

    #[test]
    fn the_kernel_stops_at_the_first_amount_that_is_not_under_the_limit() {
        // With 10 targets, a u8 has room for 255 / 5 − 10, or for 255 / 2 − 10 after a look.
        for (load, limit) in [(Load::Light, 41), (Load::Heavy, 117)] {
            for (amount, expected) in [(limit - 1, 1), (limit, 0)] {
                let mut cells = [0_u8; 49];
                cells[23] = amount;
                let mut storm = Storm { load, ..Storm::new(7, Orientation::TORNADO) };
                let square = &mut Square { cells: &mut cells, side: 7 };
                assert_eq!(storm.fast_moves::<Standard, u8>(square, 1), expected);
            }
        }
    }

    #[test]
    fn a_full_cell_costs_only_the_moves_near_it() {
        let ordinary = checked_moves(&mut [100_u16; 31 * 31]);
        let mut cells = [100_u16; 31 * 31];
        cells[8 * 31 + 15] = 60_000;
        let mut checked = checked_moves(&mut cells);
        checked.retain(|made| !ordinary.contains(made));
        assert!(checked.len() < 32, "{checked:?}");
        assert!(checked.iter().all(|(at, _)| at.row.abs_diff(8) <= 2), "{checked:?}");
    }

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn large_amounts_take_the_kernel_on_a_desktop() {
        let ordinary = checked_moves(&mut [100_u16; 31 * 31]);
        assert_eq!(checked_moves(&mut [4000_u16; 31 * 31]).len(), ordinary.len() + 1);
        assert_eq!(checked_moves(&mut [1_u64 << 50; 31 * 31]), ordinary);
    }
}
