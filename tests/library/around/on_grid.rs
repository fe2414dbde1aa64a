//! A grid read and changed through an `Around`, beside the oracle's cells.

use fastrand::Rng;
use spiral_grid::around::Integer;
use spiral_grid::{Around, Grid, Offset, Position, Size, ViewMut};

use super::rows::joined;
use super::{Case, Kind};
use crate::oracle::Point;

#[test]
fn a_grid_gives_the_cells_of_a_zone_that_are_on_it() {
    let mut random = Rng::with_seed(36);
    let point = |(row, col): (i32, i32)| [row.into(), col.into(), 0];
    for _ in 0..2000 {
        let case = Case::random(Kind::DIAMOND, &mut random, 12, 3);
        let zone = case.flat(Around::diamond, |at| (at[0] as i32, at[1] as i32));
        let (rows, cols) = (random.i128(0..14), random.i128(0..14));
        let mut expected = case.expected();
        expected.retain(|at| (0..rows).contains(&at[0]) && (0..cols).contains(&at[1]));

        // Each cell holds its own coordinates.
        let mut cells: Vec<Point> = (0..rows * cols).map(|i| [i / cols, i % cols, 0]).collect();
        let mut grid = ViewMut::new(&mut cells, Size::new(rows as u32, cols as u32)).unwrap();
        let found: Vec<_> = grid.around(zone).map(|(at, &cell)| [point(at), cell]).collect();
        assert_eq!(found, expected.iter().map(|&at| [at; 2]).collect::<Vec<_>>(), "{case:?}");

        let runs = joined(case.kind, expected);
        let ends = |first, run: &[Point]| {
            assert_eq!(point(first), run[0]);
            [run[0], run[run.len() - 1]]
        };
        assert!(grid.view().rows_in(zone).map(|(at, run)| ends(at, run)).eq(runs.clone()));
        assert!(grid.rows_in_mut(zone).map(|(at, run)| ends(at, run)).eq(runs), "{case:?}");
    }
}

#[test]
fn a_blast_is_searched_counted_and_painted() {
    let mut grid = Grid::<u32, 4, 5>::from_fn(|row, col| (5 * row + col) as u32);
    let blast = Around::circle((0, 3)).radius(2);
    assert_eq!(grid.around(blast).find(|&(_, &cell)| cell > 4), Some(((1, 3), &8)));
    assert_eq!(grid.around(blast).last(), Some(((0, 1), &1)));
    assert_eq!(grid.rows_in(blast).flat_map(|(_, row)| row).sum::<u32>(), 10 + 24 + 13);

    grid.fill(0);
    for (_, row) in grid.rows_in_mut(blast.beyond(0)) {
        row.fill(1);
    }
    for at in blast.radius(1).inside(grid.size()) {
        grid[at] += 2;
    }
    #[rustfmt::skip]
    assert_eq!(grid, Grid::from_rows([
        [0, 1, 3, 2, 3],
        [0, 0, 1, 3, 1],
        [0, 0, 0, 1, 0],
        [0, 0, 0, 0, 0],
    ]));
}

#[test]
fn every_integer_type_keeps_to_the_grid_from_both_of_its_ends() {
    #[inline(never)]
    fn check<I: Integer + TryInto<i128>>([least, most]: [I; 2]) {
        let all = Around::square([least; 2]).spanning([most; 2]);
        for size in [Size::new(0, 3), Size::new(3, 0), Size::new(2, 300), Size::new(1, u32::MAX)] {
            let wide = |n: I| n.try_into().ok().unwrap();
            let runs =
                all.inside(size).rows().map(|(first, last)| [first, last].map(|at| at.map(wide)));
            let last_col = wide(most).min(i128::from(size.cols) - 1);
            let rows = (0..i128::from(size.rows)).filter(|_| size.cols > 0);
            assert!(runs.eq(rows.map(|row| [[row, 0], [row, last_col]])), "{size}");
        }
        let grid = Grid::<u8, 2, 100>::filled(1);
        assert!(grid.rows_in(all).map(|(_, row)| row.len()).eq([100; 2]));
        assert_eq!((grid.get([most, most]), grid.get((most, least))), (None, None));
    }
    macro_rules! check {
        ($($int:ty),*) => {$(check([<$int>::MIN, <$int>::MAX]);)*};
    }
    check!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);
}

#[test]
fn our_own_cells_name_a_grid_too() {
    let grid = Grid::from_rows([[1, 2], [3, 4]]);
    let corner = Around::diamond(Position::new(1, 1)).radius(1);
    assert!(grid.rows_in(corner).map(|(_, row)| row).eq([&[2][..], &[3, 4]]));
    let above = Around::diamond(Offset::new(-1, 1)).radius(1);
    assert!(grid.rows_in(above).eq([(Offset::new(0, 1), &[2][..])]));
}

#[test]
fn inside_and_wrapping_make_a_torus_of_a_grid() {
    let mut grid = Grid::<u8, 3, 4>::filled(0);
    for at in Around::diamond((0, 3)).radius(1).inside(grid.size()).wrapping([true, true]) {
        grid[at] += 1;
    }
    assert_eq!(grid, Grid::from_rows([[1, 0, 1, 1], [0, 0, 0, 1], [0, 0, 0, 1]]));
}
