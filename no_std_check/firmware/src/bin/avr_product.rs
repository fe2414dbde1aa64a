//! The miscompilation on AVR that docs/embedded.md warns of. It uses nothing from spiral-grid.

#![no_std]
#![no_main]

use core::hint::black_box;

firmware::program!({
    let found = product(black_box(2), black_box(3));
    firmware::report("2 x 3 =", found.into());
    found == 6
});

#[inline(never)]
fn product(a: u8, b: u8) -> u8 {
    let zeros = black_box([0_u8; 100]);
    a * b + zeros[99]
}
