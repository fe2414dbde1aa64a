use fastrand::Rng;
use spiral_grid::tornado::{Move, OwnedStepper, Progress, Standard, Tornado};
use spiral_grid::{CellType, Error, Grid, Offset, Orientation, OverflowKind, Position, Size};

use crate::tornado::{
    Backward, Crosswind, Full, Known, Number, ending, outcome, sand, view, watched,
};
use crate::{cell, oracle, step, way};

fn described<T: CellType>(made: &Move<T>, side: i64) -> oracle::Move {
    let deposits = made.deposits().iter().map(|deposit| {
        let at = deposit.offset();
        let inside = (0..side).contains(&at.row) && (0..side).contains(&at.col);
        assert_eq!(deposit.cell().map(Offset::from), inside.then_some(at));
        (cell(at), deposit.amount().into())
    });
    oracle::Move {
        cell: cell(made.cell()),
        step: step(made.heading()),
        lifted: made.lifted().into(),
        deposits: deposits.collect(),
    }
}

fn check_each_move<S: Known, T: Number>(sand: &[u64], orientation: Orientation) {
    let (mut cells, side) = (T::all(sand), sand.len().isqrt());
    let mut stepper = Tornado::<S>::new(orientation).stepper_view(view(&mut cells)).unwrap();
    let mut left = sand.len() as u64 - 1;
    let expected = watched(sand, T::MAX, S::RULE, way(orientation), &mut |expected, state| {
        assert_eq!(&described(&stepper.step().unwrap().unwrap(), side as i64), expected);
        left -= 1;
        assert_eq!((stepper.moves_left(), stepper.outflow()), (left, state.outflow));
        assert_eq!(cell(stepper.cell()), expected.cell);
        assert!(side > 9 || outcome(stepper.grid().as_slice(), Ok(state.outflow)) == *state);
    });
    // The end, or the overflow, repeats and changes nothing.
    for _ in 0..2 {
        let result = stepper.step().map(|made| {
            assert_eq!(made, None);
            stepper.outflow()
        });
        assert_eq!(outcome(stepper.grid().as_slice(), result), expected);
        assert_eq!(stepper.moves_left(), left);
    }
}

fn check_any_mix<S: Known, T: Number>(random: &mut Rng, sand: &[u64], orientation: Orientation) {
    let (tornado, mut cells) = (Tornado::<S>::new(orientation), T::all(sand));
    let mut progress = Progress::default();
    for _ in 0..4 {
        let mut stepper = tornado.stepper_view(view(&mut cells)).unwrap().resume(progress).unwrap();
        assert_eq!(stepper.progress(), progress);
        let (moves, left) = (random.u64(..=sand.len() as u64 / 3), stepper.moves_left());
        if stepper.advance(moves).is_ok() {
            assert_eq!(stepper.moves_left(), left.saturating_sub(moves));
        }
        let _ = stepper.step();
        let _ = stepper.advance(random.u64(..5));
        progress = stepper.progress();
    }
    let result = tornado.stepper_view(view(&mut cells)).unwrap().resume(progress).unwrap().finish();
    let expected = ending(sand, T::MAX, S::RULE, way(orientation));
    assert_eq!(outcome(&cells, result), expected);
}

fn check_every_side<S: Known, T: Number>() {
    let mut random = Rng::with_seed(4);
    for side in (1..=31).step_by(2) {
        for orientation in Orientation::ALL {
            let sand = sand(&mut random, side, T::MAX);
            check_each_move::<S, T>(&sand, orientation);
            check_any_mix::<S, T>(&mut random, &sand, orientation);
        }
    }
}

