use spiral_grid::{Coordinates, Offset, Orientation, Size, Spiral};

use crate::{cell, oracle, random_spiral, way};

#[test]
fn any_mix_of_calls_behaves_as_on_a_vec() {
    let mut random = fastrand::Rng::with_seed(5);
    for round in 0..20_000 {
        let (rows, cols, orientation) =
            (random.i64(0..10), random.i64(0..10), Orientation::ALL[round % 8]);
        let size = Size::new(rows as u32, cols as u32);
        let (spiral, expected) = if random.u8(..3) == 0 {
            (Spiral::inward(size, orientation), oracle::inward(rows, cols, way(orientation)))
        } else {
            let centre = Offset::new(random.i64(-3..rows + 3), random.i64(-3..cols + 3));
            let expected = oracle::outward(rows, cols, cell(centre), way(orientation));
            (Spiral::outward_from(size, centre, orientation), expected)
        };
        let (mut walk, mut model) = (spiral.walk(), expected.into_iter());
        let mut past_the_end = 0;
        while past_the_end < 3 {
            let n = if random.u8(..40) == 0 { usize::MAX } else { random.usize(..5) };
            match random.u8(..8) {
                0..3 => assert_eq!(walk.next().map(cell), model.next()),
                3..6 => assert_eq!(walk.next_back().map(cell), model.next_back()),
                6 => assert_eq!(walk.nth(n).map(cell), model.nth(n)),
                _ => assert_eq!(walk.nth_back(n).map(cell), model.nth_back(n)),
            }
            assert_eq!((walk.len(), walk.size_hint()), (model.len(), model.size_hint()));
            assert_eq!(walk.clone().count(), model.len());
            assert_eq!(walk.clone().last().map(cell), model.as_slice().last().copied());
            let push = |mut seen: Vec<_>, at| {
                seen.push(cell(at));
                seen
            };
            assert_eq!(walk.clone().fold(Vec::new(), push), model.as_slice());
            assert!(walk.clone().rfold(Vec::new(), push).into_iter().eq(model.clone().rev()));
            past_the_end += usize::from(model.len() == 0);
        }
    }
}

#[test]
fn legs_are_double_ended_and_bound_their_number() {
    let walk =
        Spiral::outward_from(Size::new(4, 9), Offset::new(1, 7), Orientation::SNAIL).range(3..30);
    let (mut legs, all) = (walk.legs(), walk.legs().collect::<Vec<_>>());
    let mut model = all.iter().copied();
    assert_eq!(legs.clone().last(), all.last().copied());
    for turn in 0..all.len() + 2 {
        let (least, most) = legs.size_hint();
        assert_eq!(least, model.len().min(1));
        assert!(most.unwrap() >= model.len());
        if turn % 2 == 0 {
            assert_eq!(legs.next(), model.next());
        } else {
            assert_eq!(legs.next_back(), model.next_back());
        }
    }
    assert_eq!(
        format!("{:?}", all[0]),
        "Leg { first: Position { row: 1, col: 8 }, heading: Down, len: 1 }"
    );
}

/// Stepping would take centuries.
#[test]
#[cfg(target_pointer_width = "64")]
fn counts_and_jumps_are_right_past_32_bits() {
    let walk = Spiral::outward(Size::square(u32::MAX), Orientation::SNAIL).walk();
    let len = (u32::MAX as usize).pow(2);
    assert_eq!((walk.len(), walk.clone().count()), (len, len));
    assert_eq!(walk.clone().last(), Some(spiral_grid::Position::new(0, 0)));
    assert_eq!(walk.clone().nth(len - 2), Some(spiral_grid::Position::new(1, 0)));
    assert_eq!(
        walk.clone().nth_back(len - 1),
        Some(spiral_grid::Position::new(u32::MAX / 2, u32::MAX / 2))
    );
}

#[test]
fn long_jumps_from_either_end_match_the_oracle() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..300 {
        let (spiral, expected) = random_spiral(&mut random, 40);
        let (every, taken) = (random.usize(1..400), random.usize(..1000));
        let model = || expected.iter().copied();
        assert!(spiral.walk().step_by(every).map(cell).eq(model().step_by(every)));
        assert!(spiral.walk().rev().step_by(every).map(cell).eq(model().rev().step_by(every)));
        assert!(spiral.walk().take(taken).rev().map(cell).eq(model().take(taken).rev()));
        assert!(spiral.range(taken as u64..).map(cell).eq(model().skip(taken)));
    }
}

/// The bounds are checked where `count_on_threads` is defined, so they hold for any `C`.
#[test]
fn generic_code_can_send_and_share_every_iterator() {
    fn count_on_thread(items: impl Iterator<Item: Send> + Send + Sync + Unpin) -> usize {
        std::thread::scope(|scope| scope.spawn(|| items.count()).join().unwrap())
    }
    fn count_on_threads<C: Coordinates>(spiral: Spiral<C>) -> [usize; 3] {
        let walk = spiral.range(..9);
        [count_on_thread(walk.clone()), count_on_thread(walk.legs()), count_on_thread(walk.moves())]
    }
    assert_eq!(count_on_threads(Spiral::plane(Orientation::SNAIL)), [9, 5, 5]);
    assert_eq!(count_on_threads(Spiral::outward(Size::square(3), Orientation::SNAIL)), [9, 5, 5]);
}

#[test]
fn debug_shows_what_was_built() {
    let spiral = Spiral::outward_from(Size::new(4, 9), Offset::new(1, -7), Orientation::ULAM);
    let shown = "Spiral { kind: Outward { size: Size { rows: 4, cols: 9 }, centre: Offset { row: 1, \
        col: -7 } }, orientation: Orientation { heading: Right, turn: Anticlockwise }, reversed: false }";
    assert_eq!(format!("{spiral:?}"), shown);
    let mut walk = spiral.range(3..);
    walk.next_back();
    assert_eq!(format!("{walk:?}"), format!("Walk {{ spiral: {shown}, indices: 3..35 }}"));
    let plane = format!("{:?}", Spiral::plane(Orientation::ULAM).reversed());
    assert!(plane.contains("kind: Plane,") && plane.contains("reversed: true"), "{plane}");
}
