//! Zones that move, and searches that go on a little at a time.

use divan::{Bencher, black_box};
use spiral_grid::around::{Circle, Cylinder};
use spiral_grid::{Around, Around3, Axis};

use crate::by_hand::sorted_circle;
use crate::by_hand_in_space::cached_sphere;
use crate::maps::{self, SIDE, add_up};

/// A cylinder that is 9 high in a world of side 96, beside a kept list that tests the same border. The
/// argument is the radius.
#[divan::bench_group(min_time = 0.3)]
mod kept_cylinder {
    use super::*;

    const RADII: [u32; 2] = [8, 32];
    const SIDE: i32 = 96;

    #[inline]
    fn at(world: &[u8], [x, y, z]: [i32; 3]) -> u32 {
        world[((x * SIDE + y) * SIDE + z) as usize].into()
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "each row is a loop written in place")]
    fn add_up_along(axis: Axis, radius: u32) -> u32 {
        let zone = Around::cylinder(black_box([SIDE / 2; 3]), axis, black_box(4));
        let world = maps::bytes();
        let mut sum = 0;
        for cell in zone.radius(black_box(radius)).within([0; 3], [black_box(SIDE) - 1; 3]) {
            sum += at(world, cell);
        }
        sum
    }

    #[divan::bench(args = RADII)]
    fn for_loop(radius: u32) -> u32 {
        add_up_along(Axis::Y, radius)
    }

    #[divan::bench(args = RADII)]
    fn unknown_axis(radius: u32) -> u32 {
        add_up_along(black_box(Axis::Y), radius)
    }

    #[divan::bench(args = RADII)]
    fn list(bencher: Bencher, radius: u32) {
        let offsets: Vec<_> = Around::cylinder([0; 3], Axis::Y, 4).radius(radius).walk().collect();
        bencher.bench_local(|| {
            let (world, centre) = (maps::bytes(), black_box([SIDE / 2; 3]));
            let mut sum = 0;
            cached_sphere(black_box(&offsets), black_box(SIDE), centre, |cell| {
                sum += at(world, cell);
            });
            sum
        });
    }
}

/// Radius 32 and height 9, beside a circle with a kept list of a column's heights.
#[divan::bench_group(min_time = 0.3)]
mod cylinder {
    use super::*;

    fn cylinder(x: i32) -> Around3<Cylinder, [i32; 3]> {
        Around::cylinder(black_box([x, 0, 0]), Axis::Y, black_box(4)).radius(black_box(32))
    }

    fn circle(x: i32) -> Around<Circle, [i32; 2]> {
        Around::circle(black_box([x, 0])).radius(black_box(32))
    }

    /// Nested loops, which are quicker here than a `flat_map`.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "each row is a loop written in place")]
    fn columns(circle: impl Iterator<Item = [i32; 2]>) -> u32 {
        let (y, heights): (i32, &[i32]) = black_box((0, &[0, -1, 1, -2, 2, -3, 3, -4, 4]));
        let map = maps::bytes();
        let mut sum = 0;
        for [x, z] in circle {
            for height in heights {
                sum += maps::read(map, [x, y + height, z]);
            }
        }
        sum
    }

    #[divan::bench]
    fn walk_ours() -> u32 {
        add_up(cylinder(0))
    }

    #[divan::bench]
    fn walk_columns(bencher: Bencher) {
        assert_eq!(cylinder(0).len(), 9 * circle(0).len());
        bencher.bench_local(|| columns(circle(0).walk()));
    }

    #[divan::bench]
    fn step_ours() -> u32 {
        add_up(cylinder(1).difference(cylinder(0)))
    }

    #[divan::bench]
    fn step_columns(bencher: Bencher) {
        let cells = cylinder(1).difference(cylinder(0)).count();
        assert_eq!(cells, 9 * circle(1).difference(circle(0)).count());
        bencher.bench_local(|| columns(circle(1).difference(circle(0))));
    }
}

/// 10,000 agents each take their next 4 cells of a circle of radius 32, on a map.
#[divan::bench_group(min_time = 0.3, sample_count = 10)]
mod agents {
    use super::*;

    type Cell = (i32, i32);

    /// Each side uses one of the two ways to say how far the search has come.
    struct Agent {
        centre: Cell,
        done: usize,
        last_seen: Cell,
    }

    fn time(bencher: Bencher, go_on: impl Fn(&Agent, &[Cell], i32)) {
        let mut room = vec![(0, 0); 65 * 65];
        let offsets = sorted_circle(32, &mut room);
        let mut random = fastrand::Rng::with_seed(25);
        let agent = |_| {
            let centre = (random.i32(0..SIDE as i32), random.i32(0..SIDE as i32));
            let done = random.usize(1..3000);
            let (row, col) = offsets[done - 1];
            Agent { centre, done, last_seen: (centre.0 + row, centre.1 + col) }
        };
        let agents: Vec<_> = (0..10_000).map(agent).collect();
        bencher.bench_local(|| {
            let side = black_box(SIDE as i32);
            for agent in &agents {
                go_on(agent, offsets, side);
            }
        });
    }

    #[divan::bench]
    fn ours(bencher: Bencher) {
        time(bencher, |agent, _, side| {
            let zone = Around::circle(agent.centre).radius(32).within((0, 0), (side - 1, side - 1));
            add_up(zone.walk_after(agent.last_seen).take(4));
        });
    }

    #[divan::bench]
    fn list(bencher: Bencher) {
        time(bencher, |&Agent { centre, done, .. }, offsets, side| {
            let cells = offsets[done..].iter().map(|by| (centre.0 + by.0, centre.1 + by.1));
            let on_map =
                cells.filter(|(row, col)| (0..side).contains(row) && (0..side).contains(col));
            add_up(on_map.take(4));
        });
    }
}
