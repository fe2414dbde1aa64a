//! The cells near a point, nearest first, for cells of any size. Start at [`Nearest`].

mod lattice;
mod ruler;
mod search;
mod walk;

use core::fmt;
use core::marker::PhantomData;

use lattice::Lattice;
pub(crate) use ruler::Place;
use ruler::{By, REACH, Ruler, out_of_reach};
pub use walk::{Difference, Walk};

use crate::Error;
use crate::geometry::integer::{Integer, Origin, border, widened};
use crate::geometry::rect::each;
use crate::walking::Distances;

/// A [`Walk`] that gives `(cell, squared distance)`, made by [`Walk::with_distance_squared`].
pub type WithDistanceSquared<P, I = i32, const D: usize = 2> = Distances<Walk<P, I, D>, u64>;

/// The cells near a point, by exact Euclidean distance. Use it when the centre is between cells, or
/// the cells are not square; otherwise [`Around`](crate::Around) is quicker and can do more.
///
/// The point and the size of a cell are in your own *fine units*, such as pixels or blocks. Along each
/// axis, cell `c` covers `c × size` up to `(c + 1) × size`.
///
/// ```
/// use glam::{IVec3, ivec3};
/// use spiral_grid::Nearest;
///
/// // Tiles, by the distance from the cursor to the middle of each.
/// let tiles = Nearest::by_middle([700, 150], [256, 144]).within([0, 0], [15, 8]);
/// assert!(tiles.walk().take(3).eq([[2, 1], [2, 0], [3, 1]]));
///
/// // Every chunk that a blast touches, by the distance to its nearest part.
/// let hit = Nearest::by_edge(ivec3(8, 8, 13), IVec3::splat(16)).radius(4);
/// assert!(hit.walk().with_distance_squared().eq([(ivec3(0, 0, 0), 0), (ivec3(0, 0, 1), 9)]));
/// ```
///
/// # Coordinates
///
/// The point, the size and the cells are all a `P`: any `Copy` type that converts to and from `[I; 2]`
/// or `[I; 3]`, for an [`Integer`] `I`. The types are inferred. To name one in a struct, write
/// `Nearest<IVec2>`, or in space `Nearest<IVec3, i32, 3>`.
///
/// Cells at one distance go by their components, as arrays compare.
///
/// # Positions in floats
///
/// Choose a whole `size` for a cell, such as 1,024. Then divide each position by the cell's true side
/// **before** you scale and round it:
///
/// ```
/// # use spiral_grid::Nearest;
/// const SIZE: i64 = 1024;
/// let side = 0.3; // of a tile, in metres
/// let fine = |metres: f32| (f64::from(metres) / side * SIZE as f64).floor() as i64;
///
/// let tiles = Nearest::by_middle([1000.05, 0.1].map(fine), [SIZE; 2]);
/// assert_eq!(tiles.walk().next(), Some([3333, 0]));
/// ```
///
/// Do not round the side itself to fine units. Its error would be multiplied by the number of the cell,
/// and this point would land in tile 3,324. For cells that are not square, choose sizes in proportion to
/// their sides.
///
/// # Limits
///
/// The range of `I` is always a border, so nothing wraps. Setting a limit again replaces it.
///
/// A walk, a difference or a search can go 2³⁰ fine units from the point, which is its *reach*. If it
/// gets there and the zone goes on, it **panics**, because ending would lose cells. The cure is coarser
/// units. With a radius of 2³⁰ or less it never panics, and if the compiler can see that, the program
/// links with no panic.
///
/// # Cost
///
/// A walk sorts a batch of cells at a time. The batches start small and grow, up to 1,024 cells. So a
/// walk's size is about 8 KiB, or in space 12, and an adaptor may copy it. On a microcontroller a batch
/// has 8 cells. A [`search`](Self::search) sorts nothing, and has no buffer.
///
/// A batch takes a step for each line of cells that it crosses inside the border. At `r` cells from the
/// point, that is O(r) on the plane and O(r²) in space. With no radius or border, a search that finds
/// nothing can go on for years.
///
/// A [`difference`](Self::difference) looks at a rim that is as thick as the point has moved. If this zone has
/// cells outside the other's border, the rim goes inward as far as the nearest of those. If the two zones differ
/// in the size of a cell, or one is by middle and the other by edge, it looks at every cell of this zone.
///
/// With a radius over 2³⁰, making a walk or a difference first looks for a cell between the reach and that radius.
/// That is quick, unless cells are small and very few of them qualify.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "this gives a new value, and changes nothing"]
#[doc(alias("f32", "f64", "float", "ellipse", "ellipsoid"))]
pub struct Nearest<P, I = i32, const D: usize = 2> {
    pub(crate) by: By,
    pub(crate) point: P,
    pub(crate) size: P,
    pub(crate) radius: Option<u32>,
    pub(crate) within: Option<[P; 2]>,
    integer: PhantomData<I>,
}

