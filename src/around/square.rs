//! Square rings: the outward [`Spiral`](crate::Spiral), moved to the centre.

use super::region::{Border, Cell, Region};
use super::shape::{Name, Rings, Shape};
use crate::spiral::clipped::Clipped;
use crate::spiral::cursor::unpack;
use crate::spiral::path::{Kind, Path};
use crate::spiral::plane;
use crate::stretch::{Advance, Route};
use crate::{Offset, Position, Size};

/// Chebyshev distance, `max(|rows|, |columns|)`: see [`Around::square`](crate::Around::square).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square;

impl Shape for Square {}

/// The part of `border` that is nearer than `distance`, and where the centre is from its top left.
#[inline]
#[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]
fn rectangle(border: Border, distance: u64) -> (Size, Offset) {
    // A distance is at most 2^31, so a side is under 2^32.
    let ([up, right, down, left], radius) = (border.edges(), distance as i64 - 1);
    let side =
        |edge: i64, opposite: i64| (edge.min(radius) + opposite.min(radius) + 1).max(0) as u32;
    (Size::new(side(up, down), side(left, right)), Offset::new(up.min(radius), left.min(radius)))
}

#[inline]
fn path(region: &Region<Square>) -> (Path, Offset) {
    let (size, centre) = rectangle(region.border, region.far);
    (Path::new(Kind::Outward { size, centre }, region.orientation), centre)
}

impl Rings for Square {
    type Cursor = Cursor;

    const NAME: Name = Name::Square;

    #[inline]
    fn distance((row, col): Cell) -> u64 {
        row.unsigned_abs().max(col.unsigned_abs()).into()
    }

    fn place_in_ring([first, second, ..]: [i64; 4]) -> (u64, u64) {
        plane::leg_at(first, second)
    }

    #[inline]
    fn cells_under(border: Border, distance: u64) -> u64 {
        rectangle(border, distance).0.area()
    }

    fn cells_before(region: &Region<Self>, (row, col): Cell) -> u64 {
        let (path, centre) = path(region);
        path.index(Offset::new(centre.row + i64::from(row), centre.col + i64::from(col)).position())
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "the centre is at an edge's distance")]
    fn seek(region: Region<Self>, index: u64, backward: bool) -> Cursor {
        let (path, centre) = path(&region);
        let index = index.saturating_add(region.cells_under(region.near));
        Cursor {
            clipped: path.seek(index, backward),
            centre: (centre.row as i32, centre.col as i32),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Cursor {
    clipped: Clipped,
    /// From the top left cell of its rectangle.
    centre: Cell,
}

impl Advance for Cursor {
    type Cell = Cell;

    #[inline(always)]
    #[expect(clippy::cast_possible_wrap)]
    fn next(&mut self) -> Option<Cell> {
        let Position { row, col } = unpack(self.clipped.next()?);
        Some(((row as i32).wrapping_sub(self.centre.0), (col as i32).wrapping_sub(self.centre.1)))
    }

    #[inline(always)]
    fn hop(&mut self, cells: u64) -> bool {
        self.clipped.hop(cells)
    }

    fn skip(&mut self, cells: u64) -> bool {
        self.clipped.skip(cells)
    }
}
