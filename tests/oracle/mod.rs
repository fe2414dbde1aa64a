//! The rules written the slow and obvious way. This folder uses nothing from the crate: the tests
//! and the firmware's expected values are checked against it.

#![allow(dead_code, reason = "each user takes a part")]

mod from_point;
mod near;
mod wrapping;

#[allow(unused_imports, reason = "each user takes a part")]
pub use {
    from_point::{FromPoint, every_cell},
    near::{Point, Shape, around, compare_cells, compare_columns, near, offset, point, upright},
    wrapping::nearest_copy,
};

/// (row, column), or a step of (rows, columns).
pub type Cell = (i64, i64);

/// The first step, and whether the turn is clockwise.
pub type Way = (Cell, bool);

pub const SNAIL: Way = ((-1, 0), true);
pub const TORNADO: Way = ((0, -1), false);

fn turned((down, right): Cell, clockwise: bool) -> Cell {
    if clockwise { (right, -down) } else { (-right, down) }
}

fn inside((row, col): Cell, rows: i64, cols: i64) -> bool {
    (0..rows).contains(&row) && (0..cols).contains(&col)
}

/// The endless spiral from `centre`, in legs of 1, 1, 2, 2, 3, 3 … steps.
pub fn plane(centre: Cell, (mut step, clockwise): Way) -> impl Iterator<Item = Cell> {
    let steps = (1..).flat_map(|len| [len, len]).flat_map(move |len| {
        let leg = std::iter::repeat_n(step, len);
        step = turned(step, clockwise);
        leg
    });
    std::iter::once(centre).chain(steps.scan(centre, |at, step| {
        *at = (at.0 + step.0, at.1 + step.1);
        Some(*at)
    }))
}

pub fn outward(rows: i64, cols: i64, centre: Cell, way: Way) -> Vec<Cell> {
    plane(centre, way).filter(|&at| inside(at, rows, cols)).take((rows * cols) as usize).collect()
}

/// Starts in the corner with walls behind it and on its outer hand, and turns when blocked.
pub fn inward(rows: i64, cols: i64, (mut step, clockwise): Way) -> Vec<Cell> {
    let inner = turned(step, clockwise);
    let start = |lean: i64, side: i64| if lean > 0 { 0 } else { side - 1 };
    let mut at = (start(step.0 + inner.0, rows), start(step.1 + inner.1, cols));
    let mut seen = Vec::new();
    while (seen.len() as i64) < rows * cols {
        seen.push(at);
        let ahead = (at.0 + step.0, at.1 + step.1);
        if !inside(ahead, rows, cols) || seen.contains(&ahead) {
            step = turned(step, clockwise);
        }
        at = (at.0 + step.0, at.1 + step.1);
    }
    seen
}

/// The table, row by row.
pub fn snail(side: usize) -> Vec<u64> {
    let (n, mut table) = (side as i64, vec![0; side * side]);
    for (value, (row, col)) in (1..).zip(outward(n, n, (n / 2, n / 2), SNAIL)) {
        table[(row * n + col) as usize] = value;
    }
    table
}

#[derive(Clone, Copy)]
pub struct Rule {
    /// (forward, right, weight)
    pub shares: &'static [(i32, i32, u32)],
    pub denominator: u32,
    pub rest: (i32, i32),
}

#[rustfmt::skip]
pub const STANDARD: Rule = Rule {
    shares: &[
        (-1, -1, 1), (-1, 1, 1), (0, -2, 2), (0, -1, 7), (0, 1, 7), (0, 2, 2),
        (1, -1, 10), (1, 1, 10), (2, 0, 5),
    ],
    denominator: 100,
    rest: (1, 0),
};

pub const CROSSWIND: Rule = Rule {
    shares: &[(0, 1, 19), (1, -1, 7), (-1, 2, 5), (3, 0, 3)],
    denominator: 64,
    rest: (1, 0),
};

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub cell: Cell,
    pub step: Cell,
    pub lifted: u64,
    pub deposits: Vec<(Cell, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    CellFull(Cell),
    OutflowFull(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub grid: Vec<u64>,
    pub outflow: u64,
    pub stop: Option<Stop>,
}

/// Runs until the end, or until a move would take a cell past `largest`. Shows `watch` each move
/// made and the state after it.
pub fn tornado(
    grid: &[u64],
    largest: u64,
    rule: Rule,
    way: Way,
    mut watch: impl FnMut(&Move, &Outcome),
) -> Outcome {
    let n = grid.len().isqrt() as i64;
    let flat = |(row, col): Cell| (row * n + col) as usize;
    let mut state = Outcome { grid: grid.to_vec(), outflow: 0, stop: None };
    for pair in outward(n, n, (n / 2, n / 2), way).windows(2) {
        let (cell, step) = (pair[1], (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
        let hand = turned(step, true);
        let place = |forward: i32, right: i32| {
            let (forward, right) = (i64::from(forward), i64::from(right));
            (cell.0 + forward * step.0 + right * hand.0, cell.1 + forward * step.1 + right * hand.1)
        };
        let lifted = state.grid[flat(cell)];
        let mut deposits = Vec::new();
        for &(forward, right, weight) in rule.shares {
            let part = u128::from(lifted) * u128::from(weight) / u128::from(rule.denominator);
            deposits.push((place(forward, right), part as u64));
        }
        let shared: u64 = deposits.iter().map(|deposit| deposit.1).sum();
        deposits.push((place(rule.rest.0, rule.rest.1), lifted - shared));

        let mut outflow = u128::from(state.outflow);
        for &(to, part) in &deposits {
            if !inside(to, n, n) {
                outflow += u128::from(part);
                if outflow > u64::MAX.into() {
                    return Outcome { stop: Some(Stop::OutflowFull(cell)), ..state };
                }
            } else if part > largest - state.grid[flat(to)] {
                return Outcome { stop: Some(Stop::CellFull(to)), ..state };
            }
        }
        for &(to, part) in deposits.iter().filter(|deposit| inside(deposit.0, n, n)) {
            state.grid[flat(to)] += part;
        }
        state.grid[flat(cell)] = 0;
        state.outflow = outflow as u64;
        watch(&Move { cell, step, lifted, deposits }, &state);
    }
    state
}
