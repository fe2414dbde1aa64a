//! The gaps of one zone that another may lack.
//!
//! The naive difference walks all our cells and asks the other zone about each. Ours asks only about
//! the *suspects*, which after a small change are a thin rim. The other zone can lack a cell for two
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
//! 2 r r . . . r r 3      .        surely in the other zone, and never looked at
//! 1 1 1 1 1 1 1 1 1
//! ```
//!
//! Each part has a cursor of its own, and taking the earliest of their gaps each time keeps our order.

use arrayvec::ArrayVec;

use super::overlap::{hole_and_rim, inside_edges};
use super::scope::Scope;
use crate::around::shapes::cursor::Cursor;
use crate::around::shapes::region::Region;
use crate::around::shapes::rings::{FULL_ROOM, Rings, THIN_ROOM};
use crate::geometry::rect::{Gap, Rect};
use crate::target;

/// A small target has no room for five of a circle's cursors. Where one axis needs two slabs, it
/// takes one that covers them and all between, which gives the same cells more slowly.
const SLABS_FOR_AN_AXIS: usize = if target::HAS_MEMORY_TO_SPARE { 2 } else { 1 };

/// The gaps of all the parts, merged. A part that has not been opened is `None`.
#[derive(Clone)]
pub(crate) struct Suspects<S: Rings<D>, const D: usize> {
    stage: Stage,
    /// The hole, and then the rim.
    band: Option<Part<S, D, FULL_ROOM>>,
    /// For each axis that has any, the slabs before and after the other's border.
    slabs: ArrayVec<[Option<Part<S, D, THIN_ROOM>>; SLABS_FOR_AN_AXIS], D>,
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
struct Part<S: Rings<D>, const D: usize, const ROOM: usize> {
    /// That gap, if it has been looked at.
    head: Option<Gap<D>>,
    cursor: S::Cursor<ROOM>,
}

impl<S: Rings<D>, const D: usize, const ROOM: usize> Part<S, D, ROOM> {
    fn open(part: &mut Option<Self>, shape: S, region: Region<D>) {
        if may_have_gaps(shape, region) {
            *part = Some(Self { head: None, cursor: shape.cursor(region, false) });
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
    #[inline]
    pub fn new() -> Self {
        Self { stage: Stage::Closed, band: None, slabs: ArrayVec::new(), earliest_slab: None }
    }

    /// The band's cursor, if its next gap is the next of all because there is no slab to compare.
    #[inline]
    pub fn alone(&mut self) -> Option<&mut S::Cursor<FULL_ROOM>> {
        match &mut self.band {
            Some(Part { head: None, cursor }) if self.earliest_slab.is_none() => Some(cursor),
            _ => None,
        }
    }

    #[inline(never)]
    pub fn next_merged(&mut self, ours: &Scope<S, D>, other: &Scope<S, D>) -> Option<Gap<D>> {
        while Part::peek(&mut self.band).is_none() && self.stage != Stage::InRim {
            self.open(ours, other);
        }
        let slabs = self.slabs.as_flattened_mut();
        let slab = self.earliest_slab.and_then(|slab| slabs.get_mut(usize::from(slab))?.as_mut());
        let Some(Part { head: in_slab, .. }) = slab else { return self.band.as_mut()?.head.take() };
        if let Some(Part { head: in_band @ Some(_), .. }) = &mut self.band {
            if precedes(ours, (*in_band)?, (*in_slab)?) {
                return in_band.take();
            }
        }
        let gap = in_slab.take();
        self.find_earliest_slab(ours);
        gap
    }

    /// Goes on to the next stage, and opens its parts.
    #[inline(never)]
    fn open(&mut self, ours: &Scope<S, D>, other: &Scope<S, D>) {
        let is_first = self.stage == Stage::Closed;
        self.stage = if is_first { Stage::InHole } else { Stage::InRim };
        // Each slab is cut off in turn, and what remains is inside both borders.
        let mut shared = ours.region;
        let Rect { min, max } = inside_edges(ours, other);
        for axis in 0..D {
            let whole = shared;
            let mut before = shared.slab(axis, i64::MIN, min[axis].saturating_sub(1));
            shared = shared.slab(axis, min[axis], i64::MAX);
            let mut after = shared.slab(axis, max[axis].saturating_add(1), i64::MAX);
            shared = shared.slab(axis, i64::MIN, max[axis]);
            if SLABS_FOR_AN_AXIS == 1
                && may_have_gaps(ours.shape, before)
                && may_have_gaps(ours.shape, after)
            {
                before = whole;
                after = whole.emptied();
                shared = whole.emptied();
            }
            if is_first {
                self.open_slabs(ours.shape, [before, after]);
            }
        }
        self.find_earliest_slab(ours);
        // Where nothing is sure, there is no hole, and all is rim.
        let (hole, rim) = hole_and_rim(ours, shared, other).unwrap_or((shared.emptied(), shared));
        Part::open(&mut self.band, ours.shape, if is_first { hole } else { rim });
    }

    fn open_slabs(&mut self, shape: S, regions: [Region<D>; 2]) {
        let mut regions =
            regions.into_iter().filter(|&region| may_have_gaps(shape, region)).peekable();
        if regions.peek().is_some()
            && self.slabs.try_push([const { None }; SLABS_FOR_AN_AXIS]).is_ok()
        {
            for (part, region) in self.slabs.last_mut().into_iter().flatten().zip(regions) {
                Part::open(part, shape, region);
            }
        }
    }

    fn find_earliest_slab(&mut self, ours: &Scope<S, D>) {
        let slabs = (0..).zip(self.slabs.as_flattened_mut());
        let heads = slabs.filter_map(|(i, slab)| Some((i, Part::peek(slab)?)));
        let earliest = heads.reduce(|a, b| if precedes(ours, a.1, b.1) { a } else { b });
        self.earliest_slab = earliest.map(|(slab, _)| slab);
    }
}

fn may_have_gaps<S: Rings<D>, const D: usize>(shape: S, region: Region<D>) -> bool {
    shape.tightened(region).has_levels()
}

/// Whether a walk of `scope` gives `a` before `b`.
#[inline]
fn precedes<S: Rings<D>, const D: usize>(scope: &Scope<S, D>, a: Gap<D>, b: Gap<D>) -> bool {
    let Scope { shape, region: Region { orientation, .. }, .. } = *scope;
    shape.level(a).cmp(&shape.level(b)).then_with(|| shape.order_in_ring(orientation, a, b)).is_lt()
}
