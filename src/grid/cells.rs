//! The methods that reach cells, written once for a grid and its two views.

use super::index::{GridIndex, flat, flat_or_panic};
use super::{Grid, View, ViewMut};
use crate::{Position, Size};

/// Every position of a grid of `size`, row by row, and then those of the rows below it without end.
#[inline]
fn positions(size: Size) -> impl FnMut() -> Position + Clone {
    let mut next = Position::new(0, 0);
    move || {
        let at = next;
        next.col += 1;
        if next.col == size.cols {
            next = Position::new(at.row + 1, 0);
        }
        at
    }
}

/// `$This` is the type of `self`, and `$life` is how long its cells can be borrowed. A `View` is
/// taken by value, so that they can outlive it.
macro_rules! reading {
    ($This:ty, $life:lifetime) => {
        /// The cell at a [`GridIndex`], such as `(row, col)`, or `None` outside the grid.
        ///
        /// ```
        /// # use spiral_grid::Grid;
        /// let grid = Grid::from_rows([[1, 2], [3, 4]]);
        /// assert_eq!((grid.get((1, 0)), grid.get((0, 2))), (Some(&3), None));
        /// ```
        #[must_use]
        #[inline]
        pub fn get(self: $This, at: impl GridIndex) -> Option<&$life T> {
            self.as_slice().get(flat(at, self.size())?)
        }

        /// Iterates over all cells, row by row. Each comes as its [`Position`] and its value.
        ///
        /// ```
        /// # use spiral_grid::{Grid, Position};
        /// let map = Grid::from_rows([*b"..#", *b".S."]);
        /// let start = map.indexed_iter().find(|&(_, &cell)| cell == b'S');
        /// assert_eq!(start, Some((Position::new(1, 1), &b'S')));
        /// ```
        #[inline]
        pub fn indexed_iter(self: $This) -> impl ExactSizeIterator<Item = (Position, &$life T)> + Clone {
            let mut position = positions(self.size());
            self.as_slice().iter().map(move |cell| (position(), cell))
        }

        /// Iterates over the cells of column `col`, from the top.
        ///
        /// ```
        /// # use spiral_grid::Grid;
        /// assert!(Grid::from_rows([[1, 2], [3, 4]]).column(1).eq(&[2, 4]));
        /// ```
        ///
        /// # Panics
        ///
        /// If the grid has no such column.
        #[inline]
        #[track_caller]
        pub fn column(
            self: $This,
            col: usize,
        ) -> impl DoubleEndedIterator<Item = &$life T> + ExactSizeIterator + Clone {
            let size = self.size();
            assert!(col < size.cols as usize, "column {col} is outside the {size} grid");
            // A grid with no rows has columns, but no cell at which they start.
            self.as_slice().get(col..).unwrap_or_default().iter().step_by(size.cols as usize)
        }
    };
}

macro_rules! changing {
    () => {
        /// Like [`get`](Self::get), for changing the cell.
        ///
        /// ```
        /// # use spiral_grid::Grid;
        /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
        /// if let Some(cell) = grid.get_mut((1, 0)) {
        ///     *cell = 9;
        /// }
        /// assert_eq!(grid[(1, 0)], 9);
        /// ```
        #[must_use]
        #[inline]
        pub fn get_mut(&mut self, at: impl GridIndex) -> Option<&mut T> {
            let index = flat(at, self.size())?;
            self.as_mut_slice().get_mut(index)
        }

        /// Like [`indexed_iter`](Self::indexed_iter), for changing cells.
        ///
        /// ```
        /// # use spiral_grid::Grid;
        /// let mut grid = Grid::<u32, 2>::filled(0);
        /// for (at, cell) in grid.indexed_iter_mut() {
        ///     *cell = 10 * at.row + at.col;
        /// }
        /// assert_eq!(grid.as_slice(), [0, 1, 10, 11]);
        /// ```
        #[inline]
        pub fn indexed_iter_mut(&mut self) -> impl ExactSizeIterator<Item = (Position, &mut T)> {
            let mut position = positions(self.size());
            self.as_mut_slice().iter_mut().map(move |cell| (position(), cell))
        }

        /// Puts `value` in every cell.
        ///
        /// ```
        /// # use spiral_grid::Grid;
        /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
        /// grid.fill(7);
        /// assert_eq!(grid, Grid::filled(7));
        /// ```
        #[inline]
        pub fn fill(&mut self, value: T)
        where
            T: Clone,
        {
            self.as_mut_slice().fill(value);
        }

        /// Exchanges two cells.
        ///
        /// ```
        /// # use spiral_grid::Grid;
        /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
        /// grid.swap((0, 0), (1, 1));
        /// assert_eq!(grid.as_slice(), [4, 2, 3, 1]);
        /// ```
        ///
        /// # Panics
        ///
        /// If either is outside the grid. No cell is then changed.
        #[inline]
        #[track_caller]
        pub fn swap(&mut self, one: impl GridIndex, other: impl GridIndex) {
            let size = self.size();
            self.as_mut_slice().swap(flat_or_panic(one, size), flat_or_panic(other, size));
        }
    };
}

impl<T, const N: usize, const M: usize> Grid<T, N, M> {
    reading!(&Self, '_);
    changing!();
}

impl<'a, T> View<'a, T> {
    reading!(Self, 'a);
}

impl<T> ViewMut<'_, T> {
    reading!(&Self, '_);
    changing!();
}
