//! The gaps of a thin band in one eighth of the plane, sorted by level.
//!
//! A gap `[x, y]` with `x ≥ y ≥ 0` is in the first *octant*, and stands for its mirror images in the
//! other seven. They all have its level, so sorting one octant sorts the plane.
//!
//! ```text
//!                   y
//!           # . .   5
//!         . # # .   4      Levels 40 to 54, column by column. Each column starts where
//!       . . . # .   3      the inner edge crosses it, and stops at the outer edge or
//!     . . . . # #   2      at the diagonal.
//!   . . . . . . #   1
//! . . . . . . . #   0
//! 0 1 2 3 4 5 6 7 x
//! ```
//!
//! Tracing takes a step for each column, however thin the band is. So the more gaps the buffer
//! holds, the less each one costs.

use core::ops::Range;

use arrayvec::ArrayVec;

use super::edge::{Edge, crossing, diagonal, level};
use crate::around::machinery::rect::Gap;
use crate::around::machinery::region::Region;
use crate::sorting::{Buckets, sort_by_insertion};
use crate::{sweep, target};

/// On a small target, this keeps a search within its budget of stack, and a difference under 1 KiB.
pub(super) const ROOM: usize = if target::HAS_MEMORY_TO_SPARE { 256 } else { 10 };

/// The rings that have been traced and not used yet.
#[derive(Clone, Copy)]
pub(super) struct Annulus {
    /// The first `len` are in use. The next ring is last, and each runs from the diagonal to the axis.
    gaps: [Gap<2>; ROOM],
    len: usize,
    /// The number of levels to try for the next annulus.
    thickness: u64,
}

/// What [`Annulus::trace`] found.
pub(super) enum Traced {
    /// Some rings, or none.
    Rings,
    /// The ring at this level, which is too large for the buffer.
    Crowded(u64),
}

impl Annulus {
    /// A short search should not pay for a full buffer, so the first annulus is thin.
    #[inline]
    pub const fn new() -> Self {
        Self { gaps: [[0; 2]; ROOM], len: 0, thickness: 16 }
    }

    /// The octant's gaps in the next ring, or none if the annulus is used up.
    #[inline]
    pub fn next_ring(&self) -> &[Gap<2>] {
        let Some(gaps @ &[ref earlier @ .., last]) = self.gaps.get(..self.len) else { return &[] };
        let others = earlier.iter().rposition(|&gap| level(gap) != level(last));
        gaps.get(others.map_or(0, |other| other + 1)..).unwrap_or_default()
    }

    /// Drops the next ring, which has `len` gaps in the octant.
    #[inline]
    pub fn drop_ring(&mut self, len: usize) {
        self.len = self.len.saturating_sub(len);
    }

    /// Fills the buffer with levels from one end of `untraced`, and takes them off it. That region
    /// has levels, and is tightened.
    #[inline(never)]
    pub fn trace(&mut self, untraced: &mut Region<2>, backward: bool) -> Traced {
        let Region { near, far, .. } = *untraced;
        let mut thickness = self.thickness.min(far - near);
        let (band, fits) = loop {
            let start = if backward { far - thickness } else { near };
            let band = untraced.band(start, start + thickness);
            let fits = self.collect(band).is_some();
            if fits || thickness == 1 {
                break (band, fits);
            }
            thickness -= thickness.div_ceil(4);
        };
        if backward {
            untraced.far = band.near;
        } else {
            untraced.near = band.far;
        }
        self.thickness = sweep::next_width(thickness, self.len, ROOM);
        if !fits {
            self.len = 0;
            return Traced::Crowded(band.near);
        }
        sort(self.gaps.get_mut(..self.len).unwrap_or_default(), band, backward);
        Traced::Rings
    }

    /// Fills the buffer with the octant's gaps in `band` that have an image inside its border, or
    /// gives `None` if they do not fit.
    fn collect(&mut self, band: Region<2>) -> Option<()> {
        // Folded, the border is a range of rows and a range of columns. A gap has an image inside if
        // its `y` is in one range and its `x` in the other. Those gaps make two rectangles: the ones
        // whose `y` is in both ranges, and the ones whose `y` is only in the range that starts first.
        let folded = band.border.folded();
        let (rows, cols) = (folded.lines(0), folded.lines(1));
        let (first, second) = if rows.start <= cols.start { (rows, cols) } else { (cols, rows) };
        let in_both = second.start..first.end.min(second.end);
        let in_first_only = first.start..first.end.min(second.start);

        // The higher `y` goes first, so that each ring is collected from the diagonal to the axis.
        self.len = 0;
        self.collect_in(band, second.start..first.end.max(second.end), in_both)?;
        self.collect_in(band, second, in_first_only)
    }

    #[expect(clippy::cast_possible_truncation, reason = "both are under 2^31")]
    fn collect_in(&mut self, band: Region<2>, xs: Range<u64>, ys: Range<u64>) -> Option<()> {
        if ys.is_empty() {
            return Some(());
        }
        // The band enters the rectangle at its top or at the diagonal, and leaves it at its bottom.
        let start = xs.start.max(crossing(ys.end - 1, band.near)).max(diagonal(band.near));
        let end = xs.end.min(crossing(ys.start, band.far));
        let mut inner = Edge::new(band.near);
        for x in start..end {
            let mut y = ys.start.max(inner.crossing(x));
            while x * x + y * y < band.far && y < ys.end && y <= x {
                *self.gaps.get_mut(self.len)? = [x as i32, y as i32];
                self.len += 1;
                y += 1;
            }
        }
        Some(())
    }
}

/// Sorts the gaps of `band` so that the next to be given is last, and keeps the order within each
/// ring.
fn sort(gaps: &mut [Gap<2>], band: Region<2>, backward: bool) {
    let key = |gap| if backward { level(gap) - band.near } else { band.far - 1 - level(gap) };
    if target::HAS_MEMORY_TO_SPARE && gaps.len() > 16 {
        let unsorted: ArrayVec<_, ROOM> = (*gaps).try_into().unwrap_or_default();
        let mut buckets = Buckets::new(band.far - band.near, |gap: &Gap<2>| key(*gap));
        buckets.count(&unsorted);
        buckets.place(&unsorted, gaps);
    }
    sort_by_insertion(gaps, |&a, &b| key(a) < key(b));
}
