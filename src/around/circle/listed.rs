//! The first rings of a circle, where most searches end, sorted by the compiler.

use super::Circle;
use crate::around::region::Region;
use crate::target;

/// The table takes 8 KiB at radius 32, and half a KiB at 8.
const RADIUS: usize = if target::HAS_MEMORY_TO_SPARE { 32 } else { 8 };
const LIMIT: usize = RADIUS * RADIUS + 1;

/// The number of cells under each squared distance.
static UNDER: [u16; LIMIT + 1] = count();

/// The cells in order, measured along the first two headings.
static CELLS: [[i8; 2]; count()[LIMIT] as usize] = sort();

const fn count() -> [u16; LIMIT + 1] {
    let (mut under, mut i) = ([0; LIMIT + 1], 0);
    under[1] = 1;
    while i < RADIUS * (RADIUS + 1) {
        let (.., distance) = quarter_cell(i);
        if distance < LIMIT {
            under[distance + 1] += 4;
        }
        i += 1;
    }
    i = 0;
    while i < LIMIT {
        under[i + 1] += under[i];
        i += 1;
    }
    under
}

/// A counting sort. The centre is the zero that the table starts with.
const fn sort<const LEN: usize>() -> [[i8; 2]; LEN] {
    let (mut cells, mut next, mut i) = ([[0; 2]; LEN], count(), 0);
    while i < 4 * RADIUS * (RADIUS + 1) {
        let (a, b, distance) = quarter_cell(i % (RADIUS * (RADIUS + 1)));
        if distance < LIMIT {
            let turned = [[a, b], [-b, a], [-a, -b], [b, -a]];
            cells[next[distance] as usize] = turned[i / (RADIUS * (RADIUS + 1))];
            next[distance] += 1;
        }
        i += 1;
    }
    cells
}

/// Cell `i` of the first quarter, and its squared distance. Those of one ring come by angle.
#[expect(clippy::cast_possible_truncation, reason = "up to RADIUS")]
const fn quarter_cell(i: usize) -> (i8, i8, usize) {
    let (a, b) = (i % RADIUS + 1, i / RADIUS);
    (a as i8, b as i8, a * a + b * b)
}

/// The listed cells that begin `region`, and the rest of it. The list ignores the border, so it is
/// used only as far as a whole quarter is inside.
#[inline(always)]
pub(super) fn split(region: Region<Circle>) -> (&'static [[i8; 2]], Region<Circle>) {
    let (rows, cols) = region.border.extremes()[1];
    let inside = u64::from(rows.min(cols).unsigned_abs()).pow(2) + 1;
    let end = inside.min(region.far).min(LIMIT as u64);
    if region.near >= end || !region.border.holds((0, 0)) {
        return (&[], region);
    }
    #[expect(clippy::cast_possible_truncation, reason = "up to LIMIT")]
    let under = |distance: u64| UNDER.get(distance as usize).map_or(0, |&cells| cells.into());
    let listed = CELLS.get(under(region.near)..under(end)).unwrap_or_default();
    (listed, Region { near: end, ..region })
}
