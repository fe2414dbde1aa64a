//! A track: some moves along one leg, described as indices into a slice.
//!
//! The naive way finds each landing from its row and column: it turns the offset to the heading,
//! tests for the border, and works out `row × side + column`. Along a leg, all that changes from
//! one move to the next is that every index grows by the same *stride*. So a [`Track`] works the
//! indices out once, and the kernel is the same code for all four headings.
//!
//! A *lane* is a row or column parallel to the leg, numbered from the traveller's left. A *slot* is
//! a place in a lane relative to the tornado, numbered from behind. There are seven of each, for
//! the largest stencil, and the lifted cell `y` is in the middle. Heading right, on a grid of
//! side 9, the cells around `y` have these indices, less that of `y`:
//!
//! ```text
//! slot      …    2    3    4   …
//! lane 2       −10   −9   −8          to_lane[2] = −9
//! lane 3        −1    y   +1    →     stride     = +1
//! lane 4        +8   +9  +10          to_lane[4] = +9
//! ```
//!
//! Heading down, the stride is +9, and `to_lane[2]` is +1.

#![expect(clippy::inline_always, reason = "or the lanes would not stay in registers")]

use core::cell::Cell;

use crate::arithmetic::times;
use crate::stencil::SPAN;
use crate::{Heading, Scatter};

/// The number of the leg's own lane, and of the lifted cell's slot.
pub(super) const MIDDLE: usize = SPAN / 2;

/// `array::from_fn` without its loop, which would pin the array in memory in a build for size.
#[inline(always)]
pub(super) fn each_lane<T>(of: impl Fn(usize) -> T) -> [T; SPAN] {
    [of(0), of(1), of(2), of(3), of(4), of(5), of(6)]
}

/// Moves along one leg in which the stencil does not hang over either end of a lane.
///
/// Its distances are added with wrapping arithmetic, so a `usize` can stand for a negative one.
pub(super) struct Track {
    /// The index of the first cell entered.
    pub start: usize,
    /// The distance from one cell entered to the next.
    pub stride: usize,
    /// The distance from a cell entered to the one beside it in each lane. For a lane outside the
    /// grid it is the slice's length, which puts all of that lane out of bounds.
    pub to_lane: [usize; SPAN],
    /// The number of moves.
    pub moves: usize,
}

impl Track {
    /// How many moves fit in lanes of `len` cells, if `behind` of those lie behind the first cell
    /// entered. It is 0 if the stencil would hang over the near end at the first move.
    #[inline]
    pub fn room<S: Scatter>(behind: usize, len: usize) -> usize {
        if behind < const { S::STENCIL.reach(Heading::Down) } {
            return 0;
        }
        len.saturating_sub(behind + const { S::STENCIL.reach(Heading::Up) })
    }

    /// The index of the cell that is in `slot` of `lane` at the first move.
    #[inline(always)]
    pub fn index(&self, lane: usize, slot: usize) -> usize {
        let beside = if lane == MIDDLE { 0 } else { self.to_lane[lane] };
        self.start.wrapping_add(beside).wrapping_add(times(slot.wrapping_sub(MIDDLE), self.stride))
    }
}

/// The cells that a track goes over in each lane, with one position that steps along them all.
///
/// Each lane is a slice from its lowest index to its highest, of which every `stride`th cell is
/// used. The slices have one length and are read at one index. So a single comparison is the bounds
/// check of them all, and also ends the loop: going backward, the index wraps below 0 and so is out
/// of bounds too.
#[derive(Clone)]
pub(super) struct Lanes<'a, T: Copy> {
    cells: &'a [Cell<T>],
    /// Where in each slice the track starts: at 0, or at the last cell if the stride is negative.
    first: usize,
    stride: usize,
    /// Where in each slice the present cell is.
    at: usize,
    slices: [&'a [Cell<T>]; SPAN],
}

impl<'a, T: Copy> Lanes<'a, T> {
    /// Lanes that all lie over the same `count` cells of the tornado's own lane, from `slot` on.
    /// [`lay`](Self::lay) then moves each to its own cells. Gives `None` if `count` is 0.
    #[inline(always)]
    pub fn new(cells: &'a [Cell<T>], track: &Track, slot: usize, count: usize) -> Option<Self> {
        let stride = track.stride;
        let distance = times(count.checked_sub(1)?, stride);
        let is_backward = stride > usize::MAX / 2;
        let (first, last) = if is_backward { (distance.wrapping_neg(), 0) } else { (0, distance) };
        let start = track.index(MIDDLE, slot).wrapping_sub(first);
        let own = cells.get(start..start.wrapping_add(first + last + 1))?;
        Some(Self { cells, first, stride, at: first, slices: each_lane(|_| own) })
    }

    /// Moves `lane` so that it starts at the cell with `index`. If that is outside the grid, the
    /// lane stays over the tornado's own, which is how the window catches outflow.
    #[inline(always)]
    pub fn lay(&mut self, lane: usize, index: usize) -> Option<()> {
        let start = index.wrapping_sub(self.first);
        let len = self.slices[lane].len();
        let slice = self.cells.get(start..start.wrapping_add(len)).unwrap_or(self.slices[lane]);
        // Cut again, so that the optimiser knows the length whichever slice this is.
        self.slices[lane] = slice.get(..len)?;
        Some(())
    }

    /// The present cell of `lane`, or `None` past the end.
    #[inline(always)]
    pub fn cell(&self, lane: usize) -> Option<&'a Cell<T>> {
        self.slices[lane].get(self.at)
    }

    #[inline(always)]
    pub fn step(&mut self) {
        self.at = self.at.wrapping_add(self.stride);
    }

    /// The cell that is as far from `index` as the lanes have stepped, if it is in the grid.
    #[inline(always)]
    pub fn cell_after(&self, index: usize) -> Option<&'a Cell<T>> {
        self.cells.get(index.wrapping_add(self.at).wrapping_sub(self.first))
    }
}
