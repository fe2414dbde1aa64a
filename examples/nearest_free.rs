//! Finds the free cell nearest to a start. A circle goes nearest first, so it is the first hit.
//!
//!     cargo run --example nearest_free

use spiral_grid::{Around, Grid};

type Cell = (usize, usize);

fn nearest_free<const N: usize, const M: usize>(
    free: &Grid<bool, N, M>,
    start: Cell,
) -> Option<Cell> {
    Around::circle(start).within((0, 0), (N - 1, M - 1)).walk().find(|&at| free[at])
}

fn main() {
    let map = Grid::from_rows([
        *b"#########",
        *b"#######.#",
        *b"#########",
        *b"#########",
        *b".###S####",
    ]);
    println!("{:?}", nearest_free(&map.map(|cell| cell == b'.'), (4, 4)));
}

#[test]
fn the_search_finds_what_a_full_scan_finds() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let free = Grid::<bool, 17, 23>::from_fn(|_, _| random.u8(..100) == 0);
        let start = (random.usize(..20), random.usize(..26));
        let cells = (0..17).flat_map(|row| (0..23).map(move |col| (row, col)));
        let distance = |at: Cell| at.0.abs_diff(start.0).pow(2) + at.1.abs_diff(start.1).pow(2);
        let nearest = cells.filter(|&cell| free[cell]).map(distance).min();
        assert_eq!(nearest_free(&free, start).map(distance), nearest);
    }
}
