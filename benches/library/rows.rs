//! Work that needs no order, beside loops over a box and over slices. The argument is the radius.

#![expect(clippy::inline_always, reason = "each row is a loop written in place")]

use std::ops::Range;

use divan::{Bencher, black_box};
use fastrand::Rng;
use spiral_grid::{Around, Size, View, ViewMut};

use crate::maps::{self, SIDE};

type Cell = (i32, i32);

/// A disc on a square map as most people read it: every cell of its box is tested.
#[inline(always)]
fn boxed_disc(side: i32, centre: Cell, radius: i32, mut visit: impl FnMut(usize)) {
    for row in (centre.0 - radius).max(0)..(centre.0 + radius + 1).min(side) {
        for col in (centre.1 - radius).max(0)..(centre.1 + radius + 1).min(side) {
            if (row - centre.0).pow(2) + (col - centre.1).pow(2) <= radius * radius {
                visit((row * side + col) as usize);
            }
        }
    }
}

/// The same disc by rows, with a float's square root for each. The centre is on the map.
#[inline(always)]
fn sliced_disc(side: i32, centre: Cell, radius: i32, mut visit: impl FnMut(Range<usize>)) {
    for row in (centre.0 - radius).max(0)..(centre.0 + radius + 1).min(side) {
        let half = ((radius * radius - (row - centre.0).pow(2)) as f32).sqrt() as i32;
        let (start, end) = ((centre.1 - half).max(0), (centre.1 + half + 1).min(side));
        visit((row * side + start) as usize..(row * side + end) as usize);
    }
}

/// A ball in a cube of `side`, in the same way.
#[inline(always)]
fn sliced_ball(side: i32, centre: [i32; 3], radius: i32, mut visit: impl FnMut(Range<usize>)) {
    for x in (centre[0] - radius).max(0)..(centre[0] + radius + 1).min(side) {
        let in_layer = radius * radius - (x - centre[0]).pow(2);
        let reach = (in_layer as f32).sqrt() as i32;
        for y in (centre[1] - reach).max(0)..(centre[1] + reach + 1).min(side) {
            let half = ((in_layer - (y - centre[1]).pow(2)) as f32).sqrt() as i32;
            let (start, end) = ((centre[2] - half).max(0), (centre[2] + half + 1).min(side));
            let row = (x * side + y) * side;
            visit((row + start) as usize..(row + end) as usize);
        }
    }
}

#[inline(always)]
fn add_to(sum: &mut u32, cells: &[u8]) {
    for &cell in cells {
        *sum += u32::from(cell);
    }
}

fn random_bytes() -> Vec<u8> {
    let mut random = Rng::with_seed(35);
    (0..SIDE * SIDE).map(|_| random.u8(..)).collect()
}

/// 256 places on a map of this side.
fn centres<const D: usize>(side: i32) -> Vec<[i32; D]> {
    let mut random = Rng::with_seed(36);
    (0..256).map(|_| [(); D].map(|()| random.i32(0..side))).collect()
}

#[divan::bench_group(min_time = 0.3)]
mod sum_disc {
    use super::*;

    const RADII: [i32; 3] = [4, 16, 64];

    fn time(bencher: Bencher, radius: i32, sum: impl Fn(&[u8], i32, Cell, i32) -> u32) {
        let expected = |map: &[u8], side, centre: [i32; 2]| {
            let mut sum = 0;
            boxed_disc(side, centre.into(), radius, |at| sum += u32::from(map[at]));
            sum
        };
        let side = SIDE as i32;
        maps::time_from(
            bencher,
            &random_bytes(),
            side,
            &centres(side),
            expected,
            |map, side, at| sum(map, side, at.into(), black_box(radius)),
        );
    }

    #[divan::bench(args = RADII)]
    fn for_loop(bencher: Bencher, radius: i32) {
        time(bencher, radius, |map, side, centre, radius| {
            let grid = View::new(map, Size::square(side as u32)).unwrap();
            let mut sum = 0;
            for (_, row) in grid.rows_in(Around::circle(centre).radius(radius as u32)) {
                add_to(&mut sum, row);
            }
            sum
        });
    }

