//! What all shapes share: a band of distances inside a border, measured from the centre.

use core::marker::PhantomData;

use super::shape::{Rings, radius_at};
use crate::Orientation;
use crate::arithmetic::square_root;
use crate::spiral::plane::LAST_RING;
use crate::stretch::{Advance, Route};

/// (rows, columns) from the centre.
pub(crate) type Cell = (i32, i32);

/// How far a rectangle reaches up, right, down and left of the centre. An edge is negative if the
/// centre is beyond it.
#[derive(Clone, Copy)]
pub(crate) struct Border(pub [i32; 4]);

/// The least and the most of a coordinate. It is empty if they are crossed.
pub(super) type Span = (i64, i64);

impl Border {
    /// Draws far edges in to the end of the plane.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "clamped first")]
    pub fn new([up, right, down, left]: [i64; 4]) -> Self {
        let edge = |edge: i64| edge.clamp(i32::MIN.into(), LAST_RING.into()) as i32;
        Self([edge(up), edge(right), edge(down), edge(left)])
    }

    #[inline]
    pub fn edges(self) -> [i64; 4] {
        let [up, right, down, left] = self.0;
        [up.into(), right.into(), down.into(), left.into()]
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        let [up, right, down, left] = self.edges();
        up + down < 0 || left + right < 0
    }

    /// Neither component is `i32::MIN`.
    #[inline(always)]
    pub fn holds(self, (row, col): Cell) -> bool {
        let [up, right, down, left] = self.0;
        -row <= up && col <= right && row <= down && -col <= left
    }

    /// The cells nearest to the centre and farthest from it, by absolute values. The rectangle is
    /// not empty.
    #[inline]
    pub fn extremes(self) -> [Cell; 2] {
        let [up, right, down, left] = self.0;
        let nearest = |a: i32, b: i32| a.min(b).min(0).saturating_neg();
        [(nearest(up, down), nearest(left, right)), (up.max(down), left.max(right))]
    }

    /// The rectangle without the centre, as four quarters that are each turned to lie where the
    /// first coordinate is at least 1 and the second at least 0.
    #[inline]
    pub(super) fn quarters(self) -> impl Iterator<Item = [Span; 2]> {
        let mut edges = self.edges();
        let quarters = (0..4).map(move |_| {
            let [ahead, beside, behind, other] = edges;
            edges = [beside, behind, other, ahead];
            [((-behind).max(1), ahead), ((-other).max(0), beside)]
        });
        quarters.filter(|[first, second]| first.0 <= first.1 && second.0 <= second.1)
    }
}

/// The cells inside `border` whose distance, as `S` measures it, is in `near..far`.
#[derive(Clone, Copy)]
pub(crate) struct Region<S> {
    pub border: Border,
    pub orientation: Orientation,
    pub near: u64,
    pub far: u64,
    pub shape: PhantomData<S>,
}

impl<S: Rings> Region<S> {
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.border.holds(cell) && (self.near..self.far).contains(&S::distance(cell))
    }

    pub fn is_empty(&self) -> bool {
        let Self { near, far, .. } = self.tight();
        // Steps of one cell lead from the nearest cell to the farthest, and cannot pass over a band
        // that is a whole cell wide.
        let wide = || radius_at::<S>(near) + 1 < radius_at::<S>(far - 1);
        near >= far || (S::IS_ROUND && !wide() && self.seek(0, false).next().is_none())
    }

    /// The index of `cell`, which is one of the cells.
    pub fn index(&self, cell: Cell) -> u64 {
        S::cells_before(self, cell) - self.cells_under(self.near)
    }

    /// The number of cells inside the border that are nearer than `distance`.
    #[inline(always)]
    pub fn cells_under(&self, distance: u64) -> u64 {
        if distance == 0 { 0 } else { S::cells_under(self.border, distance) }
    }

    /// The same cells, with no distance in the band that is nearer or farther than all of them.
    #[inline]
    pub fn tight(self) -> Self {
        if self.border.is_empty() {
            return Self { near: self.far, ..self };
        }
        let [nearest, farthest] = self.border.extremes().map(S::distance);
        Self { near: self.near.max(nearest), far: self.far.min(farthest + 1), ..self }
    }

    /// Narrows the band so that the cell at `index` is in its first ring, or in its last for going
    /// backward, and gives the number of cells to pass there. The band is empty if there is no such
    /// cell.
    pub fn narrowed_to(self, index: u64, backward: bool) -> (Self, u64) {
        let all = self.tight();
        let wanted = self.cells_under(all.near).saturating_add(index);
        let (mut low, nothing) = (S::short_of(wanted).max(all.near), Self { near: all.far, ..all });
        if low >= all.far {
            return (nothing, 0);
        }
        let mut under_low = self.cells_under(low);
        // The end may be too far to count, so the search widens its way out.
        let (mut high, mut under_high) = (low, under_low);
        let mut stride = if S::IS_ROUND { square_root(low) + 1 } else { 1 };
        while under_high <= wanted {
            if high >= all.far {
                return (nothing, 0);
            }
            (low, under_low) = (high, under_high);
            high = high.saturating_add(stride).min(all.far);
            (under_high, stride) = (self.cells_under(high), stride.saturating_mul(4));
        }
        loop {
            let to_pass = if backward { under_high - 1 - wanted } else { wanted - under_low };
            if to_pass == 0 || low + 1 == high {
                let band = if backward { all.near..high } else { low..all.far };
                return (Self { near: band.start, far: band.end, ..all }, to_pass);
            }
            let middle = low + (high - low) / 2;
            match self.cells_under(middle) {
                under if under <= wanted => (low, under_low) = (middle, under),
                under => (high, under_high) = (middle, under),
            }
        }
    }
}

impl<S: Rings> Route for Region<S> {
    type Cursor = S::Cursor;

    const COUNTS_AT_ONCE: bool = !S::IS_ROUND;

    #[inline(always)]
    fn len(&self) -> u64 {
        if self.near >= self.far {
            return 0;
        }
        self.cells_under(self.far) - self.cells_under(self.near)
    }

    #[inline(always)]
    fn len_before(&self, end: u64) -> u64 {
        // A circle is counted no farther than it must be.
        if S::IS_ROUND && end < u64::MAX {
            let (rest, _) = self.narrowed_to(end, false);
            if rest.near < rest.far {
                return end;
            }
        }
        end.min(self.len())
    }

    #[inline(always)]
    fn seek(&self, index: u64, backward: bool) -> S::Cursor {
        S::seek(*self, index, backward)
    }
}
