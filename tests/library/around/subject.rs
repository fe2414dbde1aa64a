//! One copy of each shape's code, on `i64` cells, behind a trait object.

use std::array;
use std::ops::Range;

use spiral_grid::around::{self, Integer, Round};
use spiral_grid::{Around, Axis};

use super::wrapping::Torus;
use super::{Case, Limit};
use crate::oracle::{Point, Shape};

/// One of the seven shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kind {
    pub shape: Shape,
    pub in_space: bool,
    pub is_cylinder: bool,
}

impl Kind {
    pub const SQUARE: Self = Self { shape: Shape::Square, in_space: false, is_cylinder: false };
    pub const DIAMOND: Self = Self { shape: Shape::Diamond, in_space: false, is_cylinder: false };
    pub const CIRCLE: Self = Self { shape: Shape::Circle, in_space: false, is_cylinder: false };
    pub const SPHERE: Self = Self::CIRCLE.solid();
    pub const CYLINDER: Self = Self { is_cylinder: true, ..Self::SPHERE };
    pub const FLAT: [Self; 3] = [Self::SQUARE, Self::DIAMOND, Self::CIRCLE];
    pub const SOLID: [Self; 3] =
        [Self::SQUARE.solid(), Self::DIAMOND.solid(), Self::CIRCLE.solid()];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::FLAT.into_iter().chain(Self::SOLID).chain([Self::CYLINDER])
    }

    pub const fn solid(self) -> Self {
        Self { in_space: true, ..self }
    }

    pub fn reach(self) -> i128 {
        (1 << if self.in_space { 20 } else { 31 }) - 1
    }

    /// `at`, in layer 0 if the shape is flat.
    pub fn fitted(self, at: Point) -> Point {
        [at[0], at[1], if self.in_space { at[2] } else { 0 }]
    }
}

pub trait Subject {
    fn len(&self) -> u64;
    fn is_empty(&self) -> bool;
    fn contains(&self, at: Point) -> bool;
    fn index(&self, at: Point) -> Option<u64>;
    fn distance(&self, at: Point) -> Option<u32>;
    fn at_distance(&self, distance: u32) -> Box<dyn Subject>;
    fn range(&self, indices: Range<u64>) -> Box<dyn Cells>;
    /// By `next`, and by `next_back`.
    fn with_distance(&self) -> [Vec<(Point, u32)>; 2];
    fn walk(&self) -> Box<dyn Cells>;
    fn walk_after(&self, at: Point) -> Box<dyn Cells>;
    fn rows(&self) -> Box<dyn Iterator<Item = [Point; 2]>>;
    /// Each cell with its distance.
    fn difference(&self, other: Case) -> Box<dyn Iterator<Item = (Point, u32)>>;
    /// These are for the zone on a map that `wraps`.
    fn wrapped_walk(&self, wraps: [bool; 3]) -> Vec<(Point, u32)>;
    fn wrapped_contains(&self, wraps: [bool; 3], at: Point) -> bool;
    fn wrapped_distance(&self, wraps: [bool; 3], at: Point) -> Option<u32>;
    fn wrapped_len_and_is_empty(&self, wraps: [bool; 3]) -> (u64, bool);
    /// The first cell after `at`, and the number of them.
    fn wrapped_walk_after(&self, wraps: [bool; 3], at: Point) -> (Option<Point>, u64);
    fn wrapped_difference(&self, wraps: [bool; 3], other: Torus) -> Vec<Point>;
}

/// The methods of a walk that a boxed iterator would not pass on.
pub trait Cells: DoubleEndedIterator<Item = Point> {
    fn count_and_last(&self) -> (usize, Option<Point>);
    fn remaining(&self) -> u64;
}

fn cell<const D: usize>(at: Point) -> [i64; D] {
    array::from_fn(|axis| at[axis].try_into().unwrap())
}

fn axes<const D: usize>(wraps: [bool; 3]) -> [bool; D] {
    array::from_fn(|axis| wraps[axis])
}

