//! Indexing a grid or a view with `[]`, which panics outside it.
//!
//! A [`GridIndex`] gives a cell. A `usize` gives a row, so that `grid[row][col]` works as on nested arrays.

use core::ops::{Index, IndexMut, Range};

use super::index::{GridIndex, flat_or_panic};
use super::{Grid, View, ViewMut};
use crate::Size;
use crate::arithmetic::times;

/// Where `row` lies in the row-by-row slice of a grid of `size`.
#[inline]
#[track_caller]
fn row_or_panic(row: usize, size: Size) -> Range<usize> {
    assert!(row < size.rows as usize, "row {row} is outside the {size} grid");
    let start = times(row, size.cols as usize);
    start..start + size.cols as usize
}

/// Each line is a type of index, what it gives, and the function that finds that in the slice.
macro_rules! brackets {
    ($([$($parameter:tt)*] $At:ty => $Output:ty, $find:ident;)*) => {$(
        brackets!(read [$($parameter)* const N: usize, const M: usize] Grid<T, N, M>, $At => $Output, $find);
        brackets!(read [$($parameter)*] View<'_, T>, $At => $Output, $find);
        brackets!(read [$($parameter)*] ViewMut<'_, T>, $At => $Output, $find);
        brackets!(change [$($parameter)* const N: usize, const M: usize] Grid<T, N, M>, $At => $Output, $find);
        brackets!(change [$($parameter)*] ViewMut<'_, T>, $At => $Output, $find);
    )*};
    (read [$($parameter:tt)*] $Grid:ty, $At:ty => $Output:ty, $find:ident) => {
        impl<T, $($parameter)*> Index<$At> for $Grid {
            type Output = $Output;

            #[inline]
            #[track_caller]
            fn index(&self, at: $At) -> &$Output {
                &self.as_slice()[$find(at, self.size())]
            }
        }
    };
    (change [$($parameter:tt)*] $Grid:ty, $At:ty => $Output:ty, $find:ident) => {
        impl<T, $($parameter)*> IndexMut<$At> for $Grid {
            #[inline]
            #[track_caller]
            fn index_mut(&mut self, at: $At) -> &mut $Output {
                let place = $find(at, self.size());
                &mut self.as_mut_slice()[place]
            }
        }
    };
}

brackets! {
    [I: GridIndex,] I => T, flat_or_panic;
    [] usize => [T], row_or_panic;
}
