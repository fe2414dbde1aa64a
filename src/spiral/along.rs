//! Reading and changing a grid in spiral order.

use core::iter::FusedIterator;

use crate::{Error, Grid, Position, Size, View, ViewMut, Walk};

#[inline]
fn checked(walk: Walk, grid: Size) -> Result<Walk, Error> {
    let spiral = walk.cells.route.size();
    if spiral == grid { Ok(walk) } else { Err(Error::WrongSize { grid, spiral }) }
}

/// The cells of a grid in spiral order, made by [`Grid::along`]. It behaves as a [`Walk`] does.
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Along<'a, T> {
    grid: View<'a, T>,
    walk: Walk,
}

impl<T> Clone for Along<'_, T> {
    fn clone(&self) -> Self {
        Self { grid: self.grid, walk: self.walk.clone() }
    }
}

impl<'a, T> Iterator for Along<'a, T> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        self.grid.get(self.walk.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.walk.size_hint()
    }

    fn nth(&mut self, n: usize) -> Option<&'a T> {
        self.grid.get(self.walk.nth(n)?)
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<&'a T> {
        self.next_back()
    }
}

impl<'a, T> DoubleEndedIterator for Along<'a, T> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a T> {
        self.grid.get(self.walk.next_back()?)
    }

    fn nth_back(&mut self, n: usize) -> Option<&'a T> {
        self.grid.get(self.walk.nth_back(n)?)
    }
}

impl<T> ExactSizeIterator for Along<'_, T> {
    fn len(&self) -> usize {
        // Exact, because the cells are in a slice.
        self.walk.size_hint().0
    }
}

impl<T> FusedIterator for Along<'_, T> {}

impl<T, const N: usize, const M: usize> Grid<T, N, M> {
    /// Reads the cells in the order of a [`Spiral`](crate::Spiral) or of a [`Walk`].
    ///
    /// ```
    /// use spiral_grid::{Grid, Heading, Orientation, Spiral, Turn};
    ///
    /// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
    /// let peel = Spiral::inward(grid.size(), Orientation::new(Heading::Right, Turn::Clockwise));
    /// assert!(grid.along(peel)?.eq(&[1, 2, 3, 6, 5, 4]));
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`] if the spiral was made for another size.
    pub fn along(&self, walk: impl Into<Walk>) -> Result<Along<'_, T>, Error> {
        self.view().along(walk)
    }

    /// Calls `change` on the cells in the order of a [`Spiral`](crate::Spiral) or of a [`Walk`].
    ///
    /// For any other order, index the grid: `for at in spiral.walk().rev() { grid[at] += 1 }`.
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`], with no cell changed, if the spiral was made for another size.
    pub fn update_along(
        &mut self,
        walk: impl Into<Walk>,
        change: impl FnMut(Position, &mut T),
    ) -> Result<(), Error> {
        self.view_mut().update_along(walk, change)
    }

    /// Stores `values` in the order of a [`Spiral`](crate::Spiral) or of a [`Walk`] until either
    /// ends, and gives the number stored. It takes no value that it does not store.
    ///
    /// ```
    /// use spiral_grid::{Grid, Orientation, Spiral};
    ///
    /// let mut grid = Grid::<char, 3>::filled('.');
    /// let spiral = Spiral::outward(grid.size(), Orientation::ULAM);
    /// assert_eq!(grid.fill_along(spiral.rings(1..), "spiral".chars()), Ok(6));
    /// assert_eq!(grid.to_string(), "r i p\na . s\nl . .");
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`], with no cell changed, if the spiral was made for another size.
    pub fn fill_along(
        &mut self,
        walk: impl Into<Walk>,
        values: impl IntoIterator<Item = T>,
    ) -> Result<usize, Error> {
        self.view_mut().fill_along(walk, values)
    }
}

impl<'a, T> View<'a, T> {
    /// [`Grid::along`] for a view.
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`] if the spiral was made for another size.
    pub fn along(self, walk: impl Into<Walk>) -> Result<Along<'a, T>, Error> {
        Ok(Along { grid: self, walk: checked(walk.into(), self.size())? })
    }
}

impl<T> ViewMut<'_, T> {
    /// [`Grid::along`] for a view.
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`] if the spiral was made for another size.
    pub fn along(&self, walk: impl Into<Walk>) -> Result<Along<'_, T>, Error> {
        self.view().along(walk)
    }

    /// [`Grid::update_along`] for a view.
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`], with no cell changed, if the spiral was made for another size.
    pub fn update_along(
        &mut self,
        walk: impl Into<Walk>,
        mut change: impl FnMut(Position, &mut T),
    ) -> Result<(), Error> {
        checked(walk.into(), self.size())?.for_each(|at| {
            if let Some(cell) = self.get_mut(at) {
                change(at, cell);
            }
        });
        Ok(())
    }

    /// [`Grid::fill_along`] for a view.
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`], with no cell changed, if the spiral was made for another size.
    pub fn fill_along(
        &mut self,
        walk: impl Into<Walk>,
        values: impl IntoIterator<Item = T>,
    ) -> Result<usize, Error> {
        let mut stored = 0;
        for (at, value) in checked(walk.into(), self.size())?.zip(values) {
            if let Some(cell) = self.get_mut(at) {
                *cell = value;
                stored += 1;
            }
        }
        Ok(stored)
    }
}
