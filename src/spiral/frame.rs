//! A spiral in a rectangle, as a frame that moves one edge for each leg.
//!
//! Going outward, the frame surrounds the cells visited and grows. Going inward, it surrounds the
//! cells still to come and shrinks. Either way a leg is the strip between two successive frames,
//! and the area of a frame, clipped to the rectangle, counts the cells before a leg in O(1).
//!
//! Edge `i` faces the heading of leg `i`, and is stored as a distance along that heading from the
//! top left cell. Leg `j` runs along edge `j − 1`, from edge `j + 2` to edge `j` (all modulo 4).

use super::Leg;
use crate::{Offset, Orientation, Position, Size};

type Edges = [i64; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Frame {
    pub size: Size,
    pub orientation: Orientation,
    /// The edges of the rectangle.
    border: Edges,
    /// Going outward, the edges of the ring that counts as ring 0. `None` goes inward.
    core: Option<Edges>,
    /// The rings around a far centre that miss the rectangle are not counted, which keeps leg
    /// numbers under 2^35.
    uncounted_rings: u64,
}

const fn min(a: i64, b: i64) -> i64 {
    if a < b { a } else { b }
}

const fn max(a: i64, b: i64) -> i64 {
    if a > b { a } else { b }
}

/// The number of cells between two opposite edges.
#[inline]
const fn span(edge: i64, opposite: i64) -> u64 {
    max(edge + opposite + 1, 0).unsigned_abs()
}

#[inline]
const fn area(edges: Edges) -> u64 {
    span(edges[0], edges[2]) * span(edges[1], edges[3])
}

impl Frame {
    pub const fn inward(size: Size, orientation: Orientation) -> Self {
        let last = Offset::new(size.rows as i64 - 1, size.cols as i64 - 1);
        let (mut border, down_right) =
            (orientation.distances(last), orientation.distances(Offset::new(1, 1)));
        let mut i = 0;
        while i < 4 {
            if down_right[i].is_negative() {
                border[i] = 0;
            }
            i += 1;
        }
        Self { size, orientation, border, core: None, uncounted_rings: 0 }
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "clamped first")]
    pub const fn outward(size: Size, centre: Offset, orientation: Orientation) -> Self {
        let inward = Self::inward(size, orientation);
        let border = inward.border;
        // In i128 because `i64::MIN` has no negative.
        let (mut distances, mut uncounted, mut i) = ([0; 4], 0, 0);
        while i < 4 {
            distances[i] = match orientation.leg_heading(i).step() {
                (0, sign) => centre.col as i128 * sign as i128,
                (sign, _) => centre.row as i128 * sign as i128,
            };
            let gap = distances[i] - border[i] as i128 - 1;
            uncounted = if gap > uncounted { gap } else { uncounted };
            i += 1;
        }
        let (mut core, mut i) = (border, 0);
        while i < 4 {
            if distances[i] + uncounted < border[i] as i128 {
                core[i] = (distances[i] + uncounted) as i64;
            }
            i += 1;
        }
        Self { core: Some(core), uncounted_rings: uncounted as u64, ..inward }
    }

    /// The frame before leg number `leg`, clipped to the rectangle.
    #[inline]
    const fn edges(&self, leg: i64) -> Edges {
        // Edge `i` moves with legs `i + 1`, `i + 5` and so on; edge 3 also with leg 0.
        let moves = [(leg + 2) >> 2, (leg + 1) >> 2, leg >> 2, (leg + 3) >> 2];
        let border = self.border;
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

    /// The number of cells in the legs before number `leg`.
    #[inline]
    pub const fn cells_before(&self, leg: i64) -> u64 {
        let framed = area(self.edges(leg));
        if self.core.is_some() { framed } else { self.size.area() - framed }
    }

    /// The part of leg number `leg` that is inside the rectangle, if any.
    #[inline]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "within a side")]
    pub const fn leg(&self, leg: i64) -> Option<Leg> {
        let len = self.cells_before(leg + 1) - self.cells_before(leg);
        if len == 0 {
            return None;
        }
        let edges = self.edges(if self.core.is_some() { leg + 1 } else { leg });
        let quarter = (leg & 3) as usize;
        let (first, second) = match quarter {
            0 => (-edges[2], -edges[3]),
            1 => (edges[0], -edges[3]),
            2 => (edges[0], edges[1]),
            _ => (-edges[2], edges[1]),
        };
        let start = self.orientation.place(first, second).position();
        Some(Leg::new(start, self.orientation.leg_heading(quarter), len as u32))
    }

    /// The leg that holds `cell`, which is in the rectangle: the one that moves an edge past it
    /// last going outward, or first going inward.
    pub const fn leg_of_cell(&self, cell: Position) -> i64 {
        let (at, border) = (self.orientation.distances(cell.offset()), self.border);
        match self.core {
            Some(core) => max(
                max(4 * (at[0] - core[0]) - 3, 4 * (at[1] - core[1]) - 2),
                max(4 * (at[2] - core[2]) - 1, 4 * (at[3] - core[3])),
            ),
            None => min(
                min(4 * (border[0] - at[0]) + 1, 4 * (border[1] - at[1]) + 2),
                min(4 * (border[2] - at[2]) + 3, 4 * (border[3] - at[3])),
            ),
        }
    }

    /// The leg that holds `index`, which is under the rectangle's area, by bisection.
    pub const fn leg_of_index(&self, index: u64) -> i64 {
        let (mut low, mut high) = (0, self.first_leg_of_ring(u64::MAX));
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

    /// The first leg of `ring`. All rings past the rectangle give one leg that is past it too.
    #[expect(clippy::cast_possible_wrap, reason = "clamped first")]
    pub const fn first_leg_of_ring(&self, ring: u64) -> i64 {
        let past = self.size.rows as u64 + self.size.cols as u64;
        let ring = ring.saturating_sub(self.uncounted_rings);
        let ring = if ring < past { ring } else { past } as i64;
        if self.core.is_some() { max(4 * ring - 3, 0) } else { 4 * ring }
    }

    /// The ring that holds leg number `leg`.
    pub const fn ring_of_leg(&self, leg: i64) -> u64 {
        let leg = leg.unsigned_abs();
        self.uncounted_rings + if self.core.is_some() { leg.div_ceil(4) } else { leg / 4 }
    }
}
