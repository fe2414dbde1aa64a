//! A spiral as indices into a grid's slice.

use super::Path;
use super::clipped::{Clipped, Run};
use crate::stretch::{Route, Stretch};

/// A path whose cursors give indices into the slice.
#[derive(Clone, Copy)]
pub(super) struct Flat(Path);

impl Flat {
    #[inline(always)]
    pub fn stretch(cells: Stretch<Path>) -> Stretch<Self> {
        let route = Self(cells.route);
        cells.map(route, |clipped| route.flattened(clipped))
    }

    #[inline(always)]
    fn flattened(&self, mut clipped: Clipped) -> Clipped {
        clipped.cursor = clipped.cursor.flattened(self.0.size().cols);
        clipped
    }
}

impl Route for Flat {
    type Cursor = Clipped;

    #[inline]
    fn len(&self) -> u64 {
        self.0.len()
    }

    #[inline(always)]
    fn seek(&self, index: u64, backward: bool) -> Clipped {
        self.flattened(self.0.seek(index, backward))
    }
}

/// Calls `visit` on the cells of a flat run until it gives `None`.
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
    let (first, last) = (run.first as usize, run.last() as usize);
    let start = first.min(last);
    let (part, mut at) = (cells.get_mut(start..first.max(last) + 1)?, first - start);
    while let Some(cell) = part.get_mut(at) {
        visit(cell)?;
        at = at.wrapping_add(run.step as usize);
    }
    Some(())
}
