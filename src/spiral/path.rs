//! A spiral as its user described it, and the way into it at any index.
//!
//! The general way in is by the [frames](super::frame), which takes a bisection. Most walks start
//! at index 0, or at least before the spiral has met the border, and [`Path::cursor`] has a shorter
//! way for each of those.

use core::ops::Range;

use super::clipped::{ClippedCursor, Clipping};
use super::frame::{self, Frames};
use super::leg_cursor::LegCursor;
use super::plane::{self, LAST_RING};
use crate::arithmetic::min;
use crate::walking::{Packed, Route, Run, Stretch, pack};
use crate::{Offset, Orientation, Position, Size, target};

/// Nothing is worked out ahead, so that making one is a few assignments.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Path {
    pub kind: Kind,
    pub orientation: Orientation,
    pub reversed: bool,
}

/// The constructor that was called. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub(crate) enum Kind {
    Outward { size: Size, centre: Offset },
    Inward { size: Size },
    Plane,
}

impl Path {
    #[inline]
    pub const fn new(kind: Kind, orientation: Orientation) -> Self {
        Self { kind, orientation, reversed: false }
    }

    #[inline]
    pub const fn size(&self) -> Size {
        match self.kind {
            Kind::Outward { size, .. } | Kind::Inward { size } => size,
            Kind::Plane => Size::square(2 * LAST_RING + 1),
        }
    }

    #[inline]
    pub const fn len(&self) -> u64 {
        self.size().area()
    }

    /// `None` for an inward spiral.
    #[inline]
    const fn centre(&self) -> Option<Offset> {
        match self.kind {
            Kind::Outward { centre, .. } => Some(centre),
            Kind::Inward { .. } => None,
            Kind::Plane => Some(Position::new(LAST_RING, LAST_RING).offset()),
        }
    }

    #[inline]
    const fn frames(&self) -> Frames {
        Frames::new(self.size(), self.centre(), self.orientation)
    }

    /// Turns an index of this path into one of the path before it was reversed, and back.
    #[inline]
    pub const fn unreversed(&self, index: u64) -> u64 {
        if self.reversed { (self.len() - 1) - index } else { index }
    }

    /// The index of `cell`, which is in the rectangle.
    #[inline]
    pub const fn index(&self, cell: Position) -> u64 {
        self.unreversed(self.frames().index(cell))
    }

    /// The ring of `cell`, which is in the rectangle.
    #[inline]
    pub const fn ring(&self, cell: Position) -> u64 {
        let Offset { row, col } = cell.offset();
        let Some(centre) = self.centre() else {
            let rows = min(row, self.size().rows as i64 - 1 - row);
            let cols = min(col, self.size().cols as i64 - 1 - col);
            return min(rows, cols).unsigned_abs();
        };
        frame::ring(centre, cell.offset())
    }

    /// The indices of the cells in `rings`.
    #[inline(always)]
    pub fn indices_of_rings(&self, rings: Range<u64>) -> Range<u64> {
        let start = self.cells_inside(rings.start);
        let end = self.cells_inside(rings.end);
        if self.reversed { self.len() - end..self.len() - start } else { start..end }
    }

    /// In a strip one cell wide, the indices of the cells that lie farther out than its nearer end.
    /// Each of those is a ring and a leg of its own, but together they are one straight line.
    pub fn straight_tail(&self) -> Range<u64> {
        let Size { rows, cols } = self.size();
        if rows.min(cols) != 1 || self.centre().is_none() {
            return 0..0;
        }
        let first = self.ring(Position::new(0, 0));
        let last = self.ring(Position::new(rows - 1, cols - 1));
        self.indices_of_rings(first.min(last).saturating_add(1)..u64::MAX)
    }

    /// The number of cells in the rings before `ring`.
    #[inline(always)]
    fn cells_inside(&self, ring: u64) -> u64 {
        let Some(last) = ring.checked_sub(1) else { return 0 };
        if self.kind == Kind::Plane {
            return (2 * last.min(LAST_RING.into()) + 1).pow(2);
        }
        let Some(centre) = self.centre() else {
            // Each ring of an inward spiral takes a cell from both ends of each side.
            let peeled = |side: u32| u64::from(side).saturating_sub(ring.saturating_mul(2));
            return self.len() - peeled(self.size().rows) * peeled(self.size().cols);
        };
        if last < frame::first_ring(self.size(), centre) {
            return 0;
        }
        frame::area(frame::rings_up_to(self.size(), centre, last))
    }

