//! A sphere's walk against the oracle's answers, with its length and a sample of indices.

#![no_std]
#![no_main]

use firmware::cases::Digest;
use firmware::{around, expected};

firmware::program!(passes());

fn passes() -> bool {
    let zone = around::ball();
    let found = around::sampled(Digest::NEW, zone.walk(), |index, cell| {
        zone.contains(cell) && zone.index(cell) == Some(index)
    });
    found == Some((Digest(expected::BALL), zone.len()))
}
