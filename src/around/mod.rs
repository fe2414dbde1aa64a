//! The cells near a centre, nearest first, in your own coordinates. Start at [`Around`].

// The files beside this one have the public types, `shapes` has what differs from shape to shape, and
// `machinery` has what they share. "Follow one walk" in `docs/design.md` goes through them in the
// order of a call.
pub(crate) mod definition;
mod difference;
mod machinery;
mod queries;
pub(crate) mod shapes;
mod table;
mod walk;

pub use definition::Around;
pub use difference::Difference;
pub use shapes::{Circle, Cube, Cylinder, Diamond, Octahedron, Round, Shape, Sphere, Square};
pub use walk::Walk;

pub use crate::geometry::integer::Integer;
pub use crate::walking::{Distances, Measure};

/// An [`Around`] in space, such as `Around3<Sphere, IVec3>`.
#[doc(alias("Around<Sphere>", "Around<Cube>", "Around<Octahedron>", "Around<Cylinder>", "3D"))]
pub type Around3<S, P, I = i32> = Around<S, P, I, 3>;

/// The [`Walk`] of an [`Around3`].
pub type Walk3<S, P, I = i32> = Walk<S, P, I, 3>;

/// The [`Difference`] of two [`Around3`]s.
pub type Difference3<S, P, I = i32> = Difference<S, P, I, 3>;

/// A [`Walk`] that gives `(cell, distance)`, or with `T` = `u64` the squared distance.
pub type WithDistance<S, P, I = i32, const D: usize = 2, T = u32> = Distances<Walk<S, P, I, D>, T>;

/// A [`Difference`] that gives `(cell, distance)`, or with `T` = `u64` the squared distance.
pub type DifferenceWithDistance<S, P, I = i32, const D: usize = 2, T = u32> =
    Distances<Difference<S, P, I, D>, T>;
