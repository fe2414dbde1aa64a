//! Tornadoes on random cells of 0 to 1000, unless a row's name says otherwise.

use std::fmt::Debug;

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use spiral_grid::tornado::{self, Tornado};
use spiral_grid::{CellType, Grid, Orientation, Scatter, Size, Stencil, ViewMut};

use crate::baselines;

struct NineWeights;

impl Scatter for NineWeights {
    #[rustfmt::skip]
    const STENCIL: Stencil = Stencil::new(
        &[
            (0, 1, 7), (0, -1, 6), (0, 2, 2), (0, -2, 3), (1, 1, 10), (1, -1, 9),
            (-1, 1, 1), (-1, -1, 4), (2, 0, 5),
        ],
        100,
        (1, 0),
    );
}

fn sand<T: From<u16>>(side: usize) -> Vec<T> {
    let mut random = fastrand::Rng::with_seed(20057);
    (0..side * side).map(|_| random.u16(0..=1000).into()).collect()
}

/// Times `work` on fresh sand, having checked its outflow against `baseline`.
fn time<T: CellType + From<u16> + Sync>(
    bencher: Bencher,
    side: usize,
    baseline: fn(&mut [u32], usize) -> u64,
    work: impl Fn(&mut [T]) -> u64 + Sync,
) {
    let cells = sand::<T>(side);
    assert_eq!(work(&mut cells.clone()), baseline(&mut sand(side), side));
    bencher
        .counter(ItemsCount::new(side * side))
        .with_inputs(|| cells.clone())
        .bench_local_refs(|cells| work(cells));
}

fn time_grid<T: CellType + From<u16>, const N: usize>(bencher: Bencher) {
    let mut grid = Grid::<T, N>::filled(0.into());
    grid.as_mut_slice().copy_from_slice(&sand(N));
    assert_eq!(tornado::run(&mut { grid }), Ok(baselines::plain_tornado(&mut sand(N), N)));
    bencher
        .counter(ItemsCount::new(N * N))
        .with_inputs(|| Box::new(grid))
        .bench_local_refs(|grid| tornado::run(grid));
}

fn view<T>(cells: &mut [T], side: usize) -> ViewMut<'_, T> {
    ViewMut::new(cells, Size::square(black_box(side) as u32)).unwrap()
}

#[divan::bench(args = [31, 499], min_time = 1)]
fn plain_tornado(bencher: Bencher, side: usize) {
    let plain = baselines::plain_tornado;
    time(bencher, side, plain, |cells| plain(cells, black_box(side)));
}

#[divan::bench(args = [31, 499], min_time = 1)]
fn tuned_tornado(bencher: Bencher, side: usize) {
    let tuned = baselines::tuned_tornado;
    time(bencher, side, baselines::plain_tornado, |cells| tuned(cells, black_box(side)));
}

#[divan::bench(min_time = 1)]
fn carry_chain_499(bencher: Bencher) {
    let cells = sand(499);
    bencher
        .counter(ItemsCount::new(cells.len()))
        .bench(|| baselines::carry_chain(black_box(&cells)));
}

#[divan::bench(consts = [31, 499], min_time = 1)]
fn run_u32<const N: usize>(bencher: Bencher) {
    time_grid::<u32, N>(bencher);
}

#[divan::bench(min_time = 1)]
fn run_u16_499(bencher: Bencher) {
    time_grid::<u16, 499>(bencher);
}

#[divan::bench(args = [499, 4999], sample_count = 15, min_time = 1)]
fn run_view_u32(bencher: Bencher, side: usize) {
    let run = |cells: &mut [u32]| tornado::run_view(view(cells, side)).unwrap();
    time(bencher, side, baselines::plain_tornado, run);
}

/// Times `run_view` at side 499 on cells of 0 to `top` with `piles` among them, having checked it
/// against the checked move: the baselines' `u32` products would overflow.
fn time_heavy<T>(bencher: Bencher, top: u64, piles: &[(usize, usize, T)])
where
    T: CellType + TryFrom<u64, Error: Debug>,
{
    let mut random = fastrand::Rng::with_seed(20057);
    let mut cells: Vec<T> =
        (0..499 * 499).map(|_| random.u64(..=top).try_into().unwrap()).collect();
    for &(row, col, pile) in piles {
        cells[row * 499 + col] = pile;
    }
    let run = |cells: &mut Vec<T>| tornado::run_view(view(cells, 499)).unwrap();
    let mut stepped = cells.clone();
    let mut stepper = Tornado::STANDARD.stepper_view(view(&mut stepped, 499)).unwrap();
    while stepper.step().unwrap().is_some() {}
    assert_eq!(run(&mut cells.clone()), stepper.outflow());
    bencher
        .counter(ItemsCount::new(cells.len()))
        .with_inputs(|| cells.clone())
        .bench_local_refs(run);
}

#[divan::bench(min_time = 1)]
fn heavy_u16_to_8000(bencher: Bencher) {
    time_heavy::<u16>(bencher, 8000, &[]);
}

#[divan::bench(min_time = 1)]
fn heavy_u16_one_of_60000(bencher: Bencher) {
    time_heavy::<u16>(bencher, 1000, &[(100, 200, 60_000)]);
}

#[divan::bench(min_time = 1)]
fn heavy_u16_40000_and_25000(bencher: Bencher) {
    time_heavy::<u16>(bencher, 1000, &[(100, 200, 40_000), (400, 450, 25_000)]);
}

#[divan::bench(min_time = 1)]
fn heavy_u64_to_a_billion(bencher: Bencher) {
    time_heavy::<u64>(bencher, 1_000_000_000, &[]);
}

#[divan::bench(min_time = 1)]
fn outflow_u16_499(bencher: Bencher) {
    let run = |cells: &mut [u16]| tornado::outflow::<u16, 499>(|row, col| cells[row * 499 + col]);
    time(bencher, 499, baselines::plain_tornado, |cells| run(cells).unwrap());
}

#[divan::bench(min_time = 1)]
fn nine_weights_plain_499(bencher: Bencher) {
    let plain = baselines::plain_nine_weights;
    time(bencher, 499, plain, |cells| plain(cells, black_box(499)));
}

#[divan::bench(min_time = 1)]
fn nine_weights_run_499(bencher: Bencher) {
    let tornado = Tornado::<NineWeights>::new(Orientation::TORNADO);
    let run = |cells: &mut [u32]| tornado.run_view(view(cells, 499)).unwrap();
    time(bencher, 499, baselines::plain_nine_weights, run);
}
