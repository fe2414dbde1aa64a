//! Borrowed grids whose sides are known at run time.

use core::mem;

use crate::arithmetic::times;
use crate::{Error, Size};

/// Any slice, read as a grid row by row. [`ViewMut`] can also change it.
#[derive(Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct View<'a, T> {
    pub(crate) cells: &'a [T],
    pub(crate) size: Size,
}

impl<T> Clone for View<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for View<'_, T> {}

impl<'a, T> View<'a, T> {
    /// Reads `cells` as a grid of `size`.
    ///
    /// ```
    /// # use spiral_grid::{Size, View};
    /// let view = View::new(b"abcdef", Size::new(2, 3))?;
    /// assert_eq!(view[(1, 0)], b'd');
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongLength`] unless the slice has exactly `size.area()` cells.
    pub const fn new(cells: &'a [T], size: Size) -> Result<Self, Error> {
        if cells.len() as u64 == size.area() {
            Ok(Self { cells, size })
        } else {
            Err(Error::WrongLength { size, len: cells.len() })
        }
    }

    /// The sides.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// let view = grid.view();
    /// assert_eq!(view.size().area(), 4);
    /// ```
    #[must_use]
    pub const fn size(self) -> Size {
        self.size
    }

    /// All cells, row by row.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// let view = grid.view();
    /// assert_eq!(view.as_slice(), [1, 2, 3, 4]);
    /// ```
    #[must_use]
    pub const fn as_slice(self) -> &'a [T] {
        self.cells
    }

    /// Iterates over the rows from the top.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// let view = grid.view();
    /// assert!(view.rows().eq([[1, 2], [3, 4]]));
    /// ```
    #[must_use]
    pub fn rows(self) -> impl DoubleEndedIterator<Item = &'a [T]> + ExactSizeIterator + Clone {
        let cols = self.size.cols as usize;
        (0..self.size.rows).map(move |row| {
            let start = times(row as usize, cols);
            self.cells.get(start..start + cols).unwrap_or_default()
        })
    }
}

/// Any slice, read and changed as a grid row by row. It gives heap-backed grids, and those too
/// large for the stack, the same algorithms as [`Grid`](crate::Grid).
///
/// ```
/// use spiral_grid::{Size, ViewMut, snail};
///
/// let mut cells = vec![0_u32; 999 * 999];
/// let mut table = ViewMut::new(&mut cells, Size::square(999))?;
/// snail::fill_view(table.view_mut())?;
/// assert_eq!(table[(499, 499)], 1);
/// # Ok::<(), spiral_grid::Error>(())
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ViewMut<'a, T> {
    pub(crate) cells: &'a mut [T],
    pub(crate) size: Size,
}

impl<'a, T> ViewMut<'a, T> {
    /// Treats `cells` as a grid of `size`.
    ///
    /// ```
    /// # use spiral_grid::{Size, ViewMut};
    /// let mut cells = vec![0; 6];
    /// ViewMut::new(&mut cells, Size::new(2, 3))?[(1, 0)] = 7;
    /// assert_eq!(cells[3], 7);
    /// # Ok::<(), spiral_grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongLength`] unless the slice has exactly `size.area()` cells.
    pub const fn new(cells: &'a mut [T], size: Size) -> Result<Self, Error> {
        match View::new(cells, size) {
            Ok(_) => Ok(Self { cells, size }),
            Err(error) => Err(error),
        }
    }

    /// The sides.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// let view = grid.view_mut();
    /// assert_eq!(view.size().area(), 4);
    /// ```
    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Lends the grid for reading.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// let view = grid.view_mut();
    /// assert_eq!(view.view().to_string(), "1 2\n3 4");
    /// ```
    #[must_use]
    pub const fn view(&self) -> View<'_, T> {
        View { cells: self.cells, size: self.size }
    }

    /// Lends the grid to a function that takes a view by value.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// let mut view = grid.view_mut();
    /// view.view_mut().as_mut_slice().fill(0);
    /// assert_eq!(view[(0, 0)], 0);
    /// ```
    #[must_use]
    pub const fn view_mut(&mut self) -> ViewMut<'_, T> {
        ViewMut { cells: self.cells, size: self.size }
    }

    /// All cells, row by row.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// let view = grid.view_mut();
    /// assert_eq!(view.as_slice(), [1, 2, 3, 4]);
    /// ```
    #[must_use]
    pub const fn as_slice(&self) -> &[T] {
        self.cells
    }

    /// Like [`as_slice`](Self::as_slice), for changing cells.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// let mut view = grid.view_mut();
    /// view.as_mut_slice().reverse();
    /// assert_eq!(view[(0, 0)], 4);
    /// ```
    #[must_use]
    pub const fn as_mut_slice(&mut self) -> &mut [T] {
        self.cells
    }

    /// Iterates over the rows from the top.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// let view = grid.view_mut();
    /// assert!(view.rows().eq([[1, 2], [3, 4]]));
    /// ```
    #[must_use]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        self.view().rows()
    }

    /// Like [`rows`](Self::rows), for changing cells.
    ///
    /// ```
    /// # use spiral_grid::Grid;
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]]);
    /// let mut view = grid.view_mut();
    /// view.rows_mut().for_each(|row| row.reverse());
    /// assert_eq!(view.as_slice(), [2, 1, 4, 3]);
    /// ```
    pub fn rows_mut(&mut self) -> impl ExactSizeIterator<Item = &mut [T]> {
        let mut below = &mut *self.cells;
        let cols = self.size.cols as usize;
        (0..self.size.rows).map(move |_| {
            let (row, rest) = mem::take(&mut below).split_at_mut_checked(cols).unwrap_or_default();
            below = rest;
            row
        })
    }
}
