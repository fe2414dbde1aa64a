//! Reading and changing a grid in spiral order.

use core::fmt;

use super::Path;
use super::iterator::iterator;
use super::leg_cursor::{slice_index, slice_step};
use super::slice::{SlicePath, visit};
use crate::walking::{Run, Stretch, unpack};
use crate::{Error, Grid, Position, Size, View, ViewMut, Walk};

/// The cells of `walk`, if it was made for a grid of this size.
#[inline(always)]
fn checked(walk: &Walk, grid: Size) -> Result<Stretch<Path>, Error> {
    let spiral = walk.cells.route.size();
    if spiral == grid { Ok(walk.cells) } else { Err(Error::WrongSize { grid, spiral }) }
}

/// The cells of a grid in spiral order, made by [`Grid::along`]. It behaves as a [`Walk`] does.
#[must_use = "iterators are lazy"]
pub struct Along<'a, T> {
    cells: &'a [T],
    indices: Stretch<SlicePath>,
}

impl<T> Clone for Along<'_, T> {
    fn clone(&self) -> Self {
        Self { cells: self.cells, indices: self.indices }
    }
}

impl<T: fmt::Debug> fmt::Debug for Along<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Along ")?;
        f.debug_list().entries(self.clone()).finish()
    }
}

iterator! {
    impl['a, T] Along<'a, T> => &'a T;
    cells: indices;
    item: |along, index| along.cells.get(usize::try_from(index).ok()?);
    forward {
        fn count(self) -> usize {
            self.len()
        }
    }
    backward {}
}

impl<T> ExactSizeIterator for Along<'_, T> {
    #[inline]
    fn len(&self) -> usize {
        // Exact, because the cells are in a slice.
        self.indices.size_hint().0
    }
}

/// The methods that a grid and a mutable view share.
macro_rules! along_methods {
    () => {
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
            update(self.view_mut(), &walk.into(), change)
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
            fill(self.view_mut(), &walk.into(), values.into_iter())
        }
    };
}

impl<T, const N: usize, const M: usize> Grid<T, N, M> {
    along_methods!();
}

impl<T> ViewMut<'_, T> {
    along_methods!();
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
        let indices = SlicePath::stretch(checked(&walk.into(), self.size)?);
        Ok(Along { cells: self.cells, indices })
    }
}

#[inline(always)]
fn update<T>(
    ViewMut { cells, size }: ViewMut<'_, T>,
    walk: &Walk,
    mut change: impl FnMut(Position, &mut T),
) -> Result<(), Error> {
    let mut later = checked(walk, size)?;
    while let Some(run) = later.run(false) {
        let first = slice_index(run.first, size.cols);
        let indices = Run { first, step: slice_step(run.step, size.cols), ..run };
        let mut at = run.first;
        visit(cells, indices, |cell| {
            change(unpack(at), cell);
            at = at.wrapping_add(run.step);
            Some(())
        });
    }
    Ok(())
}

/// Unlike [`update`], this needs no positions, so its cursor works on indices throughout.
#[inline(always)]
fn fill<T>(
    ViewMut { cells, size }: ViewMut<'_, T>,
    walk: &Walk,
    mut values: impl Iterator<Item = T>,
) -> Result<usize, Error> {
    let mut later = SlicePath::stretch(checked(walk, size)?);
    let mut stored = 0;
    while let Some(indices) = later.run(false) {
        let filled = visit(cells, indices, |cell| {
            *cell = values.next()?;
            stored += 1;
            Some(())
        });
        if filled.is_none() {
            break;
        }
    }
    Ok(stored)
}
