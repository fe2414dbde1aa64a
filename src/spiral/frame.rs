//! Jumps in a rectangle: the [cursor](super::cursor)'s frame before any leg, in closed form.
//!
//! A leg is the strip between two successive frames, and the area of a frame, clipped to the
//! rectangle, counts the cells before a leg in O(1).
//!
//! Edge `i` faces the heading of leg `i`, and is stored as a distance along that heading from the
//! top left cell. Leg `j` runs along edge `j − 1`, from edge `j + 2` to edge `j` (all modulo 4).

use super::clipped::Clipped;
use super::cursor::Cursor;
use crate::{Offset, Orientation, Position, Size};

type Edges = [i64; 4];

pub(super) struct Frame {
    size: Size,
    orientation: Orientation,
    /// The edges of the rectangle.
    border: Edges,
    /// Going outward, the edges of the ring that counts as ring 0. `None` goes inward.
    core: Option<Edges>,
}

pub(super) const fn min(a: i64, b: i64) -> i64 {
    if a < b { a } else { b }
}

pub(super) const fn max(a: i64, b: i64) -> i64 {
    if a > b { a } else { b }
}

/// The number of cells between two opposite edges.
#[inline]
pub(super) const fn span(edge: i64, opposite: i64) -> u64 {
    max(edge + opposite + 1, 0).unsigned_abs()
}

#[inline]
const fn area(edges: Edges) -> u64 {
    span(edges[0], edges[2]) * span(edges[1], edges[3])
}

/// How often each edge moves before leg number `leg`: edge `i` with legs `i + 1`, `i + 5` and so
/// on, and edge 3 also with leg 0.
#[inline]
const fn moves(leg: i64) -> Edges {
    [(leg + 2) >> 2, (leg + 1) >> 2, leg >> 2, (leg + 3) >> 2]
}

/// The edges of the square within `ring` of `centre`, in the order of `Heading::ALL`. An edge that
/// is outside the rectangle is drawn back to it, unless the whole square is.
#[inline]
pub(super) const fn square(size: Size, centre: Offset, ring: u64) -> Edges {
    [
        -max(centre.row.saturating_sub_unsigned(ring), 0),
        min(centre.col.saturating_add_unsigned(ring), size.cols as i64 - 1),
        min(centre.row.saturating_add_unsigned(ring), size.rows as i64 - 1),
        -max(centre.col.saturating_sub_unsigned(ring), 0),
    ]
}

/// The rings from `centre` to the nearest cell of the rectangle.
#[inline]
pub(super) const fn gap(size: Size, centre: Offset) -> u64 {
    let row = max(min(centre.row, size.rows as i64 - 1), 0);
    let col = max(min(centre.col, size.cols as i64 - 1), 0);
    ring(centre, Offset::new(row, col))
}

/// The ring around `centre` that holds `cell`. Their difference need not fit in an `Offset`.
#[inline]
pub(super) const fn ring(centre: Offset, cell: Offset) -> u64 {
    let (rows, cols) = (centre.row.abs_diff(cell.row), centre.col.abs_diff(cell.col));
    if rows > cols { rows } else { cols }
}

impl Frame {
    /// Outward from `centre`, or inward if there is none.
    #[inline]
    pub const fn new(size: Size, centre: Option<Offset>, orientation: Orientation) -> Self {
        let border = orientation.in_leg_order([0, size.cols as i64 - 1, size.rows as i64 - 1, 0]);
        // The rings around a far centre that miss the rectangle are not counted, which keeps leg
        // numbers under 2^35.
        let core = match centre {
            Some(centre) => {
                let uncounted = gap(size, centre).saturating_sub(1);
                Some(orientation.in_leg_order(square(size, centre, uncounted)))
            }
            None => None,
        };
        Self { size, orientation, border, core }
    }

