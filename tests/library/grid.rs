use std::fmt;

use spiral_grid::{Error, Grid, Position, Size, View, ViewMut};

const GRID: Grid<u8, 2, 3> = Grid::from_rows([[1, 2, 3], [4, 5, 6]]);

#[test]
fn a_grid_is_as_large_as_its_cells_and_can_be_static() {
    static SQUARE: Grid<u16, 7> = Grid::filled(9);
    assert_eq!(size_of_val(&SQUARE), 98);
    assert_eq!(SQUARE.as_slice(), [9; 49]);
    assert_eq!(GRID.size(), Size::new(2, 3));
    let at_compile_time = const { GRID.as_rows()[1][0] };
    assert_eq!(at_compile_time, 4);
}

#[test]
fn constructors_and_conversions_go_row_by_row() {
    assert_eq!(Grid::from_fn(|row, col| (3 * row + col + 1) as u8), GRID);
    assert_eq!(Grid::from([[1, 2, 3], [4, 5, 6]]), GRID);
    assert_eq!(<[[u8; 3]; 2]>::from(GRID), [[1, 2, 3], [4, 5, 6]]);
    assert_eq!(Grid::<String, 1, 2>::default().as_slice(), ["", ""]);
    assert_eq!(GRID.map(|n| n.to_string()).into_iter().collect::<String>(), "123456");
    assert_eq!(GRID.as_ref(), [1, 2, 3, 4, 5, 6]);
    assert!((&GRID).into_iter().eq(GRID.as_slice()));
    assert!(GRID.rows().eq(&[[1, 2, 3], [4, 5, 6]]));
}

#[test]
fn every_mutable_borrow_reaches_the_same_cells() {
    let mut grid = GRID;
    grid[(0, 1)] += 10;
    *grid.get_mut(Position::new(1, 0)).unwrap() += 20;
    grid.as_mut()[2] += 30;
    grid.as_mut_rows()[1][1] += 40;
    grid.rows_mut().last().unwrap()[2] += 50;
    for cell in &mut grid {
        *cell += 100;
    }
    assert_eq!(grid.as_slice(), [101, 112, 133, 124, 145, 156]);

    let mut cells = [0; 6];
    let mut view = ViewMut::new(&mut cells, Size::new(2, 3)).unwrap();
    view[(0, 1)] = 1;
    *view.get_mut((1, 0)).unwrap() = 2;
    view.as_mut_slice()[2] = 3;
    view.rows_mut().last().unwrap()[2] = 4;
    assert_eq!(view.as_slice(), [0, 1, 3, 2, 0, 4]);
    assert!(view.rows().eq([[0, 1, 3], [2, 0, 4]]));
}

#[test]
fn a_column_past_the_end_does_not_reach_the_next_row() {
    let mut grid = GRID;
    for row in [0, 1, 2, usize::MAX] {
        for col in [0, 1, 2, 3, usize::MAX] {
            let expected = GRID.as_rows().get(row).and_then(|row| row.get(col)).copied();
            assert_eq!(grid.get((row, col)).copied(), expected);
            assert_eq!(grid.get_mut((row, col)).copied(), expected);
            assert_eq!(grid.view_mut().get((row, col)).copied(), expected);
            assert_eq!(grid.view_mut().get_mut((row, col)).copied(), expected);
        }
    }
    assert_eq!((grid[(1, 0)], grid.view()[(1, 1)], grid.view_mut()[(1, 2)]), (4, 5, 6));
}

#[test]
#[should_panic = "cell (0, 3) is outside the 2x3 grid"]
fn indexing_outside_panics_with_the_cell() {
    let _ = GRID[(0, 3)];
}

#[test]
#[should_panic = "cell (2, 0) is outside the 2x3 grid"]
fn indexing_below_panics_with_the_cell() {
    let _ = GRID.view()[(2, 0)];
}

#[test]
fn a_view_needs_exactly_its_cells() {
    let size = Size::new(2, 3);
    assert_eq!(View::new(&[1, 2, 3, 4, 5, 6], size), Ok(GRID.view()));
    assert_eq!(GRID.view().as_slice(), GRID.as_slice());
    assert_eq!(View::new(&[0; 7], size), Err(Error::WrongLength { size, len: 7 }));
    let error = ViewMut::new(&mut [0; 5], size).unwrap_err();
    assert_eq!(error.to_string(), "a 2x3 view needs 6 cells, but the slice has 5");
    assert!(View::<u8>::new(&[], Size::square(1 << 16)).is_err());
}

