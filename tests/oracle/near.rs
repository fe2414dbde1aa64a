//! The cells near a centre of any size, on the plane or in space: collect them all, and sort.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::{Cell, Way, every_cell, turned};

/// In space, these stand for the cube, the octahedron and the sphere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Square,
    Diamond,
    Circle,
}

/// A row, a column and a layer. On the plane, the layer is 0.
pub type Point = [i128; 3];

pub fn point((row, col): Cell) -> Point {
    [row.into(), col.into(), 0]
}

/// `at` along the first heading, and along the second.
fn measured(at: Point, (step, clockwise): Way) -> (i128, i128) {
    let along = |step: Cell| at[0] * i128::from(step.0) + at[1] * i128::from(step.1);
    (along(step), along(turned(step, clockwise)))
}

fn cross(a: (i128, i128), b: (i128, i128)) -> i128 {
    a.0 * b.1 - a.1 * b.0
}

impl Shape {
    /// A circle's is squared.
    pub fn distance(self, at: Cell) -> i128 {
        self.length(point(at))
    }

    /// A circle's is squared.
    pub fn length(self, [a, b, c]: Point) -> i128 {
        match self {
            Self::Square => a.abs().max(b.abs()).max(c.abs()),
            Self::Diamond => a.abs() + b.abs() + c.abs(),
            Self::Circle => a * a + b * b + c * c,
        }
    }

    /// Compares offsets from a centre by distance, by layer, by distance within the layer, and then
    /// by their angle from where a ring starts: on the first heading for a circle, and just after the
    /// last ring's end for the others.
    fn compare(self, a: Point, b: Point, way: Way) -> Ordering {
        let key = |at: Point| (self.length(at), at[2].abs(), at[2], self.length([at[0], at[1], 0]));
        let zero = match self {
            Self::Square => (1, -1),
            Self::Diamond => (0, -1),
            Self::Circle => (1, 0),
        };
        let half = |at| match cross(zero, at) {
            0 if zero.0 * at.0 + zero.1 * at.1 > 0 && self == Self::Circle => 0,
            0 if zero.0 * at.0 + zero.1 * at.1 > 0 => 3,
            1.. => 1,
            _ => 2,
        };
        key(a).cmp(&key(b)).then_with(|| {
            let (a, b) = (measured(a, way), measured(b, way));
            half(a).cmp(&half(b)).then(0.cmp(&cross(a, b)))
        })
    }

    pub fn sort(self, offsets: &mut [Cell], way: Way) {
        offsets.sort_by(|&a, &b| self.compare(point(a), point(b), way));
    }
}

/// From the nearest cell of the box with these two corners to `at`.
pub fn offset([one, other]: [Point; 2], at: Point) -> Point {
    [0, 1, 2].map(|i| at[i] - at[i].clamp(one[i].min(other[i]), one[i].max(other[i])))
}

/// The cells from `min` to `max` whose distance from the box `centre` is in `distances`, in order.
pub fn near(
    shape: Shape,
    centre: [Point; 2],
    [min, max]: [Point; 2],
    distances: &RangeInclusive<i128>,
    way: Way,
) -> Vec<Point> {
    let mut kept: Vec<_> = every_cell([min, max])
        .filter(|&at| distances.contains(&shape.length(offset(centre, at))))
        .collect();
    kept.sort_by(|&a, &b| compare_cells(shape, centre, way, a, b));
    kept
}

/// The order of any two cells round the box `centre`.
pub fn compare_cells(shape: Shape, centre: [Point; 2], way: Way, a: Point, b: Point) -> Ordering {
    // Cells with one offset go in the direction of the turn, and the centre's own in reading order.
    let tie = |at| match (measured(offset(centre, at), way), measured(at, way)) {
        ((0, 0), at) => (-at.0, at.1),
        (away, at) => (cross(away, at), 0),
    };
    shape.compare(offset(centre, a), offset(centre, b), way).then_with(|| tie(a).cmp(&tie(b)))
}

/// An offset as a cylinder that stands along `axis` sees it: on the plane, and its height.
pub fn upright(axis: usize, at: Point) -> (Point, i128) {
    ([at[usize::from(axis == 0)], at[if axis == 2 { 1 } else { 2 }], 0], at[axis])
}

/// The order of any two offsets from the centre of that cylinder.
pub fn compare_columns(axis: usize, way: Way, a: Point, b: Point) -> Ordering {
    let ((a, a_height), (b, b_height)) = (upright(axis, a), upright(axis, b));
    Shape::Circle
        .compare(a, b, way)
        .then((a_height.abs(), a_height).cmp(&(b_height.abs(), b_height)))
}

/// [`near`] for one cell of the plane.
#[allow(clippy::needless_pass_by_value, reason = "callers write the range in place")]
pub fn around(
    shape: Shape,
    centre: Cell,
    border: [Cell; 2],
    distances: RangeInclusive<i128>,
    way: Way,
) -> Vec<Cell> {
    let cells = near(shape, [point(centre); 2], border.map(point), &distances, way);
    cells.into_iter().map(|at| (at[0] as i64, at[1] as i64)).collect()
}
