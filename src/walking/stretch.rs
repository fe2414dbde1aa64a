//! A range of a route's indices, taken from either end.

use core::ops::Range;

use super::Route;
use crate::arithmetic::rare;

/// The cells of a route that are still to come.
///
/// The two cursors know nothing of each other. What keeps them from crossing is the count of the
/// cells between them. So whatever moves a cursor must settle that count.
///
/// Every method is inlined, and no call that is not inlined borrows the whole. The optimiser can
/// then keep the fields in registers, which is what makes a short walk fast. The exception
/// is what follows an `Around`'s list, which is reached by a call.
#[derive(Clone, Copy)]
pub(crate) struct Stretch<R: Route> {
    pub route: R,
    /// The index after the last. Counting cells can be slow, so until the back is used this is the
    /// end that was asked for, and may be past the route's last cell.
    pub end: u64,
    /// The number of indices from the front to `end`.
    pub remaining: u64,
    /// So many indices remain that no program could step through them. The route's own end then
    /// stops the front, and `remaining` need not be tested. For a whole walk this is a constant,
    /// which lets the optimiser drop the count from a loop.
    pub is_endless: bool,
    pub front: R::Cursor,
    /// Most walks never use the back, so its cursor is made when it is first needed.
    pub back: Option<R::Cursor>,
}

impl<R: Route> Stretch<R> {
    #[inline(always)]
    pub fn new(route: R, indices: Range<u64>) -> Self {
        let front = route.cursor(indices.start, false);
        Self::with_front(route, indices, front)
    }

    /// [`new`](Self::new) for a caller that has a cursor for the first of the indices.
    #[inline(always)]
    pub fn with_front(route: R, Range { start, end }: Range<u64>, front: R::Cursor) -> Self {
        let is_endless = end == u64::MAX && start < u64::MAX / 2;
        Self { route, end, remaining: end.saturating_sub(start), is_endless, front, back: None }
    }

    /// The same place on another route that has the same indices.
    #[inline(always)]
    pub fn map<Q: Route>(self, route: Q, front: impl FnOnce(R::Cursor) -> Q::Cursor) -> Stretch<Q> {
        let Self { end, remaining, is_endless, .. } = self;
        Stretch { route, end, remaining, is_endless, front: front(self.front), back: None }
    }

    #[inline]
    pub fn indices(&self) -> Range<u64> {
        self.end - self.remaining..self.end
    }

    /// The number of cells still to come, if that needs no count.
    #[inline(always)]
    pub fn known_len(&self) -> Option<u64> {
        (!R::ENDS_ITSELF || self.back.is_some() || self.remaining == 0).then_some(self.remaining)
    }

    /// The number of cells still to come, which are counted if they must be.
    #[inline]
    pub fn len(&self) -> u64 {
        let counted = || self.route.len_before(self.end).saturating_sub(self.indices().start);
        self.known_len().unwrap_or_else(counted)
    }

    #[inline]
    pub fn size_hint(&self) -> (usize, Option<usize>) {
        let len = usize::try_from(self.len()).ok();
        (len.unwrap_or(usize::MAX), len)
    }

    /// Takes cells from one end, or gives `None` if none remain.
    ///
    /// `taker` gets the route, that end's cursor and the indices that remain. It gives back its
    /// result, and the number of cells that it moved the cursor over.
    #[inline(always)]
    pub fn take<T>(
        &mut self,
        backward: bool,
        taker: impl FnOnce(&R, &mut R::Cursor, Range<u64>) -> (Option<T>, u64),
    ) -> Option<T> {
        if backward && self.back.is_none() {
            rare();
            let start = self.indices().start;
            let len = self.len();
            let reaches_last_cell = R::ENDS_ITSELF && len < self.remaining;
            self.remaining = len;
            self.is_endless = false;
            self.end = start + self.remaining;
            if reaches_last_cell {
                self.back = self.route.last_cursor();
            }
            if self.back.is_none() {
                self.back = Some(self.route.cursor(self.end.saturating_sub(1), true));
            }
        }
        if !(R::ENDS_ITSELF && self.is_endless) && self.remaining == 0 {
            return None;
        }
        let indices = self.indices();
        let cursor = if backward { self.back.as_mut()? } else { &mut self.front };
        let (result, taken) = taker(&self.route, cursor, indices);
        self.remaining -= taken;
        if backward {
            self.end -= taken;
        }
        result
    }

    /// Notes that the route ended before the indices did.
    #[inline(always)]
    fn finish(&mut self) {
        self.end -= self.remaining;
        self.remaining = 0;
        self.is_endless = false;
    }

    #[inline(always)]
    pub fn next(&mut self, backward: bool) -> Option<R::Cell> {
        self.step(
            backward,
            #[inline(always)]
            |route, cursor| route.next(cursor, backward),
        )
    }

    /// [`next`](Self::next), with another way to step the cursor over one cell.
    #[inline(always)]
    pub fn step<T>(
        &mut self,
        backward: bool,
        step: impl FnOnce(&R, &mut R::Cursor) -> Option<T>,
    ) -> Option<T> {
        let cell = self.take(
            backward,
            #[inline(always)]
            |route, cursor, _| match step(route, cursor) {
                Some(cell) => (Some(cell), 1),
                None => (None, 0),
            },
        );
        if R::ENDS_ITSELF && cell.is_none() {
            self.finish();
        }
        cell
    }

    /// Drops `cells` cells from one end, or all that remain, and says how many indices that is.
    #[inline(always)]
    pub fn jump(&mut self, cells: u64, backward: bool) -> u64 {
        self.is_endless = false;
        self.take(
            backward,
            #[inline(always)]
            |route, cursor, indices| {
                let remaining = indices.end - indices.start;
                if cells >= remaining {
                    return (Some(remaining), remaining);
                }
                let rest = cells - route.jump(cursor, cells, backward);
                if rest > 0 {
                    rare();
                    let to = if backward { indices.end - 1 - cells } else { indices.start + cells };
                    *cursor = jumped(*route, *cursor, rest, to, backward);
                }
                (Some(cells), cells)
            },
        )
        .unwrap_or(0)
    }
}

/// `cursor` after `cells` more cells, which brings it to `index`.
///
/// A jump stops at a corner, and a step takes the cursor round it. That beats a search for the
/// index while there are few corners on the way.
#[inline(never)]
fn jumped<R: Route>(
    route: R,
    mut cursor: R::Cursor,
    mut cells: u64,
    index: u64,
    backward: bool,
) -> R::Cursor {
    const CORNERS_WORTH_A_SEARCH: u8 = 16;
    for _ in 0..CORNERS_WORTH_A_SEARCH {
        route.next(&mut cursor, backward);
        cells -= 1;
        cells -= route.jump(&mut cursor, cells, backward);
        if cells == 0 {
            return cursor;
        }
    }
    route.cursor(index, backward)
}
