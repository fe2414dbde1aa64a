//! Tornadoes against the oracle's answers, the same on every board.

#![no_std]
#![no_main]

use core::array;
use core::hint::black_box;

use firmware::cases::{self, Digest, Sand};
use firmware::{Check, digest, expected, pair};
use spiral_grid::tornado::{self, OwnedStepper, Tornado};
use spiral_grid::{Grid, Orientation, Scatter, Stencil};

firmware::program!(firmware::all_pass(CHECKS));

const CHECKS: &[Check] = &[
    ("tornado", standard, expected::STANDARD),
    ("tornado u64", wide, expected::WIDE),
    ("tornado with full cells", heavy, expected::HEAVY),
    ("custom stencil", crosswind, expected::CROSSWIND),
    ("stepper", moves, expected::MOVES),
    ("stepper resumed", resumed, expected::STANDARD),
    ("owned stepper", owned, expected::STANDARD),
    ("overflow", overflow, expected::OVERFLOW),
    ("outflow", outflow, expected::OUTFLOW),
];

struct Crosswind;

impl Scatter for Crosswind {
    const STENCIL: Stencil =
        Stencil::new(&[(0, 1, 19), (1, -1, 7), (-1, 2, 5), (3, 0, 3)], 64, (1, 0));
}

fn grid<T: TryFrom<u64> + Default, const N: usize>(sand: Sand) -> Grid<T, N> {
    Grid::from_fn(|row, col| black_box(sand).at(row, col).try_into().unwrap_or_default())
}

fn standard() -> Option<u64> {
    let mut grid = grid::<u16, 31>(cases::JUDGE);
    let outflow = tornado::run(&mut grid).ok()?;
    Some(digest(&grid).mix(outflow).0)
}

fn wide() -> Option<u64> {
    let mut grid = grid::<u64, 13>(cases::PILES);
    let outflow = tornado::run(&mut grid).ok()?;
    Some(digest(&grid).mix(outflow).0)
}

fn heavy() -> Option<u64> {
    let mut grid = grid::<u16, 31>(cases::HEAPS);
    let outflow = tornado::run(&mut grid).ok()?;
    Some(digest(&grid).mix(outflow).0)
}

fn crosswind() -> Option<u64> {
    let mut sum = Digest::NEW;
    for orientation in black_box(Orientation::ALL) {
        let mut grid = grid::<u16, 11>(cases::JUDGE);
        let outflow = Tornado::<Crosswind>::new(orientation).run(&mut grid).ok()?;
        sum = sum.mix(digest(&grid).mix(outflow).0);
    }
    Some(sum.0)
}

fn moves() -> Option<u64> {
    let (mut grid, mut sum) = (grid::<u16, 7>(cases::JUDGE), Digest::NEW);
    let mut stepper = Tornado::STANDARD.stepper(&mut grid);
    while let Some(made) = stepper.step().ok()? {
        sum = sum.cell(pair(made.cell())).mix(made.lifted().into()).mix(stepper.outflow());
        for deposit in made.deposits() {
            sum = sum.cell(pair(deposit.offset())).mix(deposit.amount().into());
        }
    }
    Some(sum.0)
}

fn resumed() -> Option<u64> {
    let mut grid = grid::<u16, 31>(cases::JUDGE);
    let mut stepper = Tornado::STANDARD.stepper(&mut grid);
    stepper.advance(black_box(333)).ok()?;
    let progress = stepper.progress();
    let outflow = Tornado::STANDARD.stepper(&mut grid).resume(progress).ok()?.finish().ok()?;
    Some(digest(&grid).mix(outflow).0)
}

/// In a `static`, filled in place, a few moves a frame.
fn owned() -> Option<u64> {
    static mut DUNE: OwnedStepper<u16, 31> = Tornado::STANDARD.owned_stepper(Grid::filled(0));
    // SAFETY: this function runs once, and nothing else can name the static.
    let dune = unsafe { black_box(&raw mut DUNE).as_mut()? };
    for (row, cells) in dune.grid_mut().rows_mut().enumerate() {
        *cells = array::from_fn(|col| cases::JUDGE.at(row, col) as u16);
    }
    while dune.step().ok()?.is_some() {
        dune.advance(black_box(37)).ok()?;
    }
    Some(digest(dune.grid()).mix(dune.outflow()).0)
}

fn overflow() -> Option<u64> {
    let mut grid = grid::<u8, 15>(cases::BYTES);
    let overflow = tornado::run(&mut grid).err()?;
    Some(digest(&grid).mix(overflow.outflow).cell(pair(overflow.cell)).0)
}

/// Side 261 has more cells than a 16-bit `usize` can count.
fn outflow() -> Option<u64> {
    tornado::outflow::<u16, 261>(|row, col| black_box(cases::JUDGE).at(row, col) as u16).ok()
}
