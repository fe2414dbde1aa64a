//! The cells near a centre, nearest first, in your own coordinates. Start at [`Around`].
//!
//! # Coordinates
//!
//! A cell is a `P`: any `Copy` type that converts to and from `[I; 2]`, or in space `[I; 3]`, for an
//! [`Integer`] `I`. Arrays, tuples, [`Position`](crate::Position), [`Offset`](crate::Offset) and the
//! points of glam, mint, nalgebra and embedded-graphics all do. The types are inferred. To name one
//! in a struct, write `Around<Circle, Position, u32>`, or just `Around<Circle, IVec2>` if `I` is
//! `i32`. In space, write [`Around3<Sphere, IVec3>`](crate::Around3).
//!
//! **The first component is the row.** With an x, y type such as `IVec2` or `Point`, "up" is
//! therefore toward smaller `x`, and "right" toward larger `y`. The cells and their rings are the
//! same either way: only the order within a ring is mirrored. To go up and clockwise on a screen, use
//! [`oriented`](Around::oriented) with [`SNAIL.transposed()`](crate::Orientation::transposed); where `y` points
//! up, that goes down and anticlockwise. (The conversions between embedded-graphics' `Point` and our
//! own types differ: they take `y` as the row.)
//!
//! **The third component is the layer.** At one distance, cells go by layer in the order 0, −1, 1,
//! −2, 2 … from the centre's, and within a layer as the flat shape orders them. So a box that is
//! one layer thick, through the centre, gives exactly the square, diamond or circle. Only a
//! cylinder differs: it goes column by column.
//!
//! # Limits
//!
//! The range of `I` is always a border, so nothing wraps. Whatever the radius, no cell is farther from
//! the centre than 2³¹ − 1, or in space 2²⁰ − 1, which keeps every index within a `u64`. Setting a
//! limit again replaces it.
//!
//! # Cost
//!
//! Making a walk takes a few assignments, and cells outside the border or the radii cost nothing.
//! This is all that grows with the radius `r`. A border shrinks each figure to the rows and layers
//! that cross it. The manual's page on performance has times.
//!
//! | | Square, diamond, cube, octahedron | Circle, cylinder | Sphere |
//! |---|---|---|---|
//! | A count: `len`, `index`, starting `rev` | O(1) | O(r) | O(r²) |
//! | A jump: `range`, `nth` | O(log r) counts | the same | the same |
//! | `walk_after` | O(1), or in space O(log r) | O(1) in the list, then O(r) | O(r) in the list, then O(r²) |
//! | `is_empty` | O(1) | O(1), but O(r) if the band is under a cell thick | O(1), but O(r²) in such a band |
//! | The longest that one `next` takes | O(1) | O(1) in the list, then O(r) | O(1) in the list, then O(r²) |
//! | That comes once in about | | 1,500 cells | 3,000 cells |
//!
//! A circle's list ends at radius 64, and a sphere's at 16. The last row is for a zone with all its
//! mirror images; a border that leaves one in eight makes it an eighth. On a microcontroller the
//! lists end at 8 and 3, and the last row is 15 and 25.
//!
//! With no radius, border or end of a range, `r` is the greatest distance under [Limits](#limits).
//! Then a search with no hit never ends in practice, and `len`, `count`, `last` and `rev` take
//! seconds or minutes for a circle and hours for a sphere.
//!
//! A [`difference`](Around::difference) looks at the cells past the other's border, and at those that
//! are no farther from the other's two radii than the centre has moved. With no radius or border,
//! that greatest distance is such a radius. These can look at far more cells than they give:
//!
//! - A zone that only just pokes out of the other, or whose border hides most of what is new.
//!   Except for a square or a cube, it still looks at a whole rim.
//! - Cylinders on different axes, which look at every cell inside both borders.
//! - On a microcontroller, a zone that the other's border is inside on two opposite sides. It looks at
//!   every cell.

// The files beside this one have the public types, `shapes` has what differs from shape to shape, and
// `machinery` has what they share. "Follow one walk" in `docs/design.md` goes through them in the
// order of a call.

// Rustdoc lists methods in the order of their modules, and `walk` should come first.
mod queries;

pub(crate) mod definition;
mod difference;
mod machinery;
mod on_grid;
mod rows;
pub(crate) mod shapes;
mod table;
mod walk;

pub use definition::Around;
pub use difference::Difference;
pub use rows::Rows;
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
