//! What a shape must tell about its rings.

use super::region::{Border, Cell, Region};
use crate::arithmetic::square_root;
use crate::stretch::Advance;

/// [`Square`](super::Square), [`Diamond`](super::Diamond) or [`Circle`](super::Circle): a way to
/// measure distance. The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
pub trait Shape: Copy + Rings {}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Name {
    Square,
    Diamond,
    Circle,
}

/// A *ring* is the cells at one distance.
pub(crate) trait Rings: Copy {
    type Cursor: Advance<Cell = Cell>;

    const NAME: Name;

    /// A circle's distances are kept squared, and counting its cells takes a step for each row.
    const IS_ROUND: bool = matches!(Self::NAME, Name::Circle);

    fn distance(cell: Cell) -> u64;

    /// Sorts the cells of one ring. It is given a cell's distances along the headings of legs 0
    /// to 3.
    fn place_in_ring(distances: [i64; 4]) -> (u64, u64);

    /// The number of cells inside `border` that are nearer than `distance`, which is not 0.
    fn cells_under(border: Border, distance: u64) -> u64;

    /// A distance with no more than `cells` cells nearer, even with no border. The farther it is,
    /// the shorter a search for an index.
    fn short_of(_cells: u64) -> u64 {
        0
    }

    /// The number of cells inside the border, in the band or not, that come before `cell`.
    fn cells_before(region: &Region<Self>, cell: Cell) -> u64;

    /// [`Route::seek`](crate::stretch::Route::seek).
    fn seek(region: Region<Self>, index: u64, backward: bool) -> Self::Cursor;
}

/// The distance of a cell `radius` straight out from the centre.
#[inline]
pub(super) const fn distance_at<S: Rings>(radius: u32) -> u64 {
    if S::IS_ROUND { radius as u64 * radius as u64 } else { radius as u64 }
}

/// The inverse of [`distance_at`], rounded down.
pub(super) fn radius_at<S: Rings>(distance: u64) -> u64 {
    if S::IS_ROUND { square_root(distance) } else { distance }
}

/// The first quarter turn after which `holds(ahead, beside)` is true, with those two distances.
pub(super) fn find_quarter(
    mut distances: [i64; 4],
    holds: impl Fn(i64, i64) -> bool,
) -> (u64, i64, i64) {
    let mut quarter = 0;
    loop {
        let [ahead, beside, behind, other] = distances;
        if quarter == 3 || holds(ahead, beside) {
            return (quarter, ahead, beside);
        }
        (quarter, distances) = (quarter + 1, [beside, behind, other, ahead]);
    }
}
