//! The cells of a box by distance, a sorted batch at a time. A sphere and `Nearest` both run on it.
//!
//! Each axis of the box is a [`Ladder`], or a few, for the cells on different sides of a point. A
//! cell's *level* is the sum of its squared distances along the axes, and its *key* is its level
//! followed by its components. The naive way collects every cell and sorts by key. The sweep does
//! the same for one *window* of keys after another, each about as large as the buffer:
//!
//! 1. [`collect`](collect::collect) finds the window's cells, with a step for each line of the box that
//!    crosses it.
//! 2. [`sort`](sort::sort) puts them in order.
//! 3. The next window is made wider or narrower, by how full the buffer was.
//!
//! A window is mostly a band of levels. But one level can have more cells than any buffer. The level
//! is then fixed, and the windows are ranges of the first component; if need be, that is fixed in
//! turn. The last component needs no windows, as it has at most two cells at one distance.

mod collect;
mod ladder;
mod lines;
mod sort;

use core::ops::Range;

use arrayvec::ArrayVec;

use crate::arithmetic::least_and_most;

pub(crate) use ladder::{Ladder, TOO_FAR};

/// A cell, in the form by which it is sorted.
#[derive(Clone, Copy)]
pub(crate) struct Key<const D: usize> {
    pub level: u64,
    pub components: [u32; D],
}

impl<const D: usize> Key<D> {
    /// The level is field 0, and the components follow.
    #[inline]
    fn field(&self, field: usize) -> u64 {
        let component = self.components.get(field.wrapping_sub(1));
        component.map_or(self.level, |&component| component.into())
    }
}

/// How far the sweep has come in one field of the key.
#[derive(Clone, Copy)]
struct Progress {
    /// The values that are not finished.
    start: u64,
    end: u64,
    /// The number of them to try for the next window.
    width: u64,
}

impl Progress {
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

/// A box: `SIDES` ladders for each axis.
pub(crate) type Ladders<const D: usize, const SIDES: usize> = [[Ladder; SIDES]; D];

/// The least step of any axis. The ladders of one axis all have the same step.
#[inline]
pub(crate) fn shortest_step<const D: usize, const SIDES: usize>(
    ladders: &Ladders<D, SIDES>,
) -> u32 {
    ladders.iter().map(|sides| sides[0].step).fold(u32::MAX, u32::min)
}

/// A place among the cells of a box. Each call is given that same box, which a sphere need then not
/// keep.
#[derive(Clone, Copy)]
pub(crate) struct Sweep<const D: usize> {
    /// For the level, and for each component but the last.
    progress: [Progress; D],
    /// The field that the windows range over. Each earlier one is fixed at its next value.
    field: u8,
    backward: bool,
}

impl<const D: usize> Sweep<D> {
    /// A sweep of the cells at `levels`, which are within reach. A short search must not pay for a full
    /// buffer, so its first window has only `first_width` of them.
    #[inline]
    pub fn new(levels: Range<u64>, first_width: u64, backward: bool) -> Self {
        let mut progress = [Progress { start: 0, end: 0, width: 1 }; D];
        progress[0] = Progress { start: levels.start, end: levels.end, width: first_width };
        Self { progress, field: 0, backward }
    }

    /// Puts up to `room` of the next cells into `batch`, with the least key first even when going
    /// backward. It is left empty only when there are no more.
    ///
    /// Unless [`is_inside_a_plane`](Self::is_inside_a_plane) says so afterward, cells that share a
    /// level and a first component all come in one batch.
    pub fn next_batch<const SIDES: usize, const ROOM: usize>(
        &mut self,
        ladders: &Ladders<D, SIDES>,
        batch: &mut ArrayVec<Key<D>, ROOM>,
        room: usize,
    ) {
        batch.clear();
        while batch.is_empty() {
            let field = usize::from(self.field) % D;
            let progress = self.progress[field];
            if progress.start >= progress.end {
                if field == 0 {
                    return;
                }
                self.leave_field();
                continue;
            }
            let window = progress.next(progress.width, self.backward);
            let narrowed;
            let (in_window, levels) = if field == 0 {
                (ladders, window.clone())
            } else {
                narrowed = self.in_window(ladders, &window);
                (&narrowed, self.progress[0].next(1, self.backward))
            };
            if collect::collect(in_window, &levels, batch).is_some() && batch.len() <= room {
                sort::sort(batch, &levels);
                self.progress[field].finish(window, self.backward);
                self.progress[field].width = next_width(progress.width, batch.len(), room);
                if batch.is_empty() && field == 0 {
                    self.tighten(ladders);
                }
            } else {
                self.shrink(ladders, &window, batch);
                batch.clear();
            }
        }
    }

