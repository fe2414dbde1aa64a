//! Positions, sizes, headings and turns. Rows grow downward and columns to the right.

mod axis;
mod cell;
mod convert;
mod offsets;
mod orientation;

pub use axis::Axis;
pub use cell::{Offset, Position, Size};
pub use orientation::{Heading, Orientation, Turn};
