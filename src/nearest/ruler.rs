//! A `Nearest` without the user's types, measured exactly at any distance.
//!
//! Distances are in *halves* of a fine unit, so that the middle of a cell is at a whole number, and a
//! level is a squared distance in halves. A walk or a search keeps its levels in 64 bits, and so ends at
//! the [`REACH`]. A ruler is slower and has no such end, so it can tell whether they would leave a cell out.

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

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ruler<const D: usize> {
    pub by: By,
    pub places: [Place; D],
    pub border: Rect<i64, D>,
    pub radius: Option<u32>,
}

impl<const D: usize> Ruler<D> {
    /// The squared distance of `cell` in fine units, rounded up, or `u64::MAX` if that is more. No radius
    /// is so great.
    ///
    /// It is not inlined, because on a microcontroller each copy takes much flash.
    #[inline(never)]
    fn distance_squared(&self, cell: [i64; D]) -> u64 {
        let (mut sum, mut rounding) = (0_u64, 0);
        for (place, at) in self.places.iter().zip(cell) {
            // `(n + ½)²` is `n × (n + 1)` and a quarter. Up to three such quarters round up to 1.
            let halves = place.distance_to(self.by, at);
            sum = sum.saturating_add((halves / 2).saturating_mul(halves.div_ceil(2)));
            rounding |= halves % 2;
        }
        sum.saturating_add(rounding)
    }

    /// The nearest and the farthest of `cells`, if there are any.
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
        self.radius.is_none_or(|radius| self.distance_squared(cell) <= u64::from(radius).pow(2))
    }

    /// Whether `cell`, in our own coordinates, is one of the cells.
    #[inline]
    pub fn has(&self, cell: [i64; D]) -> bool {
        let Rect { min, max } = self.border;
        (0..D).all(|axis| (min[axis]..=max[axis]).contains(&cell[axis])) && self.is_in_radius(cell)
    }

    /// Whether one of our cells among `cells` is past the reach, and is not one of the other's.
    ///
    /// The nearest and the farthest cell mostly settle that at once. If they do not, each half is tried.
    pub fn passes_reach(&self, cells: Rect<i64, D>, other: Option<&Self>) -> bool {
        let Some([nearest, farthest]) = self.extremes(cells) else { return false };
        let is_within_reach = self.distance_squared(farthest) <= u64::from(REACH).pow(2);
        if is_within_reach || other.is_some_and(|other| other.has_all(cells)) {
            return false;
        }
        if self.is_in_radius(farthest) && !other.is_some_and(|other| other.has(farthest)) {
            return true;
        }
        let side = |axis: usize| cells.max[axis % D].abs_diff(cells.min[axis % D]);
        let axis =
            (1..D).fold(0, |best, axis| if side(axis) > side(best) { axis } else { best }) % D;
        let (mut lower, mut upper) = (cells, cells);
        lower.max[axis] = cells.min[axis].wrapping_add_unsigned(side(axis) / 2);
        upper.min[axis] = lower.max[axis].wrapping_add(1);
        self.is_in_radius(nearest)
            && [lower, upper].iter().any(|&half| self.passes_reach(half, other))
    }

    fn has_all(&self, cells: Rect<i64, D>) -> bool {
        self.has(cells.min)
            && self.has(cells.max)
            && self.extremes(cells).is_some_and(|[_, farthest]| self.has(farthest))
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
        // A level is four times a squared distance, which rounding up has raised by less than 1.
        let least_level = |cell| self.distance_squared(cell).saturating_sub(1).saturating_mul(4);
        nearest.map(least_level).fold(by_radius, u64::min)
    }
}
