//! `Nearest` beside the oracle's collect-and-sort.

mod reach;
mod search;
mod wrapping;

use std::array;
use std::collections::HashSet;
use std::fmt::Debug;

use fastrand::Rng;
use spiral_grid::around::Integer;
use spiral_grid::{Error, Nearest};

use self::reach::until_reach;
use crate::oracle::{FromPoint, Point, every_cell};

const REACH: i128 = 1 << 30;

/// The calls that make a `Nearest`. On the plane, the third component of every cell is 0.
#[derive(Clone, Copy, Debug)]
struct Case {
    rule: FromPoint,
    border: [Point; 2],
    radius: Option<u32>,
}

trait Number: Integer + TryFrom<i128, Error: Debug> + TryInto<i128, Error: Debug> {}

impl<I: Integer + TryFrom<i128, Error: Debug> + TryInto<i128, Error: Debug>> Number for I {}

fn cell<I: Number, const D: usize>(at: Point) -> [I; D] {
    array::from_fn(|axis| at[axis].try_into().unwrap())
}

fn point<I: Number, const D: usize>(at: [I; D]) -> Point {
    array::from_fn(|axis| at.get(axis).map_or(0, |&part| part.try_into().unwrap()))
}

impl Case {
    fn new(rule: FromPoint, border: [Point; 2]) -> Self {
        let border =
            border.map(|at| array::from_fn(|axis| if axis < rule.axes { at[axis] } else { 0 }));
        Self { rule, border, radius: None }
    }

    /// A border with sides up to `side` cells, perhaps thin or crossed, that is up to `away` cells from
    /// the point. The point is often on a corner, an edge or a middle, where ties are many.
    fn random(axes: usize, random: &mut Rng, side: i128, away: i128) -> Self {
        let sides = [1, 1, 2, 3, 7, 16, 16, 1000];
        let same = random.bool().then(|| sides[random.usize(..8)]);
        let size: Point = array::from_fn(|_| same.unwrap_or(sides[random.usize(..8)]));
        let home: Point = array::from_fn(|_| random.i128(-50..50));
        let point = array::from_fn(|axis| {
            let into = [0, size[axis] / 2, random.i128(0..size[axis])][random.usize(..3)];
            home[axis] * size[axis] + into
        });
        let len: Point =
            array::from_fn(|_| random.i128(-1..=side) >> random.u8(..4).min(random.u8(..9)));
        let min: Point =
            array::from_fn(|axis| home[axis] + random.i128(-len[axis].abs() - away..=away));
        let rule = FromPoint { axes, to_middle: random.bool(), point, size };
        let mut case = Self::new(rule, [min, array::from_fn(|axis| min[axis] + len[axis])]);
        let corner = rule.quadruple(case.border[random.usize(..2)]).isqrt() / 2;
        case.radius = random.bool().then(|| (corner + random.i128(-2..=2)).max(0) as u32);
        case
    }

    fn has(self, at: Point) -> bool {
        let [min, max] = self.border;
        (0..3).all(|axis| (min[axis]..=max[axis]).contains(&at[axis]))
            && self
                .radius
                .is_none_or(|radius| self.rule.quadruple(at) <= 4 * i128::from(radius).pow(2))
    }

    fn past_reach(self) -> impl Iterator<Item = Point> {
        every_cell(self.border)
            .filter(move |&at| self.rule.quadruple(at) > 4 * REACH * REACH && self.has(at))
    }

    /// The cells that are within reach.
    fn expected(self) -> Vec<Point> {
        self.rule.sorted(self.border, self.radius.map_or(REACH, i128::from).min(REACH))
    }

    fn unbordered<I: Number, const D: usize>(self) -> Nearest<[I; D], I, D> {
        let make = if self.rule.to_middle { Nearest::by_middle } else { Nearest::by_edge };
        let ours = make(cell(self.rule.point), cell(self.rule.size));
        self.radius.map_or(ours, |radius| ours.radius(radius))
    }

    fn ours<I: Number, const D: usize>(self) -> Nearest<[I; D], I, D> {
        self.unbordered().within(cell(self.border[0]), cell(self.border[1]))
    }

    /// Checks the cells, their distances and `contains`, and gives the number of cells.
    fn check(self) -> usize {
        if self.rule.axes == 2 { self.check_as::<2>() } else { self.check_as::<3>() }
    }

