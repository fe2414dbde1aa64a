//! Finding a cell by its row and column.

use core::ops::{Index, IndexMut};

use super::{Grid, View, ViewMut};
use crate::arithmetic::times;
use crate::{Position, Size};

/// What names a cell of a grid: a [`Position`], or `(row, col)` as `usize`. The trait is sealed.
///
/// Indexing with `[]` panics outside the grid; `get` and `get_mut` give `None`.
pub trait GridIndex: Copy + sealed::RowCol {}

impl GridIndex for Position {}
impl GridIndex for (usize, usize) {}

mod sealed {
    pub trait RowCol {
        #[doc(hidden)]
        fn row_col(self) -> (u64, u64);
    }

    impl RowCol for crate::Position {
        #[inline]
        fn row_col(self) -> (u64, u64) {
            (self.row.into(), self.col.into())
        }
    }

    impl RowCol for (usize, usize) {
        #[inline]
        fn row_col(self) -> (u64, u64) {
            (self.0 as u64, self.1 as u64)
        }
    }
}

/// Where a cell lies in the row-by-row slice of a grid of `size`.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the cell is in a slice")]
pub(super) fn flat(at: impl GridIndex, size: Size) -> Option<usize> {
    let (row, col) = at.row_col();
    (row < size.rows.into() && col < size.cols.into())
        .then(|| times(row as usize, size.cols as usize) + col as usize)
}

#[track_caller]
fn flat_or_panic(at: impl GridIndex, size: Size) -> usize {
    let (row, col) = at.row_col();
    let Some(index) = flat(at, size) else {
        panic!("cell ({row}, {col}) is outside the {size} grid");
    };
    index
}

impl<T, I: GridIndex, const N: usize, const M: usize> Index<I> for Grid<T, N, M> {
    type Output = T;

    #[track_caller]
    fn index(&self, at: I) -> &T {
        &self.as_slice()[flat_or_panic(at, Self::SIZE)]
    }
}

impl<T, I: GridIndex, const N: usize, const M: usize> IndexMut<I> for Grid<T, N, M> {
    #[track_caller]
    fn index_mut(&mut self, at: I) -> &mut T {
        &mut self.as_mut_slice()[flat_or_panic(at, Self::SIZE)]
    }
}

impl<T, I: GridIndex> Index<I> for View<'_, T> {
    type Output = T;

    #[track_caller]
    fn index(&self, at: I) -> &T {
        &self.cells[flat_or_panic(at, self.size)]
    }
}

impl<T, I: GridIndex> Index<I> for ViewMut<'_, T> {
    type Output = T;

    #[track_caller]
    fn index(&self, at: I) -> &T {
        &self.cells[flat_or_panic(at, self.size)]
    }
}

impl<T, I: GridIndex> IndexMut<I> for ViewMut<'_, T> {
    #[track_caller]
    fn index_mut(&mut self, at: I) -> &mut T {
        &mut self.cells[flat_or_panic(at, self.size)]
    }
}
