//! The shapes. The table at the end says what each is made of, and [`Rings`] is all that the rest of
//! `around` knows of it.

// What follows from a metric alone.
mod count;
mod edge;
pub(super) mod listed;
pub(super) mod lists;
mod mirror;
pub(super) mod order;
pub(super) mod region;
mod side;

// The description of a shape.
pub(super) mod cursor;
pub(crate) mod rings;
mod types;

// The cursors.
mod cylinder;
mod images;
pub(super) mod pending;
mod polygon;
mod polyhedron;
mod round;

pub use types::{Circle, Cube, Cylinder, Diamond, Octahedron, Sphere, Square};

use crate::geometry::metric::Metric;
use lists::List;
use polygon::PolygonCursor;
use polyhedron::PolyhedronCursor;
use region::Region;
use rings::{Name, Rings};
use round::RoundCursor;

/// A way to measure distance: [`Square`], [`Diamond`] or [`Circle`], or with `D` = 3, [`Cube`],
/// [`Octahedron`], [`Sphere`] or [`Cylinder`]. The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a shape with {D} axes",
    note = "for a shape in space, write `Around3<Sphere, P>`, `Walk3` or `Difference3`, and bound by `Shape<3>`",
    note = "`Around<S, P>` is for `Square`, `Diamond` and `Circle`"
)]
pub trait Shape<const D: usize = 2>: Copy + Rings<D> {}

/// [`Circle`], [`Sphere`] or [`Cylinder`]: a shape whose distances are exact only when squared. The
/// trait is sealed.
#[expect(private_bounds, reason = "it seals the trait")]
pub trait Round: Sealed {}

trait Sealed {}

impl Sealed for Circle {}
impl Sealed for Sphere {}
impl Sealed for Cylinder {}

impl Round for Circle {}
impl Round for Sphere {}
impl Round for Cylinder {}

impl Shape<3> for Cylinder {}

macro_rules! shapes {
    ($($Shape:ident: $D:literal, $metric:ident, $list:expr, $Cursor:ty;)*) => {$(
        impl Shape<$D> for $Shape {}

        impl Rings<$D> for $Shape {
            type Entry = [i8; $D];
            type Cursor<const ROOM: usize> = $Cursor;

            const NAME: Name = Name::$Shape;
            const METRIC: Metric = Metric::$metric;
            const LIST: List<Self::Entry> = $list;

            #[inline(always)]
            fn cursor<const ROOM: usize>(self, region: Region<$D>, backward: bool) -> $Cursor {
                <$Cursor>::new(self.tightened(region), backward)
            }

            #[cfg(feature = "serde")]
            fn restored(_: Option<Cylinder>) -> Option<Self> {
                Some(Self)
            }
        }
    )*};
}

// The cylinder is a circle with columns, and has a file of its own.
shapes! {
    Square:     2, Chebyshev, List::NONE,        PolygonCursor<Self>;
    Diamond:    2, Manhattan, List::NONE,        PolygonCursor<Self>;
    Circle:     2, Euclidean, lists::CIRCLE,     RoundCursor<Self, 2, ROOM>;
    Cube:       3, Chebyshev, lists::CUBE,       PolyhedronCursor<Self>;
    Octahedron: 3, Manhattan, lists::OCTAHEDRON, PolyhedronCursor<Self>;
    Sphere:     3, Euclidean, lists::SPHERE,     RoundCursor<Self, 3, ROOM>;
}
