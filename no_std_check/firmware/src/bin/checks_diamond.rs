//! `Around::diamond` against the oracle's answers. Each shape is a program, to fit the AVR's flash.

#![no_std]
#![no_main]

use firmware::{around, expected};
use spiral_grid::Around;

firmware::program!(around::all_pass(Around::diamond, expected::DIAMOND));
