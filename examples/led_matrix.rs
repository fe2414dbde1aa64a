//! Tables for LED panels, all built by the compiler: a spiral wipe on one panel, the same on a wall of
//! several, and each LED's distance from the middle. It also draws a spiral on an `embedded-graphics`
//! display. Arrays stand in for the LEDs.
//!
//!     cargo run --example led_matrix --features embedded-graphics-core

use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;
use spiral_grid::{Corner, Grid, Offset, Orientation, Position, Spiral, Wiring};

/// An inward spiral reversed goes outward in a long panel without a jump.
const WIPE: Spiral = Spiral::inward(spiral_grid::Size::new(8, 32), Orientation::SNAIL).reversed();

/// The LEDs in the order to light them: 256 bytes, and no code.
static ORDER: [u8; 256] = WIPE.led_table(Wiring::columns(Corner::TopLeft).serpentine());

/// How each of the square panels below is wired.
const FOLDED: Wiring = Wiring::rows(Corner::TopLeft).serpentine();

/// The order of a wipe on a wall of 2 × 3 panels, each 8 × 8, that are chained in reading order.
static WALL_ORDER: [u16; 16 * 24] = {
    const WALL: Spiral = Spiral::outward(spiral_grid::Size::new(16, 24), Orientation::SNAIL);
    const PANEL: spiral_grid::Size = spiral_grid::Size::square(8);

    let mut order = [0; 16 * 24];
    let mut index = 0;
    while let Some(Position { row, col }) = WALL.position(index as u64) {
        let panels_before = (row / 8 * 3 + col / 8) as usize;
        let on_panel = FOLDED.led(PANEL, Position::new(row % 8, col % 8));
        order[index] = (64 * panels_before + on_panel) as u16;
        index += 1;
    }
    order
};

/// For each LED of a 16 × 16 panel, its distance from the middle in sixteenths of a cell, rounded down.
/// A ripple takes each LED's brightness from this number and the time.
static DISTANCES: [u8; 256] = {
    let mut distances = [0; 256];
    let mut cell = 0;
    while cell < 256 {
        let (row, col) = (cell / 16, cell % 16);
        // The middle of an even panel is between four LEDs, at 7½ cells, or 120 sixteenths.
        let from_middle = Offset::new(16 * row as i64 - 120, 16 * col as i64 - 120);
        let led = FOLDED.led(spiral_grid::Size::square(16), Position::new(row, col));
        distances[led] = from_middle.euclidean_squared().isqrt() as u8;
        cell += 1;
    }
    distances
};

/// The strip with the first `lit` LEDs of the wipe on.
fn strip(lit: usize) -> [bool; 256] {
    let mut leds = [false; 256];
    for &led in &ORDER[..lit] {
        leds[usize::from(led)] = true;
    }
    leds
}

/// What the strip looks like once it is folded: down the first column, up the second, and so on.
fn panel(leds: &[bool; 256]) -> Vec<String> {
    let led = |row: usize, col: usize| leds[8 * col + if col % 2 == 0 { row } else { 7 - row }];
    (0..8).map(|row| (0..32).map(|col| if led(row, col) { '#' } else { '.' }).collect()).collect()
}

/// A display that takes points needs no table. This lights the first `lit` pixels of `area`.
fn draw_frame<D>(display: &mut D, area: Rectangle, lit: u64) -> Result<(), D::Error>
where
    D: DrawTarget<Color = BinaryColor>,
{
    let spiral = Spiral::outward(area.into(), Orientation::SNAIL);

    // A pixel at a time…
    let points = spiral.range(..lit).filter_map(|cell| Point::try_from(cell).ok());
    display.draw_iter(points.map(|point| Pixel(area.top_left + point, BinaryColor::On)))?;

    // …or a leg at a time, for displays that fill a rectangle faster.
    for mut leg in spiral.range(lit..).legs().filter_map(|leg| Rectangle::try_from(leg).ok()) {
        leg.top_left += area.top_left;
        display.fill_solid(&leg, BinaryColor::Off)?;
    }
    Ok(())
}

/// A display that shows each pixel as a character.
struct Screen(Grid<char, 6, 9>);

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        self.0.size().into()
    }
}

impl DrawTarget for Screen {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, colour) in pixels {
            assert_eq!(self.0[(y, x)], ' ', "a pixel was drawn twice");
            self.0[(y, x)] = if colour.is_on() { '#' } else { '.' };
        }
        Ok(())
    }
}

fn frame(lit: u64) -> Vec<String> {
    let mut screen = Screen(Grid::filled(' '));
    let Ok(()) = draw_frame(&mut screen, Rectangle::new(Point::new(2, 1), Size::new(7, 5)), lit);
    screen.0.rows().map(String::from_iter).collect()
}

fn main() {
    for lit in [10, 60, 150, 256] {
        println!("{}\n", panel(&strip(lit)).join("\n"));
    }
    println!("the wall's first LEDs: {:?}", &WALL_ORDER[..9]);
    println!("the distances along a panel's first row: {:?}", &DISTANCES[..16]);
    println!("{}", frame(13).join("\n"));
}

#[test]
fn the_wipe_grows_from_the_middle_of_the_panel() {
    #[rustfmt::skip]
    assert_eq!(panel(&strip(60)), [
        "................................",
        "................................",
        "................................",
        "...##########################...",
        "...##########################...",
        "...########.....................",
        "................................",
        "................................",
    ]);
    assert_eq!(strip(256), [true; 256]);
}

#[test]
fn the_wall_lights_every_led_once_in_rings_that_cross_its_panels() {
    let place = |led: u16| {
        let (panel, row, along) = (led / 64, led % 64 / 8, led % 8);
        (8 * (panel / 3) + row, 8 * (panel % 3) + if row % 2 == 0 { along } else { 7 - along })
    };
    let places = WALL_ORDER.map(place);
    assert_eq!(places[..4], [(8, 11), (7, 11), (7, 12), (8, 12)]);
    assert!(places.is_sorted_by_key(|&(row, col)| row.abs_diff(8).max(col.abs_diff(11))));
    assert!((0..16 * 24).all(|led| WALL_ORDER.contains(&led)));
}

#[test]
fn each_led_has_its_distance_from_the_middle() {
    for (led, &distance) in (0..=255_u8).zip(&DISTANCES) {
        // The panel is symmetric, so it does not matter which way a row runs.
        let exact = (f64::from(led / 16) - 7.5).hypot(f64::from(led % 16) - 7.5);
        assert_eq!(distance, (16.0 * exact) as u8);
    }
}

#[test]
fn a_frame_lights_the_start_of_the_spiral() {
    #[rustfmt::skip]
    assert_eq!(frame(13), [
        "         ",
        "  ..####.",
        "  ..###..",
        "  ..###..",
        "  ..###..",
        "  .......",
    ]);
}
