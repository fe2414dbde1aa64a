//! The flash of `tornado::run` on two sizes of grid.

#![no_std]
#![no_main]

use core::hint::black_box;

use spiral_grid::{Grid, tornado};

firmware::program!(firmware::footprint::with_grids(measured));

#[inline(never)]
fn measured(small: &mut Grid<u16, 9>, large: &mut Grid<u16, 31>) -> bool {
    black_box(&tornado::run(small)).is_err() && black_box(&tornado::run(large)).is_err()
}
