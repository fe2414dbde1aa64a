//! `Nearest` on maps that wrap, beside the shorter way round worked out for every cell.

use std::array;
use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use spiral_grid::Nearest;
use spiral_grid::wrapping::Wrapping;

use super::reach::until_reach;
use super::{Case, REACH, cell, point, rules, search};
use crate::oracle::{FromPoint, Point, every_cell, nearest_copy};

/// A zone, and the axes on which it wraps.
type Torus = (Case, [bool; 3]);

/// The cells in order, each with its squared distance, or with `None` if it is past the reach.
fn expected((case, wraps): Torus) -> Vec<(Point, Option<u64>)> {
    let rule = case.rule;
    let to_point = |axis: usize, at: i128| {
        let line =
            FromPoint { axes: 1, point: [rule.point[axis]; 3], size: [rule.size[axis]; 3], ..rule };
        line.quadruple([at; 3])
    };
    // The cell before the point's own can be as near as that is.
    let first = array::from_fn(|axis| rule.point[axis].div_euclid(rule.size[axis]) - 1);
    let wraps = array::from_fn(|axis| wraps[axis] && axis < rule.axes);
    let mut copies: Vec<_> = every_cell(case.border)
        .map(|at| (nearest_copy(at, case.border, wraps, first, to_point), at))
        .map(|(copy, at)| (rule.quadruple(copy), copy, at))
        .collect();
    copies.retain(|&(quadruple, ..)| {
        case.radius.is_none_or(|radius| quadruple <= 4 * i128::from(radius).pow(2))
    });
    copies.sort_unstable();
    let squared =
        |quadruple| (quadruple <= 4 * REACH * REACH).then(|| (quadruple as u64).div_ceil(4));
    copies.into_iter().map(|(quadruple, _, at)| (at, squared(quadruple))).collect()
}

fn ours<const D: usize>((case, wraps): Torus) -> Wrapping<Nearest<[i64; D], i64, D>, D> {
    case.ours().wrapping(array::from_fn(|axis| wraps[axis]))
}