impl<P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize> Nearest<P, I, D> {
    /// Cells of this `size`, by the distance from `point` to the middle of each.
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// assert_eq!(Nearest::by_middle([5_i32, 9], [10, 10]).walk().nth(1), Some([0, 1]));
    /// // A ball that is 4 cells wide.
    /// assert_eq!(Nearest::by_middle([0_i32; 3], [2; 3]).radius(4).walk().count(), 32);
    /// ```
    ///
    /// # Panics
    ///
    /// If a side is under 1. [`try_by_middle`](Self::try_by_middle) does not.
    #[inline]
    #[track_caller]
    pub fn by_middle(point: P, size: P) -> Self {
        or_panic(Self::try_by_middle(point, size))
    }

    /// Cells of this `size`, by the distance from `point` to the nearest part of each. A cell that
    /// holds or touches the point is at 0, and nothing inside a cell is nearer than the cell.
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// let touched = Nearest::by_edge((16, 5), (16, 16)).radius(0);
    /// assert!(touched.walk().eq([(0, 0), (1, 0)]));
    /// ```
    ///
    /// # Panics
    ///
    /// If a side is under 1. [`try_by_edge`](Self::try_by_edge) does not.
    #[inline]
    #[track_caller]
    pub fn by_edge(point: P, size: P) -> Self {
        or_panic(Self::try_by_edge(point, size))
    }

