//! The part of a walk that is read from the shape's list.
//!
//! An entry of the list is mostly one cell. But it can stand for a *block* of cells: a line beside a
//! [wide centre](super::block), that centre itself, or a column of a cylinder. A cell's *rank* is the number of
//! cells before it in its block, so to go through any block is only to count.

use super::block::{Spot, more_in_block};
use super::spots::Spots;
use crate::around::shapes::listed::Listed;
use crate::around::shapes::pending::Pending;
use crate::around::shapes::rings::Rings;
use crate::geometry::rect::{Gap, in_layer};
use crate::target;

/// The first cells of a walk. It goes forward only.
#[derive(Clone, Copy)]
pub(crate) struct Head<S: Rings<D>, const D: usize> {
    pub listed: Listed<S, D>,
    /// Whether `spanning` was called. The compiler mostly knows that, where it cannot know the centre's extent.
    pub is_spanning: bool,
    /// The open block: the gap of its entry, and the ranks that are still to come.
    open: Gap<2>,
    pub ranks: Pending,
}

impl<S: Rings<D>, const D: usize> Head<S, D> {
    #[inline(always)]
    pub const fn empty(is_spanning: bool) -> Self {
        Self { listed: Listed::NONE, is_spanning, open: [0; 2], ranks: Pending::NONE }
    }

    /// Takes the first rings off `route`, unless they must all go through the shape's cursor.
    #[inline(always)]
    pub fn take_from(route: &mut Spots<S, D>, is_spanning: bool) -> Self {
        let head = Self::empty(is_spanning);
        // A rank has 32 bits, which is too few for the cells of a larger centre.
        let is_small = route.extent[0] | route.extent[1] < 1 << 15;
        if S::IS_POLYGON || is_spanning && !(head.has_blocks() && is_small) {
            return head;
        }
        let mut region = route.region;
        if let Some(cylinder) = route.shape.cylinder() {
            region.border = cylinder.seen_from_above(region.border);
        }
        let listed = Listed::take_from(&mut region);
        route.region.near = region.near;
        Self { listed, ..head }
    }

    /// Whether the head opens blocks. On a microcontroller it does not do so for a wide centre, and so takes no
    /// rings there, because every circle would pay for that code in flash.
    #[inline(always)]
    pub fn has_blocks(&self) -> bool {
        S::HAS_COLUMNS || D == 2 && target::HAS_MEMORY_TO_SPARE && self.is_spanning
    }

    /// The next cell of the open block, or else the first of the next entry.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "the centre is small")]
    pub fn next(&mut self, route: &Spots<S, D>) -> Option<Spot<D>> {
        let (cylinder, border) = (route.shape.cylinder(), &route.region.border);
        if self.ranks.start == self.ranks.end {
            let gap = self.listed.next(false)?;
            let len = match cylinder {
                Some(shape) => border.zigzag(shape.axis as usize).len(),
                None if !self.has_blocks() => return Some(Spot::new(gap)),
                None if gap[0] != 0 && gap[1] != 0 => return Spot::off_axes(gap, route.extent),
                None => more_in_block(gap, route.extent) as u32 + 1,
            };
            self.open = [gap[0], gap[1]];
            self.ranks = Pending { start: 0, end: len };
        }
        // The two components were written one by one, and a processor is slow to read them back as a pair.
        let (open, rank) = ([self.open[0], self.open[1]], self.ranks.start);
        self.ranks.start += 1;
        Some(match cylinder {
            Some(shape) => Spot::new(shape.join(open, border.zigzag(shape.axis as usize).at(rank))),
            None => Spot::in_block(
                in_layer(open, 0),
                rank.into(),
                route.extent,
                route.region.orientation,
            ),
        })
    }

    /// The number of cells still to come, if that needs no count.
    #[inline]
    pub fn known_len(&self) -> Option<u64> {
        let entries = self.listed.entries();
        let is_one_each = !self.has_blocks() && !self.listed.may_be_cut();
        (entries == 0 || is_one_each).then(|| entries + u64::from(self.ranks.len()))
    }

    /// Drops up to `most` cells, and says how many more were to be dropped.
    #[inline(always)]
    pub fn jump(&mut self, route: &Spots<S, D>, mut most: u64) -> u64 {
        while most > 0 && self.next(route).is_some() {
            most -= 1 + self.ranks.skip_up_to(most - 1, false);
        }
        most
    }
}