/// Checks the walk, `contains`, a search, and the difference from `other`.
fn check(torus: Torus, other: Torus) {
    fn check_as<const D: usize>(torus: Torus, other: Torus) {
        let (zone, all) = (ours::<D>(torus), expected(torus));
        let cells: Vec<_> = all.iter().map_while(|&(at, squared)| Some((at, squared?))).collect();
        let is_cut = cells.len() < all.len();
        let mut walked =
            zone.walk().with_distance_squared().map(|(at, squared)| (point(at), squared));
        assert_eq!(until_reach(&mut walked), (cells.clone(), is_cut), "{torus:?}");

        let theirs: HashSet<_> = expected(other).into_iter().map(|(at, _)| at).collect();
        let lacked: Vec<_> =
            cells.iter().map(|&(at, _)| at).filter(|at| !theirs.contains(at)).collect();
        let loses_a_cell = all[cells.len()..].iter().any(|(at, _)| !theirs.contains(at));
        let found = until_reach(&mut zone.difference(ours(other)).map(point));
        // A point that is over 2⁶³ cells away is not compared with ours.
        let [from, to] = [torus, other].map(|(case, _)| case.rule.point);
        let is_in_doubt = is_cut && (0..D).any(|axis| from[axis].abs_diff(to[axis]) >> 63 > 0);
        assert_eq!(found, (lacked, loses_a_cell || is_in_doubt && found.1), "{torus:?} {other:?}");

        let all: HashMap<_, _> = all.into_iter().collect();
        let [min, max] = torus.0.border;
        for at in
            every_cell(Case::new(torus.0.rule, [min.map(|n| n - 1), max.map(|n| n + 1)]).border)
        {
            assert_eq!(zone.contains(cell(at)), all.contains_key(&at), "{at:?} {torus:?}");
        }
        if !is_cut {
            let (cells, held) = (cells.into_iter().collect(), search::scattered(3, 9, 50));
            search::check(&cells, torus.0.radius, &held, &|visit| {
                search::erased(zone.search(|at| visit(point(at))))
            });
        }
    }
    if torus.0.rule.axes == 2 { check_as::<2>(torus, other) } else { check_as::<3>(torus, other) }
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn every_point_of_a_small_map_matches_the_shorter_way_round() {
    for last in [[0, 1, 2], [1, 2, 0], [3, 4, 1], [7, 7, 0]] {
        for at in every_cell([[-2, 0, 1], [5, 7, 2]]) {
            for rule in rules(at, [2, 3, 2]) {
                let case = Case::new(rule, [[0; 3], last]);
                let moved = Case {
                    rule: FromPoint { point: [at[1], at[0], 0], ..rule },
                    radius: Some(4),
                    ..case
                };
                check((case, [true; 3]), (moved, [true; 3]));
            }
        }
    }
}

#[test]
fn random_zones_and_their_differences_match_the_shorter_way_round() {
    let mut random = Rng::with_seed(33);
    for round in 0..3000 {
        let (axes, side) = [(2, 10), (3, 5)][round % 2];
        let mut torus = || {
            let mut case = Case::random(axes, &mut random, side, [0, 2, 1000][round % 3]);
            case.radius = case.radius.map(|_| random.u32(..5 * case.rule.size[0] as u32));
            (case, [(); 3].map(|()| random.u8(..4) > 0))
        };
        let (ours @ (case, wraps), mut other) = (torus(), torus());
        if round % 5 > 0 {
            let FromPoint { point, size, .. } = case.rule;
            let point = array::from_fn(|axis| point[axis] + random.i128(-size[axis]..=size[axis]));
            other = (Case { rule: FromPoint { point, ..case.rule }, ..case }, wraps);
        }
        check(ours, other);
    }
}

#[test]
fn very_large_cells_and_very_far_points_match_the_shorter_way_round() {
    let most = i128::from(i64::MAX);
    for size in [[most, 1 << 33, 5], [1 << 40, 1, most - 1]] {
        for at in [[3, -4, 0], [most - 2, most, -most], size.map(|side| side / 2)] {
            for rule in rules(at, size) {
                let case = Case::new(rule, [[-1; 3], [1, 2, 0]]);
                let other = Case { rule: FromPoint { point: at.map(|n| -n), ..rule }, ..case };
                for wraps in [[true; 3], [true, false, true]] {
                    check((case, wraps), (other, wraps));
                }
            }
        }
    }
}

#[test]
fn with_no_border_the_map_is_the_whole_type() {
    let bytes = Nearest::by_edge([1_u8, 8], [16, 16]).radius(1).wrapping([true; 2]);
    assert!(bytes.walk().eq([[0, 0], [255, 0]]));
    // The first side does not fit in an `i64`.
    let words = Nearest::by_edge([2, u64::MAX], [u64::MAX, 1]).radius(2).wrapping([true; 2]);
    let most = u64::MAX;
    let cells = [
        [0, most - 1],
        [0, most],
        [0, most - 2],
        [0, 0],
        [most, most - 1],
        [most, most],
        [0, most - 3],
        [0, 1],
    ];
    assert!(words.walk().eq(cells));
}

/// Each zone has over 10⁹ cells.
#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_step_across_the_seam_looks_only_at_a_shell() {
    // A small target's batch is so small that a shell costs about as much as the area.
    let radius = if cfg!(spiral_grid_small_target) { 1000 } else { 40_000 };
    let zone = |x, radius| {
        let zone = Nearest::by_middle([x, 1_i64], [2, 2]).radius(radius);
        zone.within([0, 0], [99_999, 99_999]).wrapping([true; 2])
    };
    assert_eq!(zone(1, radius).difference(zone(199_999, radius)).count(), radius as usize + 1);
    // With no radius, both have the whole map.
    assert_eq!(zone(1, u32::MAX).difference(zone(199_999, u32::MAX)).next(), None);
}