    /// [`by_middle`](Self::by_middle) for a size that may be wrong.
    ///
    /// ```
    /// # use spiral_grid::{Error, Nearest};
    /// assert_eq!(Nearest::try_by_middle([0, 0], [8, 0]), Err(Error::SideUnderOne { axis: 1 }));
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::SideUnderOne`].
    #[inline]
    pub fn try_by_middle(point: P, size: P) -> Result<Self, Error> {
        Self::new(By::Middle, point, size)
    }

    /// [`by_edge`](Self::by_edge) for a size that may be wrong.
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// assert!(Nearest::try_by_edge([0, 0], [-8, 8]).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::SideUnderOne`].
    #[inline]
    pub fn try_by_edge(point: P, size: P) -> Result<Self, Error> {
        Self::new(By::Edge, point, size)
    }

    #[inline]
    fn new(by: By, point: P, size: P) -> Result<Self, Error> {
        const { assert!(D == 2 || D == 3, "`Nearest` takes cells of two or three components") };
        if let Some(axis) = size.into().iter().position(|side| side.side().is_none()) {
            return Err(Error::SideUnderOne { axis });
        }
        Ok(Self { by, point, size, radius: None, within: None, integer: PhantomData })
    }

    /// Keeps the cells at distances up to `radius`, in fine units. Without this or a border, the zone
    /// goes on past the [reach](Self#limits).
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// // The row comes first, so these cells are 2 high and 4 wide. The zone is 5 cells high and 3 wide.
    /// assert_eq!(Nearest::by_middle([1, 2], [2, 4]).radius(4).walk().count(), 5 + 2);
    /// ```
    #[inline]
    pub const fn radius(self, radius: u32) -> Self {
        Self { radius: Some(radius), ..self }
    }

    /// Keeps the cells from `min` to `max`, both included. These are cells, not fine units, and the
    /// point may be outside. If a component of `min` is greater than that of `max`, there are no cells.
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// let far = Nearest::by_edge([-1_600_000, 20], [16, 16]).within([0, 0], [9, 9]);
    /// assert_eq!(far.walk().next(), Some([0, 1]));
    /// ```
    #[inline]
    pub const fn within(self, min: P, max: P) -> Self {
        Self { within: Some([min, max]), ..self }
    }

    /// Whether `cell` is one of the cells. O(1).
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// let blast = Nearest::by_edge([13, 12], [16, 16]).radius(5);
    /// assert!(blast.contains([1, 1]) && !blast.radius(4).contains([1, 1]));
    /// ```
    #[must_use]
    #[inline]
    pub fn contains(&self, cell: P) -> bool {
        self.ruler().has(widened(cell))
    }

    /// Iterates over every cell, nearest first.
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// let strip = Nearest::by_middle([26, 0], [10, 1]).within([0, 0], [3, 0]);
    /// assert!(strip.walk().eq([[2, 0], [3, 0], [1, 0], [0, 0]]));
    /// ```
    ///
    /// # Panics
    ///
    /// The iterator panics in place of giving a cell that is past the [reach](Self#limits).
    #[inline(always)]
    pub fn walk(&self) -> Walk<P, I, D> {
        let ruler = self.ruler();
        let is_cut = self.may_pass_reach() && ruler.passes_reach(ruler.border, None);
        Walk::new(&ruler, 0, is_cut)
    }

    /// Finds the nearest of the things that the cells hold, such as points in buckets. `nearest_in` gives
    /// the squared distance of the nearest thing in a cell, or `None` if the cell has nothing. The result
    /// is the least of those, with the cell that gave it first.
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// let points = [[3_i32, 90], [-70, 12], [47, 47]];
    /// let found = Nearest::by_edge([0, 0], [16, 16]).radius(200).search(|bucket| {
    ///     let inside = points.iter().filter(|point| point.map(|n| n.div_euclid(16)) == bucket);
    ///     inside.map(|[x, y]| (x * x + y * y) as u64).min()
    /// });
    /// assert_eq!(found, Some(([2, 2], 2 * 47 * 47)));
    /// ```
    ///
    /// A thing that is farther than the [`radius`](Self::radius) is never the result. For things that lie
    /// anywhere in their cells, measure [`by_edge`](Self::by_edge): by its middle, a cell can be farther
    /// than what it holds.
    ///
    /// It sorts nothing, so it is quicker than a walk. It visits the cells roughly nearest first, and each
    /// at most once. It skips a cell once it has found something that is at least as near as that cell.
    ///
    /// To find several things, collect them in your closure, and read the answer from that collection. The
    /// closure must then leave out what is beyond the radius.
    ///
    /// - **For all that tie for nearest,** return the least squared distance so far, plus 1. The search then
    ///   also visits the cells at exactly that distance.
    /// - **For the `k` nearest,** return `None` until you have `k`, and then the squared distance of the `k`-th.
    ///
    /// The example `buckets.rs` does both, with points in floats.
    ///
    /// # Panics
    ///
    /// If it finds nothing within the [reach](Self#limits), and the zone goes on past that.
    #[inline(always)]
    pub fn search(&self, mut nearest_in: impl FnMut(P) -> Option<u64>) -> Option<(P, u64)> {
        let ruler = self.ruler();
        let lattice = Lattice::new(&ruler);
        let home = Origin::<P, I, D>::new(lattice.home);
        let found = search::search(&lattice, |rungs| nearest_in(home.at_gap(&rungs)));
        let within = |radius: u32| found.filter(|&(_, least)| least <= u64::from(radius).pow(2));
        if self.may_pass_reach()
            && within(REACH).is_none()
            && ruler.passes_reach(ruler.border, None)
        {
            out_of_reach();
        }
        let (rungs, least) = self.radius.map_or(found, within)?;
        Some((home.at_gap(&rungs), least))
    }

    /// Iterates over the cells that `other` lacks, in this one's order. After a small move it looks
    /// only at a rim: see [Cost](Self#cost).
    ///
    /// ```
    /// # use spiral_grid::Nearest;
    /// let zone = |x| Nearest::by_edge([x, 8], [16, 16]).radius(5);
    /// assert!(zone(11).difference(zone(10)).eq([[1, 0]]));
    /// ```
    ///
    /// # Panics
    ///
    /// The iterator panics in place of giving a cell that is past the [reach](Self#limits).
    #[inline(always)]
    pub fn difference(&self, other: Self) -> Difference<P, I, D> {
        let (ours, theirs) = (self.ruler(), other.ruler());
        let is_same_rule = self.by == other.by && widened(self.size) == widened(other.size);
        let (from, to) = (widened(other.point), widened(self.point));
        let moved = each(&from, |axis, from| from.abs_diff(to[axis]));
        let near = if is_same_rule { ours.first_in_doubt(&theirs, moved) } else { 0 };
        let is_cut = self.may_pass_reach()
            && ours != theirs
            && ours.passes_reach(ours.border, Some(&theirs));
        Difference::new(Walk::new(&ours, near, is_cut), theirs)
    }

    /// This is inlined, as are its callers, so that a radius that the compiler knows rules out the panic.
    #[inline(always)]
    fn may_pass_reach(&self) -> bool {
        !matches!(self.radius, Some(..=REACH))
    }

    /// A zone that measures by the same rule and has the same radius. Each side is 1 or more.
    #[inline(always)]
    pub(crate) fn measuring_from<Q, J>(&self, point: Q, size: Q) -> Nearest<Q, J, D> {
        Nearest {
            by: self.by,
            point,
            size,
            radius: self.radius,
            within: None,
            integer: PhantomData,
        }
    }

    #[inline(always)]
    pub(crate) fn places(&self) -> [Place; D] {
        let size: [I; D] = self.size.into();
        each(
            &self.point.into(),
            #[inline(always)]
            |axis, point: I| {
                let (home, into) = point.in_cells(size[axis]);
                Place { home: home.widened(), into, rest: size[axis].side().unwrap_or(1) - into }
            },
        )
    }

    #[inline(always)]
    fn ruler(&self) -> Ruler<D> {
        Ruler {
            by: self.by,
            places: self.places(),
            border: border(self.within),
            radius: self.radius,
        }
    }
}

#[inline]
#[track_caller]
fn or_panic<T>(result: Result<T, Error>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

impl<P: Copy + Into<[I; D]> + From<[I; D]>, I: Integer, const D: usize> IntoIterator
    for Nearest<P, I, D>
{
    type Item = P;
    type IntoIter = Walk<P, I, D>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.walk()
    }
}

impl<P: fmt::Debug, I, const D: usize> fmt::Debug for Nearest<P, I, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { by, point, size, radius, within, integer: _ } = self;
        f.debug_struct("Nearest")
            .field("by", by)
            .field("point", point)
            .field("size", size)
            .field("radius", radius)
            .field("within", within)
            .finish()
    }
}
