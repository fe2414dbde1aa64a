//! A cylinder, and going on from a sample of its cells, against the oracle's answer.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::cases::{self, Digest};
use firmware::{around, expected};
use spiral_grid::{Around, Axis};

firmware::program!(passes());

fn passes() -> bool {
    let [min, max] = black_box(cases::BOX);
    let zone = Around::cylinder(black_box(cases::BALL), black_box(Axis::Y), 2);
    let zone = zone.within(min, max).radius(black_box(cases::BALL_RADIUS));
    let mut walk = zone.walk();
    let mut sum = Digest::NEW;
    let mut last = None;
    for index in 0.. {
        let cell = around::next(&mut walk);
        let sample = last.filter(|_| index % 64 == 0);
        if sample.is_some_and(|last| around::next(&mut zone.walk_after(last)) != cell) {
            return false;
        }
        let Some(cell) = cell else { break };
        sum = sum.all(cell.map(|part| part as u64));
        last = Some(cell);
    }
    sum == Digest(expected::CYLINDER)
}
