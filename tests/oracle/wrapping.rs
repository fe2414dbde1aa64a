//! The shorter way round a map that wraps: try the copies of a cell, and keep the nearest.

use super::Point;

/// The nearest copy of `cell` on a map with this `border`. On each axis that `wraps`, that is the least by
/// `distance`, and of those that tie, the lowest. It lies within a side of `first`, below which the
/// distance only grows.
pub fn nearest_copy(
    cell: Point,
    [min, max]: [Point; 2],
    wraps: [bool; 3],
    first: Point,
    distance: impl Fn(usize, i128) -> i128,
) -> Point {
    std::array::from_fn(|axis| {
        if !wraps[axis] {
            return cell[axis];
        }
        let side = max[axis] - min[axis] + 1;
        let above = first[axis] + (cell[axis] - first[axis]).rem_euclid(side);
        let copies = [above - side, above, above + side];
        copies.into_iter().min_by_key(|&copy| (distance(axis, copy), copy)).unwrap()
    })
}
