use std::any::type_name;
use std::collections::HashSet;

use fastrand::Rng;
use spiral_grid::tornado::{self, Standard, Tornado};
use spiral_grid::{
    CellType, Error, Grid, Orientation, Overflow, OverflowKind, Position, Scatter, Size, Stencil,
    ViewMut,
};

use crate::oracle::{self, Outcome, Rule, Stop};
use crate::{cell, way};

#[path = "../oracle/outflow.rs"]
mod gridless;

/// A stencil that the oracle knows too.
pub trait Known: Scatter {
    const RULE: Rule;
}

impl Known for Standard {
    const RULE: Rule = oracle::STANDARD;
}

macro_rules! stencil {
    ($(#[$doc:meta])* $name:ident = $rule:expr) => {
        $(#[$doc])*
        pub struct $name;
        impl Known for $name {
            const RULE: Rule = $rule;
        }
        impl Scatter for $name {
            const STENCIL: Stencil =
                Stencil::new(Self::RULE.shares, Self::RULE.denominator, Self::RULE.rest);
        }
    };
}

const fn rule(shares: &'static [(i32, i32, u32)], denominator: u32, rest: (i32, i32)) -> Rule {
    Rule { shares, denominator, rest }
}

const EVERY_CELL: [(i32, i32, u32); 47] = {
    let (mut shares, mut i) = ([(0, 0, 0); 47], 0);
    while i < 47 {
        let n = if i < 24 { i } else { i + 1 };
        shares[i as usize] = (n / 7 - 3, n % 7 - 3, n as u32);
        i += 1;
    }
    shares
};

stencil!(Crosswind = oracle::CROSSWIND);
stencil!(Backward = rule(&[(2, 0, 29), (-3, 0, 7), (-2, -3, 11), (3, -3, 1)], 100, (-1, 0)));
stencil!(Near = rule(&[(1, -1, 1), (-1, 1, 1)], 3, (0, -1)));
stencil!(Full = rule(&EVERY_CELL, 1201, (3, 3)));
stencil!(Fine = rule(&[(1, 0, 4_000_000_000), (0, 2, 294_967_291)], 4_294_967_291, (2, -2)));
stencil!(
    /// All the sand moves whole, so a cell can get the most that the guard allows for.
    Plough = rule(&[], 1, (1, 0))
);
stencil!(Sidestep = rule(&[(0, 1, 1)], 1, (0, -1)));

pub trait Number: CellType + TryFrom<u64> {
    const MAX: u64 = u64::MAX >> (64 - 8 * size_of::<Self>());

    fn all(sand: &[u64]) -> Vec<Self> {
        sand.iter().map(|&n| n.try_into().ok().unwrap()).collect()
    }
}
impl<T: CellType + TryFrom<u64>> Number for T {}

/// Random sand on a random scale, from a trace to the type's maximum: even, sparse or in one pile.
pub fn sand(random: &mut Rng, side: usize, largest: u64) -> Vec<u64> {
    let top = largest >> random.u32(..largest.count_ones()).min(random.u32(..70));
    let kind = random.u8(..4);
    let mut sand: Vec<u64> = (0..side * side)
        .map(|_| match kind {
            0 => top - random.u64(..=top.min(3)),
            1 => random.u64(..=top) * u64::from(random.u8(..20) == 0),
            _ => random.u64(..=top),
        })
        .collect();
    if kind == 3 {
        sand[random.usize(..side * side)] = largest >> random.u8(..4);
    }
    sand
}

pub fn view<T>(cells: &mut [T]) -> ViewMut<'_, T> {
    ViewMut::new(cells, Size::square(cells.len().isqrt() as u32)).unwrap()
}

pub fn outcome<T: CellType>(cells: &[T], result: Result<u64, Overflow>) -> Outcome {
    let stop = result.err().map(|overflow| match overflow.kind {
        OverflowKind::Cell => Stop::CellFull(cell(overflow.cell)),
        _ => Stop::OutflowFull(cell(overflow.cell)),
    });
    let outflow = result.unwrap_or_else(|overflow| overflow.outflow);
    Outcome { grid: cells.iter().map(|&n| n.into()).collect(), outflow, stop }
}

/// How the oracle's tornado ends. Not generic, so that the oracle is compiled once.
#[inline(never)]
pub fn ending(sand: &[u64], largest: u64, rule: Rule, way: oracle::Way) -> Outcome {
    watched(sand, largest, rule, way, &mut |_, _| ())
}

/// The same, with `watch` called after each move.
#[inline(never)]
pub fn watched(
    sand: &[u64],
    largest: u64,
    rule: Rule,
    way: oracle::Way,
    watch: &mut dyn FnMut(&oracle::Move, &Outcome),
) -> Outcome {
    oracle::tornado(sand, largest, rule, way, watch)
}

fn total(cells: &[u64]) -> u128 {
    cells.iter().map(|&n| u128::from(n)).sum()
}

/// Checks `run` and `outflow` on one grid, and gives the oracle's outcome.
fn check<S: Known, T: Number, const N: usize>(sand: &[u64], orientation: Orientation) -> Outcome {
    check_any_side::<S, T>(sand, orientation, |tornado, sand_at| tornado.outflow::<T, N>(sand_at))
}

type Outflow<S, T> = fn(Tornado<S>, &mut dyn FnMut(usize, usize) -> T) -> Result<u64, Overflow>;

/// Not generic over the side, which keeps this file quick to compile.
fn check_any_side<S: Known, T: Number>(
    sand: &[u64],
    orientation: Orientation,
    outflow: Outflow<S, T>,
) -> Outcome {
    let side = sand.len().isqrt();
    let context = (type_name::<(S, T)>(), side, orientation);
    let expected = ending(sand, T::MAX, S::RULE, way(orientation));
    let (tornado, start) = (Tornado::<S>::new(orientation), T::all(sand));

    let mut cells = start.clone();
    let result = tornado.run_view(view(&mut cells)).map_err(|error| match error {
        Error::Overflow(overflow) => overflow,
        other => panic!("{other}"),
    });
    let found = outcome(&cells, result);
    assert_eq!(found, expected, "{context:?}");
    assert_eq!(total(&found.grid) + u128::from(found.outflow), total(sand));

    let mut asked = vec![false; sand.len()];
    let outflow = outflow(tornado, &mut |row, col| {
        assert!(col < side && !std::mem::replace(&mut asked[row * side + col], true));
        start[row * side + col]
    });
    if result.is_ok() {
        assert_eq!(outflow, result, "{context:?}");
    } else if let Ok(outflow) = outflow {
        // It may get past an overflow on a cell that it no longer holds, but only to the truth.
        let wide = ending(sand, u64::MAX, S::RULE, way(orientation));
        assert!(wide.stop.is_some() || outflow == wide.outflow, "{context:?}");
    }
    if result.is_err() {
        let Outcome { outflow, stop, .. } = outcome::<T>(&[], outflow);
        let expected = gridless::outflow(sand, T::MAX, S::RULE, way(orientation));
        assert_eq!((outflow, stop), expected, "{context:?}");
    }
    expected
}

fn check_every_side<S: Known, T: Number>() {
    let mut random = Rng::with_seed(20057);
    let mut endings = HashSet::new();
    macro_rules! sides {
        ($($side:literal)*) => { [$(($side, check::<S, T, $side> as fn(&[u64], Orientation) -> Outcome)),*] };
    }
    for (side, check) in sides!(1 3 5 7 9 11 13 15 17 19 21 23 25 27 29 31) {
        for orientation in Orientation::ALL.repeat(4) {
            endings.insert(check(&sand(&mut random, side, T::MAX), orientation).stop.is_some());
        }
    }
    assert_eq!(endings.len(), 2, "both finished runs and overflows must be tried");
}

#[test]
fn the_standard_stencil_matches_the_oracle_in_every_cell_type() {
    check_every_side::<Standard, u8>();
    check_every_side::<Standard, u16>();
    check_every_side::<Standard, u32>();
    check_every_side::<Standard, u64>();
}

#[test]
fn asymmetric_and_backward_stencils_match_the_oracle() {
    check_every_side::<Crosswind, u16>();
    check_every_side::<Backward, u32>();
    check_every_side::<Near, u8>();
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn extreme_stencils_match_the_oracle() {
    check_every_side::<Full, u16>();
    check_every_side::<Fine, u64>();
    check_every_side::<Plough, u8>();
    check_every_side::<Sidestep, u8>();
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn side_499_matches_the_oracle() {
    let mut random = Rng::with_seed(499);
    let sand: Vec<u64> = (0..499 * 499).map(|_| random.u64(..=1000)).collect();
    assert_eq!(check::<Standard, u16, 499>(&sand, Orientation::TORNADO).stop, None);
    for orientation in Orientation::ALL {
        assert_eq!(check::<Crosswind, u32, 499>(&sand, orientation).stop, None);
        assert_eq!(check::<Backward, u16, 499>(&sand, orientation).stop, None);
    }
}

/// Even sand, with a few cells near the fifth, the half or the top of the type's range. Those are
/// where the kernel starts to look ahead, where it stops, and where a cell overflows.
fn check_full_cells<S: Known, T: Number>() {
    let mut random = Rng::with_seed(60_000);
    let mut endings = HashSet::new();
    for orientation in Orientation::ALL.repeat(12) {
        let top = T::MAX >> random.u8(2..14).min(6 * size_of::<T>() as u8);
        let mut sand: Vec<u64> = (0..21 * 21).map(|_| random.u64(..=top)).collect();
        for _ in 0..random.u8(1..8) {
            let full = T::MAX / random.choice([5, 2, 2, 1]).unwrap();
            sand[random.usize(..21 * 21)] = full - random.u64(..=(2 * top).min(full));
        }
        endings.insert(check::<S, T, 21>(&sand, orientation).stop.is_some());
    }
    assert_eq!(endings.len(), 2, "both finished runs and overflows must be tried");
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_few_full_cells_match_the_oracle() {
    check_full_cells::<Standard, u8>();
    check_full_cells::<Standard, u16>();
    check_full_cells::<Standard, u32>();
    check_full_cells::<Standard, u64>();
    check_full_cells::<Crosswind, u16>();
    check_full_cells::<Backward, u32>();
    check_full_cells::<Near, u8>();
    check_full_cells::<Full, u16>();
    check_full_cells::<Sidestep, u8>();
}

#[test]
fn one_full_cell_overflows_as_the_oracle_says_wherever_it_lies() {
    for at in 0..13 * 13 {
        let mut sand = [300; 13 * 13];
        sand[at] = 65_535 - 100 * (at as u64 % 4);
        check::<Standard, u16, 13>(&sand, Orientation::TORNADO);
        check::<Crosswind, u16, 13>(&sand, Orientation::SNAIL);
    }
}

#[test]
fn two_equally_full_cells_are_both_noticed() {
    let mut sand = [300; 13 * 13];
    (sand[3 * 13 + 6], sand[9 * 13 + 6]) = (65_535, 65_535);
    assert!(check::<Standard, u16, 13>(&sand, Orientation::TORNADO).stop.is_some());
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn deep_sand_on_legs_longer_than_one_burst_of_the_kernel_matches_the_oracle() {
    let mut random = Rng::with_seed(8000);
    let mut sand = |top| (0..499 * 499).map(|_| random.u64(..=top)).collect::<Vec<_>>();
    assert_eq!(check::<Standard, u16, 499>(&sand(8000), Orientation::TORNADO).stop, None);
    assert_eq!(check::<Standard, u64, 499>(&sand(1 << 50), Orientation::ULAM).stop, None);
    // These amounts lie on both sides of the kernel's limit, and their outflow does not fit.
    let stop = check::<Standard, u64, 499>(&sand(1 << 54), Orientation::SNAIL).stop;
    assert!(matches!(stop, Some(Stop::OutflowFull(_))), "{stop:?}");
}

#[test]
fn outflow_fails_at_a_cell_when_it_asks_for_it() {
    // The first move puts 14 on the bottom left cell. Its own 250 are asked for after that move.
    let grid = Grid::<u8, 3>::from_rows([[0, 0, 0], [200, 0, 0], [250, 0, 0]]);
    let whole = tornado::run(&mut { grid }).unwrap_err();
    let gridless = tornado::outflow::<u8, 3>(|row, col| grid[(row, col)]).unwrap_err();
    assert_eq!((whole.cell, whole.outflow), (Position::new(2, 0), 0));
    assert_eq!((gridless.cell, gridless.outflow), (Position::new(2, 0), 168));
}

/// Over 8 MiB, which is where the kernel starts to read ahead.
#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_grid_larger_than_the_caches_matches_the_oracle() {
    let mut random = Rng::with_seed(1025);
    let mut cells: Vec<u64> = (0..1025 * 1025).map(|_| random.u64(..=3000)).collect();
    let expected = ending(&cells, u64::MAX, oracle::STANDARD, oracle::TORNADO);
    let outflow = tornado::run_view(view(&mut cells)).unwrap();
    assert!(outcome(&cells, Ok(outflow)) == expected);
}

#[test]
fn the_judges_fullest_case_fits_in_u16() {
    let mut sand = vec![1000; 499 * 499];
    sand[499 * 499 / 2] = 0;
    let outcome = check::<Standard, u16, 499>(&sand, Orientation::TORNADO);
    assert_eq!((outcome.outflow, outcome.stop), (2_203_346, None));
}

#[test]
fn the_free_functions_run_the_judges_tornado() {
    const SAND: Grid<u32, 3> = Grid::from_rows([[100, 200, 300], [400, 0, 500], [600, 700, 800]]);
    assert_eq!(tornado::run(&mut { SAND }), Ok(3356));
    assert_eq!(tornado::run_view({ SAND }.view_mut()), Ok(3356));
    assert_eq!(tornado::outflow::<u32, 3>(|row, col| SAND[(row, col)]), Ok(3356));
}

#[test]
fn sand_on_the_centre_stays() {
    let mut one = Grid::<u8, 1>::filled(255);
    assert_eq!((tornado::run(&mut one), one[(0, 0)]), (Ok(0), 255));
    let centred = Grid::<u8, 5>::from_fn(|row, col| 255 * u8::from((row, col) == (2, 2)));
    let mut grid = centred;
    assert_eq!((tornado::run(&mut grid), grid), (Ok(0), centred));
}

#[test]
fn a_cell_may_reach_its_maximum_but_not_pass_it() {
    // The last move lifts 100 from the top left and puts 1 on the centre.
    let grid = |centre| Grid::<u8, 3>::from_rows([[100, 0, 0], [0, centre, 0], [0, 0, 0]]);
    assert_eq!(tornado::run(&mut grid(254)), Ok(90));
    let mut full = grid(255);
    let overflow = tornado::run(&mut full).unwrap_err();
    assert_eq!((overflow.kind, overflow.cell), (OverflowKind::Cell, Position::new(1, 1)));
    assert_eq!(full, grid(255));
    let message = "cell (1, 1) would overflow its type; the outflow so far is 0";
    assert_eq!(Error::from(overflow).to_string(), message);
}

#[test]
fn an_outflow_past_u64_is_an_error() {
    let sand = [u64::MAX / 4; 9];
    let stop = check::<Standard, u64, 3>(&sand, Orientation::TORNADO).stop;
    assert!(matches!(stop, Some(Stop::OutflowFull(_))));
    let overflow = tornado::outflow::<u64, 3>(|_, _| u64::MAX / 4).unwrap_err();
    assert!(overflow.to_string().contains("would overflow the outflow"), "{overflow}");
}

#[test]
fn a_view_must_be_an_odd_square() {
    for size in [Size::square(0), Size::square(2), Size::new(1, 9)] {
        let mut cells = vec![1_u8; size.area() as usize];
        let mut view = ViewMut::new(&mut cells, size).unwrap();
        assert_eq!(tornado::run_view(view.view_mut()), Err(Error::NotOddSquare(size)));
        assert_eq!(Tornado::STANDARD.stepper_view(view).unwrap_err(), Error::NotOddSquare(size));
    }
}
