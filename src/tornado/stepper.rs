//! A tornado on a whole grid, a move or many moves at a time.

use core::fmt;
use core::marker::PhantomData;

use super::progress::Progress;
use super::report::Move;
use super::standard::Standard;
use super::storm::Storm;
use super::whole_grid::WholeGrid;
use crate::{CellType, Error, Orientation, Overflow, Position, Scatter, View};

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
    grid: WholeGrid<'a, T>,
    storm: Storm,
    scatter: PhantomData<fn() -> S>,
}

impl<'a, T: CellType, S: Scatter> Stepper<'a, T, S> {
    /// `cells` is a square with an odd `side`.
    #[inline]
    pub(super) fn new(cells: &'a mut [T], side: usize, orientation: Orientation) -> Self {
        Self {
            grid: WholeGrid { cells, side },
            storm: Storm::new(side, orientation),
            scatter: PhantomData,
        }
    }

    /// Makes one move and reports it, or gives `None` if the tornado is over.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut grid = Grid::<u16, 5>::filled(100);
    /// let mut stepper = Tornado::STANDARD.stepper(&mut grid);
    /// while let Some(made) = stepper.step()? {
    ///     assert_eq!(stepper.grid()[made.cell()], 0);
    /// }
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Overflow`], with nothing changed, if the move would overflow.
    pub fn step(&mut self) -> Result<Option<Move<T>>, Overflow> {
        self.storm.step::<S, T>(&mut self.grid)
    }

    /// Makes `moves` moves, or all that are left, at full speed and without reports.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut grid = Grid::<u16, 5>::filled(100);
    /// let mut stepper = Tornado::STANDARD.stepper(&mut grid);
    /// stepper.advance(20)?;
    /// assert_eq!(stepper.moves_left(), 4);
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Overflow`] if a move would overflow. The moves before it stand.
    pub fn advance(&mut self, moves: u64) -> Result<(), Overflow> {
        self.storm.advance::<S, T>(&mut self.grid, moves)
    }

    /// Makes all the moves that are left, at full speed, and gives the whole outflow.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut grid = Grid::<u16, 3>::from_rows([[100, 0, 0], [0, 0, 0], [0, 0, 0]]);
    /// assert_eq!(Tornado::STANDARD.stepper(&mut grid).finish(), Ok(90));
    /// ```
    ///
    /// # Errors
    ///
    /// [`Overflow`] if a move would overflow. The moves before it stand.
    pub fn finish(&mut self) -> Result<u64, Overflow> {
        self.advance(u64::MAX)?;
        Ok(self.outflow())
    }

    /// The grid as it is now.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut grid = Grid::<u16, 5>::filled(100);
    /// let mut stepper = Tornado::STANDARD.stepper(&mut grid);
    /// stepper.advance(1)?;
    /// assert_eq!(stepper.grid()[(2, 0)], 155);
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    #[must_use]
    pub fn grid(&self) -> View<'_, T> {
        View { cells: self.grid.cells, size: self.storm.size() }
    }

    /// The cell last entered, or the centre before the first move.
    ///
    /// ```
    /// # use spiral_grid::{Grid, Position, tornado::Tornado};
    /// let mut grid = Grid::<u16, 5>::filled(100);
    /// let mut stepper = Tornado::STANDARD.stepper(&mut grid);
    /// stepper.advance(1)?;
    /// assert_eq!(stepper.cell(), Position::new(2, 1));
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    #[must_use]
    pub fn cell(&self) -> Position {
        self.storm.cursor.cell(0)
    }

    /// The outflow so far.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut grid = Grid::<u16, 5>::filled(100);
    /// let mut stepper = Tornado::STANDARD.stepper(&mut grid);
    /// stepper.advance(1)?;
    /// assert_eq!(stepper.outflow(), 5);
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    #[must_use]
    pub fn outflow(&self) -> u64 {
        self.storm.outflow
    }

    /// The number of moves still to make.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut grid = Grid::<u16, 5>::filled(100);
    /// let stepper = Tornado::STANDARD.stepper(&mut grid);
    /// assert_eq!(stepper.moves_left(), 5 * 5 - 1);
    /// ```
    #[must_use]
    pub fn moves_left(&self) -> u64 {
        self.storm.moves_left()
    }

    /// What to keep in order to drop this stepper, and its borrow of the grid, and go on later.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut grid = Grid::<u16, 5>::filled(100);
    /// let mut stepper = Tornado::STANDARD.stepper(&mut grid);
    /// stepper.advance(1)?;
    /// assert_eq!((stepper.progress().moves, stepper.progress().outflow), (1, 5));
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    #[must_use]
    pub fn progress(&self) -> Progress {
        self.storm.progress()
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
    pub fn resume(self, progress: Progress) -> Result<Self, Error> {
        Ok(Self { storm: self.storm.resumed(progress)?, ..self })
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
