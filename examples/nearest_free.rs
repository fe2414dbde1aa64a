//! Finds the free cell nearest to a start. A circle goes nearest first, so it is the first hit.
//!
//!     cargo run --example nearest_free

use spiral_grid::{Around, Grid};

type Cell = (i32, i32);

/// The start may be off the map.
fn nearest_free<const N: usize, const M: usize>(map: &Grid<u8, N, M>, start: Cell) -> Option<Cell> {
    let (at, _) = map.around(Around::circle(start)).find(|&(_, &cell)| cell == b'.')?;
    Some(at)
}

fn main() {
    let map = Grid::from_rows([
        *b"#########",
        *b"#######.#",
        *b"#########",
        *b"#########",
        *b".###S####",
    ]);
    println!("{:?}", nearest_free(&map, (4, 4)));
}

#[test]
fn the_search_finds_what_a_full_scan_finds() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let map =
            Grid::<u8, 17, 23>::from_fn(|_, _| if random.u8(..100) == 0 { b'.' } else { b'#' });
        let start = (random.i32(-3..20), random.i32(-3..26));
        let cells = (0..17).flat_map(|row| (0..23).map(move |col| (row, col)));
        let distance = |at: Cell| at.0.abs_diff(start.0).pow(2) + at.1.abs_diff(start.1).pow(2);
        let nearest = cells.filter(|&at| map[at] == b'.').map(distance).min();
        assert_eq!(nearest_free(&map, start).map(distance), nearest);
    }
}
