//! Nearest-first orders, beside sorting and the loops written by hand.

use divan::{Bencher, black_box};
use spiral_grid::around::Circle;
use spiral_grid::{Around, Orientation, Size, View};

use crate::by_hand::{cached_circle, hand_diamond, hand_nearest_wide, sorted_circle, sorted_map};
use crate::maps::{self, SIDE, add_up};

/// The argument is the radius.
#[divan::bench_group(min_time = 0.3)]
mod circle {
    use super::*;

    const RADII: [u32; 4] = [8, 32, 128, 1024];

    #[divan::bench(args = RADII, sample_count = 10)]
    fn ours(radius: u32) {
        add_up(Around::circle(black_box((0, 0))).radius(black_box(radius)));
    }

    #[divan::bench(args = RADII, sample_count = 10)]
    fn sorted(bencher: Bencher, radius: u32) {
        let mut room = vec![(0, 0); (2 * radius as usize + 1).pow(2)];
        let len = sorted_circle(radius as i32, &mut room).len();
        assert_eq!(Around::circle((0, 0)).radius(radius).len(), len as u64);
        bencher.bench_local(|| {
            add_up(sorted_circle(black_box(radius) as i32, &mut room).iter().copied());
        });
    }

    #[divan::bench(args = [128])]
    fn difference(radius: u32) {
        let zone = |row| Around::circle(black_box((row, 0))).radius(black_box(radius));
        add_up(zone(1).difference(zone(0)));
    }
}

/// A circle on a map, beside a list that was sorted once and kept. The argument is the radius.
#[divan::bench_group(min_time = 0.3)]
mod cached {
    use super::*;

    const RADII: [u32; 3] = [4, 12, 32];
    const MIDDLE: (i32, i32) = (500, 500);
    const NEAR_AN_EDGE: (i32, i32) = (2, 500);

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "each row is a loop written in place")]
    fn zone(centre: (i32, i32), radius: u32) -> Around<Circle, (i32, i32)> {
        let last = black_box(SIDE as i32) - 1;
        Around::circle(black_box(centre)).radius(black_box(radius)).within((0, 0), (last, last))
    }

    #[inline]
    fn at(map: &[u8], row: i32, col: i32) -> u32 {
        map[row as usize * SIDE + col as usize].into()
    }

    fn kept(bencher: Bencher, centre: (i32, i32), radius: u32) {
        let mut room = vec![(0, 0); (2 * radius as usize + 1).pow(2)];
        let offsets = sorted_circle(radius as i32, &mut room);
        let mut cells = 0;
        cached_circle(offsets, SIDE as i32, centre, |_, _| cells += 1);
        assert_eq!(zone(centre, radius).len(), cells);
        bencher.bench_local(|| {
            let (map, side) = (maps::bytes(), black_box(SIDE as i32));
            let mut sum = 0;
            cached_circle(black_box(offsets), side, black_box(centre), |row, col| {
                sum += at(map, row, col);
            });
            sum
        });
    }

    #[divan::bench(args = RADII)]
    fn for_loop(radius: u32) -> u32 {
        let map = maps::bytes();
        let mut sum = 0;
        for (row, col) in zone(MIDDLE, radius) {
            sum += at(map, row, col);
        }
        sum
    }

    #[divan::bench(args = RADII)]
    fn sum(radius: u32) -> u32 {
        let map = maps::bytes();
        zone(MIDDLE, radius).walk().map(|(row, col)| at(map, row, col)).sum()
    }

    #[divan::bench(args = RADII)]
    fn reversed(radius: u32) -> u32 {
        add_up(zone(MIDDLE, radius).walk().rev())
    }

    /// A zone that was made elsewhere, so that the compiler knows nothing of it.
    #[divan::bench(args = RADII)]
    fn unknown(radius: u32) -> u32 {
        let map = maps::bytes();
        let mut sum = 0;
        for (row, col) in black_box(zone(MIDDLE, radius)) {
            sum += at(map, row, col);
        }
        sum
    }

    #[divan::bench(args = RADII)]
    fn with_distance(radius: u32) -> u32 {
        let map = maps::bytes();
        let mut sum = 0;
        for ((row, col), distance) in zone(MIDDLE, radius).walk().with_distance() {
            sum += at(map, row, col) + distance;
        }
        sum
    }

    /// An orientation that is known only at run time, and another integer type.
    #[divan::bench(args = RADII)]
    fn turned(radius: u32) -> u32 {
        let (map, last) = (maps::bytes(), black_box(SIDE) - 1);
        let zone = Around::circle(black_box((500, 500))).radius(black_box(radius));
        let mut sum = 0;
        for (row, col) in zone.within((0, 0), (last, last)).oriented(black_box(Orientation::ULAM)) {
            sum += u32::from(map[row * SIDE + col]);
        }
        sum
    }

    #[divan::bench(args = RADII)]
    fn list(bencher: Bencher, radius: u32) {
        kept(bencher, MIDDLE, radius);
    }

    #[divan::bench(args = RADII)]
    fn cut_for_loop(radius: u32) -> u32 {
        let map = maps::bytes();
        let mut sum = 0;
        for (row, col) in zone(NEAR_AN_EDGE, radius) {
            sum += at(map, row, col);
        }
        sum
    }

    #[divan::bench(args = RADII)]
    fn cut_list(bencher: Bencher, radius: u32) {
        kept(bencher, NEAR_AN_EDGE, radius);
    }
}

