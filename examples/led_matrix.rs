//! Plays a spiral wipe on a serpentine 8 × 32 panel from a table that the compiler builds, and a
//! spiral on an `embedded-graphics` display. An array and a mock display stand in for the LEDs.
//!
//!     cargo run --example led_matrix --features embedded-graphics-core

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use spiral_grid::{Corner, Orientation, Spiral, Wiring};

/// An inward spiral reversed goes outward in a long panel without a jump.
const WIPE: Spiral = Spiral::inward(spiral_grid::Size::new(8, 32), Orientation::SNAIL).reversed();

/// The LEDs in the order to light them: 256 bytes, and no code.
static ORDER: [u8; 256] = WIPE.led_table(Wiring::columns(Corner::TopLeft).serpentine());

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
    let mut window = display.cropped(&area);

    // A pixel at a time…
    let points = spiral.range(..lit).filter_map(|cell| Point::try_from(cell).ok());
    window.draw_iter(points.map(|point| Pixel(point, BinaryColor::On)))?;

    // …or a leg at a time, for displays that fill a rectangle faster.
    let mut legs = spiral.range(lit..).legs().filter_map(|leg| Rectangle::try_from(leg).ok());
    legs.try_for_each(|leg| window.fill_solid(&leg, BinaryColor::Off))
}

fn frame(lit: u64) -> MockDisplay<BinaryColor> {
    let mut display = MockDisplay::new();
    let Ok(()) = draw_frame(&mut display, Rectangle::new(Point::new(2, 1), Size::new(7, 5)), lit);
    display
}

fn main() {
    for lit in [10, 60, 150, 256] {
        println!("{}\n", panel(&strip(lit)).join("\n"));
    }
    println!("{:?}", frame(13));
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

/// The mock also refuses a pixel that is drawn twice.
#[test]
fn a_frame_lights_the_start_of_the_spiral() {
    #[rustfmt::skip]
    frame(13).assert_pattern(&[
        "         ",
        "  ..####.",
        "  ..###..",
        "  ..###..",
        "  ..###..",
        "  .......",
    ]);
}
