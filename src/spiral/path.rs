//! A spiral as its user described it, and the way into it at any index.

use core::ops::Range;

use super::clipped::Clipped;
use super::cursor::{Cursor, pack};
use super::frame::{self, Frame};
use super::plane::{self, LAST_RING};
use crate::stretch::Route;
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
    const fn frame(&self) -> Frame {
        Frame::new(self.size(), self.centre(), self.orientation)
    }

    /// Turns an index of this path into one of the path before it was reversed, and back.
    #[inline]
    pub const fn unreversed(&self, index: u64) -> u64 {
        if self.reversed { (self.size().area() - 1) - index } else { index }
    }

    /// The index of `cell`, which is in the rectangle.
    #[inline]
    pub const fn index(&self, cell: Position) -> u64 {
        self.unreversed(self.frame().index(cell))
    }

    /// The ring of `cell`, which is in the rectangle.
    #[inline]
    pub const fn ring(&self, cell: Position) -> u64 {
        let Offset { row, col } = cell.offset();
        let Some(centre) = self.centre() else {
            let rows = frame::min(row, self.size().rows as i64 - 1 - row);
            let cols = frame::min(col, self.size().cols as i64 - 1 - col);
            return frame::min(rows, cols).unsigned_abs();
        };
        frame::ring(centre, cell.offset())
    }

    /// The indices of the cells in `rings`.
    #[inline(always)]
    pub fn indices_of_rings(&self, rings: Range<u64>) -> Range<u64> {
        let (start, end) = (self.cells_inside(rings.start), self.cells_inside(rings.end));
        if self.reversed { self.len() - end..self.len() - start } else { start..end }
    }

    /// The number of cells in the rings before `ring`.
    #[inline(always)]
    fn cells_inside(&self, ring: u64) -> u64 {
        let Some(last) = ring.checked_sub(1) else { return 0 };
        let Some(centre) = self.centre() else {
            let peeled = |side: u32| u64::from(side).saturating_sub(ring.saturating_mul(2));
            return self.len() - peeled(self.size().rows) * peeled(self.size().cols);
        };
        if last < frame::gap(self.size(), centre) {
            return 0;
        }
        let [up, right, down, left] = frame::square(self.size(), centre, last);
        frame::span(up, down) * frame::span(left, right)
    }

    /// [`Route::seek`], for constants too.
    #[inline(always)]
    pub const fn cursor(&self, index: u64, backward: bool) -> Clipped {
        // Past the last cell the cursor is not used, so any will do.
        let index = if index < self.size().area() { self.unreversed(index) } else { 0 };
        let backward = backward != self.reversed;
        let is_start = index == 0 && !backward;
        let unclipped = match self.centre() {
            Some(centre) if target::HAS_MEMORY_TO_SPARE => {
                self.before_the_border(centre, index, backward)
            }
            // Every caller gets a copy of this, which is small only at the start.
            Some(centre) if is_start => self.before_the_border(centre, 0, false),
            None if is_start => Some(self.in_the_corner()),
            _ => None,
        };
        let mut clipped = match unclipped {
            Some(clipped) => clipped,
            None => self.by_frame(index, backward),
        };
        // Set out here, where the optimiser sees that it is a constant of most programs.
        clipped.cursor.growth = if self.centre().is_some() == backward { -1 } else { 1 };
        clipped
    }

    /// Until a leg is left out, an outward spiral is the plane's.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "within a side")]
    const fn before_the_border(
        &self,
        centre: Offset,
        index: u64,
        backward: bool,
    ) -> Option<Clipped> {
        let Size { rows, cols } = self.size();
        // A negative number becomes too large.
        if centre.row as u64 >= rows as u64 || centre.col as u64 >= cols as u64 {
            return None;
        }
        let (Position { row, col }, (leg, along)) = (centre.position(), plane::leg_of_index(index));
        let way =
            Orientation::new(self.orientation.leg_heading(leg as usize), self.orientation.turn);
        let room = way.in_leg_order([row, cols - 1 - col, rows - 1 - row, col]);
        // The side that leg `j + 1` moves has moved `j / 4` times before.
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
        let mut cursor = Cursor::outward(centre.position(), way);
        cursor.at = cursor.at.wrapping_add(pack(cell.row, cell.col));
        (cursor.len, cursor.across) = ((leg / 2 + 1) as u32, leg.div_ceil(2) as u32);
        cursor.left = cursor.len - along as u32;
        Some(if backward {
            Clipped::new(cursor.turned_round(), [0; 4])
        } else {
            Clipped::new(cursor, [a, b, c, d])
        })
    }

    /// The start of an inward spiral.
    #[inline(always)]
    const fn in_the_corner(&self) -> Clipped {
        let (Size { rows, cols }, lean) = (self.size(), self.orientation.place(1, 1));
        let row = if lean.row < 0 { rows.wrapping_sub(1) } else { 0 };
        let col = if lean.col < 0 { cols.wrapping_sub(1) } else { 0 };
        let [len, across, ..] = self.orientation.in_leg_order([rows, cols, rows, cols]);
        let cursor = Cursor::outward(Position::new(row, col), self.orientation);
        Clipped::new(Cursor { left: len, len, across, ..cursor }, [0; 4])
    }

    #[inline(never)]
    const fn by_frame(self, index: u64, backward: bool) -> Clipped {
        if self.size().area() == 0 {
            return self.in_the_corner();
        }
        self.frame().seek(index, backward)
    }
}

impl Route for Path {
    type Cursor = Clipped;

    #[inline]
    fn len(&self) -> u64 {
        self.size().area()
    }

    #[inline(always)]
    fn seek(&self, index: u64, backward: bool) -> Clipped {
        self.cursor(index, backward)
    }
}
