//! A sample of jumps in a sphere, against the oracle's answers.

#![no_std]
#![no_main]

use firmware::cases::Digest;
use firmware::{around, expected};

firmware::program!(passes());

fn passes() -> bool {
    let zone = around::ball();
    let found = around::sampled(Digest::NEW, around::walk_from(&zone, 0), |index, cell| {
        around::next(&mut around::walk_from(&zone, index)) == Some(cell)
    });
    found.is_some_and(|(sum, _)| sum == Digest(expected::BALL))
}
