//! The shapes as a user names them.
//!
//! The compiler quotes a shape's own line when it is used with the wrong number of axes, and with a
//! method call shows no note of ours. So the shapes in space have their advice in a comment on that
//! line.

use crate::Axis;

/// Chebyshev distance, `max(|rows|, |columns|)`: see [`Around::square`](crate::Around::square).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square;

/// Manhattan distance, `|rows| + |columns|`: see [`Around::diamond`](crate::Around::diamond).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Diamond;

/// Euclidean distance, `√(rows² + columns²)`: see [`Around::circle`](crate::Around::circle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Circle;

/// Chebyshev distance in space: see [`Around::cube`](crate::Around::cube).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube; // In a type, write `Around3<Cube, P>`.

/// Manhattan distance in space: see [`Around::octahedron`](crate::Around::octahedron).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Octahedron; // In a type, write `Around3<Octahedron, P>`.

/// Euclidean distance in space: see [`Around::sphere`](crate::Around::sphere).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sphere; // In a type, write `Around3<Sphere, P>`.

/// Euclidean distance from a line in space, up to a height: see
/// [`Around::cylinder`](crate::Around::cylinder).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cylinder {
    pub(crate) axis: Axis,
    pub(crate) half_height: u32,
}
