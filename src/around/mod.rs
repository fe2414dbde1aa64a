//! The cells near a centre, nearest first, in your own coordinates. Start at [`Around`].

// "Follow one walk" in `docs/design.md` goes through these files in the order of a call.
mod axes;
mod block;
mod circle;
mod const_table;
pub(crate) mod definition;
mod diamond;
mod difference;
mod distance;
mod integer;
mod listed;
mod pending;
mod polygon;
mod queries;
mod rect;
mod region;
mod scope;
mod search;
pub(crate) mod shape;
mod space;
mod spots;
mod square;
mod walk;

pub use circle::Circle;
pub use definition::Around;
pub use diamond::Diamond;
pub use difference::Difference;
pub use distance::WithDistance;
pub use integer::Integer;
pub use shape::{Round, Shape};
pub use space::{Cube, Octahedron, Sphere};
pub use square::Square;
pub use walk::Walk;

/// An [`Around`] in space, such as `Around3<Sphere, IVec3>`.
pub type Around3<S, P, I = i32> = Around<S, P, I, 3>;

/// The [`Walk`] of an [`Around3`].
pub type Walk3<S, P, I = i32> = Walk<S, P, I, 3>;

/// The [`Difference`] of two [`Around3`]s.
pub type Difference3<S, P, I = i32> = Difference<S, P, I, 3>;
