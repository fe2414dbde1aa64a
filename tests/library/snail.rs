use spiral_grid::{CellType, Error, Grid, Position, Size, ViewMut, snail};

use crate::oracle;

fn widened<T: CellType>(cells: &[T]) -> Vec<u64> {
    cells.iter().map(|&cell| cell.into()).collect()
}

fn filled<T: CellType + Default>(size: Size) -> Result<Vec<u64>, Error> {
    let mut cells = vec![T::default(); size.area() as usize];
    let result = snail::fill_view(ViewMut::new(&mut cells, size)?);
    assert!(result.is_ok() || cells.iter().all(|&cell| cell == T::default()));
    result.map(|()| widened(&cells))
}

#[test]
fn values_positions_and_fills_match_the_oracle() {
    for side in (1..=31).step_by(2).chain([255]) {
        let (table, size) = (oracle::snail(side as usize), Size::square(side));
        for (i, &value) in (0..).zip(&table) {
            assert_eq!(snail::value(side, i / side, i % side), Some(value));
            assert_eq!(snail::position(side, value), Some(Position::new(i / side, i % side)));
        }
        assert!(side > 15 || filled::<u8>(size).unwrap() == table);
        assert_eq!(filled::<u16>(size).unwrap(), table);
        assert_eq!(filled::<u32>(size).unwrap(), table);
        assert_eq!(filled::<u64>(size).unwrap(), table);
    }
}

#[test]
fn tables_are_computed_at_compile_time() {
    static ONE: Grid<u64, 1> = snail::table();
    static NARROW: Grid<u8, 15> = snail::table();
    assert_eq!(ONE.as_slice(), [1]);
    assert_eq!(widened(NARROW.as_slice()), oracle::snail(15));

    let mut grid = Grid::filled(0);
    snail::fill(&mut grid);
    assert_eq!(grid, NARROW);
}

#[test]
fn ring_corners_round_trip_up_to_the_largest_side() {
    let mut random = fastrand::Rng::with_seed(1913);
    let (side, centre) = (u32::MAX, u32::MAX / 2);
    let near_powers = (1..31).flat_map(|bit| [(1 << bit) - 1, 1 << bit, (1 << bit) + 1]);
    for ring in near_powers.chain([centre]).chain((0..5000).map(|_| random.u32(1..=centre))) {
        let (low, high, k) = (centre - ring, centre + ring, u64::from(ring));
        let last = (2 * k + 1).pow(2);
        for (row, col, value) in [
            (low, low + 1, (2 * k - 1).pow(2) + 1),
            (low, high, last - 6 * k),
            (high, high, last - 4 * k),
            (high, high - 1, last - 4 * k + 1),
            (high, low, last - 2 * k),
            (low + 1, low, last - 1),
            (low, low, last),
        ] {
            assert_eq!(snail::value(side, row, col), Some(value));
            assert_eq!(snail::position(side, value), Some(Position::new(row, col)));
        }
    }
}

#[test]
fn even_sides_and_anything_out_of_range_give_none() {
    for side in [0, 2, 4, u32::MAX - 1] {
        assert_eq!((snail::value(side, 0, 0), snail::position(side, 1)), (None, None));
    }
    assert_eq!((snail::value(3, 3, 0), snail::value(3, 0, 3)), (None, None));
    assert_eq!((snail::position(3, 0), snail::position(3, 10)), (None, None));
    assert_eq!(snail::position(u32::MAX, u64::MAX), None);
}

#[test]
fn a_view_of_the_wrong_shape_or_type_is_refused() {
    for size in [Size::square(0), Size::square(4), Size::new(3, 5)] {
        assert_eq!(filled::<u32>(size), Err(Error::NotOddSquare(size)));
    }
    let message = |side| filled::<u8>(Size::square(side)).unwrap_err().to_string();
    assert_eq!(message(17), "a 17x17 snail counts to 289; use a wider cell type");
    assert_eq!(message(2), "the grid is 2x2, but must be a square with an odd side");
}
