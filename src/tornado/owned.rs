//! A stepper that keeps its grid.

use core::fmt;
use core::marker::PhantomData;

use super::guard::Load;
use super::progress::Progress;
use super::report::Move;
use super::standard::Standard;
use super::storm::Storm;
use super::whole_grid::WholeGrid;
use crate::{CellType, Error, Grid, Orientation, Overflow, Position, Scatter};

/// A [`Stepper`](super::Stepper) that owns its grid, so that it can live in a struct or a `static`
/// across frames. [`Tornado::owned_stepper`](super::Tornado::owned_stepper) makes one.
///
/// ```
/// use std::sync::Mutex;
/// use spiral_grid::Grid;
/// use spiral_grid::tornado::{OwnedStepper, Tornado};
///
/// static DUNE: Mutex<OwnedStepper<u16, 7>> =
///     Mutex::new(Tornado::STANDARD.owned_stepper(Grid::filled(100)));
///
/// for _frame in 0..12 {
///     let mut dune = DUNE.lock().unwrap();
///     dune.advance(4)?; // then draw `dune.grid()`
/// }
/// assert_eq!(DUNE.lock().unwrap().moves_left(), 0);
/// # Ok::<(), spiral_grid::Overflow>(())
/// ```
///
/// With the feature `serde` it is saved whole: the stencil, the orientation, the progress and the
/// grid. Reading it with another stencil or side is an error.
#[must_use = "a stepper moves only when told to"]
pub struct OwnedStepper<T, const N: usize, S = Standard> {
    grid: Grid<T, N>,
    storm: Storm,
    scatter: PhantomData<fn() -> S>,
}

impl<T: CellType, const N: usize, S: Scatter> OwnedStepper<T, N, S> {
    /// `N` is odd.
    pub(super) const fn new(grid: Grid<T, N>, orientation: Orientation) -> Self {
        Self { grid, storm: Storm::new(N, orientation), scatter: PhantomData }
    }

    /// Makes one move and reports it, or gives `None` if the tornado is over.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut dune = Tornado::STANDARD.owned_stepper(Grid::<u16, 5>::filled(100));
    /// assert_eq!(dune.step()?.map(|made| made.lifted()), Some(100));
    /// # Ok::<(), spiral_grid::Overflow>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Overflow`], with nothing changed, if the move would overflow.
    pub fn step(&mut self) -> Result<Option<Move<T>>, Overflow> {
        self.storm.step::<S, T>(&mut WholeGrid { cells: self.grid.as_mut_slice(), side: N })
    }

    /// Makes `moves` moves, or all that are left, at full speed and without reports.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut dune = Tornado::STANDARD.owned_stepper(Grid::<u16, 5>::filled(100));
    /// dune.advance(20)?;
    /// assert_eq!(dune.moves_left(), 4);
    /// # Ok::<(), spiral_grid::Overflow>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Overflow`] if a move would overflow. The moves before it stand.
    pub fn advance(&mut self, moves: u64) -> Result<(), Overflow> {
        self.storm
            .advance::<S, T>(&mut WholeGrid { cells: self.grid.as_mut_slice(), side: N }, moves)
    }

    /// Makes all the moves that are left, at full speed, and gives the whole outflow.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let grid = Grid::<u16, 3>::from_rows([[100, 0, 0], [0, 0, 0], [0, 0, 0]]);
    /// assert_eq!(Tornado::STANDARD.owned_stepper(grid).finish(), Ok(90));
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
    /// let mut dune = Tornado::STANDARD.owned_stepper(Grid::<u16, 5>::filled(100));
    /// dune.advance(1)?;
    /// assert_eq!(dune.grid()[(2, 0)], 155);
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    #[must_use]
    pub const fn grid(&self) -> &Grid<T, N> {
        &self.grid
    }

    /// The grid, for pouring sand between moves or for filling a `static` in place. The next
    /// [`advance`](Self::advance) reads all of it once.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut dune = Tornado::STANDARD.owned_stepper(Grid::<u16, 3>::filled(0));
    /// dune.grid_mut()[(0, 0)] = 100;
    /// assert_eq!(dune.finish(), Ok(90));
    /// ```
    #[must_use]
    pub const fn grid_mut(&mut self) -> &mut Grid<T, N> {
        self.storm.load = Load::Unknown;
        &mut self.grid
    }

