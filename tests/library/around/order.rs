//! Which cells there are, and their order.

use fastrand::Rng;
use spiral_grid::{Around, Offset, Orientation, Spiral};

use super::{Case, Kind, Limit};
use crate::oracle::{self, Cell, Point, Shape, every_cell};
use crate::{cells, way};

/// Each cell's number from 1, or 0 for a cell that the zone lacks.
fn picture<const N: usize, const M: usize>(case: Case) -> [[u64; M]; N] {
    let ours = case.ours();
    let number = |row, col| ours.index([row as i128, col as i128, 0]).map_or(0, |index| index + 1);
    std::array::from_fn(|row| std::array::from_fn(|col| number(row, col)))
}

#[test]
fn the_orders_are_as_pictured() {
    let ulam = |kind| Case::new(kind, [2, 2, 0]).oriented(Orientation::ULAM).radius(2);
    #[rustfmt::skip]
    assert_eq!(picture(ulam(Kind::DIAMOND)), [
        [ 0,  0,  9, 0,  0],
        [ 0, 10,  3, 8,  0],
        [11,  4,  1, 2,  7],
        [ 0, 12,  5, 6,  0],
        [ 0,  0, 13, 0,  0],
    ]);
    #[rustfmt::skip]
    assert_eq!(picture(ulam(Kind::CIRCLE)), [
        [ 0, 0, 11, 0,  0],
        [ 0, 7,  3, 6,  0],
        [12, 4,  1, 2, 10],
        [ 0, 8,  5, 9,  0],
        [ 0, 0, 13, 0,  0],
    ]);
    #[rustfmt::skip]
    assert_eq!(picture(Case::new(Kind::SQUARE, [2, 1, 0]).spanning([1, 3, 0]).radius(1)), [
        [20,  7,  8,  9, 10],
        [19,  1,  2,  3, 11],
        [18,  4,  5,  6, 12],
        [17, 16, 15, 14, 13],
    ]);
    for orientation in Orientation::ALL {
        let square = Around::square(Offset::default()).oriented(orientation).radius(9);
        assert_eq!(cells(square), cells(Spiral::plane(orientation).rings(..=9)));
    }
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn every_small_border_matches_the_oracle() {
    for (kind, orientation) in
        Kind::FLAT.into_iter().flat_map(|kind| Orientation::ALL.map(|way| (kind, way)))
    {
        for [rows, cols, _] in every_cell([[0; 3], [5, 5, 0]]) {
            for centre in every_cell([[-3, -3, 0], [rows + 2, cols + 2, 0]]) {
                let case = Case::new(kind, centre).within([0; 3], [rows - 1, cols - 1, 0]);
                case.oriented(orientation).check(4);
            }
        }
    }
}

#[test]
fn every_small_wide_centre_matches_the_oracle() {
    let corners = || every_cell([[-1, -1, 0], [3, 4, 0]]);
    let mut orientations = Orientation::ALL.into_iter().cycle();
    for kind in Kind::FLAT {
        for (centre, corner) in corners().flat_map(|one| corners().map(move |other| (one, other))) {
            let case = Case::new(kind, centre).spanning(corner).within([0; 3], [2, 3, 0]);
            case.oriented(orientations.next().unwrap()).check(12);
        }
    }
}

#[test]
fn every_small_box_matches_the_oracle() {
    let mut orientations = Orientation::ALL.into_iter().cycle();
    for kind in Kind::all().filter(|kind| kind.in_space) {
        for last in every_cell([[0, 0, -1], [1, 2, 2]]) {
            for centre in every_cell([[-1; 3], last.map(|most| most + 1)]) {
                let case = Case::new(kind, centre).within([0; 3], last);
                case.oriented(orientations.next().unwrap()).check(3);
            }
        }
    }
}

#[test]
fn random_borders_and_radii_match_the_oracle_however_far_the_centre() {
    check_random_zones(20);
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn many_random_borders_and_radii_match_the_oracle() {
    check_random_zones(300);
}

fn check_random_zones(rounds: usize) {
    for kind in Kind::all() {
        let mut random = Rng::with_seed(10);
        let (small, large, rounds) =
            if kind.in_space { (6, 20, rounds) } else { (9, 150, 5 * rounds) };
        for _ in 0..rounds {
            Case::random(kind, &mut random, small, 5).check(100);
        }
        for round in 0..rounds / 9 {
            let away = [0, 30, 2000, kind.reach() >> 11, kind.reach() / 2, kind.reach()][round % 6];
            Case::random(kind, &mut random, large, away).check(12);
        }
    }
}

/// A circle's list ends at radius 8 or 64, and those in space by radius 16.
#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_large_zone_matches_the_oracle() {
    for (orientation, radius) in Orientation::ALL.into_iter().zip([7, 8, 9, 31, 63, 64, 65, 150]) {
        for kind in Kind::FLAT {
            let case = Case::new(kind, [3, -4, 0]).within([-160; 3], [160; 3]);
            case.oriented(orientation).radius(radius).check(40);
        }
    }
    for (kind, orientation) in Kind::all().filter(|kind| kind.in_space).zip(Orientation::ALL) {
        let case = Case::new(kind, [3, -4, 1]).oriented(orientation);
        case.within([-20; 3], [20; 3]).radius(18).check(20);
        case.within([-66, -70, -1], [70, 3, 2]).beyond(62).radius(67).check(10);
    }
}

#[test]
fn a_sphere_of_radius_100_has_4_187_857_cells() {
    assert_eq!(Case::new(Kind::CIRCLE.solid(), [0; 3]).radius(100).ours().len(), 4_187_857);
}

#[test]
fn a_box_of_one_layer_through_the_centre_is_the_flat_shape() {
    for kind in Kind::FLAT {
        let flat = Case::new(kind, [1, 2, 0]).within([-9, -80, 0], [30, 7, 0]);
        assert!(Case { kind: kind.solid(), ..flat }.ours().walk().eq(flat.ours().walk()));
    }
}

#[test]
fn a_wide_squares_ring_is_one_unbroken_loop() {
    for (orientation, distance) in Orientation::ALL.into_iter().zip(1..) {
        let case = Case::new(Kind::SQUARE, [0; 3]).spanning([1, -3, 0]).oriented(orientation);
        let ring: Vec<_> = case.ours().at_distance(distance).walk().collect();
        assert_eq!(ring.len() as u32, 8 + 8 * distance);
        for (a, b) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            assert_eq!(a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]), 1);
        }
    }
}

