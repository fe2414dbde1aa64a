use std::fmt::Write;

use crate::oracle::{self, Cell};
use crate::run;

pub fn walk(args: &str) -> String {
    run(&format!("walk {args}"), "").output()
}

pub fn lines(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().fold(String::new(), |mut text, (row, col)| {
        writeln!(text, "{row} {col}").unwrap();
        text
    })
}

#[test]
fn every_orientation_matches_the_oracle() {
    for (heading, step) in [("up", (-1, 0)), ("right", (0, 1)), ("down", (1, 0)), ("left", (0, -1))]
    {
        for turn in ["clockwise", "anticlockwise", "counterclockwise"] {
            let (flags, way) =
                (format!("--heading {heading} --turn {turn}"), (step, turn == "clockwise"));
            let plane = oracle::plane((-5, 2), way).skip(3).take(20);
            assert_eq!(walk(&format!("--from -5,2 --skip 3 --take 20 {flags}")), lines(plane));
            assert_eq!(walk(&format!("3x4 --inward {flags}")), lines(oracle::inward(3, 4, way)));
            let back = oracle::outward(3, 4, (-1, 9), way).into_iter().rev().skip(2).take(7);
            let args = format!("3x4 --from -1,9 --reverse --skip 2 --take 7 {flags}");
            assert_eq!(walk(&args), lines(back));
        }
    }
}

#[test]
fn tables_show_the_defaults() {
    assert_eq!(walk("3x3 --table"), "9 2 3\n8 1 4\n7 6 5\n");
    assert_eq!(walk("2x3 --inward --table"), "1 2 3\n6 5 4\n");
    assert_eq!(walk("2x3 --inward --table --reverse"), "6 5 4\n1 2 3\n");
    assert_eq!([walk("0x3"), walk("3x0 --table"), walk("0x0 --count")], ["", "", "0\n"]);
}

#[test]
fn counts_and_skips_of_any_size_are_instant() {
    assert_eq!(walk("4294967295x4294967295 --count"), "18446744065119617025\n");
    assert_eq!(walk("4294967295x4294967295 --skip 18446744065119617024"), "0 0\n");
    assert_eq!(walk("--skip 18446744065119617024 --take 1"), "-2147483647 -2147483647\n");
    assert_eq!(walk("--take 1000000000000 --count"), "1000000000000\n");
    assert_eq!(walk("3x3 --skip 7 --take 99999999999999999999999 --count"), "2\n");
    assert_eq!(walk("3x3 --reverse --skip 99999999999999999999999"), "");
    run("walk --skip 18446744065119617025 --take 1", "").refused("the plane ends");
    run("walk --take 18446744065119617026 --count", "").refused("the plane ends");
}

#[test]
fn nonsense_is_a_usage_error_that_says_why() {
    for (args, why) in [
        ("--reverse", "no last cell"),
        ("--inward", "no corner"),
        ("--table", "no edges"),
        ("--count", "endless"),
        ("--svg unwritten.svg", "endless"),
        ("--from 9223372036854775807,0", "64 bits"),
        ("3x3 --inward --from 1,1", "starts at the corner"),
        ("3x3 --count --table", "choose one"),
        ("3x3 --table --take 2", "numbers every cell"),
        ("3", "such as 4x6"),
        ("3x4294967296", "such as 4x6"),
        ("--from 1", "such as 2,-3"),
        ("--take x", "whole number"),
    ] {
        run(&format!("walk {args}"), "").misused(why);
    }
}
