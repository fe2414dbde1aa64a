//! `Around` as its user describes it: a shape, a centre and some limits. Nothing is worked out here.

use core::fmt;
use core::marker::PhantomData;

use super::{Circle, Cube, Cylinder, Diamond, Octahedron, Round, Shape, Sphere, Square};
use crate::geometry::integer::Integer;
use crate::{Axis, Orientation};

/// The cells near a centre, ring by ring: a *zone*. On a plane it is a [`square`](Self::square), a
/// [`diamond`](Self::diamond) or a [`circle`](Self::circle). In space it is a [`cube`](Self::cube),
/// an [`octahedron`](Self::octahedron), a [`sphere`](Self::sphere) or a
/// [`cylinder`](Self::cylinder). For a centre that is between cells, or cells that are not square,
/// see [`Nearest`](crate::Nearest).
///
/// ```
/// use spiral_grid::Around;
///
/// let zone = Around::circle([10_i32, -4]).radius(32);
/// assert_eq!((zone.len(), zone.contains([42, -4])), (3209, true));
/// assert!(zone.walk().take(3).eq([[10, -4], [9, -4], [10, -3]]));
/// assert_eq!(zone.index([9, -4]), Some(1));
/// assert!(zone.range(3000..).eq(zone.walk().skip(3000)));
///
/// let moved = Around::circle([11, -4]).radius(32);
/// assert_eq!(moved.difference(zone).count(), 65); // to load, nearest first
/// ```
///
/// A cell is an array, a tuple, or the point of a crate such as glam, and its first component is the row.
/// The module's page has more on [coordinates](crate::around#coordinates), and the
/// [limits](crate::around#limits) and the [cost](crate::around#cost) of each call.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "this gives a new value, and changes nothing"]
pub struct Around<S, P, I = i32, const D: usize = 2> {
    pub(crate) shape: S,
    pub(crate) centre: P,
    /// The centre's opposite corner. Unless `is_spanning`, it is the centre again. An `Option` would
    /// be padded to the size of another coordinate.
    pub(crate) corner: P,
    pub(crate) is_spanning: bool,
    pub(crate) orientation: Orientation,
    /// The greatest level kept.
    outer: Option<Level>,
    /// The greatest level dropped.
    inner: Option<Level>,
    pub(crate) within: Option<[P; 2]>,
    integer: PhantomData<I>,
}

/// It is packed so that an `Option` of it takes 9 bytes and not 16.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed)]
struct Level(u64);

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
        Self::new(Square, centre)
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
        Self::new(Diamond, centre)
    }
}

impl<P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer> Around<Circle, P, I> {
    /// Cells by Euclidean distance, compared exactly. Those at one distance go by angle, from the
    /// first heading in the direction of the turn. So the first hit of a search is the nearest.
    ///
    /// ```
    /// # use spiral_grid::{Around, Grid};
    /// let free = Grid::<bool, 5, 9>::from_fn(|row, col| [(1, 7), (4, 0)].contains(&(row, col)));
    /// let zone = Around::circle((4, 4)).inside(free.size());
    /// assert_eq!(zone.walk().find(|&at| free[at]), Some((4, 0)));
    /// ```
    #[inline]
    pub const fn circle(centre: P) -> Self {
        Self::new(Circle, centre)
    }
}

impl<P: Copy + Into<[I; 3]> + From<[I; 3]>, I: Integer> Around<Cube, P, I, 3> {
    /// Cells in space by Chebyshev distance: a stack of [squares](Self::square).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let touching = Around::cube([5, 5, 5]).at_distance(1);
    /// assert_eq!((touching.len(), touching.walk().nth(8)), (26, Some([5, 5, 4])));
    /// ```
    #[inline]
    pub const fn cube(centre: P) -> Self {
        Self::new(Cube, centre)
    }
}

impl<P: Copy + Into<[I; 3]> + From<[I; 3]>, I: Integer> Around<Octahedron, P, I, 3> {
    /// Cells in space by Manhattan distance: a stack of [diamonds](Self::diamond).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let faces = Around::octahedron((0, 0, 0)).at_distance(1).walk();
    /// assert!(faces.eq([(-1, 0, 0), (0, 1, 0), (1, 0, 0), (0, -1, 0), (0, 0, -1), (0, 0, 1)]));
    /// ```
    #[inline]
    pub const fn octahedron(centre: P) -> Self {
        Self::new(Octahedron, centre)
    }
}

