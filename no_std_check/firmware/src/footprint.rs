//! The frame of the `size_*` programs, which differ only in their function `measured`.

use core::hint::black_box;
use core::mem::MaybeUninit;

use spiral_grid::around::Shape;
use spiral_grid::{Around, Grid, Nearest};

use crate::cases;

/// Calls `measured` on two grids. A run on either takes every path: fast moves, a look ahead,
/// checked moves, and an overflow near the end that is undone.
///
/// The cells are written one by one so that no `memset` or `memcpy` is linked, which would hide
/// the library's own use of one.
pub fn with_grids(measured: fn(&mut Grid<u16, 9>, &mut Grid<u16, 31>) -> bool) -> bool {
    fn fill<const N: usize>(grid: &mut MaybeUninit<Grid<u16, N>>) -> &mut Grid<u16, N> {
        // SAFETY: a grid is N × N cells and nothing else, and all are written before it is read.
        unsafe {
            for i in 0..N * N {
                let sand = if i < 8 { 32_000 } else { 700 };
                grid.as_mut_ptr().cast::<u16>().add(i).write_volatile(sand);
            }
            grid.assume_init_mut()
        }
    }
    black_box(measured)(fill(&mut MaybeUninit::uninit()), fill(&mut MaybeUninit::uninit()))
}

/// Searches a clipped zone of the shape, in vain, so that it walks every cell.
#[inline(always)]
#[expect(clippy::inline_always, reason = "its frame is part of what is measured")]
pub fn search<S: Shape>(shape: impl Fn([i32; 2]) -> Around<S, [i32; 2]>) -> bool {
    let wide = |[row, col]: [i16; 2]| black_box([row.into(), col.into()]);
    let zone = shape(wide(cases::MIDDLE)).within(wide(cases::BORDER[0]), wide(cases::BORDER[1]));
    !zone.radius(black_box(12)).walk().any(|cell| black_box(cell)[0] > 99)
}

/// [`search`] in a sphere.
#[inline(always)]
#[expect(clippy::inline_always, reason = "its frame is part of what is measured")]
#[must_use]
pub fn search_in_space() -> bool {
    let wide = |[row, col, layer]: [i16; 3]| black_box([row.into(), col.into(), layer.into()]);
    let zone = Around::sphere(wide(cases::BALL)).within(wide(cases::BOX[0]), wide(cases::BOX[1]));
    // The hole brings the levels beyond the sphere's list within the instructions that are traced.
    !zone
        .beyond(black_box(7))
        .radius(black_box(9))
        .walk()
        .any(|cell: [i32; 3]| black_box(cell)[0] > 99)
}

/// [`search`] among tiles, from a point.
#[inline(always)]
#[expect(clippy::inline_always, reason = "its frame is part of what is measured")]
#[must_use]
pub fn search_from_a_point() -> bool {
    let wide = |[row, col]: [i16; 2]| black_box([row.into(), col.into()]);
    let zone = Nearest::by_middle(wide(cases::POINT), wide(cases::TILE));
    let zone = zone.within(wide(cases::BORDER[0]), wide(cases::BORDER[1]));
    !zone
        .radius(black_box(cases::POINT_RADIUS))
        .walk()
        .any(|cell: [i32; 2]| black_box(cell)[0] > 99)
}
