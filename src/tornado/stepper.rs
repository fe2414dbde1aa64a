//! A tornado on a whole grid, a move or many moves at a time.

use core::fmt;
use core::marker::PhantomData;

use super::kernel::{MIDDLE, Track};
use super::storm::{self, Cell, Store, Storm};
use super::{Move, Standard};
use crate::arithmetic::times;
use crate::{CellType, Error, Heading, Orientation, Overflow, Position, Scatter, Size, Turn, View};

/// A tornado that moves when told to, made by [`Tornado::stepper`](super::Tornado::stepper).
///
/// Any mix of [`step`](Self::step), [`advance`](Self::advance) and [`finish`](Self::finish) gives
/// exactly the result of [`run`](super::run), errors included.
///
/// ```
/// use spiral_grid::{Grid, Heading, Position, tornado::Tornado};
///
/// let mut grid = Grid::<u16, 5>::filled(100);
/// let mut stepper = Tornado::STANDARD.stepper(&mut grid);
///
/// let first = stepper.step()?.unwrap();
/// assert_eq!((first.cell(), first.heading()), (Position::new(2, 1), Heading::Left));
/// assert_eq!((stepper.grid()[(2, 0)], stepper.outflow(), stepper.moves_left()), (155, 5, 23));
///
/// let outflow = stepper.finish()?;
/// assert_eq!(outflow + grid.iter().map(|&sand| u64::from(sand)).sum::<u64>(), 2500);
/// # Ok::<(), spiral_grid::Overflow>(())
/// ```
#[must_use = "a stepper moves only when told to"]
pub struct Stepper<'a, T, S = Standard> {
    square: Square<'a, T>,
    storm: Storm<T>,
    moves_left: usize,
    scatter: PhantomData<fn() -> S>,
}

/// How far a [`Stepper`] has come, for [`Stepper::resume`]. It does not record the grid, the
/// stencil or the orientation: resume with the same ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Progress {
    /// The number of moves made.
    pub moves: u64,
    /// Their outflow.
    pub outflow: u64,
}

struct Square<'a, T> {
    cells: &'a mut [T],
    side: usize,
}

impl<T> Store<T> for Square<'_, T> {
    #[inline]
    fn sand(&mut self, (row, col): Cell) -> Option<&mut T> {
        self.cells.get_mut(times(row, self.side) + col)
    }
}

impl<'a, T: CellType, S: Scatter> Stepper<'a, T, S> {
    /// `cells` is a square with an odd `side`.
    #[inline]
    pub(super) fn new(cells: &'a mut [T], side: usize, orientation: Orientation) -> Self {
        // Under twice the fullest cell, and cheaper to find.
        let ceiling = cells.iter().fold(T::zero(), |bits, &sand| bits | sand);
        Self {
            storm: Storm::new(side, orientation, ceiling),
            moves_left: cells.len() - 1,
            square: Square { cells, side },
            scatter: PhantomData,
        }
    }

    /// Makes one move and reports it, or gives `None` if the tornado is over.
    ///
    /// # Errors
    ///
    /// [`Overflow`], with nothing changed, if the move would overflow.
    pub fn step(&mut self) -> Result<Option<Move<T>>, Overflow> {
        if self.moves_left == 0 {
            return Ok(None);
        }
        let heading = self.storm.heading;
        let lifted = self.storm.checked_move::<S>(&mut self.square)?;
        self.moves_left -= 1;
        Ok(Some(Move::new::<S>(self.cell(), heading, lifted, self.grid().size())))
    }

    /// Makes `moves` moves, or all that are left, at full speed and without reports.
    ///
    /// # Errors
    ///
    /// [`Overflow`] if a move would overflow. The moves before it stand.
    pub fn advance(&mut self, moves: u64) -> Result<(), Overflow> {
        let stop = self.moves_left.saturating_sub(usize::try_from(moves).unwrap_or(usize::MAX));
        while self.moves_left > stop {
            let track = self.track(self.moves_left - stop);
            let mut made = 0;
            if track.moves > 0 {
                made = self.storm.fast_moves::<S>(self.square.cells, &track);
            }
            if made == 0 {
                self.storm.checked_move::<S>(&mut self.square)?;
                made = 1;
            }
            self.moves_left -= made;
        }
        Ok(())
    }

    /// Makes all the moves that are left, at full speed, and gives the whole outflow.
    ///
    /// # Errors
    ///
    /// [`Overflow`] if a move would overflow. The moves before it stand.
    pub fn finish(&mut self) -> Result<u64, Overflow> {
        self.advance(u64::MAX)?;
        Ok(self.outflow())
    }

