//! The checks that each shape of `Around` takes.

use core::hint::black_box;

use spiral_grid::around::{Circle, Shape, Sphere, Walk};
use spiral_grid::{Around, Around3, Orientation};

use crate::cases::{self, Digest};

type Cell = [i16; 2];
type Make<S> = fn(Cell) -> Around<S, Cell, i16>;

/// The zone that is checked round a wide centre.
pub const WIDE: Around<Circle, Cell, i16> = Around::circle(cases::MIDDLE)
    .spanning(cases::CORNER)
    .within(cases::BORDER[0], cases::BORDER[1])
    .beyond_squared(cases::BEYOND_SQUARED)
    .radius(cases::RADIUS);

fn bordered<S: Shape>(shape: Make<S>, centre: Cell) -> Around<S, Cell, i16> {
    let [min, max] = black_box(cases::BORDER);
    shape(black_box(centre)).within(min, max)
}

fn zone<S: Shape>(shape: Make<S>, centre: Cell) -> Around<S, Cell, i16> {
    bordered(shape, centre).beyond(cases::BEYOND).radius(black_box(cases::RADIUS))
}

/// The digest of what a zone gains by moving.
pub fn difference<S: Shape>(shape: Make<S>) -> u64 {
    digest(Digest::NEW, zone(shape, cases::MOVED).difference(zone(shape, cases::MIDDLE))).0
}

/// Compares the digests of a walk, a reversed walk and a walk from afar with the first three that
/// are `expected`.
pub fn all_pass<S: Shape>(shape: Make<S>, expected: [u64; 4]) -> bool {
    let here = zone(shape, cases::MIDDLE);
    let each_way = black_box(Orientation::ALL).map(|orientation| here.oriented(orientation));
    let found = [
        ("walk", each_way.iter().try_fold(Digest::NEW, indexed)),
        ("reversed", Some(digest(Digest::NEW, walk_from(&here, 0).rev()))),
        ("from afar", indexed(Digest::NEW, &bordered(shape, cases::AFAR))),
    ];
    let failed = found.into_iter().zip(expected).filter(|&((name, found), expected)| {
        let passed = found == Some(Digest(expected));
        crate::report(name, passed.into());
        !passed
    });
    failed.count() == 0
}

/// This and `next` keep to one copy of each iterator's code, for the sake of the AVR's flash.
#[inline(never)]
pub fn walk_from<S: Shape<D>, const D: usize>(
    zone: &Around<S, [i16; D], i16, D>,
    index: u64,
) -> Walk<S, [i16; D], i16, D> {
    zone.range(index..)
}

#[inline(never)]
pub fn next<T>(cells: &mut impl Iterator<Item = T>) -> Option<T> {
    cells.next()
}

#[must_use]
pub fn digest<const D: usize>(
    mut sum: Digest,
    mut cells: impl Iterator<Item = [i16; D]>,
) -> Digest {
    while let Some(cell) = next(&mut cells) {
        sum = sum.all(cell.map(|part| part as u64));
    }
    sum
}

/// The digest of the walk, if the length and a sample of jumps and indices agree with it.
#[inline(never)]
#[must_use]
pub fn indexed<S: Shape>(sum: Digest, zone: &Around<S, Cell, i16>) -> Option<Digest> {
    let (sum, len) = sampled(sum, walk_from(zone, 0), |index, cell| {
        next(&mut walk_from(zone, index)) == Some(cell)
            && zone.contains(cell)
            && zone.index(cell) == Some(index)
    })?;
    (len == zone.len()).then_some(sum)
}

/// The digest of `cells` and their number, if `is_right` for the index and cell of one in 256.
pub fn sampled<const D: usize>(
    mut sum: Digest,
    mut cells: impl Iterator<Item = [i16; D]>,
    is_right: impl Fn(u64, [i16; D]) -> bool,
) -> Option<(Digest, u64)> {
    let mut index = 0;
    while let Some(cell) = next(&mut cells) {
        if index % 256 == 100 && !is_right(index, cell) {
            return None;
        }
        sum = sum.all(cell.map(|part| part as u64));
        index += 1;
    }
    Some((sum, index))
}

/// The sphere that is checked. Its jumps and its counts do not fit in an AVR's flash together, so
/// each has a program.
pub fn ball() -> Around3<Sphere, [i16; 3], i16> {
    let [min, max] = black_box(cases::BOX);
    Around::sphere(black_box(cases::BALL)).within(min, max).radius(black_box(cases::BALL_RADIUS))
}