#[test]
fn a_grid_with_no_columns_still_has_its_rows() {
    let mut grid = Grid::<u8, 3, 0>::filled(0);
    assert_eq!(grid.view().rows().count(), 3);
    assert_eq!(grid.view_mut().rows_mut().count(), 3);
    assert_eq!(Grid::<u8, 0>::filled(0).to_string(), "");
}

#[test]
fn display_aligns_columns() {
    struct Unpadded(&'static str);
    impl fmt::Display for Unpadded {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }
    }
    let mut grid = Grid::from_rows([[1, -20], [300, 4]]);
    assert_eq!(grid.view_mut().to_string(), "  1 -20\n300   4");
    assert_eq!(format!("{GRID:2}"), " 1  2  3\n 4  5  6");
    assert_eq!(format!("{:.1}", Grid::from_rows([[0.26, 10.0]])), " 0.3 10.0");
    assert_eq!(Grid::from_rows([["é"], ["ab"]]).map(Unpadded).to_string(), " é\nab");
}

#[test]
fn any_integer_type_names_a_cell_and_no_part_wraps() {
    assert_eq!([GRID[(1_i8, 2)], GRID[[1_u64, 2]], GRID[(1_isize, 2)], GRID[[1_u16, 2]]], [6; 4]);
    for outside in [-1, -2, 1 << 32, (1 << 32) + 1, i64::MIN, i64::MAX] {
        assert_eq!((GRID.get((outside, 0)), GRID.view().get([1, outside])), (None, None));
    }
    assert_eq!((GRID.get((-1_i8, 0)), GRID.get((1_u64 << 63, 0))), (None, None));
}

#[test]
#[should_panic = "cell (-1, 2) is outside the 2x3 grid"]
fn a_negative_index_panics_with_its_sign() {
    let _ = GRID[(-1, 2)];
}

#[test]
fn a_number_in_brackets_is_a_row() {
    let mut grid = GRID;
    grid[0][1] = 7;
    grid.view_mut()[1][2] = 8;
    grid[1].swap(0, 1);
    assert_eq!((&grid[0], &grid.view()[1]), (&[1, 7, 3][..], &[5, 4, 8][..]));
    assert!(Grid::<u8, 3, 0>::filled(0).view_mut()[2].is_empty());
}

#[test]
#[should_panic = "row 2 is outside the 2x0 grid"]
fn a_row_below_the_grid_panics_even_if_rows_are_empty() {
    let _ = &Grid::<u8, 2, 0>::filled(0)[2];
}

#[test]
fn fill_swap_and_indexed_iter_mut_change_a_grid_and_its_view() {
    let mut grid = GRID;
    grid.swap((0, 0), Position::new(1, 2));
    grid.view_mut().swap([0, 1], [0, 2]);
    grid.swap((1, 1), (1, 1));
    assert_eq!(grid, Grid::from_rows([[6, 3, 2], [4, 5, 1]]));
    grid.view_mut().fill(100);
    for (at, cell) in grid.view_mut().indexed_iter_mut() {
        *cell += (10 * at.row + at.col) as u8;
    }
    assert_eq!(grid, Grid::from_rows([[100, 101, 102], [110, 111, 112]]));
}

#[test]
#[should_panic = "cell (0, 3) is outside the 2x3 grid"]
fn a_swap_past_the_end_of_a_row_panics() {
    { GRID }.swap((0, 0), (0, 3));
}

#[test]
fn columns_and_positions_agree_with_indexing_at_every_size() {
    for (rows, cols) in (0..4).flat_map(|rows| (0..4).map(move |cols| (rows, cols))) {
        let cells: Vec<_> = (0..rows * cols).collect();
        let view = View::new(&cells, Size::new(rows, cols)).unwrap();
        let by_index = |i: &u32| Position::new(i / cols, i % cols);
        assert!(view.indexed_iter().eq(cells.iter().map(|i| (by_index(i), i))));
        assert!(view.indexed_iter().skip(2).all(|(at, i)| at == by_index(i)));
        for col in 0..cols {
            let expected = (0..rows).map(|row| row * cols + col);
            assert!(view.column(col as usize).copied().eq(expected.clone()));
            assert!(view.column(col as usize).rev().copied().eq(expected.rev()));
        }
    }
}

#[test]
#[should_panic = "column 3 is outside the 2x3 grid"]
fn a_column_past_the_end_panics() {
    let _ = GRID.column(3);
}
