//! The guard: why the kernel cannot overflow a cell, though it checks no addition.
//!
//! The naive way checks each addition to a cell. The guard instead has the kernel compare each
//! amount that it lifts with a `limit`, which is one comparison a move. That is enough, because
//! there is a bound on what a cell can ever gain.
//!
//! No cell is entered twice. So among all the moves with one heading, a given cell is hit by each
//! landing of the stencil at most once. Heading right, with the judge's stencil, these are the only
//! moves that can put sand on the cell `x`, each shown by the weight that it sends there:
//!
//! ```text
//!  .    .    2    .
//!  .   10    7    1
//!  5  rest   x    .
//!  .   10    7    1
//!  .    .    2    .
//! ```
//!
//! That is the stencil itself, turned half round, so the fractions add up to one whole. If every
//! amount is under `limit`, the cell gains less than `limit + landings` from that heading. The
//! extra grain for each landing allows for the rest, which is larger when shares round down. So a
//! cell that starts under `limit` stays under `(1 + headings) × (limit + landings)`.
//!
//! The two [`Load`]s use this bound in two ways. With all four headings, a fifth of the cell type's
//! range is a safe limit for the whole tornado. With one heading, a half is safe for one burst.

use core::cell::Cell;

use super::kernel::{self, Burst};
use super::track::Track;
use super::window::moves_clear_of;
use crate::target::Word;
use crate::{CellType, Scatter};

/// The most moves that one look ahead covers. If the kernel then stops early at a large amount, the
/// remainder of the look was wasted, so it is kept short.
const LONGEST_LOOK: usize = 128;

/// What is known about how full the cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Load {
    /// The grid has not been read since it was handed over or changed.
    Unknown,
    /// Every cell started under a fifth of its type's range, and so has every amount lifted
    /// since. That leaves room for all four headings, so no cell needs a look.
    Light,
    /// Some cell or amount has been larger. Each burst looks ahead first, and keeps to cells and
    /// amounts under half the range. That leaves room for its one heading.
    Heavy,
}

impl Load {
    /// Makes the load heavy if `sand`, a cell's starting sand or an amount lifted, is too much for
    /// a light one.
    #[inline]
    pub fn note<S: Scatter, T: CellType>(&mut self, sand: T) {
        if sand.into() >= const { safe_limit::<S, T>(5) } {
            *self = Self::Heavy;
        }
    }

    /// Shortens `track` to the moves that are safe without checks, and has the kernel make them.
    /// Their outflow is under 2^63. If the first move is not safe, this gives `None` or a burst of
    /// no moves.
    #[inline]
    pub fn unchecked_moves<S: Scatter, T: CellType>(
        self,
        cells: &mut [T],
        track: &mut Track,
    ) -> Option<Burst> {
        let is_light = self == Self::Light;
        let limit = if is_light { const { limit::<S, T>(5) } } else { const { limit::<S, T>(2) } };
        let first = Word::try_from((*cells.get(track.start)?).into()).ok();
        let first = first.filter(|&first| first < limit && track.moves > 0)?;
        // The lanes are slices of the same cells and may overlap, so they cannot be `&mut`.
        let cells = Cell::from_mut(cells).as_slice_of_cells();
        track.moves = track.moves.min(kernel::LONGEST_BURST);
        if !is_light {
            track.moves = track.moves.min(LONGEST_LOOK);
            let half = T::narrow(const { safe_limit::<S, T>(2) });
            track.moves = moves_clear_of::<S, T>(half, cells, track)?;
        }
        Some(kernel::burst::<S, T>(cells, track, first, limit))
    }
}

/// The largest `limit` for which `fraction × (limit + landings)` fits in a `T`. Here `fraction` is
/// the `1 + headings` of the bound above.
const fn safe_limit<S: Scatter, T: CellType>(fraction: u64) -> u64 {
    T::LARGEST / fraction - S::STENCIL.landings().len() as u64
}

/// The limit to give the kernel: amounts under it are both safe to add and split exactly.
#[allow(clippy::cast_possible_truncation, clippy::unnecessary_cast, reason = "the lower fits")]
const fn limit<S: Scatter, T: CellType>(fraction: u64) -> Word {
    let safe = safe_limit::<S, T>(fraction);
    let exact = kernel::exact_limit::<S>();
    if safe < exact as u64 { safe as Word } else { exact }
}
