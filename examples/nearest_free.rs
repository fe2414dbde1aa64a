//! Finds the free cell nearest to a start by Euclidean distance.
//!
//! Rings are squares, so the first free cell of a spiral need not be the nearest. But no cell of
//! ring `k` is nearer than `k`, so the search can stop at the first ring with `k² ≥ best²`.

use spiral_grid::{Grid, Orientation, Position, Spiral, View};

fn distance_squared(a: Position, b: Position) -> u64 {
    u64::from(a.row.abs_diff(b.row)).pow(2) + u64::from(a.col.abs_diff(b.col)).pow(2)
}

fn nearest_free(free: View<'_, bool>, start: Position) -> Option<Position> {
    let spiral = Spiral::outward_from(free.size(), start.into(), Orientation::SNAIL);
    let distance = |&cell: &Position| distance_squared(start, cell);
    let mut best = None;
    for cell in spiral {
        if best.is_some_and(|best| spiral.ring(cell).map(|k| k * k) >= Some(distance(&best))) {
            break;
        }
        if free[cell] {
            best = best.into_iter().chain([cell]).min_by_key(distance);
        }
    }
    best
}

fn main() {
    let map = Grid::from_rows([
        *b"#########",
        *b"#######.#",
        *b"#########",
        *b"#########",
        *b".###S####",
    ]);
    let (free, start) = (map.map(|cell| cell == b'.'), Position::new(4, 4));

    let spiral = Spiral::outward_from(free.size(), start.into(), Orientation::SNAIL);
    let first = spiral.walk().find(|&cell| free[cell]);
    for (name, cell) in [("first hit", first), ("nearest", nearest_free(free.view(), start))] {
        if let Some(cell) = cell {
            println!("{name}: {cell}, at squared distance {}", distance_squared(start, cell));
        }
    }
}

#[test]
fn the_search_finds_what_a_full_scan_finds() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let free = Grid::<bool, 17, 23>::from_fn(|_, _| random.u8(..100) == 0);
        let start = Position::new(random.u32(..20), random.u32(..26));
        let cells = (0..17).flat_map(|row| (0..23).map(move |col| Position::new(row, col)));
        let distance = |cell| distance_squared(start, cell);
        let nearest = cells.filter(|&cell| free[cell]).map(distance).min();
        assert_eq!(nearest_free(free.view(), start).map(distance), nearest);
    }
}
