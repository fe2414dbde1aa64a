//! The flash and stack of a walk through `Nearest`.

#![no_std]
#![no_main]

use spiral_grid::Grid;

firmware::program!(firmware::footprint::with_grids(measured));

#[inline(never)]
fn measured(_: &mut Grid<u16, 9>, _: &mut Grid<u16, 31>) -> bool {
    firmware::footprint::search_from_a_point()
}
