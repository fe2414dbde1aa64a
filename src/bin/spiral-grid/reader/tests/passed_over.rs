//! Text around a table is passed over only if it does not contradict what is read.

use super::{ROWS, SAMPLE, assert_reads_as, assert_refused, labelled};

#[test]
fn a_line_that_only_scales_the_table_is_refused() {
    for scale in ["1.0e+03 *", "1.0e-03 *", "* 10", "*1e3", "x 10^3", "(×1000)", "1000x"] {
        assert_refused(format!("A =\n\n  {scale}\n\n{ROWS}"), "line 3 multiplies the table");
        assert_refused(format!("{SAMPLE}{scale}"), "line 5 multiplies the table");
    }
    for title in ["3x3", "3×3 Matrix{Int64}:", "ans =", "* Sand", "x"] {
        assert_reads_as(format!("{title}\n{ROWS}"), SAMPLE);
    }
}

#[test]
fn a_line_that_could_be_a_row_is_no_title() {
    let spaced = ROWS.replace(',', " ");
    for text in [
        format!("Date,2026,12,25\n{ROWS}"),
        format!("Date,2026,12,25\n3\n{ROWS}"),
        format!("north,upper,left,1,2,3\n{}", labelled(["a", "b", "c"])),
        format!("north 1 2 3\n{spaced}"),
    ] {
        assert_refused(text, "line 1 ends in a row of numbers, so it is no title");
    }
    assert_reads_as(format!("Survey of 2026 12 25\n{spaced}"), SAMPLE);
    let wider = "7,7,7,7,7\n".repeat(5);
    assert_reads_as(format!("Date,2026,12,25\n{wider}"), &format!("5{}", " 7".repeat(25)));
}

#[test]
fn a_line_that_starts_like_a_row_is_no_footer() {
    for text in [
        format!("{ROWS}4,x,y,1"),
        format!("{ROWS}4,x"),
        format!("{ROWS}4,x,y,1").replace(',', "\t"),
        format!("{}4,x,y,z,1", labelled(["a", "b", "c"])),
        "[[1 2 3]\n [4 5 6]\n [7 8 9]\n [4 x y]]".into(),
        "- [1, 2, 3]\n- [4, 5, 6]\n- [7, 8, 9]\n- [4, x, y]".into(),
    ] {
        assert_refused(text, "line 4: `x` is not a whole number\n");
    }
    assert_reads_as(format!("{}3 rows in all", ROWS.replace(',', " ")), SAMPLE);
    assert_reads_as(format!("{ROWS}3 rows, all measured"), SAMPLE);
}

#[test]
fn a_header_with_more_names_than_columns_is_refused() {
    let labelled = labelled(["a", "b", "c"]);
    for separator in [",", ";", "\t", " | "] {
        for (text, names) in [
            (format!("A,B,C,D,E\n{ROWS}"), 5),
            (format!("A,B,C,D\nnote\n{ROWS}"), 4),
            (format!("id,A,B,C,D\n{labelled}"), 4),
        ] {
            let why = format!("line 1 names {names} columns, and the rows have 3");
            assert_refused(text.replace(',', separator), &why);
        }
    }
    assert_refused(format!(",A,B,C,D\n{labelled}"), "line 1 names 4 columns");
    assert_reads_as(format!("A,B,C,D,E\n{ROWS}").replace(',', " "), SAMPLE);
    assert_reads_as(format!("||id||A||B||C||\n{}", labelled.replace(',', "|")), SAMPLE);
}

#[test]
fn the_size_that_pandas_prints_must_be_the_one_that_is_read() {
    for size in ["[2 rows x 3 columns]", "[3 rows x 2 columns]", "[33 rows x 33 columns]"] {
        assert_refused(format!("{ROWS}\n{size}"), &format!("line 5 gives another size, {size}"));
    }
    assert_refused("0 1 2 3 4 5 6 7 8\n\n[1 rows x 9 columns]", "line 3 gives another size");
    assert_reads_as(format!("{ROWS}\n[3 rows x 3 columns]"), SAMPLE);
}
