//! Too slow for every run: `cargo test --release --test exhaustive -- --ignored`.

use spiral_grid::Around;
use spiral_grid::around::Shape;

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
