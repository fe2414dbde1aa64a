use spiral_grid::{Offset, Orientation, Size, Spiral};

use crate::{cell, random_spiral};

#[test]
fn moves_reach_every_cell_in_order_and_none_could_be_longer() {
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..5000 {
        let (spiral, expected) = random_spiral(&mut random, 10);
        let (skip, take) = (random.usize(..20), random.usize(..120));
        let expected: Vec<_> = expected.into_iter().skip(skip).take(take).collect();
        let mut moves = spiral.range(skip as u64..(skip + take) as u64).moves();

        let (mut reached, mut last_step) = (expected[..expected.len().min(1)].to_vec(), None);
        for motion in moves.by_ref() {
            let ((row, col), (down, right)) = (reached[reached.len() - 1], cell(motion.step()));
            let steps = i64::from(motion.cells());
            reached.extend((1..=steps).map(|i| (row + i * down, col + i * right)));
            assert_eq!(cell(motion.offset()), (steps * down, steps * right));
            assert!(steps > 0 && last_step.replace(motion.step()) != Some(motion.step()));
        }
        assert_eq!((reached, moves.next()), (expected, None), "{spiral:?}");
    }
}

#[test]
fn the_plane_and_the_largest_rectangle_have_moves_too() {
    let offsets =
        |moves: spiral_grid::Moves| moves.map(|motion| cell(motion.offset())).collect::<Vec<_>>();
    let ring = Spiral::plane(Orientation::SNAIL).rings(..=1);
    assert_eq!(offsets(ring.moves()), [(-1, 0), (0, 1), (2, 0), (0, -2), (-2, 0)]);

    let far = i64::from(u32::MAX) - 1;
    let border = Spiral::inward(Size::square(u32::MAX), Orientation::SNAIL).rings(..1);
    assert_eq!(offsets(border.moves()), [(-far, 0), (0, far), (far, 0), (0, 1 - far)]);

    let strip = Spiral::outward(Size::new(1, u32::MAX), Orientation::SNAIL);
    let last_jump = strip.range(far as u64 - 1..).moves().last().unwrap();
    assert_eq!((last_jump.step(), last_jump.cells()), (Offset::new(0, -far), 1));
}

/// Each cell of these is a leg of its own, so stepping through them would take minutes.
#[test]
fn a_strips_long_move_is_found_at_once() {
    let far = i64::from(u32::MAX) - 1;
    let offsets = |spiral: Spiral| {
        spiral.walk().moves().map(|motion| cell(motion.offset())).collect::<Vec<_>>()
    };
    let row = |centre| Spiral::outward_from(Size::new(1, u32::MAX), centre, Orientation::SNAIL);
    assert_eq!(offsets(row(Offset::new(0, 0))), [(0, far)]);
    assert_eq!(offsets(row(Offset::new(0, i64::MAX))), [(0, -far)]);
    assert_eq!(offsets(row(Offset::new(0, 1))), [(0, 1), (0, -2), (0, 3), (0, far - 3)]);
    let column =
        Spiral::outward_from(Size::new(u32::MAX, 1), Offset::new(-5, 3), Orientation::ULAM);
    assert_eq!(offsets(column.reversed()), [(-far, 0)]);
}

#[test]
fn debug_shows_the_cells_still_to_reach() {
    let spiral = Spiral::inward(Size::square(3), Orientation::SNAIL);
    let mut moves = spiral.walk().moves();
    moves.next();
    assert_eq!(
        format!("{moves:?}"),
        format!("Moves {{ spiral: {spiral:?}, to_indices: 3..9, .. }}")
    );
}
