//! A ring from its cells in one octant.
//!
//! A *folded* cell `(x, y)` has `x ≥ y ≥ 0`, and stands for up to eight cells. A ring goes through
//! the octants in turn, and through its folded cells in each: toward the diagonal in an even
//! octant, and back toward an axis in an odd one.

use core::ops::Range;

use crate::Orientation;
use crate::around::region::Cell;

pub(super) type Folded = (u32, u32);

/// Part of a list of folded cells, from the diagonal to the axis, and the octants to give it in.
#[derive(Clone, Default)]
pub(super) struct Ring {
    pub cells: Range<u8>,
    pub octants: Range<u8>,
}

#[derive(Clone)]
pub(super) struct Mirror {
    ring: Ring,
    /// The number of the ring's cells given in this octant.
    given: u8,
    /// The steps that `x` and `y` count in the first octant.
    axes: (Cell, Cell),
    backward: bool,
}

impl Mirror {
    #[inline]
    pub fn new(orientation: Orientation, backward: bool) -> Self {
        let (ahead, beside) = orientation.axes();
        let beside = if backward { (-beside.0, -beside.1) } else { beside };
        Self { ring: Ring::default(), given: 0, axes: (ahead, beside), backward }
    }

    #[inline]
    pub fn begin(&mut self, ring: Ring) {
        self.ring = ring;
    }

    /// The cell `a` along the first axis and `b` along the second.
    #[inline]
    pub fn image(&self, a: i32, b: i32) -> Cell {
        let (ahead, beside) = self.axes;
        (a * ahead.0 + b * beside.0, a * ahead.1 + b * beside.1)
    }

    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "under 2^31")]
    pub fn next(&mut self, folded: &[Folded]) -> Option<Cell> {
        const OCTANTS: [[i32; 4]; 8] = [
            [1, 0, 0, 1],
            [0, 1, 1, 0],
            [0, -1, 1, 0],
            [-1, 0, 0, 1],
            [-1, 0, 0, -1],
            [0, -1, -1, 0],
            [0, 1, -1, 0],
            [1, 0, 0, -1],
        ];
        loop {
            let Ring { cells, octants } = self.ring.clone();
            if octants.is_empty() {
                return None;
            }
            let (octant, odd) = (octants.start, octants.start % 2 == 1);
            let index = if odd { cells.start + self.given } else { cells.end - 1 - self.given };
            self.given += 1;
            if cells.start + self.given == cells.end {
                (self.given, self.ring.octants.start) = (0, octant + 1);
            }
            let &(x, y) = folded.get(usize::from(index))?;
            // A cell on an axis or a diagonal is in two octants, and belongs to the one that
            // starts there going forward. The centre is in all eight.
            let repeated = if odd == self.backward { x } else { 0 };
            if y != repeated || (x == 0 && octant == 0) {
                let ([p, q, r, s], x, y) = (OCTANTS[usize::from(octant % 8)], x as i32, y as i32);
                return Some(self.image(p * x + q * y, r * x + s * y));
            }
        }
    }
}
