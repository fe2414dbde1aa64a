//! The judge's largest tornado, whose grid alone would take 486 KiB.

#![no_std]
#![no_main]

use core::hint::black_box;

use spiral_grid::tornado;

firmware::program!({
    let outflow = measured();
    firmware::report("outflow", outflow.unwrap_or(0) as u32);
    outflow == Some(firmware::expected::HEADLINE)
});

#[inline(never)]
fn measured() -> Option<u64> {
    let sand_at = |row, col| if (row, col) == (249, 249) { 0 } else { black_box(1000) };
    tornado::outflow::<u16, 499>(sand_at).ok()
}
