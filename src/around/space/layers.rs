//! Which layers a ring in space passes through, and which flat band it has in each.

use core::marker::PhantomData;
use core::ops::Range;

use crate::around::rect::{Gap, Rect};
use crate::around::region::Region;
use crate::around::shape::{FlatCursor, Name, Rings};

/// A shape in space. Its level joins two parts: the flat shape's level of the row and the column,
/// and the level of the depth in the same units.
pub(crate) trait Solid: Copy {
    type Flat: Rings<2>;

    /// The cursor that goes through the flat shape's band in each layer.
    type InLayer: FlatCursor;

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

/// The least flat level that reaches `level` in `layer`.
#[inline(always)]
pub(super) fn flat_level<S: Solid>(level: u64, layer: i32) -> u64 {
    S::needed(level, S::Flat::UNITS.level(layer.unsigned_abs()))
}

/// A box, as a flat border and the layers that have it.
#[derive(Clone, Copy)]
pub(super) struct Layers<S> {
    /// Every gap of one layer.
    pub flat: Region<2>,
    height: Rect<i32, 1>,
    shape: PhantomData<S>,
}

impl<S: Solid> Layers<S> {
    #[inline(always)]
    pub fn new(Region { border: Rect { min, max }, orientation, .. }: Region<3>) -> Self {
        let border = Rect { min: [min[0], min[1]], max: [max[0], max[1]] };
        let flat = S::Flat::tightened(Region { border, orientation, near: 0, far: u64::MAX });
        Self { flat, height: Rect { min: [min[2]], max: [max[2]] }, shape: PhantomData }
    }

    /// The depths at which the box can have a gap in `near..far`. At a lesser one, even the layer's
    /// farthest gap is too near. At a greater one, even its nearest is too far.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a depth is at most 2^20")]
    pub fn depths(&self, near: u64, far: u64) -> Range<i32> {
        let in_box = self.height.folded().lines(0);
        let start = S::Flat::UNITS.distance_up(S::needed(near, self.flat.far - 1));
        let end = S::Flat::UNITS.distance_up(S::needed(far, self.flat.near));
        start.max(in_box.start) as i32..end.min(in_box.end) as i32
    }

    #[inline(always)]
    pub fn has(&self, layer: i32) -> bool {
        self.height.holds([layer])
    }

    /// The layers of the box at `depth`, in order.
    fn at_depth(&self, depth: i32) -> impl Iterator<Item = i32> {
        let both = [-depth, depth].into_iter().take(if depth == 0 { 1 } else { 2 });
        both.filter(|&layer| self.has(layer))
    }

    /// The layers that the ring at `level` may pass through, in order.
    pub fn of_ring(&self, level: u64) -> impl Iterator<Item = i32> {
        self.depths(level, level + 1).flat_map(|depth| self.at_depth(depth))
    }

    /// The flat gaps that are in `near..far` in `layer`.
    pub fn band(&self, near: u64, far: u64, layer: i32) -> Region<2> {
        self.flat.band(flat_level::<S>(near, layer), flat_level::<S>(far, layer))
    }

    /// The number of gaps in `near..far`. The two layers at one depth are counted once.
    pub fn count(&self, near: u64, far: u64) -> u64 {
        if near >= far {
            return 0;
        }
        let count = |depth| {
            self.at_depth(depth).count() as u64 * S::Flat::count(self.band(near, far, depth))
        };
        self.depths(near, far).map(count).sum()
    }
}
