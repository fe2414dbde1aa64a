//! A grid whose sides are known at compile time.

mod brackets;
mod cells;
mod display;
mod index;
mod view;

use core::{array, slice};

pub use index::GridIndex;
pub(crate) use index::flat_inside;
use static_assertions::{assert_eq_size, assert_impl_all};
pub use view::{View, ViewMut};

use crate::Size;

/// `N` rows of `M` cells, stored row by row with nothing added. `Grid<T, N>` is square.
///
/// ```
/// use spiral_grid::{Grid, Position};
///
/// static BLANK: Grid<u8, 8> = Grid::filled(0);
/// assert_eq!(size_of_val(&BLANK), 64);
///
/// let mut grid = Grid::<usize, 2, 3>::from_fn(|row, col| 10 * row + col);
/// grid[(0, 1)] = 7;
/// assert_eq!(grid[Position::new(1, 2)], 12);
/// assert_eq!(grid.get((2, 0)), None);
/// assert_eq!(grid.to_string(), " 0  7  2\n10 11 12");
/// ```
///
/// A cell is named by its row and then its column: see [`GridIndex`]. To search or paint the cells near one, see
/// [`around`](Self::around) and [`rows_in_mut`](Self::rows_in_mut).
///
/// A grid is a value like an array, so a large one can overflow the stack, even on its way into
/// a `Box`. Keep those in a `static`, or in a `Vec` behind a [`ViewMut`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(transparent)]
pub struct Grid<T, const N: usize, const M: usize = N>([[T; M]; N]);

assert_eq_size!(Grid<u16, 3, 5>, [u16; 15]);
assert_impl_all!(Grid<u16, 3>: Copy, Send, Sync, Unpin);

impl<T, const N: usize, const M: usize> Grid<T, N, M> {
    #[expect(clippy::cast_possible_truncation)]
    pub(crate) const SIZE: Size = {
        assert!((N | M) as u64 >> 32 == 0, "a side of a grid must fit in a u32");
        Size::new(N as u32, M as u32)
    };

    /// The grid with these rows.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// assert_eq!(Grid::from_rows([[1, 2, 3], [4, 5, 6]])[(1, 0)], 4);
    /// ```
    #[must_use]
    pub const fn from_rows(rows: [[T; M]; N]) -> Self {
        Self(rows)
    }

    /// The grid with `value` in every cell.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// assert_eq!(Grid::<char, 1, 2>::filled('.').as_slice(), ['.', '.']);
    /// ```
    #[must_use]
    pub const fn filled(value: T) -> Self
    where
        T: Copy,
    {
        Self([[value; M]; N])
    }

    /// The grid with `cell(row, col)` in each cell, asked for row by row.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// assert_eq!(Grid::<usize, 2>::from_fn(|row, col| 10 * row + col).as_slice(), [0, 1, 10, 11]);
    /// ```
    #[must_use]
    pub fn from_fn(mut cell: impl FnMut(usize, usize) -> T) -> Self {
        Self(array::from_fn(|row| array::from_fn(|col| cell(row, col))))
    }

    /// `N` by `M`.
    ///
    /// ```
    /// # use spiral_grid::{Grid, Size};
    /// assert_eq!(Grid::<u8, 2, 3>::filled(0).size(), Size::new(2, 3));
    /// ```
    #[must_use]
    pub const fn size(&self) -> Size {
        Self::SIZE
    }

    /// The rows as nested arrays. This is the way to read cells in a `const`.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// const CORNER: u8 = Grid::from_rows([[1, 2], [3, 4]]).as_rows()[1][1];
    /// assert_eq!(CORNER, 4);
    /// ```
    #[must_use]
    pub const fn as_rows(&self) -> &[[T; M]; N] {
        &self.0
    }

    /// Like [`as_rows`](Self::as_rows), for changing cells.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// grid.as_mut_rows().swap(0, 1);
    /// assert_eq!(grid.as_slice(), [3, 4, 1, 2]);
    /// ```
    #[must_use]
    pub const fn as_mut_rows(&mut self) -> &mut [[T; M]; N] {
        &mut self.0
    }

