//! Diamond rings.
//!
//! Ring `k` has four sides of `k` cells. Measured along the first two headings, its first side is
//! `(t, t − k)` for `t` from 1 to `k`, and each other side is the one before, turned. Here are the
//! sides for right and anticlockwise, where the centre counts as the last side of ring 0:
//!
//! ```text
//! . . 1 . .
//! . 2 1 1 .
//! 2 2 3 0 0
//! . 3 3 0 .
//! . . 3 . .
//! ```

use super::region::{Border, Cell, Region};
use super::shape::{Name, Rings, Shape, find_quarter};
use crate::arithmetic::{rare, square_root};
use crate::stretch::Advance;
use crate::{Offset, Orientation, Turn};

/// Manhattan distance, `|rows| + |columns|`: see [`Around::diamond`](crate::Around::diamond).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Diamond;

impl Shape for Diamond {}

impl Rings for Diamond {
    type Cursor = Cursor;

    const NAME: Name = Name::Diamond;

    #[inline]
    fn distance((row, col): Cell) -> u64 {
        u64::from(row.unsigned_abs()) + u64::from(col.unsigned_abs())
    }

    fn place_in_ring(distances: [i64; 4]) -> (u64, u64) {
        let (side, t, _) = find_quarter(distances, |ahead, beside| ahead > 0 && beside <= 0);
        (side, t.unsigned_abs())
    }

    /// In a quarter, the cells from a corner on are a triangle. Take away the triangles beyond the
    /// two far edges, and give back the one that both took.
    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "a distance is at most 2^31")]
    fn cells_under(border: Border, distance: u64) -> u64 {
        if border.edges().iter().all(|&edge| edge >= distance as i64 - 1) {
            return 2 * distance * (distance - 1) + 1;
        }
        let from = |a: i64, b: i64| {
            let side = (distance as i64 - a - b).max(0).unsigned_abs();
            side * (side + 1) / 2
        };
        let quarters = border.quarters().map(|[(a0, a1), (b0, b1)]| {
            from(a0, b0) + from(a1 + 1, b1 + 1) - from(a1 + 1, b0) - from(a0, b1 + 1)
        });
        u64::from(border.holds((0, 0))) + quarters.sum::<u64>()
    }

    /// Under distance `d` are `2d(d − 1) + 1` cells, which is at most `2d²`.
    #[inline]
    fn short_of(cells: u64) -> u64 {
        square_root(cells / 2)
    }

    fn cells_before(region: &Region<Self>, cell: Cell) -> u64 {
        let ring = Self::distance(cell);
        let offset = Offset::new(cell.0.into(), cell.1.into());
        let (side, _) = Self::place_in_ring(region.orientation.distances(offset));
        let number = |side| 4 * ring + side;
        let of = |side| Side::of(region.border, region.orientation, number(side), false);
        let earlier = (0..side).filter(|_| ring > 0).map(|side| u64::from(of(side).left()));
        region.cells_under(ring) + earlier.sum::<u64>() + u64::from(of(side).at.0.abs_diff(cell.0))
    }

    #[inline(always)]
    fn seek(region: Region<Self>, index: u64, backward: bool) -> Cursor {
        let (region, to_pass) = match (index, backward) {
            (0, false) => (region.tight(), 0),
            _ => region.narrowed_to(index, backward),
        };
        let ring = if backward { region.far.saturating_sub(1) } else { region.near };
        let Region { border, orientation, .. } = region;
        let number = 4 * ring + if backward || ring == 0 { 3 } else { 0 };
        let nearest_edge = border.edges().into_iter().fold(i64::MAX, i64::min);
        let whole = if backward { 0 } else { 4 * (nearest_edge + 1).max(0).unsigned_abs() };
        let side = Side::of(border, orientation, number, backward);
        let mut cursor = Cursor { side, number, whole, border, orientation, backward };
        if to_pass > 0 {
            cursor.skip(to_pass);
        }
        cursor
    }
}

/// What is left of one side of a ring.
#[derive(Clone, Copy)]
struct Side {
    at: Cell,
    step: Cell,
    /// The row just past the last cell. Comparing with it is one instruction less than counting.
    end: i32,
}

