//! `walk` with a shape, radii and an index.

use crate::oracle::{self, Cell, SNAIL, Shape};
use crate::run;
use crate::walk::{lines, walk};

const SHAPES: [(&str, Shape); 3] =
    [("square", Shape::Square), ("diamond", Shape::Diamond), ("circle", Shape::Circle)];

/// The table from `min` to `max` in which `cells` are numbered from `first`.
fn table(cells: &[Cell], [min, max]: [Cell; 2], first: i64) -> String {
    let number = |cell| {
        let index = cells.iter().position(|&walked| walked == cell);
        index.map_or(".".to_owned(), |index| (first + index as i64).to_string())
    };
    let row = |row| (min.1..=max.1).map(|col| number((row, col))).collect::<Vec<_>>().join(" ");
    (min.0..=max.0).map(|line| row(line) + "\n").collect()
}

#[test]
fn every_output_matches_the_oracle_for_any_mix_of_flags() {
    let mut random = fastrand::Rng::with_seed(12);
    let headings = [("up", (-1, 0)), ("right", (0, 1)), ("down", (1, 0)), ("left", (0, -1))];
    for (name, shape) in SHAPES.into_iter().cycle().take(90) {
        let ((heading, step), clockwise) = (headings[random.usize(..4)], random.bool());
        let turn = if clockwise { "clockwise" } else { "anticlockwise" };
        let (centre, radius) = ((random.i64(-3..9), random.i64(-3..9)), random.i64(0..8));
        let (row, col) = centre;
        let mut flags =
            format!("--shape {name} --heading {heading} --turn {turn} --from {row},{col}");
        let mut border = [(row - radius, col - radius), (row + radius, col + radius)];
        let (mut near, mut far) = (0, i128::MAX);
        let is_bordered = random.bool();
        if is_bordered {
            let (rows, cols) = (random.i64(1..8), random.i64(1..8));
            (flags, border) = (format!("{rows}x{cols} {flags}"), [(0, 0), (rows - 1, cols - 1)]);
        }
        if !is_bordered || random.bool() {
            (flags, far) = (format!("{flags} --radius {radius}"), shape.distance((radius, 0)));
        }
        if random.bool() {
            let beyond = random.i64(0..4);
            (flags, near) = (format!("{flags} --beyond {beyond}"), shape.distance((beyond, 0)) + 1);
        }
        let mut cells = oracle::around(shape, centre, border, near..=far, (step, clockwise));
        if random.bool() {
            flags += " --reverse";
            cells.reverse();
        }

        let with = |more: &str| walk(&format!("{flags} {more}"));
        assert_eq!(with(""), lines(cells.clone()), "{flags}");
        assert_eq!(with("--table --first -2"), table(&cells, border, -2), "{flags}");
        let some: Vec<_> = cells.iter().copied().skip(3).take(9).collect();
        assert_eq!(with("--skip 3 --take 9 --count"), format!("{}\n", some.len()), "{flags}");
        assert_eq!(with("--skip 3 --take 9"), lines(some), "{flags}");
        let (row, col) = (random.i64(border[0].0..=border[1].0), border[1].1 - random.i64(0..3));
        let ran = run(&format!("walk {flags} --index {row},{col}"), "");
        match cells.iter().position(|&cell| cell == (row, col)) {
            Some(index) => assert_eq!(ran.output(), format!("{index}\n"), "{flags}"),
            None => ran.refused(&format!("the walk has no cell ({row}, {col})")),
        }
    }
}

#[test]
fn tables_show_the_shapes_around_the_middle() {
    let ulam = "--radius 2 --table --heading right --turn anticlockwise";
    assert_eq!(
        walk(&format!("--shape diamond {ulam}")),
        ". . 9 . .\n. 10 3 8 .\n11 4 1 2 7\n. 12 5 6 .\n. . 13 . .\n"
    );
    assert_eq!(
        walk(&format!("5x5 --shape circle {ulam}")),
        ". . 11 . .\n. 7 3 6 .\n12 4 1 2 10\n. 8 5 9 .\n. . 13 . .\n"
    );
    assert_eq!(walk("4x6 --shape circle --take 1"), walk("4x6 --take 1"));
    assert_eq!(walk("2x2 --inward --table --first 41"), "41 42\n44 43\n");
    assert_eq!(
        walk("1x2 --inward --table --first 18446744073709551615"),
        "18446744073709551615 18446744073709551616\n"
    );
    assert_eq!(walk("2x2 --inward --index 1,0"), "3\n");
}

