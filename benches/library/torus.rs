//! A search for a free cell on a map that wraps, beside a list that was sorted once and kept. The
//! argument is the cells for each free one.

use divan::Bencher;
use spiral_grid::Around;
use spiral_grid::around::Circle;
use spiral_grid::wrapping::Wrapping;

use crate::maps::{self, SIDE};

type Cell = (i32, i32);

const ONE_IN: [u32; 3] = [10, 100, 1000];

/// Even with 1 cell in 1,000 free, no search of these maps goes this far.
const RADIUS: u32 = 100;

/// The first `hit` among kept offsets on a square that wraps. No offset is as long as `side`.
#[inline]
fn cached_torus(
    offsets: &[Cell],
    side: i32,
    centre: Cell,
    hit: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let wrapped = |at: i32| {
        if at < 0 {
            at + side
        } else if at >= side {
            at - side
        } else {
            at
        }
    };
    let mut cells =
        offsets.iter().map(|gap| (wrapped(centre.0 + gap.0), wrapped(centre.1 + gap.1)));
    cells.find(|&cell| hit(cell))
}

#[inline]
fn is_free(free: &[bool], (row, col): Cell) -> bool {
    free[row as usize * SIDE + col as usize]
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "each row is a loop written in place")]
fn zone(side: i32, start: Cell) -> Wrapping<Around<Circle, Cell>> {
    Around::circle(start).within((0, 0), (side - 1, side - 1)).wrapping([true, true])
}

/// Times `search`, which is also given the list. The list is in our order, so that ties fall alike.
fn time(
    bencher: Bencher,
    one_in: u32,
    search: impl Fn(&[bool], i32, Cell, &[Cell]) -> Option<Cell>,
) {
    let offsets: Vec<Cell> = Around::circle((0, 0)).radius(RADIUS).walk().collect();
    let by_list =
        |free: &[bool], side, start| cached_torus(&offsets, side, start, |at| is_free(free, at));
    maps::time(bencher, one_in, by_list, |free, side, start| search(free, side, start, &offsets));
}

#[divan::bench(args = ONE_IN, min_time = 0.3, sample_count = 10)]
#[expect(clippy::manual_find, reason = "that is another row")]
fn for_loop(bencher: Bencher, one_in: u32) {
    time(bencher, one_in, |free, side, start, _| {
        for cell in zone(side, start) {
            if is_free(free, cell) {
                return Some(cell);
            }
        }
        None
    });
}

#[divan::bench(args = ONE_IN, min_time = 0.3, sample_count = 10)]
fn find(bencher: Bencher, one_in: u32) {
    time(bencher, one_in, |free, side, start, _| {
        zone(side, start).walk().find(|&at| is_free(free, at))
    });
}

#[divan::bench(args = ONE_IN, min_time = 0.3, sample_count = 10)]
fn list(bencher: Bencher, one_in: u32) {
    time(bencher, one_in, |free, side, start, offsets| {
        cached_torus(offsets, side, start, |at| is_free(free, at))
    });
}