impl Side {
    #[inline(always)]
    fn new(at: Cell, step: Cell, cells: i32) -> Self {
        Self { at, step, end: at.0.wrapping_add(step.0 * cells) }
    }

    /// The cells from `at` on.
    #[inline(always)]
    fn left(&self) -> u32 {
        self.end.wrapping_sub(self.at.0).unsigned_abs()
    }

    /// Side number `4 × ring + side`. Each edge bounds `t` at one end, so no cell is tested.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap)]
    fn of(border: Border, orientation: Orientation, number: u64, backward: bool) -> Self {
        let way = Orientation::new(orientation.leg_heading(number as usize), orientation.turn);
        let ([ahead, beside, behind, other], ring) =
            (way.in_leg_order(border.edges()), (number / 4) as i64);
        let first = ring.min(1).max(-behind).max(ring - other);
        let last = ring.min(ahead).min(ring + beside);
        let (t, sense) = if backward { (last, -1) } else { (first, 1) };
        let narrow = |Offset { row, col }| (row as i32, col as i32);
        let (at, step) = (narrow(way.place(t, t - ring)), narrow(way.place(sense, sense)));
        Self::new(at, step, (last - first + 1).max(0) as i32)
    }

    #[inline(never)]
    fn clipped(border: Border, orientation: Orientation, number: u64, backward: bool) -> Self {
        Self::of(border, orientation, number, backward)
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_wrap, reason = "a side has under 2^31 cells")]
    fn go(&mut self, cells: u32) {
        let moved = |at: i32, step: i32| at.wrapping_add(step * cells as i32);
        self.at = (moved(self.at.0, self.step.0), moved(self.at.1, self.step.1));
    }
}

/// It does not know where the region ends.
#[derive(Clone)]
pub(crate) struct Cursor {
    side: Side,
    number: u64,
    /// Going forward, the number of the first side of the first ring that the border clips.
    whole: u64,
    border: Border,
    orientation: Orientation,
    backward: bool,
}

impl Cursor {
    /// Goes from the end of a side to the start of the next, which may have no cell.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a ring is under 2^31")]
    fn turn(&mut self) {
        self.number = self.number.wrapping_add_signed(if self.backward { -1 } else { 1 });
        if self.number >= self.whole {
            rare();
            self.side = Side::clipped(self.border, self.orientation, self.number, self.backward);
            return;
        }
        let Side { at, step: old, .. } = self.side;
        // A quarter turn of a diagonal step changes the sign of one component.
        let keeps_row = (old.0 == old.1) == (self.orientation.turn == Turn::Clockwise);
        let step = if keeps_row { (old.0, -old.1) } else { (-old.0, old.1) };
        // From the last cell, a ring starts straight ahead, and any other side one step along it.
        let (down, right) = self.orientation.heading.step();
        let first = if self.number % 4 == 0 { (down.into(), right.into()) } else { step };
        let at = (at.0.wrapping_add(first.0 - old.0), at.1.wrapping_add(first.1 - old.1));
        self.side = Side::new(at, step, (self.number / 4) as i32);
    }
}

impl Advance for Cursor {
    type Cell = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        // Each ring between the nearest and the farthest has a cell inside the border.
        while self.side.at.0 == self.side.end {
            rare();
            self.turn();
        }
        let cell = self.side.at;
        self.side.go(1);
        Some(cell)
    }

    #[inline(always)]
    fn hop(&mut self, cells: u64) -> bool {
        let cells = u32::try_from(cells).ok().filter(|&cells| cells <= self.side.left());
        cells.map(|cells| self.side.go(cells)).is_some()
    }

    #[inline(always)]
    fn skip(&mut self, mut cells: u64) -> bool {
        // A seek costs about as much as this many sides. It counts on the four of one ring.
        for _ in 0..64 {
            if self.hop(cells) {
                return true;
            }
            cells -= u64::from(self.side.left());
            self.side.go(self.side.left());
            self.turn();
        }
        false
    }
}
