//! The sides that a square of sand may have.

use anyhow::{Result, ensure};

pub const LARGEST_SIDE: usize = 9999;
/// The fields in a row of the largest square, with its label.
pub const WIDEST_ROW: usize = LARGEST_SIDE + 1;

pub fn is_side(side: usize) -> bool {
    side <= LARGEST_SIDE && side % 2 == 1
}

pub fn check_side(side: usize) -> Result<()> {
    ensure!(side <= LARGEST_SIDE, "side {side} is past the limit of {LARGEST_SIDE}");
    ensure!(side % 2 == 1, "side {side} is even, and must be odd");
    Ok(())
}
