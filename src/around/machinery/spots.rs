//! The route of an `Around`: its shape's gaps, each given as the cells of its [block](super::block).
//!
//! Round a centre of one cell every block is one cell, and each method here goes straight to the
//! shape.

use self::SpotCursor::{Started, Unstarted};
use super::block::{Block, Extent, Spot, more_in_block};
use super::locate::{self, RingIndex};
use crate::arithmetic::rare;
use crate::around::shapes::cursor::Cursor;
use crate::around::shapes::region::Region;
use crate::around::shapes::rings::{FULL_ROOM, Rings};
use crate::geometry::rect::{Gap, in_layer, placed};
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
pub(crate) enum SpotCursor<S: Rings<D>, const D: usize> {
    /// Most walks end in their list, so a cursor with buffers is not made until it is first used. It then
    /// passes this many gaps.
    Unstarted(u64),
    /// The shape's cursor, and the next cell if that is in the block of a gap that it has already given.
    Started(S::Cursor<FULL_ROOM>, Option<Block<D>>),
}

impl<S: Rings<D>, const D: usize> Spots<S, D> {
    #[inline(always)]
    pub fn is_wide(&self) -> bool {
        D == 2 && self.extent[0] | self.extent[1] != 0
    }

    #[inline(always)]
    pub fn block(&self, gap: Gap<D>, backward: bool) -> Block<D> {
        Block::new(gap, self.extent, self.region.orientation, backward)
    }

    /// The next cell of `block`, or else the first of the block of the next gap.
    #[inline(always)]
    pub fn next_spot(
        &self,
        block: &mut Option<Block<D>>,
        backward: bool,
        next_gap: impl FnOnce() -> Option<Gap<D>>,
    ) -> Option<Spot<D>> {
        if !self.is_wide() {
            return Some(Spot::new(next_gap()?));
        }
        // Marking this as rare gives the registers to the loop for a centre of one cell.
        rare();
        let current = if let Some(current) = *block {
            current
        } else {
            let gap = next_gap()?;
            if let Some(spot) = Spot::off_axes(gap, self.extent) {
                return Some(spot);
            }
            self.block(gap, backward)
        };
        *block = current.next(self.extent);
        Some(current.spot)
    }

    /// Starts `cursor`, unless it has started or would have no gap.
    #[inline(always)]
    pub fn wake(&self, cursor: &mut SpotCursor<S, D>) {
        if !S::IS_POLYGON && matches!(cursor, Unstarted(_)) && self.region.has_levels() {
            self.start(cursor);
        }
    }

