//! A tornado under way: the loop that drives it, and the checked move that it falls back on.
//!
//! A [`Storm`] knows where the tornado is, but holds no sand. That lies on a [`Ground`], which is
//! passed to each call, so the same loop serves a whole grid and the few lines of `outflow.rs`.

use super::guard::Load;
use super::progress::Progress;
use super::report::Move;
use super::track::Track;
use crate::spiral::leg_cursor::LegCursor;
use crate::stencil::{self, Landing};
use crate::{CellType, Error, Orientation, Overflow, OverflowKind, Position, Scatter, Size};

/// Where the sand lies.
pub(super) trait Ground<T> {
    /// The sand on a cell of the grid, or `None` if this ground no longer holds that cell.
    fn sand(&mut self, cell: Position) -> Option<&mut T>;

    /// All the cells that are held. A [`Track`]'s indices point into this slice.
    fn cells(&mut self) -> &mut [T];

    /// Gets ready for the storm's next moves, and brings the storm's [`Load`] up to date.
    fn prepare<S: Scatter>(&mut self, storm: &mut Storm) -> Result<(), Overflow>;

    /// The track for the storm's next moves on its leg. It has no moves if the next one does not
    /// suit the kernel.
    fn track<S: Scatter>(&self, storm: &Storm) -> Track;
}

/// All the state of a tornado except its sand.
#[derive(Clone, Debug)]
pub(super) struct Storm {
    side: u32,
    pub orientation: Orientation,
    /// On the cell last entered, with the leg's moves still to make.
    pub cursor: LegCursor,
    pub outflow: u64,
    pub load: Load,
}

impl Storm {
    /// Before the first move on a square of an odd `side`.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "sides fit in a u32")]
    pub const fn new(side: usize, orientation: Orientation) -> Self {
        let side = side as u32;
        let cursor = LegCursor::outward(Position::new(side / 2, side / 2), orientation);
        Self { side, orientation, cursor, outflow: 0, load: Load::Unknown }
    }

    /// The same tornado after `progress`.
    ///
    /// It forgets the load. Cells may already have gained all that the guard allows for, and making
    /// the same moves again would let them gain as much once more.
    pub fn resumed(&self, progress: Progress) -> Result<Self, Error> {
        let mut storm = Self::new(self.side as usize, self.orientation);
        if progress.moves > storm.moves_left() {
            return Err(Error::TooManyMoves(storm.size()));
        }
        let mut remaining = progress.moves;
        while remaining > 0 {
            let moves = storm.on_this_leg(remaining);
            storm.record_moves(moves);
            remaining -= u64::from(moves);
        }
        Ok(Self { outflow: progress.outflow, ..storm })
    }

    pub const fn size(&self) -> Size {
        Size::square(self.side)
    }

    pub const fn progress(&self) -> Progress {
        // The legs before this one fill the cursor's frame.
        let LegCursor { len, across, remaining, .. } = self.cursor;
        let moves = len as u64 * across as u64 + (len - remaining) as u64;
        Progress { moves, outflow: self.outflow }
    }

    pub const fn moves_left(&self) -> u64 {
        self.size().area() - 1 - self.progress().moves
    }

    /// The cell that the next move enters.
    #[inline]
    pub fn next_cell(&self) -> Position {
        self.cursor.cell(1)
    }

    /// Makes `moves` moves, or all that remain. It offers them to the kernel first. Whenever that
    /// makes none, it makes one checked move and tries the kernel again.
    pub fn advance<S: Scatter, T: CellType>(
        &mut self,
        ground: &mut impl Ground<T>,
        moves: u64,
    ) -> Result<(), Overflow> {
        let mut remaining = moves.min(self.moves_left());
        while remaining > 0 {
            ground.prepare::<S>(self)?;
            let made = self.kernel_moves::<S, T>(ground, self.on_this_leg(remaining));
            if made == 0 {
                self.checked_move::<S, T>(ground)?;
            }
            remaining -= u64::from(made.max(1));
        }
        Ok(())
    }

    /// Makes one move and reports it, unless the tornado is over.
    pub fn step<S: Scatter, T: CellType>(
        &mut self,
        ground: &mut impl Ground<T>,
    ) -> Result<Option<Move<T>>, Overflow> {
        if self.moves_left() == 0 {
            return Ok(None);
        }
        let heading = self.cursor.heading();
        let lifted = self.checked_move::<S, T>(ground)?;
        Ok(Some(Move::new::<S>(self.cursor.cell(0), heading, lifted, self.size())))
    }

