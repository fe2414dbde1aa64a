//! A circle gap by gap: first from the table, then from the tracer. Going backward, the tracer
//! comes first.

use core::ops::ControlFlow;
use core::slice;

use super::edge::level;
use super::table::{self, Entry};
use super::tracer::Tracer;
use crate::Orientation;
use crate::arithmetic::rare;
use crate::around::rect::{Gap, Rect, placed};
use crate::around::region::Region;
use crate::around::shape::{FlatCursor, RingCursor};

/// Starting a tracer takes as long as testing the table's gaps in about this many levels.
const LEVELS_WORTH_A_TRACER: u64 = 32;

#[derive(Clone)]
pub(crate) struct CircleCursor {
    /// The table's gaps that are still to be given. The table knows nothing of the border.
    entries: slice::Iter<'static, Entry>,
    axes: Axes,
    /// Whether any of `entries` may be outside the border.
    is_cut: bool,
    /// The border, and the levels beyond `entries` that the tracer has not taken yet.
    untraced: Region<2>,
    backward: bool,
    /// It is large, and most walks end in the table, so it is made when it is first needed.
    tracer: Option<Tracer>,
}

/// An orientation in a form that places an entry of the table with no branch.
#[derive(Clone, Copy)]
struct Axes {
    /// The heading is along a row.
    swapped: bool,
    /// The signs of the rows and the columns in the first quarter.
    signs: [i8; 2],
}

impl Axes {
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "they are 1 or -1")]
    fn new(orientation: Orientation) -> Self {
        let [row, col] = placed(orientation, [1, 1]);
        Self { swapped: placed(orientation, [1, 0])[0] == 0, signs: [row as i8, col as i8] }
    }

    #[inline(always)]
    fn place(self, [ahead, beside]: Entry) -> Gap<2> {
        let (row, col) = if self.swapped { (beside, ahead) } else { (ahead, beside) };
        [i32::from(row) * i32::from(self.signs[0]), i32::from(col) * i32::from(self.signs[1])]
    }
}

/// Whether `border` may cut a ring under `level`.
#[inline(always)]
fn cuts_under(border: Rect<i32, 2>, level: u64) -> bool {
    level > u64::from(border.first_cut()).pow(2)
}

impl CircleCursor {
    #[inline(always)]
    pub(super) fn new(region: Region<2>, backward: bool) -> Self {
        let folded = region.border.folded();
        let region = region.band(level(folded.min), level(folded.max) + 1);
        // The table is used while the border holds a whole quarter of each ring, so that at most
        // three entries in four are tested in vain. Beyond that, only a tracer keeps to the border.
        let holds_centre = folded.min == [0, 0];
        let quarter = if holds_centre { level([folded.max[0].min(folded.max[1]), 0]) } else { 0 };
        let worthwhile = quarter.max(region.near.saturating_add(LEVELS_WORTH_A_TRACER)) + 1;
        let end = worthwhile.min(region.far).min(table::END);
        Self {
            entries: table::gaps(region.near, end).iter(),
            axes: Axes::new(region.orientation),
            is_cut: cuts_under(region.border, end),
            untraced: region.band(end, u64::MAX),
            backward,
            tracer: None,
        }
    }

    #[inline(always)]
    fn is_inside(&self, gap: Gap<2>) -> bool {
        !self.is_cut || self.untraced.border.holds(gap)
    }

    /// The next gap when the table has none to give going forward.
    #[inline(always)]
    fn next_beyond_table(&mut self) -> Option<Gap<2>> {
        match &mut self.tracer {
            Some(tracer) => {
                if let Some(gap) = tracer.next_in_batch() {
                    return Some(gap);
                }
            }
            None if !self.untraced.has_levels() && !self.backward => return None,
            None => {}
        }
        rare();
        self.next_slowly()
    }

    /// All that is not on the way of most gaps: tracing, and the table going backward.
    #[inline(never)]
    fn next_slowly(&mut self) -> Option<Gap<2>> {
        if self.tracer.is_none() && self.untraced.has_levels() {
            self.tracer = Some(Tracer::new());
        }
        if let Some(tracer) = &mut self.tracer {
            if let Some(gap) = tracer.next(&mut self.untraced, self.backward) {
                return Some(gap);
            }
        }
        loop {
            let gap = self.axes.place(*self.entries.next_back()?);
            if self.is_inside(gap) {
                return Some(gap);
            }
        }
    }
}

impl RingCursor<2> for CircleCursor {
    #[inline(always)]
    fn next(&mut self) -> Option<Gap<2>> {
        if !self.backward {
            while let Some(&entry) = self.entries.next() {
                let gap = self.axes.place(entry);
                if self.is_inside(gap) {
                    return Some(gap);
                }
            }
        }
        self.next_beyond_table()
    }

    #[inline(always)]
    fn try_fold<B, T>(
        &mut self,
        mut sum: B,
        mut f: impl FnMut(B, Gap<2>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        // The cursor's buffers keep it in memory, so this loop works on copies of its fields.
        let Self { axes, is_cut, untraced: Region { border, .. }, .. } = *self;
        let mut entries = self.entries.clone();
        let result = entries.try_fold(
            sum,
            #[inline(always)]
            |sum, &entry| {
                let gap = axes.place(entry);
                if !is_cut || border.holds(gap) { f(sum, gap) } else { ControlFlow::Continue(sum) }
            },
        );
        self.entries = entries;
        sum = result?;
        while let Some(gap) = self.next_beyond_table() {
            sum = f(sum, gap)?;
        }
        ControlFlow::Continue(sum)
    }
}

impl FlatCursor for CircleCursor {
    /// A sphere asks for one ring at a time, which is either in the table or beyond it.
    #[inline(always)]
    fn restart(&mut self, near: u64, far: u64) {
        if far <= table::END {
            self.entries = table::gaps(near, far).iter();
            self.is_cut = cuts_under(self.untraced.border, far);
        } else {
            self.untraced.near = near;
            self.untraced.far = far;
        }
    }
}
