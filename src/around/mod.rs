//! The cells near a centre, nearest first, in your own coordinates. Start at [`Around`].

mod circle;
mod diamond;
mod difference;
mod integer;
mod region;
pub(crate) mod shape;
mod square;
mod walk;

use core::fmt;
use core::marker::PhantomData;
use core::ops::RangeBounds;

pub use circle::Circle;
pub use diamond::Diamond;
pub use difference::Difference;
pub use integer::Integer;
use region::{Border, Cell, Region};
pub use shape::Shape;
use shape::distance_at;
pub use square::Square;
pub use walk::Walk;

use crate::Orientation;
use crate::spiral::plane::LAST_RING;
use crate::stretch::{Route, half_open};

/// The cells near a centre, ring by ring: a [`square`](Self::square), a
/// [`diamond`](Self::diamond) or a [`circle`](Self::circle).
///
/// ```
/// use spiral_grid::Around;
///
/// let view = Around::circle([10_i32, -4]).radius(32);
/// assert_eq!((view.len(), view.contains([42, -4])), (3209, true));
/// assert!(view.walk().take(3).eq([[10, -4], [9, -4], [10, -3]]));
/// assert_eq!(view.index([9, -4]), Some(1));
/// assert!(view.range(3000..).eq(view.walk().skip(3000)));
///
/// let moved = Around::circle([11, -4]).radius(32);
/// assert_eq!(moved.difference(view).count(), 65); // to load, nearest first
/// ```
///
/// # Coordinates
///
/// A cell is a `P`: any `Copy` type that converts to and from `[I; 2]` for an [`Integer`] `I`.
/// Arrays, tuples, [`Position`](crate::Position), [`Offset`](crate::Offset) and the points of
/// glam, mint, nalgebra and embedded-graphics all do. Both types are inferred; to name one in a
/// struct, write `Around<Circle, Position, u32>`, or just `Around<Circle, IVec2>` if `I` is `i32`.
///
/// **The first component is the row.** With an x, y type, "up" is therefore toward smaller `x`, and
/// "right" toward larger `y`. The cells and their rings are the same either way: only the order
/// within a ring is mirrored, and [`oriented`](Self::oriented) can turn it back. (The conversions
/// between embedded-graphics' `Point` and our own types differ: they take `y` as the row.)
///
/// # Limits
///
/// The range of `I` is always a border, so nothing wraps. No cell is farther than 2³¹ − 1 from the
/// centre, whatever the radius, which keeps every index within a `u64`. Setting a limit again
/// replaces it.
///
/// # Cost
///
/// No walk steps over cells outside the border or the radii. For a square or a diamond, a jump or a
/// count takes O(log radius) at most.
///
/// A circle takes a step for each row that its edge crosses inside the border, to count its cells or
/// to find the next hundred or so. A jump takes some tens of counts. So past a radius of some
/// hundreds, the time for each cell grows with the radius. With no radius, border or end of a range,
/// the edge is 2³¹ rows long, and `len`, `count`, `last`, `rev` and `difference` take seconds or
/// minutes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "this gives a new value, and changes nothing"]
pub struct Around<S, P, I = i32> {
    pub(crate) centre: P,
    pub(crate) orientation: Orientation,
    /// The greatest distance kept. A circle's is squared.
    pub(crate) limit: Option<u64>,
    pub(crate) beyond: Option<u32>,
    pub(crate) within: Option<[P; 2]>,
    types: PhantomData<(S, I)>,
}

impl<P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer> Around<Square, P, I> {
    /// Rings of equal Chebyshev distance, in the order of [`Spiral::plane`](crate::Spiral::plane).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let touching = Around::square((5, 5)).beyond(0).radius(1);
    /// assert!(touching.walk().eq([(4, 5), (4, 6), (5, 6), (6, 6), (6, 5), (6, 4), (5, 4), (4, 4)]));
    /// ```
    #[inline]
    pub const fn square(centre: P) -> Self {
        Self::new(centre)
    }
}

