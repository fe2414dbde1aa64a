//! Searches for a free cell on a random map.

use std::fmt::Debug;

use divan::{Bencher, black_box};

use crate::by_hand::{hand_nearest, hand_square};

pub const SIDE: usize = 1024;

/// Too many for the processor to learn their branches.
const STARTS: usize = 8192;

#[inline]
pub fn first_in_square(free: &[bool], side: i32, start: (i32, i32)) -> Option<(i32, i32)> {
    hand_square(side, start, side, |row, col| free[row as usize * SIDE + col as usize])
}

#[inline]
pub fn nearest(free: &[bool], side: i32, start: (i32, i32)) -> Option<i32> {
    hand_nearest(side, start, |row, col| free[row as usize * SIDE + col as usize])
}

/// Times `search` from every start, having checked it against `baseline`.
pub fn time<R: PartialEq + Debug>(
    bencher: Bencher,
    one_in: u32,
    baseline: impl Fn(&[bool], i32, (i32, i32)) -> R,
    search: impl Fn(&[bool], i32, (i32, i32)) -> R,
) {
    let (mut random, side) = (fastrand::Rng::with_seed(1024), SIDE as i32);
    let free: Vec<bool> = (0..SIDE * SIDE).map(|_| random.u32(..one_in) == 0).collect();
    let starts: Vec<_> = (0..STARTS).map(|_| (random.i32(0..side), random.i32(0..side))).collect();
    time_from(bencher, &free, side, &starts, baseline, search);
}

/// [`time`] on any map, and from these `starts`.
pub fn time_from<T, C: Copy, R: PartialEq + Debug>(
    bencher: Bencher,
    map: &[T],
    side: i32,
    starts: &[C],
    baseline: impl Fn(&[T], i32, C) -> R,
    search: impl Fn(&[T], i32, C) -> R,
) {
    // With one call of `search`, it is inlined here as a user's loop would be.
    let search_all = |report: &mut dyn FnMut(Vec<R>)| {
        report(starts.iter().map(|&start| search(map, black_box(side), start)).collect());
    };
    search_all(&mut |found| {
        assert!(found.into_iter().eq(starts.iter().map(|&start| baseline(map, side, start))));
    });
    bencher.bench_local(|| search_all(&mut |found| drop(black_box(found))));
}

static BYTES: [u8; SIDE * SIDE] = [1; SIDE * SIDE];

/// A map of bytes, of which the optimiser knows nothing.
#[inline]
pub fn bytes() -> &'static [u8] {
    black_box(&BYTES)
}

/// Reads the map at any cell. A cell that is off the map reads some other byte of it.
#[inline]
pub fn read<const D: usize>(map: &[u8], cell: [i32; D]) -> u32 {
    let index = if D == 2 {
        (cell[0] << 10) + cell[1]
    } else {
        (cell[0] << 13) + (cell[1] << 6) + cell[D - 1]
    };
    map[index as usize % (SIDE * SIDE)].into()
}

/// The loop that a whole walk is timed in: a `for` that adds up the map at each cell.
#[inline(always)]
#[expect(clippy::inline_always, reason = "each row is a loop written in place, as its baseline is")]
pub fn add_up<const D: usize>(cells: impl IntoIterator<Item: Into<[i32; D]>>) -> u32 {
    let map = bytes();
    let mut sum = 0;
    for cell in cells {
        sum += read(map, cell.into());
    }
    black_box(sum)
}
