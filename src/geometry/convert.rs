//! Cells as other types. In a tuple or an array, the row comes first.

use core::num::TryFromIntError;

use super::{Offset, Position};

impl From<Position> for Offset {
    #[inline]
    fn from(position: Position) -> Self {
        position.offset()
    }
}

/// Fails if a component is negative or past `u32::MAX`.
impl TryFrom<Offset> for Position {
    type Error = TryFromIntError;

    #[inline]
    fn try_from(offset: Offset) -> Result<Self, Self::Error> {
        Ok(Self::new(offset.row.try_into()?, offset.col.try_into()?))
    }
}

macro_rules! pairs {
    ($($cell:ty: $number:ty),*) => {$(
        impl From<[$number; 2]> for $cell {
            #[inline]
            fn from([row, col]: [$number; 2]) -> Self {
                Self { row, col }
            }
        }

        impl From<($number, $number)> for $cell {
            #[inline]
            fn from((row, col): ($number, $number)) -> Self {
                Self { row, col }
            }
        }

        impl From<$cell> for [$number; 2] {
            #[inline]
            fn from(cell: $cell) -> Self {
                [cell.row, cell.col]
            }
        }

        impl From<$cell> for ($number, $number) {
            #[inline]
            fn from(cell: $cell) -> Self {
                (cell.row, cell.col)
            }
        }
    )*};
}

pairs!(Position: u32, Offset: i64);