    /// Widens the window, which starts narrow for the sake of a short search, because every cell is
    /// wanted. If the whole box fits in `room`, one window takes it all.
    #[inline]
    pub fn expect_all<const SIDES: usize>(&mut self, ladders: &Ladders<D, SIDES>, room: usize) {
        let side = |sides: &[Ladder; SIDES]| sides.iter().map(|ladder| u64::from(ladder.len)).sum();
        let fits = ladders.iter().map(side).fold(1, u64::saturating_mul) <= room as u64;
        // These take a first window to some hundreds of cells.
        let growth = if D == 2 { 8 } else { 32 };
        self.progress[0].width =
            self.progress[0].width.saturating_mul(if fits { u64::MAX } else { growth });
        self.tighten(ladders);
    }

    /// Whether the last batch was only some of the cells of one level and first component.
    #[inline]
    pub fn is_inside_a_plane(&self) -> bool {
        self.field > 1
    }

    /// Goes on past the value at which the field before this one was fixed.
    pub fn leave_field(&mut self) {
        self.field = self.field.saturating_sub(1);
        let progress = &mut self.progress[usize::from(self.field) % D];
        progress.finish(progress.next(1, self.backward), self.backward);
    }

    /// Drops the levels that are nearer or farther than the whole box. Doing so only when a window has
    /// been empty spares a short search.
    #[inline(never)]
    fn tighten<const SIDES: usize>(&mut self, ladders: &Ladders<D, SIDES>) {
        let costs = ladders.iter().map(|sides| Ladder::cost_range(sides));
        let [nearest, farthest] =
            costs.fold([0, 0], |sum, costs| [sum[0] + costs[0], sum[1] + costs[1]]);
        let levels = &mut self.progress[0];
        levels.start = levels.start.max(nearest);
        levels.end = levels.end.min(farthest + 1);
    }

    /// The part of the box that has the fixed components, and the next one in `window`.
    #[cold]
    #[expect(clippy::cast_possible_wrap, reason = "they are components")]
    fn in_window<const SIDES: usize>(
        &self,
        ladders: &Ladders<D, SIDES>,
        window: &Range<u64>,
    ) -> Ladders<D, SIDES> {
        let mut ladders = *ladders;
        for ((field, sides), progress) in
            (1..=self.field).zip(&mut ladders).zip(&self.progress[1..])
        {
            let values = if field < self.field { &progress.next(1, self.backward) } else { window };
            for ladder in sides {
                *ladder = ladder.narrowed(values.start as i64..values.end as i64);
            }
        }
        ladders
    }

    /// Chooses a smaller window, as this one has overfilled the buffer with `found`.
    #[cold]
    fn shrink<const SIDES: usize>(
        &mut self,
        ladders: &Ladders<D, SIDES>,
        window: &Range<u64>,
        found: &[Key<D>],
    ) {
        let field = usize::from(self.field) % D;
        let first = if self.backward { window.end - 1 } else { window.start };
        let offsets = found.iter().map(|key| key.field(field).abs_diff(first));
        let (least, most) = least_and_most(offsets);
        if most > 0 {
            // This leaves out the farthest that was found, and about a third of the others. The values
            // before `least` are not counted, because far from the centre most have no cell.
            let spread = most - least;
            self.progress[field].width = most - (spread / 4 + spread / 8);
        } else if let Some(progress) = self.progress.get_mut(field + 1) {
            let ladders = ladders[field].iter().filter(|ladder| ladder.len > 0);
            let ends = ladders
                .flat_map(|ladder| [0, ladder.len - 1].map(|rung| ladder.component_of(rung)));
            let (least, most) = least_and_most(ends);
            progress.start = least.into();
            progress.end = u64::from(most) + 1;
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
pub(crate) fn next_width(width: u64, len: usize, room: usize) -> u64 {
    width.saturating_add(match len {
        0 => width.saturating_mul(3),
        _ if len < room * 3 / 8 => width,
        _ if len < room * 5 / 8 => width.div_ceil(4),
        _ if len < room * 6 / 8 => width / 8,
        _ => 0,
    })
}
