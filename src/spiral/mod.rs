//! Every square spiral: on the plane, outward in a rectangle and inward.

mod along;
pub(crate) mod cursor;
mod frame;
mod legs;
pub(crate) mod plane;
mod walk;

use core::marker::PhantomData;
use core::ops::{Bound, Range, RangeBounds};

pub use along::Along;
use frame::Frame;
pub use legs::{Leg, Legs};
use plane::LAST_RING;
pub use walk::Walk;

use crate::{Offset, Orientation, Position, Size};

/// An order in which to visit cells, indexed from 0 in both directions.
///
/// A `Spiral` covers a rectangle and names its cells by [`Position`]. A `Spiral<Offset>` covers
/// the [`plane`](Self::plane).
///
/// ```
/// use spiral_grid::{Orientation, Position, Size, Spiral};
///
/// const TILES: Spiral = Spiral::outward(Size::new(3, 5), Orientation::SNAIL);
/// assert_eq!(TILES.position(0), Some(Position::new(1, 2)));
/// assert_eq!(TILES.index(Position::new(0, 2)), Some(1));
/// assert_eq!(TILES.walk().len(), 15);
/// assert_eq!(TILES.rings(1..=1).len(), 8);
/// assert_eq!(TILES.range(9..).next(), Some(Position::new(0, 4)));
/// ```
///
/// # Rings are squares
///
/// Ring `k` of an outward spiral is the cells at Chebyshev distance `k` from the centre:
/// `max(|rows|, |columns|) = k`. So the first hit of a search is **not always the nearest** by
/// Euclidean distance: the corner of ring 3 is 4.24 away, and ring 4 comes as near as 4. After a
/// hit at distance `d`, search on while `k < d`, as `examples/nearest_free.rs` does.
///
/// Ring `k` of an inward spiral is the cells `k` in from the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Spiral<C = Position> {
    frame: Frame,
    coordinates: PhantomData<C>,
}

/// How a [`Spiral`] names its cells: by [`Position`] in a rectangle, or by [`Offset`] on the
/// plane. The trait is sealed.
pub trait Coordinates: Copy + sealed::FromFrame {}

impl Coordinates for Position {}
impl Coordinates for Offset {}

mod sealed {
    use super::{LAST_RING, Offset, Position};

    pub trait FromFrame {
        #[doc(hidden)]
        fn from_frame(cell: Position) -> Self;
    }

    impl FromFrame for Position {
        #[inline]
        fn from_frame(cell: Position) -> Self {
            cell
        }
    }

    // The plane is the largest square, with its origin moved to the centre.
    impl FromFrame for Offset {
        #[inline]
        fn from_frame(cell: Position) -> Self {
            let (cell, centre) = (cell.offset(), i64::from(LAST_RING));
            Self::new(cell.row - centre, cell.col - centre)
        }
    }
}

impl Spiral {
    /// Goes outward from the middle of a rectangle.
    ///
    /// An even side has two middles. This takes the one that the first two steps lead away from,
    /// which covers an even square without a jump.
    #[must_use]
    pub const fn outward(size: Size, orientation: Orientation) -> Self {
        let lean = orientation.place(1, 1);
        let row = (size.rows as i64 - lean.row.is_positive() as i64) / 2;
        let col = (size.cols as i64 - lean.col.is_positive() as i64) / 2;
        Self::outward_from(size, Offset::new(row, col), orientation)
    }

    /// Goes outward from `centre`, in the plane's order, and skips the cells outside the
    /// rectangle at no cost. The centre counts from the top left cell and may be anywhere.
    ///
    /// ```
    /// use spiral_grid::{Offset, Orientation, Size, Spiral};
    ///
    /// let far_right = Offset::new(0, 1_000_000_000);
    /// let spiral = Spiral::outward_from(Size::new(1, 3), far_right, Orientation::ULAM);
    /// assert!(spiral.walk().map(|cell| cell.col).eq([2, 1, 0]));
    /// ```
    #[must_use]
    pub const fn outward_from(size: Size, centre: Offset, orientation: Orientation) -> Self {
        Self { frame: Frame::outward(size, centre, orientation), coordinates: PhantomData }
    }

    /// Peels a rectangle, starting at the corner from which the orientation follows the border:
    /// the top left for right and clockwise, which is the "spiral matrix" order.
    #[must_use]
    pub const fn inward(size: Size, orientation: Orientation) -> Self {
        Self { frame: Frame::inward(size, orientation), coordinates: PhantomData }
    }

