//! The flash and stack of a stepper that reports each move.

#![no_std]
#![no_main]

use core::hint::black_box;

use spiral_grid::Grid;
use spiral_grid::tornado::{Move, OwnedStepper, Tornado};

// As documented.
const _: () = assert!(size_of::<Move<u16>>() == 784 && size_of::<OwnedStepper<u16, 7>>() == 160);

firmware::program!(firmware::footprint::with_grids(measured));

#[inline(never)]
fn measured(small: &mut Grid<u16, 9>, _: &mut Grid<u16, 31>) -> bool {
    let mut stepper = Tornado::STANDARD.stepper(small);
    while let Ok(Some(made)) = stepper.step() {
        black_box(&made);
    }
    stepper.moves_left() < 9
}
