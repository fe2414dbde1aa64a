//! Input through the whole command. The reader's own tests have its rules.

use std::{fs, iter};

use crate::{SAMPLE, run, run_on};

#[test]
fn the_saved_files_are_read_or_refused_with_their_cause() {
    let files: Vec<_> = fs::read_dir("tests/cli/inputs/read").unwrap().collect();
    assert!(!files.is_empty());
    // The final grid tells a square from its mirror image, which the outflow may not.
    let expected = run("tornado --final", SAMPLE).output();
    assert!(expected.starts_with("3356\n"));
    for file in files {
        let path = file.unwrap().path();
        let ran = run("tornado --final", fs::read(&path).unwrap());
        assert_eq!(ran.stdout, expected, "{}: {}", path.display(), ran.stderr);
    }
    for (name, why) in [
        ("stray-number.txt", "line 2: a long row: 4 numbers instead of 3; or else the first 3"),
        ("not-square.txt", "3 rows of 4 are not a square"),
        ("spreadsheet-error.csv", "line 2: `#SPILL!` is not a whole number"),
        ("two-cases.txt", "seems to hold several grids, and one is read at a time"),
        ("answer-pasted-below.txt", "line 6 follows a whole grid"),
        ("utf16-mark-only.txt", "empty input"),
        ("blank-diagonal.tsv", "line 2 has an empty cell"),
        ("blank-last-column.csv", "line 2 has an empty cell"),
        ("bad-first-row.csv", "line 2: `NaN` is not a whole number\n"),
        ("corner-word-row-missing.csv", "line 1 could be a header with a row missing under it"),
        ("empty-row-under-numbers.csv", "line 3 is an empty row, and line 1 could be a header"),
        ("dashed-row.csv", "line 3: `-` is not a whole number"),
        ("hash-in-a-cell.csv", "line 2: `5#0` is not a whole number"),
    ] {
        run(&format!("tornado tests/cli/inputs/refuse/{name}"), "").refused(why);
    }
}

#[test]
fn each_flag_settles_the_doubt_that_names_it() {
    for (input, flags, rows) in [
        ("7,8,9\n1,2,3\n4,5,6\n7,8,9", "--header", "1 2 3 4 5 6 7 8 9"),
        ("1,2,3\n4,5,6\n,,\n7,8,9", "--no-header", "1 2 3 4 5 6 7 8 9"),
        ("0,1,2\n9,8,7\n6,5,4", "--no-header", "0 1 2 9 8 7 6 5 4"),
        ("|9|8|7|\n|---|---|---|\n|6|5|4|\n|3|2|1|", "--no-header", "9 8 7 6 5 4 3 2 1"),
        ("id,x,y\n0,10,20\n1,30,40\n2,50,60", "--no-labels", "0 10 20 1 30 40 2 50 60"),
        ("5,1,2,3\n7,4,5,6\n6,7,8,9", "--labels", "1 2 3 4 5 6 7 8 9"),
        ("0,10,20,\n1,30,40,\n2,50,60,", "--no-labels", "0 10 20 1 30 40 2 50 60"),
        ("9,7,8,9\n5,1,2,3\n7,4,5,6\n6,7,8,9", "--header --labels", "1 2 3 4 5 6 7 8 9"),
    ] {
        run("tornado", input).refused(&format!(", pass {flags}\n"));
        let expected = run("tornado --final", format!("3 {rows}")).output();
        assert_eq!(run(&format!("tornado --final {flags}"), input).output(), expected);
    }
    run("tornado --header --no-header", SAMPLE).misused("cannot be used with");
    run("tornado --labels --no-labels", SAMPLE).misused("cannot be used with");
}

#[test]
fn the_labels_flag_lets_any_text_start_a_row() {
    let table = "#a\t100\t200\t300\n1, 2\t400\t0\t500\n2025 / 26\t600\t700\t800";
    assert_eq!(run("tornado --labels", table).output(), "3356\n");
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn endless_input_is_refused() {
    let cases = [
        ("", "7", "too large"),
        ("", "0", "too many digits"),
        ("", "1 ", "too long"),
        ("", " ", "too long"),
        ("", "\n", "too long"),
        ("", "y", "too long"),
        ("", "y\n", "too long"),
        ("", "1 title\n", "too long"),
        ("", "a 1 2 3\n", "extra row"),
        ("", "1 2 x\n", "`x` is not a whole number"),
        ("", "-1 ", "`-1` is negative"),
        ("", "-,-,-\n", "too long"),
        ("a,", "b ", "too long"),
        ("a ", "1 ", "too long"),
        (SAMPLE, "y\n", "too long"),
        ("#", "1 ", "too long"),
        ("", "#1 2 3\n", "too long"),
        ("", "\0", "binary data"),
        ("3\n", "1 ", "long row"),
        ("3\n", "1 2 3\n", "extra row"),
        (SAMPLE, ",", "too long"),
        ("", "a:\n", "too long"),
        ("[[1, 2, 3]", ",", "too long"),
        ("[[1, 2, 3]] #", "1 ", "too long"),
        ("", "[1, 2, 3]", "extra row"),
        ("", "[1, ", "give the list alone"),
    ];
    for (start, repeated, why) in cases {
        let block = repeated.repeat(4096);
        let chunks = iter::once(start.as_bytes()).chain(iter::repeat(block.as_bytes()));
        run_on(&["tornado"], chunks).refused(why);
    }
}
