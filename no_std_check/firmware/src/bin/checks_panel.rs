//! An LED panel's spiral against the oracle's answers: as tables in `static`s, and as moves.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::cases::{self, Digest};
use firmware::{Check, expected, pair};
use spiral_grid::{Corner, Grid, Offset, Orientation, Size, Spiral, Wiring};

firmware::program!(firmware::all_pass(CHECKS));

const CHECKS: &[Check] = &[
    (
        "number table",
        || Some(Digest::NEW.all(black_box(&NUMBERS).iter().copied()).0),
        expected::NUMBERS,
    ),
    ("LED table", || Some(Digest::NEW.all(*black_box(&LEDS)).0), expected::LEDS),
    ("moves", moves, expected::PANEL),
];

const ROWS: usize = cases::PANEL.0 as usize;
const COLS: usize = cases::PANEL.1 as usize;
const WIPE: Spiral =
    Spiral::inward(Size::new(ROWS as u32, COLS as u32), Orientation::SNAIL).reversed();

static NUMBERS: Grid<u16, ROWS, COLS> = WIPE.number_table();
static LEDS: [u8; ROWS * COLS] = WIPE.led_table(Wiring::columns(Corner::TopLeft).serpentine());

fn moves() -> Option<u64> {
    let spiral = black_box(WIPE);
    let mut at = Offset::from(spiral.position(0)?);
    let mut sum = Digest::NEW.cell(pair(at));
    for motion in spiral.walk().moves() {
        for _ in 0..motion.cells() {
            at = at.checked_add(motion.step())?;
            sum = sum.cell(pair(at));
        }
    }
    Some(sum.0)
}
