//! The checks that each shape of `Around` takes.

use core::hint::black_box;

use spiral_grid::around::{Shape, Walk};
use spiral_grid::{Around, Orientation};

use crate::cases::{self, Digest};

type Cell = [i16; 2];

/// Compares the digests of a walk, a reversed walk, a difference and a walk from afar.
pub fn all_pass<S: Shape>(shape: fn(Cell) -> Around<S, Cell, i16>, expected: [u64; 4]) -> bool {
    let [min, max] = black_box(cases::BORDER);
    let bordered = |centre| shape(black_box(centre)).within(min, max);
    let view = |centre| bordered(centre).beyond(cases::BEYOND).radius(black_box(cases::RADIUS));
    let (here, moved) = (view(cases::MIDDLE), view(cases::MOVED));

    let each_way = black_box(Orientation::ALL).map(|orientation| here.oriented(orientation));
    let found = [
        ("walk", each_way.iter().try_fold(Digest::NEW, indexed)),
        ("reversed", Some(digest(Digest::NEW, walk_from(&here, 0).rev()))),
        ("difference", Some(digest(Digest::NEW, moved.difference(here)))),
        ("from afar", indexed(Digest::NEW, &bordered(cases::AFAR))),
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
fn walk_from<S: Shape>(view: &Around<S, Cell, i16>, index: u64) -> Walk<S, Cell, i16> {
    view.range(index..)
}

#[inline(never)]
fn next(cells: &mut impl Iterator<Item = Cell>) -> Option<Cell> {
    cells.next()
}

fn digest(mut sum: Digest, mut cells: impl Iterator<Item = Cell>) -> Digest {
    while let Some([row, col]) = next(&mut cells) {
        sum = sum.cell((row.into(), col.into()));
    }
    sum
}

/// The digest of the walk, if the length and a sample of jumps agree with it.
#[inline(never)]
fn indexed<S: Shape>(mut sum: Digest, view: &Around<S, Cell, i16>) -> Option<Digest> {
    let (mut walk, mut index) = (walk_from(view, 0), 0);
    while let Some(cell) = next(&mut walk) {
        if index % 256 == 100 {
            let jumped = next(&mut walk_from(view, index))?;
            (jumped == cell && view.contains(cell) && view.index(cell)? == index).then_some(())?;
        }
        (sum, index) = (sum.cell((cell[0].into(), cell[1].into())), index + 1);
    }
    (index == view.len()).then_some(sum)
}
