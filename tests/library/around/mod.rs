//! `Around` beside the oracle's collect-and-sort.
//!
//! A walk is inlined wherever it is used, which is slow to compile. So most tests reach each shape
//! through one copy of its code, behind the trait [`Subject`].

#![expect(clippy::large_types_passed_by_value, reason = "a case is built by chained calls")]

mod after;
mod blocks;
mod boxes;
mod cost;
mod difference;
mod ends;
mod on_grid;
mod order;
mod rows;
mod subject;
mod tables;
mod types;
mod wrapping;

use std::cmp::Ordering;

use fastrand::Rng;
use spiral_grid::Orientation;
pub use subject::Kind;

use crate::oracle::{self, Point, Shape, every_cell};
use crate::way;

/// The calls that make an `Around`. On the plane, every layer is 0.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub kind: Kind,
    pub centre: Point,
    pub corner: Option<Point>,
    pub border: Option<[Point; 2]>,
    pub radius: Option<Limit>,
    pub beyond: Option<Limit>,
    pub orientation: Orientation,
    /// These two are for a cylinder.
    pub axis: usize,
    pub half_height: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Whole(u32),
    Squared(u64),
}

impl Case {
    pub fn new(kind: Kind, centre: Point) -> Self {
        let orientation = Orientation::SNAIL;
        Self {
            kind,
            centre,
            corner: None,
            border: None,
            radius: None,
            beyond: None,
            orientation,
            axis: 1,
            half_height: 2,
        }
    }

    pub fn within(self, min: Point, max: Point) -> Self {
        Self { border: Some([min, max].map(|at| self.kind.fitted(at))), ..self }
    }

    pub fn radius(self, radius: u32) -> Self {
        Self { radius: Some(Limit::Whole(radius)), ..self }
    }

    pub fn beyond(self, radius: u32) -> Self {
        Self { beyond: Some(Limit::Whole(radius)), ..self }
    }

    pub fn oriented(self, orientation: Orientation) -> Self {
        Self { orientation, ..self }
    }

    fn spanning(self, corner: Point) -> Self {
        Self { corner: Some(corner), ..self }
    }

    /// A border with sides up to `side`, perhaps thin or crossed, and radii that are likely to cut it.
    /// The centre is up to `away` outside it. On the plane, half the centres are wide.
    fn random(kind: Kind, random: &mut Rng, side: i128, away: i128) -> Self {
        let [min, max, centre, corner] = {
            let mut axis = || {
                let least = random.i128(-side..=side);
                let side = side >> random.u8(..3).min(random.u8(..9));
                let centre = least + random.i128(-away..=side + away);
                let extent = [0, 2, side, 3 * side][random.usize(..4)];
                [
                    least,
                    least + random.i128(-1..=side),
                    centre,
                    centre + random.i128(-extent..=extent),
                ]
            };
            let axes = [axis(), axis(), axis()];
            [0, 1, 2, 3].map(|part| kind.fitted(axes.map(|axis| axis[part])))
        };
        let mut case = Self::new(kind, centre).within(min, max);
        case.corner = (!kind.in_space && random.bool()).then_some(corner);
        case.orientation = Orientation::ALL[random.usize(..8)];
        if kind.is_cylinder {
            case.axis = random.usize(..3);
            let to_border = (min[case.axis] - centre[case.axis]).abs();
            case.half_height = (to_border + random.i128(-2..=side)).max(0) as u32;
        }

        let middle = case.distance([0, 1, 2].map(|axis| (min[axis] + max[axis]) / 2));
        let mut limit = |from, to| {
            let radius = (middle + random.i128(from..=to)).max(0) as u64;
            match random.u8(..6) {
                0..3 => None,
                3 if kind.shape == Shape::Circle => {
                    Some(Limit::Squared(radius * radius + random.u64(..=2 * radius)))
                }
                _ => Some(Limit::Whole(radius as u32)),
            }
        };
        case.radius = limit(-2, side);
        case.beyond = limit(-side, side / 3);
        case
    }

    /// The distance of `at`, squared for a round shape.
    fn level(self, at: Point) -> i128 {
        let offset = oracle::offset(self.corners(), at);
        let flat = oracle::upright(self.axis, offset).0;
        self.kind.shape.length(if self.kind.is_cylinder { flat } else { offset })
    }

    fn corners(self) -> [Point; 2] {
        [self.centre, self.corner.unwrap_or(self.centre)]
    }

