//! A spiral as relative moves.

use core::fmt;
use core::iter::FusedIterator;

use super::{Coordinates, Path, Spiral, Walk};
use crate::Offset;
use crate::walking::{Packed, Run, Stretch, heading, unpack};

/// One straight move: equal steps, each of which lands on the next cell of the walk.
///
/// A step goes to a neighbour, unless it jumps over cells that the rectangle clips. What a jump
/// flies over is not visited by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Motion {
    step: Offset,
    cells: u32,
}

impl Motion {
    /// The whole displacement: [`step`](Self::step) times [`cells`](Self::cells).
    ///
    /// ```
    /// # use spiral_grid::{Offset, Orientation, Size, Spiral};
    /// let up = Spiral::inward(Size::square(9), Orientation::SNAIL).walk().moves().next().unwrap();
    /// assert_eq!(up.offset(), Offset::new(-8, 0));
    /// ```
    #[must_use]
    pub const fn offset(&self) -> Offset {
        Offset::new(self.step.row * self.cells as i64, self.step.col * self.cells as i64)
    }

    /// From one cell to the next.
    ///
    /// ```
    /// # use spiral_grid::{Offset, Orientation, Size, Spiral};
    /// let up = Spiral::inward(Size::square(9), Orientation::SNAIL).walk().moves().next().unwrap();
    /// assert_eq!(up.step(), Offset::new(-1, 0));
    /// ```
    #[must_use]
    pub const fn step(&self) -> Offset {
        self.step
    }

    /// The number of cells reached, one for each step. It is at least 1.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Size, Spiral};
    /// let up = Spiral::inward(Size::square(9), Orientation::SNAIL).walk().moves().next().unwrap();
    /// assert_eq!(up.cells(), 8);
    /// ```
    #[must_use]
    pub const fn cells(&self) -> u32 {
        self.cells
    }
}

/// The moves of a [`Walk`], made by [`Walk::moves`]. Each is as long as it can be.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Moves {
    cells: Stretch<Path>,
    /// The last cell taken from `cells`.
    at: Packed,
    /// What has been taken and not given yet: the step onto a leg, then those along it.
    pieces: [Option<Motion>; 2],
}

impl<C: Coordinates> Walk<C> {
    /// The relative moves that go from the first cell still to come to the last, and reach every
    /// one in order. Each goes straight between two cells, so none leaves the rectangle.
    ///
    /// ```
    /// use spiral_grid::{Offset, Orientation, Size, Spiral};
    ///
    /// // Up the left side from (2, 0), and so inward.
    /// let peel = Spiral::inward(Size::square(3), Orientation::SNAIL);
    /// let moves = peel.walk().moves().map(|motion| motion.offset());
    /// assert!(moves.eq([(-2, 0), (0, 2), (2, 0), (0, -1), (-1, 0)].map(Offset::from)));
    ///
    /// // Where the rectangle clips the spiral, a step is a jump.
    /// let strip = Spiral::outward(Size::new(1, 5), Orientation::SNAIL);
    /// assert!(strip.walk().moves().map(|motion| motion.step().col).eq([1, -2, 3, -4]));
    /// ```
    #[inline]
    pub fn moves(&self) -> Moves {
        Moves::new(self.cells)
    }
}

impl Moves {
    fn new(mut cells: Stretch<Path>) -> Self {
        let at = cells.next(false).unwrap_or_default();
        Self { cells, at, pieces: [None; 2] }
    }

    /// The next leg, or all that remains of a strip's [straight tail](Path::straight_tail).
    #[expect(clippy::cast_possible_truncation, reason = "a tail is shorter than a side")]
    fn next_run(&mut self) -> Option<Run> {
        let indices = self.cells.indices();
        let tail = self.cells.route.straight_tail();
        let len = tail.end.min(indices.end).saturating_sub(indices.start);
        if indices.start < tail.start || len < 2 {
            return self.cells.run(false);
        }
        let first = self.cells.next(false)?;
        let step = self.cells.next(false)?.wrapping_sub(first);
        self.cells.jump(len - 2, false);
        Some(Run { first, step, len: len as u32 })
    }

    /// The next piece, which stays until it is taken.
    fn peek(&mut self) -> &mut Option<Motion> {
        if let [None, None] = self.pieces {
            if let Some(run) = self.next_run() {
                let from = unpack(self.at).offset();
                let to = unpack(run.first).offset();
                let onto = Offset::new(to.row - from.row, to.col - from.col);
                let along = heading(run.step).offset();
                self.at = run.last();
                self.pieces = [(onto, 1), (along, run.len - 1)]
                    .map(|(step, cells)| (cells > 0).then_some(Motion { step, cells }));
            }
        }
        let [onto, along] = &mut self.pieces;
        if onto.is_some() { onto } else { along }
    }
}

impl Iterator for Moves {
    type Item = Motion;

    fn next(&mut self) -> Option<Motion> {
        let mut motion = self.peek().take()?;
        while let Some(more) = self.peek().take_if(|more| more.step == motion.step) {
            // A straight line in the rectangle is shorter than a side.
            motion.cells += more.cells;
        }
        Some(motion)
    }
}

impl FusedIterator for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let taken: u64 = self.pieces.iter().flatten().map(|piece| u64::from(piece.cells)).sum();
        let indices = self.cells.indices();
        f.debug_struct("Moves")
            .field("spiral", &Spiral::<()>::of(self.cells.route))
            .field("to_indices", &(indices.start - taken..indices.end))
            .finish_non_exhaustive()
    }
}
