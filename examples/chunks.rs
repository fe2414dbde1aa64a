//! Keeps the chunks around a player loaded, nearest first and a few in each frame.
//!
//!     cargo run --example chunks
//!
//! A difference gives each new chunk once. With `take(BUDGET)` of it, the rest would never be loaded,
//! so they wait in a queue.

use std::cmp::Reverse;
use std::collections::HashSet;

use glam::{IVec2, ivec2};
use spiral_grid::Around;
use spiral_grid::around::Circle;

const WORLD: [IVec2; 2] = [ivec2(-20, -12), ivec2(19, 11)];
const RADIUS: u32 = 10;

/// The most chunks to load in one frame.
const BUDGET: usize = 4;

fn zone_from(player: IVec2) -> Around<Circle, IVec2> {
    Around::circle(player).radius(RADIUS).within(WORLD[0], WORLD[1])
}

struct World {
    player: IVec2,
    loaded: HashSet<IVec2>,
    /// The chunks in the zone that are not loaded yet. The nearest is last.
    waiting: Vec<IVec2>,
}

impl World {
    fn new(player: IVec2) -> Self {
        Self { player, loaded: HashSet::new(), waiting: zone_from(player).walk().rev().collect() }
    }

    fn move_to(&mut self, player: IVec2) {
        let (old, new) = (zone_from(self.player), zone_from(player));
        for chunk in old.difference(new) {
            self.loaded.remove(&chunk);
        }
        self.waiting.retain(|&chunk| new.contains(chunk));
        self.waiting.extend(new.difference(old));
        self.waiting.sort_by_key(|chunk| Reverse(chunk.distance_squared(player)));
        self.player = player;
    }

    /// Gives the chunks that it loaded, in order.
    fn run_frame(&mut self) -> Vec<IVec2> {
        let arrivals: Vec<_> = (0..BUDGET).map_while(|_| self.waiting.pop()).collect();
        self.loaded.extend(&arrivals);
        arrivals
    }
}

/// Two steps, a run toward the border, a teleport past it, and the way home. Each comes with the
/// number of frames until the next.
const JOURNEY: [(IVec2, usize); 6] = [
    (ivec2(1, 0), 1),
    (ivec2(2, -1), 90),
    (ivec2(9, -6), 3),
    (ivec2(16, -10), 50),
    (ivec2(-25, 0), 2),
    (ivec2(0, 0), 90),
];

fn main() {
    let mut world = World::new(IVec2::ZERO);
    for (player, frames) in JOURNEY {
        world.move_to(player);
        let arrivals: usize = (0..frames).map(|_| world.run_frame().len()).sum();
        let (loaded, waiting) = (world.loaded.len(), world.waiting.len());
        println!(
            "at {player}: {arrivals} arrived in {frames} frames, {loaded} loaded, {waiting} waiting"
        );
    }
}

#[test]
fn every_chunk_in_zone_is_loaded_in_the_end_nearest_first_and_within_the_budget() {
    let mut world = World::new(IVec2::ZERO);
    for (player, frames) in JOURNEY {
        world.move_to(player);
        let frames: Vec<_> = (0..frames).map(|_| world.run_frame()).collect();
        assert!(frames.iter().all(|arrivals| arrivals.len() <= BUDGET));
        assert!(frames.concat().is_sorted_by_key(|chunk| chunk.distance_squared(player)));

        let all = (-20..20).flat_map(|x| (-12..12).map(move |y| ivec2(x, y)));
        let in_zone: HashSet<_> =
            all.filter(|chunk| chunk.distance_squared(player) <= 100).collect();
        assert_eq!(
            world.loaded.iter().chain(&world.waiting).copied().collect::<HashSet<_>>(),
            in_zone
        );
    }
    assert_eq!((world.loaded.len(), world.waiting.len()), (317, 0));
}
