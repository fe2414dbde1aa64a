//! The fast loop: moves along one leg, with no overflow checks and no division.
//!
//! A *line* is a row or column parallel to the leg. The sand due on each line waits in a window
//! of locals that slides with the tornado, and is stored when it drops off the back. So a line
//! costs one store a move, however many shares land on it. Heading right:
//!
//! ```text
//! line 1    .  [2]  .   .       [ ] waits in the window
//! line 2   [1] [7] [10] .        y  is lifted, with the sand that waits for it
//! line 3    .   y  [rest][5]
//! line 4   [1] [7] [10] .
//! line 5    .  [2]  .   .
//! ```

use core::hint::black_box;
use core::mem;

use super::reciprocal::{Reciprocal, rests};
use crate::arithmetic::times;
use crate::stencil::SPAN;
use crate::target::{self, Word};
use crate::{CellType, Heading, Scatter, Stencil};

/// The leg's own line, and the lifted cell's slot in each line of the window.
pub(super) const MIDDLE: usize = SPAN / 2;

/// A run of moves as indices into a slice, in wrapping arithmetic.
///
/// The stencil must not hang over either end of a line during the run. A line that is outside
/// the grid is given the slice's length as its distance, which puts all of it out of bounds: the
/// bounds check then doubles as the test for outflow.
pub(super) struct Track {
    /// The first cell entered.
    pub start: usize,
    /// From one cell entered to the next.
    pub stride: usize,
    /// From a cell entered to the one beside it on each line, from the traveller's left.
    pub lines: [usize; SPAN],
    pub moves: usize,
}

/// Repeats `$body` with `$i` as each constant under `SPAN`. The window stays in registers only if
/// every index into it is a constant, and the optimiser does not unroll when it is saving space.
macro_rules! unroll {
    ($i:ident => $body:block) => {
        unroll!(@ $i $body 0 1 2 3 4 5 6)
    };
    (@ $i:ident $body:block $($n:literal)*) => {
        $({
            const $i: usize = $n;
            $body
        })*
    };
}
static_assertions::const_assert_eq!(SPAN, 7);

/// What a stencil puts in one slot of the window.
#[derive(Clone, Copy)]
struct Slot {
    weight: u32,
    takes_rest: bool,
    /// The rearmost slot of its line that takes sand, so the one that is stored.
    is_last: bool,
    /// Sand waits here between moves.
    waits: bool,
}

#[expect(clippy::cast_possible_truncation, reason = "under SPAN")]
const fn slot(stencil: &Stencil, line: usize, slot: usize) -> Slot {
    let targets = stencil.targets();
    let (mut weight, mut takes_rest) = (0, false);
    let (mut behind, mut here, mut ahead) = (false, false, false);
    let mut other = 0;
    while other < SPAN {
        let offset = (other as i8 - MIDDLE as i8, line as i8 - MIDDLE as i8);
        if let Some(i) = stencil.find(offset) {
            behind |= other < slot;
            ahead |= other > slot;
            if other == slot {
                (here, weight, takes_rest) = (true, targets[i].weight, i + 1 == targets.len());
            }
        }
        other += 1;
    }
    // The tornado itself collects what is ahead on its own line.
    let collected = line == MIDDLE && slot >= MIDDLE;
    Slot {
        weight,
        takes_rest,
        is_last: here && !behind && !collected,
        waits: ahead && (behind || here || collected),
    }
}

#[inline]
fn widened(word: impl Into<u64>) -> u64 {
    word.into()
}

/// Tells the optimiser to lay out the branch that calls this as the unlikely one.
#[cold]
#[inline]
fn rare() {}

