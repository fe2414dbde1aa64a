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

use arrayvec::ArrayVec;

use super::block::{Block, Spot, Visit};
use super::integer::{Integer, Origin};
use super::rect::{Gap, Rect};
use super::region::Region;
use super::scope::Scope;
use super::shape::{RingCursor, Rings, Shape};
use super::spots::Spots;
use crate::{Orientation, target};

/// A small target has no room for five of a circle's cursors. Where one axis needs two slabs, it
/// takes one that covers them and all between, which gives the same cells more slowly.
const SLABS_FOR_AN_AXIS: usize = if target::HAS_MEMORY_TO_SPARE { 2 } else { 1 };

/// The cells that one [`Around`](super::Around) has and another lacks, made by
/// [`Around::difference`](super::Around::difference).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Difference<S: Shape<D>, P, I = i32, const D: usize = 2> {
    origin: Origin<P, I, D>,
    ours: Spots<S, D>,
    other: Scope<D>,
    suspects: Suspects<S, D>,
    block: Option<Block<D>>,
}

/// The gaps of all the parts, merged. A part that has not been opened is `None`.
#[derive(Clone)]
struct Suspects<S: Rings<D>, const D: usize> {
    stage: Stage,
    /// The hole, and then the rim.
    band: Option<Part<S, D>>,
    /// For each axis that has any, the slabs before and after the other's border.
    slabs: ArrayVec<[Option<Part<S, D>>; SLABS_FOR_AN_AXIS], D>,
    /// The slab whose gap is the earliest, counted through all axes. Most differences have none.
    earliest_slab: Option<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The parts are large, and are opened in place by the first step so as not to be moved.
    Closed,
    InHole,
    InRim,
}

/// A cursor that can show its next gap.
#[derive(Clone)]
struct Part<S: Rings<D>, const D: usize> {
    /// That gap, if it has been looked at.
    head: Option<Gap<D>>,
    cursor: S::Cursor,
}

impl<S: Rings<D>, const D: usize> Part<S, D> {
    fn open(part: &mut Option<Self>, region: Region<D>) {
        if may_have_gaps::<S, D>(region) {
            *part = Some(Self { head: None, cursor: S::cursor(region, false) });
        }
    }

    fn peek(part: &mut Option<Self>) -> Option<Gap<D>> {
        let Self { head, cursor } = part.as_mut()?;
        if head.is_none() {
            *head = cursor.next();
        }
        *head
    }
}

impl<S: Rings<D>, const D: usize> Suspects<S, D> {
    /// The next gap, if it is the band's and there is no slab to compare it with.
    #[inline(always)]
    fn next_alone(&mut self) -> Option<Gap<D>> {
        match &mut self.band {
            Some(Part { head: None, cursor }) if self.earliest_slab.is_none() => cursor.next(),
            _ => None,
        }
    }

    #[inline(never)]
    fn next_merged(&mut self, ours: &Scope<D>, other: &Scope<D>) -> Option<Gap<D>> {
        while Part::peek(&mut self.band).is_none() && self.stage != Stage::InRim {
            self.open(ours, other);
        }
        let orientation = ours.region.orientation;
        let slabs = self.slabs.as_flattened_mut();
        let slab = self.earliest_slab.and_then(|slab| slabs.get_mut(usize::from(slab))?.as_mut());
        let Some(Part { head: in_slab, .. }) = slab else { return self.band.as_mut()?.head.take() };
        if let Some(Part { head: in_band @ Some(_), .. }) = &mut self.band {
            if precedes::<S, D>(orientation, (*in_band)?, (*in_slab)?) {
                return in_band.take();
            }
        }
        let gap = in_slab.take();
        self.find_earliest_slab(orientation);
        gap
    }