    /// Gives the grid back.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut dune = Tornado::STANDARD.owned_stepper(Grid::<u16, 5>::filled(100));
    /// dune.step()?;
    /// assert_eq!(dune.into_grid().as_rows()[2], [155, 0, 100, 100, 100]);
    /// # Ok::<(), spiral_grid::Overflow>(())
    /// ```
    #[must_use]
    pub const fn into_grid(self) -> Grid<T, N> {
        self.grid
    }

    /// The cell last entered, or the centre before the first move.
    ///
    /// ```
    /// # use spiral_grid::{Grid, Position, tornado::Tornado};
    /// let mut dune = Tornado::STANDARD.owned_stepper(Grid::<u16, 5>::filled(100));
    /// dune.advance(1)?;
    /// assert_eq!(dune.cell(), Position::new(2, 1));
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    #[must_use]
    pub const fn cell(&self) -> Position {
        self.storm.cursor.cell(0)
    }

    /// The outflow so far.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut dune = Tornado::STANDARD.owned_stepper(Grid::<u16, 5>::filled(100));
    /// dune.advance(1)?;
    /// assert_eq!(dune.outflow(), 5);
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    #[must_use]
    pub const fn outflow(&self) -> u64 {
        self.storm.outflow
    }

    /// The number of moves still to make.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let dune = Tornado::STANDARD.owned_stepper(Grid::<u16, 5>::filled(100));
    /// assert_eq!(dune.moves_left(), 5 * 5 - 1);
    /// ```
    #[must_use]
    pub const fn moves_left(&self) -> u64 {
        self.storm.moves_left()
    }

    /// The moves made so far, and their outflow.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut dune = Tornado::STANDARD.owned_stepper(Grid::<u16, 5>::filled(100));
    /// dune.advance(1)?;
    /// assert_eq!((dune.progress().moves, dune.progress().outflow), (1, 5));
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    #[must_use]
    pub const fn progress(&self) -> Progress {
        self.storm.progress()
    }

    /// Goes on from `progress`, with the grid as it is. Unlike
    /// [`Stepper::resume`](super::Stepper::resume) it works in place, so it serves a `static`, and
    /// an error does not cost the grid.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::{Progress, Tornado}};
    /// let mut dune = Tornado::STANDARD.owned_stepper(Grid::<u16, 5>::filled(100));
    /// dune.finish()?;
    /// dune.resume(Progress::default())?; // once more, over the sand that is left
    /// assert_eq!((dune.moves_left(), dune.outflow()), (24, 0));
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooManyMoves`], with nothing changed, if the grid does not have that many moves.
    pub fn resume(&mut self, progress: Progress) -> Result<(), Error> {
        self.storm = self.storm.resumed(progress)?;
        Ok(())
    }

    pub(crate) const fn orientation(&self) -> Orientation {
        self.storm.orientation
    }

    /// Goes back to the centre, to follow `orientation`.
    #[cfg(feature = "serde")]
    pub(crate) const fn restart(&mut self, orientation: Orientation) {
        self.storm = Storm::new(N, orientation);
    }
}

impl<T: CellType, const N: usize, S> Clone for OwnedStepper<T, N, S> {
    fn clone(&self) -> Self {
        Self { grid: self.grid, storm: self.storm.clone(), scatter: PhantomData }
    }
}

impl<T: CellType, const N: usize, S: Scatter> PartialEq for OwnedStepper<T, N, S> {
    fn eq(&self, other: &Self) -> bool {
        (self.orientation(), self.progress(), &self.grid)
            == (other.orientation(), other.progress(), &other.grid)
    }
}

impl<T: CellType, const N: usize, S: Scatter> Eq for OwnedStepper<T, N, S> {}

impl<T: CellType, const N: usize, S: Scatter> fmt::Debug for OwnedStepper<T, N, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OwnedStepper")
            .field("orientation", &self.orientation())
            .field("progress", &self.progress())
            .field("grid", &self.grid)
            .finish_non_exhaustive()
    }
}
