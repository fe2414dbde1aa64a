//! A `Nearest` without the user's types: three [ladders](Ladder) for each axis, for the cells
//! below the point, the one that holds it, and those above.
//!
//! Distances are in *halves* of a fine unit, so that the middle of a cell is at a whole number, and a
//! level is a squared distance in halves. The *home* cell is the one that holds the point.
//!
//! ```text
//! |   −2    |   −1    |    0    |    1    |      offsets from the home cell
//! |    ·    |    ·    |  p ·    |    ·    |      p the point, · a middle
//!      1         0         0         0           rungs
//! ←──── lower ───────┘  home   └─── upper ────→
//! ```

use core::ops::Range;

use crate::around::machinery::rect::Rect;
use crate::around::machinery::rings::Units;
use crate::sweep::{Ladder, Ladders, Sweep, TOO_FAR, shortest_step};

/// The greatest distance, in fine units. In halves, it is just under [`TOO_FAR`].
const REACH: u32 = 1 << 30;

/// A key's component is the offset from the home cell plus this, which keeps it positive.
pub(super) const BIAS: u32 = 1 << 31;

/// Which part of a cell its distance is measured to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum By {
    Middle,
    Edge,
}

impl By {
    /// The ladders of one axis, for a point that is `into` fine units past the start of its cell. They
    /// have the cells with these `offsets`.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "it is shortened first")]
    pub(super) fn ladders(self, side: u64, into: u64, offsets: Range<i64>) -> [Ladder; 3] {
        // A length that is out of reach stays so when it is shortened, and then no sum can overflow.
        let shortened = |length: u64| length.min(TOO_FAR.into());
        let rest = side - into;
        let (at_home, edge_to_middle) = match self {
            Self::Middle => (into.abs_diff(rest), shortened(side)),
            Self::Edge => (0, 0),
        };
        let step = shortened(2 * shortened(side)) as u32;
        let bias = i64::from(BIAS);
        let components = offsets.start.saturating_add(bias)..offsets.end.saturating_add(bias);
        let ladder = |first, len, component, sense| {
            let first = shortened(first) as u32;
            Ladder { first, step, len, component, sense }.narrowed(components.clone())
        };
        // Even with a side of 1, no later rung is within reach.
        let len = REACH + 1;
        [
            ladder(2 * shortened(into) + edge_to_middle, len, BIAS - 1, -1),
            ladder(at_home, 1, BIAS, 1),
            ladder(2 * shortened(rest) + edge_to_middle, len, BIAS + 1, 1),
        ]
    }
}

#[derive(Clone, Copy)]
pub(super) struct View<const D: usize> {
    /// In our own coordinates.
    pub home: [i64; D],
    pub ladders: Ladders<D, 3>,
    pub radius: Option<u32>,
}

impl<const D: usize> View<D> {
    /// The cells are those at the levels under this.
    #[inline]
    pub fn far(&self) -> u64 {
        (2 * u64::from(self.radius.unwrap_or(REACH).min(REACH))).pow(2) + 1
    }

    /// A sweep of the cells from the level `near` on.
    #[inline]
    pub fn sweep(&self, near: u64) -> Sweep<D> {
        // The first window reaches about one cell out, along the axis on which cells are shortest.
        // If the first cells have been given, it holds about as many again.
        let step = shortest_step(&self.ladders);
        Sweep::new(
            near..self.far(),
            u64::from(step).pow(2).saturating_mul(if near == 0 { 1 } else { 16 }),
            false,
        )
    }

    /// The component of a key for the cell at `coordinate` along `axis`.
    #[inline]
    fn component(&self, axis: usize, coordinate: i64) -> i64 {
        coordinate.saturating_sub(self.home[axis]).saturating_add(BIAS.into())
    }

    /// The least cost of the cells along `axis` that have these `components`, if there are any.
    #[inline]
    fn least_cost(&self, axis: usize, components: Range<i64>) -> Option<u64> {
        let ladders = self.ladders[axis].iter().map(|ladder| ladder.narrowed(components.clone()));
        ladders.filter(|ladder| ladder.len > 0).map(|ladder| ladder.cost(0)).min()
    }

    /// Whether `cell`, in our own coordinates, is one of the cells.
    #[inline]
    pub fn has(&self, cell: [i64; D]) -> bool {
        let cost = |axis: usize| {
            let component = self.component(axis, cell[axis]);
            self.ladders[axis]
                .iter()
                .find_map(|ladder| Some(ladder.cost(ladder.rung_of(component)?)))
        };
        (0..D).map(cost).sum::<Option<u64>>().is_some_and(|level| level < self.far())
    }

    /// A level under which `other` has all our cells. It measures as we do, from a point that is
    /// `moved` fine units from ours along each axis, and has this `border`.
    ///
    /// By the triangle inequality, a cell's distances from the two points differ by no more than the
    /// move. So inside its border, the other has every cell that is within its radius less the move.
    pub fn first_in_doubt(
        &self,
        other: &Self,
        moved: [u64; D],
        Rect { min, max }: Rect<i64, D>,
    ) -> u64 {
        let level = |units: u64| (2 * units.min(u64::from(REACH) + 1)).pow(2);
        let mut first =
            Units::Squared.first_reaching(other.far(), moved.into_iter().map(level).sum());
        // Our cells past an edge of its border are at least as far as the nearest line of them.
        for axis in 0..D {
            let before = i64::MIN..self.component(axis, min[axis]);
            let after = self.component(axis, max[axis]).saturating_add(1)..i64::MAX;
            for outside in [before, after] {
                first = first.min(self.least_cost(axis, outside).unwrap_or(u64::MAX));
            }
        }
        first
    }
}
