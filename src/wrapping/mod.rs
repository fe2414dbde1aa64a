//! Zones on a map whose opposite edges are joined. Start at [`Wrapping`].

// This is a layer over the ordinary zones, which know nothing of it. `seam` turns each axis of the map
// so that the centre is in its middle, `unroll` makes an ordinary zone of the turned map, and `walk`
// turns each of its cells back.
mod seam;
mod unroll;
mod walk;

use seam::{on_map, unrolled};
use unroll::Unroll;
pub use walk::{Difference, Walk};

use crate::around::{Integer, Shape};
use crate::geometry::integer::widened;
use crate::geometry::rect::each;
use crate::{Around, Nearest};

/// An [`Around`] or a [`Nearest`] on a torus, a globe or a periodic box, made by [`Around::wrapping`] or
/// [`Nearest::wrapping`].
///
/// ```
/// use spiral_grid::Around;
///
/// let zone = |at| Around::circle(at).radius(5).within([0, 0], [39, 29]).wrapping([true, true]);
/// assert!(zone([0, 7]).walk().take(3).eq([[0, 7], [39, 7], [0, 8]]));
/// assert!(zone([0, 7]).contains([36, 7]));
/// assert_eq!(zone([0, 7]).difference(zone([39, 7])).count(), 11);
/// ```
///
/// The map is the zone's border, or with no border the range of its integer type. For a `Nearest`, that is
/// a range of cells and not of fine units. The centre may be outside it.
///
/// Each cell comes once, at its distance by the shorter way round. For the order, think of the map as repeated
/// without end: a cell comes where its nearest copy would. If two copies are equally near, the one with the
/// smaller coordinate counts.
///
/// A grid's `around` and `rows_in` do not take a wrapped zone. Walk it and index the grid instead:
/// `zone.walk().find(|&at| map[at] == FREE)`.
///
/// A [wide centre](Around::spanning) is the rectangle between its two corners as they are written. So for
/// one that lies across the seam, let a corner go past the border. On a map that is 10 wide, columns 9, 0
/// and 1 are written as 9 to 11:
///
/// ```
/// # use spiral_grid::Around;
/// let ship = Around::circle([0, 9]).spanning([0, 11]).radius(0);
/// assert!(ship.within([0, 0], [9, 9]).wrapping([true, true]).walk().eq([[0, 9], [0, 0], [0, 1]]));
/// ```
///
/// The limits and the costs are those of the zone. To name one in a struct, write
/// `Wrapping<Around<Circle, IVec2>>`, or in space `Wrapping<Around3<Sphere, IVec3>, 3>`. A [`Walk`]
/// and a [`Difference`] take the same parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "this gives a new value, and changes nothing"]
#[doc(alias("torus", "toroidal", "periodic", "globe", "wraparound"))]
pub struct Wrapping<Z, const D: usize = 2> {
    zone: Z,
    axes: [bool; D],
}

/// An [`Around`] or a [`Nearest`] with `D` axes. The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
pub trait Wraps<const D: usize = 2>: Copy + IntoIterator<Item: Copy> + Unroll<D> {}

impl<Z: Copy + IntoIterator<Item: Copy> + Unroll<D>, const D: usize> Wraps<D> for Z {}

impl<S: Shape<D>, P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize>
    Around<S, P, I, D>
{
    /// Joins the opposite edges of the border on each axis that is `true`. Set that border first, with
    /// `within` or `inside`, and call this last. See [`Wrapping`].
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let ring = Around::diamond([0_u8, 0]).within([0, 0], [0, 4]).wrapping([false, true]);
    /// assert!(ring.walk().map(|[_, col]| col).eq([0, 1, 4, 2, 3]));
    /// ```
    #[inline]
    pub const fn wrapping(self, axes: [bool; D]) -> Wrapping<Self, D> {
        Wrapping { zone: self, axes }
    }
}

impl<P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize> Nearest<P, I, D> {
    /// Joins the opposite edges of the border on each axis that is `true`. Set that border first, with
    /// `within`, and call this last. See [`Wrapping`].
    ///
    /// The map is a whole number of cells. So for a periodic box, choose a side of a cell that divides its length,
    /// as the example `buckets.rs` does.
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// // Longitude wraps, and latitude does not.
    /// let globe = Nearest::by_edge([3, 20], [45, 45]).within([0, 0], [7, 3]).wrapping([true, false]);
    /// assert!(globe.walk().take(2).eq([[0, 0], [7, 0]]));
    /// ```
    #[inline]
    pub const fn wrapping(self, axes: [bool; D]) -> Wrapping<Self, D> {
        Wrapping { zone: self, axes }
    }
}

impl<Z: Wraps<D>, const D: usize> Wrapping<Z, D> {
    /// Iterates over every cell, nearest first.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let torus = Around::circle([0, 5]).within([0, 0], [9, 5]).wrapping([true, true]);
    /// assert_eq!(torus.walk().find(|at| [[3, 5], [9, 0]].contains(at)), Some([9, 0]));
    /// ```
    #[inline(always)]
    pub fn walk(&self) -> Walk<Z, D> {
        let seams = self.zone.seams(self.axes);
        Walk { cells: self.zone.unrolled(&seams).into_iter(), seams }
    }

