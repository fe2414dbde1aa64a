//! The outflow without the grid.
//!
//! The naive way holds all `side × side` cells. But sand can add to the outflow only while it lies
//! on a cell that is still to be entered, and the stencil reaches only a few legs outward. So this
//! holds just those legs, and asks for a leg's starting sand shortly before it is needed.
//!
//! Here each cell shows the number of its leg. The leg beside leg `j`, one ring further out, is
//! always leg `j + 4`:
//!
//! ```text
//! 8 5 5 5 6
//! 8 4 1 2 6
//! 8 4 0 2 6
//! 8 4 3 3 6
//! 8 7 7 7 7
//! ```
//!
//! The moves along leg `j` end on the first cell of leg `j + 1`, and from there each cell of reach
//! is four more legs. So only legs `j` to `j + 1 + 4 × reach` are held. Each is laid out straight
//! in a *line* of `side` cells, and when a leg is finished its line is emptied for the next leg
//! that has none. With a reach of 1, the lines hold these legs:
//!
//! ```text
//! line         0    1    2    3    4    5    6
//! on leg 0    [0]   1    2    3    4    5   drain
//! on leg 1     6   [1]   2    3    4    5   drain
//! on leg 2     6    7   [2]   3    4    5   drain
//! ```
//!
//! The kernel writes to all its lanes, even those on finished legs. The last line, the *drain*,
//! takes that sand, which never moves again.

use super::guard::Load;
use super::storm::{Ground, Storm};
use super::track::{MIDDLE, Track};
use crate::arithmetic::times;
use crate::spiral::plane::{self, LAST_RING};
use crate::stencil::SPAN;
use crate::{CellType, Offset, Orientation, Overflow, OverflowKind, Position, Scatter, Turn};

/// Gives the outflow, with `4 × reach + 3` lines on the stack. An array's length cannot be computed
/// from `S`, so each reach has its own arm.
pub(super) fn on_stack<S: Scatter, T: CellType, const N: usize>(
    orientation: Orientation,
    sand_at: impl FnMut(usize, usize) -> T,
) -> Result<u64, Overflow> {
    const { assert!(N as u64 / 2 <= LAST_RING as u64, "a tornado's side must fit in a u32") };
    if const { S::STENCIL.longest_reach() == 1 } {
        in_array::<S, T, N, 7>(orientation, sand_at)
    } else if const { S::STENCIL.longest_reach() == 2 } {
        in_array::<S, T, N, 11>(orientation, sand_at)
    } else {
        in_array::<S, T, N, 15>(orientation, sand_at)
    }
}

/// Makes room for `LINES` lines of `N` cells.
fn in_array<S: Scatter, T: CellType, const N: usize, const LINES: usize>(
    orientation: Orientation,
    sand_at: impl FnMut(usize, usize) -> T,
) -> Result<u64, Overflow> {
    let mut lines = [[T::zero(); LINES]; N];
    let cells = lines.as_flattened_mut();
    in_slice::<S, T>(cells, N, orientation, sand_at)
}

/// Makes every move, with the lines in `cells`, which are empty.
#[inline(never)]
fn in_slice<S: Scatter, T: CellType>(
    cells: &mut [T],
    side: usize,
    orientation: Orientation,
    sand_at: impl FnMut(usize, usize) -> T,
) -> Result<u64, Overflow> {
    let mut lines = Lines { cells, side, orientation, leg: 0, start: 0, sand_at };
    let mut storm = Storm::new(side, orientation);
    storm.load = Load::Light;
    lines.pour_next_leg::<S>(&mut storm)?;
    storm.advance::<S, T>(&mut lines, u64::MAX)?;
    Ok(storm.outflow)
}

/// The ground for a tornado that has no grid: the legs that sand can still be lifted from or reach.
struct Lines<'a, T, F> {
    /// The lines end to end, the drain last. A leg fills its line from the start.
    cells: &'a mut [T],
    side: usize,
    orientation: Orientation,
    /// The number of the leg that the tornado is on.
    leg: usize,
    /// The index at which that leg's line starts.
    start: usize,
    sand_at: F,
}

