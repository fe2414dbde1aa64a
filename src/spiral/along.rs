//! Reading and changing a grid in spiral order.

use core::fmt;
use core::iter::FusedIterator;

use super::Path;
use super::clipped::Run;
use super::cursor::{flat_cell, flat_step, unpack};
use super::flat::{Flat, visit};
use crate::stretch::Stretch;
use crate::{Error, Grid, Position, Size, View, ViewMut, Walk};

#[inline(always)]
fn checked(walk: Walk, grid: Size) -> Result<Stretch<Path>, Error> {
    let spiral = walk.cells.route.size();
    if spiral == grid { Ok(walk.cells) } else { Err(Error::WrongSize { grid, spiral }) }
}

#[inline(always)]
fn cell<T>(cells: &[T], index: u64) -> Option<&T> {
    cells.get(usize::try_from(index).ok()?)
}

/// The cells of a grid in spiral order, made by [`Grid::along`]. It behaves as a [`Walk`] does.
#[must_use = "iterators are lazy"]
pub struct Along<'a, T> {
    cells: &'a [T],
    indices: Stretch<Flat>,
}

impl<T> Clone for Along<'_, T> {
    fn clone(&self) -> Self {
        Self { cells: self.cells, indices: self.indices.clone() }
    }
}

impl<T: fmt::Debug> fmt::Debug for Along<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Along ")?;
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<'a, T> Iterator for Along<'a, T> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        if !self.indices.has_cell(false) {
            return None;
        }
        self.indices.took(1, false);
        cell(self.cells, self.indices.cursor(false).next_in_little_code())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<&'a T> {
        cell(self.cells, self.indices.nth(n, false)?)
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
        cell(self.cells, self.indices.next(true)?)
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<&'a T> {
        cell(self.cells, self.indices.nth(n, true)?)
    }
}

impl<T> ExactSizeIterator for Along<'_, T> {
    #[inline]
    fn len(&self) -> usize {
        // Exact, because the cells are in a slice.
        self.indices.size_hint().0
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
    #[inline(always)]
    pub fn along(&self, walk: impl Into<Walk>) -> Result<Along<'_, T>, Error> {
        self.view().along(walk)
    }

    /// Calls `change` on the cells in the order of a [`Spiral`](crate::Spiral) or of a [`Walk`].
    ///
    /// To go backward, give it a [`reversed`](crate::Spiral::reversed) spiral.
    ///
    /// ```
    /// # use spiral_grid::{Grid, Orientation, Spiral};
    /// let mut heat = Grid::<u64, 3>::filled(9);
    /// let spiral = Spiral::outward(heat.size(), Orientation::SNAIL);
    /// heat.update_along(spiral.range(..3), |at, cell| *cell -= u64::from(at.col))?;
    /// assert_eq!(heat.to_string(), "9 8 7\n9 8 9\n9 9 9");
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`], with no cell changed, if the spiral was made for another size.
    #[inline(always)]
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
    #[inline(always)]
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
    /// ```
    /// # use spiral_grid::{Orientation, Size, Spiral, View};
    /// let peel = Spiral::inward(Size::square(2), Orientation::SNAIL);
    /// assert!(View::new(b"abcd", peel.size())?.along(peel)?.eq(b"cabd"));
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`] if the spiral was made for another size.
    #[inline(always)]
    pub fn along(self, walk: impl Into<Walk>) -> Result<Along<'a, T>, Error> {
        Ok(Along { cells: self.cells, indices: Flat::stretch(checked(walk.into(), self.size)?) })
    }
}

impl<T> ViewMut<'_, T> {
    /// [`Grid::along`] for a view.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Size, Spiral, ViewMut};
    /// let peel = Spiral::inward(Size::square(2), Orientation::SNAIL);
    /// assert!(ViewMut::new(&mut [1, 2, 3, 4], peel.size())?.along(peel)?.eq(&[3, 1, 2, 4]));
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`] if the spiral was made for another size.
    #[inline(always)]
    pub fn along(&self, walk: impl Into<Walk>) -> Result<Along<'_, T>, Error> {
        self.view().along(walk)
    }

    /// [`Grid::update_along`] for a view.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Size, Spiral, ViewMut};
    /// let peel = Spiral::inward(Size::square(2), Orientation::SNAIL);
    /// let mut cells = vec![1, 2, 3, 4];
    /// ViewMut::new(&mut cells, peel.size())?.update_along(peel.range(..2), |_, cell| *cell = 0)?;
    /// assert_eq!(cells, [0, 2, 0, 4]);
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`], with no cell changed, if the spiral was made for another size.
    #[inline(always)]
    pub fn update_along(
        &mut self,
        walk: impl Into<Walk>,
        mut change: impl FnMut(Position, &mut T),
    ) -> Result<(), Error> {
        let (cells, cols) = (&mut *self.cells, self.size.cols);
        let mut later = checked(walk.into(), self.size)?;
        while let Some(run) = later.run(false) {
            let flat =
                Run { first: flat_cell(run.first, cols), step: flat_step(run.step, cols), ..run };
            let mut at = run.first;
            visit(cells, flat, |cell| {
                change(unpack(at), cell);
                at = at.wrapping_add(run.step);
                Some(())
            });
        }
        Ok(())
    }

    /// [`Grid::fill_along`] for a view.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Size, Spiral, ViewMut};
    /// let peel = Spiral::inward(Size::square(2), Orientation::SNAIL);
    /// let mut cells = vec![0; 4];
    /// ViewMut::new(&mut cells, peel.size())?.fill_along(peel.reversed(), 1..)?;
    /// assert_eq!(cells, [3, 2, 4, 1]);
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongSize`], with no cell changed, if the spiral was made for another size.
    #[inline(always)]
    pub fn fill_along(
        &mut self,
        walk: impl Into<Walk>,
        values: impl IntoIterator<Item = T>,
    ) -> Result<usize, Error> {
        let (cells, mut values) = (&mut *self.cells, values.into_iter());
        let (mut later, mut stored) = (Flat::stretch(checked(walk.into(), self.size)?), 0);
        while let Some(run) = later.run(false) {
            let filled = visit(cells, run, |cell| {
                (*cell, stored) = (values.next()?, stored + 1);
                Some(())
            });
            if filled.is_none() {
                break;
            }
        }
        Ok(stored)
    }
}