#[test]
fn every_move_and_every_mix_of_moves_matches_the_oracle() {
    check_every_side::<Standard, u8>();
    check_every_side::<Standard, u64>();
    check_every_side::<Crosswind, u16>();
    check_every_side::<Backward, u32>();
    check_every_side::<Full, u16>();
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn side_499_matches_the_oracle() {
    let mut random = Rng::with_seed(499);
    let sand: Vec<u64> = (0..499 * 499).map(|_| random.u64(..=1000)).collect();
    check_each_move::<Standard, u16>(&sand, Orientation::TORNADO);
    check_any_mix::<Crosswind, u32>(&mut random, &sand, Orientation::ULAM);
}

#[test]
fn a_new_stepper_waits_on_the_centre() {
    let mut grid = Grid::<u8, 5>::filled(1);
    let stepper = Tornado::STANDARD.stepper(&mut grid);
    assert_eq!((stepper.cell(), stepper.moves_left()), (Position::new(2, 2), 24));
    assert!(format!("{stepper:?}").contains("Progress { moves: 0, outflow: 0 }"));
    assert!(format!("{:?}", Tornado::STANDARD).contains("Anticlockwise"));
}

#[test]
fn progress_past_the_end_is_refused() {
    let mut grid = Grid::<u8, 3>::filled(1);
    let mut resume = |moves| {
        let stepper = Tornado::STANDARD.stepper(&mut grid).resume(Progress { moves, outflow: 7 });
        stepper.map(|mut stepper| stepper.finish())
    };
    assert_eq!(resume(8), Ok(Ok(7)));
    assert_eq!(resume(9), Err(Error::TooManyMoves(Size::square(3))));
    let message = resume(u64::MAX).unwrap_err().to_string();
    assert_eq!(message, "the saved progress has more moves than a 3x3 tornado makes");
}

#[test]
fn small_amounts_cannot_wrap_an_outflow_that_is_nearly_full() {
    let mut grid = Grid::<u32, 31>::filled(1000);
    let progress = Progress { moves: 0, outflow: u64::MAX - 3000 };
    let result = Tornado::STANDARD.stepper(&mut grid).resume(progress).unwrap().finish();
    let overflow = result.unwrap_err();
    assert_eq!(overflow.kind, OverflowKind::Outflow);
    let left: u64 = grid.iter().map(|&sand| u64::from(sand)).sum();
    assert_eq!(left + (overflow.outflow - progress.outflow), 31 * 31 * 1000);
}

fn owned<S: Known, T: Number>(sand: &[u64], orientation: Orientation) -> OwnedStepper<T, 15, S> {
    let cells = T::all(sand);
    Tornado::<S>::new(orientation).owned_stepper(Grid::from_fn(|row, col| cells[row * 15 + col]))
}

fn check_owned<S: Known, T: Number>() {
    let mut random = Rng::with_seed(15);
    for orientation in Orientation::ALL.repeat(6) {
        let (sand, mut moves) = (sand(&mut random, 15, T::MAX), Vec::new());
        let expected = watched(&sand, T::MAX, S::RULE, way(orientation), &mut |made, state| {
            moves.push((made.clone(), state.outflow));
        });
        let mut stepper = owned::<S, T>(&sand, orientation);
        for _ in 0..6 {
            let _ = stepper.advance(random.u64(..50));
            let made = stepper.progress().moves;
            assert_eq!(stepper.moves_left(), 224 - made);
            let found = stepper.step().ok().flatten();
            assert_eq!(found.is_some(), (made as usize) < moves.len());
            if let Some(found) = found {
                assert_eq!((described(&found, 15), stepper.outflow()), moves[made as usize]);
                assert_eq!(stepper.cell(), found.cell());
            }
            if random.bool() {
                let (before, progress) = (stepper.clone(), stepper.progress());
                stepper = Tornado::<S>::new(orientation).owned_stepper(stepper.into_grid());
                stepper.resume(progress).unwrap();
                assert_eq!(stepper, before);
            }
        }
        let result = stepper.finish();
        assert_eq!(outcome(stepper.grid().as_slice(), result), expected);
    }
}

#[test]
fn a_stepper_that_owns_its_grid_matches_the_oracle() {
    check_owned::<Standard, u8>();
    check_owned::<Crosswind, u16>();
    check_owned::<Backward, u32>();
}

#[test]
fn sand_poured_between_moves_cannot_wrap_a_cell() {
    let mut stepper = owned::<Standard, u16>(&[500; 225], Orientation::TORNADO);
    stepper.advance(8).unwrap();
    // No move so far has come near this cell, so the oracle can start with it full.
    let mut sand = [500; 225];
    (sand[15 + 7], stepper.grid_mut()[(1, 7)]) = (65_530, 65_530);
    let expected = ending(&sand, 65_535, oracle::STANDARD, oracle::TORNADO);
    let result = stepper.finish();
    assert!(result.is_err());
    assert_eq!(outcome(stepper.grid().as_slice(), result), expected);
}

#[test]
fn owned_steppers_are_equal_when_their_futures_are() {
    const START: OwnedStepper<u8, 3> = Tornado::STANDARD.owned_stepper(Grid::filled(0));
    let (mut later, mut fuller) = (START, START);
    later.advance(1).unwrap();
    fuller.grid_mut()[(0, 0)] = 1;
    let turned = Tornado::new(Orientation::ULAM).owned_stepper(Grid::filled(0));
    assert!(![later.clone(), fuller, turned].contains(&START));

    let before = later.clone();
    let refused = later.resume(Progress { moves: 9, outflow: 0 });
    assert_eq!((refused, &later), (Err(Error::TooManyMoves(Size::square(3))), &before));
    let shown = format!("{later:?}");
    assert!(shown.contains("Anticlockwise") && shown.contains("moves: 1"), "{shown}");
}
