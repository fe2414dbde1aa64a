//! From a cell to its index in a rectangle, and back, without walking there.
//!
//! The naive way walks the spiral and counts. But before any leg, the cells visited by an outward
//! spiral fill a rectangle, the [frame](super::leg_cursor), and so do the cells that an inward one
//! has still to visit. Each leg moves one edge of the frame by one cell, in a fixed rotation, so the
//! frame before any leg is known in closed form. Clipped to the border it is still a rectangle, and
//! its area counts the cells before that leg:
//!
//! ```text
//! . . . . . . .
//! . 5 5 5 6 . .     The frame before leg 6 is 4 × 3, so that leg starts at index 12.
//! . 4 1 2 6 . .     Leg 6 is the strip between that frame and the next.
//! . 4 0 2 6 . .
//! . 4 3 3 6 . .
//! ```

use super::clipped::ClippedCursor;
use super::leg_cursor::LegCursor;
use crate::arithmetic::{max, min};
use crate::{Offset, Orientation, Position, Size};

/// A rectangle as the spiral sees it, which spares the arithmetic from knowing the orientation.
///
/// Edge `i` is the one that leg `i` heads for. It is stored as its distance from the border's top
/// left cell along that heading, so a top or left edge is 0 or negative, and moving any edge outward
/// adds 1. Leg `j` runs along edge `j − 1`, from edge `j + 2` to edge `j` (all modulo 4).
type Edges = [i64; 4];

/// The frames of one spiral.
pub(super) struct Frames {
    size: Size,
    orientation: Orientation,
    border: Edges,
    /// Going outward, the edges of the ring that counts as ring 0. `None` goes inward.
    core: Option<Edges>,
}

/// The number of cells from an edge to the opposite one. They are measured in opposite
/// directions, so their sum is the distance between them.
#[inline]
const fn cells_between(edge: i64, opposite: i64) -> u64 {
    max(edge + opposite + 1, 0).unsigned_abs()
}

#[inline]
pub(super) const fn area(edges: Edges) -> u64 {
    cells_between(edges[0], edges[2]) * cells_between(edges[1], edges[3])
}

/// How often each edge has moved before leg number `leg`. Edge `i` moves with legs `i + 1`, `i + 5`
/// and so on, and edge 3 also with leg 0.
#[inline]
const fn times_moved(leg: i64) -> Edges {
    [(leg + 2) >> 2, (leg + 1) >> 2, leg >> 2, (leg + 3) >> 2]
}

/// The edges of the rings up to `ring` around `centre`, in the order of `Heading::ALL`. An edge
/// that is outside the border is drawn back to it, unless all those rings are outside.
#[inline]
pub(super) const fn rings_up_to(size: Size, centre: Offset, ring: u64) -> Edges {
    [
        -max(centre.row.saturating_sub_unsigned(ring), 0),
        min(centre.col.saturating_add_unsigned(ring), size.cols as i64 - 1),
        min(centre.row.saturating_add_unsigned(ring), size.rows as i64 - 1),
        -max(centre.col.saturating_sub_unsigned(ring), 0),
    ]
}

/// The first ring around `centre` that has a cell inside the border.
#[inline]
pub(super) const fn first_ring(size: Size, centre: Offset) -> u64 {
    let row = max(min(centre.row, size.rows as i64 - 1), 0);
    let col = max(min(centre.col, size.cols as i64 - 1), 0);
    ring(centre, Offset::new(row, col))
}

/// The ring around `centre` that holds `cell`. Their difference need not fit in an `Offset`.
#[inline]
pub(super) const fn ring(centre: Offset, cell: Offset) -> u64 {
    let rows = centre.row.abs_diff(cell.row);
    let cols = centre.col.abs_diff(cell.col);
    if rows > cols { rows } else { cols }
}

impl Frames {
    /// Outward from `centre`, or inward if there is none.
    #[inline]
    pub const fn new(size: Size, centre: Option<Offset>, orientation: Orientation) -> Self {
        let border = orientation.in_leg_order([0, size.cols as i64 - 1, size.rows as i64 - 1, 0]);
        // The rings around a far centre that miss the border are not counted, which keeps leg
        // numbers under 2^35.
        let core = match centre {
            Some(centre) => {
                let uncounted = first_ring(size, centre).saturating_sub(1);
                Some(orientation.in_leg_order(rings_up_to(size, centre, uncounted)))
            }
            None => None,
        };
        Self { size, orientation, border, core }
    }

    /// The frame before leg number `leg`, clipped to the border.
    #[inline]
    const fn before(&self, leg: i64) -> Edges {
        let moved = times_moved(leg);
        let border = self.border;
        match self.core {
            // Before leg 0 the frame is empty, so edge 3 starts one cell short of the core.
            Some(core) => [
                min(core[0] + moved[0], border[0]),
                min(core[1] + moved[1], border[1]),
                min(core[2] + moved[2], border[2]),
                min(core[3] + moved[3] - 1, border[3]),
            ],
            None => [
                border[0] - moved[0],
                border[1] - moved[1],
                border[2] - moved[2],
                border[3] - moved[3],
            ],
        }
    }

