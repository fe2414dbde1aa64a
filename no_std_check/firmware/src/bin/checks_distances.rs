//! Distances from a wide centre against the oracle's answers.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::cases::Digest;
use firmware::{around, expected};

firmware::program!(distances() == Some(expected::WIDE_DISTANCES));

/// The digest of each cell's distance, if every way to ask for it agrees.
fn distances() -> Option<u64> {
    let zone = black_box(around::WIDE);
    let mut sum = Digest::NEW;
    let mut cells = around::walk_from(&zone, 0).with_distance();
    while let Some((cell, distance)) = around::next(&mut cells) {
        (zone.distance(cell)? == distance && zone.at_distance(distance).contains(cell))
            .then_some(())?;
        sum = sum.mix(distance.into());
    }
    Some(sum.0)
}
