//! Cells of any size by their distance from a point: collect them all, and sort.

use super::Point;

/// The cells from `min` to `max`, both included.
pub fn every_cell([min, max]: [Point; 2]) -> impl Iterator<Item = Point> {
    let flat = (min[0]..=max[0]).flat_map(move |row| (min[1]..=max[1]).map(move |col| (row, col)));
    flat.flat_map(move |(row, col)| (min[2]..=max[2]).map(move |layer| [row, col, layer]))
}

/// A way to measure. Only the first `axes` components count.
#[derive(Clone, Copy, Debug)]
pub struct FromPoint {
    pub axes: usize,
    pub to_middle: bool,
    pub point: Point,
    pub size: Point,
}

impl FromPoint {
    /// Four times the squared distance of `cell`, which is always whole.
    pub fn quadruple(self, cell: Point) -> i128 {
        let doubled = |axis: usize| {
            let start = cell[axis] * self.size[axis];
            let end = start + self.size[axis];
            let at = self.point[axis];
            if self.to_middle { start + end - 2 * at } else { 2 * (at.clamp(start, end) - at) }
        };
        (0..self.axes).map(|axis| doubled(axis).saturating_pow(2)).fold(0, i128::saturating_add)
    }

    /// The cells inside `border` and within `radius`, in order.
    pub fn sorted(self, border: [Point; 2], radius: i128) -> Vec<Point> {
        let mut cells: Vec<_> = every_cell(border).map(|at| (self.quadruple(at), at)).collect();
        cells.retain(|&(quadruple, _)| quadruple <= 4 * radius * radius);
        cells.sort_unstable();
        cells.into_iter().map(|(_, at)| at).collect()
    }
}
