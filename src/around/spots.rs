//! The route of an `Around`: its shape's gaps, each given as the cells of its [block](super::block).
//!
//! Round a centre of one cell every block is one cell, and each method here goes straight to the
//! shape.

use core::marker::PhantomData;
use core::ops::ControlFlow;

use super::block::{Block, Extent, Spot, Visit};
use super::rect::{Gap, in_plane, placed};
use super::region::Region;
use super::search::{self, RingIndex};
use super::shape::{RingCursor, Rings, jump_by_steps};
use crate::arithmetic::rare;
use crate::walking::{Folds, Route};

/// The cells of a scope in order. A centre can be so large that their number passes `u64::MAX`. Every
/// count here then stops at that number, which is never an index.
#[derive(Clone, Copy)]
pub(crate) struct Spots<S, const D: usize> {
    pub region: Region<D>,
    pub extent: Extent,
    pub shape: PhantomData<S>,
}

#[derive(Clone, Copy)]
pub(crate) struct SpotCursor<S: Rings<D>, const D: usize> {
    gaps: S::Cursor,
    /// The next cell, if it is in the block of a gap that has already been taken.
    block: Option<Block<D>>,
}

impl<S: Rings<D>, const D: usize> Spots<S, D> {
    #[inline(always)]
    fn is_wide(&self) -> bool {
        D == 2 && self.extent[0] | self.extent[1] != 0
    }

    #[inline(always)]
    fn block(&self, gap: Gap<D>, backward: bool) -> Block<D> {
        Block::new(gap, self.extent, self.region.orientation, backward)
    }

    /// The next cell of `block`, or else the first of the block of the next gap.
    #[inline(always)]
    pub fn next_visit(
        &self,
        block: &mut Option<Block<D>>,
        backward: bool,
        next_gap: impl FnOnce() -> Option<Gap<D>>,
    ) -> Option<Visit<D>> {
        if !self.is_wide() {
            return Some(Spot { foot: [0; 2], gap: next_gap()? }.into());
        }
        // Marking this as rare gives the registers to the loop for a centre of one cell.
        rare();
        let current = match *block {
            Some(current) => current,
            None => self.block(next_gap()?, backward),
        };
        *block = current.next(self.extent);
        Some(current.spot.into())
    }

    /// The number of cells at the levels `near..far`.
    #[inline]
    fn count(&self, near: u64, far: u64) -> u64 {
        let band = self.region.band(near, far);
        if !self.is_wide() {
            return S::count(band);
        }
        // A gap has (1 + rows) × (1 + columns) cells, where each extent counts only if the gap is 0
        // along that axis. Multiplied out, that is one term for each of these four sets of gaps.
        let [rows, cols] = self.extent;
        let in_row_0 = band.slab(0, 0, 0);
        let terms = [
            (band, 1),
            (in_row_0, rows),
            (band.slab(1, 0, 0), cols),
            (in_row_0.slab(1, 0, 0), rows.saturating_mul(cols)),
        ];
        let cells = terms.into_iter().map(|(gaps, weight)| S::count(gaps).saturating_mul(weight));
        cells.fold(0, u64::saturating_add)
    }

    /// The gaps of `ring` whose blocks may have more than one cell, in order. Each comes with its
    /// index among the ring's gaps, and the cells that its block has beyond the first.
    fn long_blocks(&self, ring: Region<D>) -> impl Iterator<Item = (u64, u64)> {
        let extent = self.extent;
        let distance = self.is_wide().then(|| S::UNITS.whole_distance(ring.near)).flatten();
        // Every shape meets the four headings in the order of the legs.
        (0..4).filter_map(move |leg| {
            let gap = placed(ring.orientation.at_leg(leg), [distance?.try_into().ok()?, 0]);
            let more = match gap {
                [0, 0] => u64::MAX,
                [0, _] => extent[0],
                _ => extent[1],
            };
            let gap = in_plane(gap);
            ring.border.holds(gap).then(|| (S::index_in_ring(ring, gap), more))
        })
    }

    /// The number of cells before `spot`, which is one of them.
    pub fn index(&self, spot: Spot<D>) -> u64 {
        let level = S::level(spot.gap);
        let ring = self.region.ring(level);
        let gaps_before = S::index_in_ring(ring, spot.gap);
        let index = self.count(0, level).saturating_add(gaps_before);
        if !self.is_wide() {
            return index;
        }
        let earlier = self.long_blocks(ring).filter(|&(at, _)| at < gaps_before);
        let index = earlier.fold(index, |index, (_, more)| index.saturating_add(more));
        index.saturating_add(self.block(spot.gap, false).cells_to(spot.foot, self.extent))
    }

