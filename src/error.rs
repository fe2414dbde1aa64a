//! What can go wrong at run time.

use core::fmt;

use crate::{Position, Size};

/// Input that could not be refused at compile time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// A slice does not hold exactly the cells of the view asked for.
    WrongLength {
        /// The size asked for.
        size: Size,
        /// The length of the slice.
        len: usize,
    },
    /// A spiral was made for another size than the grid's.
    WrongSize {
        /// The grid's size.
        grid: Size,
        /// The spiral's size.
        spiral: Size,
    },
    /// A snail or a tornado was given this size instead of a square with an odd side.
    NotOddSquare(Size),
    /// The cell type cannot hold the largest value of a snail table of this size.
    CellTooNarrow(Size),
    /// A tornado was asked to resume after more moves than this size has.
    TooManyMoves(Size),
    /// A tornado stopped before a move that would overflow.
    Overflow(Overflow),
    /// The cells of a [`Nearest`](crate::Nearest) were given a side under 1.
    SideUnderOne {
        /// The first component of the size that is, counted from 0.
        axis: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongLength { size, len } => {
                write!(f, "a {size} view needs {} cells, but the slice has {len}", size.area())
            }
            Self::WrongSize { grid, spiral } => {
                write!(f, "the grid is {grid}, but the spiral was made for {spiral}")
            }
            Self::NotOddSquare(size) => {
                write!(f, "the grid is {size}, but must be a square with an odd side")
            }
            Self::CellTooNarrow(size) => {
                write!(f, "a {size} snail counts to {}; use a wider cell type", size.area())
            }
            Self::TooManyMoves(size) => {
                write!(f, "the saved progress has more moves than a {size} tornado makes")
            }
            Self::Overflow(overflow) => overflow.fmt(f),
            Self::SideUnderOne { axis } => {
                write!(
                    f,
                    "component {axis} of the cell size is under 1; each side must be 1 or more"
                )
            }
        }
    }
}

impl core::error::Error for Error {}

impl From<Overflow> for Error {
    fn from(overflow: Overflow) -> Self {
        Self::Overflow(overflow)
    }
}

/// A tornado stopped before a move that would take a number past its type's maximum.
///
/// That move changed nothing, so the grid plus [`outflow`](Self::outflow) still equals the
/// starting total.
///
/// ```
/// use spiral_grid::{Grid, Position, tornado};
///
/// let mut grid = Grid::<u8, 3>::from_rows([[0, 0, 0], [200, 0, 0], [250, 0, 0]]);
/// let overflow = tornado::run(&mut grid).unwrap_err();
/// assert_eq!((overflow.cell, overflow.outflow), (Position::new(2, 0), 0));
/// assert_eq!(grid.as_slice(), [0, 0, 0, 200, 0, 0, 250, 0, 0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Overflow {
    /// What would overflow. Of several things in one move, the first in the stencil's order.
    pub kind: OverflowKind,
    /// The cell that would overflow, or the cell whose sand would overflow the outflow.
    pub cell: Position,
    /// The outflow of the moves that were made.
    pub outflow: u64,
}

/// The number that an [`Overflow`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum OverflowKind {
    /// A cell would pass the maximum of the cell type.
    Cell,
    /// The outflow would pass `u64::MAX`.
    Outflow,
}

impl fmt::Display for Overflow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, cell, outflow } = self;
        match kind {
            OverflowKind::Cell => write!(f, "cell {cell} would overflow its type"),
            OverflowKind::Outflow => write!(f, "sand from cell {cell} would overflow the outflow"),
        }?;
        write!(f, "; the outflow so far is {outflow}")
    }
}

impl core::error::Error for Overflow {}
