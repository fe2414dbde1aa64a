//! `Nearest`, beside sorting.

use std::array;

use divan::{Bencher, black_box};
use spiral_grid::Nearest;

use crate::maps::add_up;

/// Cells of this `size`, from the origin to `max`, whose middles are within `radius` of `point`:
/// collected and sorted. Distances are doubled, so that a middle is a whole number.
#[inline(never)]
#[expect(clippy::range_plus_one, reason = "a loop over an inclusive range is slower")]
fn sorted_from_point<const D: usize>(
    point: [i32; D],
    Zone { size, max, radius }: Zone<D>,
    cells: &mut [(u64, [i32; D])],
) -> &[(u64, [i32; D])] {
    let cost = |axis: usize, at: i32| {
        u64::from(((2 * at + 1) * size[axis]).abs_diff(2 * point[axis])).pow(2)
    };
    let mut len = 0;
    for z in 0..max.get(2).map_or(1, |last| last + 1) {
        for x in 0..max[0] + 1 {
            for y in 0..max[1] + 1 {
                let at: [i32; D] = array::from_fn(|axis| [x, y, z][axis]);
                let level = (0..D).map(|axis| cost(axis, at[axis])).sum();
                if level <= 4 * u64::from(radius).pow(2) {
                    cells[len] = (level, at);
                    len += 1;
                }
            }
        }
    }
    cells[..len].sort_unstable_by_key(|&(level, _)| level);
    &cells[..len]
}

#[derive(Clone, Copy)]
struct Zone<const D: usize> {
    size: [i32; D],
    max: [i32; D],
    radius: u32,
}

impl<const D: usize> Zone<D> {
    fn ours(self, point: [i32; D]) -> Nearest<[i32; D], i32, D> {
        Nearest::by_middle(point, self.size).radius(self.radius).within([0; D], self.max)
    }

    fn room(self) -> Vec<(u64, [i32; D])> {
        vec![(1, [1; D]); self.max.iter().map(|&last| last as usize + 1).product()]
    }

    /// Times `work` from points all over the middle cell. A small zone gets so many of them that the
    /// processor cannot learn its branches.
    fn time(self, bencher: Bencher, mut work: impl FnMut(Self, [i32; D]) -> u32) {
        let mut random = fastrand::Rng::with_seed(24);
        let mut room = self.room();
        let mut point = || {
            array::from_fn(|i| (self.max[i] + 1) / 2 * self.size[i] + random.i32(0..self.size[i]))
        };
        let points: Vec<_> = (0..(20_000 / room.len()).max(2)).map(|_| point()).collect();
        let sorted = sorted_from_point(points[0], self, &mut room);
        let squares =
            self.ours(points[0]).walk().with_distance_squared().map(|(_, squared)| squared);
        assert!(squares.eq(sorted.iter().map(|(level, _)| level.div_ceil(4))));
        bencher.bench_local(|| points.iter().map(|&point| work(black_box(self), point)).max());
    }

    fn time_sorting(self, bencher: Bencher, most: usize) {
        let mut room = self.room();
        self.time(bencher, |zone, point| {
            add_up(sorted_from_point(point, zone, &mut room).iter().take(most).map(|&(_, at)| at))
        });
    }
}

const NO_RADIUS: u32 = 1 << 20;

const fn ball(cells: i32) -> Zone<3> {
    Zone { size: [16; 3], max: [2 * cells; 3], radius: 16 * cells as u32 }
}

macro_rules! zones {
    ($($name:ident: $zone:expr;)*) => {$(
        #[divan::bench_group(min_time = 0.3, sample_count = 10)]
        mod $name {
            use super::*;

            #[divan::bench]
            fn ours(bencher: Bencher) {
                $zone.time(bencher, |zone, point| add_up(zone.ours(point)));
            }

            #[divan::bench]
            fn sorted(bencher: Bencher) {
                $zone.time_sorting(bencher, usize::MAX);
            }
        }
    )*};
}

zones! {
    tiles_16_by_9: Zone { size: [256, 144], max: [15, 8], radius: NO_RADIUS };
    tiles_64_by_64: Zone { size: [32; 2], max: [63; 2], radius: NO_RADIUS };
    disc_128: Zone { size: [16; 2], max: [256; 2], radius: 16 * 128 };
    ball_4: ball(4);
    ball_16: ball(16);
    ball_32: ball(32);
    ellipsoid: Zone { size: [16, 64, 16], max: [64, 16, 64], radius: 16 * 32 };
}

/// The first 10 cells of a zone of 10,000.
#[divan::bench_group(min_time = 0.3, sample_count = 10)]
mod first_10 {
    use super::*;

    const ZONE: Zone<2> = Zone { size: [16; 2], max: [99; 2], radius: NO_RADIUS };

    #[divan::bench]
    fn ours(bencher: Bencher) {
        ZONE.time(bencher, |zone, point| add_up(zone.ours(point).walk().take(10)));
    }

    #[divan::bench]
    fn sorted(bencher: Bencher) {
        ZONE.time_sorting(bencher, 10);
    }
}
