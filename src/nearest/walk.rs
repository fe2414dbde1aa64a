//! The iterators of a `Nearest`, which hand out what the sweep has sorted.

use core::fmt;
use core::iter::FusedIterator;

use arrayvec::ArrayVec;

use super::first_cells::FirstCells;
use super::view::{BIAS, View};
use crate::around::Integer;
use crate::around::integer::Origin;
use crate::around::machinery::rect::each;
use crate::sweep::{Key, Ladders, Sweep};
use crate::target;

/// The most cells in a batch.
const ROOM: usize = if target::HAS_MEMORY_TO_SPARE { 1024 } else { 8 };

/// The cells of a [`Nearest`](super::Nearest), nearest first.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Walk<P, I = i32, const D: usize = 2> {
    /// The home cell.
    origin: Origin<P, I, D>,
    first_cells: FirstCells,
    ladders: Ladders<D, 3>,
    sweep: Sweep<D>,
    /// `batch[taken..]` are still to be given.
    batch: ArrayVec<Key<D>, ROOM>,
    taken: usize,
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
    pub fn with_distance_squared(self) -> WithDistanceSquared<P, I, D> {
        WithDistanceSquared(self)
    }
}

impl<P: From<[I; D]>, I: Integer, const D: usize> Walk<P, I, D> {
    /// The cells of `view` from the level `near` on.
    #[inline]
    pub(super) fn new(view: &View<D>, near: u64) -> Self {
        let origin = Origin::new(view.home);
        let first_cells = match view.ladders.as_slice() {
            [rows, columns] if near == 0 => FirstCells::new(rows, columns, view.far()),
            _ => FirstCells::EMPTY,
        };
        let sweep = view.sweep(near.max(first_cells.far));
        Self { origin, first_cells, ladders: view.ladders, sweep, batch: ArrayVec::new(), taken: 0 }
    }

    /// The next cell's offset from the home cell, and its level.
    #[inline]
    fn next_offset(&mut self) -> Option<([i64; D], u64)> {
        if self.taken >= self.batch.len() {
            if let Some(key) = self.first_cells.next() {
                return Some((offset(&key), key.level));
            }
            refill(&mut self.sweep, &self.ladders, &mut self.batch);
            self.taken = 0;
        }
        let key = self.batch.get(self.taken)?;
        self.taken += 1;
        Some((offset(key), key.level))
    }
}

#[inline]
fn offset<const D: usize>(key: &Key<D>) -> [i64; D] {
    each(&key.components, |_, component| i64::from(component) - i64::from(BIAS))
}

/// It does not depend on the user's types, so a program has one copy for each dimension.
#[inline(never)]
fn refill<const D: usize>(
    sweep: &mut Sweep<D>,
    ladders: &Ladders<D, 3>,
    batch: &mut ArrayVec<Key<D>, ROOM>,
) {
    sweep.next_batch(ladders, batch, ROOM);
}

/// A [`Walk`] that gives `(cell, squared distance)`, made by [`Walk::with_distance_squared`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct WithDistanceSquared<P, I = i32, const D: usize = 2>(Walk<P, I, D>);

/// The cells that one [`Nearest`](super::Nearest) has and another lacks, made by
/// [`Nearest::difference`](super::Nearest::difference).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Difference<P, I = i32, const D: usize = 2> {
    /// Our cells that the other may lack.
    suspects: Walk<P, I, D>,
    other: View<D>,
}

impl<P, I, const D: usize> Difference<P, I, D> {
    #[inline]
    pub(super) fn new(suspects: Walk<P, I, D>, other: View<D>) -> Self {
        Self { suspects, other }
    }
}

impl<P: From<[I; D]>, I: Integer, const D: usize> Iterator for Walk<P, I, D> {
    type Item = P;

    #[inline]
    fn next(&mut self) -> Option<P> {
        let (offset, _) = self.next_offset()?;
        Some(self.origin.point(offset))
    }

    #[inline]
    fn fold<B, F: FnMut(B, P) -> B>(mut self, mut sum: B, mut f: F) -> B {
        while let Some(key) = self.first_cells.next() {
            sum = f(sum, self.origin.point(offset(&key)));
        }
        self.sweep.expect_all(&self.ladders, ROOM);
        loop {
            for key in self.batch.get(self.taken..).unwrap_or_default() {
                sum = f(sum, self.origin.point(offset(key)));
            }
            refill(&mut self.sweep, &self.ladders, &mut self.batch);
            self.taken = 0;
            if self.batch.is_empty() {
                return sum;
            }
        }
    }
}

impl<P: From<[I; D]>, I: Integer, const D: usize> Iterator for WithDistanceSquared<P, I, D> {
    type Item = (P, u64);

    #[inline]
    fn next(&mut self) -> Option<(P, u64)> {
        let (offset, level) = self.0.next_offset()?;
        // A level is in halves, squared.
        Some((self.0.origin.point(offset), level.div_ceil(4)))
    }
}

impl<P: From<[I; D]>, I: Integer, const D: usize> Iterator for Difference<P, I, D> {
    type Item = P;

    #[inline]
    fn next(&mut self) -> Option<P> {
        loop {
            let (offset, _) = self.suspects.next_offset()?;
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
    WithDistanceSquared: this => this.0;
    Difference: this => this.suspects;
}
