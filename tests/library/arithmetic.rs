use std::panic::catch_unwind;

use spiral_grid::{Grid, Offset, Position};

use crate::cells;

const ENDS: [i64; 8] = [i64::MIN, i64::MIN + 1, -3, -1, 0, 2, i64::MAX - 1, i64::MAX];

fn offsets() -> impl Iterator<Item = Offset> {
    ENDS.into_iter().flat_map(|row| ENDS.map(|col| Offset::new(row, col)))
}

fn wide(at: Offset) -> [i128; 2] {
    [at.row.into(), at.col.into()]
}

fn narrow(row: i128, col: i128) -> Option<Offset> {
    Some(Offset::new(row.try_into().ok()?, col.try_into().ok()?))
}

#[test]
fn sums_and_distances_are_exact_or_refused() {
    for a in offsets() {
        let [row, col] = wide(a);
        assert_eq!(a.checked_neg(), narrow(-row, -col));
        assert_eq!(i128::from(a.chebyshev()), row.abs().max(col.abs()));
        assert_eq!(a.manhattan(), (row.abs() + col.abs()) as u128);
        assert_eq!(a.euclidean_squared(), (row * row) as u128 + (col * col) as u128);
        for b in offsets() {
            let [down, right] = wide(b);
            assert_eq!(a.checked_add(b), narrow(row + down, col + right));
            assert_eq!(a.checked_sub(b), narrow(row - down, col - right));
            assert_eq!(a.checked_mul(b.row), narrow(row * down, col * down));
        }
    }
}

#[test]
fn operators_give_the_result_or_panic() {
    let (a, b) = (Offset::new(1, -2), Offset::new(30, 40));
    assert_eq!(cells([a + b, a - b, a * 3, -a]), [(31, 38), (-29, -42), (3, -6), (-1, 2)]);
    let mut at = a;
    at += b;
    at *= 2;
    at -= a;
    assert_eq!(at, Offset::new(61, 78));

    let least = Offset::new(0, i64::MIN);
    let overflows: [fn(Offset) -> Offset; 4] =
        [|a| a + a, |a| Offset::new(0, 0) - a, |a| a * 2, |a| -a];
    for overflow in overflows {
        let panic = catch_unwind(|| overflow(least)).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"the offset does not fit in an i64"));
    }
}

#[test]
fn neighbours_go_clockwise_from_above_and_stop_at_the_end_of_the_type() {
    let at = Offset::new(5, 0);
    assert_eq!(cells(at.neighbours4()), [(4, 0), (5, 1), (6, 0), (5, -1)]);
    let all = [(4, 0), (4, 1), (5, 1), (6, 1), (6, 0), (6, -1), (5, -1), (4, -1)];
    assert_eq!(cells(at.neighbours8()), all);
    let corner = Offset::new(i64::MIN, i64::MAX);
    assert_eq!((corner.neighbours4().count(), corner.neighbours8().count()), (2, 3));
}

#[test]
fn conversions_put_the_row_first_and_refuse_what_does_not_fit() {
    assert_eq!([Position::from((1, 2)), Position::from([1, 2])], [Position::new(1, 2); 2]);
    assert_eq!((Offset::new(-1, 2).into(), Offset::new(-1, 2).into()), ((-1, 2), [-1, 2]));
    let most = i64::from(u32::MAX);
    assert_eq!(Position::try_from(Offset::new(0, most)), Ok(Position::new(0, u32::MAX)));
    for outside in [(-1, 0), (0, -1), (most + 1, 0), (0, most + 1)] {
        assert!(Position::try_from(Offset::from(outside)).is_err());
    }
}

#[test]
fn a_grid_has_no_cell_at_an_offset_outside_it() {
    let mut grid = Grid::<usize, 2, 3>::from_fn(|row, col| 10 * row + col);
    grid[Offset::new(0, 1)] = 7;
    assert_eq!((grid[(0, 1)], grid[[1, 0]], grid.get(Offset::new(1, 2))), (7, 10, Some(&12)));
    for outside in [(1, -1), (-1, 3), (2, 0), (0, 3), (1 << 32, 0), (0, i64::MIN)] {
        assert_eq!(grid.get(Offset::from(outside)), None);
    }
}

#[test]
#[should_panic = "cell (-1, 2) is outside the 2x3 grid"]
fn indexing_by_a_negative_offset_panics_with_the_cell() {
    let _ = Grid::<u8, 2, 3>::filled(0)[Offset::new(-1, 2)];
}
