//! The difference of diamonds against the oracle's answer. It is apart to fit the AVR's flash.

#![no_std]
#![no_main]

use firmware::{around, expected};
use spiral_grid::Around;

firmware::program!(around::difference(Around::diamond) == expected::DIAMOND[3]);
