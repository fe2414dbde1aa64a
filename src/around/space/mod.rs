//! The shapes in space, as stacks of flat ones.
//!
//! A gap's third component is its *layer*, and the absolute value of that is its *depth*. In each
//! layer, a ring in space is a band of the flat shape. For the ring at level `n`:
//!
//! | Shape | Its band in a layer at depth `z` |
//! |---|---|
//! | Sphere | the circle's ring at `n − z²` |
//! | Octahedron | the diamond's ring at `n − z` |
//! | Cube | the square's ring at `n`; on the two caps, where `z = n`, its rings 0 to `n` |
//!
//! So the flat shape does the clipping, the orientation, the counting and the order within a layer,
//! and all that is new here is to go through the layers.

mod cursor;
mod layers;

use cursor::LayerCursor;
use layers::{Layers, Solid};

use super::listed::Listed;
use super::polygon::SideCursor;
use super::rect::Gap;
use super::region::Region;
use super::shape::{Name, Rings, Round, Shape, SquaredLevels, Units};
use super::{circle::Circle, diamond::Diamond, square::Square};
use crate::Orientation;

/// Chebyshev distance in space: see [`Around::cube`](crate::Around::cube).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube;

/// Manhattan distance in space: see [`Around::octahedron`](crate::Around::octahedron).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Octahedron;

/// Euclidean distance in space: see [`Around::sphere`](crate::Around::sphere).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sphere;

impl Shape<3> for Cube {}
impl Shape<3> for Octahedron {}
impl Shape<3> for Sphere {}
impl Round for Sphere {}
impl SquaredLevels for Sphere {}

impl Solid for Cube {
    type Flat = Square;
    type InLayer = Listed<SideCursor<Square>>;

    const SOLID_NAME: Name = Name::Cube;

    #[inline(always)]
    fn joined(flat: u64, depth: u64) -> u64 {
        flat.max(depth)
    }

    #[inline(always)]
    fn needed(level: u64, one_part: u64) -> u64 {
        if one_part >= level { 0 } else { level }
    }
}

impl Solid for Octahedron {
    type Flat = Diamond;
    type InLayer = Listed<SideCursor<Diamond>>;

    const SOLID_NAME: Name = Name::Octahedron;
}

impl Solid for Sphere {
    type Flat = Circle;
    type InLayer = <Circle as Rings<2>>::Cursor;

    const SOLID_NAME: Name = Name::Sphere;
}

impl<S: Solid> Rings<3> for S {
    type Cursor = LayerCursor<S>;

    const NAME: Name = S::SOLID_NAME;
    const UNITS: Units = S::Flat::UNITS;
    const REACH: u32 = (1 << 20) - 1;
    const COUNTS_AT_ONCE: bool = false;

    #[inline(always)]
    fn level(gap: Gap<3>) -> u64 {
        layers::level::<S>(gap)
    }

    #[inline]
    fn order_in_ring(orientation: Orientation, [row, col, layer]: Gap<3>) -> impl Ord {
        let in_layer =
            (S::Flat::level([row, col]), S::Flat::order_in_ring(orientation, [row, col]));
        (layer.unsigned_abs(), layer, in_layer)
    }

    fn count(region: Region<3>) -> u64 {
        Layers::<S>::new(region).count(region.near, region.far)
    }

    fn index_in_ring(ring: Region<3>, [row, col, layer]: Gap<3>) -> u64 {
        let layers = Layers::<S>::new(ring);
        let in_layer = |layer| layers.band(ring.near, ring.far, layer);
        let earlier = layers.of_ring(ring.near).take_while(|&other| other != layer);
        let earlier: u64 = earlier.map(|layer| S::Flat::count(in_layer(layer))).sum();
        let band = in_layer(layer);
        let level = S::Flat::level([row, col]);
        earlier
            + S::Flat::count(band.band(0, level))
            + S::Flat::index_in_ring(band.ring(level), [row, col])
    }

    #[inline(always)]
    fn cursor(region: Region<3>, backward: bool) -> LayerCursor<S> {
        LayerCursor::new(Self::tightened(region), backward)
    }

    fn cursor_in_ring(region: Region<3>, level: u64, index: u64, backward: bool) -> LayerCursor<S> {
        LayerCursor::in_ring(Self::tightened(region), level, index, backward)
    }
}
