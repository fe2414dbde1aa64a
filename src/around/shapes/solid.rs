//! What the cube, the octahedron and the sphere share, because each is a stack of flat shapes.
//!
//! A gap's third component is its *layer*, and the absolute value of that is its *depth*. A ring in
//! space goes layer by layer, and in each it is a band of the flat shape. For the ring at level `n`:
//!
//! | Shape | Its band in a layer at depth `z` |
//! |---|---|
//! | Sphere | the circle's ring at `n − z²` |
//! | Octahedron | the diamond's ring at `n − z` |
//! | Cube | the square's ring at `n`; on the two caps, where `z = n`, its rings 0 to `n` |

use core::cmp::Ordering;

use crate::Orientation;
use crate::around::machinery::listed::{AfterList, Listed};
use crate::around::machinery::rect::{Gap, Rect, across};
use crate::around::machinery::region::Region;
use crate::around::machinery::rings::{Name, Rings, Shareable, Units};
use crate::zigzag::Zigzag;

/// The greatest distance in space. Within it, every index fits in a `u64`.
pub(super) const REACH: u32 = (1 << 20) - 1;

/// How a level in space is made of two parts: the flat shape's level of the row and the column, and
/// the level of the depth in the same units.
#[derive(Clone, Copy)]
pub(crate) enum Join {
    Sum,
    Max,
}

impl Join {
    /// The least other part that, joined to `one_part`, reaches `level`.
    #[inline]
    pub const fn needed(self, level: u64, one_part: u64) -> u64 {
        match self {
            Self::Sum => level.saturating_sub(one_part),
            Self::Max if one_part >= level => 0,
            Self::Max => level,
        }
    }
}

/// A stack of flat shapes.
pub(crate) trait Solid: Shareable {
    type Flat: Rings<2>;
    type AfterList: AfterList<3>;

    const SOLID: Self;
    const FLAT: Self::Flat;
    const SOLID_NAME: Name;
    const JOIN: Join;

    /// The number of gaps inside `border` that are under `level`, which is not 0.
    fn count_under(border: Rect<i32, 3>, level: u64) -> u64;
}

/// The number of gaps of `ring` in the layers that come before `layer`.
pub(super) fn count_before_layer<S: Solid>(ring: Region<3>, layer: i32) -> u64 {
    let Zigzag { min, max } = Zigzag::before(layer);
    S::SOLID.count(ring.slab(2, min.into(), max.into()))
}

/// The flat gaps that `region` has in `layer`, if that is inside its border.
#[inline]
pub(super) fn in_layer<S: Solid>(region: Region<3>, layer: i32) -> Region<2> {
    let depth = S::Flat::UNITS.level(layer.unsigned_abs());
    let near = S::JOIN.needed(region.near, depth);
    Region { near, far: S::JOIN.needed(region.far, depth), ..region.across(2) }
}

impl<S: Solid> Rings<3> for S {
    type Cursor = Listed<S::AfterList, 3>;

    const NAME: Name = S::SOLID_NAME;
    const UNITS: Units = S::Flat::UNITS;
    const REACH: u32 = REACH;
    const COUNTS_AT_ONCE: bool = S::Flat::COUNTS_AT_ONCE;

    #[cfg(feature = "serde")]
    fn restored(_: Option<super::Cylinder>) -> Option<Self> {
        Some(S::SOLID)
    }

    #[inline]
    fn level(self, [row, col, layer]: Gap<3>) -> u64 {
        let flat = S::FLAT.level([row, col]);
        let depth = S::Flat::UNITS.level(layer.unsigned_abs());
        match S::JOIN {
            Join::Sum => flat + depth,
            Join::Max => flat.max(depth),
        }
    }

    #[inline]
    fn order_in_ring(self, orientation: Orientation, a: Gap<3>, b: Gap<3>) -> Ordering {
        let layers = Zigzag::order(a[2], b[2]);
        let (a, b) = (across(a, 2), across(b, 2));
        layers
            .then_with(|| S::FLAT.level(a).cmp(&S::FLAT.level(b)))
            .then_with(|| S::FLAT.order_in_ring(orientation, a, b))
    }

    fn count(self, region: Region<3>) -> u64 {
        region.count_by(S::count_under)
    }

    fn index_in_ring(self, ring: Region<3>, [row, col, layer]: Gap<3>) -> u64 {
        let mut index = count_before_layer::<S>(ring, layer);
        if (ring.border.min[2]..=ring.border.max[2]).contains(&layer) {
            let band = in_layer::<S>(ring, layer);
            let level = S::FLAT.level([row, col]);
            index += S::FLAT.count(band.band(0, level));
            index += S::FLAT.index_in_ring(band.ring(level), [row, col]);
        }
        index
    }

    #[inline(always)]
    fn cursor(self, region: Region<3>, backward: bool) -> Self::Cursor {
        Listed::new(self.tightened(region), backward)
    }
}