impl<T: CellType, F: FnMut(usize, usize) -> T> Lines<'_, T, F> {
    /// The index at which the drain starts, which is where the other lines wrap round to 0.
    fn drain(&self) -> usize {
        self.cells.len() - self.side
    }

    /// The index at which the line starts for the leg that is `later` legs after the tornado's.
    fn line(&self, later: usize) -> usize {
        let start = self.start + times(later, self.side);
        start.checked_sub(self.drain()).unwrap_or(start)
    }

    /// Whether the leg that is `later` legs after the tornado's is in the grid.
    fn is_inside(&self, later: usize) -> bool {
        self.leg + later <= 2 * self.side - 2
    }

    /// Adds the starting sand to the leg after the tornado's. That cannot wait any longer, because
    /// the last move along this leg enters the first cell of that one.
    fn pour_next_leg<S: Scatter>(&mut self, storm: &mut Storm) -> Result<(), Overflow> {
        if !self.is_inside(1) {
            return Ok(());
        }
        let mut next = storm.cursor;
        next.jump(next.remaining);
        next.turn();
        let start = self.line(1);
        for sand in self.cells.iter_mut().skip(start).take(next.len as usize) {
            let cell = next.cell(0);
            let outflow = storm.outflow;
            let starting = (self.sand_at)(cell.row as usize, cell.col as usize);
            let overflow = Overflow { kind: OverflowKind::Cell, cell, outflow };
            *sand = sand.checked_add(&starting).ok_or(overflow)?;
            storm.load.note::<S, T>(starting);
            next.jump(1);
        }
        Ok(())
    }

    /// Goes on to the next leg. The finished leg's line is emptied for a later leg, and the drain
    /// is emptied so that it cannot overflow.
    fn retire_leg(&mut self) {
        for start in [self.start, self.drain()] {
            let used = self.cells.get_mut(start..start + plane::leg_len(self.leg));
            used.unwrap_or_default().fill(T::zero());
        }
        self.leg += 1;
        self.start = self.line(1);
    }
}

impl<T: CellType, F: FnMut(usize, usize) -> T> Ground<T> for Lines<'_, T, F> {
    #[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap, reason = "in the grid")]
    fn sand(&mut self, cell: Position) -> Option<&mut T> {
        let centre = (self.side / 2) as i64;
        let offset = Offset::new(i64::from(cell.row) - centre, i64::from(cell.col) - centre);
        let (leg, along) = plane::leg_of_cell(self.orientation, offset);
        let start = self.line((leg as usize).checked_sub(self.leg)?);
        self.cells.get_mut(start + along as usize)
    }

    fn cells(&mut self) -> &mut [T] {
        self.cells
    }

    fn prepare<S: Scatter>(&mut self, storm: &mut Storm) -> Result<(), Overflow> {
        // Each leg adds 1 to a side of the cursor's frame, which starts as 1 by 0. So the sum of
        // the sides tells whether the tornado is still on the same leg.
        if storm.cursor.len as usize + storm.cursor.across as usize == self.leg + 1 {
            return Ok(());
        }
        self.retire_leg();
        self.pour_next_leg::<S>(storm)
    }

    /// The next moves in which the stencil stays beside this leg, clear of both corners. There,
    /// each outer lane is one later leg, and each inner lane has been passed.
    fn track<S: Scatter>(&self, storm: &Storm) -> Track {
        let len = storm.cursor.len as usize;
        let behind = len - storm.cursor.remaining as usize + 1;
        // From a shorter leg, sand can fly over the centre and land on a later one.
        let long = len > const { S::STENCIL.longest_reach() };
        let moves = if long { Track::room::<S>(behind, len) } else { 0 };

        // A lane lies on the drain, unless it is one of the outer ones.
        let mut to_lane = [self.drain() - self.start; SPAN];
        let outward = 1..=const { S::STENCIL.longest_reach() };
        for rings in outward {
            let lane = match self.orientation.turn {
                Turn::Clockwise => MIDDLE - rings,
                Turn::Anticlockwise => MIDDLE + rings,
            };
            // With each ring a leg starts one cell further back, so the cell beside the tornado is
            // one further into its line.
            let distance = if self.is_inside(4 * rings) {
                (self.line(4 * rings) + rings).wrapping_sub(self.start)
            } else {
                self.cells.len()
            };
            if let Some(lane) = to_lane.get_mut(lane) {
                *lane = distance;
            }
        }
        Track { start: self.start + behind, stride: 1, to_lane, moves }
    }
}

#[cfg(test)]
#[expect(clippy::unwrap_used)]
mod tests {
    use super::*;
    use crate::tornado::{Progress, Standard};

    /// Results cannot show this: they are the same if every move is checked.
    #[test]
    fn the_kernel_gets_all_of_a_leg_but_the_cells_near_its_corners() {
        let side = 31;
        let orientation = Orientation::TORNADO;
        let cells = &mut [0_u16; 11 * 31];
        let lines = Lines { cells, side, orientation, leg: 38, start: 0, sand_at: |_, _| 0 };
        let storm =
            Storm::new(side, orientation).resumed(Progress { moves: 19 * 20, outflow: 0 }).unwrap();
        // Of its 20 cells the first has been entered, and the stencil reaches 2 ahead.
        assert_eq!(lines.track::<Standard>(&storm).moves, 17);
    }
}
