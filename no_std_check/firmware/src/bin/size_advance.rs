//! The flash and stack of a stepper that makes one move at a time without a report.

#![no_std]
#![no_main]

use core::hint::black_box;

use spiral_grid::Grid;
use spiral_grid::tornado::Tornado;

firmware::program!(firmware::footprint::with_grids(measured));

#[inline(never)]
fn measured(small: &mut Grid<u16, 9>, _: &mut Grid<u16, 31>) -> bool {
    let mut stepper = Tornado::STANDARD.stepper(small);
    while stepper.moves_left() > 0 && stepper.advance(1).is_ok() {
        black_box(stepper.cell());
    }
    stepper.moves_left() < 9
}