#[test]
fn a_transposed_orientation_gives_the_same_walk_with_rows_and_columns_swapped() {
    let swapped = |[row, col, layer]: Point| [col, row, layer];
    for orientation in Orientation::ALL {
        for kind in Kind::FLAT {
            let case = Case::new(kind, [0; 3]).radius(4);
            let one = case.spanning([1, 2, 0]).oriented(orientation);
            let other = case.spanning([2, 1, 0]).oriented(orientation.transposed());
            assert!(one.ours().walk().map(swapped).eq(other.ours().walk()));
        }
    }
}

#[test]
fn a_walk_tells_each_distance_and_is_the_zones_at_each_distance_in_turn() {
    for kind in Kind::all() {
        let mut random = Rng::with_seed(13);
        for round in 0..200 {
            let case = Case::random(kind, &mut random, 9, [4, 1000][round % 2]);
            let (ours, cells) = (case.ours(), case.expected());
            let expected: Vec<_> = cells.iter().map(|&at| (at, case.distance(at) as u32)).collect();
            assert!(ours.with_distance().iter().all(|found| *found == expected), "{case:?}");
            let first = expected.first().map_or(0, |cell| cell.1.saturating_sub(2));
            for distance in (first..first + 32).chain([0, u32::MAX]) {
                let at_distance = expected.iter().filter(|cell| cell.1 == distance);
                let found = ours.at_distance(distance).walk();
                assert!(found.eq(at_distance.map(|cell| cell.0)), "{distance} {case:?}");
            }
        }
    }
}

#[test]
fn squared_distances_are_exact() {
    let far = 2_000_000_000;
    let circle = Around::circle([-far, 0]).spanning([-far, 1]).within([0, -2], [1, 3]);
    let squared =
        |[row, col]: [i64; 2]| ((row + far).pow(2) + (col - col.clamp(0, 1)).pow(2)) as u64;
    let cells: Vec<_> = circle.walk().with_distance_squared().collect();
    assert!(cells.len() == 12 && cells.iter().all(|&(at, found)| found == squared(at)));
    let sphere = Around::sphere([0_i64; 3]).radius(3).walk().with_distance_squared();
    let right = sphere.filter(|(at, found)| at.iter().map(|n| n * n).sum::<i64>() == *found as i64);
    assert_eq!(right.count(), 123);
}

#[test]
fn any_mix_of_calls_behaves_as_on_a_vec() {
    for kind in Kind::all() {
        let mut random = Rng::with_seed(11);
        let (small, large, rounds) = if kind.in_space { (6, 24, 300) } else { (12, 200, 1500) };
        for round in 0..rounds {
            let side = if round % 50 == 0 { large } else { small };
            let case = Case::random(kind, &mut random, side, 4);
            let expected = case.expected();
            let reach = (side.pow(if kind.in_space { 3 } else { 2 }) / 9) as usize;
            let (skip, take) = (random.usize(..4), random.usize(..=2 * expected.len()));
            let (mut walk, skip, take) = match (round % 3, expected.get(take / 2)) {
                (0, _) => (case.ours().walk(), 0, usize::MAX),
                (1, Some(&seen)) => (case.ours().walk_after(seen), take / 2 + 1, usize::MAX),
                _ => (case.ours().range(skip as u64..(skip + take) as u64), skip, take),
            };
            let mut model = expected.into_iter().skip(skip).take(take);
            let in_border = every_cell(case.border.unwrap()).count();
            let mut past_the_end = 0;
            while past_the_end < 3 {
                let n = if random.u8(..60) == 0 { usize::MAX } else { random.usize(..reach) };
                let wanted = |at: &Point| (at[0] + 2 * at[1] + at[2]) % 5 == 0;
                match random.u8(..9) {
                    0..4 => assert_eq!(walk.next(), model.next()),
                    4..6 => assert_eq!(walk.next_back(), model.next_back()),
                    6 => assert_eq!(walk.nth(n), model.nth(n)),
                    7 => assert_eq!(walk.nth_back(n), model.nth_back(n)),
                    _ => assert_eq!(walk.find(wanted), model.find(wanted)),
                }
                let (least, most) = walk.size_hint();
                assert!(least <= model.len() && most >= Some(model.len()));
                assert!(most <= Some(in_border));
                assert!(kind.shape == Shape::Circle || Some(least) == most);
                assert_eq!(walk.count_and_last(), (model.len(), model.clone().next_back()));
                past_the_end += usize::from(model.len() == 0);
            }
            assert_eq!((walk.next(), walk.size_hint(), walk.remaining()), (None, (0, Some(0)), 0));
        }
    }
}

