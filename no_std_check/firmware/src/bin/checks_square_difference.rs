//! The difference of squares against the oracle's answer. It is apart to fit the AVR's flash.

#![no_std]
#![no_main]

use firmware::{around, expected};
use spiral_grid::Around;

firmware::program!(around::difference(Around::square) == expected::SQUARE[3]);
