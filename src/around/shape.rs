//! What a shape must tell about its rings. Everything else in `around` is written against this.

use core::ops::ControlFlow;

use super::rect::{Gap, measured};
use super::region::Region;
use crate::Orientation;
use crate::arithmetic::{square_root, square_root_up};

/// A way to measure distance: [`Square`](super::Square), [`Diamond`](super::Diamond) or
/// [`Circle`](super::Circle), or with `D` = 3, [`Cube`](super::Cube),
/// [`Octahedron`](super::Octahedron) or [`Sphere`](super::Sphere). The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
pub trait Shape<const D: usize = 2>: Copy + Rings<D> {}

/// [`Circle`](super::Circle) or [`Sphere`](super::Sphere): a shape whose distances are exact only
/// when squared. The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait")]
pub trait Round: SquaredLevels {}

pub(super) trait SquaredLevels {}

/// For `Debug`, for stored values, and for a `const fn`, which cannot call a trait's methods.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Name {
    Square,
    Diamond,
    Circle,
    Cube,
    Octahedron,
    Sphere,
}

/// The rings of a shape. Each method may be given any region, even one with no gap.
pub(crate) trait Rings<const D: usize>: Copy {
    type Cursor: RingCursor<D>;

    const NAME: Name;

    const UNITS: Units;

    /// The greatest distance. Within it, every index fits in a `u64`.
    const REACH: u32;

    /// Whether [`count`](Self::count) takes constant time.
    const COUNTS_AT_ONCE: bool;

    /// The level of `gap`. It ignores the signs of the components, and never falls when one of them
    /// moves away from 0. Such a move by one cell adds at most 1 to the distance, and a gap that is
    /// straight out from the centre has the level that [`Units::level`] gives.
    fn level(gap: Gap<D>) -> u64;

    /// A key that sorts the gaps of one ring as the cursor gives them. A ring meets the four headings
    /// in the order of the legs.
    fn order_in_ring(orientation: Orientation, gap: Gap<D>) -> impl Ord;

    /// The number of gaps in `region`.
    fn count(region: Region<D>) -> u64;

    /// The number of gaps before `gap` in `ring`, which has one level and holds `gap`.
    fn index_in_ring(ring: Region<D>, gap: Gap<D>) -> u64;

    /// A level with no more than `gaps` gaps under it, even with no border. The higher it is, the
    /// shorter a search for an index.
    fn level_short_of(_gaps: u64) -> u64 {
        0
    }

    /// A cursor on the first gap of `region`, or going backward on the last.
    fn cursor(region: Region<D>, backward: bool) -> Self::Cursor;

    /// A cursor on the gap of `region` that has `index` within the ring at `level`.
    fn cursor_in_ring(region: Region<D>, level: u64, index: u64, backward: bool) -> Self::Cursor {
        let (rest, to_jump) = Self::rest_from(region, level, index, backward);
        let mut cursor = Self::cursor(rest, backward);
        cursor.jump_exactly(to_jump);
        cursor
    }

    /// For that cursor: the part of `region` from its ring on, and the number of gaps to jump over
    /// there.
    fn rest_from(region: Region<D>, level: u64, index: u64, backward: bool) -> (Region<D>, u64) {
        if backward {
            (region.band(0, level + 1), Self::count(region.ring(level)) - 1 - index)
        } else {
            (region.band(level, u64::MAX), index)
        }
    }

    /// Shrinks the band of `region` to the levels that occur inside its border. The gaps stay the
    /// same, and a walk from a far centre does not have to step through empty rings.
    #[inline(always)]
    fn tightened(region: Region<D>) -> Region<D> {
        let folded = region.border.folded();
        region.band(Self::level(folded.min), Self::level(folded.max) + 1)
    }
}

/// A place among the gaps of a region, and a direction.
pub(crate) trait RingCursor<const D: usize>: Copy {
    /// The next gap. After the region's last, it gives `None` for ever.
    fn next(&mut self) -> Option<Gap<D>>;

    /// [`Route::jump`](crate::walking::Route::jump).
    #[inline]
    fn jump(&mut self, most: u64) -> u64 {
        jump_by_steps(most, || self.next())
    }

    /// Goes over `gaps` gaps of one ring, by jumps where it can.
    fn jump_exactly(&mut self, mut gaps: u64) {
        while gaps > 0 {
            self.next();
            gaps -= 1;
            gaps -= self.jump(gaps);
        }
    }

