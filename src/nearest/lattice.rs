//! The cells of a [`Ruler`] that are within reach, as a [`Ladder`] for each axis.
//!
//! The *home* cell is the one that holds the point, and a rung is an offset from it.
//!
//! ```text
//! |   −2    |   −1    |    0    |    1    |      rungs
//! |    ·    |    ·    |  p ·    |    ·    |      p the point, · a middle
//! ```

use super::ruler::{By, Place, REACH, Ruler};
use crate::geometry::rect::{each, for_each_axis};
use crate::sweep::{Ladder, Spacing, TOO_FAR};

/// The distances of rungs −1, 0 and 1, and what each rung after those adds. None is over [`TOO_FAR`],
/// which is just past the reach.
#[derive(Clone, Copy)]
pub(super) struct FineCells {
    below: u32,
    home: u32,
    above: u32,
    pitch: u32,
}

impl FineCells {
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "it is shortened first")]
    fn new(by: By, place: Place) -> Self {
        // A length that is out of reach stays so when it is shortened.
        let shortened = |length: u64| length.min(TOO_FAR.into()) as u32;
        let [below, home, above] = each(&[-1, 0, 1], |_, rung| {
            shortened(Place { home: 0, ..place }.distance_to(by, rung))
        });
        Self {
            below,
            home,
            above,
            pitch: shortened(2 * u64::from(shortened(place.into + place.rest))),
        }
    }
}

impl Spacing for FineCells {
    const HAS_NEGATIVE_RUNGS: bool = true;

    /// The distances on each side lie on a straight line, which is under those of all the other rungs. So
    /// taking the greatest needs no branch on the side. Making a walk calls it a dozen times, which on bare metal
    /// would take much flash if it were inlined.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline)]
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
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "clamped first")]
    pub fn new(Ruler { by, places, border, radius }: &Ruler<D>) -> Self {
        let mut far = (2 * u64::from(radius.unwrap_or(REACH).min(REACH))).pow(2) + 1;
        let mut ladders =
            each(places, |_, place| Ladder { min: 0, max: 0, spacing: FineCells::new(*by, place) });
        // Even with a side of 1, no later rung is within reach.
        let last = i64::from(REACH) + 1;
        for_each_axis!(axis in D => {
            let min = border.min[axis].saturating_sub(places[axis].home).max(-last);
            let max = border.max[axis].saturating_sub(places[axis].home).min(last);
            if min <= max {
                (ladders[axis].min, ladders[axis].max) = (min as i32, max as i32);
            } else {
                far = 0;
            }
        });
        Self { home: each(places, |_, place| place.home), ladders, far }
    }
}
