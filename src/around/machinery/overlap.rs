//! Where another zone is sure to have our cells. What is left are the [suspects](super::suspects).

use super::scope::Scope;
use crate::around::shapes::region::Region;
use crate::around::shapes::rings::Rings;
use crate::geometry::rect::{Gap, Rect, each};
use crate::target;

/// Our gaps whose cells are all inside the other's edges. Where an edge runs through our centre,
/// the gap 0 has cells on both sides of it, and so is left out.
pub(super) fn inside_edges<S: Rings<D>, const D: usize>(
    ours: &Scope<S, D>,
    other: &Scope<S, D>,
) -> Rect<i64, D> {
    let Rect { min: least, max: most } = ours.centre;
    let Rect { min, max } = other.cells(edges(ours, other));
    Rect {
        min: each(&min, |axis, min| match min.saturating_sub(least[axis]) {
            before @ ..=0 => before,
            _ => min.saturating_sub(most[axis]).max(1),
        }),
        max: each(&max, |axis, max| match max.saturating_sub(most[axis]) {
            after @ 0.. => after,
            _ => max.saturating_sub(least[axis]).min(-1),
        }),
    }
}

/// The other's border. After a long move, if its radius cuts an exact box out of that, as a
/// square's does, it is that box instead. The slabs round it leave no rim, but after a short move a
/// rim is quicker.
fn edges<S: Rings<D>, const D: usize>(ours: &Scope<S, D>, other: &Scope<S, D>) -> Rect<i32, D> {
    const STEPS_WORTH_SLABS: u64 = 2;
    let is_far = |ours: [i64; D], theirs: [i64; D]| {
        (0..D).any(|axis| ours[axis].abs_diff(theirs[axis]) > STEPS_WORTH_SLABS)
    };
    if target::HAS_MEMORY_TO_SPARE
        && (is_far(ours.centre.min, other.centre.min) || is_far(ours.centre.max, other.centre.max))
    {
        let boxed = other.shape.boxed(other.region);
        if other.shape.level(boxed.border.folded().max) < boxed.far {
            return boxed.border;
        }
    }
    other.region.border
}

/// The two parts of `shared` whose cells may be outside the other's band, or `None` if nothing is sure.
/// All of the hole is nearer than all of the rim. `shared` is a part of our region that is inside the
/// other's edges.
pub(super) fn hole_and_rim<S: Rings<D>, const D: usize>(
    ours: &Scope<S, D>,
    shared: Region<D>,
    other: &Scope<S, D>,
) -> Option<(Region<D>, Region<D>)> {
    let shared = ours.shape.boxed(shared);
    let cells = ours.cells(shared.border);
    let theirs = Rect { min: other.gap(cells.min)?, max: other.gap(cells.max)? };
    let Rect { min: nearest, max: farthest } = theirs.folded();
    let has_hole = other.shape.level(nearest) < other.region.near;
    let has_rim = other.shape.level(farthest) >= other.region.far;
    let is_measured_alike = ours.shape.counted_axes() == other.shape.counted_axes();
    if !other.region.has_levels() || ((has_hole || has_rim) && !is_measured_alike) {
        return None;
    }

    let pair = Pair { ours, other, shared, theirs };
    let rim_start = if has_rim { pair.rim_start() } else { u64::MAX };
    let rim = shared.band(rim_start, u64::MAX);
    Some(if has_hole {
        (pair.hole().band(0, rim_start), rim)
    } else {
        (shared.emptied(), pair.in_front(rim))
    })
}

/// Two zones that measure alike, and a box that is inside both borders.
///
/// By the triangle inequality, a cell's distances from the two centres differ by no more than the
/// distance by which the centre has moved. So what is sure is the other's band, less that move at each
/// end.
struct Pair<'a, S, const D: usize> {
    ours: &'a Scope<S, D>,
    other: &'a Scope<S, D>,
    shared: Region<D>,
    /// The box in the other's gaps.
    theirs: Rect<i32, D>,
}

/// How much longer each component of `to` is than that of `from`, or 0, at the two ends of a box.
/// No cell between the ends gains more. So a centre that only grows has not moved away from any
/// cell.
fn gains<const D: usize>(from: Rect<i32, D>, to: Rect<i32, D>) -> [Gap<D>; 2] {
    let at =
        |from: Gap<D>, to: Gap<D>| each(&from, |axis, from| (to[axis].abs() - from.abs()).max(0));
    [at(from.min, to.min), at(from.max, to.max)]
}

impl<S: Rings<D>, const D: usize> Pair<'_, S, D> {
    /// The level of a move with these gains.
    fn moved(&self, [at_min, at_max]: [Gap<D>; 2]) -> u64 {
        self.ours.shape.level(each(&at_min, |axis, gain| gain.max(at_max[axis])))
    }

    /// Under this level, no cell is too far from the other's centre.
    fn rim_start(&self) -> u64 {
        let (ours, theirs) = (self.shared.border, self.theirs);
        let far = self.other.region.far;
        let by_triangle = S::METRIC.first_reaching(far, self.moved(gains(ours, theirs)));
        // A move across a thin box adds far less to a squared distance than its length suggests. No
        // axis adds more than it does at one of its ends.
        let level = |gap: i32| S::METRIC.level_at(gap.unsigned_abs());
        let added = |ours, theirs| level(theirs).saturating_sub(level(ours));
        let most =
            |i: usize| added(ours.min[i], theirs.min[i]).max(added(ours.max[i], theirs.max[i]));
        by_triangle.max(far.saturating_sub((0..D).map(most).sum()))
    }

    /// `rim` without the cells behind the other's centre, if it has moved along one axis and our
    /// radius is no greater. Those are nearer to that centre than to ours.
    fn in_front(&self, mut rim: Region<D>) -> Region<D> {
        let gains @ [at_min, at_max] = gains(self.shared.border, self.theirs);
        let is_one_way = gains.as_flattened().iter().filter(|&&gain| gain > 0).count() == 1;
        if is_one_way && rim.far <= self.other.region.far {
            for axis in 0..D {
                if at_min[axis] > 0 {
                    rim =
                        rim.slab(axis, i64::MIN, self.ours.gap_along(axis, self.other.centre.min));
                } else if at_max[axis] > 0 {
                    rim =
                        rim.slab(axis, self.ours.gap_along(axis, self.other.centre.max), i64::MAX);
                }
            }
        }
        rim
    }

    /// The cells that may be too near to the other's centre.
    fn hole(&self) -> Region<D> {
        let Self { ours, other, shared, theirs } = *self;
        let near = other.region.near;
        let last = S::METRIC.last_reaching(near - 1, self.moved(gains(theirs, shared.border)));
        let mut hole = shared.band(0, last.saturating_add(1));
        // After a long move that band is thick, but the other's hole is still in a small box.
        let boxed = other.shape.boxed(Region { near: 0, far: near, ..other.region });
        let Rect { min, max } = other.cells(boxed.border);
        for axis in 0..D {
            hole = hole.slab(axis, ours.gap_along(axis, min), ours.gap_along(axis, max));
        }
        hole
    }
}
