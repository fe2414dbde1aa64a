//! The calls that the crate began with, exactly as they must keep working.

use spiral_grid::{Grid, snail, tornado};

#[test]
#[expect(clippy::items_after_statements)]
fn the_founding_program_works_as_written() {
    const DUNE: Grid<u16, 3> = Grid::from_rows([[100, 0, 0], [0, 0, 0], [0, 0, 0]]);
    let mut dune = DUNE;
    assert_eq!(tornado::run(&mut dune), Ok(90));
    assert_eq!(dune.as_slice(), [0, 0, 0, 7, 1, 0, 2, 0, 0]);

    const SIX: Option<u64> = snail::value(5, 3, 2);
    assert_eq!(SIX, Some(6));
    let at = const { snail::position(5, 6) }.unwrap();
    assert_eq!((at.row, at.col), (3, 2));

    let mut table = Grid::<u32, 5>::filled(0);
    snail::fill(&mut table);
    assert_eq!(table[(0, 0)], 25);
    table.as_mut_slice().fill(0);
}
