//! A shape's first rings, read from a list that the compiler has sorted.
//!
//! Most searches end within a few rings, and there the quickest way is the naive one: go through a
//! sorted list of gaps, and test each against the border. [`Listed`] does that for as long as it
//! pays, and leaves the rest to an [`AfterList`]. Going backward, that comes first.

use core::ops::ControlFlow::{self, Continue};

use super::axes::Axes;
use super::pending::Pending;
use super::rect::{Gap, Rect, each, measured};
use super::region::Region;
use super::rings::{RingCursor, Shareable, Units, jump_by_steps};
use crate::arithmetic::rare;
use crate::target;

/// A gap, with its first two components [measured] by the orientation.
pub(crate) type Entry<const D: usize> = [i8; D];

/// The gaps of a shape's first levels.
#[derive(Clone, Copy)]
pub(crate) struct List<const D: usize> {
    pub entries: &'static [Entry<D>],
    /// Where each level starts in `entries`, and last where they end.
    pub starts: &'static [u16],
}

impl<const D: usize> List<D> {
    /// The list has the levels under this.
    #[inline]
    const fn end(self) -> u64 {
        self.starts.len() as u64 - 1
    }

    /// Where `level` starts, or for one that is not listed, where the entries end.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "it is an index of the list")]
    fn start(self, level: u64) -> u16 {
        self.starts.get(level.min(self.end()) as usize).copied().unwrap_or(0)
    }

    /// Indexing multiplies, so on AVR this is out of line, as [`times`](crate::arithmetic::times) is.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    fn between(self, start: u16, end: u16) -> &'static [Entry<D>] {
        self.entries.get(start.into()..end.into()).unwrap_or_default()
    }

    /// It is out of line on AVR for the same reason.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    fn entry(self, index: u16) -> Option<&'static Entry<D>> {
        self.entries.get(usize::from(index))
    }
}

/// What gives a shape's gaps beyond its list. It has some *ready*, and is asked to refill when those
/// run out. `rest` is always the same region, which is tightened, and it may take levels off that.
pub(crate) trait AfterList<const D: usize>: Shareable {
    const LIST: List<D>;

    const UNITS: Units;

    /// Starting takes as long as testing the list's gaps in about this many levels.
    const LEVELS_WORTH_A_START: u64;

    /// It has nothing ready. Unless it is [small](Listed::IS_SMALL), `rest` has levels.
    fn new(rest: &Region<D>, backward: bool) -> Self;

    fn next_ready(&mut self) -> Option<Gap<D>>;

