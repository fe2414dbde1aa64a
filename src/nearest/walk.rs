//! The iterators of a `Nearest`, which hand out what the sweep has sorted.

use core::fmt;
use core::iter::FusedIterator;

use arrayvec::ArrayVec;

use super::lattice::{FineCells, Lattice};
use super::ruler::{AtReach, Ruler, out_of_reach};
use crate::geometry::integer::{Integer, Origin};
use crate::geometry::metric::Metric;
use crate::geometry::rect::{Gap, each};
use crate::sweep::{Ladder, Spacing, Sweep};
use crate::target;
use crate::walking::{Distances, Levels};

/// The most cells in a batch.
const ROOM: usize = if target::HAS_MEMORY_TO_SPARE { 1024 } else { 8 };

/// The cells of a [`Nearest`](super::Nearest), nearest first.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Walk<P, I = i32, const D: usize = 2> {
    /// The home cell.
    origin: Origin<P, I, D>,
    batch: Batch<D>,
}

/// It does not depend on the user's types, so a program has one copy of its code for each dimension.
#[derive(Clone)]
struct Batch<const D: usize> {
    ladders: [Ladder<FineCells>; D],
    sweep: Sweep<D>,
    /// `gaps[taken..]` are still to be given. Each is measured from the home cell.
    gaps: ArrayVec<Gap<D>, ROOM>,
    taken: usize,
    at_reach: AtReach,
}

impl<const D: usize> Batch<D> {
    #[inline]
    fn next(&mut self) -> Option<Gap<D>> {
        if self.taken >= self.gaps.len() {
            self.refill();
        }
        let gap = *self.gaps.get(self.taken)?;
        self.taken += 1;
        Some(gap)
    }

    #[cold]
    #[inline(never)]
    fn refill(&mut self) {
        self.taken = 0;
        self.gaps.clear();
        self.sweep.next_batch::<_, ROOM>(&self.ladders, |gap| _ = self.gaps.try_push(gap));
        if let (true, Some(at_reach)) = (self.gaps.is_empty(), self.at_reach) {
            at_reach();
        }
    }
}

impl<P, I, const D: usize> Walk<P, I, D> {
    /// Gives each cell with the square of its distance in fine units. A middle can be at half a unit,
    /// and the square is then rounded up.
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// let mut cells = Nearest::by_middle([0, 0], [3, 4]).walk().with_distance_squared();
    /// assert_eq!(cells.next(), Some(([-1, -1], 7))); // 1.5² + 2² = 6.25
    /// ```
    #[inline]
    pub fn with_distance_squared(self) -> Distances<Self, u64> {
        Distances::new(self)
    }
}

impl<P: From<[I; D]>, I: Integer, const D: usize> Walk<P, I, D> {
    /// The cells of `ruler` from the level `near` on. If it `is_cut` short by the reach, it panics there.
    #[inline(always)]
    pub(super) fn new(ruler: &Ruler<D>, near: u64, is_cut: bool) -> Self {
        let Lattice { home, ladders, far } = Lattice::new(ruler);
        let at_reach: AtReach = is_cut.then_some(out_of_reach);
        let least_costs = each(&ladders, |_, ladder| ladder.least_cost());
        let nearest: u64 = least_costs.iter().sum();
        // Each axis keeps the rungs that are near enough when the other axes are at their nearest.
        let spare = far.saturating_sub(nearest);
        let ladders = each(&ladders, |axis, ladder| ladder.under(least_costs[axis] + spare));
        let farthest: u64 = ladders.iter().map(Ladder::greatest_cost).sum();
        // A short search must not pay for a full buffer, so the first window reaches only about two
        // cells out, along the axis on which cells are shortest.
        let pitch = ladders.iter().map(|ladder| ladder.spacing.pitch()).fold(u32::MAX, u32::min);
        let first_width = u64::from(pitch).pow(2).saturating_mul(4);
        let sweep = Sweep::new(near.max(nearest)..far.min(farthest + 1), first_width, false);
        Self {
            origin: Origin::new(home),
            batch: Batch { ladders, sweep, gaps: ArrayVec::new(), taken: 0, at_reach },
        }
    }
}

/// The cells that one [`Nearest`](super::Nearest) has and another lacks, made by
/// [`Nearest::difference`](super::Nearest::difference).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Difference<P, I = i32, const D: usize = 2> {
    /// Our cells that the other may lack.
    suspects: Walk<P, I, D>,
    other: Ruler<D>,
}

impl<P, I, const D: usize> Difference<P, I, D> {
    #[inline]
    pub(super) fn new(suspects: Walk<P, I, D>, other: Ruler<D>) -> Self {
        Self { suspects, other }
    }
}

impl<P: From<[I; D]>, I: Integer, const D: usize> Iterator for Walk<P, I, D> {
    type Item = P;

    #[inline]
    fn next(&mut self) -> Option<P> {
        let gap = self.batch.next()?;
        Some(self.origin.at_gap(&gap))
    }

    /// It is at most the box that holds the cells, and exact in the last batch.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let Batch { ladders, sweep, gaps, taken, .. } = &self.batch;
        let ready = gaps.len().saturating_sub(*taken);
        let in_box = ladders.iter().try_fold(1_usize, |cells, ladder| {
            cells.checked_mul((ladder.max.abs_diff(ladder.min) + 1).try_into().ok()?)
        });
        (ready, if sweep.is_finished() { Some(ready) } else { in_box })
    }
}

impl<P: From<[I; D]>, I: Integer, const D: usize> Levels for Walk<P, I, D> {
    const METRIC: Metric = Metric::Euclidean;

    #[inline]
    fn next_with_level(&mut self) -> Option<(P, u64)> {
        let gap = self.batch.next()?;
        let in_halves: u64 =
            self.batch.ladders.iter().zip(gap).map(|(ladder, rung)| ladder.cost(rung)).sum();
        Some((self.origin.at_gap(&gap), in_halves.div_ceil(4)))
    }
}

impl<P: From<[I; D]>, I: Integer, const D: usize> Iterator for Difference<P, I, D> {
    type Item = P;

    #[inline]
    fn next(&mut self) -> Option<P> {
        loop {
            let offset = each(&self.suspects.batch.next()?, |_, rung| rung.into());
            if !self.other.has(self.suspects.origin.widened(offset)) {
                return Some(self.suspects.origin.point(offset));
            }
        }
    }
}

macro_rules! fused_and_debug {
    ($($Iterator:ident: $this:ident => $walk:expr;)*) => {$(
        impl<P: From<[I; D]>, I: Integer, const D: usize> FusedIterator for $Iterator<P, I, D> {}

        impl<P, I: fmt::Debug, const D: usize> fmt::Debug for $Iterator<P, I, D> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let $this = self;
                let home = &$walk.origin.cell;
                f.debug_struct(stringify!($Iterator)).field("home", home).finish_non_exhaustive()
            }
        }
    )*};
}

fused_and_debug! {
    Walk: this => this;
    Difference: this => this.suspects;
}
