//! Counts the instructions of `tornado::run` and of the loops written by hand, on Cortex-M.
//!
//! With `-icount shift=7` each instruction takes 128 ns of the emulator's time, which `SysTick`
//! measures.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::cases::JUDGE;
use spiral_grid::{Grid, tornado};

#[allow(dead_code)]
#[path = "../../../../benches/library/baselines.rs"]
mod baselines;

/// The side, and the core clock in MHz. The M0 is the one without atomics.
const BOARD: (usize, u32) = if cfg!(target_has_atomic = "32") { (99, 25) } else { (31, 16) };
const SIDE: usize = BOARD.0;

type Baseline = fn(&mut [u32], usize) -> u64;
const BASELINES: [(&str, Baseline); 2] =
    [("plain", baselines::plain_tornado), ("tuned", baselines::tuned_tornado)];

firmware::program!(compare().unwrap_or(false));

/// Gives `None` if the 24-bit counter ran out.
fn instructions<R>(work: impl FnOnce() -> R) -> Option<(u32, R)> {
    const CONTROL: *mut u32 = 0xE000_E010_usize as _;
    const RELOAD: *mut u32 = 0xE000_E014_usize as _;
    const CURRENT: *mut u32 = 0xE000_E018_usize as _;
    const RUN_FROM_CORE_CLOCK: u32 = 0b101;
    const REACHED_ZERO: u32 = 1 << 16;
    // SAFETY: these are SysTick's registers, and nothing else uses them.
    unsafe {
        RELOAD.write_volatile(0xFF_FFFF);
        CURRENT.write_volatile(0);
        CONTROL.write_volatile(RUN_FROM_CORE_CLOCK);
        while CURRENT.read_volatile() == 0 {}
        CONTROL.read_volatile();
        let start = CURRENT.read_volatile();
        let result = black_box(work());
        let ticks = start.wrapping_sub(CURRENT.read_volatile());
        let count = u64::from(ticks) * 1000 / u64::from(128 * BOARD.1);
        (CONTROL.read_volatile() & REACHED_ZERO == 0).then_some((count as u32, result))
    }
}

fn compare() -> Option<bool> {
    // The M0 has room for two grids.
    let mut ours = Grid::<u32, SIDE>::filled(0);
    let mut theirs = ours;
    pour(&mut ours);
    let (count, outflow) = instructions(|| tornado::run(black_box(&mut ours)))?;
    firmware::report("cells", (SIDE * SIDE) as u32);
    firmware::report("ours", count);
    for (name, baseline) in BASELINES {
        pour(&mut theirs);
        let (count, expected) =
            instructions(|| baseline(black_box(theirs.as_mut_slice()), black_box(SIDE)))?;
        firmware::report(name, count);
        (outflow == Ok(expected) && ours == theirs).then_some(())?;
    }
    Some(true)
}

fn pour(grid: &mut Grid<u32, SIDE>) {
    for (i, cell) in grid.iter_mut().enumerate() {
        *cell = JUDGE.at(i / SIDE, i % SIDE) as u32;
    }
}