    /// How many of the next `moves` are on this leg.
    #[inline]
    fn on_this_leg(&self, moves: u64) -> u32 {
        u32::try_from(moves).unwrap_or(u32::MAX).min(self.cursor.remaining)
    }

    /// Records that `moves` moves were made along the leg, and turns the corner if they finish it.
    #[inline]
    fn record_moves(&mut self, moves: u32) {
        self.cursor.jump(moves);
        if self.cursor.remaining == 0 {
            self.cursor.turn();
        }
    }

    /// Has the kernel make up to `most` moves, and gives the number that it made.
    #[inline]
    fn kernel_moves<S: Scatter, T: CellType>(
        &mut self,
        ground: &mut impl Ground<T>,
        most: u32,
    ) -> u32 {
        // A burst's outflow is under 2^63, so adding it is safe while the total is under 2^63 too.
        if self.outflow >> 63 != 0 {
            return 0;
        }
        let mut track = ground.track::<S>(self);
        track.moves = track.moves.min(most as usize);
        let Some(burst) = self.load.unchecked_moves::<S, T>(ground.cells(), &mut track) else {
            return 0;
        };
        self.outflow += burst.outflow;
        self.record_moves(burst.moves);
        burst.moves
    }

    /// Makes one move in the naive way, with every addition checked, and gives the amount lifted.
    /// If an addition would overflow, nothing is changed.
    fn checked_move<S: Scatter, T: CellType>(
        &mut self,
        ground: &mut impl Ground<T>,
    ) -> Result<T, Overflow> {
        let from = self.next_cell();
        let heading = self.cursor.heading();
        let size = self.size();
        // A cell above or left of the grid has wrapped, so it too is beyond the size.
        let cell_of = |landing: &Landing| {
            Some(from.stepped(landing.rotated(heading))).filter(|&to| size.contains(to))
        };
        let amount = ground.sand(from).map_or(T::zero(), |sand| *sand);
        let mut outflow = self.outflow;

        for (made, (landing, part)) in stencil::split::<S, T>(amount).enumerate() {
            let (kind, cell) = if let Some(to) = cell_of(landing) {
                let Some(sand) = ground.sand(to) else { continue };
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

            // This part does not fit, so take back the ones that have landed.
            for (landing, part) in stencil::split::<S, T>(amount).take(made) {
                if let Some(sand) = cell_of(landing).and_then(|to| ground.sand(to)) {
                    *sand = *sand - part;
                }
            }
            return Err(Overflow { kind, cell, outflow: self.outflow });
        }

        if let Some(sand) = ground.sand(from) {
            *sand = T::zero();
        }
        self.outflow = outflow;
        self.load.note::<S, T>(amount);
        self.record_moves(1);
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
    use crate::tornado::whole_grid::WholeGrid;

    /// The cell and heading of each move that the kernel leaves to the checked move.
    fn checked_moves<T: CellType>(cells: &mut [T]) -> Vec<(Position, Heading)> {
        let side = cells.len().isqrt();
        let mut grid = WholeGrid { cells, side };
        let mut checked = Vec::new();
        let mut storm = Storm::new(side, Orientation::TORNADO);
        grid.prepare::<Standard>(&mut storm).unwrap();
        while storm.moves_left() > 0 {
            if storm.kernel_moves::<Standard, T>(&mut grid, storm.cursor.remaining) == 0 {
                checked.push((storm.next_cell(), storm.cursor.heading()));
                storm.checked_move::<Standard, T>(&mut grid).unwrap();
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
        // With 10 landings, a u8 has room for 255 / 5 − 10, or for 255 / 2 − 10 after a look.
        for (load, limit) in [(Load::Light, 41), (Load::Heavy, 117)] {
            for (amount, expected) in [(limit - 1, 1), (limit, 0)] {
                let mut cells = [0_u8; 49];
                cells[23] = amount;
                let mut storm = Storm { load, ..Storm::new(7, Orientation::TORNADO) };
                let grid = &mut WholeGrid { cells: &mut cells, side: 7 };
                assert_eq!(storm.kernel_moves::<Standard, u8>(grid, 1), expected);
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
    #[cfg(all(target_pointer_width = "64", not(spiral_grid_small_target)))]
    fn large_amounts_take_the_kernel_on_a_desktop() {
        let ordinary = checked_moves(&mut [100_u16; 31 * 31]);
        assert_eq!(checked_moves(&mut [4000_u16; 31 * 31]).len(), ordinary.len() + 1);
        assert_eq!(checked_moves(&mut [1_u64 << 50; 31 * 31]), ordinary);
    }
}
