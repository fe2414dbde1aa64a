//! Cells, and the rectangles that hold them.

use core::fmt;

/// A cell of a rectangle, counted from 0 at the top left. Positions sort row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    /// Rows down from the top.
    pub row: u32,
    /// Columns right from the left edge.
    pub col: u32,
}

impl Position {
    /// The cell in `row` and `col`.
    ///
    /// ```
    /// # use spiral_grid::Position;
    /// assert_eq!(Position::new(2, 3), Position::from((2, 3)));
    /// ```
    #[must_use]
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    pub(crate) const fn offset(self) -> Offset {
        Offset::new(self.row as i64, self.col as i64)
    }

    /// The cell (rows, columns) away, in wrapping arithmetic.
    #[inline]
    pub(crate) fn stepped(self, (rows, cols): (i8, i8)) -> Self {
        Self::new(
            self.row.wrapping_add_signed(rows.into()),
            self.col.wrapping_add_signed(cols.into()),
        )
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.offset().fmt(f)
    }
}

/// A cell of the plane, as a signed distance from an origin: a spiral's centre, or a rectangle's
/// top left cell. It is also the way from one cell to another.
///
/// ```
/// use spiral_grid::{Grid, Heading, Offset, Position};
///
/// let above = Offset::from(Position::new(2, 3)) + Heading::Up.offset() * 3;
/// assert_eq!(above, Offset::new(-1, 3));
/// assert!(Position::try_from(above).is_err());
/// assert_eq!(Grid::<u8, 5>::filled(0).get(above), None);
/// ```
///
/// # Panics
///
/// `+`, `-` and `*` panic if a result does not fit in an `i64`, in release builds too. Each has a
/// `checked_` twin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Offset {
    /// Rows down from the origin; negative is up.
    pub row: i64,
    /// Columns right from the origin; negative is left.
    pub col: i64,
}

impl Offset {
    /// The cell `row` down and `col` right from the origin.
    ///
    /// ```
    /// # use spiral_grid::Offset;
    /// assert_eq!(Offset::new(-2, 3), Offset::from([-2, 3]));
    /// ```
    #[must_use]
    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }

    /// Narrows an offset that the caller knows to be a cell of a rectangle.
    #[inline]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss)]
    pub(crate) const fn position(self) -> Position {
        debug_assert!((self.row | self.col) >> 32 == 0);
        Position::new(self.row as u32, self.col as u32)
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// The sides of a rectangle. Either may be 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Size {
    /// The height.
    pub rows: u32,
    /// The width.
    pub cols: u32,
}

impl Size {
    /// A rectangle `rows` high and `cols` wide.
    ///
    /// ```
    /// # use spiral_grid::Size;
    /// assert_eq!(Size::new(9, 16).to_string(), "9x16");
    /// ```
    #[must_use]
    pub const fn new(rows: u32, cols: u32) -> Self {
        Self { rows, cols }
    }

    /// A square.
    ///
    /// ```
    /// # use spiral_grid::Size;
    /// assert_eq!(Size::square(5), Size::new(5, 5));
    /// ```
    #[must_use]
    pub const fn square(side: u32) -> Self {
        Self::new(side, side)
    }

    /// The number of cells.
    ///
    /// ```
    /// # use spiral_grid::Size;
    /// assert_eq!(Size::square(1 << 20).area(), 1 << 40);
    /// ```
    #[must_use]
    pub const fn area(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    /// Whether `position` is one of the cells.
    ///
    /// ```
    /// # use spiral_grid::{Position, Size};
    /// assert!(Size::new(2, 3).contains(Position::new(1, 2)));
    /// assert!(!Size::new(2, 3).contains(Position::new(2, 1)));
    /// ```
    #[must_use]
    pub const fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.col < self.cols
    }

    pub(crate) const fn is_odd_square(self) -> bool {
        self.rows == self.cols && self.rows % 2 == 1
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
