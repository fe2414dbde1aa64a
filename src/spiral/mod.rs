//! Every square spiral: on the plane, outward in a rectangle and inward.

mod along;
mod clipped;
mod frame;
mod iterator;
pub(crate) mod leg_cursor;
mod legs;
mod moves;
pub(crate) mod path;
pub(crate) mod plane;
mod slice;
mod table;
mod walk;
mod wiring;

use core::fmt;
use core::marker::PhantomData;
use core::ops::RangeBounds;

pub use along::Along;
pub use legs::{Leg, Legs};
pub use moves::{Motion, Moves};
use path::{Kind, Path};
use plane::LAST_RING;
pub use table::TableCell;
pub use walk::Walk;
pub use wiring::{Corner, Wiring};

use crate::walking::{Packed, half_open, unpack};
use crate::{Offset, Orientation, Position, Size};

/// An order in which to visit cells, numbered from 0. You can get a cell from its index, or an index from
/// its cell.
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
/// Euclidean distance: the corner of ring 3 is 4.24 away, and ring 4 comes as near as 4. For the
/// nearest, use [`Around::circle`](crate::Around::circle).
///
/// Ring `k` of an inward spiral is the cells `k` in from the border.
///
/// Spirals are equal if they were built alike, not whenever their orders agree.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spiral<C = Position> {
    pub(crate) path: Path,
    coordinates: PhantomData<C>,
}

/// How a [`Spiral`] names its cells: by [`Position`] in a rectangle, or by [`Offset`] on the
/// plane. The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
pub trait Coordinates: Copy + Send + Sync + Unpin + Unpack {}

impl Coordinates for Position {}
impl Coordinates for Offset {}

pub(crate) trait Unpack {
    #[cfg(feature = "serde")]
    const ON_PLANE: bool = false;

    fn unpack(cell: Packed) -> Self;
}

impl Unpack for Position {
    #[inline]
    fn unpack(cell: Packed) -> Self {
        unpack(cell)
    }
}

// The plane is the largest square, with its origin moved to the centre.
impl Unpack for Offset {
    #[cfg(feature = "serde")]
    const ON_PLANE: bool = true;

    #[inline]
    fn unpack(cell: Packed) -> Self {
        let cell = unpack(cell).offset();
        let centre = i64::from(LAST_RING);
        Self::new(cell.row - centre, cell.col - centre)
    }
}

impl Spiral {
    /// Goes outward from the middle of a rectangle.
    ///
    /// An even side has two middles. This takes the one that the first two steps lead away from,
    /// which covers an even square without a jump. A rectangle that is far from square has jumps;
    /// to go outward without any, reverse an inward spiral: see [`reversed`](Self::reversed).
    ///
    /// ```
    /// use spiral_grid::{Orientation, Position, Size, Spiral};
    ///
    /// let spiral = Spiral::outward(Size::square(5), Orientation::SNAIL);
    /// assert!(spiral.walk().take(3).eq([(2, 2), (1, 2), (1, 3)].map(Position::from)));
    /// ```
    #[must_use]
    #[inline]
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
    #[inline]
    pub const fn outward_from(size: Size, centre: Offset, orientation: Orientation) -> Self {
        Self::of(Path::new(Kind::Outward { size, centre }, orientation))
    }

    /// Peels a rectangle, starting at the corner from which the orientation follows the border:
    /// the top left for right and clockwise, which is the "spiral matrix" order.
    ///
    /// ```
    /// use spiral_grid::{Heading, Orientation, Size, Spiral, Turn};
    ///
    /// let peel = Spiral::inward(Size::new(2, 3), Orientation::new(Heading::Right, Turn::Clockwise));
    /// assert!(peel.walk().map(|at| 3 * at.row + at.col).eq([0, 1, 2, 5, 4, 3]));
    /// ```
    #[must_use]
    #[inline]
    pub const fn inward(size: Size, orientation: Orientation) -> Self {
        Self::of(Path::new(Kind::Inward { size }, orientation))
    }