    /// The ring of the cell at `index`, and the cells before it there.
    fn locate(&self, index: u64) -> Option<RingIndex> {
        let Region { border, near, far, .. } = S::tightened(self.region);
        // A shape may be slow to count, and an index past all that the border holds needs no count.
        let side = |axis: usize| u64::from(border.max[axis].abs_diff(border.min[axis])) + 1;
        if !self.is_wide() && index >= (0..D).map(side).product() {
            return None;
        }
        let thin = if self.is_wide() { 0 } else { S::level_short_of(index).saturating_sub(near) };
        search::locate(near..far, S::UNITS, index, false, thin, |near, far| self.count(near, far))
    }

    /// [`Route::cursor`] anywhere but at the start. It takes `self` by value, so that a walk that
    /// calls it can still be kept in registers.
    #[inline(never)]
    fn search(self, index: u64, backward: bool) -> SpotCursor<S, D> {
        let Some(RingIndex { level, index_in_ring }) = self.locate(index) else {
            return SpotCursor { gaps: S::cursor(self.region.emptied(), backward), block: None };
        };
        // The index counts cells, and the shape counts gaps. The two differ by the long blocks.
        let mut gap_index = index_in_ring;
        let mut into_block = 0;
        for (at, more) in self.long_blocks(self.region.ring(level)) {
            let past = gap_index.saturating_sub(at);
            gap_index -= past.min(more);
            if past <= more {
                into_block = past;
                break;
            }
        }
        let mut gaps = S::cursor_in_ring(self.region, level, gap_index, backward);
        let gap = if self.is_wide() { gaps.next() } else { None };
        let block = gap.map(|gap| {
            let mut block = self.block(gap, backward);
            block.spot.foot = self.block(gap, false).foot_after(into_block, self.extent);
            block
        });
        SpotCursor { gaps, block }
    }
}

impl<S: Rings<D>, const D: usize> Route for Spots<S, D> {
    type Cell = Visit<D>;
    type Cursor = SpotCursor<S, D>;

    const COUNTS_AT_ONCE: bool = S::COUNTS_AT_ONCE;
    const ENDS_ITSELF: bool = true;

    #[inline(always)]
    fn len_before(&self, end: u64) -> u64 {
        // The copy is what the calls borrow, so that the walk itself can stay in registers.
        let spots = *self;
        // Where counting is slow, it goes no farther than it must.
        if !S::COUNTS_AT_ONCE && end < u64::MAX && spots.locate(end).is_some() {
            return end;
        }
        end.min(spots.count(0, u64::MAX))
    }

    #[inline(always)]
    fn cursor(&self, index: u64, backward: bool) -> Self::Cursor {
        if index == 0 && !backward {
            SpotCursor { gaps: S::cursor(self.region, false), block: None }
        } else {
            self.search(index, backward)
        }
    }

    #[inline(always)]
    fn next(&self, cursor: &mut Self::Cursor, backward: bool) -> Option<Visit<D>> {
        self.next_visit(
            &mut cursor.block,
            backward,
            #[inline(always)]
            || cursor.gaps.next(),
        )
    }

    #[inline(always)]
    fn jump(&self, cursor: &mut Self::Cursor, most: u64, backward: bool) -> u64 {
        if self.is_wide() {
            jump_by_steps(most, || self.next(cursor, backward))
        } else {
            cursor.gaps.jump(most)
        }
    }
}

impl<S: Rings<D>, const D: usize> Folds for Spots<S, D> {
    #[inline(always)]
    fn try_fold<B, T>(
        &self,
        cursor: &mut Self::Cursor,
        mut sum: B,
        mut f: impl FnMut(B, Visit<D>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        if !self.is_wide() {
            return cursor.gaps.try_fold(
                sum,
                #[inline(always)]
                |sum, gap| f(sum, Spot { foot: [0; 2], gap }.into()),
            );
        }
        let extent = self.extent;
        let orientation = self.region.orientation;
        if let Some(block) = cursor.block.take() {
            sum = block.try_fold(extent, &mut cursor.block, sum, &mut f)?;
        }
        cursor.gaps.try_fold(
            sum,
            #[inline(always)]
            |sum, gap| {
                if gap[0] != 0 && gap[1] != 0 {
                    return f(sum, Spot::off_the_axes(gap, extent).into());
                }
                Block::new(gap, extent, orientation, false).try_fold(
                    extent,
                    &mut cursor.block,
                    sum,
                    &mut f,
                )
            },
        )
    }
}
