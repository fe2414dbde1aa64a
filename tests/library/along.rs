use spiral_grid::{Error, Grid, Heading, Orientation, Position, Size, Spiral, Turn, ViewMut};

use crate::{cell, random_spiral};

const PEEL: Orientation = Orientation::new(Heading::Right, Turn::Clockwise);

#[test]
fn a_peeled_4_by_6_grid_ends_17_16_15_14() {
    let mut grid = Grid::<usize, 4, 6>::from_fn(|row, col| 6 * row + col + 1);
    let spiral = Spiral::inward(grid.size(), PEEL);
    let order =
        [1, 2, 3, 4, 5, 6, 12, 18, 24, 23, 22, 21, 20, 19, 13, 7, 8, 9, 10, 11, 17, 16, 15, 14];
    assert!(grid.view_mut().along(spiral).unwrap().eq(&order));

    let mut along = grid.along(spiral).unwrap();
    assert!(along.clone().rev().eq(order.iter().rev()));
    assert_eq!((along.nth(6), along.nth_back(3)), (Some(&12), Some(&17)));
    assert_eq!((along.len(), along.size_hint()), (13, (13, Some(13))));
    assert_eq!((along.clone().count(), along.last()), (13, Some(&11)));
}

#[test]
fn cells_are_changed_in_spiral_order() {
    let mut grid = Grid::<u32, 2, 3>::filled(100);
    let mut seen = Vec::new();
    let spiral = Spiral::inward(grid.size(), PEEL);
    let changed = grid.update_along(spiral.range(2..5), |at, cell| {
        seen.push(at);
        *cell += seen.len() as u32;
    });
    assert_eq!(changed, Ok(()));
    assert_eq!(seen, [Position::new(0, 2), Position::new(1, 2), Position::new(1, 1)]);
    assert_eq!(grid.as_slice(), [100, 100, 101, 100, 103, 102]);
}

#[test]
fn filling_takes_only_the_values_it_stores() {
    let mut grid = Grid::<u32, 2, 3>::filled(0);
    let (spiral, mut values) = (Spiral::inward(grid.size(), PEEL), 1..9);
    assert_eq!(grid.fill_along(spiral, &mut values), Ok(6));
    assert_eq!(grid.as_slice(), [1, 2, 3, 6, 5, 4]);
    assert_eq!(grid.fill_along(spiral, values), Ok(2));
    assert_eq!(grid.as_slice(), [7, 8, 3, 6, 5, 4]);
}

#[test]
fn a_spiral_of_another_size_is_refused_and_changes_nothing() {
    let mut grid = Grid::<u32, 2, 3>::filled(0);
    let spiral = Spiral::inward(Size::new(3, 2), PEEL);
    let error = Error::WrongSize { grid: grid.size(), spiral: spiral.size() };
    assert_eq!(grid.along(spiral).unwrap_err(), error);
    assert_eq!(grid.update_along(spiral, |_, cell| *cell = 1), Err(error));
    assert_eq!(grid.fill_along(spiral, 1..9), Err(error));
    assert_eq!(grid, Grid::filled(0));
    assert_eq!(error.to_string(), "the grid is 2x3, but the spiral was made for 3x2");
}

#[test]
fn any_walk_however_far_it_has_come_reads_and_writes_its_cells() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..5000 {
        let (spiral, expected) = random_spiral(&mut random, 12);
        let (mut walk, mut model, size) = (spiral.walk(), expected.into_iter(), spiral.size());
        for _ in 0..random.u8(..30) {
            assert_eq!(walk.next().map(cell), model.next());
        }
        if random.bool() {
            assert_eq!(walk.next_back().map(cell), model.next_back());
        }
        let flat = |(row, col)| (row * i64::from(size.cols) + col) as usize;
        let order: Vec<usize> = model.clone().map(flat).collect();
        let mut cells: Vec<usize> = (0..size.area() as usize).collect();
        let mut grid = ViewMut::new(&mut cells, size).unwrap();

        let (mut along, mut left) = (grid.along(walk.clone()).unwrap(), order.iter());
        assert!(along.clone().eq(&order));
        for _ in 0..8 {
            match (random.u8(..4), random.usize(..9)) {
                (0, _) => assert_eq!(along.next(), left.next()),
                (1, _) => assert_eq!(along.next_back(), left.next_back()),
                (2, n) => assert_eq!(along.nth(n), left.nth(n)),
                (_, n) => assert_eq!(along.nth_back(n), left.nth_back(n)),
            }
            assert_eq!(along.len(), left.len());
        }

        let changed = grid.update_along(walk.clone(), |at, value| {
            assert_eq!((Some(cell(at)), *value), (model.next(), flat(cell(at))));
            *value = 0;
        });
        assert_eq!((changed, model.next()), (Ok(()), None));

        let values = random.usize(..150);
        let mut expected = grid.as_slice().to_vec();
        order.iter().zip(1..=values).for_each(|(&at, value)| expected[at] = value);
        assert_eq!(grid.fill_along(walk, 1..=values), Ok(values.min(order.len())));
        assert_eq!(cells, expected);
    }
}

#[test]
fn debug_shows_the_cells_to_come() {
    let grid = Grid::from_rows([[1, 2], [3, 4]]);
    let along = grid.along(Spiral::inward(grid.size(), PEEL).range(1..));
    assert_eq!(format!("{along:?}"), "Ok(Along [2, 4, 3])");
}
