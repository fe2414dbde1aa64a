//! What the programs in `bin/` share: a board, the cases, and the oracle's answers.

#![no_std]

#[cfg_attr(target_arch = "avr", path = "board/avr.rs")]
#[cfg_attr(not(target_arch = "avr"), path = "board/qemu.rs")]
pub mod board;
pub mod cases;
pub mod footprint;

#[allow(clippy::unreadable_literal)]
pub mod expected {
    include!(concat!(env!("OUT_DIR"), "/expected.rs"));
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