impl<P: Copy + Into<[I; 3]> + From<[I; 3]>, I: Integer> Around<Sphere, P, I, 3> {
    /// Cells in space by Euclidean distance, compared exactly: a stack of [circles](Self::circle).
    /// So the first hit of a search is the nearest.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let mut cells = Around::sphere([0, 0, 0]).walk();
    /// assert_eq!(cells.find(|at| [[3, 0, 0], [0, 0, 1]].contains(at)), Some([0, 0, 1]));
    /// assert!((0..5).map(|r| Around::sphere([0_i32; 3]).radius(r).len()).eq([1, 7, 33, 123, 257]));
    /// ```
    #[inline]
    pub const fn sphere(centre: P) -> Self {
        Self::new(Sphere, centre)
    }
}

impl<P: Copy + Into<[I; 3]> + From<[I; 3]>, I: Integer> Around<Cylinder, P, I, 3> {
    /// A [circle](Self::circle) of columns that stand along `axis`, and reach `half_height` cells
    /// above and below the centre. Distance is measured from the line through the centre.
    ///
    /// The columns go as a circle orders the other two components, taken in their order. Each goes
    /// 0, −1, 1, −2, 2 … from the centre's height.
    ///
    /// ```
    /// use glam::{IVec3, ivec3};
    /// use spiral_grid::{Around, Axis};
    ///
    /// let zone = |player| Around::cylinder(player, Axis::Y, 2).radius(4);
    /// assert_eq!(zone(IVec3::ZERO).len(), 49 * 5);
    /// assert!(zone(IVec3::ZERO).range(4..6).eq([ivec3(0, 2, 0), ivec3(-1, 0, 0)]));
    /// assert_eq!(zone(IVec3::X).difference(zone(IVec3::ZERO)).count(), 9 * 5);
    /// ```
    #[inline]
    pub const fn cylinder(centre: P, axis: Axis, half_height: u32) -> Self {
        Self::new(Cylinder { axis, half_height }, centre)
    }
}

impl<S: Shape, P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer> Around<S, P, I> {
    /// Makes the centre the whole rectangle that has the first centre and `corner` as opposite corners.
    /// Both are a part of it, and they may come in either order. Distance is measured to that rectangle's
    /// nearest cell, so its own cells are at 0, and `beyond(0)` drops them.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let building = Around::square((0, 0)).spanning((0, 1));
    /// assert!(building.at_distance(1).walk().eq([
    ///     (-1, 0), (-1, 1), (-1, 2), (0, 2), (1, 2), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1),
    /// ]));
    /// ```
    ///
    /// Such a centre is called *wide*. The order is that of a centre of one cell, with one change. Each
    /// cell that is straight above, below or beside the centre becomes a line, as long as the rectangle's side.
    /// The line runs in the direction of the turn, so a square's ring is one unbroken loop.
    ///
    /// The centre's own cells come first. With the usual orientation, they are in reading order. Another
    /// orientation turns or mirrors that order with everything else.
    ///
    /// A centre can be so large that there are more than `u64::MAX` cells. The walk then ends after
    /// that many, `len` gives that number, and later cells have no `index`.
    #[inline]
    pub const fn spanning(self, corner: P) -> Self {
        Self { corner, is_spanning: true, ..self }
    }
}

