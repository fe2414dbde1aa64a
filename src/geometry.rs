//! Positions, sizes, headings and turns. Rows grow downward and columns to the right.

use core::fmt;

/// A cell of a rectangle, counted from 0 at the top left. Positions sort row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    /// Rows down from the top.
    pub row: u32,
    /// Columns right from the left edge.
    pub col: u32,
}

impl Position {
    /// The cell in `row` and `col`.
    #[must_use]
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    pub(crate) const fn offset(self) -> Offset {
        Offset::new(self.row as i64, self.col as i64)
    }

    /// The cell `count` steps of (rows, columns) away, in wrapping arithmetic.
    #[inline]
    #[expect(clippy::cast_sign_loss, reason = "a negative step wraps")]
    pub(crate) const fn stepped(self, step: (i32, i32), count: u32) -> Self {
        Self::new(
            self.row.wrapping_add(count.wrapping_mul(step.0 as u32)),
            self.col.wrapping_add(count.wrapping_mul(step.1 as u32)),
        )
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.offset().fmt(f)
    }
}

/// A cell of the plane, as a signed distance from an origin: a spiral's centre, or a rectangle's
/// top left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Offset {
    /// Rows down from the origin; negative is up.
    pub row: i64,
    /// Columns right from the origin; negative is left.
    pub col: i64,
}

impl Offset {
    /// The cell `row` down and `col` right from the origin.
    #[must_use]
    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }

    /// How far this cell lies from the origin in the direction of `heading`.
    #[inline]
    pub(crate) const fn along(self, heading: Heading) -> i64 {
        match heading {
            Heading::Up => self.row.saturating_neg(),
            Heading::Right => self.col,
            Heading::Down => self.row,
            Heading::Left => self.col.saturating_neg(),
        }
    }

    /// Narrows an offset that the caller knows to be a cell of a rectangle.
    #[inline]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss)]
    pub(crate) const fn position(self) -> Position {
        debug_assert!((self.row | self.col) >> 32 == 0);
        Position::new(self.row as u32, self.col as u32)
    }
}

impl From<Position> for Offset {
    fn from(position: Position) -> Self {
        position.offset()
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The height.
    pub rows: u32,
    /// The width.
    pub cols: u32,
}

impl Size {
    /// A rectangle `rows` high and `cols` wide.
    #[must_use]
    pub const fn new(rows: u32, cols: u32) -> Self {
        Self { rows, cols }
    }

    /// A square.
    #[must_use]
    pub const fn square(side: u32) -> Self {
        Self::new(side, side)
    }

    /// The number of cells.
    #[must_use]
    pub const fn area(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    /// Whether `position` is one of the cells.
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

/// A direction of travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Heading {
    /// Toward smaller rows.
    Up,
    /// Toward larger columns.
    Right,
    /// Toward larger rows.
    Down,
    /// Toward smaller columns.
    Left,
}

impl Heading {
    /// All four, clockwise from [`Up`](Self::Up).
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The heading after a quarter turn.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        Orientation::new(self, turn).leg_heading(1)
    }

    /// One step in this direction.
    #[must_use]
    pub const fn offset(self) -> Offset {
        let (row, col) = self.step();
        Offset::new(row as i64, col as i64)
    }

    /// One step in this direction, as (row, column).
    #[inline]
    pub(crate) const fn step(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }
}

/// The way a spiral turns, as it looks when printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Turn {
    /// To the traveller's right.
    Clockwise,
    /// To the traveller's left.
    Anticlockwise,
}

/// One of the eight ways to lay a spiral: its first heading and its turn.
///
/// ```text
///  SNAIL    TORNADO    ULAM
///  9 2 3     9 8 7     5 4 3
///  8 1 4     2 1 6     6 1 2
///  7 6 5     3 4 5     7 8 9
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Orientation {
    /// The direction of the first step.
    pub heading: Heading,
    /// The turn at the end of every leg.
    pub turn: Turn,
}

impl Orientation {
    /// Up, then clockwise.
    pub const SNAIL: Self = Self::new(Heading::Up, Turn::Clockwise);
    /// Left, then anticlockwise.
    pub const TORNADO: Self = Self::new(Heading::Left, Turn::Anticlockwise);
    /// Right, then anticlockwise, as in Ulam's spiral of primes.
    pub const ULAM: Self = Self::new(Heading::Right, Turn::Anticlockwise);

    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::SNAIL,
        Self::new(Heading::Right, Turn::Clockwise),
        Self::new(Heading::Down, Turn::Clockwise),
        Self::new(Heading::Left, Turn::Clockwise),
        Self::new(Heading::Up, Turn::Anticlockwise),
        Self::ULAM,
        Self::new(Heading::Down, Turn::Anticlockwise),
        Self::TORNADO,
    ];

    /// The spiral that sets off along `heading` and keeps making `turn`.
    #[must_use]
    pub const fn new(heading: Heading, turn: Turn) -> Self {
        Self { heading, turn }
    }

    /// The heading of leg number `leg`, counted from 0.
    #[inline]
    pub(crate) const fn leg_heading(self, leg: usize) -> Heading {
        let clockwise_quarters = match self.turn {
            Turn::Clockwise => leg % 4,
            Turn::Anticlockwise => 4 - leg % 4,
        };
        match (self.heading as usize + clockwise_quarters) % 4 {
            0 => Heading::Up,
            1 => Heading::Right,
            2 => Heading::Down,
            _ => Heading::Left,
        }
    }

    /// The cell `first` along the heading of leg 0 and `second` along that of leg 1.
    #[inline]
    pub(crate) const fn place(self, first: i64, second: i64) -> Offset {
        let right = match self.turn {
            Turn::Clockwise => second,
            Turn::Anticlockwise => -second,
        };
        match self.heading {
            Heading::Up => Offset::new(-first, right),
            Heading::Right => Offset::new(right, first),
            Heading::Down => Offset::new(first, -right),
            Heading::Left => Offset::new(-right, -first),
        }
    }

    /// How far `cell` lies along the headings of legs 0 to 3.
    #[inline]
    pub(crate) const fn distances(self, cell: Offset) -> [i64; 4] {
        [
            cell.along(self.leg_heading(0)),
            cell.along(self.leg_heading(1)),
            cell.along(self.leg_heading(2)),
            cell.along(self.leg_heading(3)),
        ]
    }
}
