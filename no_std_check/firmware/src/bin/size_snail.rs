//! The flash of `snail::value` and `snail::position`.

#![no_std]
#![no_main]

use core::hint::black_box;

use spiral_grid::{Grid, snail};

firmware::program!(firmware::footprint::with_grids(measured));

#[inline(never)]
fn measured(_: &mut Grid<u16, 9>, _: &mut Grid<u16, 31>) -> bool {
    black_box(snail::value(black_box(5), black_box(3), black_box(2))).is_some()
        && black_box(snail::position(black_box(5), black_box(6))).is_some()
}
