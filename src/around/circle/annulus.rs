//! The cells of a circle in one octant, a thin annulus at a time.
//!
//! A *folded* cell `(x, y)` has `x ≥ y ≥ 0`, and stands for its mirror images too.

use arrayvec::ArrayVec;

use super::Circle;
use super::edge::{Edge, reach};
use crate::around::region::{Cell, Region};
use crate::around::shape::Rings;

/// The most that lets the three cursors of a difference fit in 1 KiB.
pub(super) const ROOM: usize = 22;

/// An annulus leaves some room for unfolding its first ring.
const MOST: usize = ROOM - 3;

pub(super) type Stack = ArrayVec<Cell, ROOM>;

#[derive(Clone)]
pub(super) struct Annuli {
    /// The distances that have not been traced yet.
    pub region: Region<Circle>,
    /// The width of the next annulus, in squared distances.
    width: u64,
}

impl Annuli {
    #[inline]
    pub fn new(region: Region<Circle>) -> Self {
        // An octant gains π/8 cells with each squared distance, so this fills about 3/4.
        Self { region, width: 2 * MOST as u64 }
    }

    /// Puts the folded cells of the next annulus on an empty stack, the first ring on top and each
    /// ring from the diagonal up to the axis. A ring that cannot fit is cut short when the stack
    /// is full. Gives `None` if no distance is left.
    pub fn trace(&mut self, stack: &mut Stack, backward: bool) -> Option<()> {
        self.region = self.region.tight();
        let Region { near, far, .. } = self.region;
        let mut width = self.width.min(far.checked_sub(near).filter(|&left| left > 0)?);
        loop {
            let band = if backward { (far - width, far) } else { (near, near + width) };
            // A single ring may have all the room.
            if self.list(band, stack, if width == 1 { ROOM } else { MOST }).is_some() || width == 1
            {
                break;
            }
            width -= width.div_ceil(4);
        }
        if backward {
            self.region.far -= width;
        } else {
            self.region.near += width;
        }
        // Where the border leaves few cells, the width grows until it holds enough.
        let growth = match stack.len() {
            len if len < MOST / 4 => width,
            len if len < MOST / 2 => width.div_ceil(4),
            _ => 0,
        };
        self.width = width.saturating_add(growth);
        sort(stack, backward);
        Some(())
    }

    /// Lists the folded cells in `near..far` that have an image inside the border, by columns.
    /// Gives `None` if there are over `most`.
    fn list(&self, (near, far): (u64, u64), stack: &mut Stack, most: usize) -> Option<()> {
        // By absolute values, the border is a span of rows and a span of columns. Say that `a` is
        // the one that starts first. A cell's `y` must be in one span and its `x` in the other.
        let [nearest, farthest] = self.region.border.extremes();
        let span =
            |from: i32, to: i32| (u64::from(from.unsigned_abs()), u64::from(to.unsigned_abs()) + 1);
        let (rows, cols) = (span(nearest.0, farthest.0), span(nearest.1, farthest.1));
        let (a, b) = if rows.0 <= cols.0 { (rows, cols) } else { (cols, rows) };
        let y_in_both = ((b.0, a.1.max(b.1)), (b.0, a.1.min(b.1)));
        let y_in_a_alone = (b, (a.0, a.1.min(b.0)));

        stack.clear();
        for (xs, ys) in [y_in_both, y_in_a_alone] {
            if ys.0 >= ys.1 {
                continue;
            }
            // An arc of the octant crosses fewer columns than rows.
            let first = xs.0.max(reach(ys.1 - 1, near)).max(diagonal(near));
            let mut inner = Edge::new(near);
            for x in first..xs.1.min(reach(ys.0, far)) {
                let mut y = ys.0.max(inner.reach(x));
                while x * x + y * y < far && y < ys.1 && y <= x {
                    (stack.len() < most).then_some(())?;
                    stack.try_push(folded(x, y)).ok()?;
                    y += 1;
                }
            }
        }
        Some(())
    }
}

/// The first column of the octant that has a cell at `distance` or beyond.
pub(super) fn diagonal(distance: u64) -> u64 {
    reach(0, distance.div_ceil(2))
}

#[expect(clippy::cast_possible_truncation, reason = "both are under 2^31")]
pub(super) fn folded(x: u64, y: u64) -> Cell {
    (x as i32, y as i32)
}

/// An insertion sort: stable, small, and with no way to panic.
fn sort(cells: &mut [Cell], farthest_on_top: bool) {
    let flip = if farthest_on_top { 0 } else { u64::MAX };
    for next in 1..cells.len() {
        let (cell, mut to) = (cells[next], next);
        while let Some([.., before, free]) = cells.get_mut(..=to) {
            if Circle::distance(*before) ^ flip <= Circle::distance(cell) ^ flip {
                break;
            }
            (*free, to) = (*before, to - 1);
        }
        if let Some(free) = cells.get_mut(to) {
            *free = cell;
        }
    }
}
