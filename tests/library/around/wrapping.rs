//! Maps that wrap, beside the shorter way round worked out for every cell.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use spiral_grid::around::Circle;
use spiral_grid::wrapping::{Wrapping, Wraps};
use spiral_grid::{Around, Axis};

use super::{Case, Kind};
use crate::oracle::{Point, every_cell, nearest_copy};

/// A zone, and the axes on which it wraps.
pub type Torus = (Case, [bool; 3]);

/// The cells in order, each with its distance.
fn expected((case, wraps): Torus) -> Vec<(Point, u32)> {
    let border = case.border.unwrap();
    let [one, other] = case.corners();
    let to_centre = |axis: usize, at: i128| {
        (at - at.clamp(one[axis].min(other[axis]), one[axis].max(other[axis]))).abs()
    };
    let first: Point = [0, 1, 2].map(|axis| one[axis].min(other[axis]));
    let unbordered = case.within([i128::MIN; 3], [i128::MAX; 3]);
    let mut copies: Vec<_> = every_cell(border)
        .map(|at| (nearest_copy(at, border, wraps, first, to_centre), at))
        .filter(|&(copy, _)| unbordered.has(copy))
        .collect();
    copies.sort_by(|a, b| case.compare(a.0, b.0));
    copies.into_iter().map(|(copy, at)| (at, case.distance(copy) as u32)).collect()
}

fn check(torus @ (case, wraps): Torus) {
    let (ours, expected) = (case.ours(), expected(torus));
    assert_eq!(ours.wrapped_walk(wraps), expected, "{torus:?}");
    assert_eq!(ours.wrapped_len_and_is_empty(wraps), (expected.len() as u64, expected.is_empty()));
    let [min, max] = case.border.unwrap();
    for (index, &(at, _)) in expected.iter().enumerate().step_by(expected.len() / 4 + 1) {
        let later =
            (expected.get(index + 1).map(|&(at, _)| at), (expected.len() - index - 1) as u64);
        let copy = [0, 1, 2]
            .map(|axis| at[axis] - i128::from(wraps[axis]) * 2 * (max[axis] - min[axis] + 1));
        assert_eq!(
            [at, copy].map(|at| ours.wrapped_walk_after(wraps, at)),
            [later; 2],
            "{torus:?}"
        );
    }
    let cells: HashMap<_, _> = expected.into_iter().collect();
    let nearby = case.within(min.map(|n| n - 1), max.map(|n| n + 1));
    for at in every_cell(nearby.border.unwrap()) {
        assert_eq!(ours.wrapped_contains(wraps, at), cells.contains_key(&at), "{at:?} {torus:?}");
        assert_eq!(ours.wrapped_distance(wraps, at), cells.get(&at).copied(), "{at:?} {torus:?}");
    }
}

