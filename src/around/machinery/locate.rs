//! Finding the ring that holds an index, by counting.
//!
//! The naive way steps through the cells. But a shape can count the cells of any band without
//! visiting them, and the count only grows as the band thickens. So a bisection finds the thickness
//! at which the count passes the index.

use core::ops::Range;

use crate::arithmetic::square_root;
use crate::around::shapes::cursor::Cursor;
use crate::around::shapes::region::Region;
use crate::around::shapes::rings::{Rings, THIN_ROOM};
use crate::geometry::metric::Metric;
use crate::geometry::rect::Gap;

/// Which ring of a region a cell is in, and where in that ring.
#[derive(Clone, Copy)]
pub(crate) struct RingIndex {
    pub level: u64,
    /// The number of cells before it at that level.
    pub index_in_ring: u64,
}

/// Locates the cell that has `index` cells before it in the band `near..far`. It is `None` if there
/// are too few cells.
///
/// `count_under` counts the band's cells under a level. At most `index` of them are in its first
/// `thin` levels.
pub(crate) fn locate(
    Range { start: near, end: far }: Range<u64>,
    metric: Metric,
    index: u64,
    mut thin: u64,
    count_under: impl Fn(u64) -> u64,
) -> Option<RingIndex> {
    let levels = far.checked_sub(near).filter(|&levels| thin < levels)?;
    let count_first = |levels: u64| count_under(near + levels);

    // The whole band may be too large to count, so the band thickens until it is thick enough. Each
    // stride is four times the last.
    // The first is about half a cell thick.
    let mut stride = if metric.is_squared() { square_root(near + thin) + 1 } else { 1 };
    let mut in_thin = count_first(thin);
    let mut thick = loop {
        let thick = thin.saturating_add(stride).min(levels);
        let in_thick = count_first(thick);
        if in_thick > index {
            break thick;
        }
        if thick == levels {
            return None;
        }
        thin = thick;
        in_thin = in_thick;
        stride = stride.saturating_mul(4);
    };
    while thin + 1 < thick {
        let middle = thin + (thick - thin) / 2;
        let in_middle = count_first(middle);
        if in_middle > index {
            thick = middle;
        } else {
            thin = middle;
            in_thin = in_middle;
        }
    }
    Some(RingIndex { level: near + thin, index_in_ring: index - in_thin })
}

/// A level with no more than `gaps` gaps under it on the plane, even with no border. The higher it is,
/// the shorter a search for an index.
#[inline]
pub(crate) fn level_short_of(metric: Metric, gaps: u64) -> u64 {
    match metric {
        // Under level `k` are `(2k − 1)²` gaps, which is less than `4k²`.
        Metric::Chebyshev => square_root(gaps / 4),
        // Under level `k` are `2k(k − 1) + 1` gaps, which is at most `2k²`.
        Metric::Manhattan => square_root(gaps / 2),
        // The gaps under radius `r` lie in a disc of radius `r + 1`, and 22/7 is over π.
        Metric::Euclidean => square_root(gaps / 22 * 7).saturating_sub(1).pow(2),
    }
}

/// Whether `region` has no gap.
///
/// It first tries one gap: the one reached from the nearest corner by going along each axis in turn
/// for as long as the level stays under `far`. Unless that is the farthest corner, one more step
/// would leave the band. So the gap is in any band that is a whole cell thick, and only a thinner
/// band may have to be walked.
#[expect(clippy::cast_possible_truncation, reason = "it is inside the border")]
pub(crate) fn is_empty<S: Rings<D>, const D: usize>(shape: S, region: Region<D>) -> bool {
    let region = shape.tightened(region);
    if !region.has_levels() {
        return true;
    }
    let folded = region.border.folded();
    let mut gap: Gap<D> = folded.min;
    for axis in 0..D {
        gap[axis] =
            (shape.width_under(region.far, gap, axis) - 1).min(folded.max[axis].into()) as i32;
    }
    shape.level(gap) < region.near && shape.cursor::<THIN_ROOM>(region, false).next().is_none()
}
