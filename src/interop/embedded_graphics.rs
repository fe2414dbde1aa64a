//! Conversions to and from `embedded-graphics`, where `x` is the column and `y` is the row.

use core::num::TryFromIntError;

use embedded_graphics_core::geometry::{self, Point};
use embedded_graphics_core::primitives::Rectangle;

use crate::{Coordinates, Leg, Offset, Position, Size};

impl From<Point> for Offset {
    fn from(point: Point) -> Self {
        Self::new(point.y.into(), point.x.into())
    }
}

impl TryFrom<Offset> for Point {
    type Error = TryFromIntError;

    fn try_from(offset: Offset) -> Result<Self, Self::Error> {
        Ok(Self::new(offset.col.try_into()?, offset.row.try_into()?))
    }
}

impl TryFrom<Point> for Position {
    type Error = TryFromIntError;

    fn try_from(point: Point) -> Result<Self, Self::Error> {
        Ok(Self::new(point.y.try_into()?, point.x.try_into()?))
    }
}

impl TryFrom<Position> for Point {
    type Error = TryFromIntError;

    fn try_from(position: Position) -> Result<Self, Self::Error> {
        position.offset().try_into()
    }
}

impl From<geometry::Size> for Size {
    fn from(size: geometry::Size) -> Self {
        Self::new(size.height, size.width)
    }
}

/// This cannot fail, but `embedded-graphics` overflows on a side over `i32::MAX`.
impl From<Size> for geometry::Size {
    fn from(size: Size) -> Self {
        Self::new(size.cols, size.rows)
    }
}

/// The rectangle's size. Positions count from its `top_left`, so add that to their points.
impl From<Rectangle> for Size {
    fn from(rectangle: Rectangle) -> Self {
        rectangle.size.into()
    }
}

/// The rectangle of this size at the origin. This cannot fail, but with a side over `i32::MAX` the
/// rectangle's own methods overflow.
impl From<Size> for Rectangle {
    fn from(size: Size) -> Self {
        Self::new(Point::zero(), size.into())
    }
}

/// The leg's cells, to draw them with one fill. Fails unless the rectangle's sides, and its
/// `top_left + size`, fit in an `i32`, because its own methods would overflow.
impl<C: Coordinates + Into<Offset>> TryFrom<Leg<C>> for Rectangle {
    type Error = TryFromIntError;

    fn try_from(leg: Leg<C>) -> Result<Self, Self::Error> {
        let (first, last): (Offset, Offset) = (leg.first().into(), leg.last().into());
        let start = Offset::new(first.row.min(last.row), first.col.min(last.col));
        let end = Offset::new(first.row.max(last.row) + 1, first.col.max(last.col) + 1);
        let sides = Point::try_from(Offset::new(end.row - start.row, end.col - start.col))?;
        Point::try_from(end)?;
        let size = geometry::Size::new(sides.x.unsigned_abs(), sides.y.unsigned_abs());
        Ok(Self::new(start.try_into()?, size))
    }
}
