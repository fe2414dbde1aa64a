//! Finding a cell by its row and column.

use core::fmt::Display;
use core::ops::{Index, IndexMut};

use super::{Grid, View, ViewMut};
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
    let (row, col): (u32, u32) = (row.try_into().ok()?, col.try_into().ok()?);
    (row < size.rows && col < size.cols)
        .then(|| times(row as usize, size.cols as usize) + col as usize)
}

#[inline]
#[track_caller]
fn flat_or_panic(at: impl GridIndex, size: Size) -> usize {
    let Some(index) = flat(at, size) else {
        let [row, col] = at.row_col();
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
