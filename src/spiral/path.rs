//! A spiral as its user described it, and the way into it at any index.

use core::ops::Range;

use super::clipped::Clipped;
use super::cursor::Cursor;
use super::frame::{self, Frame};
use super::plane::LAST_RING;
use crate::stretch::Route;
use crate::{Offset, Orientation, Position, Size};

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
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase", deny_unknown_fields))]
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
        let (rows, cols) = (row.abs_diff(centre.row), col.abs_diff(centre.col));
        if rows > cols { rows } else { cols }
    }

    /// The indices of the cells in `rings`.
    #[inline]
    pub fn indices_of_rings(&self, rings: Range<u64>) -> Range<u64> {
        let (start, end) = (self.cells_inside(rings.start), self.cells_inside(rings.end));
        if self.reversed { self.len() - end..self.len() - start } else { start..end }
    }

    /// The number of cells in the rings before `ring`.
    #[inline]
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
    #[inline]
    pub const fn cursor(&self, index: u64, backward: bool) -> Clipped {
        let mut clipped = match self.centre() {
            Some(centre) if index == 0 && !self.reversed && !backward && self.holds(centre) => {
                let (Position { row, col }, Size { rows, cols }) = (centre.position(), self.size());
                let rings =
                    self.orientation.in_leg_order([row, cols - 1 - col, rows - 1 - row, col]);
                Clipped { cursor: Cursor::outward(centre.position(), self.orientation), rings }
            }
            _ => self.cursor_by_frame(index, backward),
        };
        // Set out here, where the optimiser sees that they are constants of most programs.
        let sense = if backward == self.reversed { 1 } else { -1 };
        clipped.cursor.spin = sense * Cursor::outward(Position::new(0, 0), self.orientation).spin;
        clipped.cursor.growth = if self.centre().is_some() { sense } else { -sense };
        clipped
    }

    #[inline]
    #[expect(clippy::cast_sign_loss, reason = "a negative number becomes too large")]
    const fn holds(&self, cell: Offset) -> bool {
        (cell.row as u64) < self.size().rows as u64 && (cell.col as u64) < self.size().cols as u64
    }

    #[inline(never)]
    const fn cursor_by_frame(self, index: u64, backward: bool) -> Clipped {
        if index >= self.size().area() {
            let cursor = Cursor::outward(Position::new(0, 0), self.orientation);
            return Clipped { cursor, rings: [0; 4] };
        }
        self.frame().seek(self.unreversed(index), backward != self.reversed)
    }
}

impl Route for Path {
    type Cursor = Clipped;

    #[inline]
    fn len(&self) -> u64 {
        self.size().area()
    }

    #[inline]
    fn seek(&self, index: u64, backward: bool) -> Clipped {
        self.cursor(index, backward)
    }
}
