//! Spirals as tables that the compiler works out.
//!
//! A `const fn` cannot do arithmetic on a generic type, but it can copy. So each cell type supplies
//! its numbers in order, and these functions only move them into place.

use super::{Spiral, Wiring};
use crate::cell_type::Arithmetic;
use crate::walking::unpack;
use crate::{CellType, Grid};

/// A [`CellType`] in which a table of `N` rows and `M` columns can be computed; all four are, for
/// every size. It is a trait of its own because a `const fn` cannot call generic arithmetic. The
/// trait is sealed.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
pub trait TableCell<const N: usize, const M: usize = N>: CellType + Counts<N, M> {}

trait Counts<const N: usize, const M: usize>: Sized + 'static {
    const FROM_0: &[[Self; M]; N];
    const FROM_1: &[[Self; M]; N];
}

macro_rules! table_cells {
    ($($cell:ty),*) => {$(
        impl<const N: usize, const M: usize> TableCell<N, M> for $cell {}

        impl<const N: usize, const M: usize> Counts<N, M> for $cell {
            const FROM_0: &[[Self; M]; N] = &table_cells!(@count $cell, 0);
            const FROM_1: &[[Self; M]; N] = &table_cells!(@count $cell, 1);
        }
    )*};
    (@count $cell:ty, $first:literal) => {{
        let last = (N as u128 * M as u128 + $first).saturating_sub(1);
        assert!(
            last <= <$cell>::LARGEST as u128,
            "the cell type is too narrow for the last number of this table"
        );
        // The compiler interprets this loop, so each operation saved in it shortens a build.
        let mut rows = [[0; M]; N];
        let mut row = 0;
        while row < N {
            let first = row * M + $first;
            let mut col = 0;
            while col < M {
                #[allow(clippy::cast_possible_truncation, reason = "checked above")]
                let number = (first + col) as $cell;
                rows[row][col] = number;
                col += 1;
            }
            row += 1;
        }
        rows
    }};
}

table_cells!(u8, u16, u32, u64);

/// Tables for a `static` or a `const`. Their type and size come from where they are put.
///
/// A cell type that is too narrow is a compile error. So is a wrong size, in a constant.
///
/// The compiler limits its own work. That admits a square of side 999, or 400 as LEDs, and a strip
/// one cell wide of 20,000 cells. For more, allow the lint `long_running_const_eval`, or use
/// [`Grid::fill_along`] at run time.
impl Spiral {
    /// Each cell's number, counted from 1 as a spiral matrix is.
    ///
    /// ```
    /// use spiral_grid::{Grid, Orientation, Size, Spiral};
    ///
    /// static TABLE: Grid<u8, 2, 3> = Spiral::inward(Size::new(2, 3), Orientation::SNAIL).number_table();
    /// assert_eq!(TABLE.to_string(), "2 3 4\n1 6 5");
    /// ```
    ///
    /// # Panics
    ///
    /// If the spiral is not `N` by `M`.
    #[must_use]
    #[track_caller]
    pub const fn number_table<T: TableCell<N, M>, const N: usize, const M: usize>(
        &self,
    ) -> Grid<T, N, M> {
        self.laid_out(T::FROM_1)
    }

    /// Each cell's [`index`](Self::index), counted from 0. A `u8` holds those of 16 × 16 cells.
    ///
    /// ```
    /// use spiral_grid::{Grid, Orientation, Size, Spiral};
    ///
    /// static TURN: Grid<u8, 16> = Spiral::outward(Size::square(16), Orientation::SNAIL).index_table();
    /// assert_eq!((TURN[(8, 7)], TURN[(15, 15)]), (0, 255));
    /// ```
    ///
    /// # Panics
    ///
    /// If the spiral is not `N` by `M`.
    #[must_use]
    #[track_caller]
    pub const fn index_table<T: TableCell<N, M>, const N: usize, const M: usize>(
        &self,
    ) -> Grid<T, N, M> {
        self.laid_out(T::FROM_0)
    }

    /// The cells in the order visited, as the numbers of their LEDs on a panel with this `wiring`.
    ///
    /// ```
    /// use spiral_grid::{Corner, Orientation, Size, Spiral, Wiring};
    ///
    /// const PANEL: Wiring = Wiring::rows(Corner::TopLeft).serpentine();
    /// static ORDER: [u8; 9] = Spiral::outward(Size::square(3), Orientation::SNAIL).led_table(PANEL);
    /// assert_eq!(ORDER, [4, 1, 2, 3, 8, 7, 6, 5, 0]);
    /// ```
    ///
    /// # Panics
    ///
    /// If the spiral does not have `LEN` cells.
    #[must_use]
    #[track_caller]
    pub const fn led_table<T: TableCell<1, LEN>, const LEN: usize>(
        &self,
        wiring: Wiring,
    ) -> [T; LEN] {
        let [numbers] = T::FROM_0;
        let size = self.size();
        assert!(
            size.area() == LEN as u64,
            "the table's length is not the spiral's number of cells"
        );
        let mut table = *numbers;
        let mut cursor = self.path.cursor(0, false);
        let mut i = 0;
        while i < LEN {
            table[i] = numbers[wiring.led(size, unpack(cursor.run(1).first))];
            i += 1;
        }
        table
    }

    /// The compiler limits the calls and loop turns of a constant, so this takes one turn, and no
    /// call, for each cell.
    #[track_caller]
    #[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]
    const fn laid_out<T: Copy, const N: usize, const M: usize>(
        &self,
        numbers: &[[T; M]; N],
    ) -> Grid<T, N, M> {
        let size = self.size();
        assert!(
            size.rows as u64 == N as u64 && size.cols as u64 == M as u64,
            "the table's rows and columns are not the spiral's"
        );
        let mut table = *numbers;
        let mut cursor = self.path.cursor(0, false);
        let mut i = 0;
        cursor.leg = cursor.leg.in_slice(size.cols);
        while i < N * M {
            let run = cursor.run((N * M - i) as u64);
            let mut at = run.first as i64;
            let step = run.step as i64;
            let end = i + run.len as usize;
            while i < end {
                let cell = at as usize;
                table[cell / M][cell % M] = numbers[i / M][i % M];
                at += step;
                i += 1;
            }
        }
        Grid::from_rows(table)
    }
}
