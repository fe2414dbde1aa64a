//! Headings, turns, and the eight ways to lay a spiral.

use super::Offset;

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
    ///
    /// ```
    /// # use spiral_grid::{Heading, Turn};
    /// assert_eq!(Heading::Up.turned(Turn::Clockwise), Heading::Right);
    /// ```
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        Orientation::new(self, turn).at_leg(1).heading
    }

    /// One step in this direction.
    ///
    /// ```
    /// # use spiral_grid::{Heading, Offset};
    /// assert_eq!(Heading::Up.offset(), Offset::new(-1, 0));
    /// ```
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
    ///
    /// ```
    /// # use spiral_grid::{Heading, Orientation, Turn};
    /// assert_eq!(Orientation::new(Heading::Up, Turn::Clockwise), Orientation::SNAIL);
    /// ```
    #[must_use]
    pub const fn new(heading: Heading, turn: Turn) -> Self {
        Self { heading, turn }
    }

    /// The orientation that looks the same when rows and columns swap.
    ///
    /// [`Around`](crate::Around) takes the first component of a cell as its row. For an x, y type
    /// that is `x`, so on a screen, where `y` points down, it takes `SNAIL.transposed()` to go up
    /// and clockwise. Where `y` points up, the picture is upside down, and that same order goes down
    /// and anticlockwise; there, right and [`Turn::Clockwise`] goes up and clockwise.
    ///
    /// ```
    /// use glam::ivec2;
    /// use spiral_grid::{Around, Heading, Orientation, Turn};
    ///
    /// let ring = Around::diamond(ivec2(0, 0)).at_distance(1);
    /// let y_down = ring.oriented(Orientation::SNAIL.transposed());
    /// assert!(y_down.walk().take(2).eq([ivec2(0, -1), ivec2(1, 0)])); // up, then right
    /// let y_up = ring.oriented(Orientation::new(Heading::Right, Turn::Clockwise));
    /// assert!(y_up.walk().take(2).eq([ivec2(0, 1), ivec2(1, 0)])); // up, then right
    /// ```
    #[must_use]
    pub const fn transposed(self) -> Self {
        let heading = match self.heading {
            Heading::Up => Heading::Left,
            Heading::Right => Heading::Down,
            Heading::Down => Heading::Right,
            Heading::Left => Heading::Up,
        };
        let turn = match self.turn {
            Turn::Clockwise => Turn::Anticlockwise,
            Turn::Anticlockwise => Turn::Clockwise,
        };
        Self { heading, turn }
    }

    /// The spiral as it goes on from leg number `leg`, counted from 0: that leg's heading, and the
    /// same turn.
    #[inline]
    pub(crate) const fn at_leg(self, leg: usize) -> Self {
        let clockwise_quarters = match self.turn {
            Turn::Clockwise => leg % 4,
            Turn::Anticlockwise => 4 - leg % 4,
        };
        let heading = match (self.heading as usize + clockwise_quarters) % 4 {
            0 => Heading::Up,
            1 => Heading::Right,
            2 => Heading::Down,
            _ => Heading::Left,
        };
        Self { heading, ..self }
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

    /// A value for each of [`Heading::ALL`], put in the order of legs 0 to 3.
    #[inline(always)]
    pub(crate) const fn in_leg_order<T: Copy>(self, [up, right, down, left]: [T; 4]) -> [T; 4] {
        let [ahead, right, behind, left] = match self.heading {
            Heading::Up => [up, right, down, left],
            Heading::Right => [right, down, left, up],
            Heading::Down => [down, left, up, right],
            Heading::Left => [left, up, right, down],
        };
        match self.turn {
            Turn::Clockwise => [ahead, right, behind, left],
            Turn::Anticlockwise => [ahead, left, behind, right],
        }
    }

    /// How far `cell` lies along the headings of legs 0 to 3.
    #[inline]
    pub(crate) const fn distances(self, cell: Offset) -> [i64; 4] {
        self.in_leg_order([
            cell.row.saturating_neg(),
            cell.col,
            cell.row,
            cell.col.saturating_neg(),
        ])
    }
}
