//! What the programs in `bin/` share: a board, the cases, and the oracle's answers.

#![no_std]

pub mod around;
#[cfg_attr(target_arch = "avr", path = "board/avr.rs")]
#[cfg_attr(not(target_arch = "avr"), path = "board/qemu.rs")]
pub mod board;
pub mod cases;
pub mod footprint;

use cases::Digest;
use spiral_grid::{CellType, Grid, Offset};

#[allow(clippy::unreadable_literal)]
pub mod expected {
    include!(concat!(env!("OUT_DIR"), "/expected.rs"));
}

/// A name, what the library gives, and what the oracle gave.
pub type Check = (&'static str, fn() -> Option<u64>, u64);

/// Runs and reports each check.
#[must_use]
pub fn all_pass(checks: &[Check]) -> bool {
    let failed = checks.iter().filter(|(name, check, expected)| {
        let passed = check() == Some(*expected);
        report(name, passed.into());
        !passed
    });
    failed.count() == 0
}

pub fn pair(cell: impl Into<Offset>) -> (i64, i64) {
    let cell = cell.into();
    (cell.row, cell.col)
}

#[must_use]
pub fn digest<T: CellType, const N: usize>(grid: &Grid<T, N>) -> Digest {
    Digest::NEW.all(grid.iter().copied())
}

/// Prints `name`, a space and `number` on a line, without the weight of `core::fmt`.
pub fn report(name: &str, number: u32) {
    board::print(name.as_bytes());
    board::print(b" ");
    for power in (0..=number.checked_ilog10().unwrap_or(0)).rev() {
        board::print(&[b'0' + (number / 10_u32.pow(power) % 10) as u8]);
    }
    board::print(b"\n");
}

/// Prints the verdict, which is all that simavr passes on, and stops.
pub fn finish(passed: bool) -> ! {
    board::print(if passed { b"PASS\n" } else { b"FAIL\n" });
    board::exit(passed)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    finish(false)
}
