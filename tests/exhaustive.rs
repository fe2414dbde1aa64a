//! Too slow for every run. `.ci/run` runs the first test, and
//! `cargo test --release --test exhaustive -- --ignored` the others.

mod oracle;

use spiral_grid::around::Shape;
use spiral_grid::{Around, Grid, snail};

/// The compiler takes a quarter of a minute over this table.
#[test]
fn the_judges_largest_snail_is_computed_at_compile_time() {
    static LARGEST: Grid<u32, 999> = snail::table();
    assert!(LARGEST.as_slice().iter().map(|&number| u64::from(number)).eq(oracle::snail(999)));
}

/// The walk steps and the other two are closed forms, so each checks the others.
fn check_every_index_under_2_to_the_32(around: Around<impl Shape, [i32; 2]>) {
    let mut walk = around.walk();
    for index in 0..1 << 32 {
        let cell = walk.next().unwrap();
        assert_eq!((around.range(index..).next(), around.index(cell)), (Some(cell), Some(index)));
    }
}

#[test]
#[ignore = "it takes minutes"]
fn every_index_of_a_square_goes_to_its_cell_and_back() {
    check_every_index_under_2_to_the_32(Around::square([0, 0]));
}

#[test]
#[ignore = "it takes minutes"]
fn every_index_of_a_diamond_goes_to_its_cell_and_back() {
    check_every_index_under_2_to_the_32(Around::diamond([0, 0]));
}
