//! Renders an image in tiles on several threads, starting under the cursor.
//!
//!     cargo run --release --example tiles
//!
//! Each idle thread takes the next tile of one shared walk, so tiles start in the spiral's order. With
//! rayon, `walk().par_bridge()` does the same. Giving each thread its own range of the indices would not:
//! distant tiles would start before near ones.

use std::sync::Mutex;
use std::thread;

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

/// Any function of a pixel will do.
fn shade(x: u32, y: u32) -> u8 {
    (x ^ y).wrapping_mul(x | 1).rotate_left(y) as u8
}

fn render_tile(tile: Position, pixels: &Mutex<Vec<u8>>) {
    let xs = tile.col * TILE..WIDTH.min((tile.col + 1) * TILE);
    for y in tile.row * TILE..HEIGHT.min((tile.row + 1) * TILE) {
        let line: Vec<u8> = xs.clone().map(|x| shade(x, y)).collect();
        let start = (y * WIDTH + xs.start) as usize;
        pixels.lock().unwrap()[start..][..line.len()].copy_from_slice(&line);
    }
}

/// Gives the pixels, and the tiles in the order in which they were started.
fn render(tiles: Spiral) -> (Vec<u8>, Vec<Position>) {
    let pixels = Mutex::new(vec![0; (WIDTH * HEIGHT) as usize]);
    let mut started = Vec::new();
    let queue = Mutex::new(tiles.walk().inspect(|&tile| started.push(tile)));
    // The lock is held only inside this closure, and not while a tile is rendered.
    let next_tile = || queue.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..THREADS {
            scope.spawn(|| {
                while let Some(tile) = next_tile() {
                    render_tile(tile, &pixels);
                }
            });
        }
    });
    (pixels.into_inner().unwrap(), started)
}

fn main() {
    let (_, started) = render(tiles_from(500, 100));
    println!("{} tiles on {THREADS} threads, starting with:", started.len());
    for tile in &started[..9] {
        println!("{tile}");
    }
}

#[test]
fn every_pixel_is_rendered_and_the_tiles_start_ring_by_ring_from_the_cursor() {
    let (pixels, started) = render(tiles_from(500, 100));
    assert!(pixels.into_iter().eq((0..WIDTH * HEIGHT).map(|i| shade(i % WIDTH, i / WIDTH))));
    assert_eq!((started[0], started.len()), (Position::new(3, 15), 12 * 20));
    assert!(started.is_sorted_by_key(|tile| tile.row.abs_diff(3).max(tile.col.abs_diff(15))));
}
