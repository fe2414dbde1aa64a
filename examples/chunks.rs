//! Keeps the chunks around a player loaded, nearest first, in a world with a border.
//!
//!     cargo run --example chunks

use std::collections::HashSet;

use glam::{IVec2, ivec2};
use spiral_grid::Around;
use spiral_grid::around::Circle;

const WORLD: [IVec2; 2] = [ivec2(-20, -12), ivec2(19, 11)];
const VIEW_DISTANCE: u32 = 8;

fn view_from(player: IVec2) -> Around<Circle, IVec2> {
    Around::circle(player).radius(VIEW_DISTANCE).within(WORLD[0], WORLD[1])
}

struct World {
    player: IVec2,
    loaded: HashSet<IVec2>,
}

impl World {
    fn new(player: IVec2) -> Self {
        Self { player, loaded: view_from(player).into_iter().collect() }
    }

    /// Gives the chunks that it loaded, in order.
    fn move_to(&mut self, player: IVec2) -> Vec<IVec2> {
        let (old, new) = (view_from(self.player), view_from(player));
        for chunk in old.difference(new) {
            self.loaded.remove(&chunk);
        }
        let arrivals: Vec<_> = new.difference(old).collect();
        self.loaded.extend(&arrivals);
        self.player = player;
        arrivals
    }
}

/// Two steps, a run toward the border, and a teleport past it.
const JOURNEY: [IVec2; 5] =
    [ivec2(1, 0), ivec2(2, -1), ivec2(9, -6), ivec2(16, -10), ivec2(-25, 0)];

fn main() {
    let mut world = World::new(IVec2::ZERO);
    for player in JOURNEY {
        let arrivals = world.move_to(player);
        let (new, all) = (arrivals.len(), world.loaded.len());
        println!("at {player}: {new} of {all} chunks are new, first {:?}", arrivals.first());
    }
}

#[test]
fn exactly_the_chunks_in_view_are_loaded_nearest_first() {
    let mut world = World::new(IVec2::ZERO);
    for player in JOURNEY {
        let arrivals = world.move_to(player);
        assert!(arrivals.is_sorted_by_key(|chunk| chunk.distance_squared(player)));
        let all = (-20..20).flat_map(|x| (-12..12).map(move |y| ivec2(x, y)));
        assert_eq!(
            world.loaded,
            all.filter(|chunk| chunk.distance_squared(player) <= 64).collect()
        );
    }
}