    /// The frame that has leg number `leg` as a side: the one that has just gained it, or is about
    /// to lose it.
    #[inline]
    const fn with(&self, leg: i64) -> Edges {
        self.before(if self.core.is_some() { leg + 1 } else { leg })
    }

    /// The number of cells in the legs before number `leg`.
    #[inline]
    const fn cells_before(&self, leg: i64) -> u64 {
        let framed = area(self.before(leg));
        if self.core.is_some() { framed } else { self.size.area() - framed }
    }

    /// The index of `cell`, which is inside the border.
    #[inline]
    pub const fn index(&self, cell: Position) -> u64 {
        let at = self.orientation.distances(cell.offset());
        let border = self.border;
        // Each term is the leg with which one edge passes the cell: an edge moves once in four
        // legs. A growing frame gains the cell when the last edge has passed it, and a shrinking
        // frame loses it when the first has.
        let leg = match self.core {
            Some(core) => max(
                max(4 * (at[0] - core[0]) - 3, 4 * (at[1] - core[1]) - 2),
                max(4 * (at[2] - core[2]) - 1, 4 * (at[3] - core[3])),
            ),
            None => min(
                min(4 * (border[0] - at[0]) + 1, 4 * (border[1] - at[1]) + 2),
                min(4 * (border[2] - at[2]) + 3, 4 * (border[3] - at[3])),
            ),
        };
        // The leg starts on the edge behind it.
        let behind = edge(leg + 2);
        self.cells_before(leg) + (self.with(leg)[behind] - at[behind]).unsigned_abs()
    }

    /// The leg that holds `index`, which is under the border's area, by bisection.
    const fn leg_of_index(&self, index: u64) -> i64 {
        let mut low = 0;
        let mut high = 4 * (self.size.rows as i64 + self.size.cols as i64);
        while low + 1 < high {
            let middle = (low + high) / 2;
            if self.cells_before(middle) <= index {
                low = middle;
            } else {
                high = middle;
            }
        }
        low
    }

    /// A cursor on the cell at `index`, which is under the border's area.
    #[expect(clippy::cast_possible_truncation, reason = "distances within a side")]
    pub const fn cursor(&self, index: u64, backward: bool) -> ClippedCursor {
        let leg = self.leg_of_index(index);
        let frame = self.with(leg);
        let ahead = edge(leg);
        let beside = edge(leg + 1);
        // The corner where the leg starts, measured along the first two headings.
        let (first, second) = match ahead {
            0 => (-frame[2], -frame[3]),
            1 => (frame[0], -frame[3]),
            2 => (frame[0], frame[1]),
            _ => (-frame[2], frame[1]),
        };
        let corner = self.orientation.place(first, second).position();
        let mut cursor = LegCursor::outward(corner, self.orientation.at_leg(ahead));
        // The edge opposite to number `i` is `i ^ 2`.
        cursor.len = cells_between(frame[ahead], frame[ahead ^ 2]) as u32;
        cursor.remaining = cursor.len;
        cursor.across = cells_between(frame[beside], frame[beside ^ 2]) as u32;
        if self.core.is_some() {
            // The cursor wants the frame before it gains the leg.
            cursor.across -= 1;
        } else {
            cursor.growth = -1;
        }
        cursor.jump((index - self.cells_before(leg)) as u32);
        let cursor = if backward { cursor.turned_round() } else { cursor };
        match self.core {
            Some(core) => ClippedCursor::new(cursor, self.countdowns(core, leg, backward)),
            None => ClippedCursor::unclipped(cursor),
        }
    }

    /// What [`ClippedCursor::new`] needs for the four legs after or before number `leg`: how far
    /// each one's edge of the unclipped frame is short of the border, or past it going backward.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "clamped first")]
    const fn countdowns(&self, core: Edges, leg: i64, backward: bool) -> [u32; 4] {
        let moved = times_moved(if backward { leg } else { leg + 1 });
        let mut countdowns = [0; 4];
        let mut i = 0;
        while i < 4 {
            let edge = edge(if backward { leg - 2 - i } else { leg + i });
            let room = self.border[edge] - (core[edge] + moved[edge] - (edge == 3) as i64);
            let room = if backward { -room } else { room };
            countdowns[i as usize] = min(max(room, 0), u32::MAX as i64) as u32;
            i += 1;
        }
        countdowns
    }
}

/// The edge that leg number `leg` heads for.
#[inline]
#[expect(clippy::cast_sign_loss, reason = "masked first")]
const fn edge(leg: i64) -> usize {
    (leg & 3) as usize
}
