//! The cells that one zone has and another lacks.

use fastrand::Rng;

use super::{Case, Kind, Limit};
use crate::oracle::{Point, Shape};

#[test]
fn a_difference_is_our_cells_that_the_other_lacks() {
    check_random_pairs(200);
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn many_differences_are_our_cells_that_the_other_lacks() {
    check_random_pairs(1500);
}

fn check_random_pairs(rounds: usize) {
    for kind in Kind::all() {
        let mut random = Rng::with_seed(12);
        let (small, large, rounds) =
            if kind.in_space { (7, 20, rounds) } else { (14, 120, 4 * rounds) };
        for round in 0..rounds {
            let side = if round % 40 == 0 { large } else { small };
            let ours = Case::random(kind, &mut random, side, 3);
            let mut other = Case::random(kind, &mut random, side, 3);
            if round % 3 > 0 {
                let mut nudged = |at: Point| {
                    let step = i128::from(random.bool()) * 2;
                    kind.fitted(at.map(|part| part + random.i128(-step..=step)))
                };
                other = Case {
                    centre: nudged(ours.centre),
                    corner: ours.corner.map(&mut nudged),
                    border: ours.border.map(|corners| corners.map(nudged)),
                    ..ours
                };
                if let Some(Limit::Whole(radius)) = &mut other.radius {
                    *radius += random.u32(..2);
                }
                other.half_height += random.u32(..2);
            }
            let expected = ours.expected_without(other);
            let expected = expected.into_iter().map(|at| (at, ours.distance(at) as u32));
            let mut difference = ours.ours().difference(other);
            assert!(difference.by_ref().eq(expected), "{ours:?} {other:?}");
            assert_eq!(difference.next(), None);
        }
    }
}

fn lacked(ours: Case, other: Case) -> i128 {
    ours.ours().difference(other).count() as i128
}

/// Each of these has 10^9 cells or more.
#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_difference_after_a_small_change_does_not_look_at_the_area() {
    const R: i128 = 50_000;
    for kind in Kind::FLAT {
        let window = |at| Case::new(kind, [at, at, 0]).within([at - R; 3], [at + R; 3]);
        assert_eq!(lacked(window(1), window(0)), 4 * R + 1);
        let world = |at| Case::new(kind, [at, 0, 0]).within([-R; 3], [R; 3]);
        assert_eq!(lacked(world(1), world(0)), 0);
        assert_eq!(lacked(world(1).beyond(100), world(0).beyond(100)), 201);
        let grown = |to: i128| Case::new(kind, [0; 3]).within([-to; 3], [to; 3]);
        // A small target has too few cursors for this one, and does look at the area.
        let to = if cfg!(spiral_grid_small_target) { 200 } else { 20_000 };
        assert_eq!(lacked(grown(to + 1), grown(to)), 8 * to + 8);
        // The other's radius covers the world, though not by as much as the centres are apart.
        assert_eq!(lacked(world(-R), world(R).radius(3 * R as u32)), 0);
        let field = |at| Case::new(kind, [at, 0, 0]).spanning([at + R, R, 0]).radius(9);
        assert_eq!(lacked(field(1), field(0)), R + 19);
    }
    let zone = |at| Case::new(Kind::DIAMOND, [at, 0, 0]).radius(1_000_000);
    assert_eq!(lacked(zone(1), zone(0)), 2_000_001);
    let squares =
        [1, 0].map(|row| spiral_grid::Around::square([row, 0_i32]).within([-9, -9], [i32::MAX, 9]));
    assert_eq!(squares[0].difference(squares[1]).next(), None);
}

#[test]
fn a_difference_in_space_does_not_look_at_the_volume() {
    const R: i128 = 20_000;
    for kind in Kind::SOLID {
        let world = |at| Case::new(kind, [at, 0, 0]).within([-R; 3], [R; 3]);
        assert_eq!(lacked(world(1), world(0)), 0);
        // A step uncovers one cell in each line along it, and those make the flat shape.
        let holed = |at| world(at).beyond(30);
        let flat = Case::new(Kind { in_space: false, ..kind }, [0; 3]).radius(30);
        assert_eq!(lacked(holed(1), holed(0)), flat.ours().len().into());
    }
}