    /// The rectangle covered.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Size, Spiral};
    /// assert_eq!(Spiral::outward(Size::new(3, 5), Orientation::SNAIL).size().area(), 15);
    /// ```
    #[must_use]
    #[inline]
    pub const fn size(&self) -> Size {
        self.path.size()
    }

    /// Whether `cell` is in the rectangle. O(1).
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Position, Size, Spiral};
    /// let spiral = Spiral::outward(Size::new(3, 5), Orientation::SNAIL);
    /// assert!(spiral.contains(Position::new(2, 4)) && !spiral.contains(Position::new(4, 2)));
    /// ```
    #[must_use]
    #[inline]
    pub const fn contains(&self, cell: Position) -> bool {
        self.size().contains(cell)
    }

    /// The cell at `index`, or `None` past the last. O(log side).
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Position, Size, Spiral};
    /// let spiral = Spiral::outward(Size::square(3), Orientation::SNAIL);
    /// assert_eq!((spiral.position(8), spiral.position(9)), (Some(Position::new(0, 0)), None));
    /// ```
    #[must_use]
    #[inline]
    pub const fn position(&self, index: u64) -> Option<Position> {
        if index >= self.len() {
            return None;
        }
        Some(self.path.cursor(index, false).leg.cell(0))
    }

    /// The index of `cell`, or `None` outside the rectangle. O(1).
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Position, Size, Spiral};
    /// let spiral = Spiral::outward(Size::square(3), Orientation::SNAIL);
    /// assert_eq!(spiral.index(Position::new(0, 0)), Some(8));
    /// ```
    #[must_use]
    #[inline]
    pub const fn index(&self, cell: Position) -> Option<u64> {
        if self.contains(cell) { Some(self.path.index(cell)) } else { None }
    }

    /// The ring that holds `cell`, or `None` outside the rectangle. O(1).
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Position, Size, Spiral};
    /// let spiral = Spiral::outward(Size::square(5), Orientation::SNAIL);
    /// assert_eq!(spiral.ring(Position::new(0, 1)), Some(2));
    /// ```
    #[must_use]
    #[inline]
    pub const fn ring(&self, cell: Position) -> Option<u64> {
        if self.contains(cell) { Some(self.path.ring(cell)) } else { None }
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
        Self::of(Path::new(Kind::Plane, orientation))
    }

    /// Whether `cell` is within ±(2³¹ − 1). O(1).
    ///
    /// ```
    /// # use spiral_grid::{Offset, Orientation, Spiral};
    /// let plane = Spiral::plane(Orientation::ULAM);
    /// assert!(plane.contains(Offset::new(-9, 9)) && !plane.contains(Offset::new(0, 1 << 31)));
    /// ```
    #[must_use]
    #[inline]
    pub const fn contains(&self, cell: Offset) -> bool {
        self.ring(cell).is_some()
    }

    /// The cell at `index`, or `None` from (2³² − 1)² on. O(1).
    ///
    /// ```
    /// # use spiral_grid::{Offset, Orientation, Spiral};
    /// assert_eq!(Spiral::plane(Orientation::ULAM).offset(9), Some(Offset::new(1, 2)));
    /// ```
    #[must_use]
    #[inline]
    pub const fn offset(&self, index: u64) -> Option<Offset> {
        if index >= self.len() {
            return None;
        }
        Some(plane::offset(self.path.orientation, self.path.unreversed(index)))
    }

    /// The index of `cell`, or `None` past ±(2³¹ − 1). O(1).
    ///
    /// ```
    /// # use spiral_grid::{Offset, Orientation, Spiral};
    /// assert_eq!(Spiral::plane(Orientation::ULAM).index(Offset::new(1, 2)), Some(9));
    /// ```
    #[must_use]
    #[inline]
    pub const fn index(&self, cell: Offset) -> Option<u64> {
        if !self.contains(cell) {
            return None;
        }
        Some(self.path.unreversed(plane::index(self.path.orientation, cell)))
    }

    /// The ring that holds `cell`, or `None` past ±(2³¹ − 1). O(1).
    ///
    /// ```
    /// # use spiral_grid::{Offset, Orientation, Spiral};
    /// assert_eq!(Spiral::plane(Orientation::ULAM).ring(Offset::new(1, -2)), Some(2));
    /// ```
    #[must_use]
    #[inline]
    pub const fn ring(&self, cell: Offset) -> Option<u64> {
        let ring = cell.chebyshev();
        if ring <= Self::LAST_RING { Some(ring) } else { None }
    }
}

