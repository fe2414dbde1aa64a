//! `Nearest::search` beside trying every cell.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::{Case, Number, cell, point, rules};
use crate::oracle::{FromPoint, Point};

/// A search, with its types hidden so that one copy of the check serves them all.
pub type Search<'a> = &'a dyn Fn(&mut dyn FnMut(Point) -> Option<u64>) -> Option<(Point, u64)>;

pub fn erased<I: Number, const D: usize>(found: Option<([I; D], u64)>) -> Option<(Point, u64)> {
    found.map(|(at, least)| (point(at), least))
}

/// Checks a search among `cells`, each with its squared distance, in which each cell holds what `held`
/// gives. The result is the cells that it visited, and those that it had to.
pub fn check(
    cells: &HashMap<Point, u64>,
    radius: Option<u32>,
    held: &dyn Fn(Point, u64) -> Option<u64>,
    search: Search<'_>,
) -> [usize; 2] {
    let mut visited = HashSet::new();
    let mut best: Option<(Point, u64)> = None;
    let found = search(&mut |at| {
        let distance = cells[&at];
        assert!(visited.insert(at), "{at:?} was visited twice");
        assert!(best.is_none_or(|(_, least)| distance < least), "{at:?} is too far");
        let found = held(at, distance)?;
        if best.is_none_or(|(_, least)| found < least) {
            best = Some((at, found));
        }
        Some(found)
    });
    let is_in_radius = |&least: &u64| radius.is_none_or(|radius| least <= u64::from(radius).pow(2));
    assert_eq!(found, best.filter(|(_, least)| is_in_radius(least)));
    let least = cells.iter().filter_map(|(&at, &distance)| held(at, distance)).min();
    assert_eq!(found.map(|(_, least)| least), least.filter(is_in_radius));
    let must = cells.iter().filter(|&(_, &distance)| least.is_none_or(|least| distance < least));
    assert!(must.clone().all(|(at, _)| visited.contains(at)));
    [visited.len(), must.count()]
}

/// One cell in `one_in` holds a thing, which is up to `spread` farther than the cell, when squared.
pub fn scattered(seed: u64, one_in: u32, spread: u64) -> impl Fn(Point, u64) -> Option<u64> {
    move |at, distance| {
        let mixed = at.iter().fold(seed, |seed, &part| Rng::with_seed(seed ^ part as u64).u64(..));
        let mut random = Rng::with_seed(mixed);
        (random.u32(..one_in) == 0).then(|| distance.saturating_add(random.u64(..=spread)))
    }
}

impl Case {
    pub fn distances(self) -> HashMap<Point, u64> {
        let distance = |at| (self.rule.quadruple(at) as u64).div_ceil(4);
        self.expected().into_iter().map(|at| (at, distance(at))).collect()
    }

    pub fn check_search(self, held: &dyn Fn(Point, u64) -> Option<u64>) -> [usize; 2] {
        check(&self.distances(), self.radius, held, &|visit| match self.rule.axes {
            2 => erased(self.ours::<i64, 2>().search(|at| visit(point(at)))),
            _ => erased(self.ours::<i64, 3>().search(|at| visit(point(at)))),
        })
    }
}

#[test]
fn a_search_finds_the_least_and_visits_only_what_could_be_less() {
    let mut random = Rng::with_seed(30);
    for round in 0..3000 {
        let (axes, side) = [(2, 14), (3, 6)][round % 2];
        let case = Case::random(axes, &mut random, side, [0, 0, 3, 200, 100_000][round % 5]);
        let spread = [0, 3, 300, 1 << 20, u64::MAX][random.usize(..5)];
        case.check_search(&scattered(round as u64, 1 << random.u8(..8), spread));
    }
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn with_sides_of_1_and_1000_it_visits_at_most_ten_times_what_it_must() {
    for size in [[1, 1000, 1000], [1000, 1, 1000]] {
        for at in [[0; 3], [500; 3], [130, 999, 270], [-40_000, 0, 300]] {
            for rule in rules(at, size) {
                let max = size.map(|side| 2000 / side);
                let case = Case::new(rule, [max.map(|n| -n / 2), max]);
                for one_in in [3, 100, 2000] {
                    let [visited, must] = case.check_search(&scattered(1, one_in, 1000));
                    assert!(visited <= 10 * must.max(1), "{visited} {must} {case:?}");
                }
            }
        }
    }
}

/// From far past a corner, the cells that it must visit are only a sixth of their box.
#[test]
fn from_past_a_corner_it_visits_at_most_ten_times_what_it_must() {
    for (point, size, hit) in [
        ([-40_000, -700_000, -90], [1, 1, 1000], [71, 0, 0]),
        ([-400_000, -20_000, -80_000], [16; 3], [0, 33, 0]),
    ] {
        let rule = FromPoint { axes: 3, to_middle: false, point, size };
        let case = Case::new(rule, [[0; 3], [79, 39, 15]]);
        let [visited, must] = case.check_search(&|at, distance| (at == hit).then_some(distance));
        assert!(must > 100 && visited <= 10 * must, "{visited} {must} {case:?}");
    }
}

#[test]
fn a_far_point_does_not_search_its_way_to_the_border() {
    let rule = FromPoint { axes: 2, to_middle: false, point: [0; 3], size: [1; 3] };
    let far = Case::new(rule, [[1_000_000_000, -9_000_000, 0], [1_000_900_000, 9_000_000, 0]]);
    let mut visits = 0;
    let found = far.ours::<i64, 2>().search(|[row, col]| {
        visits += 1;
        (col == 5).then(|| (row * row + col * col) as u64)
    });
    assert_eq!(found, Some((cell([1_000_000_000, 5, 0]), 10_u64.pow(18) + 25)));
    assert!(visits <= 12, "{visits}");
}

#[test]
fn a_thing_beyond_the_radius_is_not_found_though_its_cell_is_within() {
    // The first is 1,601 away, in a cell that is too. The second is 1,606 away, in a cell that is 1,584.
    let nearest_in = |bucket: [i64; 2]| match bucket {
        [101, 0] => Some(1601 * 1601),
        [71, 70] => Some(1136 * 1136 + 1135 * 1135),
        _ => None,
    };
    for (radius, expected) in [(1600, None), (1601, Some(([101, 0], 1601 * 1601)))] {
        let zone = spiral_grid::Nearest::by_edge([15_i64, 0], [16; 2]).radius(radius);
        assert_eq!(zone.search(nearest_in), expected);
        assert_eq!(zone.within([0; 2], [999; 2]).wrapping([true; 2]).search(nearest_in), expected);
    }
}
