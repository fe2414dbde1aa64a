//! A wide centre against the oracle's answers: as a walk, and as tables in `static`s.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::cases::{self, Digest};
use firmware::{Check, around, expected};
use spiral_grid::{Around, Corner, Position, Size, Wiring};

firmware::program!(firmware::all_pass(CHECKS));

const CHECKS: &[Check] = &[
    (
        "walk",
        || Some(around::indexed(Digest::NEW, &black_box(around::WIDE))?.0),
        expected::WIDE_WALK,
    ),
    (
        "table",
        || Some(around::digest(Digest::NEW, black_box(&NEAR).iter().copied()).0),
        expected::WIDE_TABLE,
    ),
    ("LED table", || Some(Digest::NEW.all(*black_box(&RIPPLE)).0), expected::RIPPLE),
];

static NEAR: [[i16; 2]; cases::TABLE_LEN] = around::WIDE.table();
static RIPPLE: [u8; 256] = Around::circle(Position::new(7, 7))
    .spanning(Position::new(8, 8))
    .led_table(Size::square(16), Wiring::rows(Corner::TopLeft));
