//! A ring that is painted by rows and read back nearest first, against a test of every cell.

#![no_std]
#![no_main]

use core::hint::black_box;

use spiral_grid::{Around, Grid};

firmware::program!(passes());

fn passes() -> bool {
    let ring = Around::circle(black_box((2_i16, 14))).beyond(black_box(3)).radius(black_box(7));
    let mut grid = Grid::<u16, 13, 19>::filled(0);
    for (_, row) in black_box(&mut grid).rows_in_mut(ring) {
        row.fill(1);
    }
    let mut painted = 0;
    for (at, &cell) in grid.indexed_iter() {
        let squared = at.row.abs_diff(2).pow(2) + at.col.abs_diff(14).pow(2);
        if cell != u16::from((10..=49).contains(&squared)) {
            return false;
        }
        painted += cell;
    }
    let by_rows: u16 = grid.rows_in(ring).flat_map(|(_, row)| row).sum();
    let nearest_first: u16 = grid.around(ring).map(|(_, cell)| cell).sum();
    [by_rows, nearest_first] == [painted; 2]
}
