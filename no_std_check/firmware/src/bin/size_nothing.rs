//! The flash that is not the library's.

#![no_std]
#![no_main]

use core::hint::black_box;

use spiral_grid::Grid;

firmware::program!(firmware::footprint::with_grids(measured));

#[inline(never)]
fn measured(_: &mut Grid<u16, 9>, _: &mut Grid<u16, 31>) -> bool {
    black_box(true)
}
