use std::collections::HashSet;

use spiral_grid::{Heading, Offset, Orientation, Position, Size, Spiral, Turn};

use crate::{cell, step};

#[test]
fn headings_turn_and_step_as_printed() {
    use Heading::{Down, Left, Right, Up};
    assert_eq!(Heading::ALL, [Up, Right, Down, Left]);
    assert_eq!(Heading::ALL.map(|h| h.turned(Turn::Clockwise)), [Right, Down, Left, Up]);
    assert_eq!(Heading::ALL.map(|h| h.turned(Turn::Anticlockwise)), [Left, Up, Right, Down]);
    assert_eq!(Heading::ALL.map(|h| cell(h.offset())), Heading::ALL.map(step));
}

#[test]
fn there_are_eight_orientations_and_the_named_ones_match_their_pictures() {
    assert_eq!(HashSet::from(Orientation::ALL).len(), 8);
    let picture = |orientation| {
        let spiral = Spiral::outward(Size::square(3), orientation);
        [0, 1, 2].map(|row| [0, 1, 2].map(|col| spiral.index(Position::new(row, col)).unwrap() + 1))
    };
    assert_eq!(picture(Orientation::SNAIL), [[9, 2, 3], [8, 1, 4], [7, 6, 5]]);
    assert_eq!(picture(Orientation::TORNADO), [[9, 8, 7], [2, 1, 6], [3, 4, 5]]);
    assert_eq!(picture(Orientation::ULAM), [[5, 4, 3], [6, 1, 2], [7, 8, 9]]);
}

#[test]
fn values_print_rows_first() {
    assert_eq!(Position::new(1, 2).to_string(), "(1, 2)");
    assert_eq!(Offset::new(-1, 2).to_string(), "(-1, 2)");
    assert_eq!(Size::new(1, 2).to_string(), "1x2");
}