    /// The rectangle covered.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.frame.size
    }

    /// The cell at `index`, or `None` past the last. O(log side).
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a distance within one leg")]
    pub const fn position(&self, index: u64) -> Option<Position> {
        if index >= self.frame.size.area() {
            return None;
        }
        let number = self.frame.leg_of_index(index);
        let Some(leg) = self.frame.leg(number) else { return None };
        Some(leg.cell((index - self.frame.cells_before(number)) as u32))
    }

    /// The index of `cell`, or `None` outside the rectangle. O(1).
    #[must_use]
    pub const fn index(&self, cell: Position) -> Option<u64> {
        if !self.frame.size.contains(cell) {
            return None;
        }
        let number = self.frame.leg_of_cell(cell);
        let Some(leg) = self.frame.leg(number) else { return None };
        let start = leg.cell(0);
        let along = start.row.abs_diff(cell.row) + start.col.abs_diff(cell.col);
        Some(self.frame.cells_before(number) + along as u64)
    }

    /// The ring that holds `cell`, or `None` outside the rectangle. O(1).
    #[must_use]
    pub const fn ring(&self, cell: Position) -> Option<u64> {
        if !self.frame.size.contains(cell) {
            return None;
        }
        Some(self.frame.ring_of_leg(self.frame.leg_of_cell(cell)))
    }
}

impl Spiral<Offset> {
    /// The last ring of the [`plane`](Self::plane), 2³¹ − 1.
    pub const LAST_RING: u64 = LAST_RING as u64;

    /// Goes outward from `(0, 0)` over every offset within ±(2³¹ − 1): the rings whose indices
    /// all fit in a `u64`.
    ///
    /// ```
    /// use spiral_grid::{Offset, Orientation, Spiral};
    ///
    /// const ULAM: Spiral<Offset> = Spiral::plane(Orientation::ULAM);
    /// assert_eq!(ULAM.offset(2), Some(Offset::new(-1, 1)));
    /// assert_eq!(ULAM.index(Offset::new(0, 1 << 30)), Some((1 << 62) - 3 * (1 << 30)));
    /// assert_eq!(ULAM.index(Offset::new(0, 1 << 31)), None);
    /// assert_eq!(ULAM.rings(..=8).len(), 17 * 17);
    /// ```
    #[must_use]
    #[inline]
    pub const fn plane(orientation: Orientation) -> Self {
        let square = Spiral::outward(Size::square(2 * LAST_RING + 1), orientation);
        Self { frame: square.frame, coordinates: PhantomData }
    }

    /// The cell at `index`, or `None` from (2³² − 1)² on. O(1).
    #[must_use]
    #[inline]
    pub const fn offset(&self, index: u64) -> Option<Offset> {
        if index >= self.frame.size.area() {
            return None;
        }
        Some(plane::offset(self.frame.orientation, index))
    }

    /// The index of `cell`, or `None` past ±(2³¹ − 1). O(1).
    #[must_use]
    #[inline]
    pub const fn index(&self, cell: Offset) -> Option<u64> {
        if self.ring(cell).is_none() {
            return None;
        }
        Some(plane::index(self.frame.orientation, cell))
    }

    /// The ring that holds `cell`, or `None` past ±(2³¹ − 1). O(1).
    #[must_use]
    #[inline]
    pub const fn ring(&self, cell: Offset) -> Option<u64> {
        let (rows, cols) = (cell.row.unsigned_abs(), cell.col.unsigned_abs());
        let ring = if rows > cols { rows } else { cols };
        if ring <= Self::LAST_RING { Some(ring) } else { None }
    }
}

impl<C: Coordinates> Spiral<C> {
    /// Iterates over every cell.
    #[inline]
    pub fn walk(&self) -> Walk<C> {
        self.range(..)
    }

    /// Iterates over the cells whose index is in `indices`, which is how a scan resumes. Indices
    /// past the last cell select nothing.
    #[inline]
    pub fn range(&self, indices: impl RangeBounds<u64>) -> Walk<C> {
        Walk::new(Legs::new(self.frame, half_open(&indices)))
    }

    /// Iterates over the cells whose [ring](Self#rings-are-squares) is in `rings`: `1..` is all
    /// but the centre, and `5..=5` is the ring at distance 5.
    #[inline]
    pub fn rings(&self, rings: impl RangeBounds<u64>) -> Walk<C> {
        let first_index = |ring| self.frame.cells_before(self.frame.first_leg_of_ring(ring));
        let rings = half_open(&rings);
        self.range(first_index(rings.start)..first_index(rings.end))
    }
}

impl<C: Coordinates> IntoIterator for Spiral<C> {
    type Item = C;
    type IntoIter = Walk<C>;

    #[inline]
    fn into_iter(self) -> Walk<C> {
        self.walk()
    }
}

/// Saturating loses nothing, because no index or ring is as large as `u64::MAX`.
fn half_open(bounds: &impl RangeBounds<u64>) -> Range<u64> {
    let start = match bounds.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match bounds.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => u64::MAX,
    };
    start..end
}
