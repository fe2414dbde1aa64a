//! The snail and the spirals against the oracle's answers, the same on every board.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::cases::{self, Digest};
use firmware::{Check, digest, expected, pair};
use spiral_grid::{Grid, Offset, Orientation, Size, Spiral, snail};

firmware::program!(firmware::all_pass(CHECKS));

const CHECKS: &[Check] = &[
    ("snail value and position", snail_cells, expected::SNAIL),
    ("snail fill", snail_fill, expected::SNAIL),
    ("snail static", snail_static, expected::SNAIL),
    ("plane", plane, expected::PLANE),
    ("past 16 bits", far, expected::FAR),
    ("outward", outward, expected::OUTWARD),
    ("inward", inward, expected::INWARD),
];

fn snail_cells() -> Option<u64> {
    let mut sum = Digest::NEW;
    // Not `(i / 15, i % 15)`, whose product is miscompiled on AVR; see docs/embedded.md.
    for (row, col) in (0..15).flat_map(|row| (0..15).map(move |col| (row, col))) {
        let value = snail::value(black_box(15), row, col)?;
        snail::position(black_box(15), value).filter(|at| (at.row, at.col) == (row, col))?;
        sum = sum.mix(value);
    }
    Some(sum.0)
}

fn snail_fill() -> Option<u64> {
    let mut table = Grid::<u8, 15>::filled(0);
    snail::fill_view(black_box(table.view_mut())).ok()?;
    Some(digest(&table).0)
}

#[expect(clippy::unnecessary_wraps)]
fn snail_static() -> Option<u64> {
    static TABLE: Grid<u8, 15> = snail::table();
    Some(digest(black_box(&TABLE)).0)
}

fn plane() -> Option<u64> {
    let mut sum = Digest::NEW;
    for orientation in black_box(Orientation::ALL) {
        let plane = Spiral::plane(orientation);
        for (index, cell) in (0..).zip(plane.rings(..black_box(5))) {
            ((plane.offset(index)?, plane.index(cell)?) == (cell, index)).then_some(())?;
            sum = sum.cell(pair(cell));
        }
    }
    Some(sum.0)
}

fn far() -> Option<u64> {
    let (plane, index) = (Spiral::plane(black_box(Orientation::SNAIL)), cases::FAR_INDEX);
    let mut walk = plane.range(black_box(index - 60_000)..);
    let cell = walk.nth(black_box(60_000))?;
    let left = u64::from(u32::MAX).pow(2) - index - 1;
    let exact = walk.remaining() == left && walk.size_hint() == (usize::MAX, None);
    let last = plane.offset(black_box(index + left)) == walk.last();
    (exact && last && plane.index(cell)? == index).then(|| Digest::NEW.cell(pair(cell)).0)
}

fn rectangle(spiral: fn(Size, Orientation) -> Spiral) -> Option<u64> {
    let mut sum = Digest::NEW;
    for orientation in black_box(Orientation::ALL) {
        let spiral =
            spiral(black_box(Size::new(cases::ROWS as u32, cases::COLS as u32)), orientation);
        for (index, cell) in (0..).zip(spiral) {
            ((spiral.position(index)?, spiral.index(cell)?) == (cell, index)).then_some(())?;
            sum = sum.cell(pair(cell));
        }
    }
    Some(sum.0)
}

fn outward() -> Option<u64> {
    rectangle(|size, orientation| {
        let (row, col) = black_box(cases::CENTRE);
        Spiral::outward_from(size, Offset::new(row, col), orientation)
    })
}

fn inward() -> Option<u64> {
    rectangle(Spiral::inward)
}
