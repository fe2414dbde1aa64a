use std::fs;

use crate::oracle::{self, STANDARD, TORNADO};
use crate::{SAMPLE, rows, run, run_on};

#[test]
fn the_outflow_and_final_grid_match_the_oracle_up_to_the_largest_cells() {
    check_random_sand(&[(1, 9), (3, 1000), (31, 1000), (31, u32::MAX), (99, u32::MAX / 3)]);
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_side_that_takes_more_than_one_batch_of_moves_matches_the_oracle() {
    check_random_sand(&[(1025, 9)]);
}

/// Each case is a side, and the most sand in a cell.
fn check_random_sand(cases: &[(usize, u32)]) {
    let mut random = fastrand::Rng::with_seed(6);
    for &(side, most) in cases {
        let sand: Vec<u64> = (0..side * side).map(|_| random.u32(..=most).into()).collect();
        let end = oracle::tornado(&sand, u64::MAX, STANDARD, TORNADO, |_, _| ());
        let input = format!("{side}\n{}", rows(&sand));
        assert_eq!(run("tornado", &input).output(), format!("{}\n", end.outflow));
        let expected = format!("{}\n{}", end.outflow, rows(&end.grid));
        assert_eq!(run("tornado --final", &input).output(), expected);
    }
}

#[test]
fn input_comes_from_a_file_or_from_a_dash() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my sand.txt");
    let on = |path: &std::path::Path| run_on(&["tornado", path.to_str().unwrap()], [].into_iter());
    on(&path).refused("my sand.txt: ");
    on(folder.path()).refused(folder.path().to_str().unwrap());
    fs::write(&path, SAMPLE).unwrap();
    assert_eq!(on(&path).output(), "3356\n");
    fs::write(&path, "4").unwrap();
    on(&path).refused("my sand.txt: line 1: side 4 is even");
    assert_eq!(run("tornado -", SAMPLE).output(), "3356\n");
}

#[test]
fn animation_needs_a_terminal() {
    run("tornado --animate", SAMPLE).refused("needs standard output to be a terminal");
    run("tornado --fps 5", SAMPLE).misused("--animate");
    run("tornado --animate --fps 0", SAMPLE).misused("--fps");
}