impl<P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer> Around<Diamond, P, I> {
    /// Rings of equal Manhattan distance. Each starts one step along the first heading from the end
    /// of the last, so every step is a king's move unless a border clips it.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let cells = Around::diamond((0, 0)).walk();
    /// assert!(cells.take(7).eq([(0, 0), (-1, 0), (0, 1), (1, 0), (0, -1), (-1, -1), (-2, 0)]));
    /// ```
    #[inline]
    pub const fn diamond(centre: P) -> Self {
        Self::new(centre)
    }
}

impl<P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer> Around<Circle, P, I> {
    /// Cells by Euclidean distance, compared exactly. Those at one distance go by angle, from the
    /// first heading in the direction of the turn. So the first hit of a search is the nearest.
    ///
    /// ```
    /// # use spiral_grid::{Around, Grid};
    /// let free = Grid::<bool, 5, 9>::from_fn(|row, col| [(1, 7), (4, 0)].contains(&(row, col)));
    /// let map = Around::circle((4_usize, 4_usize)).within((0, 0), (4, 8));
    /// assert_eq!(map.walk().find(|&at| free[at]), Some((4, 0)));
    /// ```
    #[inline]
    pub const fn circle(centre: P) -> Self {
        Self::new(centre)
    }

    /// [`radius`](Self::radius) for one that need not be whole: keeps the cells with
    /// `rows² + columns² ≤ limit`. For radius `r + ½`, which looks rounder, that is `r² + r`.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([0, 0]).radius_squared(2).len(), 9);
    /// ```
    #[inline]
    pub const fn radius_squared(self, limit: u64) -> Self {
        Self { limit: Some(limit), ..self }
    }
}

impl<S: Shape, P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer> Around<S, P, I> {
    #[inline]
    pub(crate) const fn new(centre: P) -> Self {
        let orientation = Orientation::SNAIL;
        Self { centre, orientation, limit: None, beyond: None, within: None, types: PhantomData }
    }

    /// Orders each ring by `orientation` instead of [`Orientation::SNAIL`].
    ///
    /// ```
    /// # use spiral_grid::{Around, Orientation};
    /// assert_eq!(Around::circle([0, 0]).oriented(Orientation::ULAM).walk().nth(1), Some([0, 1]));
    /// ```
    #[inline]
    pub const fn oriented(self, orientation: Orientation) -> Self {
        Self { orientation, ..self }
    }

    /// Keeps the cells at distances up to `radius`.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::diamond([0, 0]).radius(2).len(), 1 + 4 + 8);
    /// ```
    #[inline]
    pub const fn radius(self, radius: u32) -> Self {
        Self { limit: Some(distance_at::<S>(radius)), ..self }
    }

    /// Drops the cells at distances up to `radius`. `beyond(0)` drops the centre alone.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::square([0, 0]).beyond(4).radius(5).len(), 40);
    /// ```
    #[inline]
    pub const fn beyond(self, radius: u32) -> Self {
        Self { beyond: Some(radius), ..self }
    }

    /// Keeps the cells from `min` to `max`, both included. The centre may be outside. If a
    /// component of `min` is greater than that of `max`, there are no cells.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let edge = Around::circle([1_000_000_000, 0]).within([-9, -9], [9, 9]);
    /// assert_eq!((edge.len(), edge.walk().next()), (19 * 19, Some([9, 0])));
    /// ```
    #[inline]
    pub const fn within(self, min: P, max: P) -> Self {
        Self { within: Some([min, max]), ..self }
    }

    /// The number of cells.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([0_u8, 255]).len(), 65_536);
    /// ```
    #[must_use]
    #[inline]
    pub fn len(&self) -> u64 {
        self.region().len()
    }

