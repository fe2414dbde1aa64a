//! The tiles round a point, against the oracle's answer.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::cases::{self, Digest};
use firmware::{around, expected};
use spiral_grid::Nearest;

firmware::program!(tiles() == Some(expected::TILES));

fn tiles() -> Option<u64> {
    let [min, max] = black_box(cases::BORDER);
    let zone = Nearest::try_by_middle(black_box(cases::POINT), black_box(cases::TILE)).ok()?;
    let zone = zone.within(min, max).radius(black_box(cases::POINT_RADIUS));
    let (Digest(sum), _) =
        around::sampled(Digest::NEW, zone.walk(), |_, tile| zone.contains(tile))?;
    Some(sum)
}