    fn try_fold_ready<B, T>(
        &mut self,
        sum: B,
        f: impl FnMut(B, Gap<D>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B>;

    /// Makes some gaps ready, or gives `None` if there are no more.
    fn refill(&mut self, rest: &mut Region<D>, backward: bool) -> Option<()>;

    /// [`RingCursor::jump`], if there is a quicker way than stepping.
    #[inline]
    fn jump(&mut self, _rest: &Region<D>, _most: u64, _backward: bool) -> Option<u64> {
        None
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Listed<C, const D: usize> {
    /// The next entries, from rings that the border does not cut. Going backward there are none.
    uncut: &'static [Entry<D>],
    /// The indices of the other entries that are still to come, each of which must be tested.
    cut: Pending<u16>,
    axes: Axes,
    backward: bool,
    /// The border, with the levels that are not taken from the list.
    rest: Region<D>,
    after: Option<C>,
}

impl<C: AfterList<D>, const D: usize> Listed<C, D> {
    /// A call that borrows the cursor keeps the whole walk out of registers. One with buffers is in
    /// memory anyway, so it is made when it is first needed, and refilled by a call. A small one is
    /// made at once, and refilled inline.
    const IS_SMALL: bool = target::HAS_MEMORY_TO_SPARE && size_of::<C>() <= 256;

    /// A cursor for `region`, which is tightened.
    #[inline(always)]
    pub fn new(region: Region<D>, backward: bool) -> Self {
        // The list is used while the border holds a whole quarter of each ring, or in space an
        // eighth. Beyond that, too many entries would be tested in vain.
        let Rect { min, max } = region.border.folded();
        let room = max.into_iter().fold(i32::MAX, i32::min).unsigned_abs();
        let first_sparse = if min == [0; D] { C::UNITS.level(room) + 1 } else { 0 };
        let end = first_sparse.max(region.near + C::LEVELS_WORTH_A_START);
        let end = end.min(region.far).min(C::LIST.end());

        let last = C::LIST.start(end);
        let first = C::LIST.start(region.near).min(last);
        // A small target tests every entry, which saves it a second copy of the user's loop.
        let first_cut = if target::HAS_MEMORY_TO_SPARE && !backward {
            C::LIST.start(C::UNITS.level(region.border.first_cut())).max(first).min(last)
        } else {
            first
        };
        let rest = region.band(end, u64::MAX);
        Self {
            uncut: C::LIST.between(first, first_cut),
            cut: (first_cut..last).into(),
            axes: Axes::new(region.orientation),
            backward,
            rest,
            after: if Self::IS_SMALL { Some(C::new(&rest, backward)) } else { None },
        }
    }

    #[inline(always)]
    fn next_cut(&mut self, backward: bool) -> Option<Gap<D>> {
        loop {
            let gap = self.axes.place(C::LIST.entry(self.cut.take(backward)?)?);
            if self.rest.border.holds(gap) {
                return Some(gap);
            }
        }
    }

    #[inline(always)]
    fn refill(&mut self) -> Option<()> {
        if Self::IS_SMALL {
            rare();
            return self.after.as_mut()?.refill(&mut self.rest, self.backward);
        }
        if self.after.is_none() && !self.rest.has_levels() {
            return None;
        }
        rare();
        self.refill_in_memory()
    }

    #[inline(never)]
    fn refill_in_memory(&mut self) -> Option<()> {
        if self.after.is_none() {
            self.start_in_memory();
        }
        self.after.as_mut()?.refill(&mut self.rest, self.backward)
    }

    /// It is apart so that the copy that it makes is not on the stack during a refill.
    #[inline(never)]
    fn start_in_memory(&mut self) {
        self.after = Some(C::new(&self.rest, self.backward));
    }
}

impl<C: AfterList<D>, const D: usize> RingCursor<D> for Listed<C, D> {
    #[inline(always)]
    fn next(&mut self) -> Option<Gap<D>> {
        if let (true, [entry, later @ ..]) = (target::HAS_MEMORY_TO_SPARE, self.uncut) {
            self.uncut = later;
            return Some(self.axes.place(entry));
        }
        loop {
            if let Some(gap) = self.after.as_mut().and_then(C::next_ready) {
                return Some(gap);
            }
            if !self.backward {
                if let Some(gap) = self.next_cut(false) {
                    return Some(gap);
                }
            }
            if self.refill().is_none() {
                return self.next_cut(true);
            }
        }
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a listed gap is small, as is an index")]
    fn pass_in_list(&mut self, gap: Gap<D>) -> Option<u64> {
        let mut wanted = each(&gap, |_, part| part as i8);
        let [ahead, beside] = measured(self.rest.orientation, [gap[0], gap[1]]);
        wanted[0] = ahead as i8;
        wanted[1] = beside as i8;
        if let Some(at) = self.uncut.iter().position(|&entry| entry == wanted) {
            self.uncut = self.uncut.get(at + 1..)?;
            return Some(at as u64 + 1);
        }
        let mut passed = 0;
        loop {
            let entry = C::LIST.entry(self.cut.take(false)?)?;
            passed += u64::from(self.rest.border.holds(self.axes.place(entry)));
            if *entry == wanted {
                return Some(passed);
            }
        }
    }

    #[inline]
    fn jump(&mut self, most: u64) -> u64 {
        if !self.uncut.is_empty() {
            let gaps = self.uncut.len().min(most.try_into().unwrap_or(usize::MAX));
            self.uncut = self.uncut.get(gaps..).unwrap_or_default();
            return gaps as u64;
        }
        let after = self.after.as_mut().filter(|_| self.backward || self.cut.start == self.cut.end);
        let jumped = after.and_then(|after| after.jump(&self.rest, most, self.backward));
        jumped.unwrap_or_else(|| jump_by_steps(most, || self.next()))
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "it is an index of the list")]
    #[expect(
        clippy::redundant_closure,
        reason = "`&mut f` would go through a call that need not be inlined"
    )]
    fn try_fold<B, T>(
        &mut self,
        mut sum: B,
        mut f: impl FnMut(B, Gap<D>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        // A cursor with buffers is kept in memory, so these loops work on copies of its fields.
        let Self { uncut, cut, axes, rest: Region { border, .. }, .. } = *self;
        if target::HAS_MEMORY_TO_SPARE {
            let mut entries = uncut.iter();
            let result = entries.try_fold(
                sum,
                #[inline(always)]
                |sum, entry| f(sum, axes.place(entry)),
            );
            self.uncut = entries.as_slice();
            sum = result?;
        }
        let mut entries = C::LIST.between(cut.start, cut.end).iter();
        let result = entries.try_fold(
            sum,
            #[inline(always)]
            |sum, entry| {
                let gap = axes.place(entry);
                if border.holds(gap) { f(sum, gap) } else { Continue(sum) }
            },
        );
        self.cut.start = cut.end - entries.len() as u16;
        sum = result?;
        loop {
            if let Some(after) = &mut self.after {
                sum = after.try_fold_ready(
                    sum,
                    #[inline(always)]
                    |sum, gap| f(sum, gap),
                )?;
            }
            if self.refill().is_none() {
                return Continue(sum);
            }
        }
    }
}
