//! The flash and stack of `tornado::run`.

#![no_std]
#![no_main]

use core::hint::black_box;

use spiral_grid::{Grid, tornado};

firmware::program!(firmware::footprint::with_grids(measured));

#[inline(never)]
fn measured(small: &mut Grid<u16, 9>, _: &mut Grid<u16, 31>) -> bool {
    black_box(&tornado::run(small)).is_err()
}
