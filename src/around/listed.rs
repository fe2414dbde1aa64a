//! A flat shape's first rings, read from a list that the compiler has sorted.
//!
//! Most searches end within a few rings, and there the quickest way is the naive one: go through a
//! sorted list of gaps, and test each against the border. [`Listed`] does that for as long as it
//! pays, and leaves the rest to another cursor. Going backward, that other cursor comes first.

use core::ops::{ControlFlow, Range};

use super::axes::Axes;
use super::pending::Pending;
use super::rect::{Gap, Rect};
use super::region::Region;
use super::shape::{FlatCursor, RingCursor, Units, jump_by_steps};

/// A gap, [measured](super::rect::measured) by the orientation.
pub(crate) type Entry = [i8; 2];

/// The gaps of a shape's first levels.
#[derive(Clone, Copy)]
pub(crate) struct List {
    pub entries: &'static [Entry],
    /// Where each level starts in `entries`, and last where they end.
    pub starts: &'static [u16],
}

impl List {
    /// The list has the levels under this.
    #[inline(always)]
    pub const fn end(self) -> u64 {
        self.starts.len() as u64 - 1
    }

    /// Where the gaps of the levels `near..far` are. There are none if either is past the end.
    #[inline(always)]
    fn indices(self, near: u64, far: u64) -> Range<u16> {
        let start = |level: u64| self.starts.get(usize::try_from(level).ok()?).copied();
        let (Some(start), Some(end)) = (start(near), start(far)) else { return 0..0 };
        start..end
    }
}

/// Puts a gap of a ring's first quarter `at` its place in a list, and its three turned copies in the
/// other quarters, each of which has `quarter_len` gaps.
pub(super) const fn put_with_turns(list: &mut [Entry], at: usize, quarter_len: usize, gap: Entry) {
    let [ahead, beside] = gap;
    list[at] = gap;
    list[at + quarter_len] = [-beside, ahead];
    list[at + 2 * quarter_len] = [-ahead, -beside];
    list[at + 3 * quarter_len] = [beside, -ahead];
}

/// A cursor that can take over where a list ends.
pub(crate) trait AfterList: FlatCursor {
    const UNITS: Units;

    fn list() -> List;

    fn border(&self) -> Rect<i32, 2>;

    fn is_backward(&self) -> bool;
}

#[derive(Clone, Copy)]
pub(crate) struct Listed<C> {
    /// The entries that are still to be given. The list knows nothing of the border.
    entries: &'static [Entry],
    /// Going backward, `entries` is empty, and these indices in the list are given last instead.
    last_indices: Pending<u16>,
    axes: Axes,
    /// Whether any of those entries may be outside the border.
    is_cut: bool,
    /// The least level that the border may cut, or one that is past the list.
    first_cut_level: u16,
    after: C,
}

impl<C: AfterList> Listed<C> {
    /// Gives the levels of `region` under `end` from the list, and the others from `after`.
    #[inline(always)]
    pub fn starting(region: Region<2>, end: u64, backward: bool) -> Self {
        let end = end.min(region.far).min(C::list().end());
        let first_cut_level = C::UNITS.level(region.border.first_cut());
        let mut cursor = Self {
            entries: &[],
            last_indices: (0..0).into(),
            axes: Axes::new(region.orientation),
            is_cut: false,
            first_cut_level: first_cut_level.try_into().unwrap_or(u16::MAX),
            after: C::new(region.band(end, u64::MAX), backward),
        };
        cursor.take_from_list(region.near, end);
        cursor
    }

    /// Queues the list's gaps in `near..far`, and says whether there are any.
    #[inline(always)]
    fn take_from_list(&mut self, near: u64, far: u64) -> bool {
        let indices = C::list().indices(near, far);
        let entries = C::list().entries.get(indices.start.into()..indices.end.into());
        let Some(entries @ [_, ..]) = entries else { return false };
        if self.after.is_backward() {
            self.last_indices = indices.into();
        } else {
            self.entries = entries;
        }
        self.is_cut = far > self.first_cut_level.into();
        true
    }

    #[inline(always)]
    #[expect(clippy::trivially_copy_pass_by_ref, reason = "the axes index it in place")]
    fn inside(&self, entry: &Entry) -> Option<Gap<2>> {
        let gap = self.axes.place(entry);
        (!self.is_cut || self.after.border().holds(gap)).then_some(gap)
    }
}

impl<C: AfterList> RingCursor<2> for Listed<C> {
    #[inline(always)]
    fn next(&mut self) -> Option<Gap<2>> {
        loop {
            let entry = match self.entries.split_first() {
                Some((entry, later)) => {
                    self.entries = later;
                    entry
                }
                None => match self.after.next() {
                    Some(gap) => return Some(gap),
                    None => C::list().entries.get(usize::from(self.last_indices.take(true)?))?,
                },
            };
            if let Some(gap) = self.inside(entry) {
                return Some(gap);
            }
        }
    }

    #[inline]
    fn jump(&mut self, most: u64) -> u64 {
        // The other cursor may have runs to jump along.
        let is_past_list =
            self.entries.is_empty() && self.last_indices.start == self.last_indices.end;
        if is_past_list { self.after.jump(most) } else { jump_by_steps(most, || self.next()) }
    }

    #[inline(always)]
    fn try_fold<B, T>(
        &mut self,
        sum: B,
        mut f: impl FnMut(B, Gap<2>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        // A cursor with buffers is kept in memory, so this loop works on copies of its fields.
        let Self { axes, is_cut, .. } = *self;
        let border = self.after.border();
        let mut entries = self.entries.iter();
        let result = entries.try_fold(
            sum,
            #[inline(always)]
            |sum, entry| {
                let gap = axes.place(entry);
                if !is_cut || border.holds(gap) { f(sum, gap) } else { ControlFlow::Continue(sum) }
            },
        );
        self.entries = entries.as_slice();
        self.after.try_fold(result?, f)
    }
}

impl<C: AfterList> FlatCursor for Listed<C> {
    #[inline(always)]
    fn new(region: Region<2>, backward: bool) -> Self {
        Self::starting(region, u64::MAX, backward)
    }

    #[inline(always)]
    fn restart(&mut self, near: u64, far: u64) -> bool {
        let end = C::list().end();
        if far <= end {
            return self.take_from_list(near, far);
        }
        self.take_from_list(near, end) | self.after.restart(near.max(end), far)
    }
}
