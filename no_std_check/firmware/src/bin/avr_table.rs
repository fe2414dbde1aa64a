//! A table that stays in an AVR's program memory, as docs/embedded.md shows.

#![no_std]
#![no_main]

use firmware::cases::Digest;
use firmware::expected;
use spiral_grid::{Around, Corner, Position, Size, Wiring};

firmware::program!(Digest::NEW.all(RIPPLE.iter()).0 == expected::RIPPLE);

avr_progmem::progmem! {
    static progmem RIPPLE: [u8; 256] = Around::circle(Position::new(7, 7))
        .spanning(Position::new(8, 8))
        .led_table(Size::square(16), Wiring::rows(Corner::TopLeft));
}