    /// Whether the walk gives `cell`. It gives none that is outside the border. O(1).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let zone = Around::square([0, 0]).radius(1).within([0, 0], [9, 9]).wrapping([true, true]);
    /// assert!(zone.contains([9, 9]) && !zone.contains([-1, -1]));
    /// ```
    #[must_use]
    #[inline]
    pub fn contains(&self, cell: Z::Item) -> bool {
        let seams = self.zone.seams(self.axes);
        let zone = self.zone.unrolled(&seams);
        unrolled(&seams, Z::widened(cell)).is_some_and(|cell| Z::has(&zone, cell))
    }

    /// Iterates over the cells that `other` lacks, in this one's order. A step across the seam costs what
    /// any step does. If the two do not wrap the same map in the same way, it looks at all our cells.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let zone = |at| Around::diamond(at).radius(1).within([0, 0], [9, 9]).wrapping([true, true]);
    /// assert!(zone([0, 0]).difference(zone([0, 9])).eq([[9, 0], [0, 1], [1, 0]]));
    /// ```
    #[inline(always)]
    pub fn difference(&self, other: Self) -> Difference<Z, D> {
        let (seams, other_seams) = (self.zone.seams(self.axes), other.zone.seams(other.axes));
        let copy =
            other.zone.unrolled(&seam::nearest_copy(&other_seams, &seams, other.zone.has_hole()));
        Difference {
            suspects: Z::difference(&self.zone.unrolled(&seams), copy),
            seams,
            other: other.zone.unrolled(&other_seams),
            other_seams,
        }
    }
}

impl<S: Shape<D>, P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize>
    Wrapping<Around<S, P, I, D>, D>
{
    /// The number of cells.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert_eq!(Around::circle([0, 0]).radius(1).within([0, 0], [9, 9]).wrapping([true, true]).len(), 5);
    /// ```
    #[must_use]
    pub fn len(&self) -> u64 {
        self.zone.unrolled(&self.zone.seams(self.axes)).len()
    }

    /// Whether there are no cells.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// assert!(Around::square([0, 0]).beyond(5).within([0, 0], [9, 9]).wrapping([true, true]).is_empty());
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.zone.unrolled(&self.zone.seams(self.axes)).is_empty()
    }

    /// The [distance](Around::distance) of `cell` by the shorter way round, or `None` if the walk does not
    /// give it. O(1).
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let torus = Around::circle([0, 0]).within([0, 0], [9, 9]).wrapping([true, true]);
    /// assert_eq!(torus.distance([7, 6]), Some(5));
    /// ```
    #[must_use]
    #[inline]
    pub fn distance(&self, cell: P) -> Option<u32> {
        let seams = self.zone.seams(self.axes);
        self.zone.unrolled(&seams).distance(unrolled(&seams, widened(cell))?)
    }

    /// [`Around::walk_after`] on this map. On an axis that wraps, a `cell` that is outside the border stands
    /// for its copy on the map.
    ///
    /// ```
    /// # use spiral_grid::Around;
    /// let torus = Around::circle([0, 0]).within([0, 0], [9, 9]).wrapping([true, true]);
    /// assert!(torus.walk_after([9, 0]).take(3).eq([[0, 1], [1, 0], [0, 9]]));
    /// ```
    #[inline(always)]
    pub fn walk_after(&self, cell: P) -> Walk<Around<S, P, I, D>, D> {
        let seams = self.zone.seams(self.axes);
        let cell = each(&widened(cell), |axis, part| seams[axis].unrolled_copy(part));
        Walk { cells: self.zone.unrolled(&seams).walk_after(cell), seams }
    }
}

impl<P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize>
    Wrapping<Nearest<P, I, D>, D>
{
    /// [`Nearest::search`] on this map. `nearest_in` must measure by the shorter way round too.
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// let buckets = Nearest::by_edge([2, 8], [16, 16]).within([0, 0], [3, 3]).wrapping([true, true]);
    /// // The one point is at [60, 8], which is 6 away across the seam.
    /// assert_eq!(buckets.search(|bucket| (bucket == [3, 0]).then_some(36)), Some(([3, 0], 36)));
    /// ```
    #[inline(always)]
    pub fn search(&self, mut nearest_in: impl FnMut(P) -> Option<u64>) -> Option<(P, u64)> {
        let seams = self.zone.seams(self.axes);
        let ours = |cell| Nearest::<P, I, D>::narrowed(on_map(&seams, &cell));
        let (cell, least) = self.zone.unrolled(&seams).search(|cell| nearest_in(ours(cell)))?;
        Some((ours(cell), least))
    }
}

impl<Z: Wraps<D>, const D: usize> IntoIterator for Wrapping<Z, D> {
    type Item = Z::Item;
    type IntoIter = Walk<Z, D>;

    #[inline(always)]
    fn into_iter(self) -> Walk<Z, D> {
        self.walk()
    }
}