    fn check_as<const D: usize>(self) -> usize {
        let (ours, expected) = (self.ours::<i64, D>(), self.expected());
        let is_cut = self.past_reach().next().is_some();
        let mut walk = ours.into_iter();
        let mut left = expected.len();
        for &at in &expected {
            let (least, most) = walk.size_hint();
            assert!(least <= left && most >= Some(left), "{self:?}");
            assert_eq!(walk.next().map(point), Some(at), "{self:?}");
            left -= 1;
        }
        assert_eq!(until_reach(&mut walk), (Vec::new(), is_cut), "{self:?}");
        let side = |axis: usize| {
            let parts = || expected.iter().map(|at| at[axis]);
            parts().max().zip(parts().min()).map_or(0, |(max, min)| (max - min + 1) as usize)
        };
        assert!(ours.walk().size_hint().1.unwrap() <= (0..D).map(side).product(), "{self:?}");
        let squared =
            expected.iter().map(|&at| (cell(at), (self.rule.quadruple(at) as u64).div_ceil(4)));
        assert!(ours.walk().with_distance_squared().take(expected.len()).eq(squared), "{self:?}");
        let [min, max] = self.border;
        let nearby = Self::new(self.rule, [min.map(|n| n - 1), max.map(|n| n + 1)]);
        for at in every_cell(nearby.border).take(500) {
            assert_eq!(ours.contains(cell(at)), self.has(at), "{at:?} {self:?}");
        }
        if !is_cut {
            self.check_search(&search::scattered(5, 20, 9));
        }
        expected.len()
    }

    fn check_difference<const D: usize>(self, other: Self) {
        let expected: Vec<_> = self.expected().into_iter().filter(|&at| !other.has(at)).collect();
        let is_cut = self.past_reach().any(|at| !other.has(at));
        let found = until_reach(&mut self.ours::<i64, D>().difference(other.ours()).map(point));
        assert_eq!(found, (expected, is_cut), "{self:?} {other:?}");
    }
}

/// Each way to measure, on the plane and in space.
fn rules(point: Point, size: Point) -> impl Iterator<Item = FromPoint> {
    [(2, true), (2, false), (3, true), (3, false)]
        .into_iter()
        .map(move |(axes, to_middle)| FromPoint { axes, to_middle, point, size })
}

#[test]
fn every_point_of_a_small_cell_matches_the_oracle() {
    for size in [[1, 1, 1], [2, 2, 2], [3, 3, 3], [4, 1, 3], [5, 2, 1]] {
        for at in every_cell([size.map(|side| -side), [0; 3]]) {
            for rule in rules(at, size) {
                Case::new(rule, [[-3; 3], [2; 3]]).check();
            }
        }
    }
}

#[test]
fn random_borders_and_radii_match_the_oracle_however_far_the_point() {
    let mut random = Rng::with_seed(24);
    for (axes, small, large) in [(2, 9, 120), (3, 5, 24)] {
        for round in 0..1500 {
            let away = [0, 0, 3, 200, 100_000][round % 5];
            Case::random(axes, &mut random, if round % 16 == 0 { large } else { small }, away)
                .check();
        }
    }
}

#[test]
fn a_distance_with_more_cells_than_the_buffer_is_in_order() {
    // From a corner, the middles tie in many ways.
    let rule = FromPoint { axes: 3, to_middle: true, point: [0; 3], size: [2; 3] };
    let ball = |radius| Case { radius: Some(radius), ..Case::new(rule, [[-45; 3], [44; 3]]) };
    let in_shell = |&at: &Point| (4 * 87 * 87 + 1..=4 * 89 * 89).contains(&rule.quadruple(at));
    let mut shell: Vec<_> = every_cell(ball(89).border).filter(in_shell).collect();
    shell.sort_by_cached_key(|&at| (rule.quadruple(at), at));
    let levels = shell.chunk_by(|&a, &b| rule.quadruple(a) == rule.quadruple(b));
    assert!(levels.map(<[_]>::len).max() > Some(1024));
    assert!(ball(89).ours::<i64, 3>().difference(ball(87).ours()).map(point).eq(shell));
}

#[test]
fn very_unequal_and_very_large_sides_match_the_oracle() {
    for size in [
        [1, 1 << 20, 7],
        [1 << 24; 3],
        [1 << 30, 1 << 29, 1],
        [(1 << 31) + 1, 1 << 40, i64::MAX.into()],
    ] {
        for at in [[0; 3], [-3, 5, -1], size.map(|side| side / 2), size.map(|side| 9 - side)] {
            for rule in rules(at, size) {
                let home: Point = array::from_fn(|axis| at[axis].div_euclid(size[axis]));
                Case::new(rule, [home.map(|n| n - 5), home.map(|n| n + 4)]).check();
            }
        }
    }
}

