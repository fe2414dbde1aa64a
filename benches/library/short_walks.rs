//! Walks at the sizes that people use, beside the loops that they would write.

use divan::{Bencher, black_box};
use spiral_grid::{
    Grid, Heading, Offset, Orientation, Position, Size, Spiral, Turn, View, ViewMut,
};

use crate::by_hand::{hand_peel, hand_plane};
use crate::maps::{self, SIDE};
use crate::sink;

/// The first free cell from each of many starts. The argument is the cells for each free one.
#[divan::bench_group(min_time = 0.3)]
mod find {
    use super::*;

    const ONE_IN: [u32; 4] = [2, 10, 100, 1000];

    #[divan::bench(args = ONE_IN)]
    fn ours(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::first_in_square, |free, side, (row, col)| {
            let (size, centre) = (Size::square(side as u32), Offset::new(row.into(), col.into()));
            let found = Spiral::outward_from(size, centre, Orientation::SNAIL)
                .walk()
                .find(|at| free[at.row as usize * SIDE + at.col as usize]);
            found.map(|at| (at.row as i32, at.col as i32))
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn hand(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::first_in_square, maps::first_in_square);
    }
}

/// Neither side has a border. The argument is the radius.
#[divan::bench_group(min_time = 0.3)]
#[expect(clippy::inline_always, reason = "each row is a loop written in place, as its baseline is")]
mod rings {
    use super::*;

    const RADII: [u32; 4] = [1, 2, 8, 32];

    #[inline(always)]
    fn walk(radius: u32) -> spiral_grid::Walk<Offset> {
        Spiral::plane(Orientation::SNAIL).rings(..=u64::from(black_box(radius)))
    }

    #[divan::bench(args = RADII)]
    #[inline(always)]
    fn for_loop(radius: u32) {
        for at in walk(radius) {
            sink(at.row as i32, at.col as i32);
        }
    }

    #[divan::bench(args = RADII)]
    #[inline(always)]
    fn for_each(radius: u32) {
        walk(radius).for_each(|at| sink(at.row as i32, at.col as i32));
    }

    #[divan::bench(args = RADII)]
    #[inline(always)]
    fn reversed(radius: u32) {
        for at in walk(radius).rev() {
            sink(at.row as i32, at.col as i32);
        }
    }

    #[divan::bench(args = RADII)]
    #[inline(always)]
    fn legs(radius: u32) {
        for leg in walk(radius).legs() {
            black_box(leg);
        }
    }

    #[divan::bench(args = RADII)]
    fn hand(radius: u32) {
        hand_plane(black_box(radius) as i32, sink);
    }
}

/// Reading and writing a square from its border inward. The argument is the side.
#[divan::bench_group(min_time = 0.3)]
mod peel {
    use super::*;

    const SIDES: [u32; 2] = [16, 255];

    fn spiral(size: Size) -> Spiral {
        Spiral::inward(size, Orientation::new(Heading::Right, Turn::Clockwise))
    }

    fn time<R>(bencher: Bencher, side: u32, work: impl Fn(&mut [u32], Size) -> R) {
        let mut cells: Vec<u32> = (0..side * side).collect();
        bencher.bench_local(|| {
            drop(black_box(work(black_box(&mut cells), Size::square(black_box(side)))));
        });
    }

    #[divan::bench(args = SIDES)]
    fn collect_ours(bencher: Bencher, side: u32) {
        time(bencher, side, |cells, size| {
            let along = View::new(cells, size).unwrap().along(spiral(size)).unwrap();
            along.copied().collect::<Vec<_>>()
        });
    }

    #[divan::bench(args = SIDES)]
    fn collect_hand(bencher: Bencher, side: u32) {
        time(bencher, side, |cells, size| {
            let mut all = Vec::with_capacity(cells.len());
            hand_peel(size.rows as usize, |at| all.push(cells[at]));
            all
        });
    }

    #[divan::bench(args = SIDES)]
    fn fill_ours(bencher: Bencher, side: u32) {
        time(bencher, side, |cells, size| ViewMut::new(cells, size)?.fill_along(spiral(size), 1..));
    }

    #[divan::bench(args = SIDES)]
    fn fill_hand(bencher: Bencher, side: u32) {
        time(bencher, side, |cells, size| {
            let mut value = 0;
            hand_peel(size.rows as usize, |at| {
                value += 1;
                cells[at] = value;
            });
        });
    }

    #[divan::bench(args = SIDES)]
    fn update_ours(bencher: Bencher, side: u32) {
        time(bencher, side, |cells, size| {
            ViewMut::new(cells, size)?.update_along(spiral(size), |_, cell| *cell ^= 1)
        });
    }

    #[divan::bench(args = SIDES)]
    fn update_hand(bencher: Bencher, side: u32) {
        time(bencher, side, |cells, size| hand_peel(size.rows as usize, |at| cells[at] ^= 1));
    }

    pub fn check() {
        let (grid, mut order) = (Grid::<usize, 16>::from_fn(|row, col| 16 * row + col), Vec::new());
        hand_peel(16, |at| order.push(at));
        assert!(grid.along(spiral(grid.size())).unwrap().eq(&order));
    }
}

/// Other ways through 255² cells, beside the plain `for` loop over a square.
#[divan::bench_group(min_time = 0.3)]
mod adaptors {
    use super::*;

    fn walk(rows: u32, cols: u32) -> spiral_grid::Walk {
        Spiral::outward(black_box(Size::new(rows, cols)), Orientation::SNAIL).walk()
    }

    fn drain(cells: impl Iterator<Item = Position>) {
        for at in cells {
            sink(at.row as i32, at.col as i32);
        }
    }

    #[divan::bench]
    fn whole() {
        drain(walk(255, 255));
    }

    #[divan::bench]
    fn step_by_2() {
        drain(walk(255, 255).step_by(2));
    }

    #[divan::bench]
    fn take_rev() {
        drain(walk(255, 255).take(black_box(255 * 255 - 1)).rev());
    }

    #[divan::bench]
    fn rev() {
        drain(walk(255, 255).rev());
    }

    #[divan::bench]
    fn strip_1() {
        drain(walk(1, 255 * 255));
    }

    #[divan::bench]
    fn strip_15() {
        drain(walk(15, 17 * 255));
    }
}

/// Both sides of each comparison do the same work.
pub fn check() {
    peel::check();
    let mut cells = Spiral::plane(Orientation::SNAIL).rings(..=8);
    hand_plane(8, |row, col| assert_eq!(cells.next(), Some(Offset::new(row.into(), col.into()))));
    assert_eq!(cells.next(), None);
}
