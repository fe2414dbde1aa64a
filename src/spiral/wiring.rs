//! The order in which an LED panel's cells are chained.

use crate::{Position, Size};

/// A corner of a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Corner {
    /// The first row and the first column.
    TopLeft,
    /// The first row and the last column.
    TopRight,
    /// The last row and the first column.
    BottomLeft,
    /// The last row and the last column.
    BottomRight,
}

/// How a panel numbers its LEDs, from 0, for [`Spiral::led_table`](crate::Spiral::led_table)
/// and [`Around::led_table`](crate::Around::led_table).
///
/// ```text
/// rows(TopLeft)    rows(TopLeft).serpentine()    columns(BottomRight).serpentine()
///     0 1 2                  0 1 2                            5 2 1
///     3 4 5                  5 4 3                            4 3 0
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Wiring {
    first: Corner,
    by_columns: bool,
    serpentine: bool,
}

impl Wiring {
    /// LED 0 is in the corner `first`, and the chain runs along each row in turn.
    ///
    /// ```
    /// # use spiral_grid::{Corner, Orientation, Size, Spiral, Wiring};
    /// const PEEL: Spiral = Spiral::inward(Size::new(2, 3), Orientation::SNAIL);
    /// static ORDER: [u8; 6] = PEEL.led_table(Wiring::rows(Corner::TopLeft));
    /// assert_eq!(ORDER, [3, 0, 1, 2, 5, 4]);
    /// ```
    pub const fn rows(first: Corner) -> Self {
        Self { first, by_columns: false, serpentine: false }
    }

    /// LED 0 is in the corner `first`, and the chain runs along each column in turn.
    ///
    /// ```
    /// # use spiral_grid::{Corner, Orientation, Size, Spiral, Wiring};
    /// const PEEL: Spiral = Spiral::inward(Size::new(2, 3), Orientation::SNAIL);
    /// static ORDER: [u8; 6] = PEEL.led_table(Wiring::columns(Corner::TopLeft));
    /// assert_eq!(ORDER, [1, 0, 2, 4, 5, 3]);
    /// ```
    pub const fn columns(first: Corner) -> Self {
        Self { first, by_columns: true, serpentine: false }
    }

    /// Every second row or column runs the other way, as when one strip is folded to and fro.
    ///
    /// ```
    /// # use spiral_grid::{Corner, Orientation, Size, Spiral, Wiring};
    /// const PEEL: Spiral = Spiral::inward(Size::new(2, 3), Orientation::SNAIL);
    /// static ORDER: [u8; 6] = PEEL.led_table(Wiring::rows(Corner::TopLeft).serpentine());
    /// assert_eq!(ORDER, [5, 0, 1, 2, 3, 4]);
    /// ```
    pub const fn serpentine(self) -> Self {
        Self { serpentine: true, ..self }
    }

    /// The number of the LED at `cell` on a panel of `size`. To chain panels, add the LEDs of
    /// those that come before.
    ///
    /// ```
    /// # use spiral_grid::{Corner, Position, Size, Wiring};
    /// // Two 8 × 8 panels side by side.
    /// const PANEL: Wiring = Wiring::rows(Corner::TopLeft).serpentine();
    /// let led = |Position { row, col }| {
    ///     let before = if col < 8 { 0 } else { 64 };
    ///     before + PANEL.led(Size::square(8), Position::new(row, col % 8))
    /// };
    /// assert_eq!(led(Position::new(1, 8)), 64 + 15);
    /// ```
    ///
    /// # Panics
    ///
    /// Where [`checked_led`](Self::checked_led) gives `None`.
    #[must_use]
    #[track_caller]
    pub const fn led(self, size: Size, cell: Position) -> usize {
        match self.checked_led(size, cell) {
            Some(led) => led,
            None => panic!("the cell is not on the panel, or its number does not fit in a usize"),
        }
    }

    /// [`led`](Self::led), or `None` if `cell` is not on the panel or its number does not fit.
    ///
    /// ```
    /// # use spiral_grid::{Corner, Position, Size, Wiring};
    /// let wiring = Wiring::columns(Corner::TopLeft);
    /// assert_eq!(wiring.checked_led(Size::new(2, 3), Position::new(0, 2)), Some(4));
    /// assert_eq!(wiring.checked_led(Size::new(2, 3), Position::new(2, 0)), None);
    /// ```
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "checked first")]
    pub const fn checked_led(self, Size { rows, cols }: Size, cell: Position) -> Option<usize> {
        if cell.row >= rows || cell.col >= cols {
            return None;
        }
        let from_bottom = matches!(self.first, Corner::BottomLeft | Corner::BottomRight);
        let from_right = matches!(self.first, Corner::TopRight | Corner::BottomRight);
        let row = if from_bottom { rows - 1 - cell.row } else { cell.row };
        let col = if from_right { cols - 1 - cell.col } else { cell.col };
        let (strip, along, len) = if self.by_columns { (col, row, rows) } else { (row, col, cols) };
        let along = if self.serpentine && strip % 2 == 1 { len - 1 - along } else { along };
        let led = strip as u64 * len as u64 + along as u64;
        if led <= usize::MAX as u64 { Some(led as usize) } else { None }
    }
}
