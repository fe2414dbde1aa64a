use std::ops::Bound;

use spiral_grid::{Offset, Orientation, Position, Size, Spiral};

use crate::oracle::{self, Cell};
use crate::{cell, cells, step, way};

const FAR: i64 = (1 << 31) - 1;

fn small_rectangles() -> impl Iterator<Item = (i64, i64, Size, Orientation)> {
    (0..100).flat_map(|n: i64| {
        Orientation::ALL.map(|way| (n / 10, n % 10, Size::new(n as u32 / 10, n as u32 % 10), way))
    })
}

fn assert_is(spiral: Spiral, expected: &[Cell], ring_of: impl Fn(Cell) -> i64) {
    assert_eq!(cells(spiral), expected, "{spiral:?}");
    assert!(spiral.walk().rev().map(cell).eq(expected.iter().rev().copied()));
    for (index, &(row, col)) in (0..).zip(expected) {
        let at = Position::new(row as u32, col as u32);
        assert_eq!((spiral.position(index), spiral.index(at)), (Some(at), Some(index)));
        assert_eq!(spiral.ring(at), Some(ring_of((row, col)) as u64));
    }
    assert_eq!(spiral.position(expected.len() as u64), None);
    for outside in [Position::new(spiral.size().rows, 0), Position::new(0, spiral.size().cols)] {
        assert_eq!((spiral.index(outside), spiral.ring(outside)), (None, None));
    }
    for ring in 0..14 {
        let within = expected.iter().copied().filter(|&at| ring_of(at) == ring as i64);
        assert!(spiral.rings(ring..=ring).map(cell).eq(within));
    }

    let mut from_legs = Vec::new();
    for leg in spiral.walk().legs() {
        let ((row, col), (down, right)) = (cell(leg.first()), step(leg.heading()));
        from_legs.extend((0..leg.len().into()).map(|i: i64| (row + i * down, col + i * right)));
        assert_eq!(from_legs.last(), Some(&cell(leg.last())));
    }
    assert_eq!(from_legs, expected);
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn every_small_outward_spiral_matches_the_oracle() {
    for (rows, cols, size, orientation) in small_rectangles() {
        for (row, col) in (-3..rows + 3).flat_map(|row| (-3..cols + 3).map(move |col| (row, col))) {
            let spiral = Spiral::outward_from(size, Offset::new(row, col), orientation);
            let expected = oracle::outward(rows, cols, (row, col), way(orientation));
            assert_is(spiral, &expected, |at| (at.0 - row).abs().max((at.1 - col).abs()));
        }
    }
}

#[test]
fn every_small_inward_spiral_matches_the_oracle() {
    for (rows, cols, size, orientation) in small_rectangles() {
        let expected = oracle::inward(rows, cols, way(orientation));
        let depth = |(row, col): Cell| row.min(col).min(rows - 1 - row).min(cols - 1 - col);
        assert_is(Spiral::inward(size, orientation), &expected, depth);
    }
}

#[test]
fn the_default_centre_is_a_middle_cell_and_covers_a_square_without_a_jump() {
    for (rows, cols, size, orientation) in small_rectangles() {
        let path = cells(Spiral::outward(size, orientation));
        let Some(&centre) = path.first() else { continue };
        assert!((2 * centre.0 + 1 - rows).abs() <= 1 && (2 * centre.1 + 1 - cols).abs() <= 1);
        assert_eq!(path, oracle::outward(rows, cols, centre, way(orientation)));
        if rows == cols {
            assert!(oracle::plane(centre, way(orientation)).take(path.len()).eq(path));
        }
    }
}

#[test]
fn the_plane_matches_the_oracle() {
    for orientation in Orientation::ALL {
        let plane = Spiral::plane(orientation);
        let expected: Vec<_> = oracle::plane((0, 0), way(orientation)).take(101 * 101).collect();
        assert_eq!(cells(plane.rings(..=50)), expected);
        for (index, (row, col)) in (0..).zip(expected) {
            let at = Offset::new(row, col);
            assert_eq!((plane.offset(index), plane.index(at)), (Some(at), Some(index)));
            assert_eq!(plane.ring(at), Some(row.abs().max(col.abs()) as u64));
        }
    }
}

/// Orders cells as the plane does, by ring and then by the way round it, in wide arithmetic.
fn plane_order(at: Cell, centre: Cell, orientation: Orientation) -> (i128, u8, i128) {
    let (down, right) =
        (i128::from(at.0) - i128::from(centre.0), i128::from(at.1) - i128::from(centre.1));
    let along = |heading| i128::from(step(heading).0) * down + i128::from(step(heading).1) * right;
    let (a, b) = (along(orientation.heading), along(orientation.heading.turned(orientation.turn)));
    match a.abs().max(b.abs()) {
        ring if b == -ring => (ring, 3, a),
        ring if a == -ring => (ring, 2, -b),
        ring if b == ring => (ring, 1, -a),
        ring => (ring, 0, b),
    }
}

#[test]
fn the_plane_is_exact_to_its_edge_and_gives_none_beyond() {
    let mut random = fastrand::Rng::with_seed(3);
    for orientation in Orientation::ALL {
        let plane = Spiral::plane(orientation);
        let corners = [(FAR, FAR), (FAR, -FAR), (-FAR, FAR), (-FAR, -FAR)];
        let anywhere = (0..5000).map(|_| {
            let reach = FAR >> random.u8(..31);
            (random.i64(-reach..=reach), random.i64(-reach..=reach))
        });
        for (row, col) in anywhere.chain(corners) {
            let (ring, side, along) = plane_order((row, col), (0, 0), orientation);
            let last = (2 * ring + 1).pow(2) - 1;
            let index = (last - 2 * ring * i128::from(3 - side) - (ring - along)) as u64;
            let at = Offset::new(row, col);
            assert_eq!((plane.index(at), plane.offset(index)), (Some(index), Some(at)));
            assert_eq!(plane.range(index..).next(), Some(at));
        }
        let len = u64::from(u32::MAX).pow(2);
        assert_eq!(plane.walk().remaining(), len);
        assert_eq!(plane.walk().last(), plane.offset(len - 1));
        assert_eq!((plane.offset(len), plane.offset(u64::MAX)), (None, None));
        for far in [FAR + 1, -FAR - 1, i64::MAX, i64::MIN] {
            assert_eq!(plane.index(Offset::new(far, 0)), None);
            assert_eq!(plane.index(Offset::new(0, far)), None);
        }
    }
}

#[test]
fn any_centre_however_far_keeps_the_planes_order() {
    let far = [i64::MIN, i64::MIN + 2, -1_000_000_000, -5, 1, 999_999_999, i64::MAX - 1, i64::MAX];
    for orientation in Orientation::ALL {
        for centre in far.into_iter().flat_map(|row| far.map(|col| (row, col))) {
            let spiral =
                Spiral::outward_from(Size::new(4, 5), Offset::new(centre.0, centre.1), orientation);
            let mut expected: Vec<Cell> = (0..20).map(|n| (n / 5, n % 5)).collect();
            expected.sort_by_key(|&at| plane_order(at, centre, orientation));
            assert_eq!(cells(spiral), expected);
            for (index, at) in (0..).zip(spiral) {
                let ring = plane_order(cell(at), centre, orientation).0 as u64;
                assert_eq!((spiral.index(at), spiral.ring(at)), (Some(index), Some(ring)));
                assert!(spiral.rings(ring..=ring).any(|other| other == at));
            }
        }
    }
}

#[test]
fn the_largest_rectangles_index_both_ways() {
    let mut random = fastrand::Rng::with_seed(4);
    for round in 0..4000 {
        let mut side = || u32::MAX >> [0, 0, 1, 15, 31][random.usize(..5)];
        let (size, orientation) = (Size::new(side(), side()), Orientation::ALL[round % 8]);
        let mut anywhere = || random.i64(..) >> random.u8(..40);
        let centre = Offset::new(anywhere(), anywhere());
        let outward = Spiral::outward_from(size, centre, orientation);
        for spiral in [outward, Spiral::inward(size, orientation)] {
            assert_eq!(spiral.walk().remaining(), size.area());
            for index in [0, random.u64(..size.area()), size.area() - 1] {
                assert_eq!(spiral.index(spiral.position(index).unwrap()), Some(index));
            }
        }
        let some = outward.range(random.u64(..size.area())..).take(4);
        assert!(some.is_sorted_by_key(|at| plane_order(cell(at), cell(centre), orientation)));
    }
}

/// Stepping over the skipped cells would take 10^12 steps.
#[test]
fn a_long_strip_is_walked_to_its_end() {
    let spiral =
        Spiral::outward_from(Size::new(1, 1_000_000), Offset::new(0, 0), Orientation::ULAM);
    assert!(spiral.walk().map(|at| at.col).eq(0..1_000_000));
}

#[test]
fn ranges_take_every_kind_of_bound() {
    let spiral = Spiral::outward(Size::square(7), Orientation::SNAIL);
    let all = cells(spiral);
    assert_eq!(cells(spiral.rings(1..)), all[1..]);
    assert_eq!(cells(spiral.rings(..2)), all[..9]);
    assert_eq!(cells(spiral.rings((Bound::Excluded(1), Bound::Included(u64::MAX)))), all[9..]);
    assert_eq!(cells(spiral.range(5..=40)), all[5..=40]);
    assert_eq!(cells(spiral.range(40..1000)), all[40..]);
    let backward = (Bound::Included(3), Bound::Excluded(1));
    for mut empty in [spiral.rings(4..), spiral.range(49..), spiral.rings(backward)] {
        assert_eq!((empty.len(), empty.legs().next(), empty.next()), (0, None, None));
    }
}

#[test]
fn len_and_contains_agree_with_the_oracles_cells() {
    let mut random = fastrand::Rng::with_seed(35);
    for _ in 0..200 {
        let (spiral, cells) = crate::random_spiral(&mut random, 5);
        assert_eq!((spiral.len(), spiral.is_empty()), (cells.len() as u64, cells.is_empty()));
        for at in (0..36).map(|i| Position::new(i / 6, i % 6)) {
            assert_eq!(spiral.contains(at), cells.contains(&crate::cell(at)));
        }
    }
    let (plane, last) = (Spiral::plane(Orientation::ULAM), i64::from(i32::MAX));
    assert_eq!(plane.len(), u64::from(u32::MAX).pow(2));
    assert!(plane.contains(Offset::new(-last, last)) && !plane.contains(Offset::new(-last - 1, 0)));
}
