//! Flies a player through a voxel world of limited height, loading a few chunks in each frame, and
//! digs for the nearest ore.
//!
//!     cargo run --example voxels
//!
//! `y` is up. The zone is a cylinder, because a player sees farther ahead than up or down.

use std::collections::HashSet;

use glam::{IVec3, ivec3};
use spiral_grid::around::{Cylinder, Walk3};
use spiral_grid::{Around, Around3, Axis};

/// In chunks. It is 8 high.
const WORLD: [IVec3; 2] = [ivec3(-1000, 0, -1000), ivec3(1000, 7, 1000)];
const RADIUS: u32 = 6;
const ABOVE_AND_BELOW: u32 = 2;

/// The most chunks to load in one frame.
const BUDGET: usize = 32;

fn zone_from(player: IVec3) -> Around3<Cylinder, IVec3> {
    Around::cylinder(player, Axis::Y, ABOVE_AND_BELOW).radius(RADIUS).within(WORLD[0], WORLD[1])
}

struct World {
    player: IVec3,
    loaded: HashSet<IVec3>,
    /// The chunks in the zone that have not been looked at since the player moved.
    unchecked: Walk3<Cylinder, IVec3>,
}

impl World {
    fn new(player: IVec3) -> Self {
        Self { player, loaded: HashSet::new(), unchecked: zone_from(player).walk() }
    }

    fn move_to(&mut self, player: IVec3) {
        for chunk in zone_from(self.player).difference(zone_from(player)) {
            self.loaded.remove(&chunk);
        }
        // The budget may have left chunks of the old zone unloaded, and a difference would not give those.
        self.unchecked = zone_from(player).walk();
        self.player = player;
    }

    /// Loads the nearest chunks that are missing, and says how many.
    fn run_frame(&mut self) -> usize {
        self.unchecked.by_ref().filter(|&chunk| self.loaded.insert(chunk)).take(BUDGET).count()
    }
}

/// About one block in 700 is ore.
fn is_ore(block: IVec3) -> bool {
    let mixed = block.wrapping_mul(ivec3(73_856_093, 19_349_663, 83_492_791));
    (mixed.x ^ mixed.y ^ mixed.z).rem_euclid(701) == 1
}

/// A sphere goes nearest first, so the first hit is the nearest.
fn nearest_ore(block: IVec3) -> Option<IVec3> {
    Around::sphere(block).radius(12).walk().find(|&at| is_ore(at))
}

/// It climbs out through the top of the world, at one chunk a frame.
fn flight() -> impl Iterator<Item = IVec3> {
    (0..40).map(|frame| ivec3(frame, frame / 4, frame / 3))
}

fn main() {
    let mut world = World::new(IVec3::ZERO);
    for player in flight() {
        world.move_to(player);
        let arrivals = world.run_frame();
        let (loaded, wanted) = (world.loaded.len(), zone_from(player).len());
        println!("at {player}: {arrivals} arrived, {loaded} of {wanted} loaded");
    }
    let block = world.player * 16;
    println!("the ore nearest to {block} is {:?}", nearest_ore(block));
}

#[cfg(test)]
fn cube(half_side: i32) -> impl Iterator<Item = IVec3> {
    let side = move || -half_side..=half_side;
    side().flat_map(move |x| side().flat_map(move |y| side().map(move |z| ivec3(x, y, z))))
}

#[test]
fn once_the_player_stops_exactly_the_chunks_in_zone_are_loaded() {
    let mut world = World::new(IVec3::ZERO);
    for player in flight() {
        world.move_to(player);
        assert!(world.run_frame() <= BUDGET);
    }
    while world.run_frame() > 0 {}
    let in_zone = cube(6).filter(|by| by.x * by.x + by.z * by.z <= 36 && by.y.abs() <= 2);
    let in_zone = in_zone.map(|by| world.player + by).filter(|chunk| (0..8).contains(&chunk.y));
    assert_eq!(world.loaded.len(), 113);
    assert_eq!(world.loaded, in_zone.collect());
}

#[test]
fn the_dig_finds_what_a_full_scan_finds() {
    for block in flight().map(|chunk| chunk * 16) {
        let distance = |ore: IVec3| ore.distance_squared(block);
        let in_reach = cube(12).filter(|by| by.length_squared() <= 144).map(|by| block + by);
        let nearest = in_reach.filter(|&at| is_ore(at)).map(distance).min();
        assert!(nearest.is_some());
        assert_eq!(nearest_ore(block).map(distance), nearest);
    }
}
