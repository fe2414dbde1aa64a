//! The part of a walk that comes after its [head](super::head): a stretch of the zone's route.

use super::block::Spot;
use super::spots::SpotCursor::Started;
use super::spots::Spots;
use crate::around::shapes::cursor::Cursor;
use crate::around::shapes::rings::Rings;
use crate::geometry::rect::Gap;
use crate::walking::Stretch;

/// The call that takes the next cell from the front: [`Stretch::next_round_one_cell`], or round a wide centre
/// [`Stretch::next_in_any_zone`]. A walk is given it as a value, so that a program with no wide centre never names
/// the second, and is spared 4 KiB of flash.
pub(crate) type Call<S, const D: usize> = fn(&mut Stretch<Spots<S, D>>) -> Option<Spot<D>>;

impl<S: Rings<D>, const D: usize> Stretch<Spots<S, D>> {
    /// The next gap from either end, if that end's cursor has it ready and it stands for one cell.
    #[inline(always)]
    pub fn next_ready(&mut self, backward: bool) -> Option<Gap<D>> {
        let cursor = if backward { self.back.as_mut()? } else { &mut self.front };
        let (Started(gaps, _), 1.., false) = (cursor, self.remaining, self.route.is_wide()) else {
            return None;
        };
        let gap = gaps.next_ready()?;
        self.remaining -= 1;
        self.end -= u64::from(backward);
        Some(gap)
    }

    /// The next cell round a centre of one cell. The cursor may have to be started or refilled.
    #[inline(never)]
    pub fn next_round_one_cell(&mut self) -> Option<Spot<D>> {
        self.step(false, |route, cursor| {
            route.wake(cursor);
            let Started(gaps, _) = cursor else { return None };
            gaps.next().map(Spot::new)
        })
    }

    /// The next cell from either end, round any centre.
    #[inline(never)]
    pub fn next_in_any_zone<const BACKWARD: bool>(&mut self) -> Option<Spot<D>> {
        self.next(BACKWARD)
    }
}
