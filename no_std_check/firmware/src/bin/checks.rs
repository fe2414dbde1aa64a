//! The library against the oracle's answers, the same on every board.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::cases::{self, Digest, Sand};
use firmware::expected;
use spiral_grid::tornado::{self, Tornado};
use spiral_grid::{CellType, Grid, Offset, Orientation, Scatter, Size, Spiral, Stencil, snail};

firmware::program!({
    let failed = CHECKS.iter().filter(|(name, check, expected)| {
        let passed = check() == Some(*expected);
        firmware::report(name, passed.into());
        !passed
    });
    failed.count() == 0
});

/// A name, what the library gives, and what the oracle gave.
type Check = (&'static str, fn() -> Option<u64>, u64);

const CHECKS: [Check; 14] = [
    ("snail value and position", snail_cells, expected::SNAIL),
    ("snail fill", snail_fill, expected::SNAIL),
    ("snail static", snail_static, expected::SNAIL),
    ("plane", plane, expected::PLANE),
    ("past 16 bits", far, expected::FAR),
    ("outward", outward, expected::OUTWARD),
    ("inward", inward, expected::INWARD),
    ("tornado", standard, expected::STANDARD),
    ("tornado u64", wide, expected::WIDE),
    ("custom stencil", crosswind, expected::CROSSWIND),
    ("stepper", moves, expected::MOVES),
    ("stepper resumed", resumed, expected::STANDARD),
    ("overflow", overflow, expected::OVERFLOW),
    ("outflow", outflow, expected::OUTFLOW),
];

struct Crosswind;

impl Scatter for Crosswind {
    const STENCIL: Stencil =
        Stencil::new(&[(0, 1, 19), (1, -1, 7), (-1, 2, 5), (3, 0, 3)], 64, (1, 0));
}

fn pair(cell: impl Into<Offset>) -> (i64, i64) {
    let cell = cell.into();
    (cell.row, cell.col)
}

fn grid<T: TryFrom<u64> + Default, const N: usize>(sand: Sand) -> Grid<T, N> {
    Grid::from_fn(|row, col| black_box(sand).at(row, col).try_into().unwrap_or_default())
}

fn digest<T: CellType, const N: usize>(grid: &Grid<T, N>) -> Digest {
    Digest::NEW.all(grid.iter().copied())
}

fn snail_cells() -> Option<u64> {
    let mut sum = Digest::NEW;
    for (row, col) in (0..225).map(|i| (i / 15, i % 15)) {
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

fn standard() -> Option<u64> {
    let mut grid = grid::<u16, 31>(cases::JUDGE);
    let outflow = tornado::run(&mut grid).ok()?;
    Some(digest(&grid).mix(outflow).0)
}

fn wide() -> Option<u64> {
    let mut grid = grid::<u64, 13>(cases::PILES);
    let outflow = tornado::run(&mut grid).ok()?;
    Some(digest(&grid).mix(outflow).0)
}

fn crosswind() -> Option<u64> {
    let mut sum = Digest::NEW;
    for orientation in black_box(Orientation::ALL) {
        let mut grid = grid::<u16, 11>(cases::JUDGE);
        let outflow = Tornado::<Crosswind>::new(orientation).run(&mut grid).ok()?;
        sum = sum.mix(digest(&grid).mix(outflow).0);
    }
    Some(sum.0)
}

fn moves() -> Option<u64> {
    let (mut grid, mut sum) = (grid::<u16, 7>(cases::JUDGE), Digest::NEW);
    let mut stepper = Tornado::STANDARD.stepper(&mut grid);
    while let Some(made) = stepper.step().ok()? {
        sum = sum.cell(pair(made.cell())).mix(made.lifted().into()).mix(stepper.outflow());
        for deposit in made.deposits() {
            sum = sum.cell(pair(deposit.offset())).mix(deposit.amount().into());
        }
    }
    Some(sum.0)
}

fn resumed() -> Option<u64> {
    let mut grid = grid::<u16, 31>(cases::JUDGE);
    let mut stepper = Tornado::STANDARD.stepper(&mut grid);
    stepper.advance(black_box(333)).ok()?;
    let progress = stepper.progress();
    let outflow = Tornado::STANDARD.stepper(&mut grid).resume(progress).ok()?.finish().ok()?;
    Some(digest(&grid).mix(outflow).0)
}

fn overflow() -> Option<u64> {
    let mut grid = grid::<u8, 15>(cases::BYTES);
    let overflow = tornado::run(&mut grid).err()?;
    Some(digest(&grid).mix(overflow.outflow).cell(pair(overflow.cell)).0)
}

/// Side 261 has more cells than a 16-bit `usize` can count.
fn outflow() -> Option<u64> {
    tornado::outflow::<u16, 261>(|row, col| black_box(cases::JUDGE).at(row, col) as u16).ok()
}