    /// [`Folds::try_fold`](crate::walking::Folds::try_fold). The cursor goes forward.
    fn try_fold<B, T>(
        &mut self,
        sum: B,
        f: impl FnMut(B, Gap<D>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B>;
}

/// The cursor of a flat shape, which a shape in space uses for one layer after another.
pub(crate) trait FlatCursor: RingCursor<2> {
    /// [`Rings::cursor`].
    fn new(region: Region<2>, backward: bool) -> Self;

    /// Starts again on the band `near..far`, in the same border and direction. The cursor has given
    /// its last gap. If it can tell at once that the band has none, it gives `false`.
    fn restart(&mut self, near: u64, far: u64) -> bool;
}

/// The jump of a cursor whose cells are not in straight runs. It steps, unless `cells` are so many
/// that a search for the index would be quicker.
#[inline]
pub(super) fn jump_by_steps<T>(cells: u64, mut step: impl FnMut() -> Option<T>) -> u64 {
    const STEPS_WORTH_A_SEARCH: u64 = 1024;
    if cells > STEPS_WORTH_A_SEARCH {
        return 0;
    }
    for _ in 0..cells {
        step();
    }
    cells
}

/// How a shape's levels relate to whole distances.
#[derive(Clone, Copy)]
pub(crate) enum Units {
    Plain,
    Squared,
}

impl Units {
    /// The level of a gap that is `distance` straight out from the centre.
    #[inline(always)]
    pub const fn level(self, distance: u32) -> u64 {
        match self {
            Self::Plain => distance as u64,
            Self::Squared => distance as u64 * distance as u64,
        }
    }

    /// The greatest distance whose level is at most `level`.
    #[inline(always)]
    pub const fn distance_down(self, level: u64) -> u64 {
        match self {
            Self::Plain => level,
            Self::Squared => square_root(level),
        }
    }

    /// The least distance whose level is at least `level`.
    #[inline(always)]
    pub const fn distance_up(self, level: u64) -> u64 {
        match self {
            Self::Plain => level,
            Self::Squared => square_root_up(level),
        }
    }

    /// The levels for a search to try first: 1, or in squared units about half of those from `level`
    /// to one cell farther out.
    #[inline]
    pub const fn first_stride(self, level: u64) -> u64 {
        match self {
            Self::Plain => 1,
            Self::Squared => square_root(level) + 1,
        }
    }

    /// The distance whose level is exactly `level`, if there is one.
    pub fn whole_distance(self, level: u64) -> Option<u32> {
        let distance = self.distance_down(level).try_into().ok()?;
        (self.level(distance) == level).then_some(distance)
    }
}

/// Where `gap` is in a flat ring: in which quarter, and how far [beside](measured) that quarter's
/// heading. A ring is one quarter given four times, each turned from the last, and a quarter runs in
/// the direction of the turn. So sorting by this pair gives the ring's order.
///
/// Shapes differ only in where a quarter starts, which `first_quarter` tells.
#[inline]
pub(super) const fn place_in_ring(
    first_quarter: &FirstQuarter,
    orientation: Orientation,
    gap: Gap<2>,
) -> (u8, i32) {
    let [mut ahead, mut beside] = measured(orientation, gap);
    let mut quarter = 0;
    while quarter < 3 {
        let is_in_it = match first_quarter {
            FirstQuarter::AfterHeading => ahead > 0 && beside >= 0,
            FirstQuarter::AcrossHeading => -ahead < beside && beside <= ahead,
            FirstQuarter::BeforeHeading => ahead > 0 && beside <= 0,
        };
        if is_in_it {
            break;
        }
        [ahead, beside] = [beside, -ahead];
        quarter += 1;
    }
    (quarter, beside)
}

/// Where the first quarter of a flat ring lies. With the heading up and the turn clockwise:
///
/// ```text
/// after         across        before
/// . . # # #     . # # # #     # # # . .
/// . . # # #     . . # # .     # # # . .
/// . . + . .     . . + . .     . . + . .
/// ```
#[expect(clippy::enum_variant_names, reason = "each says what it is placed by")]
pub(crate) enum FirstQuarter {
    AfterHeading,
    AcrossHeading,
    BeforeHeading,
}
