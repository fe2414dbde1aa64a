use spiral_grid::{Corner, Offset, Orientation, Size, Spiral, Wiring};

use crate::oracle::{self, Cell};
use crate::way;

/// The cells in the order of their LEDs.
fn chain(rows: i64, cols: i64, corner: Corner, by_columns: bool, serpentine: bool) -> Vec<Cell> {
    let (mut rows, mut cols): (Vec<_>, Vec<_>) = ((0..rows).collect(), (0..cols).collect());
    if [Corner::BottomLeft, Corner::BottomRight].contains(&corner) {
        rows.reverse();
    }
    if [Corner::TopRight, Corner::BottomRight].contains(&corner) {
        cols.reverse();
    }
    let (strips, mut along) = if by_columns { (cols, rows) } else { (rows, cols) };
    let mut cells = Vec::new();
    for strip in strips {
        cells.extend(along.iter().map(|&at| if by_columns { (at, strip) } else { (strip, at) }));
        if serpentine {
            along.reverse();
        }
    }
    cells
}

/// A spiral's index table and number table, each row by row.
type Numbered = fn(Spiral) -> (Vec<u8>, Vec<u32>);

fn check<const N: usize, const M: usize, const LEN: usize>() {
    let numbered: Numbered = |spiral| {
        let (indices, numbers) =
            (spiral.index_table::<u8, N, M>(), spiral.number_table::<u32, N, M>());
        (indices.as_slice().to_vec(), numbers.as_slice().to_vec())
    };
    let leds = |spiral: Spiral, wiring| spiral.led_table::<u16, LEN>(wiring).to_vec();
    check_any_size(Size::new(N as u32, M as u32), numbered, leds);
}

/// Not generic over the size, which keeps this file quick to compile.
#[inline(never)]
fn check_any_size(size: Size, numbered: Numbered, leds: fn(Spiral, Wiring) -> Vec<u16>) {
    let (rows, cols) = (i64::from(size.rows), i64::from(size.cols));
    for orientation in Orientation::ALL {
        let inward = oracle::inward(rows, cols, way(orientation));
        let outward = oracle::outward(rows, cols, (1, -1), way(orientation));
        for (spiral, expected) in [
            (Spiral::inward(size, orientation).reversed(), inward.iter().rev().copied().collect()),
            (Spiral::inward(size, orientation), inward),
            (Spiral::outward_from(size, Offset::new(1, -1), orientation), outward),
        ] {
            let (indices, numbers) = numbered(spiral);
            for (index, &(row, col)) in (0..).zip(&expected) {
                let at = (row * cols + col) as usize;
                assert_eq!((u32::from(indices[at]), numbers[at]), (index, index + 1));
            }
            for n in 0..16 {
                let corners =
                    [Corner::TopLeft, Corner::TopRight, Corner::BottomLeft, Corner::BottomRight];
                let (corner, by_columns, serpentine) = (corners[n % 4], n & 4 > 0, n & 8 > 0);
                let straight =
                    if by_columns { Wiring::columns(corner) } else { Wiring::rows(corner) };
                let leds = leds(spiral, if serpentine { straight.serpentine() } else { straight });
                let chain = chain(rows, cols, corner, by_columns, serpentine);
                let lit: Vec<Cell> = leds.iter().map(|&led| chain[usize::from(led)]).collect();
                assert_eq!(lit, expected);
            }
        }
    }
}

#[test]
fn tables_of_every_kind_of_spiral_and_wiring_match_the_oracle() {
    check::<0, 3, 0>();
    check::<3, 0, 0>();
    check::<1, 1, 1>();
    check::<1, 6, 6>();
    check::<4, 4, 16>();
    check::<7, 3, 21>();
    check::<8, 32, 256>();
}

#[test]
fn a_cell_off_the_panel_has_no_led() {
    let wiring = Wiring::rows(Corner::BottomRight).serpentine();
    let led = |size, row, col| wiring.checked_led(size, spiral_grid::Position::new(row, col));
    assert_eq!(
        [(0, 0), (1, 2), (2, 0), (0, 3)].map(|(row, col)| led(Size::new(2, 3), row, col)),
        [Some(3), Some(0), None, None]
    );
    let last = u64::from(u32::MAX).pow(2) - 1;
    assert_eq!(led(Size::square(u32::MAX), 0, 0), usize::try_from(last).ok());
}
