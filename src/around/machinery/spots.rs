//! The route of an `Around`: its shape's gaps, each given as the cells of its [block](super::block).
//!
//! Round a centre of one cell every block is one cell, and each method here goes straight to the
//! shape.

use core::ops::ControlFlow::{self, Break, Continue};

use super::block::{Block, Extent, Spot, Visit, area};
use super::rect::{Gap, in_plane, placed};
use super::region::Region;
use super::rings::{RingCursor, Rings, jump_by_steps};
use super::search::{self, RingIndex};
use crate::arithmetic::rare;
use crate::walking::{Route, Stretch};

/// The cells of a scope in order. A centre can be so large that their number passes `u64::MAX`. Every
/// count here then stops at that number, which is never an index.
#[derive(Clone, Copy)]
pub(crate) struct Spots<S, const D: usize> {
    pub region: Region<D>,
    pub extent: Extent,
    pub shape: S,
}

#[derive(Clone, Copy)]
pub(crate) struct SpotCursor<S: Rings<D>, const D: usize> {
    gaps: S::Cursor,
    /// The next cell, if it is in the block of a gap that has already been taken.
    block: Option<Block<D>>,
}

impl<S: Rings<D>, const D: usize> Spots<S, D> {
    #[inline]
    fn is_wide(&self) -> bool {
        D == 2 && self.extent[0] | self.extent[1] != 0
    }

    #[inline(always)]
    pub fn block(&self, gap: Gap<D>, backward: bool) -> Block<D> {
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
            return self.shape.count(band);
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
        let cells =
            terms.into_iter().map(|(gaps, weight)| self.shape.count(gaps).saturating_mul(weight));
        cells.fold(0, u64::saturating_add)
    }

    /// The gaps of `ring` whose blocks may have more than one cell, in order. Each comes with its
    /// index among the ring's gaps, and the cells that its block has beyond the first.
    fn long_blocks(&self, ring: Region<D>) -> impl Iterator<Item = (u64, u64)> {
        let Self { shape, extent, .. } = *self;
        let distance = self.is_wide().then(|| S::UNITS.whole_distance(ring.near)).flatten();
        // Every shape meets the four headings in the order of the legs. In ring 0 they are one gap.
        let legs = if ring.near == 0 { 1 } else { 4 };
        (0..legs).filter_map(move |leg| {
            let gap = placed(ring.orientation.at_leg(leg), [distance?.try_into().ok()?, 0]);
            let more = match gap {
                [0, 0] => area(extent) - 1,
                [0, _] => extent[0],
                _ => extent[1],
            };
            let gap = in_plane(gap);
            ring.border.holds(gap).then(|| (shape.index_in_ring(ring, gap), more))
        })
    }

    /// The number of cells in `ring` before the block of `gap`, which is at its level.
    fn before_block(&self, ring: Region<D>, gap: Gap<D>) -> u64 {
        let gaps_before = self.shape.index_in_ring(ring, gap);
        if !self.is_wide() {
            return gaps_before;
        }
        let earlier = self.long_blocks(ring).filter(|&(at, _)| at < gaps_before);
        earlier.fold(gaps_before, |cells, (_, more)| cells.saturating_add(more))
    }

    /// The number of cells before `spot`, which is one of them.
    pub fn index(&self, spot: Spot<D>) -> u64 {
        let level = self.shape.level(spot.gap);
        let in_ring = self.before_block(self.region.ring(level), spot.gap);
        let index = self.count(0, level).saturating_add(in_ring);
        if !self.is_wide() {
            return index;
        }
        index.saturating_add(self.block(spot.gap, false).cells_to(spot.foot, self.extent))
    }

    /// The cells that come after a cell with this `gap`, which need not be one of them. `in_block`
    /// counts the cells of that gap's block that do not come after it. It is there for every centre
    /// that was made by `spanning`, even if the border has cut that down to one cell.
    ///
    /// The rings before the gap's are dropped from the route, and so need not be counted.
    #[inline(always)]
    pub fn after(mut self, gap: Gap<D>, in_block: Option<u64>) -> Stretch<Self> {
        let level = self.shape.level(gap);
        self.region = self.shape.tightened(self.region.band(level, u64::MAX));
        let mut front = self.cursor(0, false);
        let mut passed = 0;
        if self.region.ring(level).has_levels() {
            let in_list = if in_block.is_none() { front.gaps.pass_in_list(gap) } else { None };
            passed = in_list.unwrap_or_else(|| self.cells_through(gap, in_block.unwrap_or(1)));
            if in_list.is_none() {
                front = self.in_ring(RingIndex { level, index_in_ring: passed }, false);
            }
        }
        Stretch::with_front(self, passed..u64::MAX, front)
    }