    /// The frame before leg number `leg`, clipped to the rectangle.
    #[inline]
    const fn edges(&self, leg: i64) -> Edges {
        let (moves, border) = (moves(leg), self.border);
        match self.core {
            Some(core) => [
                min(core[0] + moves[0], border[0]),
                min(core[1] + moves[1], border[1]),
                min(core[2] + moves[2], border[2]),
                min(core[3] + moves[3] - 1, border[3]),
            ],
            None => [
                border[0] - moves[0],
                border[1] - moves[1],
                border[2] - moves[2],
                border[3] - moves[3],
            ],
        }
    }

    /// The frame that has leg number `leg` as a side.
    #[inline]
    const fn edges_with(&self, leg: i64) -> Edges {
        self.edges(if self.core.is_some() { leg + 1 } else { leg })
    }

    /// The number of cells in the legs before number `leg`.
    #[inline]
    const fn cells_before(&self, leg: i64) -> u64 {
        let framed = area(self.edges(leg));
        if self.core.is_some() { framed } else { self.size.area() - framed }
    }

    /// The index of `cell`, which is in the rectangle. Its leg is the one that moves an edge past
    /// it last going outward, or first going inward.
    #[inline]
    pub const fn index(&self, cell: Position) -> u64 {
        let (at, border) = (self.orientation.distances(cell.offset()), self.border);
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
        let behind = quarter(leg + 2);
        self.cells_before(leg) + (self.edges_with(leg)[behind] - at[behind]).unsigned_abs()
    }

    /// The leg that holds `index`, which is under the rectangle's area.
    const fn leg_of_index(&self, index: u64) -> i64 {
        let (mut low, mut high) = (0, 4 * (self.size.rows as i64 + self.size.cols as i64));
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

    /// A cursor on the cell at `index`, which is under the rectangle's area.
    #[expect(clippy::cast_possible_truncation, reason = "distances within a side")]
    pub const fn seek(&self, index: u64, backward: bool) -> Clipped {
        let leg = self.leg_of_index(index);
        let (edges, ahead, beside) = (self.edges_with(leg), quarter(leg), quarter(leg + 1));
        let (first, second) = match ahead {
            0 => (-edges[2], -edges[3]),
            1 => (edges[0], -edges[3]),
            2 => (edges[0], edges[1]),
            _ => (-edges[2], edges[1]),
        };
        let way = Orientation::new(self.orientation.leg_heading(ahead), self.orientation.turn);
        let mut cursor = Cursor::outward(self.orientation.place(first, second).position(), way);
        cursor.len = span(edges[ahead], edges[ahead ^ 2]) as u32;
        cursor.left = cursor.len;
        cursor.go((index - self.cells_before(leg)) as u32);
        let across = span(edges[beside], edges[beside ^ 2]) as u32;
        (cursor.across, cursor.growth) =
            if self.core.is_some() { (across - 1, 1) } else { (across, -1) };
        let cursor = if backward { cursor.turned_round() } else { cursor };
        Clipped::new(cursor, self.rings_to_border(leg, backward))
    }

    /// What [`Clipped::new`] needs for the four legs after or before number `leg`.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "clamped first")]
    const fn rings_to_border(&self, leg: i64, backward: bool) -> [u32; 4] {
        // An inward spiral has every leg.
        let Some(core) = self.core else { return [if backward { u32::MAX } else { 0 }; 4] };
        let moves = moves(if backward { leg } else { leg + 1 });
        let (mut rings, mut i) = ([0; 4], 0);
        while i < 4 {
            let edge = quarter(if backward { leg - 2 - i } else { leg + i });
            let room = self.border[edge] - (core[edge] + moves[edge] - (edge == 3) as i64);
            let room = if backward { -room } else { room };
            rings[i as usize] = min(max(room, 0), u32::MAX as i64) as u32;
            i += 1;
        }
        rings
    }
}

#[inline]
#[expect(clippy::cast_sign_loss, reason = "masked first")]
const fn quarter(leg: i64) -> usize {
    (leg & 3) as usize
}
