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
use super::shape::{Rings, Shape, find_quarter};
use crate::arithmetic::rare;
use crate::stretch::Advance;
use crate::{Offset, Orientation};

/// Manhattan distance, `|rows| + |columns|`: see [`Around::diamond`](crate::Around::diamond).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Diamond;

impl Shape for Diamond {}

impl Rings for Diamond {
    type Cursor = Cursor;

    const NAME: &str = "diamond";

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
        let from = |a: i64, b: i64| {
            let side = (distance as i64 - a - b).max(0).unsigned_abs();
            side * (side + 1) / 2
        };
        let quarters = border.quarters().map(|[(a0, a1), (b0, b1)]| {
            from(a0, b0) + from(a1 + 1, b1 + 1) - from(a1 + 1, b0) - from(a0, b1 + 1)
        });
        u64::from(border.holds((0, 0))) + quarters.sum::<u64>()
    }

    fn cells_before(region: &Region<Self>, cell: Cell) -> u64 {
        let ring = Self::distance(cell);
        let offset = Offset::new(cell.0.into(), cell.1.into());
        let (side, _) = Self::place_in_ring(region.orientation.distances(offset));
        let mut cursor = Cursor::at_start(region, ring, false);
        let mut before = region.cells_under(ring);
        while cursor.side & 3 != side {
            before += u64::from(cursor.left);
            cursor.turn();
        }
        before + u64::from(cursor.at.0.abs_diff(cell.0))
    }

    #[inline(always)]
    fn seek(region: Region<Self>, index: u64, backward: bool) -> Cursor {
        let (region, to_pass) = match (index, backward) {
            (0, false) => (region.tight(), 0),
            _ => region.narrowed_to(index, backward),
        };
        let ring = if backward { region.far.saturating_sub(1) } else { region.near };
        let mut cursor = Cursor::at_start(&region, ring, backward);
        cursor.skip(to_pass);
        cursor
    }
}

/// It does not know where the region ends.
#[derive(Clone)]
pub(crate) struct Cursor {
    at: Cell,
    step: Cell,
    /// The cells of this side from `at` on.
    left: u32,
    /// Four times the ring, plus the side's number in it.
    side: u64,
    /// The first two headings, and the border's edges in leg order, turned with the side.
    ahead: Cell,
    beside: Cell,
    edges: [i32; 4],
    backward: bool,
}

impl Cursor {
    #[inline(always)]
    fn at_start(region: &Region<Diamond>, ring: u64, backward: bool) -> Self {
        let quarter = if backward || ring == 0 { 3 } else { 0 };
        let way =
            Orientation::new(region.orientation.leg_heading(quarter), region.orientation.turn);
        let (side, edges) = (4 * ring + quarter as u64, way.in_leg_order(region.border.0));
        let (ahead, beside) = way.axes();
        let mut cursor =
            Self { at: (0, 0), step: (0, 0), left: 0, side, ahead, beside, edges, backward };
        cursor.clip();
        cursor
    }

    /// Goes to the start of the next side, which may have no cell.
    #[inline(always)]
    fn turn(&mut self) {
        let ([a, b, c, d], ahead, beside) = (self.edges, self.ahead, self.beside);
        (self.side, self.edges, self.ahead, self.beside) = if self.backward {
            (self.side.wrapping_sub(1), [d, a, b, c], (-beside.0, -beside.1), ahead)
        } else {
            (self.side + 1, [b, c, d, a], beside, (-ahead.0, -ahead.1))
        };
        self.clip();
    }

    /// Each edge bounds `t` on one side, so no cell is tested.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]
    fn clip(&mut self) {
        let ([ahead, beside, behind, other], ring) =
            (Border(self.edges).edges(), (self.side / 4) as i64);
        let first = ring.min(1).max(-behind).max(ring - other);
        let last = ring.min(ahead).min(ring + beside);
        self.left = (last - first + 1).max(0) as u32;

        let (t, sense) = if self.backward { (last, -1) } else { (first, 1) };
        let place = |ahead: i32, beside: i32| {
            (t * i64::from(ahead) + (t - ring) * i64::from(beside)) as i32
        };
        self.at = (place(self.ahead.0, self.beside.0), place(self.ahead.1, self.beside.1));
        self.step =
            (sense * (self.ahead.0 + self.beside.0), sense * (self.ahead.1 + self.beside.1));
    }

    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "a side has under 2^31 cells")]
    fn go(&mut self, cells: u32) {
        let moved = |at: i32, step: i32| at.wrapping_add(step * cells as i32);
        self.at = (moved(self.at.0, self.step.0), moved(self.at.1, self.step.1));
        self.left -= cells;
    }
}

impl Advance for Cursor {
    type Cell = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        // Each ring between the nearest and the farthest has a cell inside the border.
        while self.left == 0 {
            rare();
            self.turn();
        }
        let cell = self.at;
        self.go(1);
        Some(cell)
    }

    #[inline(always)]
    fn skip_on_leg(&mut self, cells: u64) -> bool {
        let cells = u32::try_from(cells).ok().filter(|&cells| cells <= self.left);
        cells.map(|cells| self.go(cells)).is_some()
    }

    #[inline]
    fn skip(&mut self, mut cells: u64) -> bool {
        // A seek costs about as much as this many sides. It counts on the four of one ring.
        for _ in 0..64 {
            if self.skip_on_leg(cells) {
                return true;
            }
            cells -= u64::from(self.left);
            self.turn();
        }
        false
    }
}