    /// The number of cells in the ring of `gap` before its block, and `in_block` more if it has one.
    #[inline(never)]
    fn cells_through(self, gap: Gap<D>, in_block: u64) -> u64 {
        let ring = self.region.ring(self.shape.level(gap));
        let in_block = if ring.border.holds(gap) { in_block } else { 0 };
        self.before_block(ring, gap).saturating_add(in_block)
    }

    /// The ring of the cell at `index`, and the cells before it there.
    fn locate(&self, index: u64) -> Option<RingIndex> {
        let Region { border, near, far, .. } = self.shape.tightened(self.region);
        // A shape may be slow to count, and an index past all that the border holds needs no count.
        let side = |axis: usize| u64::from(border.max[axis].abs_diff(border.min[axis])) + 1;
        if !self.is_wide() && index >= (0..D).map(side).product() {
            return None;
        }
        let thin = if self.is_wide() { 0 } else { S::level_short_of(index).saturating_sub(near) };
        search::locate(near..far, S::UNITS, index, thin, |level| self.count(near, level))
    }

    /// [`Route::cursor`] anywhere but at the start. It takes `self` by value, so that a walk that
    /// calls it can still be kept in registers.
    #[inline(never)]
    fn search(self, index: u64, backward: bool) -> SpotCursor<S, D> {
        let Some(found) = self.locate(index) else {
            let gaps = self.shape.cursor(self.region.emptied(), backward);
            return SpotCursor { gaps, block: None };
        };
        self.in_ring(found, backward)
    }

    /// A cursor on the cell that has this place in its ring.
    #[inline(never)]
    fn in_ring(self, place: RingIndex, backward: bool) -> SpotCursor<S, D> {
        let RingIndex { level, index_in_ring } = place;
        let ring = self.region.ring(level);
        // The index counts cells, and the shape counts gaps. The two differ by the long blocks.
        let mut gap_index = index_in_ring;
        let mut into_block = 0;
        for (at, more) in self.long_blocks(ring) {
            let past = gap_index.saturating_sub(at);
            gap_index -= past.min(more);
            if past <= more {
                into_block = past;
                break;
            }
        }
        let (rest, to_jump) = if backward {
            (self.region.band(0, level + 1), self.shape.count(ring) - 1 - gap_index)
        } else {
            (self.region.band(level, u64::MAX), gap_index)
        };
        let mut gaps = self.shape.cursor(rest, backward);
        gaps.jump_exactly(to_jump);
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
            SpotCursor { gaps: self.shape.cursor(self.region, false), block: None }
        } else {
            self.search(index, backward)
        }
    }

    #[inline(never)]
    fn last_cursor(self) -> Option<Self::Cursor> {
        Some(SpotCursor { gaps: self.shape.cursor(self.region, true), block: None })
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

impl<S: Rings<D>, const D: usize> Stretch<Spots<S, D>> {
    /// `Iterator::try_fold`, which only `core` can override, from the front.
    #[inline(always)]
    pub fn try_fold<B, T>(
        &mut self,
        init: B,
        mut f: impl FnMut(B, Visit<D>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        let Self { mut remaining, is_endless, .. } = *self;
        if remaining == 0 {
            return Continue(init);
        }
        // The route is stopped when `f` breaks, and also at the last index.
        let end = self.route.try_fold(
            &mut self.front,
            init,
            #[inline(always)]
            |sum, cell| {
                remaining -= 1;
                match f(sum, cell) {
                    Continue(sum) if is_endless || remaining > 0 => Continue(sum),
                    result => Break(result),
                }
            },
        );
        self.remaining = remaining;
        match end {
            Break(result) => result,
            Continue(sum) => {
                self.finish();
                Continue(sum)
            }
        }
    }
}

impl<S: Rings<D>, const D: usize> Spots<S, D> {
    /// Folds the cells from `cursor` on. It goes forward.
    #[inline(always)]
    fn try_fold<B, T>(
        &self,
        cursor: &mut SpotCursor<S, D>,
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
