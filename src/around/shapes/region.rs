//! The gaps that a walk covers: a band of levels inside a border.
//!
//! A *ring* is the gaps of one [level](crate::geometry::metric), and a *band* is a range of levels.

use crate::Orientation;
use crate::geometry::metric::Metric;
use crate::geometry::rect::Rect;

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
    #[inline(always)]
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

    /// No part at all.
    #[inline]
    pub const fn emptied(self) -> Self {
        Self { near: 0, far: 0, ..self }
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

    /// The same levels, in the border as it is seen along `axis`.
    #[inline]
    pub const fn across(self, axis: usize) -> Region<2> {
        let Self { border, orientation, near, far } = self;
        Region { border: border.across(axis), orientation, near, far }
    }

    /// The flat gaps that a region in space has in `layer`, if that is inside its border.
    #[inline]
    pub const fn in_layer(self, metric: Metric, layer: i32) -> Region<2> {
        let depth = metric.level_at(layer.unsigned_abs());
        let near = metric.needed(self.near, depth);
        Region { near, far: metric.needed(self.far, depth), ..self.across(2) }
    }
}