    /// It is not inlined, so that any copy that it makes is not on the stack during a later refill.
    #[inline(never)]
    fn start(&self, cursor: &mut SpotCursor<S, D>) {
        let Unstarted(passed) = *cursor else { return };
        *cursor = Started(self.shape.cursor(self.region, false), None);
        if let Started(gaps, _) = cursor {
            gaps.jump_exactly(passed);
        }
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
        let distance = self.is_wide().then(|| S::METRIC.whole_distance(ring.near)).flatten();
        // Every shape meets the four headings in the order of the legs. In ring 0 they are one gap.
        let legs = if ring.near == 0 { 1 } else { 4 };
        (0..legs).filter_map(move |leg| {
            let gap = placed(ring.orientation.at_leg(leg), [distance?.try_into().ok()?, 0]);
            let gap = in_layer(gap, 0);
            ring.border
                .holds(gap)
                .then(|| (shape.index_in_ring(ring, gap), more_in_block(gap, extent)))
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

    /// The number of cells before `spot`, which is one of them unless the border lacks it.
    pub fn index(&self, spot: Spot<D>) -> u64 {
        let level = self.shape.level(spot.gap);
        let in_ring = self.before_block(self.region.ring(level), spot.gap);
        let index = self.count(0, level).saturating_add(in_ring);
        if !self.is_wide() {
            return index;
        }
        index.saturating_add(self.block(spot.gap, false).cells_to(spot.foot, self.extent))
    }

    /// The number of cells in the box that holds the outer radius and is inside the border.
    pub fn most_cells(&self) -> u64 {
        let boxed @ Region { border, .. } = self.shape.boxed(Region { near: 0, ..self.region });
        let side = |axis: usize| {
            let gaps = u64::from(border.max[axis].abs_diff(border.min[axis])) + 1;
            gaps.saturating_add(self.extent.get(axis).copied().unwrap_or(0))
        };
        (0..D).map(side).fold(boxed.has_levels().into(), u64::saturating_mul)
    }

    /// The number of cells in the ring of `gap` before its block, and `in_block` more if it has one.
    #[inline(never)]
    pub fn cells_through(self, gap: Gap<D>, in_block: u64) -> u64 {
        let ring = self.shape.tightened(self.region.ring(self.shape.level(gap)));
        let in_block = if ring.border.holds(gap) { in_block } else { 0 };
        self.before_block(ring, gap).saturating_add(in_block)
    }

    /// The ring of the cell at `index`, and the cells before it there.
    fn locate(&self, index: u64) -> Option<RingIndex> {
        let Region { near, far, .. } = self.shape.tightened(self.region);
        // A shape may be slow to count, and an index past all that the border holds needs no count.
        if index >= self.most_cells() {
            return None;
        }
        let has_head_start = D == 2 && !self.is_wide();
        let thin = if has_head_start { locate::level_short_of(S::METRIC, index) } else { 0 };
        let thin = thin.saturating_sub(near);
        locate::locate(near..far, S::METRIC, index, thin, |level| self.count(near, level))
    }

    /// [`Route::cursor`] anywhere but at the start. It takes `self` by value, so that a walk that
    /// calls it can still be kept in registers.
    #[inline(never)]
    fn search(self, index: u64, backward: bool) -> SpotCursor<S, D> {
        let Some(found) = self.locate(index) else {
            return Started(self.shape.cursor(self.region.emptied(), backward), None);
        };
        self.in_ring(found, backward)
    }

    /// The cells after the first `passed`, which are all in the first ring.
    #[inline(always)]
    pub fn after(self, passed: u64) -> Stretch<Self> {
        let front = if S::IS_POLYGON || self.is_wide() {
            self.in_ring(RingIndex { level: self.region.near, index_in_ring: passed }, false)
        } else {
            Unstarted(passed)
        };
        Stretch::with_front(self, passed..u64::MAX, front)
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
            block.spot = Spot::in_block(gap, into_block, self.extent, self.region.orientation);
            block
        });
        Started(gaps, block)
    }
}

impl<S: Rings<D>, const D: usize> Route for Spots<S, D> {
    type Cell = Spot<D>;
    type Cursor = SpotCursor<S, D>;

    const ENDS_ITSELF: bool = true;

    #[inline(always)]
    fn len_before(&self, end: u64) -> u64 {
        // The copy is what the calls borrow, so that the walk itself can stay in registers.
        let spots = *self;
        // Where counting is slow, it goes no farther than it must.
        if S::METRIC.is_squared() && end < u64::MAX && spots.locate(end).is_some() {
            return end;
        }
        end.min(spots.count(0, u64::MAX))
    }

    #[inline(always)]
    fn cursor(&self, index: u64, backward: bool) -> Self::Cursor {
        match (index, backward) {
            (0, false) if S::IS_POLYGON => Started(self.shape.cursor(self.region, false), None),
            (0, false) => Unstarted(0),
            _ => self.search(index, backward),
        }
    }

    #[inline(never)]
    fn last_cursor(self) -> Option<Self::Cursor> {
        Some(Started(self.shape.cursor(self.region, true), None))
    }

    #[inline(always)]
    fn next(&self, cursor: &mut Self::Cursor, backward: bool) -> Option<Spot<D>> {
        self.wake(cursor);
        let Started(gaps, block) = cursor else { return None };
        self.next_spot(
            block,
            backward,
            #[inline(always)]
            || gaps.next(),
        )
    }

    #[inline(always)]
    fn jump(&self, cursor: &mut Self::Cursor, most: u64, backward: bool) -> u64 {
        const STEPS_WORTH_A_SEARCH: u64 = 1024;
        self.wake(cursor);
        if let (false, Started(gaps, _)) = (self.is_wide(), &mut *cursor) {
            return gaps.jump(most);
        }
        let steps = if most > STEPS_WORTH_A_SEARCH { 0 } else { most };
        for _ in 0..steps {
            self.next(cursor, backward);
        }
        steps
    }
}