    /// The order of any two cells.
    fn compare(self, a: Point, b: Point) -> Ordering {
        let way = way(self.orientation);
        if self.kind.is_cylinder {
            let [a, b] = [a, b].map(|at| oracle::offset(self.corners(), at));
            return oracle::compare_columns(self.axis, way, a, b);
        }
        oracle::compare_cells(self.kind.shape, self.corners(), way, a, b)
    }

    /// The least whole radius that reaches `at`.
    fn distance(self, at: Point) -> i128 {
        match self.level(at) {
            level @ 1.. if self.kind.shape == Shape::Circle => (level - 1).isqrt() + 1,
            level => level,
        }
    }

    /// Whether `at` is one of the cells. The case must have a border.
    fn has(self, at: Point) -> bool {
        let level = |limit| match limit {
            Limit::Whole(radius) => self.kind.shape.length([radius.into(), 0, 0]),
            Limit::Squared(level) => level.into(),
        };
        let reach = level(Limit::Whole(self.kind.reach() as u32));
        let near = self.beyond.map_or(0, |limit| level(limit) + 1);
        let far = self.radius.map_or(reach, level).min(reach);
        let height = (at[self.axis] - self.centre[self.axis]).abs();
        let [min, max] = self.border.unwrap();
        (0..3).all(|axis| (min[axis]..=max[axis]).contains(&at[axis]))
            && (near..=far).contains(&self.level(at))
            && (!self.kind.is_cylinder || height <= self.kind.reach().min(self.half_height.into()))
    }

    fn unsorted(self) -> impl Iterator<Item = Point> {
        every_cell(self.border.unwrap()).filter(move |&at| self.has(at))
    }

    fn expected(self) -> Vec<Point> {
        self.sorted(self.unsorted())
    }

    /// Our cells that `other` lacks.
    fn expected_without(self, other: Self) -> Vec<Point> {
        self.sorted(self.unsorted().filter(|&at| !other.has(at)))
    }

    fn sorted(self, cells: impl Iterator<Item = Point>) -> Vec<Point> {
        let mut cells: Vec<_> = cells.map(|at| (self.level(at), at)).collect();
        cells.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| self.compare(a.1, b.1)));
        cells.into_iter().map(|(_, at)| at).collect()
    }

    /// Checks every way to walk, and every jump at about `probes` cells.
    fn check(self, probes: usize) {
        let ours = self.ours();
        let expected = self.expected();
        let len = expected.len();
        assert!(ours.walk().eq(expected.iter().copied()), "{self:?}");
        assert!(ours.walk().rev().eq(expected.iter().rev().copied()), "{self:?}");
        assert!(ours.range(0..u64::MAX).eq(expected.iter().copied()), "{self:?}");
        assert!(ours.rows().eq(rows::joined(self.kind, expected.clone())), "{self:?}");
        assert_eq!((ours.len(), ours.is_empty()), (len as u64, len == 0), "{self:?}");
        for (index, &at) in expected.iter().enumerate().step_by(len / probes + 1) {
            let place = (ours.contains(at), ours.index(at), ours.distance(at).map(i128::from));
            assert_eq!(place, (true, Some(index as u64), Some(self.distance(at))), "{self:?}");
            let after = expected[index..].iter().copied().take(9);
            assert!(
                ours.range(index as u64..u64::MAX).take(9).eq(after.clone()),
                "{index} {self:?}"
            );
            assert!(ours.walk_after(at).take(8).eq(after.skip(1)), "{index} {self:?}");
            let before = expected[..=index].iter().rev().copied().take(9);
            assert!(ours.range(0..index as u64 + 1).rev().take(9).eq(before), "{index} {self:?}");
        }
        assert_eq!(ours.range(len as u64..u64::MAX).next(), None);
        if len < probes {
            let [min, max] = self.border.unwrap();
            let most = if self.kind.in_space { 3 } else { 12 };
            let nearby = self.within(
                min.map(|least| least - 1),
                [0, 1, 2].map(|axis| (max[axis] + 1).min(min[axis] + most)),
            );
            for at in nearby.border.into_iter().flat_map(every_cell) {
                let answers =
                    [ours.contains(at), ours.index(at).is_some(), ours.distance(at).is_some()];
                assert_eq!(answers, [expected.contains(&at); 3], "{at:?} {self:?}");
            }
        }
    }
}
