//! Boxes of any form and place, beside collecting and sorting them.

use std::hint::black_box;

use spiral_grid::around::Shape;
use spiral_grid::{Around, Around3};

use crate::{any_size, time};

type Cell = [i32; 3];

const BOXES: usize = 200;

/// Sorting fewer cells than this takes about as long as starting a walk.
const FEW: usize = 1000;

/// Up to a million cells, and up to 5,000 from the centre along each axis. So a squared distance fits
/// in an `i32`, which is the quickest key.
fn any_box(random: &mut fastrand::Rng) -> [Cell; 2] {
    let mut room = 1_000_000;
    let mut sides = [(); 3].map(|()| {
        let side = any_size(random, room.min(10_000));
        room /= side;
        side
    });
    // Forms that are near a cube are rare among those, and are the sphere's hardest.
    if random.u8(..8) == 0 {
        sides = [(); 3].map(|()| random.i32(50..=100));
    }
    random.shuffle(&mut sides);
    let min = sides.map(|side| match random.u8(..4) {
        0 => 0,
        1 => -random.i32(0..side),
        2 => any_size(random, 5000),
        _ => -side - any_size(random, 5000),
    });
    [min, [0, 1, 2].map(|axis| min[axis] + sides[axis] - 1)]
}

#[inline(never)]
#[expect(clippy::range_plus_one, reason = "a loop over an inclusive range is slower")]
fn sorted([min, max]: [Cell; 2], cells: &mut Vec<Cell>, level: impl Fn(Cell) -> i32) {
    cells.clear();
    for x in min[0]..max[0] + 1 {
        for y in min[1]..max[1] + 1 {
            cells.extend((min[2]..max[2] + 1).map(|z| [x, y, z]));
        }
    }
    cells.sort_unstable_by_key(|&cell| level(cell));
}

/// Makes each cell exist in turn.
#[inline]
fn drain(cells: impl Iterator<Item = Cell>) {
    for [x, y, z] in cells {
        black_box((x, y, z));
    }
}

fn compare<S: Shape<3>>(name: &str, all: Around3<S, Cell>, level: impl Fn(Cell) -> i32 + Copy) {
    let mut random = fastrand::Rng::with_seed(23);
    let mut cells = Vec::new();
    let mut ways = ["for", "rev", "range", "difference"].map(|way| (way, Vec::new()));
    for _ in 0..BOXES {
        let corners = any_box(&mut random);
        let zone = all.within(corners[0], corners[1]);
        let sorting = time(|| {
            sorted(black_box(corners), &mut cells, level);
            drain(cells.iter().copied());
        });
        assert!(zone.walk().map(level).eq(cells.iter().copied().map(level)));
        let times = [
            time(|| drain(black_box(zone).walk())),
            time(|| drain(black_box(zone).walk().rev())),
            time(|| drain(black_box(zone).range(cells.len() as u64 / 2..))),
            time(|| drain(black_box(zone).difference(zone.radius(0)))),
        ];
        for ((_, results), ours) in ways.iter_mut().zip(times) {
            results.push((ours / sorting, ours / cells.len() as f64, cells.len(), corners));
        }
    }
    for (way, mut results) in ways {
        results.sort_by(|a, b| a.0.total_cmp(&b.0));
        let over = results.iter().filter(|result| result.0 > 1.5).count();
        println!(
            "{name} by {way}: median {:.2}, and {over} of {BOXES} over 1.5",
            results[BOXES / 2].0
        );
        let large = || results.iter().filter(|result| result.2 >= FEW);
        for (which, result) in [
            ("worst", results.last()),
            ("worst of the large", large().next_back()),
            ("slowest large", large().max_by(|a, b| a.1.total_cmp(&b.1))),
        ] {
            let (ratio, each, _, [min, max]) = result.unwrap();
            println!("    {which:18} {ratio:6.2}, {each:5.0} ns a cell: {min:?} to {max:?}");
        }
    }
}

pub fn run() {
    println!("Our time over a sort's. A large box has {FEW} cells or more.");
    compare("sphere", Around::sphere([0; 3]), |[x, y, z]| x * x + y * y + z * z);
    compare("cube", Around::cube([0; 3]), |[x, y, z]| x.abs().max(y.abs()).max(z.abs()));
    compare("octahedron", Around::octahedron([0; 3]), |[x, y, z]| x.abs() + y.abs() + z.abs());
}