    #[divan::bench(args = RADII)]
    fn flat_map(bencher: Bencher, radius: i32) {
        time(bencher, radius, |map, side, centre, radius| {
            let grid = View::new(map, Size::square(side as u32)).unwrap();
            let rows = grid.rows_in(Around::circle(centre).radius(radius as u32));
            rows.flat_map(|(_, row)| row).map(|&cell| u32::from(cell)).sum()
        });
    }

    #[divan::bench(args = RADII)]
    fn sliced(bencher: Bencher, radius: i32) {
        time(bencher, radius, |map, side, centre, radius| {
            let mut sum = 0;
            sliced_disc(side, centre, radius, |row| add_to(&mut sum, &map[row]));
            sum
        });
    }

    #[divan::bench(args = RADII)]
    fn boxed(bencher: Bencher, radius: i32) {
        time(bencher, radius, |map, side, centre, radius| {
            let mut sum = 0;
            boxed_disc(side, centre, radius, |at| sum += u32::from(map[at]));
            sum
        });
    }
}

#[divan::bench_group(min_time = 0.3)]
mod paint_disc {
    use super::*;

    fn time(bencher: Bencher, radius: i32, paint: impl Fn(&mut [u8], i32, Cell, i32)) {
        let (side, centres) = (SIDE as i32, centres(SIDE as i32));
        let paint_all = |map: &mut [u8]| {
            for &centre in &centres {
                paint(black_box(map), black_box(side), centre.into(), black_box(radius));
            }
        };
        let (mut map, mut expected) = (vec![0; SIDE * SIDE], vec![0; SIDE * SIDE]);
        paint_all(&mut map);
        for &centre in &centres {
            boxed_disc(side, centre.into(), radius, |at| expected[at] = 7);
        }
        assert!(map == expected);
        bencher.bench_local(|| paint_all(&mut map));
    }

    #[divan::bench(args = [32])]
    fn for_loop(bencher: Bencher, radius: i32) {
        time(bencher, radius, |map, side, centre, radius| {
            let mut grid = ViewMut::new(map, Size::square(side as u32)).unwrap();
            for (_, row) in grid.rows_in_mut(Around::circle(centre).radius(radius as u32)) {
                row.fill(7);
            }
        });
    }

    #[divan::bench(args = [32])]
    fn sliced(bencher: Bencher, radius: i32) {
        time(bencher, radius, |map, side, centre, radius| {
            sliced_disc(side, centre, radius, |row| map[row].fill(7));
        });
    }
}

/// In a world of side 96.
#[divan::bench_group(min_time = 0.3)]
mod sum_ball {
    use super::*;

    const RADII: [i32; 2] = [4, 16];

    #[inline(always)]
    fn by_hand(world: &[u8], side: i32, centre: [i32; 3], radius: i32) -> u32 {
        let mut sum = 0;
        sliced_ball(side, centre, radius, |row| add_to(&mut sum, &world[row]));
        sum
    }

    fn time(bencher: Bencher, radius: i32, sum: impl Fn(&[u8], i32, [i32; 3], i32) -> u32) {
        let expected = |world: &[u8], side, centre| by_hand(world, side, centre, radius);
        maps::time_from(bencher, &random_bytes(), 96, &centres(96), expected, |world, side, at| {
            sum(world, side, at, black_box(radius))
        });
    }

    #[divan::bench(args = RADII)]
    fn for_loop(bencher: Bencher, radius: i32) {
        time(bencher, radius, |world, side, centre, radius| {
            let ball = Around::sphere(centre).radius(radius as u32).within([0; 3], [side - 1; 3]);
            let mut sum = 0;
            for ([x, y, first], [_, _, last]) in ball.rows() {
                let row = (x * side + y) * side;
                add_to(&mut sum, &world[(row + first) as usize..(row + last + 1) as usize]);
            }
            sum
        });
    }

    #[divan::bench(args = RADII)]
    fn sliced(bencher: Bencher, radius: i32) {
        time(bencher, radius, by_hand);
    }
}