fn random_torus(kind: Kind, random: &mut Rng) -> Torus {
    let away = [0, 0, 3, 1000][random.usize(..4)];
    let mut case = Case::random(kind, random, if kind.in_space { 5 } else { 9 }, away);
    // The limits were chosen for the long way to the border.
    case.radius = case.radius.and(case.radius(random.u32(..8)).radius);
    case.beyond = case.beyond.and(case.beyond(random.u32(..3)).beyond);
    (case, [random.u8(..4) > 0, random.u8(..4) > 0, kind.in_space && random.u8(..4) > 0])
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn every_small_map_matches_the_shorter_way_round() {
    for kind in Kind::all() {
        for last in every_cell([[0; 3], kind.fitted([3, 4, 2])]) {
            for wraps in [[true, true, kind.in_space], [true, false, false], [false, true, false]] {
                for centre in [[0; 3], last, [-1, 7, 1]] {
                    check((Case::new(kind, kind.fitted(centre)).within([0; 3], last), wraps));
                }
            }
        }
    }
}

#[test]
fn random_zones_match_the_shorter_way_round() {
    for kind in Kind::all() {
        let mut random = Rng::with_seed(31);
        for _ in 0..400 {
            check(random_torus(kind, &mut random));
        }
    }
}

#[test]
fn a_difference_is_right_for_any_two_zones() {
    for kind in Kind::all() {
        let mut random = Rng::with_seed(32);
        for round in 0..800 {
            let ours @ (case, wraps) = random_torus(kind, &mut random);
            let mut other = random_torus(kind, &mut random);
            if round % 4 > 0 {
                let step = kind.fitted([(); 3].map(|()| random.i128(-2..=2)));
                let moved = |at: Point| [0, 1, 2].map(|axis| at[axis] + step[axis]);
                let (centre, corner) = (moved(case.centre), case.corner.map(moved));
                let radius = if round % 4 == 1 { other.0.radius } else { case.radius };
                other = (
                    Case { centre, corner, radius, ..case },
                    if round % 16 == 2 { other.1 } else { wraps },
                );
            }
            let theirs: HashSet<_> = expected(other).into_iter().map(|(at, _)| at).collect();
            let lacked =
                expected(ours).into_iter().map(|(at, _)| at).filter(|at| !theirs.contains(at));
            let found = case.ours().wrapped_difference(wraps, other);
            assert_eq!(found, lacked.collect::<Vec<_>>(), "{ours:?} {other:?}");
        }
    }
}

/// Each zone has over 10¹⁰ cells.
#[test]
fn a_step_across_the_seam_looks_only_at_a_rim() {
    let zone =
        |row| Case::new(Kind::SQUARE, [row, 7, 0]).within([0; 3], [999_999; 3]).radius(50_000);
    let wraps = [true, true, false];
    let new = zone(0).ours().wrapped_difference(wraps, (zone(999_999), wraps));
    assert!(new.len() == 100_001 && new.iter().all(|at| at[0] == 50_000));
    // These are wider than the map, and so both have all of it.
    let wide = |row| zone(row).radius(9_000_000).within([0; 3], [99_999; 3]);
    assert!(wide(0).ours().wrapped_difference(wraps, (wide(99_999), wraps)).is_empty());
}

#[test]
fn with_no_border_the_map_is_the_whole_type() {
    let all: Wrapping<Around<Circle, [u8; 2], u8>> = Around::circle([250, 3]).wrapping([true; 2]);
    let case = Case::new(Kind::CIRCLE, [250, 3, 0]).within([0; 3], [255; 3]);
    let cells =
        all.walk().with_distance().map(|([row, col], far)| ([row.into(), col.into(), 0], far));
    assert!(cells.eq(expected((case, [true, true, false]))));

    let (least, most) = (i64::MIN, i64::MAX);
    let wraps = [true, true, false];
    let corner = Case::new(Kind::DIAMOND, [most.into(), least.into(), 0]).radius(1);
    let cells = [[most, least], [most - 1, least], [most, least + 1], [least, least], [most, most]];
    let cells = cells.map(|[row, col]| [row.into(), col.into(), 0]);
    assert!(corner.ours().wrapped_walk(wraps).into_iter().map(|(at, _)| at).eq(cells));
    let moved = Case { centre: cells[3], ..corner };
    assert_eq!(
        corner.ours().wrapped_difference(wraps, (moved, wraps)),
        [cells[1], cells[2], cells[4]]
    );

    let column = Around::cylinder([0, u64::MAX, 0], Axis::Y, 1).radius(0).wrapping([true; 3]);
    assert!(column.walk().map(|at| at[1]).eq([u64::MAX, u64::MAX - 1, 0]));
}

#[test]
fn generic_code_can_send_a_walk_which_counts_and_jumps_as_the_zone_does() {
    fn count_elsewhere<Z: Wraps + 'static>(zone: Wrapping<Z>) -> usize {
        let (walk, nothing) = (zone.walk(), zone.difference(zone));
        std::thread::spawn(move || walk.count() + nothing.count()).join().unwrap()
    }

    // Stepping through these would take minutes.
    let zone = Around::square([0, 0]).within([0, 0], [60_000, 60_000]).wrapping([true; 2]);
    assert_eq!(count_elsewhere(zone), 60_001 * 60_001);
    assert_eq!(zone.walk().nth(60_001 * 60_001 - 1), Some([30_001, 30_001]));
    assert_eq!(zone.walk().last(), Some([30_001, 30_001]));
    assert_eq!(zone.walk().with_distance().last(), Some(([30_001, 30_001], 30_000)));
    assert_eq!(zone.walk().nth_back(60_001 * 60_001 - 2), Some([60_000, 0]));
    assert_eq!(zone.walk().with_distance().rev().nth(1), Some(([30_002, 30_001], 30_000)));
}

#[test]
fn a_centre_lies_across_the_seam_if_a_corner_is_past_the_border() {
    let ship = |first, last| {
        let case = Case::new(Kind::CIRCLE, [0, first, 0]).spanning([0, last, 0]);
        (case.within([0; 3], [9; 3]).radius(0), [true, true, false])
    };
    let columns = |torus: Torus| {
        check((torus.0.radius(4), torus.1));
        torus.0.ours().wrapped_walk(torus.1).into_iter().map(|(at, _)| at[1]).collect::<Vec<_>>()
    };
    assert_eq!([ship(9, 11), ship(-1, 1), ship(11, 9)].map(columns), [[9, 0, 1]; 3]);
    assert_eq!(columns(ship(9, 1)), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
}

#[test]
fn a_wrapped_zone_is_a_plain_value() {
    let zone = |axes| Around::square([0, 0]).wrapping(axes);
    assert_eq!(HashSet::from([zone([true; 2]), zone([true; 2]), zone([true, false])]).len(), 2);
    assert!(format!("{:?}", zone([true, false])).ends_with("axes: [true, false] }"));
}
