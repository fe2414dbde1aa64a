//! The gaps of one view that another may lack.
//!
//! The naive difference walks all our cells and asks the other view about each. Ours asks only about
//! the *suspects*, which after a small change are a thin rim. The other view can lack a cell for two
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

use arrayvec::ArrayVec;

use super::rect::{Gap, Rect, each};
use super::region::Region;
use super::rings::{RingCursor, Rings};
use super::scope::Scope;
use crate::target;

/// A small target has no room for five of a circle's cursors. Where one axis needs two slabs, it
/// takes one that covers them and all between, which gives the same cells more slowly.
const SLABS_FOR_AN_AXIS: usize = if target::HAS_MEMORY_TO_SPARE { 2 } else { 1 };

/// The gaps of all the parts, merged. A part that has not been opened is `None`.
#[derive(Clone)]
pub(crate) struct Suspects<S: Rings<D>, const D: usize> {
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
    #[inline(always)]
    pub fn new() -> Self {
        Self { stage: Stage::Closed, band: None, slabs: ArrayVec::new(), earliest_slab: None }
    }

    /// The band's cursor, if its next gap is the next of all because there is no slab to compare.
    #[inline(always)]
    pub fn alone(&mut self) -> Option<&mut S::Cursor> {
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
        let Rect { min, max } = gaps_inside(ours, other.cells(edges(other)));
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
    let in_ring = || shape.order_in_ring(orientation, a).cmp(&shape.order_in_ring(orientation, b));
    shape.level(a).cmp(&shape.level(b)).then_with(in_ring).is_lt()
}

/// The gaps of `scope` at which the slabs start. That is its border, unless its radius only cuts a
/// smaller box out of that, as a square's does. Slabs then leave no rim, however far the move.
fn edges<S: Rings<D>, const D: usize>(scope: &Scope<S, D>) -> Rect<i32, D> {
    let boxed = scope.shape.boxed(scope.region);
    let is_full = boxed.has_levels() && scope.shape.level(boxed.border.folded().max) < boxed.far;
    if SLABS_FOR_AN_AXIS == 2 && is_full { boxed.border } else { scope.region.border }
}

/// Our gaps whose cells are all among `cells`. Where an edge of those runs through our centre, the
/// gap 0 has cells on both sides of it, and so is left out.
fn gaps_inside<S, const D: usize>(ours: &Scope<S, D>, cells: Rect<i64, D>) -> Rect<i64, D> {
    let Rect { min: least, max: most } = ours.centre;
    Rect {
        min: each(&cells.min, |axis, min| match min.saturating_sub(least[axis]) {
            before @ ..=0 => before,
            _ => min.saturating_sub(most[axis]).max(1),
        }),
        max: each(&cells.max, |axis, max| match max.saturating_sub(most[axis]) {
            after @ 0.. => after,
            _ => max.saturating_sub(least[axis]).min(-1),
        }),
    }
}

/// The two parts of `shared` whose cells may be outside the other's band. All of the hole is nearer
/// than all of the rim.
///
/// By the triangle inequality, a cell's distances from the two centres differ by no more than the
/// distance by which the centre has moved. So what is sure is the other's band, less that move at
/// each end. An end that no cell of `shared` reaches leaves no doubt.
fn hole_and_rim<S: Rings<D>, const D: usize>(
    ours: &Scope<S, D>,
    shared: Region<D>,
    other: &Scope<S, D>,
) -> Option<(Region<D>, Region<D>)> {
    let Region { near, far, .. } = other.region;
    if near >= far {
        return None;
    }
    let cells = ours.cells(shared.border);
    let theirs = Rect { min: other.gap(cells.min)?, max: other.gap(cells.max)? };

    // How far the centre has moved along each axis is the most by which one absolute gap passes the
    // other. That happens at an end of the box. So a centre that only grows has not moved away.
    let gains = |from: Rect<i32, D>, to: Rect<i32, D>| {
        let at = |from: Gap<D>, to: Gap<D>| {
            each(&from, |axis, from| (to[axis].abs() - from.abs()).max(0))
        };
        Rect { min: at(from.min, to.min), max: at(from.max, to.max) }
    };
    let moved = |Rect { min, max }: Rect<i32, D>| {
        let gains = each(&min, |axis, gain| gain.max(max[axis]));
        ours.is_measured_like(other).then(|| ours.shape.level(gains))
    };
    let away = gains(shared.border, theirs);
    let rim_start = if other.shape.level(theirs.folded().max) < far {
        u64::MAX
    } else {
        S::UNITS.first_reaching(far, moved(away)?)
    };
    let mut hole = shared.emptied();
    let has_hole = other.shape.level(theirs.folded().min) < near;
    if has_hole {
        let last = S::UNITS.last_reaching(near - 1, moved(gains(theirs, shared.border))?);
        hole = shared.band(0, last.saturating_add(1).min(rim_start));
        // After a long move that band is thick, but the other's hole is still in a small box.
        let theirs = other.shape.boxed(Region { near: 0, far: near, ..other.region });
        let Rect { min, max } = other.cells(theirs.border);
        for axis in 0..D {
            hole = hole.slab(axis, ours.gap_along(axis, min), ours.gap_along(axis, max));
        }
    }
    let mut rim = shared.band(rim_start, u64::MAX);
    // After a step along one axis, a cell that is behind the other's centre is nearer to that than to ours.
    let ends_with_gain = away.min.iter().chain(&away.max).filter(|&&gain| gain > 0).count();
    if ends_with_gain == 1 && !has_hole && shared.far <= far {
        for axis in 0..D {
            if away.min[axis] > 0 {
                rim = rim.slab(axis, i64::MIN, ours.gap_along(axis, other.centre.min));
            } else if away.max[axis] > 0 {
                rim = rim.slab(axis, ours.gap_along(axis, other.centre.max), i64::MAX);
            }
        }
    }
    Some((hole, rim))
}
