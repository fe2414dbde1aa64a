//! The shapes. Each implements [`Rings`], which is all that the rest of `around` knows of it, apart
//! from the cylinder's axis and height.
//!
//! The compiler quotes a shape's own line when it is used with the wrong number of axes, and with a
//! method call shows no note of ours. So the shapes in space have their advice in a comment on that
//! line.

mod circle;
mod cylinder;
mod diamond;
pub(super) mod flat;
mod lists;
mod polygon;
mod polyhedron;
mod solid;
mod sphere;
mod square;

pub use circle::Circle;
pub use cylinder::Cylinder;
pub use diamond::Diamond;
pub use polyhedron::{Cube, Octahedron};
pub use sphere::Sphere;
pub use square::Square;

use super::machinery::rings::Rings;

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
pub trait Round: SquaredLevels {}

trait SquaredLevels {}