    /// Whether there are no cells.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert!(Around::circle([0, 0]).radius(5).within([4, 4], [9, 9]).is_empty());
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.region().is_empty()
    }

    /// Whether `cell` is one of the cells. O(1).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let view = Around::circle([0, 0]).radius(5);
    /// assert!(view.contains([3, -4]) && !view.contains([4, 4]));
    /// ```
    #[must_use]
    #[inline]
    pub fn contains(&self, cell: P) -> bool {
        cell_at(self.offset(cell)).is_some_and(|cell| self.region().contains(cell))
    }

    /// The number of cells before `cell`, or `None` if it is not one of them.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([0, 0]).index([-1, 1]), Some(5));
    /// ```
    #[must_use]
    pub fn index(&self, cell: P) -> Option<u64> {
        let region = self.region();
        cell_at(self.offset(cell)).filter(|&cell| region.contains(cell)).map(|at| region.index(at))
    }

    /// Iterates over every cell, nearest first. `walk().rev()` goes farthest first.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let strip = Around::circle([0, 2]).within([0, 0], [0, 3]);
    /// assert!(strip.walk().eq([[0, 2], [0, 3], [0, 1], [0, 0]]));
    /// ```
    #[inline(always)]
    pub fn walk(&self) -> Walk<S, P, I> {
        self.range(..)
    }

    /// Iterates over the cells whose index is in `indices`, which is how a scan resumes. Indices
    /// past the last cell select nothing.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert!(Around::circle([0, 0]).range(1..3).eq([[-1, 0], [0, 1]]));
    /// ```
    #[inline(always)]
    pub fn range(&self, indices: impl RangeBounds<u64>) -> Walk<S, P, I> {
        Walk::new(self.centre.into(), self.region(), half_open(&indices))
    }

    /// Iterates over the cells that `other` lacks, in this one's order. After a small move of the
    /// centre or the border, it looks at about a rim of cells. It looks at all of them if the other's
    /// border cuts this one on two opposite sides, as after a border grows all round.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let (old, new) = (Around::diamond([0, 0]).radius(1), Around::diamond([0, 1]).radius(1));
    /// assert!(new.difference(old).eq([[-1, 1], [0, 2], [1, 1]])); // to load
    /// assert!(old.difference(new).eq([[-1, 0], [1, 0], [0, -1]])); // to unload
    /// ```
    pub fn difference(&self, other: Self) -> Difference<S, P, I> {
        Difference::new(
            self.centre.into(),
            self.region(),
            other.region(),
            self.offset(other.centre),
        )
    }

    /// `cell − centre`, or the nearest that fits.
    #[inline]
    fn offset(&self, cell: P) -> [i64; 2] {
        let (cell, centre) = (cell.into(), self.centre.into());
        [cell[0].minus(centre[0]), cell[1].minus(centre[1])]
    }

    #[inline(always)]
    fn region(&self) -> Region<S> {
        let [min, max] = match self.within {
            Some([min, max]) => [min.into(), max.into()],
            None => [[I::LEAST; 2], [I::MOST; 2]],
        };
        let [row, col] = self.centre.into();
        let edges = [row.minus(min[0]), max[1].minus(col), max[0].minus(row), col.minus(min[1])];
        let far = self.limit.unwrap_or(u64::MAX).min(distance_at::<S>(LAST_RING)) + 1;
        let near = self.beyond.map_or(0, |radius| far.min(distance_at::<S>(radius) + 1));
        let (border, orientation) = (Border::new(edges), self.orientation);
        Region { border, orientation, near, far, shape: PhantomData }
    }
}

/// `offset`, if it is on the plane.
#[inline]
fn cell_at([row, col]: [i64; 2]) -> Option<Cell> {
    let narrow = |part| i32::try_from(part).ok().filter(|&part| part != i32::MIN);
    Some((narrow(row)?, narrow(col)?))
}

#[inline]
fn placed<P: From<[I; 2]>, I: Integer>((row, col): Cell, centre: [I; 2]) -> P {
    [centre[0].plus(row), centre[1].plus(col)].into()
}

impl<S: Shape, P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer> IntoIterator for Around<S, P, I> {
    type Item = P;
    type IntoIter = Walk<S, P, I>;

    #[inline(always)]
    fn into_iter(self) -> Walk<S, P, I> {
        self.walk()
    }
}

impl<S: Shape, P: fmt::Debug, I> fmt::Debug for Around<S, P, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Around")
            .field("shape", &S::NAME)
            .field("centre", &self.centre)
            .field("orientation", &self.orientation)
            .field(if S::IS_ROUND { "radius_squared" } else { "radius" }, &self.limit)
            .field("beyond", &self.beyond)
            .field("within", &self.within)
            .finish()
    }
}
