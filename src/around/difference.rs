//! The cells of one view that another lacks.
//!
//! The naive way walks all our cells and asks the other view about each. This asks only about the
//! *suspects*, which after a small change are a thin rim. The other view can lack a cell for two
//! reasons:
//!
//! - The cell is past one of the other's edges. Those cells make a *slab* of our rectangle for each
//!   edge.
//! - It is inside both borders, but too near to the other's centre or too far from it. Those cells
//!   are in two bands round our own centre: the *hole* and the *rim*.
//!
//! ```text
//! 0 0 0 0 0 0 0 0 0      0 to 3   slabs
//! 2 r r . . . r r 3      h        hole
//! 2 r . . h . . r 3      r        rim
//! 2 r r . . . r r 3      .        surely in the other view, and never looked at
//! 1 1 1 1 1 1 1 1 1
//! ```
//!
//! Each part has a cursor of its own, and taking the earliest of their gaps each time keeps our order.

use core::iter::FusedIterator;
use core::{array, fmt};

use super::block::Block;
use super::integer::{Integer, Origin};
use super::rect::{Gap, Rect};
use super::region::Region;
use super::shape::{RingCursor, Rings, Shape};
use super::spots::Spots;
use super::view::View;
use crate::Orientation;

/// The cells that one [`Around`](super::Around) has and another lacks, made by
/// [`Around::difference`](super::Around::difference).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Difference<S: Shape<D>, P, I = i32, const D: usize = 2> {
    origin: Origin<P, I, D>,
    /// Our centre's extent, and as its region the rim if that is still to come.
    spots: Spots<S, D>,
    suspects: Suspects<S, D>,
    block: Option<Block<D>>,
    other: View<D>,
}

/// The gaps of all the parts, merged.
#[derive(Clone)]
struct Suspects<S: Rings<D>, const D: usize> {
    /// The hole, and then the rim.
    band: Part<S, D>,
    /// For each axis, the slabs before and after the other's border.
    slabs: [[Part<S, D>; 2]; D],
    /// The slab whose gap is the earliest, counted through both axes. Most differences have none.
    earliest_slab: Option<u8>,
}

/// A cursor that shows its next gap.
#[derive(Clone)]
struct Part<S: Rings<D>, const D: usize> {
    head: Option<Gap<D>>,
    cursor: S::Cursor,
}

impl<S: Rings<D>, const D: usize> Part<S, D> {
    /// It has no gap until it is opened.
    #[inline(always)]
    fn closed(region: Region<D>) -> Self {
        Self { head: None, cursor: S::cursor(region.emptied(), false) }
    }

    fn open(&mut self, region: Region<D>) {
        if S::tightened(region).has_levels() {
            self.cursor = S::cursor(region, false);
            self.take();
        }
    }

    /// Gives the head, and finds the next.
    #[inline]
    fn take(&mut self) -> Option<Gap<D>> {
        core::mem::replace(&mut self.head, self.cursor.next())
    }
}

impl<S: Rings<D>, const D: usize> Suspects<S, D> {
    fn find_earliest_slab(&mut self, orientation: Orientation) {
        let heads =
            (0..).zip(self.slabs.as_flattened()).filter_map(|(i, slab)| Some((i, slab.head?)));
        let earliest =
            heads.reduce(|a, b| if precedes::<S, D>(orientation, a.1, b.1) { a } else { b });
        self.earliest_slab = earliest.map(|(slab, _)| slab);
    }

    /// The next gap. It opens `rim` when the hole is done, and leaves that region empty.
    #[inline]
    fn next(&mut self, rim: &mut Region<D>) -> Option<Gap<D>> {
        if self.band.head.is_none() && rim.has_levels() {
            self.band.open(*rim);
            *rim = rim.emptied();
        }
        let Some(slab) = self.earliest_slab else { return self.band.take() };
        let slab = self.slabs.as_flattened_mut().get_mut(usize::from(slab))?;
        let in_slab = slab.head?;
        if self.band.head.is_some_and(|gap| precedes::<S, D>(rim.orientation, gap, in_slab)) {
            return self.band.take();
        }
        slab.take();
        self.find_earliest_slab(rim.orientation);
        Some(in_slab)
    }
}

