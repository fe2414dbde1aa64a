//! The flash and stack of painting a disc on a grid by rows.

#![no_std]
#![no_main]

use core::hint::black_box;

use spiral_grid::{Around, Grid};

firmware::program!(firmware::footprint::with_grids(measured));

#[inline(never)]
fn measured(_: &mut Grid<u16, 9>, grid: &mut Grid<u16, 31>) -> bool {
    let disc = Around::circle(black_box((3_i32, 20))).radius(black_box(12));
    for (_, row) in grid.rows_in_mut(disc) {
        row.fill(1);
    }
    grid.as_rows()[15][19..22].iter().eq(&[700, 1, 700])
}
