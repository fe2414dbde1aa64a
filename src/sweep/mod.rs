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

    #[inline]
    fn finish(&mut self, values: Range<u64>, backward: bool) {
        if backward {
            self.end = values.start;
        } else {
            self.start = values.end;
        }
    }
}

/// A place among the cells of a box. Each call is given that same box.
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
        self.unswept[0].start >= self.unswept[0].end
    }

    /// Calls `give` with the rungs of each of the next cells in turn, which are at most `ROOM`. It gives
    /// `None` if there are no more.
    #[inline]
    pub fn next_batch<S: Spacing, const ROOM: usize>(
        &mut self,
        ladders: &[Ladder<S>; D],
        mut give: impl FnMut([i32; D]),
    ) -> Option<()> {
        let mut keys = ArrayVec::<_, ROOM>::new();
        let levels = self.fill(ladders, &mut keys)?;
        let mut order = [0; ROOM];
        sort::sort(&keys, &levels, &mut order)?;
        let order = order.get_mut(..keys.len())?;
        if self.backward {
            order.reverse();
        }
        for &place in &*order {
            give(keys.get(usize::from(place))?.rungs);
        }
        Some(())
    }

    /// Collects the cells of the next window that has any into `batch`, and gives their levels.
    #[inline]
    fn fill<S: Spacing, const ROOM: usize>(
        &mut self,
        ladders: &[Ladder<S>; D],
        batch: &mut ArrayVec<Key<D>, ROOM>,
    ) -> Option<Range<u64>> {
        while !self.is_finished() {
            let field = usize::from(self.field) % D;
            let unswept = self.unswept[field];
            if unswept.start >= unswept.end {
                self.leave_field();
                continue;
            }
            let window = unswept.next(unswept.width, self.backward);
            let values = |of: usize| {
                if of == field {
                    window.clone()
                } else {
                    self.unswept[of % D].next(1, self.backward)
                }
            };
            let levels = values(0);
            let mut in_window = *ladders;
            for (axis, ladder) in in_window.iter_mut().enumerate().take(field) {
                ladder.min = key::rung(values(axis + 1).start);
                ladder.max = key::rung(values(axis + 1).end - 1);
            }
            if collect::collect(&in_window, &levels, batch).is_some() {
                self.unswept[field].finish(window, self.backward);
                self.unswept[field].width = next_width(unswept.width, batch.len(), ROOM);
                if !batch.is_empty() {
                    return Some(levels);
                }
            } else {
                self.shrink(&ladders[field], &window, batch);
                batch.clear();
            }
        }
        None
    }

    /// Tells whether the last batch had only some of the cells that share a level and, in space, a
    /// rung of the first axis. If so, the sweep goes on past all of them.
    #[inline]
    pub fn skip_rest_of_plane(&mut self) -> bool {
        let is_inside_a_plane = usize::from(self.field) == D - 1;
        if is_inside_a_plane {
            self.leave_field();
        }
        is_inside_a_plane
    }

    /// Goes on past the value at which the field before this one was fixed.
    fn leave_field(&mut self) {
        self.field = self.field.saturating_sub(1);
        let unswept = &mut self.unswept[usize::from(self.field) % D];
        unswept.finish(unswept.next(1, self.backward), self.backward);
    }

    /// Chooses a smaller window, as this one has overfilled the buffer with `found`. `next_axis` is the
    /// ladder of the field after the window's.
    #[cold]
    fn shrink<S>(&mut self, next_axis: &Ladder<S>, window: &Range<u64>, found: &[Key<D>]) {
        let field = usize::from(self.field) % D;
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
