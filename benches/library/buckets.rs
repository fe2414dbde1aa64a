//! The nearest of many points that are kept in buckets, beside rings by hand and a kd-tree.

use std::array;

use divan::{Bencher, black_box};
use kiddo::{ImmutableKdTree, SquaredEuclidean};
use spiral_grid::Nearest;

use crate::by_hand_in_space::hand_shell;
use crate::maps::time_from;

/// The argument of each row: the points in 16 buckets.
const IN_16: [i32; 3] = [128, 16, 1];

/// The side of a bucket.
const SIZE: i32 = 16;

type Buckets<const D: usize> = [Vec<[i32; D]>];

/// The squared distance to the nearest point in a square of `side` buckets, each `size` wide: rings
/// of buckets, until no later one can hold a nearer point. `best_in` searches one bucket.
#[inline]
fn hand_nearest_point(
    side: i32,
    size: i32,
    to: [i32; 2],
    best_in: impl Fn([i32; 2]) -> u64,
) -> u64 {
    let home = to.map(|part| part / size);
    let to_wall = to.iter().map(|part| (part % size).min(size - part % size)).min().unwrap_or(0);
    let mut best = best_in(home);
    for ring in 1..side {
        if u64::from(((ring - 1) * size + to_wall).unsigned_abs()).pow(2) >= best {
            break;
        }
        for x in (home[0] - ring).max(0)..(home[0] + ring + 1).min(side) {
            let step = if (x - home[0]).abs() == ring { 1 } else { 2 * ring };
            let mut y = home[1] - ring;
            while y <= home[1] + ring {
                if (0..side).contains(&y) {
                    best = best.min(best_in([x, y]));
                }
                y += step;
            }
        }
    }
    best
}

/// The same in a cube of buckets, by shells.
#[inline]
fn hand_nearest_point_3d(
    side: i32,
    size: i32,
    to: [i32; 3],
    best_in: impl Fn([i32; 3]) -> u64,
) -> u64 {
    let home = to.map(|part| part / size);
    let to_wall = to.iter().map(|part| (part % size).min(size - part % size)).min().unwrap_or(0);
    let mut best = best_in(home);
    for shell in 1..side {
        if u64::from(((shell - 1) * size + to_wall).unsigned_abs()).pow(2) >= best {
            break;
        }
        hand_shell(side, home, shell, |at| {
            best = best.min(best_in(at));
            false
        });
    }
    best
}

#[inline]
fn index<const D: usize>(side: i32, bucket: [i32; D]) -> usize {
    bucket.iter().fold(0, |index, part| index * side + part) as usize
}

#[inline]
fn best_in<const D: usize>(
    buckets: &Buckets<D>,
    side: i32,
    to: [i32; D],
    bucket: [i32; D],
) -> Option<u64> {
    let squared =
        |at: &[i32; D]| (0..D).map(|axis| (at[axis] - to[axis]).pow(2)).sum::<i32>() as u64;
    buckets[index(side, bucket)].iter().map(squared).min()
}

/// The same points for each row, in their buckets, and 8,192 places to search from.
fn scatter<const D: usize>(side: i32, in_16: i32) -> (Vec<Vec<[i32; D]>>, Vec<[i32; D]>) {
    let mut random = fastrand::Rng::with_seed(128);
    let mut anywhere = || array::from_fn(|_| random.i32(0..side * SIZE));
    let mut buckets = vec![Vec::new(); side.pow(D as u32) as usize];
    for _ in 0..side.pow(D as u32) * in_16 / 16 {
        let point: [i32; D] = anywhere();
        buckets[index(side, point.map(|part| part / SIZE))].push(point);
    }
    (buckets, (0..8192).map(|_| anywhere()).collect())
}

macro_rules! searches {
    ($($name:ident: $D:literal, $side:literal, $hand:ident;)*) => {$(
        #[divan::bench_group(min_time = 0.3, sample_count = 10)]
        mod $name {
            use super::*;

            #[inline]
            fn by_hand(buckets: &Buckets<$D>, side: i32, to: [i32; $D]) -> u64 {
                $hand(side, black_box(SIZE), to, |bucket| {
                    best_in(buckets, side, to, bucket).unwrap_or(u64::MAX)
                })
            }

            #[divan::bench(args = IN_16)]
            fn ours(bencher: Bencher, in_16: i32) {
                let (buckets, starts) = scatter($side, in_16);
                time_from(bencher, &buckets, $side, &starts, by_hand, |buckets, side, to| {
                    let near = Nearest::by_edge(to, [black_box(SIZE); $D]);
                    let near = near.within([0; $D], [side - 1; $D]);
                    let found = near.search(|bucket| best_in(buckets, side, to, bucket));
                    found.map_or(u64::MAX, |(_, squared)| squared)
                });
            }

            #[divan::bench(args = IN_16)]
            fn hand(bencher: Bencher, in_16: i32) {
                let (buckets, starts) = scatter($side, in_16);
                time_from(bencher, &buckets, $side, &starts, by_hand, by_hand);
            }

            /// Building the tree is not timed, and nor is filling the buckets.
            #[divan::bench(args = IN_16)]
            fn kiddo(bencher: Bencher, in_16: i32) {
                let (buckets, starts) = scatter($side, in_16);
                let floats = |at: [i32; $D]| at.map(|part| part as f32);
                let points: Vec<_> = buckets.iter().flatten().copied().map(floats).collect();
                let tree = ImmutableKdTree::<f32, $D>::new_from_slice(&points);
                time_from(bencher, &buckets, $side, &starts, by_hand, |_, _, to| {
                    tree.nearest_one::<SquaredEuclidean>(&floats(to)).distance as u64
                });
            }
        }
    )*};
}

searches! {
    plane: 2, 128, hand_nearest_point;
    space: 3, 32, hand_nearest_point_3d;
}