/// Follows `track` until it ends or an amount is not under `limit`. Gives the number of moves
/// made and the sand lost. The caller's limit must rule out overflow and be in the exact range.
#[inline]
pub(super) fn slide<S: Scatter, T: CellType>(
    cells: &mut [T],
    track: &Track,
    limit: Word,
) -> (usize, u64) {
    // Up or down a grid too large for the caches, every move waits for a new page of memory.
    let crosses_pages =
        size_of_val(cells) as u64 > 8 << 20 && track.stride != 1 && track.stride != usize::MAX;
    if target::HAS_CACHES && crosses_pages {
        slide_reading_ahead::<S, T, 16>(cells, track, limit)
    } else {
        slide_reading_ahead::<S, T, 0>(cells, track, limit)
    }
}

/// Each move also reads the cell `AHEAD` moves on, so that it is in the cache in time.
#[inline]
fn slide_reading_ahead<S: Scatter, T: CellType, const AHEAD: usize>(
    cells: &mut [T],
    track: &Track,
    limit: Word,
) -> (usize, u64) {
    let Reciprocal { factor, shift, .. } = Reciprocal::of::<S>();
    // Hidden, it is multiplied once and the small weights become shifts and additions. In view,
    // it would be folded into each weight, for one multiplication a share.
    let factor = black_box(factor);
    let mut window: [[Word; SPAN]; SPAN] = [[0; SPAN]; SPAN];
    let (mut at, mut left, mut lost) = (track.start, track.moves, 0);

    macro_rules! is {
        ($field:ident) => {
            const { slot(&S::STENCIL, LINE, SLOT).$field }
        };
    }
    macro_rules! store {
        () => {
            let beside = if LINE == MIDDLE { 0 } else { track.lines[LINE] };
            let along = times(SLOT.wrapping_sub(MIDDLE), track.stride);
            let part = widened(window[LINE][SLOT]);
            match cells.get_mut(at.wrapping_add(beside.wrapping_add(along))) {
                Some(cell) => *cell = *cell + T::narrow(part),
                None => {
                    rare();
                    lost += part
                }
            }
        };
    }

    while left > 0 {
        if AHEAD > 0 {
            black_box(cells.get(at.wrapping_add(times(AHEAD, track.stride))).copied());
        }
        let Some(cell) = cells.get_mut(at) else { break };
        let amount = (*cell + T::narrow(widened(window[MIDDLE][MIDDLE]))).into();
        let Some(amount) = Word::try_from(amount).ok().filter(|&amount| amount < limit) else {
            break;
        };
        (*cell, window[MIDDLE][MIDDLE]) = (T::zero(), 0);

        let (scaled, mut rest) = (amount * factor, amount);
        let known_rest = rests::<S>().get(usize::try_from(amount).unwrap_or(usize::MAX));
        unroll!(LINE => { unroll!(SLOT => {
            if const { slot(&S::STENCIL, LINE, SLOT).weight > 0 } {
                let part = (scaled * Word::from(is!(weight))) >> shift;
                window[LINE][SLOT] += part;
                rest -= part;
            }
        });});
        let rest = if let Some(&known) = known_rest {
            known.into()
        } else {
            rare();
            rest
        };
        unroll!(LINE => { unroll!(SLOT => {
            if is!(takes_rest) {
                window[LINE][SLOT] += rest;
            }
            if is!(is_last) {
                store!();
            }
            // The window slides: this slot's sand is now one further back.
            let waiting = mem::take(&mut window[LINE][SLOT]);
            if let Some(behind) = SLOT.checked_sub(1) {
                window[LINE][behind] = waiting;
            }
        });});
        (at, left) = (at.wrapping_add(track.stride), left - 1);
    }

    unroll!(LINE => { unroll!(SLOT => {
        if is!(waits) {
            store!();
        }
    });});
    (track.moves - left, lost)
}

/// The most moves of a track that starts `behind` cells into lines of `len` cells.
#[inline]
pub(super) fn room<S: Scatter>(behind: usize, len: usize) -> usize {
    if behind < const { S::STENCIL.reach(Heading::Down) } {
        return 0;
    }
    len.saturating_sub(behind + const { S::STENCIL.reach(Heading::Up) })
}