/// Whether a walk gives `a` before `b`.
#[inline]
fn precedes<S: Rings<D>, const D: usize>(orientation: Orientation, a: Gap<D>, b: Gap<D>) -> bool {
    let in_ring = || S::order_in_ring(orientation, a).cmp(&S::order_in_ring(orientation, b));
    S::level(a).cmp(&S::level(b)).then_with(in_ring).is_lt()
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Difference<S, P, I, D> {
    pub(super) fn new(ours: View<D>, other: View<D>) -> Self {
        let closed = || Part::closed(ours.region);
        let slabs = array::from_fn(|_| [closed(), closed()]);
        let mut difference = Self {
            origin: Origin::new(ours.centre.min),
            spots: ours.spots(),
            suspects: Suspects { band: closed(), slabs, earliest_slab: None },
            block: None,
            other,
        };
        // If either view is empty, all our cells are the rim.
        if ours.region.has_levels() && other.region.has_levels() {
            let suspects = &mut difference.suspects;
            let mut shared = ours.region;
            let Rect { min, max } = inside_other_border(&ours, &other);
            for (axis, [before, after]) in suspects.slabs.iter_mut().enumerate() {
                before.open(shared.slab(axis, i64::MIN, min[axis].saturating_sub(1)));
                shared = shared.slab(axis, min[axis], i64::MAX);
                after.open(shared.slab(axis, max[axis].saturating_add(1), i64::MAX));
                shared = shared.slab(axis, i64::MIN, max[axis]);
            }
            suspects.find_earliest_slab(shared.orientation);
            let (near, far) = surely_in_other_band::<S, D>(&ours, shared, &other).unwrap_or((0, 0));
            suspects.band.open(shared.band(0, near));
            difference.spots.region = shared.band(far, u64::MAX);
        }
        difference
    }
}

/// Our gaps whose cells are all inside the other's border. Where that border runs through our
/// centre, the gap 0 has cells on both sides of it, and so goes to a slab.
fn inside_other_border<const D: usize>(ours: &View<D>, other: &View<D>) -> Rect<i64, D> {
    let Rect { min: least, max: most } = ours.centre;
    let Rect { min, max } = other.cells(other.region.border);
    Rect {
        min: array::from_fn(|axis| match min[axis].saturating_sub(least[axis]) {
            before @ ..=0 => before,
            _ => min[axis].saturating_sub(most[axis]).max(1),
        }),
        max: array::from_fn(|axis| match max[axis].saturating_sub(most[axis]) {
            after @ 0.. => after,
            _ => max[axis].saturating_sub(least[axis]).min(-1),
        }),
    }
}

/// A band of our levels in which every cell of `shared` is in the other's band.
///
/// By the triangle inequality, a cell's distances from the two centres differ by no more than the
/// distance by which the centre has moved. So it is the other's band, less that move at each end.
/// An end that no cell of `shared` reaches is left open.
fn surely_in_other_band<S: Rings<D>, const D: usize>(
    ours: &View<D>,
    shared: Region<D>,
    other: &View<D>,
) -> Option<(u64, u64)> {
    let Region { near, far, .. } = other.region;
    let cells = ours.cells(shared.border);
    let from_other = Rect { min: other.gap(cells.min)?, max: other.gap(cells.max)? }.folded();

    // A wide centre has moved along each axis by as much as either of its ends has.
    let moved = || {
        let mut moved = [0; D];
        for (axis, moved) in moved.iter_mut().enumerate() {
            let least = ours.centre.min[axis].abs_diff(other.centre.min[axis]);
            let most = ours.centre.max[axis].abs_diff(other.centre.max[axis]);
            *moved = i32::try_from(least.max(most)).ok()?;
        }
        Some(S::UNITS.distance_up(S::level(moved)))
    };
    let level = |distance: u64| distance.try_into().ok().map(|distance| S::UNITS.level(distance));
    let start = if S::level(from_other.min) >= near {
        0
    } else {
        level(S::UNITS.distance_up(near) + moved()?)?
    };
    let end = if S::level(from_other.max) < far {
        u64::MAX
    } else {
        level(S::UNITS.distance_down(far - 1).checked_sub(moved()?)?)? + 1
    };
    (start < end).then_some((start, end))
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Iterator for Difference<S, P, I, D> {
    type Item = P;

    #[inline]
    fn next(&mut self) -> Option<P> {
        loop {
            let spots = self.spots;
            let next_gap = || self.suspects.next(&mut self.spots.region);
            let spot = spots.next_spot(&mut self.block, false, next_gap)?;
            if self.other.spot::<S>(self.origin.widened(spot)).is_none() {
                return Some(self.origin.point(spot));
            }
        }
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
