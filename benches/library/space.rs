//! Shapes in space, beside sorting and the loops written by hand.

use std::fmt::{self, Debug, Display, Formatter};

use divan::{Bencher, black_box};
use spiral_grid::around::Sphere;
use spiral_grid::{Around, Around3};

use crate::by_hand_in_space::{
    cached_sphere, hand_nearest_3d, hand_octahedron, hand_shell, scanned_difference, sorted_box,
    sorted_sphere,
};
use crate::maps::{self, add_up};

type Cell = [i32; 3];

fn room(radius: u32) -> Vec<Cell> {
    vec![[1; 3]; (2 * radius as usize + 1).pow(3)]
}

/// The argument is the radius.
#[divan::bench_group(min_time = 0.3, sample_count = 10)]
mod sphere {
    use super::*;

    const RADII: [u32; 5] = [4, 16, 32, 64, 100];

    #[divan::bench(args = RADII)]
    fn ours(radius: u32) {
        add_up(Around::sphere(black_box([0; 3])).radius(black_box(radius)));
    }

    #[divan::bench(args = RADII)]
    fn sorted(bencher: Bencher, radius: u32) {
        let mut room = room(radius);
        bencher.bench_local(|| {
            add_up(sorted_sphere(black_box(radius) as i32, &mut room).iter().copied());
        });
    }

    #[divan::bench(args = [16, 32])]
    fn difference_ours(radius: u32) {
        let zone = |x| Around::sphere(black_box([x, 0, 0])).radius(black_box(radius));
        add_up(zone(0).difference(zone(-1)));
    }

    #[divan::bench(args = [16, 32])]
    fn difference_scanned(bencher: Bencher, radius: u32) {
        let mut room = room(radius);
        bencher.bench_local(|| {
            add_up(scanned_difference(black_box(radius) as i32, &mut room).iter().copied());
        });
    }
}

/// A sphere in a box.
#[divan::bench_group(min_time = 0.3, sample_count = 5)]
mod boxes {
    use super::*;

    /// A name, a radius and two corners.
    #[derive(Clone, Copy)]
    struct Case(&'static str, i32, [Cell; 2]);

    impl Display for Case {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }
    }

    const CASES: [Case; 10] = [
        Case("floor_x", 999, [[0; 3], [0, 200, 200]]),
        Case("floor_y", 999, [[0; 3], [200, 0, 200]]),
        Case("floor_z", 999, [[0; 3], [200, 200, 0]]),
        Case("thick_y", 64, [[-64, -4, -64], [64, 4, 64]]),
        Case("thick_z", 64, [[-64, -64, -4], [64, 64, 4]]),
        Case("shaft", 999, [[-2, -500, -2], [2, 500, 2]]),
        Case("far_16", 9999, [[1000, 500, 333], [1015, 515, 348]]),
        Case("far_100", 9999, [[1000, 900, 800], [1099, 999, 899]]),
        Case("corner_64", 999, [[0; 3], [63; 3]]),
        Case("corner_100", 999, [[0; 3], [99; 3]]),
    ];

    fn zone(Case(_, radius, [min, max]): Case) -> Around3<Sphere, Cell> {
        Around::sphere(black_box([0; 3])).radius(radius as u32).within(min, max)
    }

    #[divan::bench(args = CASES)]
    fn ours(case: Case) {
        add_up(zone(black_box(case)));
    }

    #[divan::bench(args = CASES)]
    fn sorted(bencher: Bencher, case @ Case(_, radius, corners): Case) {
        let mut room = vec![[1; 3]; zone(case).len() as usize];
        assert_eq!(sorted_box(radius, corners, &mut room).len(), zone(case).walk().count());
        bencher.bench_local(|| {
            add_up(sorted_box(black_box(radius), black_box(corners), &mut room).iter().copied());
        });
    }
}

/// A sphere in a world of side 96, beside a kept list. The argument is the radius.
#[divan::bench_group(min_time = 0.3)]
mod cached {
    use super::*;

    const RADII: [u32; 3] = [4, 12, 32];
    const SIDE: i32 = 96;

