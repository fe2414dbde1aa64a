//! Signs to give a gap's components, and a border to test them against first.
//!
//! A list's entries and an arc's gaps are both made into gaps in this way. Mirroring the border once
//! is quicker than mirroring each of them before it is tested.

use crate::geometry::rect::{Gap, Rect, each, for_each_axis};

#[derive(Clone, Copy)]
pub(super) struct Mirror<const D: usize> {
    pub signs: [i32; D],
    /// The border before the signs are given: each component is at most `span` over `least`.
    pub least: [i32; D],
    pub span: [u32; D],
}

#[expect(clippy::cast_sign_loss, reason = "a component under `least` wraps, and so is too large")]
impl<const D: usize> Mirror<D> {
    pub const NONE: Self = Self { signs: [0; D], least: [0; D], span: [0; D] };

    #[inline(always)]
    pub fn new(signs: [i32; D], Rect { min, max }: Rect<i32, D>) -> Self {
        let mut mirror = Self { signs, least: min, span: [0; D] };
        for_each_axis!(axis in D => {
            mirror.least[axis] = if signs[axis] > 0 { min[axis] } else { -max[axis] };
            mirror.span[axis] = max[axis].wrapping_sub(min[axis]) as u32;
        });
        mirror
    }

    /// The border before the signs are given.
    #[inline]
    pub fn border(&self) -> Rect<i32, D> {
        let max = each(&self.least, |axis, least| least.wrapping_add_unsigned(self.span[axis]));
        Rect { min: self.least, max }
    }

    #[inline(always)]
    pub fn keeps(&self, axis: usize, part: i32) -> bool {
        part.wrapping_sub(self.least[axis]) as u32 <= self.span[axis]
    }

    /// The image of `gap`, and whether it is inside the border. It has no branch.
    #[inline]
    pub fn image(&self, gap: Gap<D>) -> (Gap<D>, bool) {
        let mut is_kept = true;
        for_each_axis!(axis in D => {
            is_kept &= self.keeps(axis, gap[axis]);
        });
        (each(&gap, |axis, part| self.signs[axis] * part), is_kept)
    }
}
