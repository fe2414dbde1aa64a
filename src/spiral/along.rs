//! Reading and changing a grid in spiral order.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use super::Path;
use super::clipped::Run;
use crate::arithmetic::{rare, times};
use crate::stretch::Stretch;
use crate::{Error, Grid, Position, Size, View, ViewMut, Walk};

#[inline(always)]
fn checked(walk: Walk, grid: Size) -> Result<Stretch<Path>, Error> {
    let spiral = walk.cells.route.size();
    if spiral == grid { Ok(walk.cells) } else { Err(Error::WrongSize { grid, spiral }) }
}

/// A run as indices into a grid's slice.
#[derive(Clone, Default)]
struct Strided {
    first: usize,
    /// In wrapping arithmetic, so it may be negative.
    stride: usize,
    steps: Range<usize>,
}

impl Strided {
    #[inline]
    #[expect(clippy::cast_sign_loss, reason = "a negative step wraps")]
    fn new(Run { first, step, len }: Run, size: Size) -> Self {
        let flat = |row, col: usize| col.wrapping_add(times(row, size.cols as usize));
        let stride = flat(step.0 as usize, step.1 as usize);
        Self { first: flat(first.row as usize, first.col as usize), stride, steps: 0..len as usize }
    }

    #[inline]
    fn index(&self, step: usize) -> usize {
        self.first.wrapping_add(times(step, self.stride))
    }
}

/// The cells of a grid in spiral order, made by [`Grid::along`]. It behaves as a [`Walk`] does.
#[must_use = "iterators are lazy"]
pub struct Along<'a, T> {
    grid: View<'a, T>,
    /// The front takes a leg at a time.
    leg: Strided,
    later: Stretch<Path>,
}

impl<T> Clone for Along<'_, T> {
    fn clone(&self) -> Self {
        Self { grid: self.grid, leg: self.leg.clone(), later: self.later.clone() }
    }
}

impl<T: fmt::Debug> fmt::Debug for Along<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Along")?;
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<'a, T> Iterator for Along<'a, T> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        if self.leg.steps.is_empty() {
            rare();
            self.leg = Strided::new(self.later.run(false)?, self.grid.size);
        }
        let step = self.leg.steps.next()?;
        self.grid.cells.get(self.leg.index(step))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<&'a T> {
        let on_leg = self.leg.steps.len();
        match self.leg.steps.nth(n) {
            Some(step) => self.grid.cells.get(self.leg.index(step)),
            None => self.grid.get(self.later.nth(n - on_leg, false)?),
        }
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
        self.nth_back(0)
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<&'a T> {
        let later = self.later.size_hint().0;
        if let Some(at) = self.later.nth(n, true) {
            return self.grid.get(at);
        }
        let step = self.leg.steps.nth_back(n - later)?;
        self.grid.cells.get(self.leg.index(step))
    }
}

impl<T> ExactSizeIterator for Along<'_, T> {
    #[inline]
    fn len(&self) -> usize {
        // Exact, because the cells are in a slice.
        self.leg.steps.len() + self.later.size_hint().0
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
    /// For any other order, index the grid: `for at in spiral.walk().rev() { grid[at] += 1 }`.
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
    /// # Errors
    ///
    /// [`Error::WrongSize`] if the spiral was made for another size.
    #[inline(always)]
    pub fn along(self, walk: impl Into<Walk>) -> Result<Along<'a, T>, Error> {
        Ok(Along { grid: self, leg: Strided::default(), later: checked(walk.into(), self.size())? })
    }
}

impl<T> ViewMut<'_, T> {
    /// [`Grid::along`] for a view.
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
    /// # Errors
    ///
    /// [`Error::WrongSize`], with no cell changed, if the spiral was made for another size.
    #[inline(always)]
    pub fn update_along(
        &mut self,
        walk: impl Into<Walk>,
        mut change: impl FnMut(Position, &mut T),
    ) -> Result<(), Error> {
        self.visit_along(walk.into(), |at, cell| {
            change(at, cell);
            true
        })
    }

    /// [`Grid::fill_along`] for a view.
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
        let (mut values, mut stored) = (values.into_iter(), 0);
        self.visit_along(walk.into(), |_, cell| {
            let Some(value) = values.next() else { return false };
            (*cell, stored) = (value, stored + 1);
            true
        })?;
        Ok(stored)
    }

    /// Goes on while `visit` gives `true`.
    #[inline(always)]
    fn visit_along(
        &mut self,
        walk: Walk,
        mut visit: impl FnMut(Position, &mut T) -> bool,
    ) -> Result<(), Error> {
        let (cells, size) = (&mut *self.cells, self.size);
        let mut later = checked(walk, size)?;
        while let Some(run) = later.run(false) {
            let leg = Strided::new(run, size);
            for (step, at) in leg.steps.clone().zip(run.cells()) {
                if !cells.get_mut(leg.index(step)).is_some_and(|cell| visit(at, cell)) {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
