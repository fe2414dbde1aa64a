//! Sand kept on a whole grid.

use super::guard::Load;
use super::storm::{Store, Storm};
use super::track::{MIDDLE, Track, each_lane};
use crate::arithmetic::times;
use crate::{CellType, Heading, Overflow, Position, Scatter, Turn};

/// A square with an odd side, row by row.
pub(super) struct Square<'a, T> {
    pub cells: &'a mut [T],
    pub side: usize,
}

impl<T: CellType> Store<T> for Square<'_, T> {
    #[inline]
    fn sand(&mut self, cell: Position) -> Option<&mut T> {
        self.cells.get_mut(times(cell.row as usize, self.side) + cell.col as usize)
    }

    #[inline]
    fn cells(&mut self) -> &mut [T] {
        self.cells
    }

    #[inline]
    fn prepare<S: Scatter>(&mut self, storm: &mut Storm) -> Result<(), Overflow> {
        if storm.load == Load::Unknown {
            // Under twice the fullest cell, and cheaper to find.
            let bits = self.cells.iter().fold(T::zero(), |bits, &sand| bits | sand);
            storm.load = Load::Light;
            storm.load.note::<S, T>(bits);
        }
        Ok(())
    }

    /// The next moves in which the stencil does not hang over the border ahead or behind.
    #[inline]
    fn track<S: Scatter>(&self, storm: &Storm) -> Track {
        let (side, Position { row, col }) = (self.side, storm.next_cell());
        let (row, col, heading) = (row as usize, col as usize, storm.cursor.heading());
        // The cells between the next one and the border behind it, and the stride.
        let facing = |heading| match heading {
            Heading::Up => (side - 1 - row, side.wrapping_neg()),
            Heading::Right => (col, 1),
            Heading::Down => (row, side),
            Heading::Left => (side - 1 - col, usize::MAX),
        };
        let (behind, stride) = facing(heading);
        let (to_the_left, across) = facing(heading.turned(Turn::Clockwise));

        let lanes = each_lane(|lane| {
            let aside = lane.wrapping_sub(MIDDLE);
            let is_inside = to_the_left.wrapping_add(aside) < side;
            if is_inside { times(aside, across) } else { self.cells.len() }
        });
        Track {
            start: times(row, side) + col,
            stride,
            lanes,
            moves: Track::room::<S>(behind, side),
        }
    }
}
