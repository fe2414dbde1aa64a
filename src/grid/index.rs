//! Finding a cell by its row and column.

use crate::arithmetic::times;
use crate::geometry::integer::{Integer, Offsets};
use crate::{Offset, Position, Size};

/// What names a cell of a grid: `(row, col)` or `[row, col]` in any [`Integer`] type, a [`Position`], or
/// an [`Offset`] from the top left cell. The trait is sealed.
///
/// Indexing with `[]` panics outside the grid; `get` and `get_mut` give `None`.
///
/// ```
/// # use spiral_grid::Grid;
/// let grid = Grid::from_rows([[1, 2], [3, 4]]);
/// assert_eq!((grid[(1_i8, 0)], grid[[1_usize, 0]], grid[1][0]), (3, 3, 3));
/// assert_eq!(grid.get((-1, 0)), None);
/// ```
///
/// A point with an `x` and a `y`, such as glam's `IVec2`, is not one, because only you know which of the
/// two is the row. Write `(at.y, at.x)` if `x` runs along the rows.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not name a cell of a grid",
    label = "expected `(row, col)`, `[row, col]`, a `Position` or an `Offset`",
    note = "a grid takes the row first, so for a point with x and y, write `(at.y, at.x)`",
    note = "make an `Around` from that pair too, as in `Around::circle((at.y, at.x))`"
)]
pub trait GridIndex: Copy + RowCol {}

trait RowCol {
    fn row_col(self) -> [impl Integer; 2];
}

macro_rules! grid_indices {
    ($(impl[$($parameter:tt)*] $Index:ty => $Number:ty;)*) => {$(
        impl<$($parameter)*> GridIndex for $Index {}

        impl<$($parameter)*> RowCol for $Index {
            #[inline(always)]
            fn row_col(self) -> [impl Integer; 2] {
                <[$Number; 2]>::from(self)
            }
        }
    )*};
}

grid_indices! {
    impl[I: Integer] (I, I) => I;
    impl[I: Integer] [I; 2] => I;
    impl[] Position => u32;
    impl[] Offset => i64;
}

/// Where a cell lies in the row-by-row slice of a grid of `size`.
#[inline(always)]
pub(super) fn flat(at: impl GridIndex, size: Size) -> Option<usize> {
    let [row, col] = at.row_col();
    let is_inside = row.unsigned() < size.rows.into() && col.unsigned() < size.cols.into();
    if is_inside { Some(flat_inside([row, col], size)) } else { None }
}

/// [`flat`] for a cell that is known to be on the grid.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "the grid's cells are in a slice")]
pub(crate) fn flat_inside([row, col]: [impl Integer; 2], size: Size) -> usize {
    times(row.unsigned() as usize, size.cols as usize) + col.unsigned() as usize
}

#[inline]
#[track_caller]
pub(super) fn flat_or_panic(at: impl GridIndex, size: Size) -> usize {
    let Some(index) = flat(at, size) else {
        let [row, col] = at.row_col();
        panic!("cell ({}, {}) is outside the {size} grid", row.shown(), col.shown());
    };
    index
}
