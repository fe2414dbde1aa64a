//! A `Nearest` without the user's types: a [`Ladder`] for each axis.
//!
//! Distances are in *halves* of a fine unit, so that the middle of a cell is at a whole number, and a
//! level is a squared distance in halves. The *home* cell is the one that holds the point, and a rung
//! is an offset from it.
//!
//! ```text
//! |   −2    |   −1    |    0    |    1    |      rungs
//! |    ·    |    ·    |  p ·    |    ·    |      p the point, · a middle
//! ```

use crate::geometry::metric::Metric;
use crate::geometry::rect::Rect;
use crate::sweep::{Ladder, Spacing, TOO_FAR};

/// The greatest distance, in fine units. In halves, it is just under [`TOO_FAR`].
pub(super) const REACH: u32 = 1 << 30;

/// Which part of a cell its distance is measured to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum By {
    Middle,
    Edge,
}

/// The distances of rungs −1, 0 and 1, and what each rung after those adds. None is over [`TOO_FAR`].
#[derive(Clone, Copy)]
pub(super) struct FineCells {
    below: u32,
    home: u32,
    above: u32,
    pitch: u32,
}

impl FineCells {
    /// For a point that is `into` fine units past the start of its cell, and `rest` before its end.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "it is shortened first")]
    pub fn new(by: By, into: u64, rest: u64) -> Self {
        // A length that is out of reach stays so when it is shortened, and then no sum can overflow.
        let shortened = |length: u64| length.min(TOO_FAR.into());
        let side = into + rest;
        let (home, edge_to_middle) = match by {
            By::Middle => (into.abs_diff(rest), shortened(side)),
            By::Edge => (0, 0),
        };
        Self {
            below: shortened(2 * shortened(into) + edge_to_middle) as u32,
            home: shortened(home) as u32,
            above: shortened(2 * shortened(rest) + edge_to_middle) as u32,
            pitch: shortened(2 * shortened(side)) as u32,
        }
    }
}

impl Spacing for FineCells {
    const HAS_NEGATIVE_RUNGS: bool = true;

    /// The distances on each side lie on a straight line, which is under those of all the other rungs. So
    /// taking the greatest needs no branch on the side.
    #[inline]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "clamped first")]
    fn distance(&self, rung: i32) -> u32 {
        let pitch = i64::from(self.pitch);
        let moved = pitch * i64::from(rung);
        let above = i64::from(self.above) - pitch + moved;
        let below = i64::from(self.below) - pitch - moved;
        above.max(below).max(self.home.into()).min(TOO_FAR.into()) as u32
    }

    #[inline]
    fn pitch(&self) -> u32 {
        self.pitch
    }
}

/// The ladder whose rungs are the cells from `min` to `max`, if it has any within reach.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "clamped first")]
pub(super) fn ladder(
    spacing: FineCells,
    home: i64,
    min: i64,
    max: i64,
) -> Option<Ladder<FineCells>> {
    // Even with a side of 1, no later rung is within reach.
    let last = i64::from(REACH) + 1;
    let (min, max) = (min.saturating_sub(home).max(-last), max.saturating_sub(home).min(last));
    (min <= max).then_some(Ladder { min: min as i32, max: max as i32, spacing })
}

#[derive(Clone, Copy)]
pub(super) struct Lattice<const D: usize> {
    /// In our own coordinates.
    pub home: [i64; D],
    pub ladders: [Ladder<FineCells>; D],
    /// The cells are those at the levels under this. If the border has no room, it is 0, and the
    /// ladders mean nothing.
    pub far: u64,
}

impl<const D: usize> Lattice<D> {
    /// Whether `cell`, in our own coordinates, is one of the cells.
    #[inline]
    pub fn has(&self, cell: [i64; D]) -> bool {
        let cost = |axis: usize| {
            let ladder = &self.ladders[axis];
            let rung = cell[axis].checked_sub(self.home[axis])?.try_into().ok()?;
            (ladder.min..=ladder.max).contains(&rung).then(|| ladder.cost(rung))
        };
        (0..D).map(cost).sum::<Option<u64>>().is_some_and(|level| level < self.far)
    }

    /// A level under which `other` has all our cells. It measures as we do, from a point that is
    /// `moved` fine units from ours along each axis, and has this `border`.
    ///
    /// By the triangle inequality, a cell's distances from the two points differ by no more than the
    /// move. So inside its border, the other has every cell that is within its radius less the move.
    pub fn first_in_doubt(&self, other: &Self, moved: [u64; D], border: Rect<i64, D>) -> u64 {
        let level = |units: u64| (2 * units.min(u64::from(REACH) + 1)).pow(2);
        let mut first =
            Metric::Euclidean.first_reaching(other.far, moved.into_iter().map(level).sum());
        // Our cells past an edge of its border are at least as far as the nearest line of them.
        for (axis, ours) in self.ladders.iter().enumerate() {
            let rung = |cell: [i64; D]| cell[axis].saturating_sub(self.home[axis]);
            let before = [ours.min.into(), rung(border.min).saturating_sub(1).min(ours.max.into())];
            let after = [rung(border.max).saturating_add(1).max(ours.min.into()), ours.max.into()];
            for [min, max] in [before, after] {
                let outside = ladder(ours.spacing, 0, min, max);
                first = first.min(outside.map_or(u64::MAX, |ladder| ladder.least_cost()));
            }
        }
        first
    }
}
