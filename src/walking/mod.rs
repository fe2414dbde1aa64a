//! What every walk is made of, whatever its order.
//!
//! A [`Route`] is some cells in an order, each with an index. A *cursor* is a place on a route and
//! a direction. A [`Stretch`] is a range of a route's indices with a cursor for each end.
//!
//! A cursor *steps* to the next cell, or *jumps* over cells without looking at them.

mod distances;
mod run;
mod stretch;

use core::ops::{Bound, Range, RangeBounds};

pub(crate) use distances::Levels;
pub use distances::{Distances, Measure};
pub(crate) use run::{Packed, Run, heading, pack, unpack};
pub(crate) use stretch::Stretch;

/// Cells in an order.
pub(crate) trait Route: Copy {
    type Cell;
    type Cursor: Copy;

    /// Whether [`next`](Self::next) gives `None` after the last cell. If not, it never gives `None`,
    /// and a stretch of the route must not reach past that cell.
    const ENDS_ITSELF: bool;

    /// The number of cells with an index under `end`.
    fn len_before(&self, end: u64) -> u64;

    /// A cursor that gives the cell at `index` first, and then goes on or back. It can start
    /// anywhere, but may have to search for the place.
    fn cursor(&self, index: u64, backward: bool) -> Self::Cursor;

    /// A cursor that goes back from the last cell, if the route can make one with no search.
    #[inline]
    fn last_cursor(self) -> Option<Self::Cursor> {
        None
    }

    /// Steps `cursor`, which was made to go `backward` or not.
    fn next(&self, cursor: &mut Self::Cursor, backward: bool) -> Option<Self::Cell>;

    /// Jumps over as many cells as it can without a search, up to `most`, and says how many.
    fn jump(&self, cursor: &mut Self::Cursor, most: u64, backward: bool) -> u64;
}

/// Any kind of range as `start..end`. Saturating loses nothing, because no index or ring is as
/// large as `u64::MAX`.
#[inline]
pub(crate) fn half_open(bounds: &impl RangeBounds<u64>) -> Range<u64> {
    let start = match bounds.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match bounds.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => u64::MAX,
    };
    start..end
}