    /// Goes on to the next stage, and opens its parts.
    fn open(&mut self, ours: &Scope<D>, other: &Scope<D>) {
        let is_first = self.stage == Stage::Closed;
        self.stage = if is_first { Stage::InHole } else { Stage::InRim };
        // Each slab is cut off in turn, and what remains is inside both borders.
        let mut shared = ours.region;
        let Rect { min, max } = inside_other_border(ours, other);
        for axis in 0..D {
            let whole = shared;
            let mut before = shared.slab(axis, i64::MIN, min[axis].saturating_sub(1));
            shared = shared.slab(axis, min[axis], i64::MAX);
            let mut after = shared.slab(axis, max[axis].saturating_add(1), i64::MAX);
            shared = shared.slab(axis, i64::MIN, max[axis]);
            if SLABS_FOR_AN_AXIS == 1
                && may_have_gaps::<S, D>(before)
                && may_have_gaps::<S, D>(after)
            {
                before = whole;
                after = whole.emptied();
                shared = whole.emptied();
            }
            if is_first {
                self.open_slabs([before, after]);
            }
        }
        self.find_earliest_slab(shared.orientation);
        // With no sure band, there is no hole, and all is rim.
        let (near, far) = surely_in_other_band::<S, D>(ours, shared, other).unwrap_or((0, 0));
        let band = if is_first { shared.band(0, near) } else { shared.band(far, u64::MAX) };
        Part::open(&mut self.band, band);
    }

    fn open_slabs(&mut self, regions: [Region<D>; 2]) {
        let mut regions =
            regions.into_iter().filter(|&region| may_have_gaps::<S, D>(region)).peekable();
        if regions.peek().is_some()
            && self.slabs.try_push([const { None }; SLABS_FOR_AN_AXIS]).is_ok()
        {
            for (part, region) in self.slabs.last_mut().into_iter().flatten().zip(regions) {
                Part::open(part, region);
            }
        }
    }

    fn find_earliest_slab(&mut self, orientation: Orientation) {
        let slabs = (0..).zip(self.slabs.as_flattened_mut());
        let heads = slabs.filter_map(|(i, slab)| Some((i, Part::peek(slab)?)));
        let earliest =
            heads.reduce(|a, b| if precedes::<S, D>(orientation, a.1, b.1) { a } else { b });
        self.earliest_slab = earliest.map(|(slab, _)| slab);
    }
}

fn may_have_gaps<S: Rings<D>, const D: usize>(region: Region<D>) -> bool {
    S::tightened(region).has_levels()
}

/// Whether a walk gives `a` before `b`.
#[inline]
fn precedes<S: Rings<D>, const D: usize>(orientation: Orientation, a: Gap<D>, b: Gap<D>) -> bool {
    let in_ring = || S::order_in_ring(orientation, a).cmp(&S::order_in_ring(orientation, b));
    S::level(a).cmp(&S::level(b)).then_with(in_ring).is_lt()
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Difference<S, P, I, D> {
    #[inline(always)]
    pub(super) fn new(ours: Scope<D>, other: Scope<D>) -> Self {
        let slabs = ArrayVec::new();
        Self {
            origin: Origin::new(ours.centre.min),
            ours: ours.spots(),
            other,
            suspects: Suspects { stage: Stage::Closed, band: None, slabs, earliest_slab: None },
            block: None,
        }
    }
}

/// The scope that these came from.
fn our_scope<S, P: From<[I; D]>, I: Integer, const D: usize>(
    origin: &Origin<P, I, D>,
    spots: &Spots<S, D>,
) -> Scope<D> {
    let corner = |foot| origin.widened(Visit::from(Spot { foot, gap: [0; D] }).offset);
    Scope { centre: Rect { min: corner([0; 2]), max: corner(spots.extent) }, region: spots.region }
}

/// Our gaps whose cells are all inside the other's border. Where that border runs through our
/// centre, the gap 0 has cells on both sides of it, and so goes to a slab.
fn inside_other_border<const D: usize>(ours: &Scope<D>, other: &Scope<D>) -> Rect<i64, D> {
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
    ours: &Scope<D>,
    shared: Region<D>,
    other: &Scope<D>,
) -> Option<(u64, u64)> {
    let Region { near, far, .. } = other.region;
    if near >= far {
        return None;
    }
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
            let next_gap = || {
                let merged = |suspects: &mut Suspects<S, D>| {
                    suspects.next_merged(&our_scope(&self.origin, &self.ours), &self.other)
                };
                self.suspects.next_alone().or_else(|| merged(&mut self.suspects))
            };
            let offset = self.ours.next_visit(&mut self.block, false, next_gap)?.offset;
            if self.other.spot::<S>(self.origin.widened(offset)).is_none() {
                return Some(self.origin.point(offset));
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
