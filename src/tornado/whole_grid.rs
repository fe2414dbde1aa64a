//! The ground for a tornado that has a grid: every cell is held, row by row.

use super::guard::Load;
use super::storm::{Ground, Storm};
use super::track::{MIDDLE, Track, each_lane};
use crate::arithmetic::times;
use crate::{CellType, Heading, Overflow, Position, Scatter, Turn};

/// All the cells of a grid that has `side` rows and columns. The side is odd.
pub(super) struct WholeGrid<'a, T> {
    pub cells: &'a mut [T],
    pub side: usize,
}

impl<T: CellType> Ground<T> for WholeGrid<'_, T> {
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
            // The bitwise OR of the cells is at least the fullest of them and under twice that.
            // It is cheaper to find than their maximum.
            let bits = self.cells.iter().fold(T::zero(), |bits, &sand| bits | sand);
            storm.load = Load::Light;
            storm.load.note::<S, T>(bits);
        }
        Ok(())
    }

    /// The next moves in which the stencil does not hang over the border ahead or behind.
    #[inline]
    fn track<S: Scatter>(&self, storm: &Storm) -> Track {
        let side = self.side;
        let Position { row, col } = storm.next_cell();
        let row = row as usize;
        let col = col as usize;
        let heading = storm.cursor.heading();
        // For a heading: the number of cells between the next cell and the border behind it, and
        // what one step adds to an index.
        let facing = |heading| match heading {
            Heading::Up => (side - 1 - row, side.wrapping_neg()),
            Heading::Right => (col, 1),
            Heading::Down => (row, side),
            Heading::Left => (side - 1 - col, usize::MAX),
        };
        let (behind, stride) = facing(heading);
        // Facing to the traveller's right, the cells behind are those on the traveller's left.
        let (to_the_left, rightward) = facing(heading.turned(Turn::Clockwise));

        let to_lane = each_lane(|lane| {
            let aside = lane.wrapping_sub(MIDDLE);
            let is_inside = to_the_left.wrapping_add(aside) < side;
            if is_inside { times(aside, rightward) } else { self.cells.len() }
        });
        Track {
            start: times(row, side) + col,
            stride,
            to_lane,
            moves: Track::room::<S>(behind, side),
        }
    }
}