    #[inline]
    fn at(world: &[u8], [x, y, z]: Cell) -> u32 {
        world[((x * SIDE + y) * SIDE + z) as usize].into()
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "each row is a loop written in place")]
    fn zone(radius: u32) -> Around3<Sphere, Cell> {
        let zone = Around::sphere(black_box([SIDE / 2; 3])).radius(black_box(radius));
        zone.within([0; 3], [black_box(SIDE) - 1; 3])
    }

    #[divan::bench(args = RADII)]
    fn for_loop(radius: u32) -> u32 {
        let world = maps::bytes();
        let mut sum = 0;
        for cell in zone(radius) {
            sum += at(world, cell);
        }
        sum
    }

    #[divan::bench(args = RADII)]
    fn with_distance(radius: u32) -> u32 {
        let world = maps::bytes();
        zone(radius).walk().with_distance().map(|(cell, distance)| at(world, cell) + distance).sum()
    }

    #[divan::bench(args = RADII)]
    fn list(bencher: Bencher, radius: u32) {
        let mut room = room(radius);
        let offsets = sorted_sphere(radius as i32, &mut room);
        bencher.bench_local(|| {
            let (world, centre) = (maps::bytes(), black_box([SIDE / 2; 3]));
            let mut sum = 0;
            cached_sphere(black_box(offsets), black_box(SIDE), centre, |cell| {
                sum += at(world, cell);
            });
            sum
        });
    }
}

/// Searches in a cube of side 64. The argument is the blocks for each one that is wanted.
#[divan::bench_group(min_time = 0.3, sample_count = 10)]
mod blocks {
    use super::*;

    const ONE_IN: [u32; 3] = [10, 100, 1000];
    const SIDE: i32 = 64;

    #[inline]
    fn is_ore(world: &[bool], [x, y, z]: Cell) -> bool {
        world[((x * SIDE + y) * SIDE + z) as usize]
    }

    #[inline]
    fn nearest(world: &[bool], side: i32, start: Cell) -> Option<i32> {
        hand_nearest_3d(side, start, |at| is_ore(world, at))
    }

    /// The two orders differ within a shell, so each gives the shell of its first hit.
    #[inline]
    fn first_shell(world: &[bool], side: i32, start: Cell) -> Option<i32> {
        (0..side).find(|&shell| hand_shell(side, start, shell, |at| is_ore(world, at)).is_some())
    }

    /// Times `search` from 8,192 starts, having checked it against `baseline`.
    fn time<R: PartialEq + Debug>(
        bencher: Bencher,
        one_in: u32,
        baseline: fn(&[bool], i32, Cell) -> R,
        search: impl Fn(&[bool], i32, Cell) -> R,
    ) {
        let mut random = fastrand::Rng::with_seed(64);
        let world: Vec<bool> = (0..SIDE.pow(3)).map(|_| random.u32(..one_in) == 0).collect();
        let starts: Vec<Cell> = (0..8192).map(|_| [(); 3].map(|()| random.i32(0..SIDE))).collect();
        maps::time_from(bencher, &world, SIDE, &starts, baseline, search);
    }

    #[divan::bench(args = ONE_IN)]
    fn nearest_ours(bencher: Bencher, one_in: u32) {
        time(bencher, one_in, nearest, |world, side, start| {
            for at in Around::sphere(start).within([0; 3], [side - 1; 3]) {
                if is_ore(world, at) {
                    return Some((0..3).map(|axis| (at[axis] - start[axis]).pow(2)).sum());
                }
            }
            None
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn nearest_hand(bencher: Bencher, one_in: u32) {
        time(bencher, one_in, nearest, nearest);
    }

    #[divan::bench(args = ONE_IN)]
    fn cube_ours(bencher: Bencher, one_in: u32) {
        time(bencher, one_in, first_shell, |world, side, start| {
            for at in Around::cube(start).within([0; 3], [side - 1; 3]) {
                if is_ore(world, at) {
                    return (0..3).map(|axis| (at[axis] - start[axis]).abs()).max();
                }
            }
            None
        });
    }

    #[divan::bench(args = ONE_IN)]
    fn cube_hand(bencher: Bencher, one_in: u32) {
        time(bencher, one_in, first_shell, first_shell);
    }
}

/// The argument is the radius.
#[divan::bench_group(min_time = 0.3)]
mod octahedron {
    use super::*;

    #[divan::bench(args = [16, 40])]
    fn ours(radius: u32) {
        add_up(Around::octahedron([0; 3]).radius(black_box(radius)));
    }

    #[divan::bench(args = [16, 40])]
    fn hand(radius: i32) -> u32 {
        let map = maps::bytes();
        let mut sum = 0;
        hand_octahedron(black_box(radius), |at| sum += maps::read(map, at));
        sum
    }
}

/// Both sides of each comparison give as many cells.
pub fn check() {
    let zone = |x| Around::sphere([x, 0, 0]).radius(16);
    assert_eq!(sorted_sphere(16, &mut room(16)).len() as u64, zone(0).len());
    assert_eq!(scanned_difference(16, &mut room(16)).len(), zone(0).difference(zone(-1)).count());
    let mut cells = 0;
    hand_octahedron(16, |_| cells += 1);
    assert_eq!(Around::octahedron([0; 3]).radius(16).len(), cells);
}
