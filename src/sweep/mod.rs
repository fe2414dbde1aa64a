//! The cells of a box by distance, a sorted batch at a time. The circle, the sphere and `Nearest` all
//! run on it.
//!
//! Each axis of the box is a [`Ladder`]. A cell's *level* is the sum of its squared distances along
//! the axes, and its *key* is its level followed by its rungs. The naive way collects every cell and
//! sorts by key. The sweep does the same for one *window* of keys after another, each about as large
//! as the buffer:
//!
//! 1. [`collect`](collect::collect) finds the window's cells, with a step for each line of the box that
//!    crosses it.
//! 2. [`sort`](sort::sort) puts them in order.
//! 3. The next window is made wider or narrower, by how full the buffer was.
//!
//! A window is mostly a band of levels. But one level can have more cells than any buffer. The level
//! is then fixed, and the windows are ranges of the first axis; if need be, that is fixed in turn. The
//! last axis needs no windows, as it has at most two cells at one distance.

mod collect;
mod key;
mod ladder;
mod sort;

use core::ops::Range;

use arrayvec::ArrayVec;

use crate::arithmetic::least_and_most;

use key::Key;
pub(crate) use ladder::{Ladder, Spacing, TOO_FAR, WholeCells};

/// The values of one [field](Key::field) of the key that are still to be swept.
#[derive(Clone, Copy)]
struct Unswept {
    start: u64,
    end: u64,
    /// The number of them to try for the next window.
    width: u64,
}

impl Unswept {
    /// The next values, up to `width` of them.
    #[inline]
    fn next(&self, width: u64, backward: bool) -> Range<u64> {
        let width = width.min(self.end - self.start);
        if backward { self.end - width..self.end } else { self.start..self.start + width }
    }

    /// Drops the next values, up to `width` of them.
    #[inline]
    fn finish(&mut self, width: u64, backward: bool) {
        let values = self.next(width, backward);
        if backward {
            self.end = values.start;
        } else {
            self.start = values.end;
        }
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.start >= self.end
    }
}

/// A place among the cells of a box. Each call is given that same box, in which no rung but an
/// axis's nearest is [`TOO_FAR`].
#[derive(Clone, Copy)]
pub(crate) struct Sweep<const D: usize> {
    /// For the level, and for each axis but the last.
    unswept: [Unswept; D],
    /// The field that the windows range over. Each earlier one is fixed at its next value.
    field: u8,
    pub backward: bool,
}

impl<const D: usize> Sweep<D> {
    /// A sweep of the cells at `levels`, which are within reach. Its first window has `first_width` of
    /// them.
    #[inline]
    pub fn new(levels: Range<u64>, first_width: u64, backward: bool) -> Self {
        let mut unswept = [Unswept { start: 0, end: 0, width: 1 }; D];
        unswept[0] = Unswept { start: levels.start, end: levels.end, width: first_width };
        Self { unswept, field: 0, backward }
    }

    #[inline]
    pub fn is_finished(&self) -> bool {
        self.unswept[0].is_empty()
    }

    /// Calls `give` with the rungs of each of the next cells in turn, which are at most `ROOM`. It gives
    /// `None` if there are no more.
    #[inline]
    pub fn next_batch<S: Spacing, const ROOM: usize>(
        &mut self,
        ladders: &[Ladder<S>; D],
        give: impl FnMut([i32; D]),
    ) -> Option<()> {
        let mut keys = ArrayVec::<_, ROOM>::new();
        while !self.is_finished() {
            let mut in_window = *ladders;
            let levels = self.window(&mut in_window);
            if collect::collect(&in_window, &levels, &mut keys).is_none() {
                self.shrink(ladders, &keys);
                keys.clear();
                continue;
            }
            self.finish_window(keys.len(), ROOM);
            if !keys.is_empty() {
                return sort::in_order::<D, ROOM>(&keys, &levels, self.backward, give);
            }
        }
        None
    }

    /// The values that `field` has in the next window.
    #[inline]
    fn values(&self, field: usize) -> Range<u64> {
        let unswept = &self.unswept[field % D];
        let width = if field == usize::from(self.field) { unswept.width } else { 1 };
        unswept.next(width, self.backward)
    }

    /// Cuts `ladders` down to the next window, and gives its levels.
    ///
    /// This and the other steps are not inlined, so that their numbers are not all on a
    /// microcontroller's stack at once.
    #[inline(never)]
    fn window<S>(&self, ladders: &mut [Ladder<S>; D]) -> Range<u64> {
        for (axis, ladder) in ladders.iter_mut().enumerate().take(self.field.into()) {
            let Range { start, end } = self.values(axis + 1);
            (ladder.min, ladder.max) = (key::rung(start), key::rung(end - 1));
        }
        self.values(0)
    }

    /// Goes on past a window that put `len` cells into a buffer with `room` for them.
    #[inline(never)]
    fn finish_window(&mut self, len: usize, room: usize) {
        let unswept = &mut self.unswept[usize::from(self.field) % D];
        unswept.finish(unswept.width, self.backward);
        unswept.width = next_width(unswept.width, len, room);
        self.leave_finished_fields();
    }

    /// Goes on past each fixed value for which every later field has been swept.
    fn leave_finished_fields(&mut self) {
        while self.field > 0 && self.unswept[usize::from(self.field) % D].is_empty() {
            self.field -= 1;
            self.unswept[usize::from(self.field) % D].finish(1, self.backward);
        }
    }

    /// Tells whether the last batch had only some of the cells that share a level and, in space, a
    /// rung of the first axis. If so, the sweep goes on past all of them.
    #[inline]
    pub fn skip_rest_of_plane(&mut self) -> bool {
        let is_inside_a_plane = usize::from(self.field) == D - 1;
        if is_inside_a_plane {
            self.unswept[D - 1].finish(u64::MAX, self.backward);
            self.leave_finished_fields();
        }
        is_inside_a_plane
    }

    /// Chooses a smaller window, as this one has overfilled the buffer with `found`.
    #[cold]
    #[inline(never)]
    fn shrink<S>(&mut self, ladders: &[Ladder<S>; D], found: &[Key<D>]) {
        let field = usize::from(self.field) % D;
        let (window, next_axis) = (self.values(field), &ladders[field]);
        let first = if self.backward { window.end - 1 } else { window.start };
        let offsets = found.iter().map(|key| key.field(field).abs_diff(first));
        let (least, most) = least_and_most(offsets);
        if most > 0 {
            // This leaves out the farthest that was found, and about a third of the others. The values
            // before `least` are not counted, because far from the centre most have no cell.
            let spread = most - least;
            self.unswept[field].width = most - (spread / 4 + spread / 8);
        } else if let Some(unswept) = self.unswept.get_mut(field + 1) {
            unswept.start = key::value(next_axis.min);
            unswept.end = key::value(next_axis.max) + 1;
            self.field += 1;
        }
    }
}

/// The width to try after one that put `len` items into a buffer with `room` for them.
///
/// How many cells a level has inside a border is not known ahead, so the width adapts. A strip or a
/// far centre leaves so few that it grows to billions. It grows only while the buffer should stay
/// under full, because an overflow costs a second try.
#[inline]
fn next_width(width: u64, len: usize, room: usize) -> u64 {
    width.saturating_add(match len {
        _ if len <= room / 32 => width.saturating_mul(3),
        _ if len < room * 3 / 8 => width,
        _ if len < room * 5 / 8 => width.div_ceil(4),
        _ if len < room * 6 / 8 => width / 8,
        _ => 0,
    })
}