#[inline(never)]
fn point<const D: usize>(at: [i64; D]) -> Point {
    array::from_fn(|axis| at.get(axis).map_or(0, |&part| part.into()))
}

type Of<S, const D: usize> = Around<S, [i64; D], i64, D>;

/// A zone, and the way to make another of its type.
struct Ours<S, const D: usize>(Of<S, D>, fn(Case) -> Of<S, D>);

struct Walk<S: around::Shape<D>, const D: usize>(around::Walk<S, [i64; D], i64, D>);

impl Case {
    pub fn ours(self) -> Box<dyn Subject> {
        fn boxed<S: around::Shape<D> + 'static, const D: usize>(
            case: Case,
            make: fn(Case) -> Of<S, D>,
        ) -> Box<dyn Subject> {
            Box::new(Ours(make(case), make))
        }

        match (self.kind.shape, self.kind.in_space) {
            (Shape::Square, false) => boxed(self, |case| case.flat(Around::square, cell)),
            (Shape::Diamond, false) => boxed(self, |case| case.flat(Around::diamond, cell)),
            (Shape::Circle, false) => {
                boxed(self, |case| case.squared(case.flat(Around::circle, cell)))
            }
            (Shape::Square, true) => boxed(self, |case| case.limited(Around::cube, cell)),
            (Shape::Diamond, true) => boxed(self, |case| case.limited(Around::octahedron, cell)),
            (Shape::Circle, true) if self.kind.is_cylinder => boxed(self, |case| {
                let axis = [Axis::X, Axis::Y, Axis::Z][case.axis];
                let cylinder = |centre| Around::cylinder(centre, axis, case.half_height);
                case.squared(case.limited(cylinder, cell))
            }),
            (Shape::Circle, true) => {
                boxed(self, |case| case.squared(case.limited(Around::sphere, cell)))
            }
        }
    }

    /// [`limited`](Self::limited), with the wide centre.
    pub(super) fn flat<S: around::Shape, P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer>(
        self,
        shape: fn(P) -> Around<S, P, I>,
        cell: fn(Point) -> P,
    ) -> Around<S, P, I> {
        let ours = self.limited(shape, cell);
        self.corner.map_or(ours, |corner| ours.spanning(cell(corner)))
    }

    /// The case on the cells that `cell` makes, with its whole limits only.
    fn limited<S, P, I, const D: usize>(
        self,
        shape: impl Fn(P) -> Around<S, P, I, D>,
        cell: fn(Point) -> P,
    ) -> Around<S, P, I, D>
    where
        S: around::Shape<D>,
        P: Copy + Into<[I; D]> + From<[I; D]>,
        I: Integer,
    {
        let mut ours = shape(cell(self.centre)).oriented(self.orientation);
        if let Some([min, max]) = self.border {
            ours = ours.within(cell(min), cell(max));
        }
        if let Some(Limit::Whole(radius)) = self.radius {
            ours = ours.radius(radius);
        }
        if let Some(Limit::Whole(radius)) = self.beyond {
            ours = ours.beyond(radius);
        }
        ours
    }

    fn squared<S: around::Shape<D> + Round, const D: usize>(self, mut ours: Of<S, D>) -> Of<S, D> {
        if let Some(Limit::Squared(limit)) = self.radius {
            ours = ours.radius_squared(limit);
        }
        if let Some(Limit::Squared(limit)) = self.beyond {
            ours = ours.beyond_squared(limit);
        }
        ours
    }
}

