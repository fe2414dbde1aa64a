//! A tornado under way, and its two ways to move: checked, or fast under a guard.

use super::kernel::{self, Track};
use super::reciprocal::Reciprocal;
use crate::arithmetic::times;
use crate::spiral::plane;
use crate::stencil::{self, Target};
use crate::target::Word;
use crate::{CellType, Heading, Orientation, Overflow, OverflowKind, Position, Scatter};

/// (row, column). One that is above or left of the grid has wrapped, so it too is `>= side`.
pub(super) type Cell = (usize, usize);

#[expect(clippy::cast_possible_truncation, reason = "sides fit in a u32")]
pub(super) fn position((row, col): Cell) -> Position {
    Position::new(row as u32, col as u32)
}

/// The cell `count` steps of (rows, columns) from `cell`.
#[inline]
pub(super) fn moved(cell: Cell, step: (i8, i8), count: usize) -> Cell {
    let go = |from: usize, by: i8| from.wrapping_add(times(count, wrapped(by)));
    (go(cell.0, step.0), go(cell.1, step.1))
}

/// `n` as the number that adds it in wrapping arithmetic.
#[inline]
pub(super) fn wrapped(n: i8) -> usize {
    0_usize.wrapping_add_signed(n.into())
}

/// Where the sand of a square is kept.
pub(super) trait Store<T> {
    /// The sand on a cell of the square, or `None` if it no longer matters.
    fn sand(&mut self, cell: Cell) -> Option<&mut T>;
}

#[derive(Clone, Debug)]
pub(super) struct Storm<T> {
    pub side: usize,
    pub orientation: Orientation,
    /// The cell last entered.
    pub at: Cell,
    /// The number of the leg that the next move follows.
    pub leg: usize,
    pub heading: Heading,
    /// The moves left on that leg: 0 only at the end.
    pub steps: usize,
    pub outflow: u64,
    /// No cell started with more than this, or was left with more by a checked move.
    pub ceiling: T,
}

impl<T: CellType> Storm<T> {
    #[inline]
    pub fn new(side: usize, orientation: Orientation, ceiling: T) -> Self {
        let (at, heading) = ((side / 2, side / 2), orientation.heading);
        let steps = plane::leg_steps(0, side);
        Self { side, orientation, at, leg: 0, heading, steps, outflow: 0, ceiling }
    }

    #[inline]
    pub fn next_cell(&self) -> Cell {
        moved(self.at, self.heading.step(), 1)
    }

    #[inline]
    pub fn contains(&self, (row, col): Cell) -> bool {
        row < self.side && col < self.side
    }

    /// Goes `steps` along the leg, and turns at its end.
    #[inline]
    pub fn go(&mut self, steps: usize) {
        self.at = moved(self.at, self.heading.step(), steps);
        self.steps -= steps;
        if self.steps == 0 {
            self.leg += 1;
            self.heading = self.orientation.leg_heading(self.leg);
            self.steps = plane::leg_steps(self.leg, self.side);
        }
    }

    /// Makes one move with every addition checked, or changes nothing. Gives the amount lifted.
    pub fn checked_move<S: Scatter>(&mut self, store: &mut impl Store<T>) -> Result<T, Overflow> {
        let (from, heading) = (self.next_cell(), self.heading);
        let landing = |target: &Target| moved(from, target.rotated(heading), 1);
        let amount = store.sand(from).map_or(T::zero(), |sand| *sand);
        let mut outflow = self.outflow;

        for (made, (target, part)) in stencil::split::<S, T>(amount).enumerate() {
            let to = landing(target);
            let (kind, cell) = if self.contains(to) {
                let Some(sand) = store.sand(to) else { continue };
                if let Some(sum) = sand.checked_add(&part) {
                    (*sand, self.ceiling) = (sum, self.ceiling.max(sum));
                    continue;
                }
                (OverflowKind::Cell, to)
            } else if let Some(sum) = outflow.checked_add(part.into()) {
                outflow = sum;
                continue;
            } else {
                (OverflowKind::Outflow, from)
            };

            for (target, part) in stencil::split::<S, T>(amount).take(made) {
                let to = Some(landing(target)).filter(|&to| self.contains(to));
                if let Some(sand) = to.and_then(|to| store.sand(to)) {
                    *sand = *sand - part;
                }
            }
            return Err(Overflow { kind, cell: position(cell), outflow: self.outflow });
        }

        if let Some(sand) = store.sand(from) {
            *sand = T::zero();
        }
        self.outflow = outflow;
        self.go(1);
        Ok(amount)
    }

    /// Makes as many of the track's moves as is safe without checks, and gives their number.
    ///
    /// A cell gets each target of each heading at most once, and one heading's parts of amounts
    /// under `limit` add up to less than `limit + targets`, rounding included. So unchecked moves
    /// add less than `4 × (limit + targets)` to a cell that held at most the ceiling.
    #[inline]
    pub fn fast_moves<S: Scatter>(&mut self, cells: &mut [T], track: &Track) -> usize {
        let quarter: u64 = ((T::max_value() - self.ceiling) >> 2).into();
        let room = quarter.saturating_sub(const { S::STENCIL.targets().len() as u64 });
        let limit = Word::try_from(room).unwrap_or(Word::MAX).min(Reciprocal::of::<S>().limit);
        // Under 2^32 moves of under 2^30 each cannot overflow an outflow that is under 2^63.
        if self.outflow >> 63 != 0 {
            return 0;
        }
        let (made, lost) = kernel::slide::<S, T>(cells, track, limit);
        self.outflow += lost;
        self.go(made);
        made
    }
}
