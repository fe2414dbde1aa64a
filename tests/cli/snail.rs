use std::fs;
use std::process::Command;

use crate::{Ran, oracle, rows, run};

#[test]
fn the_table_comes_first_and_the_position_counts_from_1() {
    assert_eq!(run("snail 3 1", "").output(), "9 2 3\n8 1 4\n7 6 5\n2 2\n");
    assert_eq!(run("snail 3 9 --no-table", "").output(), "1 1\n");
    assert_eq!(run("snail 1", "").output(), "1\n");
    assert_eq!(run("snail 199", "").output(), rows(&oracle::snail(199)));
}

#[test]
fn without_arguments_both_come_from_standard_input() {
    for input in ["5\n6\n", "5 6", "\u{FEFF}5,6\r\n", "# snail\n5\n\n6"] {
        assert_eq!(run("snail", input).output(), rows(&oracle::snail(5)) + "4 3\n");
    }
}

#[test]
fn a_position_alone_works_at_the_largest_side() {
    let last = u64::from(u32::MAX).pow(2);
    assert_eq!(run(&format!("snail 4294967295 {last} --no-table"), "").output(), "1 1\n");
    let corner = last - 2 * u64::from(u32::MAX - 1);
    let input = format!("4294967295\n{corner}");
    assert_eq!(run("snail --no-table", input).output(), "4294967295 4294967295\n");
}

#[test]
fn bad_numbers_are_refused_before_any_output() {
    run("snail 4 1", "").refused("side 4 is even");
    run("snail 0", "").refused("side 0 is even");
    run("snail -3", "").refused("side: `-3` is negative");
    run("snail 3 1.5", "").refused("value: `1.5` is fractional");
    run("snail 3 0", "").refused("value 0 is outside the table, which holds 1 to 9");
    run("snail 4294967297 1", "").refused("too large; the limit is 4294967295");
    run("snail", "4294967297 1").refused("past the limit of 4294967295");
    run("snail", "5\n6x\n7").refused("line 2: `6x` is not a whole number");
    run("snail", "").refused("empty input");
    run("snail", "3\n").refused("line 1: the value is missing");
    run("snail", "3\n\n10").refused("line 3: value 10 is outside");
    run("snail", "3\n1\n1").refused("line 3: an extra number");
    run("snail five", "").misused("`five` is not a whole number");
    run("snail 3 --no-table", "").misused("needs a VALUE");
}

#[test]
fn an_even_side_points_to_the_walk_that_numbers_such_a_table() {
    run("snail 10 35", "").refused("use `walk 10x10 --table`");
    run("snail", "10 35").refused("use `walk 10x10 --table`");
    assert_eq!(run("walk 10x10 --table", "").output().lines().count(), 10);
}

#[test]
fn a_file_holds_the_side_and_the_value() {
    let folder = tempfile::tempdir().unwrap();
    let snail = |args: &[&str]| -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spiral-grid"));
        command.current_dir(&folder).arg("snail").args(args).output().unwrap().into()
    };
    for name in ["in.txt", "input", "3"] {
        fs::write(folder.path().join(name), "5\n6\n").unwrap();
    }
    for name in ["in.txt", "input", "./3"] {
        assert_eq!(snail(&[name]).output(), rows(&oracle::snail(5)) + "4 3\n");
    }
    assert_eq!(snail(&["in.txt", "--no-table"]).output(), "4 3\n");
    assert_eq!(snail(&["3"]).output(), rows(&oracle::snail(3)));
    assert_eq!(run("snail - --no-table", "5 6").output(), "4 3\n");
    snail(&["missing.txt"]).refused("missing.txt: ");
    snail(&["in.txt", "6"]).misused("`in.txt` is not a whole number");
    fs::write(folder.path().join("in.txt"), "5\n26\n").unwrap();
    snail(&["in.txt"]).refused("in.txt: line 2: value 26 is outside");
}
