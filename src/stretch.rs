//! A range of indices, taken from either end: what every walk is, whatever its order.

use core::ops::{Bound, Range, RangeBounds};

use crate::arithmetic::rare;

/// Cells in an order.
pub(crate) trait Route: Copy {
    /// A place in the order, and a direction.
    type Cursor: Advance;

    /// Whether [`len`](Self::len) is quick enough to call for every walk.
    const COUNTS_AT_ONCE: bool = true;

    fn len(&self) -> u64;

    /// The number of cells with an index under `end`.
    #[inline(always)]
    fn len_before(&self, end: u64) -> u64 {
        end.min(self.len())
    }

    /// A cursor that gives the cell at `index` first, then goes on or back. Past the last cell it
    /// is of no use, and must give nothing unless the route counts at once.
    fn seek(&self, index: u64, backward: bool) -> Self::Cursor;
}

/// A cursor of a [`Route`]. It need not know where the route ends, if that counts at once.
pub(crate) trait Advance: Clone {
    type Cell;

    fn next(&mut self) -> Option<Self::Cell>;

    /// Passes `cells` cells if that is quick, and takes little code.
    fn hop(&mut self, cells: u64) -> bool;

    /// Passes `cells` cells if that is quicker than seeking. If not, the cursor is spoilt.
    fn skip(&mut self, _cells: u64) -> bool {
        false
    }
}

/// Every method is inlined and no call borrows the whole, so that it can live in registers.
#[derive(Clone)]
pub(crate) struct Stretch<R: Route> {
    pub route: R,
    /// Unless the cells are [counted](Self::is_counted), this may be past the last.
    end: u64,
    remaining: u64,
    front: R::Cursor,
    /// Found when it is first used.
    back: Option<R::Cursor>,
}

type Cell<R> = <<R as Route>::Cursor as Advance>::Cell;

impl<R: Route> Stretch<R> {
    #[inline(always)]
    pub fn new(route: R, indices: Range<u64>) -> Self {
        let end = if R::COUNTS_AT_ONCE { route.len_before(indices.end) } else { indices.end };
        let front = route.seek(indices.start, false);
        Self { route, end, remaining: end.saturating_sub(indices.start), front, back: None }
    }

    /// The same place on another route with the same indices.
    #[inline(always)]
    pub fn map<Q: Route>(self, route: Q, front: impl FnOnce(R::Cursor) -> Q::Cursor) -> Stretch<Q> {
        let Self { end, remaining, .. } = self;
        Stretch { route, end, remaining, front: front(self.front), back: None }
    }

    #[inline]
    pub fn indices(&self) -> Range<u64> {
        self.end - self.remaining..self.end
    }

    #[inline]
    fn is_counted(&self) -> bool {
        R::COUNTS_AT_ONCE || self.back.is_some()
    }

    /// The number of cells still to come, which are counted if they must be.
    #[inline]
    pub fn remaining(&self) -> u64 {
        if self.is_counted() {
            return self.remaining;
        }
        self.remaining.saturating_sub(self.end - self.route.len_before(self.end))
    }

    #[inline]
    pub fn size_hint(&self) -> (usize, Option<usize>) {
        let most = usize::try_from(self.remaining).ok();
        (if self.is_counted() { most.unwrap_or(usize::MAX) } else { 0 }, most)
    }

    /// Says whether a cell remains, having made ready the cursor of one end.
    #[inline(always)]
    pub fn has_cell(&mut self, backward: bool) -> bool {
        if backward && self.back.is_none() {
            rare();
            let remaining = self.remaining();
            (self.end, self.remaining) = (self.end - (self.remaining - remaining), remaining);
            self.back = Some(self.route.seek(self.end.wrapping_sub(1), true));
        }
        self.remaining > 0
    }

    /// The cursor of an end that is ready. The caller says how many cells it [`took`](Self::took).
    #[inline(always)]
    pub fn cursor(&mut self, backward: bool) -> &mut R::Cursor {
        if backward { self.back.get_or_insert_with(|| self.front.clone()) } else { &mut self.front }
    }

    #[inline(always)]
    pub fn took(&mut self, cells: u64, backward: bool) {
        self.remaining -= cells;
        if backward {
            self.end -= cells;
        }
    }

    #[inline(always)]
    pub fn next(&mut self, backward: bool) -> Option<Cell<R>> {
        if !self.has_cell(backward) {
            return None;
        }
        let cell = self.cursor(backward).next();
        if cell.is_some() {
            self.took(1, backward);
        } else {
            rare();
            (self.end, self.remaining) = (self.end - self.remaining, 0);
        }
        cell
    }

    #[inline(always)]
    pub fn nth(&mut self, n: usize, backward: bool) -> Option<Cell<R>> {
        let n = n as u64;
        if !self.has_cell(backward) || n >= self.remaining {
            self.took(self.remaining, backward);
            return None;
        }
        self.took(n, backward);
        if !self.cursor(backward).hop(n) {
            rare();
            let (route, indices, cursor) = (self.route, self.indices(), self.cursor(backward));
            *cursor = jumped(route, cursor.clone(), n, indices, backward);
        }
        self.next(backward)
    }
}

/// `cursor` after `n` more cells, which leave `indices`.
#[inline(never)]
fn jumped<R: Route>(
    route: R,
    mut cursor: R::Cursor,
    n: u64,
    indices: Range<u64>,
    backward: bool,
) -> R::Cursor {
    if cursor.skip(n) {
        return cursor;
    }
    route.seek(if backward { indices.end - 1 } else { indices.start }, backward)
}

/// Saturating loses nothing, because no index or ring is as large as `u64::MAX`.
#[inline]
pub(crate) fn half_open(bounds: &impl RangeBounds<u64>) -> Range<u64> {
    let start = match bounds.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match bounds.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => u64::MAX,
    };
    start..end
}
