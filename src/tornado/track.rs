//! A run of moves along one leg, as indices into a slice.
//!
//! A *lane* is a row or column parallel to the leg, numbered from the traveller's left. A *slot*
//! is a place in a lane relative to the tornado, numbered from behind.

#![expect(clippy::inline_always, reason = "or the lanes would not stay in registers")]

use core::cell::Cell;

use crate::arithmetic::times;
use crate::stencil::SPAN;
use crate::{Heading, Scatter};

/// The leg's own lane, and the lifted cell's slot.
pub(super) const MIDDLE: usize = SPAN / 2;

/// `array::from_fn` without its loop, which would pin the array in memory in a build for size.
#[inline(always)]
pub(super) fn each_lane<T>(of: impl Fn(usize) -> T) -> [T; SPAN] {
    [of(0), of(1), of(2), of(3), of(4), of(5), of(6)]
}

/// Moves in which the stencil does not hang over either end of a lane. All in wrapping
/// arithmetic, so a distance may be negative.
pub(super) struct Track {
    /// The first cell entered.
    pub start: usize,
    /// From one cell entered to the next.
    pub stride: usize,
    /// From a cell entered to the one beside it in each lane. A lane outside the grid has the
    /// slice's length, which puts all of it out of bounds.
    pub lanes: [usize; SPAN],
    pub moves: usize,
}

impl Track {
    /// The most moves of a track that starts `behind` cells into lanes of `len` cells.
    #[inline]
    pub fn room<S: Scatter>(behind: usize, len: usize) -> usize {
        if behind < const { S::STENCIL.reach(Heading::Down) } {
            return 0;
        }
        len.saturating_sub(behind + const { S::STENCIL.reach(Heading::Up) })
    }

    /// The cell in `slot` of `lane` at the first move.
    #[inline(always)]
    pub fn index(&self, lane: usize, slot: usize) -> usize {
        let beside = if lane == MIDDLE { 0 } else { self.lanes[lane] };
        self.start.wrapping_add(beside).wrapping_add(times(slot.wrapping_sub(MIDDLE), self.stride))
    }
}

/// A stretch of each lane. They are slices of one length, read at one index, so a single
/// comparison is the bounds check of them all and the end of the loop.
#[derive(Clone)]
pub(super) struct Band<'a, T: Copy> {
    cells: &'a [Cell<T>],
    /// Where in each stretch the track starts: at its end, if the track runs backward.
    first: usize,
    stride: usize,
    at: usize,
    lanes: [&'a [Cell<T>]; SPAN],
}

impl<'a, T: Copy> Band<'a, T> {
    /// Every lane lies over `count` cells of the tornado's own, from `slot` on, until it is moved
    /// by [`lay`](Self::lay).
    #[inline(always)]
    pub fn new(cells: &'a [Cell<T>], track: &Track, slot: usize, count: usize) -> Option<Self> {
        let stride = track.stride;
        let distance = times(count.checked_sub(1)?, stride);
        let is_backward = stride > usize::MAX / 2;
        let (first, last) = if is_backward { (distance.wrapping_neg(), 0) } else { (0, distance) };
        let start = track.index(MIDDLE, slot).wrapping_sub(first);
        let own = cells.get(start..start.wrapping_add(first + last + 1))?;
        Some(Self { cells, first, stride, at: first, lanes: each_lane(|_| own) })
    }

    /// Makes `lane` start at the cell with `index`, unless that is outside the grid.
    #[inline(always)]
    pub fn lay(&mut self, lane: usize, index: usize) -> Option<()> {
        let (start, len) = (index.wrapping_sub(self.first), self.lanes[lane].len());
        let stretch = self.cells.get(start..start.wrapping_add(len)).unwrap_or(self.lanes[lane]);
        // Cut again, so that the optimiser knows the length whichever slice this is.
        self.lanes[lane] = stretch.get(..len)?;
        Some(())
    }

    /// The present cell of `lane`, or `None` past the end.
    #[inline(always)]
    pub fn cell(&self, lane: usize) -> Option<&'a Cell<T>> {
        self.lanes[lane].get(self.at)
    }

    #[inline(always)]
    pub fn step(&mut self) {
        self.at = self.at.wrapping_add(self.stride);
    }

    /// The cell that is as far from `index` as the band has stepped, if it is in the grid.
    #[inline(always)]
    pub fn cell_after(&self, index: usize) -> Option<&'a Cell<T>> {
        self.cells.get(index.wrapping_add(self.at).wrapping_sub(self.first))
    }
}
