//! `Around::sphere` against the oracle's answers.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::cases::{self, Digest};
use firmware::{around, expected};
use spiral_grid::Around;

firmware::program!(passes());

fn passes() -> bool {
    let [min, max] = black_box(cases::BOX);
    let view = Around::sphere(black_box(cases::BALL)).within(min, max);
    let view = view.radius(black_box(cases::BALL_RADIUS));
    around::indexed(Digest::NEW, &view) == Some(Digest(expected::BALL))
}
