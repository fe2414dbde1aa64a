//! Lights part of any `embedded-graphics` display in a spiral. A mock display stands in for LEDs.
//!
//!     cargo run --example led_matrix --features embedded-graphics-core

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use spiral_grid::{Orientation, Spiral};

/// Draws frame number `lit` of the animation: the first `lit` pixels of `area` on, the rest off.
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
    for lit in [1, 6, 13, 28] {
        let display = frame(lit);
        for y in display.affected_area().rows() {
            let led = |x| match display.get_pixel(Point::new(x, y)) {
                Some(BinaryColor::On) => " #",
                _ => " .",
            };
            println!("{}", display.affected_area().columns().map(led).collect::<String>());
        }
        println!();
    }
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
