//! Runs beside the oracle's cells, joined where they touch.

use fastrand::Rng;

use super::{Case, Kind, Limit};
use crate::oracle::Point;

/// `cells` in the order in which arrays compare, with each that follows the last along its row joined to it.
pub fn joined(kind: Kind, mut cells: Vec<Point>) -> Vec<[Point; 2]> {
    let along = if kind.in_space { 2 } else { 1 };
    cells.sort_unstable();
    let touch = |&before: &Point, after: &Point| {
        let mut next = before;
        next[along] += 1;
        next == *after
    };
    cells.chunk_by(touch).map(|run| [run[0], run[run.len() - 1]]).collect()
}

// `Case::check` compares the runs of every zone that the other tests walk.

#[test]
fn the_runs_of_random_zones_are_their_cells() {
    for kind in Kind::all() {
        let mut random = Rng::with_seed(35);
        for round in 0..1000 {
            let side = if kind.in_space { 7 } else { 18 };
            let case = Case::random(kind, &mut random, side, [0, 3, 20, 100_000][round % 4]);
            let expected = joined(kind, case.unsorted().collect());
            assert_eq!(case.ours().rows().collect::<Vec<_>>(), expected, "{case:?}");
        }
    }
}

#[test]
fn a_run_may_span_its_whole_type() {
    let [least, most] = [i64::MIN, i64::MAX].map(i128::from);
    for kind in Kind::FLAT {
        let bar = Case::new(kind, [most, least, 0]).spanning([most, most, 0]).radius(1);
        assert!(
            bar.ours().rows().eq([most - 1, most].map(|row| [[row, least, 0], [row, most, 0]]))
        );
        let post = Case::new(kind, [least, 0, 0]).spanning([most, 0, 0]).beyond(0).radius(2);
        let sides = [[[least, -2, 0], [least, -1, 0]], [[least, 1, 0], [least, 2, 0]]];
        assert!(post.ours().rows().take(2).eq(sides));
    }
}

/// Trying every row of the radius would take minutes, or years.
#[test]
fn a_border_that_touches_only_the_tip_costs_one_row() {
    for kind in Kind::all().filter(|kind| kind.shape != crate::oracle::Shape::Square) {
        let far = kind.reach();
        let along = if kind.in_space { 2 } else { 1 };
        let (mut min, mut tip) = ([-far; 3], [0; 3]);
        (min[along], tip[along]) = (far, far);
        let case = Case { half_height: 0, ..Case::new(kind, [0; 3]) }.within(min, [far; 3]);
        assert!(case.ours().rows().eq([[tip; 2]]), "{case:?}");
    }
}

#[test]
fn a_cylinder_that_lies_along_its_rows_has_whole_ones_round_its_hole() {
    let pipe = Case { axis: 2, radius: Some(Limit::Whole(1)), ..Case::new(Kind::CYLINDER, [0; 3]) };
    let runs = [[-1, 0], [0, -1], [0, 1], [1, 0]].map(|[x, y]| [[x, y, -2], [x, y, 2]]);
    assert!(pipe.beyond(0).ours().rows().eq(runs));
}
