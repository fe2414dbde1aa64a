//! A wide centre against the oracle's answers: as a walk, with distances, and as tables in `static`s.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::cases::{self, Digest};
use firmware::{Check, around, expected};
use spiral_grid::around::Circle;
use spiral_grid::{Around, Corner, Position, Size, Wiring};

firmware::program!(firmware::all_pass(CHECKS));

const CHECKS: &[Check] = &[
    ("walk", || Some(around::indexed(Digest::NEW, &black_box(VIEW))?.0), expected::WIDE_WALK),
    ("distances", distances, expected::WIDE_DISTANCES),
    (
        "table",
        || Some(around::digest(Digest::NEW, black_box(&NEAR).iter().copied()).0),
        expected::WIDE_TABLE,
    ),
    ("LED table", || Some(Digest::NEW.all(*black_box(&RIPPLE)).0), expected::RIPPLE),
];

const VIEW: Around<Circle, [i16; 2], i16> = Around::circle(cases::MIDDLE)
    .spanning(cases::CORNER)
    .within(cases::BORDER[0], cases::BORDER[1])
    .beyond_squared(cases::BEYOND_SQUARED)
    .radius(cases::RADIUS);

static NEAR: [[i16; 2]; cases::TABLE_LEN] = VIEW.table();
static RIPPLE: [u8; 256] = Around::circle(Position::new(7, 7))
    .spanning(Position::new(8, 8))
    .led_table(Size::square(16), Wiring::rows(Corner::TopLeft));

/// The digest of each cell's distance, if every way to ask for it agrees.
fn distances() -> Option<u64> {
    let view = black_box(VIEW);
    let mut sum = Digest::NEW;
    let mut cells = around::walk_from(&view, 0).with_distance();
    while let Some((cell, distance)) = around::next(&mut cells) {
        (view.distance(cell)? == distance && view.at_distance(distance).contains(cell))
            .then_some(())?;
        sum = sum.mix(distance.into());
    }
    Some(sum.0)
}