impl<C> Spiral<C> {
    #[inline]
    pub(crate) const fn of(path: Path) -> Self {
        Self { path, coordinates: PhantomData }
    }
}

impl<C: Coordinates> Spiral<C> {
    /// The number of cells. O(1).
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Size, Spiral};
    /// assert_eq!(Spiral::outward(Size::new(3, 5), Orientation::SNAIL).len(), 15);
    /// ```
    #[must_use]
    #[inline]
    pub const fn len(&self) -> u64 {
        self.path.size().area()
    }

    /// Whether there are no cells.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Size, Spiral};
    /// assert!(Spiral::outward(Size::new(3, 0), Orientation::SNAIL).is_empty());
    /// ```
    #[must_use]
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The same cells from the last to the first. Indices, tables, legs and moves all follow the
    /// new order, and each cell keeps its ring.
    ///
    /// An inward spiral reversed is how to go outward in a long rectangle without a jump:
    ///
    /// ```
    /// use spiral_grid::{Orientation, Size, Spiral};
    ///
    /// let outward = Spiral::inward(Size::new(8, 32), Orientation::SNAIL).reversed();
    /// assert!(outward.walk().moves().all(|motion| motion.step().manhattan() == 1));
    /// ```
    #[must_use]
    #[inline]
    pub const fn reversed(&self) -> Self {
        Self::of(Path { reversed: !self.path.reversed, ..self.path })
    }

    /// Iterates over every cell.
    ///
    /// ```
    /// # use spiral_grid::{Offset, Orientation, Spiral};
    /// let first = Spiral::plane(Orientation::ULAM).walk().find(|at| at.row < 0);
    /// assert_eq!(first, Some(Offset::new(-1, 1)));
    /// ```
    #[inline(always)]
    pub fn walk(&self) -> Walk<C> {
        self.range(..)
    }

    /// Iterates over the cells whose index is in `indices`, which is how a scan resumes. Indices
    /// past the last cell select nothing.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Size, Spiral};
    /// let scan = Spiral::outward(Size::new(30, 40), Orientation::SNAIL);
    /// assert!(scan.range(1000..).eq(scan.walk().skip(1000)));
    /// ```
    #[inline(always)]
    pub fn range(&self, indices: impl RangeBounds<u64>) -> Walk<C> {
        Walk::new(self.path, half_open(&indices))
    }

    /// Iterates over the cells whose [ring](Self#rings-are-squares) is in `rings`: `1..` is all
    /// but the centre, and `5..=5` is the ring at distance 5.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Spiral};
    /// assert_eq!(Spiral::plane(Orientation::SNAIL).rings(5..=5).len(), 40);
    /// ```
    #[inline(always)]
    pub fn rings(&self, rings: impl RangeBounds<u64>) -> Walk<C> {
        Walk::new(self.path, self.path.indices_of_rings(half_open(&rings)))
    }
}

impl<C: Coordinates> IntoIterator for Spiral<C> {
    type Item = C;
    type IntoIter = Walk<C>;

    #[inline(always)]
    fn into_iter(self) -> Walk<C> {
        self.walk()
    }
}

impl<C> fmt::Debug for Spiral<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Spiral")
            .field("kind", &self.path.kind)
            .field("orientation", &self.path.orientation)
            .field("reversed", &self.path.reversed)
            .finish()
    }
}
