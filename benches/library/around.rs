//! Nearest-first orders, beside sorting and the loops written by hand.

use divan::{Bencher, black_box};
use spiral_grid::Around;

use crate::by_hand::{hand_diamond, sorted_circle};
use crate::maps::{self, SIDE};
use crate::sink;

#[inline(always)]
#[expect(clippy::inline_always, reason = "each row is a loop written in place, as its baseline is")]
fn drain(cells: impl IntoIterator<Item = (i32, i32)>) {
    for (row, col) in cells {
        sink(row, col);
    }
}

/// The argument is the radius.
#[divan::bench_group(min_time = 0.3)]
mod circle {
    use super::*;

    const RADII: [u32; 4] = [8, 32, 128, 1024];

    #[divan::bench(args = RADII, sample_count = 10)]
    fn ours(radius: u32) {
        drain(Around::circle(black_box((0, 0))).radius(black_box(radius)));
    }

    #[divan::bench(args = RADII, sample_count = 10)]
    fn sorted(bencher: Bencher, radius: u32) {
        let mut room = vec![(0, 0); (2 * radius as usize + 1).pow(2)];
        let len = sorted_circle(radius as i32, &mut room).len();
        assert_eq!(Around::circle((0, 0)).radius(radius).len(), len as u64);
        bencher.bench_local(|| {
            drain(sorted_circle(black_box(radius) as i32, &mut room).iter().copied());
        });
    }

    #[divan::bench(args = [128])]
    fn difference(radius: u32) {
        let view = |row| Around::circle(black_box((row, 0))).radius(black_box(radius));
        drain(view(1).difference(view(0)));
    }
}

/// The argument is the cells for each free one.
#[divan::bench_group(min_time = 0.3, sample_count = 10)]
mod search {
    use super::*;

    const ONE_IN: [u32; 3] = [10, 100, 1000];

    #[divan::bench(args = ONE_IN)]
    fn nearest_ours(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::nearest, |free, side, start| {
            let mut cells = Around::circle(start).within((0, 0), (side - 1, side - 1)).walk();
            let found = cells.find(|&(row, col)| free[row as usize * SIDE + col as usize]);
            found.map(|(row, col)| (row - start.0).pow(2) + (col - start.1).pow(2))
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn nearest_hand(bencher: Bencher, one_in: u32) {
        maps::time(bencher, one_in, maps::nearest, maps::nearest);
    }

    #[divan::bench(args = ONE_IN)]
    fn square_ours(bencher: Bencher, one_in: u32) {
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
        drain(Around::diamond((0, 0)).radius(black_box(32)));
    }

    #[divan::bench]
    fn hand() {
        hand_diamond(black_box(32), sink);
    }

    #[divan::bench]
    fn spiral() {
        drain(spiral::ManhattanIterator::new(0, 0, black_box(33)));
    }
}

/// Both sides of each comparison do the same work.
pub fn check() {
    let (cells, mut by_hand) = (Around::diamond((0, 0)).radius(32).walk().count(), 0);
    hand_diamond(32, |_, _| by_hand += 1);
    assert_eq!((by_hand, spiral::ManhattanIterator::new(0, 0, 33).count()), (cells, cells));
}
