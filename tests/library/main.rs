//! The library against the naive oracle, through its public API.

#[path = "../oracle/mod.rs"]
mod oracle;

mod along;
mod arithmetic;
mod around;
mod founding;
mod geometry;
mod grid;
mod moves;
mod nearest;
mod published;
mod reversed;
mod snail;
mod spiral;
mod stencil;
mod stepper;
mod table;
mod tornado;
mod walk;

use spiral_grid::{Heading, Offset, Orientation, Size, Spiral, Turn};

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

/// A spiral of any kind in a rectangle with sides under `side`, and the oracle's cells for it.
fn random_spiral(random: &mut fastrand::Rng, side: i64) -> (Spiral, Vec<oracle::Cell>) {
    let (rows, cols) = (random.i64(0..side), random.i64(0..side));
    let (size, orientation) =
        (Size::new(rows as u32, cols as u32), Orientation::ALL[random.usize(..8)]);
    let (spiral, mut expected) = if random.u8(..3) == 0 {
        (Spiral::inward(size, orientation), oracle::inward(rows, cols, way(orientation)))
    } else {
        let centre = (random.i64(-3..rows + 3), random.i64(-3..cols + 3));
        let expected = oracle::outward(rows, cols, centre, way(orientation));
        (Spiral::outward_from(size, centre.into(), orientation), expected)
    };
    if random.bool() {
        return (spiral, expected);
    }
    expected.reverse();
    (spiral.reversed(), expected)
}

fn cells<C: Into<Offset>>(walk: impl IntoIterator<Item = C>) -> Vec<oracle::Cell> {
    walk.into_iter().map(cell).collect()
}
