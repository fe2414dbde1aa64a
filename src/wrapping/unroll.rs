//! An `Around` or a `Nearest` as an ordinary zone of the [unrolled](super::seam) map.

use core::iter::FusedIterator;

use super::seam::Seam;
use crate::around::{self, Integer, Shape};
use crate::geometry::Shareable;
use crate::geometry::integer::{border, narrowed, widened};
use crate::geometry::rect::each;
use crate::nearest::Place;
use crate::walking::Levels;
use crate::{Around, Nearest, nearest};

/// What wrapping asks of a zone.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an `Around` or a `Nearest` with {D} axes",
    note = "in space, write `Wrapping<Around3<Sphere, P>, 3>` and `wrapping::Walk<Around3<Sphere, P>, 3>`"
)]
pub(super) trait Unroll<const D: usize>: IntoIterator {
    /// The same kind of zone, in our own coordinates.
    type Unrolled: Shareable
        + IntoIterator<Item = [i64; D], IntoIter: Levels + FusedIterator + Clone + Send + Sync>;
    type Difference: FusedIterator<Item = [i64; D]> + Clone + Send + Sync;

    /// Whether some cells may be too near.
    fn has_hole(&self) -> bool {
        false
    }

    fn seams(&self, wraps: [bool; D]) -> [Seam; D];

    /// This zone, with the centre and the border that `seams` have.
    fn unrolled(&self, seams: &[Seam; D]) -> Self::Unrolled;

    fn has(zone: &Self::Unrolled, cell: [i64; D]) -> bool;

    fn difference(zone: &Self::Unrolled, other: Self::Unrolled) -> Self::Difference;

    fn widened(cell: Self::Item) -> [i64; D];

    fn narrowed(cell: [i64; D]) -> Self::Item;
}

/// The methods that are the same for both zones.
macro_rules! forwarded {
    () => {
        #[inline]
        fn has(zone: &Self::Unrolled, cell: [i64; D]) -> bool {
            zone.contains(cell)
        }

        #[inline(always)]
        fn difference(zone: &Self::Unrolled, other: Self::Unrolled) -> Self::Difference {
            zone.difference(other)
        }

        #[inline]
        fn widened(cell: P) -> [i64; D] {
            widened(cell)
        }

        #[inline(always)]
        fn narrowed(cell: [i64; D]) -> P {
            narrowed(&cell)
        }
    };
}

impl<S: Shape<D>, P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize> Unroll<D>
    for Around<S, P, I, D>
{
    type Unrolled = Around<S, [i64; D], i64, D>;
    type Difference = around::Difference<S, [i64; D], i64, D>;

    forwarded!();

    fn has_hole(&self) -> bool {
        self.inner_level().is_some()
    }

    #[inline(always)]
    fn seams(&self, wraps: [bool; D]) -> [Seam; D] {
        let (map, corner) = (border(self.within), widened(self.corner));
        each(
            &widened(self.centre),
            #[inline(always)]
            |axis, centre| {
                // The cells outside the centre are shared out between its sides. An odd one goes below.
                let below =
                    |span: u64| span.saturating_sub(centre.abs_diff(corner[axis])).div_ceil(2);
                Seam::new(
                    [map.min[axis], map.max[axis]],
                    wraps[axis],
                    centre.min(corner[axis]),
                    below,
                )
            },
        )
    }

    #[inline(always)]
    fn unrolled(&self, seams: &[Seam; D]) -> Self::Unrolled {
        let (one, other) = (widened(self.centre), widened(self.corner));
        let mut zone = Around::new(self.shape, each(seams, |_, seam| seam.centre));
        zone.corner = each(&zone.centre, |axis, first| {
            first.saturating_add_unsigned(one[axis].abs_diff(other[axis]))
        });
        zone.is_spanning = self.is_spanning;
        zone.with_levels(self.inner_level(), self.outer_level())
            .oriented(self.orientation)
            .within(each(seams, |_, seam| seam.ends[0]), each(seams, |_, seam| seam.ends[1]))
    }
}

impl<P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize> Unroll<D>
    for Nearest<P, I, D>
{
    type Unrolled = Nearest<[i64; D], i64, D>;
    type Difference = nearest::Difference<[i64; D], i64, D>;

    forwarded!();

    #[inline]
    fn seams(&self, wraps: [bool; D]) -> [Seam; D] {
        let map = border(self.within);
        each(&self.places(), |axis, Place { home, into, rest }| {
            // With an even number of cells, the one opposite goes below if the point is in the lower half of
            // its cell, or at its middle. With an odd number, one more goes below only if the point is on
            // its cell's lower edge, where two copies tie.
            let below = |span: u64| {
                let has_one_more = if span % 2 == 1 { into <= rest } else { into == 0 };
                span.min(span / 2 + u64::from(has_one_more))
            };
            // A point in the middle of a large map might not fit, and one in cell 0 does.
            Seam::new([map.min[axis], map.max[axis]], wraps[axis], home, below).centred()
        })
    }

    #[inline(always)]
    fn unrolled(&self, seams: &[Seam; D]) -> Self::Unrolled {
        let parts = each(&self.places(), |_, place| shortened(place.into, place.rest));
        let size = each(&parts, |_, [into, rest]| into + rest);
        let point = each(seams, |axis, seam| {
            seam.centre.checked_mul(size[axis])?.checked_add(parts[axis][0])
        });
        // Only another zone's copy can be too far away to write down. If it has a radius, it then has none of
        // our cells, and if it has none, its point does not matter.
        let is_placed = |axis: usize| point[axis].is_some() || self.radius.is_none();
        let ends = each(seams, |axis, seam| if is_placed(axis) { seam.ends } else { [1, 0] });
        self.measuring_from(each(&point, |_, part| part.unwrap_or(0)), size)
            .within(each(&ends, |_, pair| pair[0]), each(&ends, |_, pair| pair[1]))
    }
}

/// The two parts into which a point cuts its cell, shortened until their sum fits in an `i64`. Every
/// distance follows from the lesser part and from their difference, and one that any radius reaches is kept.
#[inline]
#[expect(clippy::cast_possible_wrap, reason = "it is shortened first")]
fn shortened(into: u64, rest: u64) -> [i64; 2] {
    const PAST_ANY_RADIUS: u64 = 1 << 33;
    let lesser = into.min(rest).min(PAST_ANY_RADIUS) as i64;
    let greater = lesser + into.abs_diff(rest).min(PAST_ANY_RADIUS) as i64;
    if into <= rest { [lesser, greater] } else { [greater, lesser] }
}