    /// The grid as it is now.
    #[must_use]
    pub fn grid(&self) -> View<'_, T> {
        let side = storm::position((self.square.side, 0)).row;
        View { cells: self.square.cells, size: Size::square(side) }
    }

    /// The cell last entered, or the centre before the first move.
    #[must_use]
    pub fn cell(&self) -> Position {
        storm::position(self.storm.at)
    }

    /// The outflow so far.
    #[must_use]
    pub fn outflow(&self) -> u64 {
        self.storm.outflow
    }

    /// The number of moves still to make.
    #[must_use]
    pub fn moves_left(&self) -> u64 {
        self.moves_left as u64
    }

    /// What to keep in order to drop this stepper, and its borrow of the grid, and go on later.
    #[must_use]
    pub fn progress(&self) -> Progress {
        let moves = self.square.cells.len() - 1 - self.moves_left;
        Progress { moves: moves as u64, outflow: self.outflow() }
    }

    /// Goes on from `progress`, with the grid as it is. The grid may have been changed since, or
    /// copied into a wider cell type after an overflow.
    ///
    /// ```
    /// use spiral_grid::{Grid, tornado::{self, Tornado}};
    ///
    /// let mut narrow = Grid::<u8, 9>::filled(150);
    /// let mut stepper = Tornado::STANDARD.stepper(&mut narrow);
    /// assert!(stepper.finish().is_err());
    /// let progress = stepper.progress();
    ///
    /// let mut wide = narrow.map(u32::from);
    /// let outflow = Tornado::STANDARD.stepper(&mut wide).resume(progress)?.finish()?;
    /// assert_eq!(outflow, tornado::run(&mut Grid::<u32, 9>::filled(150))?);
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooManyMoves`] if the grid does not have that many moves.
    pub fn resume(mut self, progress: Progress) -> Result<Self, Error> {
        let all = self.square.cells.len() - 1;
        let Some(mut skip) = usize::try_from(progress.moves).ok().filter(|&made| made <= all)
        else {
            return Err(Error::TooManyMoves(self.grid().size()));
        };
        // The grid is scanned again: fast moves may have filled cells past the old ceiling, and
        // going back would let them gain as much once more.
        self = Self::new(self.square.cells, self.square.side, self.storm.orientation);
        (self.moves_left, self.storm.outflow) = (all - skip, progress.outflow);
        while skip > 0 {
            let steps = skip.min(self.storm.steps);
            self.storm.go(steps);
            skip -= steps;
        }
        Ok(self)
    }

    /// The next moves on this leg, up to `most`, in which the stencil does not hang over the
    /// border ahead or behind.
    #[inline]
    fn track(&self, most: usize) -> Track {
        let (storm, side) = (&self.storm, self.square.side);
        let (from, forward) = (storm.next_cell(), storm.heading.step());
        let right = storm.heading.turned(Turn::Clockwise).step();
        let flat = |(row, col): Cell| times(row, side).wrapping_add(col);

        let behind = match storm.heading {
            Heading::Up => side - 1 - from.0,
            Heading::Right => from.1,
            Heading::Down => from.0,
            Heading::Left => side - 1 - from.1,
        };
        let mut lines = [0; MIDDLE * 2 + 1];
        for (line, distance) in lines.iter_mut().enumerate() {
            let aside = line.wrapping_sub(MIDDLE);
            let inside = storm.contains(storm::moved(from, right, aside));
            *distance = if inside {
                flat(storm::moved((0, 0), right, aside))
            } else {
                self.square.cells.len()
            };
        }
        let moves = super::kernel::room::<S>(behind, side).min(storm.steps).min(most);
        Track { start: flat(from), stride: flat(storm::moved((0, 0), forward, 1)), lines, moves }
    }
}

impl<T: CellType, S: Scatter> fmt::Debug for Stepper<'_, T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stepper")
            .field("size", &self.grid().size())
            .field("cell", &self.cell())
            .field("progress", &self.progress())
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Results cannot show this: they are the same if every move is checked.
    #[test]
    fn the_kernel_makes_every_move_that_does_not_hang_over_the_end_of_a_line() {
        let mut cells = [1000_u16; 31 * 31];
        let mut stepper = Stepper::<_, Standard>::new(&mut cells, 31, Orientation::TORNADO);
        while stepper.moves_left > 0 {
            let ((row, col), heading) = (stepper.storm.next_cell(), stepper.storm.heading);
            let track = stepper.track(usize::MAX);
            let made = stepper.storm.fast_moves::<Standard>(stepper.square.cells, &track);
            assert_eq!(made, track.moves);
            stepper.moves_left -= made;
            if made == 0 {
                let along = if matches!(heading, Heading::Up | Heading::Down) { row } else { col };
                assert!(!(2..29).contains(&along), "({row}, {col})");
                assert!(stepper.step().is_ok());
            }
        }
    }

    #[test]
    fn the_kernel_stops_at_the_first_amount_that_is_not_under_the_limit() {
        // Beside a ceiling of 127, a u8 has room for (255 − 127) / 4 − 10 targets = 22.
        for (amount, expected) in [(21, 1), (22, 0)] {
            let mut cells = [0_u8; 49];
            (cells[0], cells[23]) = (127, amount);
            let mut stepper = Stepper::<_, Standard>::new(&mut cells, 7, Orientation::TORNADO);
            let track = stepper.track(1);
            assert_eq!(
                stepper.storm.fast_moves::<Standard>(stepper.square.cells, &track),
                expected
            );
        }
    }
}