impl<S: around::Shape<D> + 'static, const D: usize> Subject for Ours<S, D> {
    fn len(&self) -> u64 {
        self.0.len()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn contains(&self, at: Point) -> bool {
        self.0.contains(cell(at))
    }

    fn index(&self, at: Point) -> Option<u64> {
        self.0.index(cell(at))
    }

    fn distance(&self, at: Point) -> Option<u32> {
        self.0.distance(cell(at))
    }

    fn at_distance(&self, distance: u32) -> Box<dyn Subject> {
        Box::new(Self(self.0.at_distance(distance), self.1))
    }

    fn range(&self, indices: Range<u64>) -> Box<dyn Cells> {
        Box::new(Walk(self.0.range(indices)))
    }

    fn with_distance(&self) -> [Vec<(Point, u32)>; 2] {
        let mut walk = self.0.walk().with_distance();
        let mut reversed = walk.clone();
        let mut found = [const { Vec::new() }; 2];
        while let (Some(first), Some(last)) = (walk.next(), reversed.next_back()) {
            found[0].push((point(first.0), first.1));
            found[1].push((point(last.0), last.1));
        }
        found[1].reverse();
        found
    }

    fn walk(&self) -> Box<dyn Cells> {
        Box::new(Walk(self.0.walk()))
    }

    fn walk_after(&self, at: Point) -> Box<dyn Cells> {
        Box::new(Walk(self.0.walk_after(cell(at))))
    }

    fn rows(&self) -> Box<dyn Iterator<Item = [Point; 2]>> {
        Box::new(self.0.rows().map(|(first, last)| [point(first), point(last)]))
    }

    fn difference(&self, other: Case) -> Box<dyn Iterator<Item = (Point, u32)>> {
        let cells = self.0.difference(self.1(other)).with_distance();
        Box::new(cells.map(|(at, distance)| (point(at), distance)))
    }

    fn wrapped_walk(&self, wraps: [bool; 3]) -> Vec<(Point, u32)> {
        let mut found = Vec::new();
        for (at, distance) in self.0.wrapping(axes(wraps)).walk().with_distance() {
            found.push((point(at), distance));
        }
        found
    }

    fn wrapped_contains(&self, wraps: [bool; 3], at: Point) -> bool {
        self.0.wrapping(axes(wraps)).contains(cell(at))
    }

    fn wrapped_distance(&self, wraps: [bool; 3], at: Point) -> Option<u32> {
        self.0.wrapping(axes(wraps)).distance(cell(at))
    }

    fn wrapped_len_and_is_empty(&self, wraps: [bool; 3]) -> (u64, bool) {
        let zone = self.0.wrapping(axes(wraps));
        (zone.len(), zone.is_empty())
    }

    fn wrapped_walk_after(&self, wraps: [bool; 3], at: Point) -> (Option<Point>, u64) {
        let mut walk = self.0.wrapping(axes(wraps)).walk_after(cell(at));
        let remaining = walk.remaining();
        (walk.next().map(point), remaining)
    }

    fn wrapped_difference(&self, wraps: [bool; 3], (other, other_wraps): Torus) -> Vec<Point> {
        let other = self.1(other).wrapping(axes(other_wraps));
        let mut found = Vec::new();
        for at in self.0.wrapping(axes(wraps)).difference(other) {
            found.push(point(at));
        }
        found
    }
}

impl<S: around::Shape<D>, const D: usize> Iterator for Walk<S, D> {
    type Item = Point;

    #[inline(never)]
    fn next(&mut self) -> Option<Point> {
        self.0.next().map(point)
    }

    fn nth(&mut self, n: usize) -> Option<Point> {
        self.0.nth(n).map(point)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<S: around::Shape<D>, const D: usize> DoubleEndedIterator for Walk<S, D> {
    #[inline(never)]
    fn next_back(&mut self) -> Option<Point> {
        self.0.next_back().map(point)
    }

    fn nth_back(&mut self, n: usize) -> Option<Point> {
        self.0.nth_back(n).map(point)
    }
}

impl<S: around::Shape<D>, const D: usize> Cells for Walk<S, D> {
    fn count_and_last(&self) -> (usize, Option<Point>) {
        (self.0.clone().count(), self.0.clone().last().map(point))
    }

    fn remaining(&self) -> u64 {
        self.0.remaining()
    }
}
