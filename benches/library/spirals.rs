//! Snail tables, walks and indices, at side 999.

use divan::{Bencher, black_box};
use spiral_grid::{Offset, Orientation, Size, Spiral};

use crate::baselines;

const SIDE: u32 = 999;
const CELLS: u32 = SIDE * SIDE;
const ULAM: Spiral<Offset> = Spiral::plane(Orientation::ULAM);

#[divan::bench_group(items_count = CELLS, min_time = 1)]
mod table {
    use std::sync::Mutex;

    use spiral_grid::{Grid, snail};

    use super::{Bencher, CELLS, SIDE, baselines, black_box};

    fn time(bencher: Bencher, fill: impl Fn(&mut [u32], u32)) {
        let mut cells = vec![0; CELLS as usize];
        bencher.bench_local(|| fill(black_box(&mut cells), black_box(SIDE)));
    }

    #[divan::bench]
    fn snail_fill(bencher: Bencher) {
        static TABLE: Mutex<Grid<u32, { SIDE as usize }>> = Mutex::new(Grid::filled(0));
        let mut table = TABLE.lock().unwrap();
        bencher.bench_local(|| snail::fill(black_box(&mut *table)));
    }

    #[divan::bench]
    fn walked_snail(bencher: Bencher) {
        time(bencher, |cells, side| baselines::walked_snail(cells, side as usize));
    }

    #[divan::bench]
    fn plain_fill(bencher: Bencher) {
        time(bencher, <[u32]>::fill);
    }
}

#[divan::bench_group(items_count = CELLS, min_time = 1)]
mod walk {
    use super::{CELLS, Orientation, SIDE, Size, Spiral, black_box};
    use crate::sink;

    fn ours() -> spiral_grid::Walk {
        Spiral::outward(Size::square(black_box(SIDE)), black_box(Orientation::ULAM)).walk()
    }

    fn peer() -> spiral::ChebyshevIterator<i32> {
        let centre = black_box(SIDE as i32) / 2;
        spiral::ChebyshevIterator::new(centre, centre, centre + 1)
    }

    pub fn check() {
        assert_eq!((ours().count(), peer().count()), (CELLS as usize, CELLS as usize));
    }

    #[divan::bench]
    fn for_each_ours() {
        ours().for_each(|cell| sink(cell.row as i32, cell.col as i32));
    }

    #[divan::bench]
    fn for_each_spiral() {
        peer().for_each(|(col, row)| sink(row, col));
    }

    #[divan::bench]
    fn for_loop_ours() {
        for cell in ours() {
            sink(cell.row as i32, cell.col as i32);
        }
    }

    #[divan::bench]
    fn for_loop_spiral() {
        for (col, row) in peer() {
            sink(row, col);
        }
    }
}

/// Each runs on indices in order, and on random ones under 2^30, where `ulam` is still right.
#[divan::bench_group(items_count = CELLS, min_time = 1)]
mod index {
    use super::{Bencher, CELLS, Offset, ULAM, black_box};

    const ORDERS: [&str; 2] = ["in order", "random"];

    fn indices(order: &str) -> Vec<u32> {
        let mut random = fastrand::Rng::with_seed(1913);
        (0..CELLS).map(|i| if order == "random" { random.u32(..1 << 30) } else { i }).collect()
    }

    fn cells(order: &str) -> Vec<(i32, i32)> {
        indices(order).into_iter().map(ulam::calc_coord::calc_xy).collect()
    }

    fn time<I: Copy, O>(bencher: Bencher, inputs: &[I], work: impl Fn(I) -> O) {
        bencher.bench_local(|| {
            for &input in inputs {
                black_box(work(input));
            }
        });
    }

    #[divan::bench(args = ORDERS)]
    fn to_offset_ours(bencher: Bencher, order: &str) {
        time(bencher, &indices(order), |index| ULAM.offset(index.into()));
    }

    #[divan::bench(args = ORDERS)]
    fn to_offset_ulam(bencher: Bencher, order: &str) {
        time(bencher, &indices(order), ulam::calc_coord::calc_xy);
    }

    #[divan::bench(args = ORDERS)]
    fn to_index_ours(bencher: Bencher, order: &str) {
        time(bencher, &cells(order), |(x, y)| ULAM.index(Offset::new((-y).into(), x.into())));
    }

    #[divan::bench(args = ORDERS)]
    fn to_index_ulam(bencher: Bencher, order: &str) {
        time(bencher, &cells(order), |(x, y)| ulam::get_value_from_xy(x, y));
    }
}

/// Both sides of each comparison do the same work.
pub fn check() {
    walk::check();
    for index in (0..1 << 30).step_by(99_991) {
        let (x, y) = ulam::calc_coord::calc_xy(index);
        assert_eq!(ULAM.offset(index.into()), Some(Offset::new((-y).into(), x.into())));
        assert_eq!(ulam::get_value_from_xy(x, y), index);
    }
}
