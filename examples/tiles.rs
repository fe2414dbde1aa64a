//! Renders an image in tiles on all cores, starting under the cursor.
//!
//!     cargo run --release --example tiles
//!
//! `par_bridge` hands each idle thread the next tile, so tiles start in the spiral's order. Splitting
//! the indices gives each thread a far-apart stretch, so distant tiles start before near ones.

use std::sync::Mutex;

use rayon::prelude::*;
use spiral_grid::{Offset, Orientation, Position, Size, Spiral};

const WIDTH: u32 = 640;
const HEIGHT: u32 = 360;
const TILE: u32 = 32;
const THREADS: usize = 4;

/// An image counts x, then y. A spiral counts the row, which is y, then the column, which is x.
fn tiles_from(cursor_x: u32, cursor_y: u32) -> Spiral {
    let size = Size::new(HEIGHT.div_ceil(TILE), WIDTH.div_ceil(TILE));
    let under_cursor = Position::new(cursor_y / TILE, cursor_x / TILE);
    Spiral::outward_from(size, Offset::from(under_cursor), Orientation::SNAIL)
}

/// Any slow function of a pixel will do.
fn shade(x: u32, y: u32) -> u8 {
    (0..200).fold(x ^ y, |mixed, _| mixed.wrapping_mul(x | 1).rotate_left(y)) as u8
}

struct Canvas {
    pixels: Mutex<Vec<u8>>,
    started: Mutex<Vec<Position>>,
}

impl Canvas {
    fn new() -> Self {
        Self { pixels: Mutex::new(vec![0; (WIDTH * HEIGHT) as usize]), started: Mutex::default() }
    }

    fn render(&self, tile: Position) {
        self.started.lock().unwrap().push(tile);
        let xs = tile.col * TILE..WIDTH.min((tile.col + 1) * TILE);
        for y in tile.row * TILE..HEIGHT.min((tile.row + 1) * TILE) {
            let line: Vec<u8> = xs.clone().map(|x| shade(x, y)).collect();
            let start = (y * WIDTH + xs.start) as usize;
            self.pixels.lock().unwrap()[start..][..line.len()].copy_from_slice(&line);
        }
    }
}

fn bridged(tiles: Spiral, canvas: &Canvas) {
    tiles.walk().par_bridge().for_each(|tile| canvas.render(tile));
}

fn split(tiles: Spiral, canvas: &Canvas) {
    let indices = (0..tiles.len()).into_par_iter();
    indices.filter_map(|index| tiles.position(index)).for_each(|tile| canvas.render(tile));
}

/// Gives the pixels, and the most tiles that any one started ahead of its turn.
fn run(tiles: Spiral, way: fn(Spiral, &Canvas)) -> (Vec<u8>, u64) {
    let canvas = Canvas::new();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(THREADS).build().unwrap();
    pool.install(|| way(tiles, &canvas));
    let started = canvas.started.into_inner().unwrap();
    let early = (0..).zip(started).filter_map(|(turn, tile)| tiles.index(tile)?.checked_sub(turn));
    (canvas.pixels.into_inner().unwrap(), early.max().unwrap_or(0))
}

fn main() {
    let tiles = tiles_from(500, 100);
    println!("{} tiles on {THREADS} threads", tiles.len());
    println!("par_bridge:    no tile started over {} early", run(tiles, bridged).1);
    println!("split indices: no tile started over {} early", run(tiles, split).1);
}

#[test]
fn both_ways_render_every_pixel_and_the_bridge_keeps_the_order() {
    let tiles = tiles_from(500, 100);
    assert_eq!(tiles.position(0), Some(Position::new(3, 15)));
    let expected: Vec<u8> = (0..WIDTH * HEIGHT).map(|i| shade(i % WIDTH, i / WIDTH)).collect();
    let (pixels, early) = run(tiles, bridged);
    // A tile can pass only those that the other threads have just taken.
    assert!(pixels == expected && early < THREADS as u64);
    assert!(run(tiles, split).0 == expected);
}
