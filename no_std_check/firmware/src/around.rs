//! The checks that each shape of `Around` takes.

use core::hint::black_box;

use spiral_grid::around::Shape;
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
        ("reversed", Some(digest(Digest::NEW, &mut here.walk().rev()))),
        ("difference", Some(digest(Digest::NEW, &mut moved.difference(here)))),
        ("from afar", indexed(Digest::NEW, &bordered(cases::AFAR))),
    ];
    let failed = found.into_iter().zip(expected).filter(|&((name, found), expected)| {
        let passed = found == Some(Digest(expected));
        crate::report(name, passed.into());
        !passed
    });
    failed.count() == 0
}

/// Keeps to one copy of each iterator's code, for the sake of the AVR's flash.
fn opaque(cells: &mut dyn Iterator<Item = Cell>) -> &mut dyn Iterator<Item = Cell> {
    black_box(cells)
}

fn digest(mut sum: Digest, cells: &mut dyn Iterator<Item = Cell>) -> Digest {
    for [row, col] in opaque(cells) {
        sum = sum.cell((row.into(), col.into()));
    }
    sum
}

/// The digest of the walk, if the length and a sample of jumps agree with it.
#[inline(never)]
fn indexed<S: Shape>(mut sum: Digest, view: &Around<S, Cell, i16>) -> Option<Digest> {
    let mut index = 0;
    for cell in opaque(&mut view.walk()) {
        if index % 256 == 100 {
            let jumped = opaque(&mut view.range(index..)).next()?;
            (jumped == cell && view.contains(cell) && view.index(cell)? == index).then_some(())?;
        }
        (sum, index) = (sum.cell((cell[0].into(), cell[1].into())), index + 1);
    }
    (index == view.len()).then_some(sum)
}
