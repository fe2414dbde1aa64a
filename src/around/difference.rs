//! The cells of one view that another lacks: the [suspects](super::machinery::suspects), each put to
//! the other view.

use core::iter::FusedIterator;
use core::{fmt, mem};

use super::integer::{Integer, Origin};
use super::machinery::block::{Block, Spot, Visit};
use super::machinery::rect::{Gap, Rect, each};
use super::machinery::rings::RingCursor;
use super::machinery::scope::Scope;
use super::machinery::spots::Spots;
use super::machinery::suspects::Suspects;
use super::shapes::Shape;

/// The cells that one [`Around`](super::Around) has and another lacks, made by
/// [`Around::difference`](super::Around::difference).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Difference<S: Shape<D>, P, I = i32, const D: usize = 2> {
    pub(super) origin: Origin<P, I, D>,
    pub(super) ours: Spots<S, D>,
    other: Scope<S, D>,
    suspects: Suspects<S, D>,
    block: Option<Block<D>>,
    /// How many of the next suspects are known to be lacked, being the rest of a cylinder's column.
    lacked: u32,
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Difference<S, P, I, D> {
    #[inline(always)]
    pub(super) fn new(ours: Scope<S, D>, other: Scope<S, D>) -> Self {
        Self {
            origin: Origin::new(ours.centre.min),
            ours: ours.spots(),
            other,
            suspects: Suspects::new(),
            block: None,
            lacked: 0,
        }
    }

    #[inline(always)]
    fn next_suspect(&mut self) -> Option<Visit<D>> {
        let next_gap = || {
            let alone = self.suspects.alone().and_then(RingCursor::next);
            alone.or_else(|| {
                let corner = |foot| cell(&self.origin, foot, [0; D]);
                let centre = Rect { min: corner([0; 2]), max: corner(self.ours.extent) };
                let ours = Scope { shape: self.ours.shape, centre, region: self.ours.region };
                self.suspects.next_merged(&ours, &self.other)
            })
        };
        self.ours.next_visit(&mut self.block, false, next_gap)
    }

    /// The cursor of the last suspect, if that is in a column which the other view has or lacks as a
    /// whole. A column of the band is inside both borders, so only its distance counts.
    #[inline]
    fn column(&mut self) -> Option<&mut S::Cursor> {
        let is_parallel = self.ours.shape.cylinder()?.axis == self.other.shape.cylinder()?.axis;
        self.suspects.alone().filter(|_| is_parallel)
    }

    #[inline(always)]
    pub(super) fn next_visit(&mut self) -> Option<Visit<D>> {
        loop {
            let visit = self.next_suspect()?;
            if self.ours.shape.cylinder().is_some() && self.lacked > 0 {
                self.lacked -= 1;
                return Some(visit);
            }
            if self.other.spot(self.origin.widened(visit.offset)).is_none() {
                self.lacked = self.column().map_or(0, |cursor| cursor.rest_of_column());
                return Some(visit);
            }
            if let Some(cursor) = self.column() {
                cursor.jump(cursor.rest_of_column().into());
            }
            if D == 2 && self.block.is_some() {
                self.skip_shared_cells();
            }
        }
    }

    /// Moves on in a wide centre's block, over the cells that the other view has.
    #[inline(never)]
    fn skip_shared_cells(&mut self) {
        let Some(block) = self.block else { return };
        self.block = block.past(self.ours.extent, |one, other| {
            let one = cell(&self.origin, one, block.spot.gap);
            let other = cell(&self.origin, other, block.spot.gap);
            self.other.has_all(Rect {
                min: each(&one, |axis, part| part.min(other[axis])),
                max: each(&one, |axis, part| part.max(other[axis])),
            })
        });
    }
}

/// The cell with this foot and gap, in our own coordinates.
#[inline]
fn cell<P: From<[I; D]>, I: Integer, const D: usize>(
    origin: &Origin<P, I, D>,
    foot: [u64; 2],
    gap: Gap<D>,
) -> [i64; D] {
    origin.widened(Visit::from(Spot { foot, gap }).offset)
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Iterator for Difference<S, P, I, D> {
    type Item = P;

    #[inline]
    fn next(&mut self) -> Option<P> {
        let visit = self.next_visit()?;
        Some(self.origin.point(visit.offset))
    }

    /// It has a tight loop for the rest of a cylinder's column.
    #[inline]
    fn fold<B, F: FnMut(B, P) -> B>(mut self, mut sum: B, mut f: F) -> B {
        let origin = self.origin.clone();
        while let Some(visit) = self.next_visit() {
            sum = f(sum, origin.point(visit.offset));
            let lacked = mem::take(&mut self.lacked);
            if let Some(cursor) = self.column() {
                for gap in (0..lacked).map_while(|_| cursor.next()) {
                    let visit = Visit::from(Spot { foot: [0; 2], gap });
                    sum = f(sum, origin.point(visit.offset));
                }
            }
        }
        sum
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> FusedIterator
    for Difference<S, P, I, D>
{
}

impl<S: Shape<D>, P, I: fmt::Debug, const D: usize> fmt::Debug for Difference<S, P, I, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Difference")
            .field("shape", &S::NAME)
            .field("centre", &self.origin.cell)
            .finish_non_exhaustive()
    }
}
