//! The first few dozen cells on the plane, one at a time.
//!
//! Most searches end there, and would throw away most of a sorted batch. But every row has its
//! columns in the same order. So it is enough to know the next cell of each row, and to give the
//! nearest of those.
//!
//! A cell is one number, which sorts as its key does: its level, and then four bits each for its
//! row and its column. That number is the sum of a *term* for the row and one for the column.

use super::view::BIAS;
use crate::sorting::insert;
use crate::sweep::{Key, Ladder};
use crate::target;

/// How many cells from the home cell this reaches. A small target has no flash to spare for it.
const REACH: u32 = if target::HAS_MEMORY_TO_SPARE { 4 } else { 0 };
const LINES: usize = 2 * REACH as usize + 1;

/// The term of a row or a column that has no cell to give. Two of them can be added.
const NONE: u64 = 1 << 62;

#[derive(Clone, Copy)]
pub(super) struct FirstCells {
    /// For each row, its next cell and the number of those that it has given.
    next: [u64; LINES],
    given: [u8; LINES],
    /// The columns' terms in order, and then [`NONE`].
    columns: [u64; LINES + 1],
    /// It gives the cells at the levels under this.
    pub far: u64,
}

impl FirstCells {
    pub const EMPTY: Self =
        Self { next: [NONE; LINES], given: [0; LINES], columns: [NONE; LINES + 1], far: 0 };

    /// The first of the cells at the levels under `far`. There are none if cells are so large that
    /// their numbers would not fit.
    #[inline]
    pub fn new(rows: &[Ladder; 3], columns: &[Ladder; 3], far: u64) -> Self {
        let step = rows[0].step.min(columns[0].step);
        if REACH == 0 || step >= 1 << 24 {
            return Self::EMPTY;
        }
        // A cell that is beyond the reach has at least that many whole cells between it and the point.
        let far = far.min(u64::from(REACH * step).pow(2));
        let mut cells = Self { far, ..Self::EMPTY };

        let mut len = 0;
        for_each_line(columns, far, |cost, place| {
            // An insertion puts ties in order.
            insert(&mut cells.columns, len, cost << 8 | place as u64, |a, b| a < b);
            len += 1;
        });
        for_each_line(rows, far, |cost, place| {
            if let Some(next) = cells.next.get_mut(place) {
                *next = (cost << 8 | (place as u64) << 4) + cells.columns[0];
            }
        });
        cells
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "it takes four bits")]
    pub fn next<const D: usize>(&mut self) -> Option<Key<D>> {
        let cell = self.next.iter().copied().fold(NONE, u64::min);
        if REACH == 0 || cell >> 8 >= self.far {
            return None;
        }
        let (row, column) = (cell as u32 / 16 % 16, cell as u32 % 16);
        let given = self.given.get_mut(row as usize)?;
        let &[old, new] = self.columns.get(usize::from(*given)..)?.first_chunk()?;
        *given += 1;
        *self.next.get_mut(row as usize)? = cell - old + new;

        let mut components = [BIAS - REACH + row; D];
        components[1] = BIAS - REACH + column;
        Some(Key { level: cell >> 8, components })
    }
}

/// Calls `f` with the cost of each row or column that is under `far`, and its place from the first that
/// is within reach. They come in order, except where costs tie.
#[inline(always)]
fn for_each_line([lower, home, upper]: &[Ladder; 3], far: u64, mut f: impl FnMut(u64, usize)) {
    let mut offer = |ladder: &Ladder, rung: u32| {
        let cost = ladder.cost(rung);
        if rung < ladder.len && cost < far {
            f(cost, (ladder.component_of(rung) - (BIAS - REACH)) as usize);
        }
    };
    offer(home, 0);
    let (nearer, farther) =
        if lower.first <= upper.first { (lower, upper) } else { (upper, lower) };
    for rung in 0..REACH {
        offer(nearer, rung);
        offer(farther, rung);
    }
}
