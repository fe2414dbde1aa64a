//! An `Around` with its coordinates turned into `i64`s, and its border into gaps.

use super::block::{Extent, Spot};
use super::spots::Spots;
use crate::Orientation;
use crate::arithmetic::{max, min, rare};
use crate::around::shapes::region::Region;
use crate::around::shapes::rings::Rings;
use crate::geometry::rect::{Gap, Rect, each, for_each_axis, pair};

/// A centre in `i64`s, and the region round it. It does not depend on the user's types.
#[derive(Clone, Copy)]
pub(crate) struct Scope<S, const D: usize> {
    pub shape: S,
    /// The part of the centre that is inside the border. Along an axis on which they do not meet, it
    /// is the centre's nearer end. Every cell has the same gap from this as from the whole centre,
    /// and the border cuts no block.
    pub centre: Rect<i64, D>,
    pub region: Region<D>,
}

impl<S: Rings<D>, const D: usize> Scope<S, D> {
    /// The cells inside `border` that are within `reach` along each axis of the centre that has these
    /// two corners, and at the levels `near..far`.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "clamped first")]
    pub const fn new(
        shape: S,
        [one, other]: [[i64; D]; 2],
        border: Rect<i64, D>,
        reach: [u32; D],
        orientation: Orientation,
        [near, far]: [u64; 2],
    ) -> Self {
        let mut centre = Rect { min: one, max: one };
        let mut gaps = Rect { min: [0; D], max: [0; D] };
        for_each_axis!(axis in D => {
            let reach = reach[axis] as i64;
            let least = min(one[axis], other[axis]);
            let most = max(one[axis], other[axis]);
            centre.min[axis] = clamp(border.min[axis], least, most);
            centre.max[axis] = clamp(border.max[axis], least, most);
            let first = border.min[axis].saturating_sub(centre.min[axis]);
            let last = border.max[axis].saturating_sub(centre.max[axis]);
            if border.min[axis] > border.max[axis] || first > reach || last < -reach {
                rare();
                let border = Rect { min: [0; D], max: [0; D] };
                return Self { shape, centre, region: Region { border, orientation, near: 0, far: 0 } };
            }
            gaps.min[axis] = max(first, -reach) as i32;
            gaps.max[axis] = min(last, reach) as i32;
        });
        Self { shape, centre, region: Region { border: gaps, orientation, near, far } }
    }

    #[inline]
    pub const fn extent(&self) -> Extent {
        let Rect { min, max } = &self.centre;
        [max[0].abs_diff(min[0]), max[1].abs_diff(min[1])]
    }

    #[inline(always)]
    pub fn spots(&self) -> Spots<S, D> {
        Spots { region: self.region, extent: self.extent(), shape: self.shape }
    }

    /// The gap of `cell`, if it is inside the border.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "it is inside the border")]
    pub fn gap(&self, cell: [i64; D]) -> Option<Gap<D>> {
        let border = &self.region.border;
        let mut gap = [0; D];
        for axis in 0..D {
            let along = cell[axis].checked_sub(self.foot(cell, axis))?;
            if along < border.min[axis].into() || along > border.max[axis].into() {
                return None;
            }
            gap[axis] = along as i32;
        }
        Some(gap)
    }

    /// Where along `axis` the centre is nearest to `cell`. Only a flat centre can be wide.
    #[inline]
    pub fn foot(&self, cell: [i64; D], axis: usize) -> i64 {
        let least = self.centre.min[axis];
        if D == 2 { clamp(cell[axis], least, self.centre.max[axis]) } else { least }
    }

    /// One component of the gap of any `cell`.
    #[inline]
    pub fn gap_along(&self, axis: usize, cell: [i64; D]) -> i64 {
        cell[axis].saturating_sub(self.foot(cell, axis))
    }

    /// The foot and the gap of `cell`, if it is one of the cells.
    #[inline]
    pub fn spot(&self, cell: [i64; D]) -> Option<Spot<D>> {
        let gap = self.gap(cell)?;
        let foot = pair(|axis| self.foot(cell, axis).abs_diff(self.centre.min[axis]));
        let levels = self.region.near..self.region.far;
        levels.contains(&self.shape.level(gap)).then_some(Spot { foot, gap })
    }

    /// The inverse of [`spot`](Self::spot).
    #[inline]
    pub fn cell(&self, spot: Spot<D>) -> [i64; D] {
        each(&spot.offset(), |axis, offset| self.centre.min[axis].wrapping_add(offset))
    }

    /// The number of cells in the block of `gap` up to and including `cell`. That has this gap from the
    /// whole centre, of which the scope has only the part that is inside the border.
    pub fn cells_in_block_through(&self, cell: [i64; D], gap: Gap<D>) -> u64 {
        let foot = pair(|axis| self.foot(cell, axis));
        let beyond =
            pair(|axis| if gap[axis] == 0 { cell[axis].cmp(&foot[axis]) as i8 } else { 0 });
        let from_corner = pair(|axis| foot[axis].abs_diff(self.centre.min[axis]));
        self.spots().block(gap, false).cells_through(from_corner, beyond, self.extent())
    }

    /// Whether all of `cells` are among the cells.
    pub fn has_all(&self, cells: Rect<i64, D>) -> bool {
        let (Some(min), Some(max)) = (self.gap(cells.min), self.gap(cells.max)) else {
            return false;
        };
        let Rect { min, max } = Rect { min, max }.folded();
        self.region.near <= self.shape.level(min) && self.shape.level(max) < self.region.far
    }

    /// The cells that have the `gaps`, which are inside the border.
    #[inline]
    pub const fn cells(&self, gaps: Rect<i32, D>) -> Rect<i64, D> {
        let mut cells = self.centre;
        for_each_axis!(axis in D => {
            [cells.min[axis], cells.max[axis]] =
                self.cells_along(axis, gaps.min[axis] as i64, gaps.max[axis] as i64);
        });
        cells
    }

    /// One axis of [`cells`](Self::cells). A gap of 0 takes in the centre's whole side.
    #[inline(always)]
    pub const fn cells_along(&self, axis: usize, first: i64, last: i64) -> [i64; 2] {
        let (least, most) = (self.centre.min[axis], self.centre.max[axis]);
        [
            first.wrapping_add(if first > 0 { most } else { least }),
            last.wrapping_add(if last < 0 { least } else { most }),
        ]
    }
}

#[inline]
const fn clamp(n: i64, least: i64, most: i64) -> i64 {
    min(max(n, least), most)
}
