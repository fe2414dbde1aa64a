//! The cells of a walk by their indices, whatever its shape.

use std::ops::{Bound, Range};

use spiral_grid::around::Shape;
use spiral_grid::{Around, Coordinates, Offset, Position, Spiral};

use crate::args;
use crate::svg::Run;

/// Cells in an order.
pub trait Route {
    /// For a circle, this takes a step for each row.
    fn len(&self) -> u64;

    fn index(&self, cell: Offset) -> Option<u64>;

    /// Indices past the last cell select nothing.
    fn cells(&self, indices: Range<u64>) -> impl DoubleEndedIterator<Item = Offset>;

    /// The same cells in straight runs, for a picture.
    fn runs(&self, indices: Range<u64>) -> impl DoubleEndedIterator<Item = Run> {
        self.cells(indices).map(Run::at)
    }
}

/// A square is a [`Spiral`], which unlike an [`Around`] has legs, goes inward too, and may have its
/// centre at any distance from its rectangle.
pub struct SpiralRoute<C> {
    spiral: Spiral<C>,
    /// Where the spiral's own `(0, 0)` is.
    origin: Offset,
    /// The spiral's indices that `--beyond` and `--radius` keep.
    kept: Range<u64>,
    index_in_spiral: fn(&Spiral<C>, Offset) -> Option<u64>,
}

impl SpiralRoute<Position> {
    pub fn in_rectangle(spiral: Spiral, args: &args::Walk) -> Self {
        let index_in_spiral = |spiral: &Spiral, cell: Offset| spiral.index(cell.try_into().ok()?);
        Self { spiral, origin: Offset::default(), kept: kept(spiral, args), index_in_spiral }
    }
}

impl SpiralRoute<Offset> {
    pub fn on_plane(spiral: Spiral<Offset>, origin: Offset, args: &args::Walk) -> Self {
        Self { spiral, origin, kept: kept(spiral, args), index_in_spiral: Spiral::<Offset>::index }
    }
}

fn kept<C: Coordinates>(spiral: Spiral<C>, args: &args::Walk) -> Range<u64> {
    let up_to = |radius: Bound<u64>| spiral.rings((Bound::Unbounded, radius)).remaining();
    let start = args.beyond.map_or(0, |radius| up_to(Bound::Included(radius.into())));
    let end = up_to(args.radius.map_or(Bound::Unbounded, |radius| Bound::Included(radius.into())));
    start..end.max(start)
}

impl<C: Coordinates> SpiralRoute<C> {
    fn walk(&self, indices: Range<u64>) -> spiral_grid::Walk<C> {
        let in_spiral = |index: u64| self.kept.start.saturating_add(index).min(self.kept.end);
        self.spiral.range(in_spiral(indices.start)..in_spiral(indices.end))
    }
}

impl<C: Coordinates + Into<Offset>> Route for SpiralRoute<C> {
    fn len(&self) -> u64 {
        self.kept.end - self.kept.start
    }

    fn index(&self, cell: Offset) -> Option<u64> {
        let index = (self.index_in_spiral)(&self.spiral, cell.checked_sub(self.origin)?)?;
        self.kept.contains(&index).then(|| index - self.kept.start)
    }

    fn cells(&self, indices: Range<u64>) -> impl DoubleEndedIterator<Item = Offset> {
        self.walk(indices).map(|cell| self.origin + cell.into())
    }

    fn runs(&self, indices: Range<u64>) -> impl DoubleEndedIterator<Item = Run> {
        self.walk(indices).legs().map(|leg| Run::of(leg).shifted(self.origin))
    }
}

impl<S: Shape> Route for Around<S, Offset, i64> {
    fn len(&self) -> u64 {
        Around::len(self)
    }

    fn index(&self, cell: Offset) -> Option<u64> {
        Around::index(self, cell)
    }

    fn cells(&self, indices: Range<u64>) -> impl DoubleEndedIterator<Item = Offset> {
        self.range(indices)
    }
}