/// A whole map from its corner. The argument is the side.
#[divan::bench_group(sample_count = 5)]
mod map {
    use super::*;

    const SIDES: [i32; 2] = [2000, 4000];

    #[divan::bench(args = SIDES)]
    fn ours(side: i32) {
        add_up(Around::circle(black_box((0, 0))).within((0, 0), black_box((side - 1, side - 1))));
    }

    #[divan::bench(args = SIDES)]
    fn sorted(bencher: Bencher, side: i32) {
        let mut room = vec![(1, 1); (side * side) as usize];
        bencher.bench_local(|| add_up(sorted_map(black_box(side), &mut room).iter().copied()));
    }
}

/// The argument is the cells for each free one.
#[divan::bench_group(min_time = 0.3, sample_count = 10)]
mod search {
    use super::*;

    const ONE_IN: [u32; 3] = [10, 100, 1000];

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "each row is a loop written in place")]
    fn zone(side: i32, start: (i32, i32)) -> Around<Circle, (i32, i32)> {
        Around::circle(start).within((0, 0), (side - 1, side - 1))
    }

    #[inline]
    fn squared(start: (i32, i32), (row, col): (i32, i32)) -> i32 {
        (row - start.0).pow(2) + (col - start.1).pow(2)
    }

    #[divan::bench(args = ONE_IN)]
    fn nearest_for_loop(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::nearest, |free, side, start| {
            for (row, col) in zone(side, start) {
                if free[row as usize * SIDE + col as usize] {
                    return Some(squared(start, (row, col)));
                }
            }
            None
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn nearest_find(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::nearest, |free, side, start| {
            let mut cells = zone(side, start).walk();
            let found = cells.find(|&(row, col)| free[row as usize * SIDE + col as usize])?;
            Some(squared(start, found))
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn nearest_grid_around(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::nearest, |free, side, start| {
            let grid = View::new(free, Size::square(side as u32)).ok()?;
            for (at, &is_free) in grid.around(Around::circle(start)) {
                if is_free {
                    return Some(squared(start, at));
                }
            }
            None
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn nearest_map_find(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::nearest, |free, side, start| {
            let cells = zone(side, start).walk();
            let index =
                cells.map(|(row, col)| row as usize * SIDE + col as usize).find(|&i| free[i])?;
            Some(squared(start, ((index / SIDE) as i32, (index % SIDE) as i32)))
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn nearest_with_distance(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::nearest, |free, side, start| {
            for ((row, col), squared) in zone(side, start).walk().with_distance_squared() {
                if free[row as usize * SIDE + col as usize] {
                    return Some(squared as i32);
                }
            }
            None
        });
    }

    /// An orientation that is known only at run time, and another integer type.
    #[divan::bench(args = ONE_IN)]
    fn nearest_turned(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::nearest, |free, side, start| {
            let last = side as u16 - 1;
            let zone =
                Around::circle((start.0 as u16, start.1 as u16)).within((0, 0), (last, last));
            for (row, col) in zone.oriented(black_box(Orientation::ULAM)) {
                if free[usize::from(row) * SIDE + usize::from(col)] {
                    return Some(squared(start, (row.into(), col.into())));
                }
            }
            None
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn nearest_hand(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::nearest, maps::nearest);
    }

    /// The loop for a wide centre is also the quickest that we know round one cell.
    #[divan::bench(args = ONE_IN)]
    fn nearest_sides(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::nearest, |free, side, start| {
            let is_free = |row, col| free[row as usize * SIDE + col as usize];
            if is_free(start.0, start.1) {
                return Some(0);
            }
            hand_nearest_wide(side, start, start, is_free)
        });
    }

    /// Round a building of 3 × 2 cells.
    #[inline]
    fn by_hand_wide(free: &[bool], side: i32, start: (i32, i32)) -> Option<i32> {
        let corner = (start.0 + black_box(2), start.1 + black_box(1));
        hand_nearest_wide(side, start, corner, |row, col| free[row as usize * SIDE + col as usize])
    }

    #[divan::bench(args = ONE_IN)]
    fn wide_ours(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, by_hand_wide, |free, side, start| {
            let corner = (start.0 + black_box(2), start.1 + black_box(1));
            let around = Around::circle(start).spanning(corner).beyond(0);
            let gap = |at: i32, first: i32, last: i32| (first - at).max(at - last).max(0);
            for (row, col) in around.within((0, 0), (side - 1, side - 1)) {
                if free[row as usize * SIDE + col as usize] {
                    return Some(
                        gap(row, start.0, corner.0).pow(2) + gap(col, start.1, corner.1).pow(2),
                    );
                }
            }
            None
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn wide_hand(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, by_hand_wide, by_hand_wide);
    }

    #[divan::bench(args = ONE_IN)]
    fn square_for_loop(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::first_in_square, |free, side, start| {
            for (row, col) in Around::square(start).within((0, 0), (side - 1, side - 1)) {
                if free[row as usize * SIDE + col as usize] {
                    return Some((row, col));
                }
            }
            None
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn square_find(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::first_in_square, |free, side, start| {
            let mut cells = Around::square(start).within((0, 0), (side - 1, side - 1)).walk();
            cells.find(|&(row, col)| free[row as usize * SIDE + col as usize])
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn square_hand(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::first_in_square, maps::first_in_square);
    }
}

/// Radius 32.
#[divan::bench_group(min_time = 0.3)]
mod diamond {
    use super::*;

    #[divan::bench]
    fn ours() {
        add_up(Around::diamond((0, 0)).radius(black_box(32)));
    }

    #[divan::bench]
    fn sum() -> u32 {
        let map = maps::bytes();
        Around::diamond([0, 0]).radius(black_box(32)).walk().map(|at| maps::read(map, at)).sum()
    }

    #[divan::bench]
    fn hand() -> u32 {
        let map = maps::bytes();
        let mut sum = 0;
        hand_diamond(black_box(32), |row, col| sum += maps::read(map, [row, col]));
        sum
    }

    #[divan::bench]
    fn spiral() {
        add_up(spiral::ManhattanIterator::new(0, 0, black_box(33)));
    }
}

/// Both sides of each comparison do the same work.
pub fn check() {
    let (cells, mut by_hand) = (Around::diamond((0, 0)).radius(32).walk().count(), 0);
    hand_diamond(32, |_, _| by_hand += 1);
    assert_eq!((by_hand, spiral::ManhattanIterator::new(0, 0, 33).count()), (cells, cells));
}