#[test]
fn the_ends_of_each_integer_type_are_a_border() {
    /// Inlined twenty times into one function, it would be slow to compile.
    #[inline(never)]
    fn check<I: Number, const D: usize>([least, most]: [i128; 2]) {
        for at in [[least; 3], [most; 3], [least + 1, most - 2, least]] {
            for size in [[1; 3], [3, 1, 2], [most, 1, most - 1]] {
                for rule in rules(at, size).filter(|rule| rule.axes == D) {
                    let home: Point = array::from_fn(|axis| at[axis].div_euclid(size[axis]));
                    let border = [home.map(|n| least.max(n - 5)), home.map(|n| most.min(n + 5))];
                    let case = Case { radius: Some(3), ..Case::new(rule, border) };
                    let ours = case.unbordered::<I, D>();
                    assert!(ours.walk().map(point).eq(case.expected()), "{case:?}");
                    search::check(
                        &case.distances(),
                        case.radius,
                        &search::scattered(7, 9, 4),
                        &|visit| search::erased(ours.search(|at| visit(point(at)))),
                    );
                    let opposite = at.map(|part| least + most - part);
                    let other = Case { rule: FromPoint { point: opposite, ..rule }, ..case };
                    let lacked = |&at: &Point| other.rule.quadruple(at) > 36;
                    let expected = case.expected().into_iter().filter(lacked);
                    assert!(
                        ours.difference(other.unbordered()).map(point).eq(expected),
                        "{case:?}"
                    );
                }
            }
        }
    }
    macro_rules! check {
        ($($int:ty),*) => {$(
            let ends = [<$int>::MIN, <$int>::MAX].map(|end| end.try_into().unwrap());
            check::<$int, 2>(ends);
            check::<$int, 3>(ends);
        )*};
    }
    check!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);
}

#[test]
fn a_difference_is_our_cells_that_the_other_lacks() {
    let mut random = Rng::with_seed(25);
    for round in 0..4000 {
        let axes = 2 + round % 2;
        let side = if axes == 2 { 14 } else { 6 };
        let ours = Case::random(axes, &mut random, side, 1);
        let mut other = Case::random(axes, &mut random, side, 1);
        if round % 5 > 0 {
            let mut nudged = |at: Point, most: i128| {
                let most = i128::from(random.bool()) * most;
                at.map(|part| part + random.i128(-most..=most))
            };
            let point = nudged(ours.rule.point, ours.rule.size[0]);
            let border = ours.border.map(|at| nudged(at, 1));
            other = Case::new(FromPoint { point, ..ours.rule }, border);
            other.radius = ours.radius.map(|radius| radius + random.u32(..2));
        }
        if axes == 2 {
            ours.check_difference::<2>(other);
        } else {
            ours.check_difference::<3>(other);
        }
    }
}

/// On a large target, each of these has 10^9 cells or more.
#[test]
fn cost_follows_the_answer() {
    // A small target's batch is so small that a shell costs about as much as the area.
    let radius = if cfg!(spiral_grid_small_target) { 1000 } else { 40_000 };
    let zone = |x| Nearest::by_middle([x, 1_i64], [2, 2]).radius(radius);
    // A move of one cell uncovers one cell in each row.
    assert_eq!(zone(3).difference(zone(1)).count(), radius as usize + 1);
    let ball = Nearest::by_edge([0_i64; 3], [16; 3]);
    assert_eq!(ball.difference(ball).next(), None);
    let far = ball.within([100_000, -5_000_000, 7], [9_000_000; 3]);
    assert_eq!(far.walk().next(), Some([100_000, -1, 7]));
}

/// With lines along a coarse axis, a small target would take a minute for each of these.
#[test]
fn any_axis_may_be_the_fine_one() {
    for size in [[1, 4, 13], [13, 1, 4], [4, 13, 1]] {
        let ball = Nearest::by_middle([0_i64; 3], size).radius(119);
        assert_eq!(ball.walk().count(), 135_920);
    }
}

#[test]
fn a_side_under_1_is_refused() {
    for (size, axis) in [([0, 1, 1], 0), ([1, -1, 0], 1), ([9, 9, i32::MIN], 2)] {
        let error = Err(Error::SideUnderOne { axis });
        assert_eq!(
            [Nearest::try_by_middle([0; 3], size), Nearest::try_by_edge([0; 3], size)],
            [error; 2]
        );
    }
}

#[test]
#[should_panic = "component 1 of the cell size is under 1; each side must be 1 or more"]
fn a_side_under_1_panics_with_its_place() {
    let _ = Nearest::by_edge([0_u8; 2], [8, 0]);
}

#[test]
fn the_types_are_inferred_and_debug_shows_what_was_built() {
    let tiles: Nearest<glam::IVec2> = Nearest::by_middle(glam::ivec2(5, 9), glam::IVec2::splat(10));
    assert_eq!(tiles.walk().nth(1), Some(glam::ivec2(0, 1)));
    assert_eq!(
        Nearest::by_edge(glam::ivec3(-1, 1, 1), glam::IVec3::splat(4)).walk().next(),
        Some(-glam::IVec3::X)
    );
    assert_eq!(Nearest::by_edge((9_u8, 1, 1), (4, 4, 4)).walk().next(), Some((2, 0, 0)));

    let ours = Nearest::by_edge((5, 9), (2, 3)).radius(7).within((0, 0), (9, 9));
    assert_eq!(
        format!("{ours:?}"),
        "Nearest { by: Edge, point: (5, 9), size: (2, 3), radius: Some(7), within: Some([(0, 0), (9, 9)]) }"
    );
    assert_eq!(format!("{:?}", ours.walk()), "Walk { home: [2, 3], .. }");
    assert_eq!(HashSet::from([ours, ours.radius(7), ours.radius(8)]).len(), 2);
}