    /// All cells, row by row.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// assert_eq!(Grid::from_rows([[1, 2], [3, 4]]).as_slice(), [1, 2, 3, 4]);
    /// ```
    #[must_use]
    pub fn as_slice(&self) -> &[T] {
        self.0.as_flattened()
    }

    /// Like [`as_slice`](Self::as_slice), for changing cells.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// grid.as_mut_slice().reverse();
    /// assert_eq!(grid[(0, 0)], 4);
    /// ```
    #[must_use]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self.0.as_flattened_mut()
    }

    /// Iterates over the rows from the top.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// assert!(grid.rows().map(|row| row[0]).eq([1, 3]));
    /// ```
    pub fn rows(&self) -> slice::Iter<'_, [T; M]> {
        self.0.iter()
    }

    /// Like [`rows`](Self::rows), for changing cells.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// grid.rows_mut().for_each(|row| row.reverse());
    /// assert_eq!(grid.as_slice(), [2, 1, 4, 3]);
    /// ```
    pub fn rows_mut(&mut self) -> slice::IterMut<'_, [T; M]> {
        self.0.iter_mut()
    }

    /// Iterates over all cells, row by row.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// assert_eq!(Grid::<u32, 3>::filled(2).iter().sum::<u32>(), 18);
    /// ```
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.as_slice().iter()
    }

    /// Like [`iter`](Self::iter), for changing cells.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// grid.iter_mut().for_each(|cell| *cell *= 10);
    /// assert_eq!(grid[(1, 1)], 40);
    /// ```
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.as_mut_slice().iter_mut()
    }

    /// The grid of `change` applied to each cell, row by row.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let free = Grid::from_rows([*b"#.", *b".#"]).map(|cell| cell == b'.');
    /// assert_eq!(free.as_slice(), [false, true, true, false]);
    /// ```
    #[must_use]
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Grid<U, N, M> {
        Grid(self.0.map(|row| row.map(&mut change)))
    }

    /// Borrows the grid with its sides as run-time values.
    ///
    /// ```
    /// # use spiral_grid::{Grid, View};
    /// fn total(grid: View<'_, u32>) -> u32 {
    ///     grid.as_slice().iter().sum()
    /// }
    /// assert_eq!(total(Grid::<u32, 3>::filled(1).view()), 9);
    /// ```
    #[must_use]
    pub fn view(&self) -> View<'_, T> {
        View { cells: self.as_slice(), size: Self::SIZE }
    }

    /// Like [`view`](Self::view), for changing cells.
    ///
    /// ```
    /// # use spiral_grid::{Grid, snail};
    /// let mut grid = Grid::<u8, 3>::filled(0);
    /// assert_eq!(snail::fill_view(grid.view_mut()), Ok(()));
    /// ```
    #[must_use]
    pub fn view_mut(&mut self) -> ViewMut<'_, T> {
        ViewMut { cells: self.as_mut_slice(), size: Self::SIZE }
    }
}

impl<T: Default, const N: usize, const M: usize> Default for Grid<T, N, M> {
    fn default() -> Self {
        Self::from_fn(|_, _| T::default())
    }
}

impl<T, const N: usize, const M: usize> From<[[T; M]; N]> for Grid<T, N, M> {
    fn from(rows: [[T; M]; N]) -> Self {
        Self(rows)
    }
}

impl<T, const N: usize, const M: usize> From<Grid<T, N, M>> for [[T; M]; N] {
    fn from(grid: Grid<T, N, M>) -> Self {
        grid.0
    }
}

impl<T, const N: usize, const M: usize> AsRef<[T]> for Grid<T, N, M> {
    fn as_ref(&self) -> &[T] {
        self.as_slice()
    }
}

impl<T, const N: usize, const M: usize> AsMut<[T]> for Grid<T, N, M> {
    fn as_mut(&mut self) -> &mut [T] {
        self.as_mut_slice()
    }
}

impl<T, const N: usize, const M: usize> IntoIterator for Grid<T, N, M> {
    type Item = T;
    type IntoIter = core::iter::Flatten<array::IntoIter<[T; M], N>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter().flatten()
    }
}

impl<'a, T, const N: usize, const M: usize> IntoIterator for &'a Grid<T, N, M> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T, const N: usize, const M: usize> IntoIterator for &'a mut Grid<T, N, M> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
