//! The gaps that a walk covers: a band of levels inside a border.
//!
//! A gap's *level* is the number by which its shape sorts it. That is its distance, or for a circle
//! or a sphere its squared distance, which is always whole. A *ring* is the gaps of one level, and a
//! *band* is a range of levels.

use super::pending::Pending;
use super::rect::{Rect, across};
use crate::Orientation;

/// The gaps inside `border` whose level is in `near..far`. It does not know its shape.
///
/// A region with no room inside its border has an empty band, and then its border means nothing.
#[derive(Clone, Copy)]
pub(crate) struct Region<const D: usize> {
    pub border: Rect<i32, D>,
    pub orientation: Orientation,
    pub near: u64,
    pub far: u64,
}

impl<const D: usize> Region<D> {
    #[inline]
    pub const fn has_levels(&self) -> bool {
        self.near < self.far
    }

    /// The part whose levels are also in `near..far`.
    #[inline(always)]
    pub fn band(self, near: u64, far: u64) -> Self {
        Self { near: self.near.max(near), far: self.far.min(far), ..self }
    }

    /// The part at one level.
    #[inline]
    pub fn ring(self, level: u64) -> Self {
        self.band(level, level + 1)
    }

    /// Takes the nearest level off the band, or going backward the farthest.
    #[inline]
    pub fn take_level(&mut self, backward: bool) -> Option<u64> {
        let mut levels = Pending::from(self.near..self.far);
        let level = levels.take(backward)?;
        self.near = levels.start;
        self.far = levels.end;
        Some(level)
    }

    /// No part at all.
    #[inline]
    pub const fn emptied(self) -> Self {
        Self { near: 0, far: 0, ..self }
    }

    /// The number of gaps, from a count of those inside a border and under a level other than 0.
    #[inline]
    pub fn count_by(self, count_under: impl Fn(Rect<i32, D>, u64) -> u64) -> u64 {
        if !self.has_levels() {
            return 0;
        }
        let hole = if self.near == 0 { 0 } else { count_under(self.border, self.near) };
        count_under(self.border, self.far) - hole
    }

    /// The part from `min` to `max` along `axis`, both included.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "both are inside the border")]
    pub fn slab(mut self, axis: usize, min: i64, max: i64) -> Self {
        let (Some(own_min), Some(own_max)) =
            (self.border.min.get_mut(axis), self.border.max.get_mut(axis))
        else {
            return self;
        };
        let min = min.max((*own_min).into());
        let max = max.min((*own_max).into());
        if min > max {
            return self.emptied();
        }
        *own_min = min as i32;
        *own_max = max as i32;
        self
    }
}

impl Region<3> {
    /// The same levels, in the border as it is seen along `axis`.
    #[inline]
    pub const fn across(self, axis: usize) -> Region<2> {
        let Self { border: Rect { min, max }, orientation, near, far } = self;
        let border = Rect { min: across(min, axis), max: across(max, axis) };
        Region { border, orientation, near, far }
    }
}
