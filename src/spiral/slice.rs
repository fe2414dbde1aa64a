//! A spiral as indices into a grid's slice, which spares a multiplication for each cell.

use super::clipped::{ClippedCursor, Clipping};
use super::path::Path;
use crate::walking::{Route, Run, Stretch};

/// A path whose cursors give indices into the slice.
#[derive(Clone, Copy)]
pub(super) struct SlicePath(Path);

impl SlicePath {
    #[inline(always)]
    pub fn stretch(cells: Stretch<Path>) -> Stretch<Self> {
        let route = Self(cells.route);
        cells.map(route, |cursor| route.in_slice(cursor))
    }

    #[inline(always)]
    fn in_slice(&self, mut cursor: ClippedCursor) -> ClippedCursor {
        cursor.leg = cursor.leg.in_slice(self.0.size().cols);
        cursor
    }
}

impl Route for SlicePath {
    type Cell = u64;
    type Cursor = ClippedCursor;

    const ENDS_ITSELF: bool = false;

    #[inline(always)]
    fn len_before(&self, end: u64) -> u64 {
        self.0.len_before(end)
    }

    #[inline(always)]
    fn cursor(&self, index: u64, backward: bool) -> ClippedCursor {
        self.in_slice(self.0.cursor(index, backward))
    }

    #[inline(always)]
    fn next(&self, cursor: &mut ClippedCursor, _: bool) -> Option<u64> {
        Some(cursor.next(Clipping::Called))
    }

    #[inline(always)]
    fn jump(&self, cursor: &mut ClippedCursor, most: u64, _: bool) -> u64 {
        cursor.jump(most).into()
    }
}

/// Calls `visit` on the cells of a run of indices until it gives `None`.
///
/// A step past the last cell leaves the part of the slice that the run spans, so the bounds check is
/// also the test for the end.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "the cells are in a slice")]
pub(super) fn visit<T>(
    cells: &mut [T],
    run: Run,
    mut visit: impl FnMut(&mut T) -> Option<()>,
) -> Option<()> {
    let first = run.first as usize;
    let last = run.last() as usize;
    let start = first.min(last);
    let part = cells.get_mut(start..first.max(last) + 1)?;
    let mut at = first - start;
    while let Some(cell) = part.get_mut(at) {
        visit(cell)?;
        at = at.wrapping_add(run.step as usize);
    }
    Some(())
}
