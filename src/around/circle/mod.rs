//! Round rings, nearest first, in constant memory.
//!
//! The nearest cells come from a [table](listed). Beyond those, a thin [annulus] at a time is
//! traced in one eighth of the plane and sorted, and the [cursor] gives each of its cells with its
//! mirror images.

mod annulus;
mod cursor;
mod edge;
mod listed;

use cursor::Cursor;
use edge::{Edge, reach};

use super::region::{Border, Cell, Region, Span};
use super::shape::{Name, Rings, Shape, find_quarter};
use crate::arithmetic::square_root;
use crate::stretch::Advance;

/// Euclidean distance, `√(rows² + columns²)`: see [`Around::circle`](crate::Around::circle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Circle;

impl Shape for Circle {}

impl Rings for Circle {
    type Cursor = Cursor;

    const NAME: Name = Name::Circle;

    #[inline]
    fn distance((row, col): Cell) -> u64 {
        u64::from(row.unsigned_abs()).pow(2) + u64::from(col.unsigned_abs()).pow(2)
    }

    fn place_in_ring(distances: [i64; 4]) -> (u64, u64) {
        let (quarter, _, beside) =
            find_quarter(distances, |ahead, beside| ahead > 0 && beside >= 0);
        (quarter, beside.unsigned_abs())
    }

    fn cells_under(border: Border, distance: u64) -> u64 {
        // Quarters that the border does not reach are alike, and are counted once.
        let radius = square_root(distance).try_into().unwrap_or(i64::MAX);
        let (mut cells, mut last) = (u64::from(border.holds((0, 0))), ([(0, 0); 2], 0));
        for [first, second] in border.quarters() {
            let quarter = [(first.0, first.1.min(radius)), (second.0, second.1.min(radius))];
            if quarter != last.0 {
                last = (quarter, cells_in_quarter(quarter, distance));
            }
            cells += last.1;
        }
        cells
    }

    /// The cells under radius `r` lie in a disc of radius `r + 1`, and 22/7 is over π.
    fn short_of(cells: u64) -> u64 {
        square_root(cells / 22 * 7).saturating_sub(1).pow(2)
    }

    fn cells_before(region: &Region<Self>, cell: Cell) -> u64 {
        let distance = Self::distance(cell);
        let mut ring = Cursor::new(Region { near: distance, far: distance + 1, ..*region }, false);
        let mut before = region.cells_under(distance);
        while ring.next().is_some_and(|other| other != cell) {
            before += 1;
        }
        before
    }

    #[inline(always)]
    fn seek(region: Region<Self>, index: u64, backward: bool) -> Cursor {
        let (region, to_pass) = match (index, backward) {
            (0, false) => (region, 0),
            _ => region.narrowed_to(index, backward),
        };
        let mut cursor = Cursor::new(region, backward);
        cursor.pass(to_pass);
        cursor
    }
}

/// Lines that are wholly nearer than `distance` are multiplied out. Those that the circle cuts
/// take a step each, so they run whichever way makes them fewer.
fn cells_in_quarter(spans: [Span; 2], distance: u64) -> u64 {
    let [first, second] =
        spans.map(|(least, most)| (least.unsigned_abs(), most.unsigned_abs() + 1));
    if first.0 >= first.1 || second.0 >= second.1 {
        return 0;
    }
    let cut = |lines: (u64, u64), along: (u64, u64)| {
        let bound = |other| reach(other, distance).max(lines.0).min(lines.1);
        (bound(along.1 - 1)..bound(along.0), lines.0, along)
    };
    let (one, other) = (cut(first, second), cut(second, first));
    let fewer = one.0.end - one.0.start < other.0.end - other.0.start;
    let (cut, first_line, along) = if fewer { one } else { other };
    let whole = (cut.start - first_line) * (along.1 - along.0);
    let mut edge = Edge::new(distance);
    whole + cut.map(|line| edge.reach(line) - along.0).sum::<u64>()
}
