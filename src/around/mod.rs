//! The cells near a centre, nearest first, in your own coordinates. Start at [`Around`].
//!
//! An `Around` is a *zone*: a centre, a shape and some limits. It stores no cells. Ask it to
//! [`walk`](Around::walk) them in order, or for their [`rows`](Around::rows) if the order does not matter.
//! The cells at exactly one distance are a *ring*, in space too.
//!
//! # Coordinates
//!
//! A cell is an array or a tuple of any [`Integer`] type. It can also be any `Copy` type that converts to and
//! from such an array: [`Position`](crate::Position), [`Offset`](crate::Offset), and the points of glam, mint,
//! nalgebra and embedded-graphics all do.
//!
//! The types are inferred, until you keep a zone in a struct:
//!
//! | Cell | Type of the zone |
//! |---|---|
//! | Two `i32`s | `Around<Circle, IVec2>` |
//! | Two of another integer | `Around<Circle, [u8; 2], u8>` |
//! | Three | [`Around3<Sphere, IVec3>`](crate::Around3) |
//!
//! **The first component is the row.** So for a type with `x` and `y`, "up" is toward smaller `x`. The cells and
//! their distances stay the same, and only the order within a ring is mirrored. To undo that, call
//! `.oriented(Orientation::SNAIL.transposed())`. To use a zone with a [`Grid`](crate::Grid), make the zone itself
//! from `(at.y, at.x)`.
//!
//! **The third component is the layer.** Within a ring, the centre's layer comes first, and then the layers
//! −1, 1, −2, 2 … from it. Each layer goes in the order of the flat shape. Only a cylinder differs: it goes
//! column by column.
//!
//! # Limits
//!
//! - The range of the integer type is always a border, so no coordinate overflows.
//! - A zone's *reach* is 2³¹ − 1 cells from its centre, or in space 2²⁰ − 1. It ends there even if its radius or
//!   its border goes farther. That keeps every index within a `u64`.
//! - Setting a limit again replaces it. Only [`inside`](Around::inside) and
//!   [`at_distance`](Around::at_distance) narrow what is there.
//!
//! # Cost
//!
//! **Give a zone a radius or a border.** With neither, it goes on to its reach. A search that finds nothing
//! then runs for years, and `len`, `count`, `last` and `rev` can take hours.
//!
//! The manual's page on performance has times. This section says how they grow with the radius `r`.
//!
//! ## Walking
//!
//! Making a walk takes a few assignments. Each cell of a square, a diamond, a cube or an octahedron then
//! takes O(1).
//!
//! A round shape reads its first rings from a built-in list, which the compiler has sorted. Past that, it stops now and
//! then to sort a batch of cells, and that one `next` is slow.
//!
//! | Shape | Its list ends at radius | On a microcontroller | Sorting a batch takes |
//! |---|---|---|---|
//! | Circle, cylinder | 64 | 8 | O(r) |
//! | Sphere | 16 | 3 | O(r²) |
//!
//! A batch has about 1,000 cells of a circle or 2,000 of a sphere, and fewer if a border cuts it. On a
//! microcontroller it has about 20.
//!
//! The list's cells are tested against the border one by one, so those outside it take a little time. From
//! the corner of a 32 × 32 map, a circle tests 12,853 cells to give 1,024. Past the list, a walk does not look at
//! cells that are outside the border.
//!
//! ## Counting and jumping
//!
//! `len`, `index` and the start of `rev` each count cells. `range` and a long `nth` take O(log r) counts.
//!
//! | Shape | One count takes |
//! |---|---|
//! | Square, diamond, cube, octahedron | O(1) |
//! | Circle, cylinder | O(r) |
//! | Sphere | O(r²) |
//!
//! `walk_after` takes about as long as one count at most, and much less for a cell that is in the list.
//! `contains` and `distance` take O(1). So does `is_empty`, unless a hole leaves the zone under one cell thick.
//!
//! ## Differences
//!
//! After a small move, a [`difference`](Around::difference) looks only at a rim that is as thick as the move,
//! and at what is past the other's border. In these cases it looks at far more cells than it gives:
//!
//! - The zone only just pokes out of the other, or its border hides most of what is new. It still looks at the
//!   whole rim, unless it is a square or a cube.
//! - The two are cylinders on different axes. It looks at every cell that is inside both borders.
//! - On a microcontroller, the zone passes the other's border on two opposite sides. It looks at every cell.
//!
//! ## Memory
//!
//! A walk holds its buffers, and lives on the stack. These are its sizes in KiB, with `i32` cells:
//!
//! | Shape | Walk | Difference | Walk on a microcontroller |
//! |---|---|---|---|
//! | Square, diamond | 0.4 | 0.5 | 0.4 |
//! | Cube, octahedron | 0.5 | 1.2 | 0.5 |
//! | Circle | 7 | 8 | 0.6 |
//! | Cylinder | 7 | 10 | 0.8 |
//! | Sphere | 10 | 15 | 0.8 |
//!
//! **Each adaptor may copy the walk,** and in a debug build it always does. So the stack that you need grows
//! with your chain of adaptors. In a release build, a sphere behind three of them fits on a thread of 64 KiB.
//!
//! On a desktop, a program also has the list of each shape that it uses. The largest is the sphere's, at 51 KiB.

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