impl<S: Shape<D>, P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize>
    Around<S, P, I, D>
{
    #[inline]
    pub(crate) const fn new(shape: S, centre: P) -> Self {
        Self {
            shape,
            centre,
            corner: centre,
            is_spanning: false,
            orientation: Orientation::SNAIL,
            outer: None,
            inner: None,
            within: None,
            integer: PhantomData,
        }
    }

    #[inline]
    pub(crate) const fn with_levels(self, inner: Option<u64>, outer: Option<u64>) -> Self {
        const fn packed(level: Option<u64>) -> Option<Level> {
            if let Some(level) = level { Some(Level(level)) } else { None }
        }
        Self { inner: packed(inner), outer: packed(outer), ..self }
    }

    /// The centre that the zone was made with. For one made wide by [`spanning`](Self::spanning), that
    /// is the first of its two corners.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([3, -4]).radius(9).centre(), [3, -4]);
    /// ```
    #[must_use]
    #[inline]
    pub const fn centre(&self) -> P {
        self.centre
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

    /// Keeps the cells at distances up to `radius`. Without this or a border, a walk goes on to the
    /// [limits](crate::around#limits).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::diamond([0, 0]).radius(2).len(), 1 + 4 + 8);
    /// ```
    #[inline]
    pub const fn radius(self, radius: u32) -> Self {
        Self { outer: Some(Level(S::METRIC.level_at(radius))), ..self }
    }

    /// Drops the cells at distances up to `radius`. `beyond(0)` drops the centre alone.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::square([0, 0]).beyond(4).radius(5).len(), 40);
    ///
    /// // This drops the four cells that are exactly 3 away. To keep them, drop the squared distances up to 8.
    /// let disc = Around::circle([0, 0]).radius(6);
    /// assert_eq!((disc.beyond(3).len(), disc.beyond_squared(8).len()), (84, 88));
    /// ```
    #[inline]
    pub const fn beyond(self, radius: u32) -> Self {
        Self { inner: Some(Level(S::METRIC.level_at(radius))), ..self }
    }

    /// Keeps the cells from `min` to `max`, both included: a rectangle, or in space a box. The
    /// centre may be outside. If a component of `min` is greater than that of `max`, there are no
    /// cells. For the border of a grid, take [`inside`](Around::inside).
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

    /// Keeps those of the cells whose [`distance`](Self::distance) is exactly `distance`. A round shape's distance is rounded
    /// up, so that can be several rings. Walking the distances 0, 1, 2 … in turn gives the whole walk.
    ///
    /// It narrows the limits that [`radius`](Self::radius) and [`beyond`](Self::beyond) have set. Call it after
    /// them, because a later call of either would replace the limit that this one sets.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let ripple = Around::circle([0, 0]).radius(3);
    /// assert!((0..5).map(|frame| ripple.at_distance(frame).len()).eq([1, 4, 8, 16, 0]));
    /// ```
    #[inline]
    pub const fn at_distance(self, distance: u32) -> Self {
        let outer = match (self.outer_level(), S::METRIC.level_at(distance)) {
            (Some(old), new) if old < new => old,
            (_, new) => new,
        };
        let inner = match (self.inner_level(), distance.checked_sub(1)) {
            (old, None) => old,
            (Some(old), Some(nearer)) if old > S::METRIC.level_at(nearer) => Some(old),
            (_, Some(nearer)) => Some(S::METRIC.level_at(nearer)),
        };
        self.with_levels(inner, Some(outer))
    }
}

impl<S: Shape<D> + Round, P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize>
    Around<S, P, I, D>
{
    /// Like [`radius`](Self::radius), but `limit` is the square of the radius, so the radius need not be
    /// whole. For radius `r + ½`, which looks rounder, that is `r² + r`.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([0, 0]).radius_squared(2).len(), 9);
    /// ```
    #[inline]
    pub const fn radius_squared(self, limit: u64) -> Self {
        Self { outer: Some(Level(limit)), ..self }
    }

    /// Like [`beyond`](Self::beyond), but `limit` is the square of the radius. It drops exactly the cells that
    /// `radius_squared(limit)` keeps.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([0, 0]).beyond_squared(3).radius_squared(8).len(), 16);
    /// ```
    #[inline]
    pub const fn beyond_squared(self, limit: u64) -> Self {
        Self { inner: Some(Level(limit)), ..self }
    }
}

/// The inner limit as a user would have given it.
#[derive(Clone, Copy)]
pub(crate) enum Beyond {
    Radius(Option<u32>),
    Squared(u64),
}

impl<S: Shape<D>, P, I, const D: usize> Around<S, P, I, D> {
    #[inline]
    pub(crate) const fn outer_level(&self) -> Option<u64> {
        if let Some(Level(level)) = self.outer { Some(level) } else { None }
    }

    #[inline]
    pub(crate) const fn inner_level(&self) -> Option<u64> {
        if let Some(Level(level)) = self.inner { Some(level) } else { None }
    }

    /// The call that sets the outer level.
    pub(crate) const OUTER_NAME: &str =
        if S::METRIC.is_squared() { "radius_squared" } else { "radius" };

    pub(crate) fn inner_limit(&self) -> Beyond {
        let Some(level) = self.inner_level() else { return Beyond::Radius(None) };
        match S::METRIC.whole_distance(level) {
            Some(radius) => Beyond::Radius(Some(radius)),
            None => Beyond::Squared(level),
        }
    }
}

#[expect(clippy::missing_fields_in_debug, reason = "it shows the calls that set them")]
impl<S: Shape<D>, P: fmt::Debug, I, const D: usize> fmt::Debug for Around<S, P, I, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Around");
        fields.field("shape", &S::NAME).field("centre", &self.centre);
        if let Some(Cylinder { axis, half_height }) = self.shape.cylinder() {
            fields.field("axis", &axis).field("half_height", &half_height);
        }
        if self.is_spanning {
            fields.field("spanning", &self.corner);
        }
        fields.field("orientation", &self.orientation).field(Self::OUTER_NAME, &self.outer_level());
        match self.inner_limit() {
            Beyond::Radius(radius) => fields.field("beyond", &radius),
            Beyond::Squared(level) => fields.field("beyond_squared", &Some(level)),
        };
        fields.field("within", &self.within).finish()
    }
}