#[test]
fn a_size_hint_is_exact_in_the_list_and_otherwise_at_most_the_box() {
    let hint = |kind, radius| Case::new(kind, [0; 3]).radius(radius).ours().walk().size_hint();
    assert_eq!(hint(Kind::CIRCLE, 2), (13, Some(13)));
    assert_eq!(hint(Kind::SPHERE, 2), (33, Some(33)));
    assert_eq!(hint(Kind::CIRCLE, 100).1, Some(201 * 201));
    assert_eq!(hint(Kind::SPHERE, 20).1, Some(41 * 41 * 41));
    assert_eq!(hint(Kind::CYLINDER, 2).1, Some(5 * 5 * 5));
}

/// The offsets whose squared distance is from `near` to `far`.
fn thin_band(near: i64, far: i64) -> Vec<Cell> {
    let mut offsets = Vec::new();
    for row in -far.isqrt()..=far.isqrt() {
        let from = (near - row * row).max(0).isqrt();
        let cols = (from..).take_while(|col| row * row + col * col <= far);
        for col in cols.filter(|col| row * row + col * col >= near) {
            offsets.extend([(row, col), (row, -col)].into_iter().take(1 + usize::from(col > 0)));
        }
    }
    offsets
}

/// All outgrow a small target's buffer, and all but the first a large one's batch. 5,525² has cells on
/// the axes, and twice that on the diagonals.
#[test]
fn a_distance_with_very_many_cells_is_in_order() {
    let square = 5525 * 5525;
    for (distance, cells) in
        [(160_225_i64, 96), (48_612_265, 256), (square, 180), (2 * square, 180)]
    {
        let radius = (distance - 1).isqrt();
        let offsets = thin_band(radius * radius + 1, distance + 40);
        let at_distance = |&at: &Cell| at.0 * at.0 + at.1 * at.1 == distance;
        assert_eq!(offsets.iter().filter(|at| at_distance(at)).count(), cells);
        let far = Kind::CIRCLE.reach();
        for (orientation, least) in
            [(Orientation::SNAIL, -far as i64), (Orientation::TORNADO, -radius / 2)]
        {
            let mut expected: Vec<_> = offsets.iter().copied().filter(|at| at.0 >= least).collect();
            Shape::Circle.sort(&mut expected, way(orientation));
            let index = expected.iter().position(at_distance).unwrap() + cells / 2;
            let from = index.saturating_sub(1000);
            let expected: Vec<Point> = expected.into_iter().map(oracle::point).collect();

            let mut case =
                Case::new(Kind::CIRCLE, [0; 3]).within([least.into(), -far, 0], [far; 3]);
            case.radius = Some(Limit::Squared(distance as u64 + 40));
            let ours = case.oriented(orientation).beyond(radius as u32).ours();
            assert!(ours.range(from as u64..u64::MAX).eq(expected[from..].iter().copied()));
            assert!(ours.walk().rev().zip(expected[from..].iter().rev()).all(|(a, &b)| a == b));
            assert_eq!(ours.index(expected[index]), Some(index as u64));
            assert_eq!(ours.range(index as u64..u64::MAX).next(), Some(expected[index]));
        }
    }
}

/// A number has 4 × Π(exponent + 1) such cells if each of its primes is 1 more than a multiple of 4.
/// Here that is 2,304, and more in one octant than even a large target's buffer holds.
#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_distance_that_outgrows_every_buffer_is_in_order() {
    let level = 25 * 169 * 17 * 29 * 37 * 41 * 53 * 61;
    let mut expected = thin_band(level, level);
    assert_eq!(expected.len(), 2304);
    Shape::Circle.sort(&mut expected, oracle::SNAIL);
    let mut case = Case::new(Kind::CIRCLE, [0; 3]);
    case.beyond = Some(Limit::Squared(level as u64 - 1));
    case.radius = Some(Limit::Squared(level as u64));
    assert!(case.ours().walk().eq(expected.into_iter().map(oracle::point)));
}
