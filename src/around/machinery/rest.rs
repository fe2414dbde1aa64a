//! The part of a walk that comes after its list.

use super::block::Spot;
use super::spots::Spots;
use crate::around::shapes::cursor::Cursor;
use crate::around::shapes::rings::Rings;
use crate::geometry::rect::Gap;
use crate::walking::Stretch;

pub(crate) type Rest<S, const D: usize> = Stretch<Spots<S, D>>;

/// [`Rest::next_spot`], going forward.
pub(crate) type NextSpot<S, const D: usize> = fn(&mut Rest<S, D>) -> Option<Spot<D>>;

impl<S: Rings<D>, const D: usize> Rest<S, D> {
    /// The next gap, if the cursor has it ready. The centre is one cell.
    #[inline(always)]
    pub fn next_ready(&mut self) -> Option<Gap<D>> {
        if self.remaining == 0 {
            return None;
        }
        let gap = self.front.gaps.started()?.next_ready()?;
        self.remaining -= 1;
        Some(gap)
    }

    /// The next gap, for which the cursor may have to be started or refilled. The centre is one cell.
    ///
    /// This and the method below are each one call, which does not depend on the user's types.
    #[inline(never)]
    pub fn next_gap(&mut self) -> Option<Gap<D>> {
        self.step(false, |route, cursor| {
            route.wake(cursor);
            cursor.gaps.started()?.next()
        })
    }

    /// The next cell from either end, round any centre.
    #[inline(never)]
    pub fn next_spot<const BACKWARD: bool>(&mut self) -> Option<Spot<D>> {
        self.next(BACKWARD)
    }
}
