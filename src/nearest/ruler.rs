//! A `Nearest` without the user's types, measured exactly at any distance.
//!
//! Distances are in *halves* of a fine unit, so that the middle of a cell is at a whole number, and a
//! level is a squared distance in halves. A walk or a search keeps its levels in 64 bits, and so ends at
//! the [`REACH`]. A ruler takes 128, and so can tell whether they would leave a cell out.

use crate::geometry::metric::Metric;
use crate::geometry::rect::Rect;

/// The greatest distance that a walk or a search can go, in fine units.
pub(super) const REACH: u32 = 1 << 30;

/// What a walk calls if it comes to the reach and should give more cells. It is passed as a value, so that
/// a program whose radius is known to be within reach never names it, and links with no panic.
pub(super) type AtReach = Option<fn() -> !>;

pub(super) fn out_of_reach() -> ! {
    panic!("`Nearest` reaches only 2^30 fine units from its point: use coarser units")
}

/// Which part of a cell its distance is measured to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum By {
    Middle,
    Edge,
}

/// Where the point is along one axis.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Place {
    /// The cell that holds it, in our own coordinates.
    pub home: i64,
    /// The fine units of that cell before the point, and from the point on.
    pub into: u64,
    pub rest: u64,
}

impl Place {
    /// The distance of `cell` along this axis.
    #[inline]
    pub(super) fn distance_to(self, by: By, cell: i64) -> u64 {
        // A length that is past any radius stays so when it is shortened, and then no sum can overflow.
        let shortened = |length: u64| length.min(1 << 33);
        let side = self.into + self.rest;
        let (to_home, edge_to_middle) =
            if by == By::Middle { (self.into.abs_diff(self.rest), side) } else { (0, 0) };
        let Some(between) = cell.abs_diff(self.home).checked_sub(1) else {
            return shortened(to_home);
        };
        let in_home = if cell < self.home { self.into } else { self.rest };
        2 * shortened(between.saturating_mul(side).saturating_add(in_home))
            + shortened(edge_to_middle)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ruler<const D: usize> {
    pub by: By,
    pub places: [Place; D],
    pub border: Rect<i64, D>,
    pub radius: Option<u32>,
}

impl<const D: usize> Ruler<D> {
    /// It is not inlined, because on a microcontroller each copy takes much flash.
    #[inline(never)]
    fn level(&self, cell: [i64; D]) -> u128 {
        let distances =
            self.places.iter().zip(cell).map(|(place, at)| place.distance_to(self.by, at));
        distances.map(|distance| u128::from(distance).pow(2)).sum()
    }

    /// The nearest and the farthest of `cells`, if there are any. It is out of line for the same reason.
    #[inline(never)]
    fn extremes(&self, Rect { min, max }: Rect<i64, D>) -> Option<[[i64; D]; 2]> {
        let [mut nearest, mut farthest] = [min; 2];
        for (axis, &Place { home, into, rest }) in self.places.iter().enumerate() {
            let (min, max) = (min[axis], max[axis]);
            nearest[axis] = (min <= max).then(|| home.clamp(min, max))?;
            // If both ends are equally many cells away, the farther is across the longer part of the home cell.
            if (home.abs_diff(max), rest) > (home.abs_diff(min), into) {
                farthest[axis] = max;
            }
        }
        Some([nearest, farthest])
    }

    #[inline]
    fn is_in_radius(&self, cell: [i64; D]) -> bool {
        self.radius
            .is_none_or(|radius| self.level(cell) <= 4 * u128::from(u64::from(radius).pow(2)))
    }

    /// Whether `cell`, in our own coordinates, is one of the cells.
    #[inline]
    pub fn has(&self, cell: [i64; D]) -> bool {
        let Rect { min, max } = self.border;
        (0..D).all(|axis| (min[axis]..=max[axis]).contains(&cell[axis])) && self.is_in_radius(cell)
    }

    /// Whether some of `cells` are within the radius, and some past the reach.
    pub fn passes_reach(&self, cells: Rect<i64, D>) -> bool {
        let Some([nearest, farthest]) = self.extremes(cells) else { return false };
        self.is_in_radius(nearest) && self.level(farthest) > 4 * u128::from(REACH).pow(2)
    }

    /// The parts of our border that are past each edge of the other's.
    fn parts_outside(&self, other: &Self) -> impl Iterator<Item = Rect<i64, D>> {
        let (ours, theirs) = (self.border, other.border);
        (0..D).flat_map(move |axis| {
            let (mut before, mut after) = (ours, ours);
            before.max[axis] = ours.max[axis].min(theirs.min[axis].saturating_sub(1));
            after.min[axis] = ours.min[axis].max(theirs.max[axis].saturating_add(1));
            let before = (ours.min[axis] < theirs.min[axis]).then_some(before);
            before.into_iter().chain((ours.max[axis] > theirs.max[axis]).then_some(after))
        })
    }

    /// Whether `other` may lack one of our cells that are past the reach.
    pub fn passes_reach_outside(&self, other: &Self) -> bool {
        let is_twin = (self.by, self.places) == (other.by, other.places);
        let its_radius_is_enough = is_twin && self.radius.is_some() && self.radius <= other.radius
            || other.extremes(self.border).is_none_or(|[_, farthest]| other.is_in_radius(farthest));
        if its_radius_is_enough {
            self.parts_outside(other).any(|part| self.passes_reach(part))
        } else {
            self.passes_reach(self.border)
        }
    }

    /// A level under which `other` has all our cells. It measures as we do, from a point that is
    /// `moved` fine units from ours along each axis.
    ///
    /// By the triangle inequality, a cell's distances from the two points differ by no more than the
    /// move. So inside its border, the other has every cell that is within its radius less the move.
    pub fn first_in_doubt(&self, other: &Self, moved: [u64; D]) -> u64 {
        let level = |units: u64| (2 * units.min(u64::from(REACH) + 1)).pow(2);
        let by_radius = other.radius.map_or(u64::MAX, |radius| {
            let far = level(radius.min(REACH).into()) + 1;
            Metric::Euclidean.first_reaching(far, moved.into_iter().map(level).sum())
        });
        let nearest = self.parts_outside(other).filter_map(|part| Some(self.extremes(part)?[0]));
        nearest.filter_map(|cell| self.level(cell).try_into().ok()).fold(by_radius, u64::min)
    }
}
