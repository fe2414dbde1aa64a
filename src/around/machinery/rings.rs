//! What a shape must tell about its rings. Everything else in `around` is written against this.

use core::cmp::Ordering;
use core::ops::ControlFlow;
use core::panic::{RefUnwindSafe, UnwindSafe};

use super::rect::{Gap, for_each_axis};
use super::region::Region;
use crate::Orientation;
use crate::arithmetic::{square_root, square_root_up};
use crate::around::Cylinder;

/// Plain data. Code that is generic over a shape sees its cursor only through bounds, so without these
/// it could not send a walk to another thread.
pub(crate) trait Shareable:
    Copy + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
{
}

impl<T: Copy + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Shareable for T {}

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
    Cylinder,
}

/// The rings of a shape. Each method may be given any region, even one with no gap.
pub(crate) trait Rings<const D: usize>: Shareable {
    type Cursor: RingCursor<D>;

    const NAME: Name;

    const UNITS: Units;

    /// The greatest distance. Within it, every index fits in a `u64`.
    const REACH: u32;

    /// Whether [`count`](Self::count) takes constant time.
    const COUNTS_AT_ONCE: bool;

    /// Itself, if it is a cylinder. That is the one shape whose value says more than its type.
    #[inline]
    fn cylinder(self) -> Option<Cylinder> {
        None
    }

    /// The inverse of [`cylinder`](Self::cylinder).
    #[cfg(feature = "serde")]
    fn restored(cylinder: Option<Cylinder>) -> Option<Self>;

    /// The level of `gap`. It ignores the signs of the components, and never falls when one of them
    /// moves away from 0. Such a move by one cell adds at most 1 to the distance. A gap that is
    /// straight out from the centre has the level that [`Units::level`] gives, or along a cylinder 0.
    fn level(self, gap: Gap<D>) -> u64;

    /// The order in which the cursor gives two gaps of one ring. A ring meets the four headings in the
    /// order of the legs.
    fn order_in_ring(self, orientation: Orientation, a: Gap<D>, b: Gap<D>) -> Ordering;

    /// The number of gaps in `region`.
    fn count(self, region: Region<D>) -> u64;

    /// The number of gaps before `gap` in `ring`, whose one level is the gap's. The gap may be outside
    /// the border.
    fn index_in_ring(self, ring: Region<D>, gap: Gap<D>) -> u64;

    /// A level with no more than `gaps` gaps under it, even with no border. The higher it is, the
    /// shorter a search for an index.
    fn level_short_of(_gaps: u64) -> u64 {
        0
    }

    /// A cursor on the first gap of `region`, or going backward on the last.
    fn cursor(self, region: Region<D>, backward: bool) -> Self::Cursor;

    /// Shrinks the band of `region` to the levels that occur inside its border. The gaps stay the
    /// same, and a walk from a far centre does not have to step through empty rings.
    #[inline(always)]
    fn tightened(self, region: Region<D>) -> Region<D> {
        let folded = region.border.folded();
        region.band(self.level(folded.min), self.level(folded.max) + 1)
    }

    /// Shrinks the border of `region` to the box that its radius fits in. The gaps stay the same.
    #[expect(clippy::cast_possible_wrap, reason = "a distance is under 2^31")]
    fn boxed(self, mut region: Region<D>) -> Region<D> {
        let radius = Self::UNITS.distance_down(region.far.saturating_sub(1)) as i64;
        for_each_axis!(axis in D => {
            if self.cylinder().is_none_or(|cylinder| cylinder.axis as usize != axis) {
                region = region.slab(axis, -radius, radius);
            }
        });
        region
    }
}

/// A place among the gaps of a region, and a direction.
pub(crate) trait RingCursor<const D: usize>: Shareable {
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

    /// For a new cursor that goes forward, and whose first ring is that of `gap`: goes over the
    /// gaps that do not come after that one, and says how many they were. It gives `None`, and
    /// stays where it is, unless the ring is in a list.
    #[inline]
    fn pass_in_list(&mut self, _gap: Gap<D>) -> Option<u64> {
        None
    }

    /// How many of the next gaps are in one column of a cylinder with the last.
    #[inline]
    fn rest_of_column(&self) -> u32 {
        0
    }

    /// `Iterator::try_fold`, with a tight loop for each run of gaps. The cursor goes forward.
    fn try_fold<B, T>(
        &mut self,
        sum: B,
        f: impl FnMut(B, Gap<D>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B>;
}

/// The jump of a cursor whose cells are not in straight runs. It steps, unless `cells` are so many
/// that a search for the index would be quicker.
#[inline]
pub(crate) fn jump_by_steps<T>(cells: u64, mut step: impl FnMut() -> Option<T>) -> u64 {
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
    #[inline]
    pub const fn level(self, distance: u32) -> u64 {
        match self {
            Self::Plain => distance as u64,
            Self::Squared => distance as u64 * distance as u64,
        }
    }

    /// The greatest distance whose level is at most `level`.
    #[inline]
    pub const fn distance_down(self, level: u64) -> u64 {
        match self {
            Self::Plain => level,
            Self::Squared => square_root(level),
        }
    }

    /// The least distance whose level is at least `level`.
    #[inline]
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

    /// A move whose level is `moved` cannot take a gap out to `level` from any level under this one.
    pub fn first_reaching(self, level: u64, moved: u64) -> u64 {
        match self.cross_term(level, moved) {
            Some(_) if moved >= level => 0,
            Some(cross_term) => level + moved - cross_term,
            None => self.saturating_level(
                self.distance_down(level).saturating_sub(self.distance_up(moved)),
            ),
        }
    }

    /// Such a move cannot take a gap in to `level` from any level over this one.
    pub fn last_reaching(self, level: u64, moved: u64) -> u64 {
        match self.cross_term(level, moved) {
            Some(cross_term) => level + moved + cross_term,
            None => self.saturating_level(self.distance_up(level) + self.distance_up(moved)),
        }
    }

    /// In squared units, `(√a ± √b)² = a + b ± √(4ab)`. This is the last term rounded down, if it
    /// can be worked out in 64 bits. Rounding the two distances instead is out by up to a whole
    /// shell.
    fn cross_term(self, a: u64, b: u64) -> Option<u64> {
        let fits = b == 0 || a.leading_zeros() + b.leading_zeros() >= 66;
        (matches!(self, Self::Squared) && fits).then(|| square_root(4 * (a * b)))
    }

    fn saturating_level(self, distance: u64) -> u64 {
        distance.try_into().map_or(u64::MAX, |distance| self.level(distance))
    }

    /// The distance whose level is exactly `level`, if there is one.
    pub fn whole_distance(self, level: u64) -> Option<u32> {
        let distance = self.distance_down(level).try_into().ok()?;
        (self.level(distance) == level).then_some(distance)
    }
}
