//! The folded cells of a circle, ring by ring, a bufferful at a time.

use arrayvec::ArrayVec;

use super::mirror::{Folded, Ring};
use super::{Circle, reach};
use crate::arithmetic::square_root;
use crate::around::region::Region;

/// Three cursors must fit in the 1 KiB of a difference.
const ROOM: u8 = 20;

#[derive(Clone)]
pub(super) struct Annuli {
    /// The distances that have not been traced yet.
    pub region: Region<Circle>,
    /// The last annulus, in the order of its rings.
    pub cells: ArrayVec<Folded, { ROOM as usize }>,
    /// The number of those that have been given.
    given: u8,
    /// The width of the next annulus, in squared distances.
    width: u64,
    /// While the next ring has more cells than the buffer: an octant, and its columns passed.
    crowded: Option<(u8, u32)>,
    backward: bool,
}

fn distance((x, y): Folded) -> u64 {
    u64::from(x).pow(2) + u64::from(y).pow(2)
}

impl Annuli {
    #[inline]
    pub fn new(region: Region<Circle>, backward: bool) -> Self {
        // An octant gains π/8 cells with each squared distance, so this fills about 3/4.
        let width = 2 * u64::from(ROOM);
        Self { region, cells: ArrayVec::new(), given: 0, width, crowded: None, backward }
    }

    #[inline(never)]
    pub fn next_ring(&mut self) -> Option<Ring> {
        loop {
            if let Some((&first, others)) = self.cells.get(self.given.into()..)?.split_first() {
                let start = self.given;
                self.given += 1;
                for _ in others.iter().take_while(|&&cell| distance(cell) == distance(first)) {
                    self.given += 1;
                }
                return Some(Ring { cells: start..self.given, octants: 0..8 });
            }
            if let Some(ring) = self.next_of_crowded_ring() {
                return Some(ring);
            }
            self.refill()?;
        }
    }

    /// Traces an annulus, and fits the width of the next to what it held.
    fn refill(&mut self) -> Option<()> {
        self.region = self.region.tight();
        let left = self.region.far.checked_sub(self.region.near).filter(|&left| left > 0)?;
        let width = self.width.min(left);
        self.given = 0;
        if self.trace(self.next_distances(width)).is_some() {
            self.pass(width);
            self.sort();
            let len = self.cells.len() as u64;
            self.width = width.saturating_add(if len < u64::from(ROOM) / 2 {
                width.div_ceil(1 + len / 2)
            } else {
                0
            });
        } else {
            self.cells.clear();
            self.width = width - width.div_ceil(4).min(width - 1);
            self.crowded = (width == 1).then_some((0, 0));
        }
        Some(())
    }

    fn next_distances(&self, width: u64) -> (u64, u64) {
        let Region { near, far, .. } = self.region;
        if self.backward { (far - width, far) } else { (near, near + width) }
    }

    fn pass(&mut self, width: u64) {
        if self.backward { self.region.far -= width } else { self.region.near += width }
    }

    /// Lists the folded cells in `near..far` that have an image inside the border, those of one
    /// ring from the diagonal to the axis. Gives `None` if they do not fit.
    fn trace(&mut self, (near, far): (u64, u64)) -> Option<()> {
        // By absolute values, the border is a span of rows and a span of columns. Say that `a` is
        // the one that starts first. A cell's `y` must be in one span and its `x` in the other.
        let [least, most] = self.region.border.extremes();
        let span = |least: i32, most: i32| {
            (u64::from(least.unsigned_abs()), u64::from(most.unsigned_abs()) + 1)
        };
        let (rows, cols) = (span(least.0, most.0), span(least.1, most.1));
        let (a, b) = if rows.0 <= cols.0 { (rows, cols) } else { (cols, rows) };
        let y_in_both = ((b.0, a.1.max(b.1)), (b.0, a.1.min(b.1)));
        let y_in_a_alone = (b, (a.0, a.1.min(b.0)));

        self.cells.clear();
        for (xs, ys) in [y_in_both, y_in_a_alone] {
            if ys.0 >= ys.1 {
                continue;
            }
            // An arc of the octant crosses fewer columns than rows.
            let first = xs.0.max(reach(ys.1 - 1, near)).max(reach(0, near.div_ceil(2)));
            for x in first..xs.1.min(reach(ys.0, far)) {
                let mut y = ys.0.max(reach(x, near));
                while x * x + y * y < far && y < ys.1 && y <= x {
                    self.cells.try_push(folded(x, y)).ok()?;
                    y += 1;
                }
            }
        }
        Some(())
    }

    /// An insertion sort: stable, small, and with no way to panic.
    fn sort(&mut self) {
        let flip = if self.backward { u64::MAX } else { 0 };
        let cells = self.cells.as_mut_slice();
        for next in 1..cells.len() {
            let (cell, mut to) = (cells[next], next);
            while let Some([.., before, free]) = cells.get_mut(..=to) {
                if distance(*before) ^ flip <= distance(cell) ^ flip {
                    break;
                }
                (*free, to) = (*before, to - 1);
            }
            if let Some(free) = cells.get_mut(to) {
                *free = cell;
            }
        }
    }

    /// A ring that outgrows the buffer is searched again for each octant, and given cell by cell.
    fn next_of_crowded_ring(&mut self) -> Option<Ring> {
        let (first_octant, mut passed) = self.crowded.take()?;
        let (distance, _) = self.next_distances(1);
        let (diagonal, axis) = (reach(0, distance.div_ceil(2)), square_root(distance));
        for octant in first_octant..8 {
            while diagonal + u64::from(passed) <= axis {
                let x = if octant % 2 == 1 {
                    diagonal + u64::from(passed)
                } else {
                    axis - u64::from(passed)
                };
                let y = square_root(distance - x * x);
                passed += 1;
                if x * x + y * y == distance {
                    self.cells.clear();
                    self.cells.try_push(folded(x, y)).ok()?;
                    (self.given, self.crowded) = (1, Some((octant, passed)));
                    return Some(Ring { cells: 0..1, octants: octant..octant + 1 });
                }
            }
            passed = 0;
        }
        self.pass(1);
        None
    }
}

#[expect(clippy::cast_possible_truncation, reason = "both are under 2^31")]
fn folded(x: u64, y: u64) -> Folded {
    (x as u32, y as u32)
}
