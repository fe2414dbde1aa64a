//! Runs of cells, and where they lie in a picture.

use spiral_grid::{Coordinates, Leg, Offset};

use super::TOP;

const CELL: f64 = 46.0;

/// A leg in the direction in which it is walked, or one cell of a walk that has no legs.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: Offset,
    pub end: Offset,
}

impl Run {
    pub fn of<C: Coordinates + Into<Offset>>(leg: Leg<C>) -> Self {
        Self { start: leg.first().into(), end: leg.last().into() }
    }

    pub fn at(cell: Offset) -> Self {
        Self { start: cell, end: cell }
    }

    pub fn shifted(self, by: Offset) -> Self {
        Self { start: self.start + by, end: self.end + by }
    }

    pub fn reversed(self) -> Self {
        Self { start: self.end, end: self.start }
    }

    pub fn len(self) -> u64 {
        distance(self.start, self.end) + 1
    }

    pub fn cells(self) -> impl Iterator<Item = Offset> {
        let Self { start, end } = self;
        let (down, right) = ((end.row - start.row).signum(), (end.col - start.col).signum());
        (0..self.len() as i64)
            .map(move |i| Offset::new(start.row + i * down, start.col + i * right))
    }
}

pub fn distance(a: Offset, b: Offset) -> u64 {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
}

/// A rectangle of cells, and where it lies in the picture.
#[derive(Clone, Copy)]
pub struct Panel {
    pub corner: Offset,
    pub rows: u64,
    pub cols: u64,
    pub left: f64,
    pub cell: f64,
}

impl Panel {
    pub fn around(cells: &(impl Iterator<Item = Offset> + Clone), left: f64) -> Self {
        let extent = |line: fn(Offset) -> i64| {
            let least = cells.clone().map(line).min().unwrap_or(0);
            (least, cells.clone().map(line).max().map_or(0, |most| most.abs_diff(least) + 1))
        };
        let ((row, rows), (col, cols)) = (extent(|cell| cell.row), extent(|cell| cell.col));
        Self { corner: Offset::new(row, col), rows, cols, left, cell: CELL }
    }

    pub fn side(self) -> u64 {
        self.rows.max(self.cols)
    }

    pub fn right(self) -> f64 {
        self.left + self.cols as f64 * self.cell
    }

    pub fn bottom(self) -> f64 {
        TOP + self.rows as f64 * self.cell
    }

    pub fn middle(self, cell: Offset) -> (f64, f64) {
        let place = |line: i64, corner: i64| ((line - corner) as f64 + 0.5) * self.cell;
        (self.left + place(cell.col, self.corner.col), TOP + place(cell.row, self.corner.row))
    }
}
