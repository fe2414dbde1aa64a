//! Why the kernel cannot overflow a cell, though it checks no addition.
//!
//! A cell gets each target of each heading at most once, and one heading's parts of amounts under
//! `limit` add up to less than `limit + targets`, rounding included. So a cell that starts under
//! `limit` stays under `(1 + headings) × (limit + targets)`.

use core::cell::Cell;

use super::kernel::{self, Run};
use super::track::Track;
use super::window::moves_clear_of;
use crate::target::Word;
use crate::{CellType, Scatter};

/// The most moves that a look at the sand ahead covers. The rest of it is wasted if the kernel
/// then stops at a large amount.
const LONGEST_LOOK: usize = 128;

/// What is known about the sand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Load {
    /// Nothing yet.
    Unknown,
    /// Every cell started under a fifth of its type's range, and so has every amount lifted
    /// since. That leaves room for all four headings, so no cell needs a look.
    Light,
    /// Each run looks first, and keeps to cells and amounts under half the range. That leaves room
    /// for its one heading.
    Heavy,
}

impl Load {
    /// Takes account of a cell's starting sand, or of an amount lifted.
    #[inline]
    pub fn note<S: Scatter, T: CellType>(&mut self, sand: T) {
        if sand.into() >= const { part_of_range::<S, T>(5) } {
            *self = Self::Heavy;
        }
    }

    /// Makes as many of the track's moves as is safe without checks. Their outflow is under 2^63.
    #[inline]
    pub fn unchecked_moves<S: Scatter, T: CellType>(
        self,
        cells: &mut [T],
        track: &mut Track,
    ) -> Option<Run> {
        let is_light = self == Self::Light;
        let limit = if is_light { const { limit::<S, T>(5) } } else { const { limit::<S, T>(2) } };
        let first = Word::try_from((*cells.get(track.start)?).into()).ok();
        let first = first.filter(|&first| first < limit && track.moves > 0)?;
        let cells = Cell::from_mut(cells).as_slice_of_cells();
        track.moves = track.moves.min(kernel::LONGEST_RUN);
        if !is_light {
            track.moves = track.moves.min(LONGEST_LOOK);
            let half = T::narrow(const { part_of_range::<S, T>(2) });
            track.moves = moves_clear_of::<S, T>(half, cells, track)?;
        }
        Some(kernel::slide::<S, T>(cells, track, first, limit))
    }
}

/// One of `parts` parts of the range of `T`, less what rounding can add to it.
const fn part_of_range<S: Scatter, T: CellType>(parts: u64) -> u64 {
    T::LARGEST / parts - S::STENCIL.targets().len() as u64
}

#[allow(clippy::cast_possible_truncation, clippy::unnecessary_cast, reason = "the lower fits")]
const fn limit<S: Scatter, T: CellType>(parts: u64) -> Word {
    let (safe, exact) = (part_of_range::<S, T>(parts), kernel::limit::<S>());
    if safe < exact as u64 { safe as Word } else { exact }
}
