//! Finding a cell by its row and column.

use core::fmt::Display;

use crate::arithmetic::times;
use crate::{Offset, Position, Size};

/// What names a cell of a grid: a [`Position`], an [`Offset`] from the top left cell, or
/// `(row, col)` or `[row, col]` as `usize`. The trait is sealed.
///
/// Indexing with `[]` panics outside the grid; `get` and `get_mut` give `None`.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
pub trait GridIndex: Copy + RowCol {}

trait RowCol {
    fn row_col(self) -> [impl Copy + Display + TryInto<u32>; 2];
}

macro_rules! grid_indices {
    ($($index:ty: $number:ty),*) => {$(
        impl GridIndex for $index {}

        impl RowCol for $index {
            #[inline]
            fn row_col(self) -> [impl Copy + Display + TryInto<u32>; 2] {
                <[$number; 2]>::from(self)
            }
        }
    )*};
}

grid_indices!(Position: u32, Offset: i64, (usize, usize): usize, [usize; 2]: usize);

/// Where a cell lies in the row-by-row slice of a grid of `size`.
#[inline]
pub(super) fn flat(at: impl GridIndex, size: Size) -> Option<usize> {
    let [row, col] = at.row_col();
    let row: u32 = row.try_into().ok()?;
    let col: u32 = col.try_into().ok()?;
    (row < size.rows && col < size.cols)
        .then(|| times(row as usize, size.cols as usize) + col as usize)
}

#[inline]
#[track_caller]
pub(super) fn flat_or_panic(at: impl GridIndex, size: Size) -> usize {
    let Some(index) = flat(at, size) else {
        let [row, col] = at.row_col();
        panic!("cell ({row}, {col}) is outside the {size} grid");
    };
    index
}
