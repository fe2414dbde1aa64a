//! The cells that one view has and another lacks.

use std::collections::HashSet;

use fastrand::Rng;

use super::{Case, Kind, Limit};
use crate::oracle::Point;

#[test]
fn a_difference_is_our_cells_that_the_other_lacks() {
    for kind in Kind::all() {
        let mut random = Rng::with_seed(12);
        let (small, large, rounds) = if kind.in_space { (7, 20, 1500) } else { (14, 120, 6000) };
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
            }
            let theirs: HashSet<_> = other.expected().into_iter().collect();
            let expected = ours.expected().into_iter().filter(|at| !theirs.contains(at));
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
    let view = |at| Case::new(Kind::DIAMOND, [at, 0, 0]).radius(1_000_000);
    assert_eq!(lacked(view(1), view(0)), 2_000_001);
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
