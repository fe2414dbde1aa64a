//! What one move did.

use arrayvec::ArrayVec;

use crate::stencil::{self, MAX_LANDINGS};
use crate::{CellType, Heading, Offset, Position, Scatter, Size};

/// One move of a [`Stepper`](super::Stepper).
///
/// It has room for the deposits of the largest stencil: 784 bytes for `u16` cells. Where stack is
/// short, `advance(1)` makes the same move without it.
///
/// ```
/// # use spiral_grid::{Grid, Heading, Position, tornado::Tornado};
/// let mut grid = Grid::<u16, 5>::filled(100);
/// let made = Tornado::STANDARD.stepper(&mut grid).step()?.unwrap();
/// assert_eq!((made.cell(), made.heading()), (Position::new(2, 1), Heading::Left));
/// assert_eq!(made.deposits().iter().map(|deposit| deposit.amount()).sum::<u16>(), made.lifted());
/// # Ok::<(), spiral_grid::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move<T> {
    cell: Position,
    heading: Heading,
    lifted: T,
    deposits: ArrayVec<Deposit<T>, MAX_LANDINGS>,
}

impl<T: CellType> Move<T> {
    pub(super) fn new<S: Scatter>(cell: Position, heading: Heading, lifted: T, size: Size) -> Self {
        let mut deposits = ArrayVec::new();
        for (landing, amount) in stencil::split::<S, T>(lifted) {
            let mut deposit =
                Deposit { from: cell, step: landing.rotated(heading), inside: false, amount };
            let Offset { row, col } = deposit.offset();
            deposit.inside =
                (0..size.rows.into()).contains(&row) && (0..size.cols.into()).contains(&col);
            // The list has room for the largest stencil.
            let _ = deposits.try_push(deposit);
        }
        Self { cell, heading, lifted, deposits }
    }

    /// The cell entered, and left empty.
    ///
    /// ```
    /// # use spiral_grid::{Grid, Position, tornado::Tornado};
    /// # let mut grid = Grid::<u16, 5>::filled(100);
    /// # let made = Tornado::STANDARD.stepper(&mut grid).step().unwrap().unwrap();
    /// assert_eq!(made.cell(), Position::new(2, 1));
    /// ```
    #[must_use]
    pub fn cell(&self) -> Position {
        self.cell
    }

    /// The direction in which it was entered.
    ///
    /// ```
    /// # use spiral_grid::{Grid, Heading, tornado::Tornado};
    /// # let mut grid = Grid::<u16, 5>::filled(100);
    /// # let made = Tornado::STANDARD.stepper(&mut grid).step().unwrap().unwrap();
    /// assert_eq!(made.heading(), Heading::Left);
    /// ```
    #[must_use]
    pub fn heading(&self) -> Heading {
        self.heading
    }

    /// The sand lifted from it.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// # let mut grid = Grid::<u16, 5>::filled(100);
    /// # let made = Tornado::STANDARD.stepper(&mut grid).step().unwrap().unwrap();
    /// assert_eq!(made.lifted(), 100);
    /// ```
    #[must_use]
    pub fn lifted(&self) -> T {
        self.lifted
    }

    /// Where that sand landed: each share in the stencil's order, even if it came to 0, then the
    /// rest. The amounts add up to [`lifted`](Self::lifted).
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// # let mut grid = Grid::<u16, 5>::filled(100);
    /// # let made = Tornado::STANDARD.stepper(&mut grid).step().unwrap().unwrap();
    /// assert_eq!(made.deposits().len(), 9 + 1);
    /// ```
    #[must_use]
    pub fn deposits(&self) -> &[Deposit<T>] {
        &self.deposits
    }
}

/// Sand that a [`Move`] put on one cell, inside or outside the grid.
///
/// ```
/// # use spiral_grid::{Grid, Offset, Position, tornado::Tornado};
/// let mut grid = Grid::<u16, 5>::filled(100);
/// let made = Tornado::STANDARD.stepper(&mut grid).step()?.unwrap();
/// let [.., tip, rest] = made.deposits() else { unreachable!() };
/// assert_eq!((tip.amount(), tip.cell(), tip.offset()), (5, None, Offset::new(2, -1)));
/// assert_eq!((rest.amount(), rest.cell()), (55, Some(Position::new(2, 0))));
/// # Ok::<(), spiral_grid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deposit<T> {
    // Two bytes beside a position keep a move's list half the size that offsets would make it.
    from: Position,
    step: (i8, i8),
    inside: bool,
    amount: T,
}

impl<T: CellType> Deposit<T> {
    /// How much sand.
    ///
    /// ```
    /// # use spiral_grid::{Grid, tornado::Tornado};
    /// # let mut grid = Grid::<u16, 5>::filled(100);
    /// # let made = Tornado::STANDARD.stepper(&mut grid).step().unwrap().unwrap();
    /// assert_eq!(made.deposits()[9].amount(), 55);
    /// ```
    #[must_use]
    pub fn amount(&self) -> T {
        self.amount
    }

    /// The cell that it landed on, or `None` if it left the grid as outflow.
    ///
    /// ```
    /// # use spiral_grid::{Grid, Position, tornado::Tornado};
    /// # let mut grid = Grid::<u16, 5>::filled(100);
    /// # let made = Tornado::STANDARD.stepper(&mut grid).step().unwrap().unwrap();
    /// assert_eq!(made.deposits()[9].cell(), Some(Position::new(2, 0)));
    /// ```
    #[must_use]
    pub fn cell(&self) -> Option<Position> {
        self.inside.then(|| self.offset().position())
    }

    /// Where it landed, inside the grid or not, counted from the top left cell.
    ///
    /// ```
    /// # use spiral_grid::{Grid, Offset, tornado::Tornado};
    /// # let mut grid = Grid::<u16, 5>::filled(100);
    /// # let made = Tornado::STANDARD.stepper(&mut grid).step().unwrap().unwrap();
    /// assert_eq!(made.deposits()[8].offset(), Offset::new(2, -1));
    /// ```
    #[must_use]
    pub fn offset(&self) -> Offset {
        let from = self.from.offset();
        Offset::new(from.row + i64::from(self.step.0), from.col + i64::from(self.step.1))
    }
}
