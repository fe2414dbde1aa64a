//! Which layers a ring in space passes through, and which flat band it has in each.

use core::marker::PhantomData;
use core::ops::Range;

use crate::around::rect::{Gap, Rect};
use crate::around::region::Region;
use crate::around::shape::{FlatCursor, Name, Rings};

/// A shape in space. Its level joins two parts: the flat shape's level of the row and the column,
/// and the level of the depth in the same units.
pub(crate) trait Solid: Copy {
    type Flat: Rings<2, Cursor: FlatCursor>;

    const SOLID_NAME: Name;

    /// The level with these two parts. Swapping them gives the same.
    #[inline(always)]
    fn joined(flat: u64, depth: u64) -> u64 {
        flat + depth
    }

    /// The least other part that, joined to `one_part`, reaches `level`.
    #[inline(always)]
    fn needed(level: u64, one_part: u64) -> u64 {
        level.saturating_sub(one_part)
    }
}

#[inline(always)]
pub(super) fn level<S: Solid>([row, col, layer]: Gap<3>) -> u64 {
    S::joined(S::Flat::level([row, col]), S::Flat::UNITS.level(layer.unsigned_abs()))
}

/// The place of `layer` in the order 0, −1, 1, −2, 2 …
#[inline(always)]
pub(super) fn rank(layer: i32) -> u32 {
    2 * layer.unsigned_abs() - u32::from(layer < 0)
}

/// The inverse of [`rank`].
#[inline(always)]
#[expect(clippy::cast_possible_wrap, reason = "a depth is under 2^20")]
pub(super) fn layer(rank: u32) -> i32 {
    let depth = rank.div_ceil(2) as i32;
    if rank % 2 == 1 { -depth } else { depth }
}

/// A box, as a flat border and the layers that have it.
#[derive(Clone, Copy)]
pub(super) struct Layers<S> {
    /// Every gap of one layer.
    pub flat: Region<2>,
    layers: Rect<i32, 1>,
    shape: PhantomData<S>,
}

impl<S: Solid> Layers<S> {
    #[inline(always)]
    pub fn new(Region { border: Rect { min, max }, orientation, .. }: Region<3>) -> Self {
        let border = Rect { min: [min[0], min[1]], max: [max[0], max[1]] };
        let flat = S::Flat::tightened(Region { border, orientation, near: 0, far: u64::MAX });
        Self { flat, layers: Rect { min: [min[2]], max: [max[2]] }, shape: PhantomData }
    }

    /// The depths at which the box can have a gap in `near..far`. At a lesser one, even the layer's
    /// farthest gap is too near. At a greater one, even its nearest is too far.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a depth is at most 2^20")]
    fn depths(&self, near: u64, far: u64) -> Range<u32> {
        let in_box = self.layers.folded().lines(0);
        let start = S::Flat::UNITS.distance_up(S::needed(near, self.flat.far - 1));
        let end = S::Flat::UNITS.distance_up(S::needed(far, self.flat.near));
        start.max(in_box.start) as u32..end.min(in_box.end) as u32
    }

    /// The [ranks](rank) of the layers at those depths, for the ring at `level`. Of the two at one
    /// depth, the box may have only one.
    #[inline(always)]
    pub fn ranks(&self, level: u64) -> Range<u32> {
        let Range { start, end } = self.depths(level, level + 1);
        (2 * start).saturating_sub(1)..(2 * end).saturating_sub(1)
    }

    #[inline(always)]
    pub fn has(&self, layer: i32) -> bool {
        self.layers.holds([layer])
    }

    /// The flat gaps that are in `near..far` at `depth`.
    #[inline(always)]
    pub fn band_at_depth(&self, near: u64, far: u64, depth: u32) -> Region<2> {
        let depth = S::Flat::UNITS.level(depth);
        self.flat.band(S::needed(near, depth), S::needed(far, depth))
    }

    /// The flat gaps that the ring at `level` has in the layer of `rank`.
    pub fn band(&self, level: u64, rank: u32) -> Region<2> {
        let band = self.band_at_depth(level, level + 1, rank.div_ceil(2));
        if self.has(layer(rank)) { band } else { band.emptied() }
    }

    /// The number of gaps in `near..far`. The two layers at one depth are counted once.
    pub fn count(&self, near: u64, far: u64) -> u64 {
        if near >= far {
            return 0;
        }
        let at_depth = |depth: u32| {
            let layer = layer(2 * depth);
            let layers = u64::from(self.has(layer)) + u64::from(depth > 0 && self.has(-layer));
            layers * S::Flat::count(self.band_at_depth(near, far, depth))
        };
        self.depths(near, far).map(at_depth).sum()
    }
}
