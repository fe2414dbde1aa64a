//! Going on from a cell, which the zone may or may not have.

use fastrand::Rng;

use super::{Case, Kind};
use crate::oracle::Point;

fn check(case: Case, cells: &[Point], at: Point) {
    let mut later = cells.iter().copied().filter(|&cell| case.compare(at, cell).is_lt());
    let len = later.clone().count();
    let ours = case.ours();
    assert!(ours.walk_after(at).eq(later.clone()), "{at:?} {case:?}");
    let mut walk = ours.walk_after(at);
    assert_eq!(walk.count_and_last(), (len, later.clone().next_back()), "{at:?} {case:?}");
    assert_eq!(walk.nth(len / 2), later.nth(len / 2), "{at:?} {case:?}");
    assert!(walk.rev().eq(later.rev()), "{at:?} {case:?}");
}

#[test]
fn a_walk_after_any_cell_has_the_cells_that_come_later() {
    for kind in Kind::all() {
        let mut random = Rng::with_seed(26);
        let (side, rounds) = if kind.in_space { (6, 120) } else { (10, 600) };
        for round in 0..rounds {
            let case = Case::random(kind, &mut random, side, [3, 3, 20, 300][round % 4]);
            let cells = case.expected();
            let [min, max] = case.border.unwrap();
            for _ in 0..4 {
                let at =
                    kind.fitted([0, 1, 2].map(|axis| random.i128(min[axis] - 3..=max[axis] + 3)));
                check(case, &cells, at);
                // A mirror image is in the same ring, and mostly outside the border.
                let mut image = at;
                let axis = random.usize(..if kind.in_space { 3 } else { 2 });
                image[axis] = 2 * case.centre[axis] - at[axis];
                check(case, &cells, image);
            }
        }
    }
}

#[test]
fn a_cell_that_is_out_of_reach_keeps_its_place() {
    for kind in Kind::all() {
        let case = Case::new(kind, [1, 0, 0]).within([-2; 3], [2; 3]);
        let cells = case.expected();
        for far in [1 << 20, 1 << 31, -(1 << 31), 1 << 40, -(1 << 60)] {
            check(case, &cells, [1, far, 0]);
            check(case, &cells, [far + 1, 0, 0]);
        }
    }
    for kind in Kind::FLAT {
        let far = kind.reach();
        let edge = Case::new(kind, [0; 3]).within([-far, -1, 0], [1 - far, 1, 0]);
        assert_eq!(edge.ours().walk_after([-far - 1, 0, 0]).next(), None);
        assert_eq!(edge.ours().walk_after([i64::MIN.into(), 0, 0]).next(), None);
    }
}

/// Counting the cells before these would take hours.
#[test]
fn a_walk_after_a_far_cell_does_not_count() {
    let after = |kind, at| Case::new(kind, [0; 3]).ours().walk_after(at).next();
    assert_eq!(after(Kind::SQUARE, [-2_000_000_000, 0, 0]), Some([-2_000_000_000, 1, 0]));
    assert_eq!(after(Kind::SQUARE.solid(), [-1_000_000, 0, 7]), Some([-1_000_000, 1, 7]));
    assert_eq!(after(Kind::DIAMOND.solid(), [-1_000_000, 0, 7]), Some([-999_999, 1, 7]));
    assert_eq!(after(Kind::CYLINDER, [1_000_000, -1, 0]), Some([1_000_000, 1, 0]));
}
