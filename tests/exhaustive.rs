//! Too slow for every run. `.ci/run` runs the tests of large tables, which are slow to compile.
//! `cargo test --release --test exhaustive -- --ignored` runs the others.

mod oracle;

use spiral_grid::around::Shape;
use spiral_grid::{
    Around, Corner, Grid, Offset, Orientation, Position, Size, Spiral, Wiring, snail,
};

/// The compiler takes a quarter of a minute over this table.
#[test]
fn the_judges_largest_snail_is_computed_at_compile_time() {
    static LARGEST: Grid<u32, 999> = snail::table();
    assert!(LARGEST.as_slice().iter().map(|&number| u64::from(number)).eq(oracle::snail(999)));
}

#[test]
fn the_compiler_computes_each_table_of_255_by_255() {
    const SPIRAL: Spiral =
        Spiral::outward_from(Size::square(255), Offset::new(9, 200), Orientation::SNAIL);
    static SNAIL: Grid<u16, 255> = snail::table();
    static NUMBERS: Grid<u16, 255> = SPIRAL.number_table();
    static LEDS: [u16; 255 * 255] =
        SPIRAL.led_table(Wiring::columns(Corner::TopRight).serpentine());

    assert!(SNAIL.iter().map(|&number| u64::from(number)).eq(oracle::snail(255)));
    for (index, at) in oracle::outward(255, 255, (9, 200), oracle::SNAIL).into_iter().enumerate() {
        assert_eq!(usize::from(NUMBERS[at]), index + 1);
        let (strip, along) = (i64::from(LEDS[index] / 255), i64::from(LEDS[index] % 255));
        assert_eq!((if strip % 2 == 0 { along } else { 254 - along }, 254 - strip), at);
    }
}

#[test]
fn the_compiler_computes_a_ripple_on_a_large_panel() {
    static LEDS: [u16; 4096] = Around::circle(Position::new(31, 31))
        .spanning(Position::new(32, 32))
        .led_table(Size::square(64), Wiring::rows(Corner::TopLeft).serpentine());

    let (centre, panel) = ([[31, 31, 0], [32, 32, 0]], [[0; 3], [63, 63, 0]]);
    let cells = oracle::near(oracle::Shape::Circle, centre, panel, &(0..=9999), oracle::SNAIL);
    let led = |[row, col, _]: oracle::Point| 64 * row + if row % 2 == 0 { col } else { 63 - col };
    assert!(cells.into_iter().map(led).eq(LEDS.map(i128::from)));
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