#[test]
fn the_endless_plane_has_every_shape() {
    for (name, shape) in SHAPES {
        let beyond_2 = shape.distance((2, 0)) + 1..=i128::MAX;
        let cells = oracle::around(shape, (0, 0), [(-30, -30), (30, 30)], beyond_2, SNAIL);
        let with = |more: &str| walk(&format!("--shape {name} --beyond 2 {more}"));
        assert_eq!(with("--skip 5 --take 300"), lines(cells[5..305].to_vec()));
        assert_eq!(with(&format!("--index {},{}", cells[700].0, cells[700].1)), "700\n");
        assert_eq!(with("--take 1000000000000 --count"), "1000000000000\n");
        assert_eq!(walk(&format!("0x4 --shape {name} --count")), "0\n");
    }
    run("walk --shape diamond --skip 9223372036854775807 --take 1", "").refused("the plane ends");
    run("walk --beyond 2147483647", "").refused("the plane ends after 0 cells");
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_radius_of_a_million_is_counted_and_skipped() {
    assert_eq!(walk("--shape circle --radius 32 --count"), "3209\n");
    for (shape, cells, last) in [
        ("square", 4_000_004_000_001_u64, "-1000000 -1000000"),
        ("diamond", 2_000_002_000_001, "0 -1000000"),
        ("circle", 3_141_592_649_625, "-997120 -75840"),
    ] {
        let with = |more: &str| walk(&format!("--shape {shape} --radius 1000000 {more}"));
        assert_eq!(with("--count"), format!("{cells}\n"));
        assert_eq!(with(&format!("--skip {}", cells - 1)), format!("{last}\n"));
        assert_eq!(with(&format!("--reverse --index {}", last.replace(' ', ","))), "0\n");
    }
}

#[test]
fn far_centres_work_or_say_why_not() {
    let far = "1x3 --from 0,9000000000000000000";
    assert_eq!(walk(&format!("{far} --beyond 4000000000")), "0 2\n0 1\n0 0\n");
    assert_eq!(walk(&format!("{far} --shape circle --radius 9 --count")), "0\n");
    run(&format!("walk {far} --shape circle"), "").misused("the rectangle goes farther");
    assert_eq!(walk("1x3 --from 0,2000000000 --shape circle"), "0 2\n0 1\n0 0\n");
    for (name, _) in SHAPES {
        let edge = format!("--shape {name} --from 9223372036854775806,0 --radius 1");
        assert!(walk(&edge).contains("9223372036854775807 0\n"));
        run(&format!("walk {edge} --index -9223372036854775808,0"), "").refused("no cell");
    }
}

#[test]
fn nonsense_with_shapes_is_a_usage_error_that_says_why() {
    for (args, why) in [
        ("--shape star", "possible values"),
        ("3x3 --inward --shape circle", "peels a rectangle"),
        ("3x3 --inward --radius 1", "--inward has none"),
        ("--shape circle --beyond 3 --count", "endless"),
        ("--shape diamond --table", "no edges"),
        ("--radius -1", "from 0 to"),
        ("--radius 2147483648", "past the end of the plane"),
        ("--radius 2 --from 9223372036854775806,0", "64 bits"),
        ("3x3 --index 1,1 --count", "choose one"),
        ("3x3 --index 1,1 --skip 1", "the whole walk"),
        ("3x3 --first 0", "needs --table or --svg"),
        ("3x3 --table --first 1.5", "whole number"),
    ] {
        run(&format!("walk {args}"), "").misused(why);
    }
}
