//! The two judge problems that the crate grew from, at sizes fixed at compile time. The command
//! `spiral-grid` reads their input at any size.
//!
//!     cargo run --example judge

use spiral_grid::{Grid, Overflow, snail, tornado};

/// BOJ 1913: the table, then where `value` is, counted from 1.
fn snail_answer(value: u64) -> Option<String> {
    static TABLE: Grid<u8, 5> = snail::table();
    let at = snail::position(5, value)?;
    Some(format!("{TABLE}\n{} {}", at.row + 1, at.col + 1))
}

/// BOJ 20057: the sand that leaves the grid.
fn tornado_answer() -> Result<u64, Overflow> {
    let mut sand = Grid::<u16, 3>::from_rows([[100, 200, 300], [400, 0, 500], [600, 700, 800]]);
    tornado::run(&mut sand)
}

fn main() -> Result<(), Overflow> {
    println!("{}\n", snail_answer(6).unwrap_or_default());
    println!("{}", tornado_answer()?);
    Ok(())
}

#[test]
fn both_problems_are_answered() {
    let answer = snail_answer(6).unwrap();
    assert!(answer.starts_with("25 10 11 12 13\n") && answer.ends_with("\n4 3"), "{answer}");
    assert_eq!(tornado_answer(), Ok(3356));
}
