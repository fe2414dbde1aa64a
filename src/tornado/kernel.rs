//! The kernel: the fast loop, which makes a *burst* of moves along one leg.
//!
//! The naive way to make a move, which is what the checked move in `storm.rs` does, is this:
//!
//! ```text
//! amount = take(grid[cell])
//! for each landing of the stencil:
//!     part = amount × weight / denominator, or for the last landing what the others leave
//!     to = cell + the landing's offset, turned to the heading
//!     if to is in the grid { grid[to] += part } else { outflow += part }    // or fail on overflow
//! ```
//!
//! The kernel gives the same result, and differs in four ways:
//!
//! 1. It does not turn offsets or look for the border. Both stay the same along a leg, so they are
//!    worked out once for the burst, as a [`Track`].
//! 2. It does not write each part to the grid. Neighbouring moves put sand on mostly the same
//!    cells, so a [`Window`] adds up the parts for a cell in a local and writes them once.
//! 3. It does not divide. It multiplies by a [`Reciprocal`] of the denominator.
//! 4. It does not check additions. The guard, in `guard.rs`, gives it a limit on amounts under
//!    which no cell can overflow, and the burst ends at the first amount that is not under it.
//!
//! The loop itself is [`each_move`], at the bottom. The two functions above it each make one choice
//! for the whole burst and pass it down as a closure. So the loop is compiled once for each choice,
//! and does not have to ask again at every move.

use core::cell::Cell;
use core::hint::black_box;

use super::reciprocal::{Reciprocal, large_share, rests};
use super::track::Track;
use super::window::{Window, widened};
use crate::target::{self, Word};
use crate::{CellType, Scatter};

/// The most moves in one burst. With the limit on amounts, this bounds a burst's outflow.
pub(super) const LONGEST_BURST: usize = 256;

/// What one call of the kernel did: the moves that it made, and the sand that they put outside the
/// grid.
pub(super) struct Burst {
    pub moves: u32,
    pub outflow: u64,
}

/// The kernel's own arithmetic is right for every amount under this: each share is exact, and the
/// outflow of the longest burst is under half the range of a [`Word`].
pub(super) const fn exact_limit<S: Scatter>() -> Word {
    let exact = if target::MULTIPLIES_WIDE {
        Word::MAX / S::STENCIL.denominator() as Word
    } else {
        small_limit::<S>()
    };
    lower(exact, Word::MAX / 2 / LONGEST_BURST as Word)
}

/// An amount under this is *small*: the stencil's [`Reciprocal`] gives its shares exactly, and it
/// is in the table of rests on targets that have one.
const fn small_limit<S: Scatter>() -> Word {
    let listed = if target::HAS_MEMORY_TO_SPARE { rests::<S>().len() as Word } else { Word::MAX };
    lower(Reciprocal::of::<S>().limit, listed)
}

const fn lower(a: Word, b: Word) -> Word {
    if a < b { a } else { b }
}

/// Makes the moves of `track`, until it ends or the next amount is not under `limit`. The caller's
/// `limit` must rule out overflow, and be at most [`exact_limit`].
///
/// The `first` amount to be lifted picks the arithmetic for the whole burst, because a choice at
/// each move would often be mispredicted. A burst that starts with a small amount therefore ends
/// at the first large one.
#[inline]
pub(super) fn burst<S: Scatter, T: CellType>(
    cells: &[Cell<T>],
    track: &Track,
    first: Word,
    limit: Word,
) -> Burst {
    let small = const { small_limit::<S>() };
    if target::MULTIPLIES_WIDE && first >= small {
        with_read_ahead::<S, T>(cells, track, limit, |window, amount| {
            window.scatter(amount, |weight| large_share::<S>(amount, weight), None);
        })
    } else {
        // `black_box` hides the factor from the optimiser. The amount is then multiplied by it
        // once, and multiplying that by each small weight takes only shifts and additions. If the
        // factor were known, it would be folded into each weight, for one multiplication a share.
        let factor = black_box(Reciprocal::of::<S>().factor);
        with_read_ahead::<S, T>(cells, track, limit.min(small), |window, amount| {
            let listed = usize::try_from(amount).ok().and_then(|i| rests::<S>().get(i));
            let scaled = amount * factor;
            let rest = listed.map(|&rest| rest.into());
            let share = |weight| (scaled * weight) >> Reciprocal::of::<S>().shift;
            window.scatter(amount, share, rest);
        })
    }
}

/// Calls [`each_move`], and makes it read ahead where that helps.
///
/// Going up or down a grid that is too large for the caches, every move would wait for a new page
/// of memory. There, each move also reads a cell further on, so that it is in the cache in time.
#[inline]
fn with_read_ahead<S: Scatter, T: CellType>(
    cells: &[Cell<T>],
    track: &Track,
    limit: Word,
    scatter: impl Fn(&mut Window<'_, S, T>, Word),
) -> Burst {
    let is_along_a_row = track.stride == 1 || track.stride == usize::MAX;
    if target::HAS_CACHES && size_of_val(cells) as u64 > 8 << 20 && !is_along_a_row {
        each_move(cells, track, limit, |window, amount| {
            window.read_ahead(16);
            scatter(window, amount);
        })
    } else {
        each_move(cells, track, limit, scatter)
    }
}

/// The loop. `scatter` splits one amount and hands its parts to the window.
#[inline]
fn each_move<S: Scatter, T: CellType>(
    cells: &[Cell<T>],
    track: &Track,
    limit: Word,
    scatter: impl Fn(&mut Window<'_, S, T>, Word),
) -> Burst {
    let Some(mut window) = Window::open(cells, track) else {
        return Burst { moves: 0, outflow: 0 };
    };
    let mut moves = 0;
    while let Some(amount) = window.lift(limit) {
        scatter(&mut window, amount);
        window.slide();
        moves += 1;
    }
    Burst { moves, outflow: widened(window.close()) }
}