/// A zone whose radius is inside its border has a rim on every side, which a random border rarely has.
#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn whole_zones_differ_rightly_after_a_move_of_any_length() {
    for kind in Kind::all() {
        let mut random = Rng::with_seed(25);
        let (size, rounds) = if kind.in_space { (4, 100) } else { (8, 600) };
        let mut zone = || {
            let mut near =
                || kind.fitted([(); 3].map(|()| random.i128(-size..=size) >> random.u8(..3)));
            let mut case = Case::new(kind, near()).within([-2 * size; 3], [2 * size; 3]);
            case.corner = Some(near()).filter(|_| !kind.in_space && random.bool());
            let mut limit = |most: i128| match kind.shape {
                Shape::Circle => Limit::Squared(random.u64(..=most.pow(2) as u64)),
                _ => Limit::Whole(random.u32(..=most as u32)),
            };
            case.radius = Some(limit(2 * size));
            case.beyond = Some(limit(size)).filter(|_| random.bool());
            case
        };
        for round in 0..rounds {
            let (ours, mut other) = (zone(), zone());
            if round % 2 == 0 {
                // A step along one axis leaves only half of the rim in doubt.
                let step = |mut at: Point| {
                    at[round / 2 % if kind.in_space { 3 } else { 2 }] += other.centre[0];
                    at
                };
                other = Case { centre: step(ours.centre), corner: ours.corner.map(step), ..ours };
            }
            let expected = ours.expected_without(other).into_iter();
            let found = ours.ours().difference(other).map(|(at, _)| at);
            assert!(found.eq(expected), "{ours:?} {other:?}");
        }
    }
}

#[test]
fn a_zone_that_stays_inside_another_is_not_looked_at() {
    for kind in Kind::all() {
        let band = Case::new(kind, [0; 3]).beyond(500_000).radius(1_000_000);
        assert_eq!(lacked(band, band), 0);
        let wider = Case { centre: [1, 0, 0], ..band }.beyond(499_999).radius(1_000_001);
        assert_eq!(lacked(band, wider), 0);
        if kind.shape == Shape::Circle {
            // Neither radius is whole, and the second is only just a cell more than the first.
            let squared =
                |limit| Case { radius: Some(Limit::Squared(limit)), beyond: None, ..band };
            let zone = squared(1_000_001_000_000);
            assert_eq!(lacked(zone, zone), 0);
            assert_eq!(lacked(zone, Case { centre: [1, 0, 0], ..squared(1_000_003_000_003) }), 0);
        }
    }
}

#[test]
fn a_difference_does_not_look_at_the_area_of_a_wide_centre() {
    const R: i128 = 1_000_000_000;
    for kind in Kind::FLAT {
        let field = |col, rows, cols| {
            Case::new(kind, [0, col, 0]).spanning([rows - 1, col + cols - 1, 0]).radius(2)
        };
        assert_eq!(lacked(field(3, 1000, R), field(0, 1000, R)), 3 * 1004);
        assert_eq!(lacked(field(0, R, R), field(-10, R, R + 10)), 0);
        // The other's edge runs through the centre, and cuts off its last row or column.
        let all = Case::new(kind, [0; 3]).spanning([R, 999, 0]).radius(0);
        assert_eq!(lacked(all, all.within([0; 3], [R - 1, 999, 0])), 1000);
        let all = all.spanning([999, R, 0]);
        assert_eq!(lacked(all, all.within([0; 3], [999, R - 1, 0])), 1000);
    }
}

/// The rim would otherwise be as thick as the move, and have 10^9 cells.
#[test]
fn a_long_move_across_a_thin_border_does_not_look_at_a_thick_rim() {
    const R: i128 = 1_000_000_000;
    let strip = Case::new(Kind::CIRCLE, [0; 3]).within([0, 0, 0], [R, 9999, 0]).radius(R as u32);
    let moved = Case { centre: [0, -100_000, 0], ..strip };
    let tip = |case: Case| case.within([R - 9, 0, 0], [R, 9999, 0]);
    let expected = tip(strip).expected_without(tip(moved)).len();
    assert_eq!(lacked(strip, moved), expected as i128);
    // A small target has too few cursors for this one.
    if !cfg!(spiral_grid_small_target) {
        let strip = Case { kind: Kind::SQUARE, ..strip };
        assert_eq!(
            lacked(strip, Case { centre: [0, -R / 2, 0], ..strip }.radius(R as u32 - 1)),
            10_000
        );
    }
}

#[test]
fn a_far_hole_is_found_without_the_rings_before_it() {
    for kind in Kind::all() {
        let world = |at| Case::new(kind, [at, 0, 0]).within([-200_000; 3], [200_000; 3]);
        let hole = world(100_000).radius(3).ours().len();
        assert_eq!(lacked(world(0), world(100_000).beyond(3)), hole.into());
    }
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_cylinders_step_does_not_look_at_its_volume() {
    let flat = Case::new(Kind::CIRCLE, [0; 3]).radius(200).ours().len();
    let tall = |at| Case { half_height: 1_000_000, ..Case::new(Kind::CYLINDER, at).radius(200) };
    assert_eq!(lacked(tall([0, 1, 0]), tall([0; 3])), flat.into());
    // The other is a little wider, and has all of the rim's columns but one.
    let wider = Case { radius: Some(Limit::Squared(201 * 201 - 1)), ..tall([0; 3]) };
    assert_eq!(lacked(tall([1, 0, 0]), wider), 2_000_001);
}
