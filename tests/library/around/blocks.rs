//! Entries of the list that stand for many cells: the lines round a wide centre, and a cylinder's columns.

use spiral_grid::Orientation;

use super::{Case, Kind};

/// The list ends at radius 64, or on a small target at 8.
#[test]
fn blocks_go_on_from_the_list_to_the_cursor() {
    let circle = Case::new(Kind::CIRCLE, [0; 3]).within([-70, -2, 0], [4, 70, 0]);
    for orientation in [Orientation::SNAIL, Orientation::ULAM] {
        circle.spanning([2, 1, 0]).oriented(orientation).check(40);
    }
    for axis in 0..3 {
        let (mut min, mut max) = ([-1; 3], [67; 3]);
        (min[axis], max[axis]) = (-2, 1);
        Case { axis, ..Case::new(Kind::CYLINDER, [0; 3]) }.within(min, max).check(40);
    }
}

#[test]
fn the_back_can_start_at_any_cell_of_an_open_block() {
    let wide = Case::new(Kind::CIRCLE, [0; 3]).spanning([2, 3, 0]);
    for case in [wide, Case::new(Kind::CYLINDER, [0; 3])] {
        let case = case.radius(2).within([-1; 3], [9; 3]);
        let (ours, expected) = (case.ours(), case.expected());
        for taken in 0..expected.len() {
            let mut walk = ours.walk();
            assert_eq!(walk.nth(taken), Some(expected[taken]));
            let mut later = expected[taken + 1..].iter().copied();
            assert_eq!(walk.remaining(), later.len() as u64);
            assert_eq!(walk.next_back(), later.next_back());
            assert!(walk.eq(later), "{taken} {case:?}");
        }
    }
}

/// A centre reads the list if each side is at most 2¹⁵.
#[test]
fn a_centre_on_each_side_of_the_largest_that_reads_the_list_has_the_same_order() {
    for last in [(1 << 15) - 1, 1 << 15] {
        let case = Case::new(Kind::CIRCLE, [0; 3]).spanning([last, last, 0]).radius(1).ours();
        let (side, area) = (last as usize + 1, (last as usize + 1).pow(2));
        assert_eq!(case.walk().nth(area - 1), Some([last, last, 0]));
        assert_eq!(case.walk().nth(area + side + 5), Some([5, last + 1, 0]));
        assert_eq!(case.walk().nth(area + 4 * side - 1), Some([0, -1, 0]));
        assert_eq!(case.walk_after([last + 1, 7, 0]).next(), Some([last + 1, 6, 0]));
    }
}

/// Stepping through these columns would take seconds.
#[test]
fn a_jump_passes_whole_columns() {
    let tall =
        Case { half_height: u32::MAX, ..Case::new(Kind::CYLINDER, [0; 3]) }.radius(32).ours();
    let height = (1 << 21) - 1;
    let at = tall.walk().nth(2000 * height + 3).unwrap();
    assert_eq!((at[1], tall.index(at)), (-2, Some(2000 * height as u64 + 3)));
}
