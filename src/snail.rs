//! The snail (BOJ 1913): an odd square numbered outward from 1 at its centre.
//!
//! ```
//! use spiral_grid::{Grid, Position, snail};
//!
//! static TABLE: Grid<u8, 3> = snail::table();
//! assert_eq!(TABLE.to_string(), "9 2 3\n8 1 4\n7 6 5");
//! assert_eq!(snail::value(3, 0, 2), Some(3));
//! assert_eq!(snail::position(3, 7), Some(Position::new(2, 0)));
//! ```

#[doc(no_inline)]
pub use crate::TableCell;
use crate::spiral::plane;
use crate::{CellType, Error, Grid, Offset, Orientation, Position, Size, Spiral, ViewMut};

/// The number at `row` and `col`, counted from 0, in the table of `side`. O(1).
///
/// Gives `None` for an even side or a cell outside the table.
///
/// ```
/// assert_eq!(spiral_grid::snail::value(5, 3, 2), Some(6));
/// ```
#[must_use]
#[inline]
pub const fn value(side: u32, row: u32, col: u32) -> Option<u64> {
    let size = Size::square(side);
    if !size.is_odd_square() || !size.contains(Position::new(row, col)) {
        return None;
    }
    let centre = (side / 2) as i64;
    Some(value_at(row as i64 - centre, col as i64 - centre))
}

/// Where `value` stands in the table of `side`, counted from 0. O(1).
///
/// Gives `None` for an even side or a value outside `1..=side²`.
///
/// ```
/// # use spiral_grid::{Position, snail};
/// assert_eq!(snail::position(5, 6), Some(Position::new(3, 2)));
/// ```
#[must_use]
#[inline]
pub const fn position(side: u32, value: u64) -> Option<Position> {
    let size = Size::square(side);
    if !size.is_odd_square() || value == 0 || value > size.area() {
        return None;
    }
    let centre = (side / 2) as i64;
    let cell = plane::offset(Orientation::SNAIL, value - 1);
    Some(Offset::new(centre + cell.row, centre + cell.col).position())
}

/// The whole table, computed at compile time wherever it is called.
///
/// An even side, or a cell type that cannot hold `N²`, is a compile error. Above side 999 the
/// compiler may object to the work (`long_running_const_eval`); use [`fill_view`] there.
///
/// ```
/// # use spiral_grid::{Grid, snail};
/// static TABLE: Grid<u8, 15> = snail::table();
/// assert_eq!((TABLE[(7, 7)], TABLE[(0, 0)]), (1, 225));
/// ```
#[must_use]
pub const fn table<T: TableCell<N>, const N: usize>() -> Grid<T, N> {
    const { check(N, T::LARGEST) };
    const { Spiral::outward(Grid::<T, N>::SIZE, Orientation::SNAIL).number_table() }
}

/// Writes the table into `grid`.
///
/// An even side, or a cell type that cannot hold `N²`, is a compile error.
///
/// ```
/// # use spiral_grid::{Grid, snail};
/// let mut grid = Grid::<u8, 3>::filled(0);
/// snail::fill(&mut grid);
/// assert_eq!(grid.as_slice(), [9, 2, 3, 8, 1, 4, 7, 6, 5]);
/// ```
pub fn fill<T: CellType, const N: usize>(grid: &mut Grid<T, N>) {
    const { check(N, T::LARGEST) };
    fill_rows(grid.view_mut());
}

/// [`fill`] for a side known at run time.
///
/// ```
/// # use spiral_grid::{Size, ViewMut, snail};
/// let mut cells = vec![0_u16; 9];
/// snail::fill_view(ViewMut::new(&mut cells, Size::square(3))?)?;
/// assert_eq!(cells, [9, 2, 3, 8, 1, 4, 7, 6, 5]);
/// # Ok::<(), spiral_grid::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::NotOddSquare`] or [`Error::CellTooNarrow`], with no cell changed.
pub fn fill_view<T: CellType>(grid: ViewMut<'_, T>) -> Result<(), Error> {
    let size = grid.size();
    if !size.is_odd_square() {
        return Err(Error::NotOddSquare(size));
    }
    if size.area() > T::LARGEST {
        return Err(Error::CellTooNarrow(size));
    }
    fill_rows(grid);
    Ok(())
}

const fn check(side: usize, largest: u64) {
    assert!(side % 2 == 1, "a snail needs an odd side");
    assert!(
        side as u64 * side as u64 <= largest,
        "the cell type is too narrow for this snail: it must hold side * side"
    );
}

/// The number that is `down` rows below the centre and `right` columns to its right.
#[inline]
const fn value_at(down: i64, right: i64) -> u64 {
    plane::index(Orientation::SNAIL, Offset::new(down, right)) + 1
}

/// Writes the table row by row.
///
/// The naive way follows the spiral and counts, which goes up and down columns and so all over
/// memory. Calling [`value_at`] for each cell keeps to the rows, but branches at every cell. This
/// calls it once a row, and fills the row with three plain loops that the compiler can vectorise.
///
/// The row that is `k` above or below the centre holds the top or the bottom of ring `k`, from the
/// `corner` on. The cells on either side of that belong to the sides of larger rings:
///
/// ```text
/// [25  10  11  12  13]
///  24 [ 9   2   3] 14        [ ] is the corner, then the middle
///  23   8 [ 1]  4  15
///  22 [ 7   6   5] 16
/// [21  20  19  18  17]
/// ```
///
/// On the left the snail goes up, so a cell is 1 less than the one above it. On the right it goes
/// down, so a cell is 1 more. In the middle, the numbers count up along the top of a ring, and down
/// along its bottom.
fn fill_rows<T: CellType>(mut grid: ViewMut<'_, T>) {
    let centre = i64::from(grid.size().rows / 2);
    let mut above: &[T] = &[];
    for (down, row) in (-centre..).zip(grid.rows_mut()) {
        let ring = down.abs();
        let margin = usize::try_from(centre - ring).unwrap_or(0);
        let Some((left, [corner, after @ ..])) = row.split_at_mut_checked(margin) else { return };
        let Some((middle, right)) = after.split_at_mut_checked(after.len() - margin) else {
            return;
        };

        for (cell, &above) in left.iter_mut().zip(above) {
            *cell = above - T::one();
        }
        for (cell, &above) in right.iter_mut().zip(above.get(above.len() - margin..).unwrap_or(&[]))
        {
            *cell = above + T::one();
        }
        *corner = T::narrow(value_at(down, -ring));
        if down < 0 {
            // The top left corner is the last cell of ring k. Its first cell comes next in the row,
            // and counts on from the (2k − 1)² cells inside the ring.
            count(middle, T::narrow((2 * ring - 1).unsigned_abs().pow(2)), |n| n + T::one());
        } else {
            count(middle, *corner, |n| n - T::one());
        }
        above = row;
    }
}

/// Fills `cells` with the numbers that come after `value`, each made from the last by `next`.
fn count<T: Copy>(cells: &mut [T], mut value: T, next: impl Fn(T) -> T) {
    for cell in cells {
        value = next(value);
        *cell = value;
    }
}
