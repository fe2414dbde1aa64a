//! The tornado (BOJ 20057): a walk outward that scatters each cell's sand through a stencil.
//!
//! It starts at the centre of an odd square. Each move enters the next cell of the spiral, lifts
//! all its sand and scatters it. The *outflow* is the sand that lands outside the grid. The
//! centre is never entered, so sand there stays.
//!
//! ```
//! use spiral_grid::{Grid, tornado};
//!
//! let mut dune = Grid::<u16, 3>::from_rows([[100, 0, 0], [0, 0, 0], [0, 0, 0]]);
//! assert_eq!(tornado::run(&mut dune), Ok(90));
//! assert_eq!(dune.as_slice(), [0, 0, 0, 7, 1, 0, 2, 0, 0]);
//! ```
//!
//! The functions here run the judge's tornado. [`Tornado`] also makes a [`Stepper`] or an
//! [`OwnedStepper`], and takes any stencil and orientation.

mod guard;
mod kernel;
mod outflow;
mod owned;
mod progress;
mod reciprocal;
mod report;
mod standard;
mod stepper;
mod storm;
mod track;
mod whole_grid;
mod window;

use core::fmt;
use core::hint::black_box;
use core::marker::PhantomData;

pub use owned::OwnedStepper;
pub use progress::Progress;
pub use report::{Deposit, Move};
pub use standard::Standard;
pub use stepper::Stepper;

use crate::{CellType, Error, Grid, Orientation, Overflow, Scatter, ViewMut};

/// Runs the judge's tornado in place and gives the outflow. An even side is a compile error.
///
/// ```
/// # use spiral_grid::{Grid, tornado};
/// let mut grid = Grid::<u16, 3>::from_rows([[100, 200, 300], [400, 0, 500], [600, 700, 800]]);
/// assert_eq!(tornado::run(&mut grid), Ok(3356));
/// ```
///
/// # Errors
///
/// [`Overflow`] if a move would take a cell or the outflow past its type's maximum.
pub fn run<T: CellType, const N: usize>(grid: &mut Grid<T, N>) -> Result<u64, Overflow> {
    Tornado::STANDARD.run(grid)
}

/// [`run`] for a side known at run time.
///
/// ```
/// # use spiral_grid::{Size, ViewMut, tornado};
/// let mut cells = vec![100_u32, 200, 300, 400, 0, 500, 600, 700, 800];
/// assert_eq!(tornado::run_view(ViewMut::new(&mut cells, Size::square(3))?)?, 3356);
/// # Ok::<(), spiral_grid::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::NotOddSquare`] or [`Error::Overflow`].
pub fn run_view<T: CellType>(grid: ViewMut<'_, T>) -> Result<u64, Error> {
    Tornado::STANDARD.run_view(grid)
}

/// The judge's outflow without the grid, from `sand_at(row, col)` and `11 × N` cells of stack.
///
/// Each cell is asked for at most once, in spiral order. The answer equals that of [`run`]
/// whenever that succeeds. An even side is a compile error.
///
/// ```
/// use spiral_grid::tornado;
///
/// assert_eq!(tornado::outflow::<u16, 499>(|_row, _col| 1000), Ok(2_203_346));
/// ```
///
/// # Errors
///
/// [`Overflow`] if the outflow or a cell that is still held would pass its type's maximum. Legs
/// that the tornado has finished are not held, so this may succeed where [`run`] does not.
pub fn outflow<T: CellType, const N: usize>(
    sand_at: impl FnMut(usize, usize) -> T,
) -> Result<u64, Overflow> {
    Tornado::STANDARD.outflow::<T, N>(sand_at)
}

/// A tornado with the stencil of `S`, on one of the eight outward spirals.
///
/// ```
/// use spiral_grid::{Grid, Orientation, Scatter, Stencil, tornado::Tornado};
///
/// struct Plough;
///
/// impl Scatter for Plough {
///     const STENCIL: Stencil = Stencil::new(&[(0, 1, 29)], 100, (1, 0));
/// }
///
/// let mut grid = Grid::<u8, 3>::from_rows([[100, 0, 0], [0, 0, 0], [0, 0, 0]]);
/// assert_eq!(Tornado::<Plough>::new(Orientation::SNAIL).run(&mut grid), Ok(71));
/// assert_eq!(grid[(0, 1)], 29);
/// ```
pub struct Tornado<S = Standard> {
    orientation: Orientation,
    scatter: PhantomData<fn() -> S>,
}

impl Tornado {
    /// The judge's tornado: the [`Standard`] stencil on [`Orientation::TORNADO`].
    pub const STANDARD: Self = Self::new(Orientation::TORNADO);
}

impl<S: Scatter> Tornado<S> {
    /// The tornado that follows `orientation`.
    ///
    /// ```
    /// # use spiral_grid::{Grid, Orientation, Position, tornado::{Standard, Tornado}};
    /// const ULAM: Tornado<Standard> = Tornado::new(Orientation::ULAM);
    /// let first = ULAM.stepper(&mut Grid::<u8, 3>::filled(0)).step()?.unwrap();
    /// assert_eq!(first.cell(), Position::new(1, 2));
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    #[must_use]
    pub const fn new(orientation: Orientation) -> Self {
        // Evaluated here so that a bad stencil is refused even if the tornado never runs.
        let _ = const { S::STENCIL };
        Self { orientation, scatter: PhantomData }
    }