    /// [`Route::cursor`], for constants too.
    #[inline(always)]
    pub const fn cursor(&self, index: u64, backward: bool) -> ClippedCursor {
        // Past the last cell the cursor is not used, so any will do.
        let index = if index < self.len() { self.unreversed(index) } else { 0 };
        let backward = backward != self.reversed;
        let is_start = index == 0 && !backward;
        let by_short_way = match self.centre() {
            Some(centre) if target::HAS_MEMORY_TO_SPARE => {
                self.before_the_border(centre, index, backward)
            }
            // Every caller gets a copy of this, and only for the start is that copy small.
            Some(centre) if is_start => self.before_the_border(centre, 0, false),
            None if is_start => Some(self.in_the_corner()),
            _ => None,
        };
        let mut cursor = match by_short_way {
            Some(cursor) => cursor,
            None => self.by_frames(index, backward),
        };
        // The frame grows going outward. Setting that here, and not in a function that is called,
        // lets the optimiser see that it is a constant in most programs.
        cursor.leg.growth = if self.centre().is_some() == backward { -1 } else { 1 };
        if matches!(self.kind, Kind::Outward { .. }) {
            cursor
        } else {
            ClippedCursor::unclipped(cursor.leg)
        }
    }

    /// Until a leg is left out, an outward spiral is the plane's, whose closed form needs no
    /// bisection. This gives `None` if one has been left out by `index`.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "within a side")]
    const fn before_the_border(
        &self,
        centre: Offset,
        index: u64,
        backward: bool,
    ) -> Option<ClippedCursor> {
        let Size { rows, cols } = self.size();
        // As a `u64`, a negative number is too large, so this tests all four edges.
        if centre.row as u64 >= rows as u64 || centre.col as u64 >= cols as u64 {
            return None;
        }
        let Position { row, col } = centre.position();
        let (leg, along) = plane::leg_of_index(index);
        let from_here = self.orientation.at_leg(leg as usize);
        // Each of the next four legs moves one edge of the frame. That edge has had room from the
        // centre to the border, and has used one cell of it in every four legs so far.
        let room = from_here.in_leg_order([row, cols - 1 - col, rows - 1 - row, col]);
        let used = [leg / 4, (leg + 1) / 4, (leg + 2) / 4, leg.div_ceil(4)];
        let (Some(a), Some(b), Some(c), Some(d)) = (
            room[0].checked_sub(used[0] as u32),
            room[1].checked_sub(used[1] as u32),
            room[2].checked_sub(used[2] as u32),
            room[3].checked_sub(used[3] as u32),
        ) else {
            return None;
        };
        let cell = plane::offset_on_leg(self.orientation, leg, along);
        let mut cursor = LegCursor::outward(centre.position(), from_here);
        cursor.at = cursor.at.wrapping_add(pack(cell.row, cell.col));
        cursor.len = (leg / 2 + 1) as u32;
        cursor.across = leg.div_ceil(2) as u32;
        cursor.remaining = cursor.len - along as u32;
        Some(if backward {
            ClippedCursor::unclipped(cursor.turned_round())
        } else {
            ClippedCursor::new(cursor, [a, b, c, d])
        })
    }

    /// The start of an inward spiral: the corner that its first two headings lead away from.
    #[inline(always)]
    const fn in_the_corner(&self) -> ClippedCursor {
        let Size { rows, cols } = self.size();
        let lean = self.orientation.place(1, 1);
        let row = if lean.row < 0 { rows.wrapping_sub(1) } else { 0 };
        let col = if lean.col < 0 { cols.wrapping_sub(1) } else { 0 };
        let [len, across, ..] = self.orientation.in_leg_order([rows, cols, rows, cols]);
        let cursor = LegCursor::outward(Position::new(row, col), self.orientation);
        ClippedCursor::unclipped(LegCursor { remaining: len, len, across, ..cursor })
    }

    #[inline(never)]
    const fn by_frames(self, index: u64, backward: bool) -> ClippedCursor {
        if self.len() == 0 {
            return self.in_the_corner();
        }
        self.frames().cursor(index, backward)
    }
}

impl Route for Path {
    type Cell = Packed;
    type Cursor = ClippedCursor;

    const ENDS_ITSELF: bool = false;

    #[inline(always)]
    fn len_before(&self, end: u64) -> u64 {
        end.min(self.len())
    }

    #[inline(always)]
    fn cursor(&self, index: u64, backward: bool) -> ClippedCursor {
        Path::cursor(self, index, backward)
    }

    #[inline(always)]
    fn next(&self, cursor: &mut ClippedCursor, _: bool) -> Option<Packed> {
        Some(cursor.next(Clipping::Inlined))
    }

    #[inline(always)]
    fn jump(&self, cursor: &mut ClippedCursor, most: u64, _: bool) -> u64 {
        cursor.jump(most).into()
    }
}

impl<R: Route<Cursor = ClippedCursor>> Stretch<R> {
    /// Takes the rest of the run at one end. The run points the way that it is taken.
    #[inline(always)]
    pub(super) fn run(&mut self, backward: bool) -> Option<Run> {
        self.take(
            backward,
            #[inline(always)]
            |_, cursor, indices| {
                let run = cursor.run(indices.end - indices.start);
                (Some(run), run.len.into())
            },
        )
    }
}
