//! The fast loop: moves along one leg with no overflow checks, and how it works out the shares.

use core::cell::Cell;
use core::hint::black_box;

use super::reciprocal::{Reciprocal, large_share, rests};
use super::track::Track;
use super::window::{Window, widened};
use crate::target::{self, Word};
use crate::{CellType, Scatter};

/// The most moves of one run, which bounds its outflow.
pub(super) const LONGEST_RUN: usize = 256;

/// What the kernel did.
pub(super) struct Run {
    pub moves: u32,
    pub outflow: u64,
}

/// Amounts under this are split exactly, and a run of them loses less than half a [`Word`].
pub(super) const fn limit<S: Scatter>() -> Word {
    let exact = if target::MULTIPLIES_WIDE {
        Word::MAX / S::STENCIL.denominator() as Word
    } else {
        small_limit::<S>()
    };
    lower(exact, Word::MAX / 2 / LONGEST_RUN as Word)
}

/// Amounts under this have a [`Reciprocal`], and are in the table of rests if there is one.
const fn small_limit<S: Scatter>() -> Word {
    let listed = if target::HAS_MEMORY_TO_SPARE { rests::<S>().len() as Word } else { Word::MAX };
    lower(Reciprocal::of::<S>().limit, listed)
}

const fn lower(a: Word, b: Word) -> Word {
    if a < b { a } else { b }
}

/// Follows `track` until it ends or an amount is too large. `limit` must rule out overflow, and be
/// at most [`limit`].
///
/// The `first` amount picks the arithmetic for the whole run: a choice at each move would often be
/// mispredicted.
#[inline]
pub(super) fn slide<S: Scatter, T: CellType>(
    cells: &[Cell<T>],
    track: &Track,
    first: Word,
    limit: Word,
) -> Run {
    let small = const { small_limit::<S>() };
    if target::MULTIPLIES_WIDE && first >= small {
        run::<S, T>(cells, track, limit, |window, amount| {
            window.scatter(amount, |weight| large_share::<S>(amount, weight), None);
        })
    } else {
        // Hidden, it is multiplied once and the small weights become shifts and additions. In
        // view, it would be folded into each weight, for one multiplication a share.
        let factor = black_box(Reciprocal::of::<S>().factor);
        run::<S, T>(cells, track, limit.min(small), |window, amount| {
            let listed = usize::try_from(amount).ok().and_then(|i| rests::<S>().get(i));
            let (scaled, rest) = (amount * factor, listed.map(|&rest| rest.into()));
            let share = |weight| (scaled * weight) >> Reciprocal::of::<S>().shift;
            window.scatter(amount, share, rest);
        })
    }
}

/// Up or down a grid too large for the caches, every move waits for a new page of memory. There,
/// each also reads a cell some moves on, so that it is in the cache in time.
#[inline]
fn run<S: Scatter, T: CellType>(
    cells: &[Cell<T>],
    track: &Track,
    limit: Word,
    scatter: impl Fn(&mut Window<'_, S, T>, Word),
) -> Run {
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

#[inline]
fn each_move<S: Scatter, T: CellType>(
    cells: &[Cell<T>],
    track: &Track,
    limit: Word,
    scatter: impl Fn(&mut Window<'_, S, T>, Word),
) -> Run {
    let Some(mut window) = Window::open(cells, track) else { return Run { moves: 0, outflow: 0 } };
    let mut moves = 0;
    while let Some(amount) = window.lift(limit) {
        scatter(&mut window, amount);
        window.slide();
        moves += 1;
    }
    Run { moves, outflow: widened(window.close()) }
}