    /// [`run`] with this stencil and orientation.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut grid = Grid::<u16, 3>::from_rows([[100, 0, 0], [0, 0, 0], [0, 0, 0]]);
    /// assert_eq!(Tornado::STANDARD.run(&mut grid), Ok(90));
    /// ```
    ///
    /// # Errors
    ///
    /// [`Overflow`] if a move would take a cell or the outflow past its type's maximum.
    pub fn run<T: CellType, const N: usize>(self, grid: &mut Grid<T, N>) -> Result<u64, Overflow> {
        const { check_side(N) };
        self.run_cells(grid.as_mut_slice(), N)
    }

    /// [`run_view`] with this stencil and orientation.
    ///
    /// ```
    /// # use spiral_grid::{Size, ViewMut, tornado::Tornado};
    /// let mut cells = vec![100_u32, 0, 0, 0, 0, 0, 0, 0, 0];
    /// let grid = ViewMut::new(&mut cells, Size::square(3))?;
    /// assert_eq!(Tornado::STANDARD.run_view(grid)?, 90);
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotOddSquare`] or [`Error::Overflow`].
    pub fn run_view<T: CellType>(self, grid: ViewMut<'_, T>) -> Result<u64, Error> {
        let (cells, side) = odd_square(grid)?;
        Ok(self.run_cells(cells, side)?)
    }

    /// A [`Stepper`] before its first move. An even side is a compile error.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// let mut grid = Grid::<u16, 5>::filled(100);
    /// assert_eq!(Tornado::STANDARD.stepper(&mut grid).moves_left(), 24);
    /// ```
    pub fn stepper<T: CellType, const N: usize>(self, grid: &mut Grid<T, N>) -> Stepper<'_, T, S> {
        const { check_side(N) };
        Stepper::new(grid.as_mut_slice(), N, self.orientation)
    }

    /// [`stepper`](Self::stepper) for a side known at run time.
    ///
    /// ```
    /// # use spiral_grid::{Size, ViewMut, tornado::Tornado};
    /// let mut cells = vec![100_u32, 0, 0, 0, 0, 0, 0, 0, 0];
    /// let grid = ViewMut::new(&mut cells, Size::square(3))?;
    /// assert_eq!(Tornado::STANDARD.stepper_view(grid)?.moves_left(), 8);
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotOddSquare`].
    pub fn stepper_view<T: CellType>(
        self,
        grid: ViewMut<'_, T>,
    ) -> Result<Stepper<'_, T, S>, Error> {
        let (cells, side) = odd_square(grid)?;
        Ok(Stepper::new(cells, side, self.orientation))
    }

    /// An [`OwnedStepper`] before its first move. An even side is a compile error.
    ///
    /// ```
    /// # use spiral_grid::{Grid, Position, tornado::Tornado};
    /// let dune = Tornado::STANDARD.owned_stepper(Grid::<u16, 5>::filled(100));
    /// assert_eq!((dune.cell(), dune.moves_left()), (Position::new(2, 2), 24));
    /// ```
    pub const fn owned_stepper<T: CellType, const N: usize>(
        self,
        grid: Grid<T, N>,
    ) -> OwnedStepper<T, N, S> {
        const { check_side(N) };
        OwnedStepper::new(grid, self.orientation)
    }

    /// [`outflow()`] with this stencil and orientation, in `(4 × reach + 3) × N` cells of stack.
    ///
    /// ```
    /// # use spiral_grid::tornado::Tornado;
    /// let one_pile = |row, col| if (row, col) == (0, 0) { 100 } else { 0 };
    /// assert_eq!(Tornado::STANDARD.outflow::<u8, 3>(one_pile), Ok(90));
    /// ```
    ///
    /// # Errors
    ///
    /// [`Overflow`] if the outflow or a cell that is still held would pass its type's maximum.
    pub fn outflow<T: CellType, const N: usize>(
        self,
        sand_at: impl FnMut(usize, usize) -> T,
    ) -> Result<u64, Overflow> {
        const { check_side(N) };
        outflow::on_stack::<S, T, N>(self.orientation, sand_at)
    }

    /// Out of line and with the size hidden, so that it is the same code, with the same flash and
    /// stack, whichever sizes of grid a program has.
    #[inline(never)]
    fn run_cells<T: CellType>(self, cells: &mut [T], side: usize) -> Result<u64, Overflow> {
        let (cells, side) = black_box((cells, side));
        Stepper::<T, S>::new(cells, side, self.orientation).finish()
    }
}

impl<S> Clone for Tornado<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Tornado<S> {}

impl<S> fmt::Debug for Tornado<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Tornado").field(&self.orientation).finish()
    }
}

const fn check_side(side: usize) {
    assert!(side % 2 == 1, "a tornado needs an odd side");
}

fn odd_square<T>(ViewMut { cells, size }: ViewMut<'_, T>) -> Result<(&mut [T], usize), Error> {
    if !size.is_odd_square() {
        return Err(Error::NotOddSquare(size));
    }
    Ok((cells, size.rows as usize))
}
