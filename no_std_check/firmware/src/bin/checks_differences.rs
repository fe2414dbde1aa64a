//! The differences of squares and of diamonds against the oracle's answers.

#![no_std]
#![no_main]

use firmware::{Check, around, expected};
use spiral_grid::Around;

firmware::program!(firmware::all_pass(CHECKS));

const CHECKS: &[Check] = &[
    ("square", || Some(around::difference(Around::square)), expected::SQUARE[3]),
    ("diamond", || Some(around::difference(Around::diamond)), expected::DIAMOND[3]),
];
