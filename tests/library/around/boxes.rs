//! The shapes in space in boxes of awkward forms, and levels that outgrow the sweep's buffer.

use spiral_grid::Orientation;

use super::{Case, Kind, Limit};
use crate::oracle::{Point, every_cell};

/// `at` with its components moved round by `turns` places.
fn turned(at: Point, turns: usize) -> Point {
    [0, 1, 2].map(|axis| at[(axis + turns) % 3])
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn thin_and_far_boxes_match_the_oracle_on_each_axis() {
    let boxes = [
        [[0, 0, 0], [40, 0, 40]],
        [[-25, -1, -20], [20, 1, 30]],
        [[-2, -300, -1], [1, 200, 1]],
        [[0, 5, 0], [0, 900, 0]],
        [[1000, 500, 333], [1010, 510, 343]],
        [[100_000, -12, -12], [100_002, 12, 12]],
        [[-30, 9000, -30], [30, 9000, 5]],
    ];
    let mut orientations = Orientation::ALL.into_iter().cycle();
    for kind in Kind::all().filter(|kind| kind.in_space) {
        for [min, max] in boxes {
            for turns in 0..3 {
                let case = Case { half_height: 200_000, ..Case::new(kind, [0; 3]) };
                let case = case.within(turned(min, turns), turned(max, turns));
                case.oriented(orientations.next().unwrap()).check(5);
            }
        }
    }
}

/// Checks one level of a sphere each way, and gives its number of cells. `layers` are its border.
fn check_level(level: i128, layers: [i128; 2], orientation: Orientation) -> usize {
    let radius = level.isqrt();
    let mut case = Case::new(Kind::SPHERE, [0; 3]).oriented(orientation);
    case = case.within([-radius, -radius / 2, layers[0]], [radius, radius, layers[1]]);
    case.beyond = Some(Limit::Squared(level as u64 - 1));
    case.radius = Some(Limit::Squared(level as u64));

    let mut expected = Vec::new();
    for [_, col, layer] in every_cell([[0, -radius / 2, layers[0]], [0, radius, layers[1]]]) {
        let rest = (level - col * col - layer * layer) as i64;
        let row = i128::from(rest.max(0).isqrt());
        if row * row == rest.into() {
            expected.extend([[row, col, layer], [-row, col, layer]]);
        }
    }
    expected.sort_by(|&a, &b| case.compare(a, b));
    expected.dedup();

    let ours = case.ours();
    assert!(ours.walk().eq(expected.iter().copied()), "{case:?}");
    assert!(ours.walk().rev().eq(expected.iter().rev().copied()), "{case:?}");
    let middle = expected.len() / 2;
    assert_eq!(ours.index(expected[middle]), Some(middle as u64));
    assert!(ours.walk_after(expected[middle]).eq(expected[middle + 1..].iter().copied()));
    assert!(ours.range(middle as u64..u64::MAX).eq(expected[middle..].iter().copied()));
    expected.len()
}

#[test]
fn a_level_with_more_cells_than_the_buffer_is_in_order() {
    // An eighth of these is still more than any target's buffer holds.
    assert!(check_level(300_089, [-550, 550], Orientation::TORNADO) > 3000);
}

/// A quarter of each of these flat rings outgrows a batch, and the last the sweep's buffer too.
#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_layer_with_very_many_cells_at_one_level_is_in_order() {
    for (flat_level, orientation) in
        [5525, 160_225, 243_061_325, 5525 * 5525 * 29 * 37 * 5].into_iter().zip(Orientation::ALL)
    {
        check_level(flat_level, [0, 0], orientation);
    }
    check_level(243_061_325 + 1, [-1, 1], Orientation::ULAM);
    check_level(243_061_325 + 4, [1, 2], Orientation::SNAIL);
    let level = 25 * 13 * 17 * 29 * 37 * 41 * 53 * 61;
    assert!(check_level(level, [0, 0], Orientation::SNAIL) > 1000);
}
