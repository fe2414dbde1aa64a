//! The library against the naive oracle, through its public API.

#[path = "../oracle/mod.rs"]
mod oracle;

mod along;
mod around;
mod founding;
mod geometry;
mod grid;
mod published;
mod snail;
mod spiral;
mod stencil;
mod stepper;
mod tornado;
mod walk;

use spiral_grid::{Heading, Offset, Orientation, Turn};

/// The oracle's name for a heading.
fn step(heading: Heading) -> oracle::Cell {
    match heading {
        Heading::Up => (-1, 0),
        Heading::Right => (0, 1),
        Heading::Down => (1, 0),
        Heading::Left => (0, -1),
    }
}

/// The oracle's name for an orientation.
fn way(orientation: Orientation) -> oracle::Way {
    (step(orientation.heading), orientation.turn == Turn::Clockwise)
}

/// The oracle's name for a position or an offset.
fn cell(at: impl Into<Offset>) -> oracle::Cell {
    let Offset { row, col } = at.into();
    (row, col)
}

fn cells<C: Into<Offset>>(walk: impl IntoIterator<Item = C>) -> Vec<oracle::Cell> {
    walk.into_iter().map(cell).collect()
}
