//! The signs of a header and of labels, the doubts about them, and the flags that settle those.

use super::{
    HEADER, LABELS, NO_HEADER, NO_LABELS, assert_reads_as, assert_refused, judge, read_with,
};

const NINE: &str = "3  1 2 3  4 5 6  7 8 9";

#[test]
fn a_line_under_a_header_is_no_second_header() {
    for text in [
        ",A,B,C\n0,1,2,3\n1,4,5,6\n2,7,8,9",
        "   A  B  C\n0  1  2  3\n1  4  5  6\n2  7  8  9",
        "|   | A | B | C |\n|--:|--:|--:|--:|\n\
         | 0 | 1 | 2 | 3 |\n| 1 | 4 | 5 | 6 |\n| 2 | 7 | 8 | 9 |",
        "   north  mid  south\n0  1  2  3\n1  4  5  6\n2  7  8  9",
        "name,A,B,C\nTotal,1,2,3\nA,4,5,6\nB,7,8,9",
        "north,mid,south\n1,2,3\n,,\n4,5,6\n7,8,9",
        "A B C\n1 2 3\n\n4 5 6\n7 8 9",
    ] {
        assert_reads_as(text, NINE);
    }
    assert_refused("A,B,C\n0,1,2\n1,2,3\n4,5,6\n7,8,9", "4 rows of 3 are not a square");
    assert_refused("A B C\n0 1 2\n1 2 3\n4 5 6\n7 8 9", "4 rows of 3 are not a square");
    assert_reads_as("Dune survey report\n0 1 2\n1 2 3\n4 5 6\n7 8 9", NINE);
}

#[test]
fn pandas_may_print_the_name_of_its_index_under_the_header() {
    for header in ["A  B  C", "0  1  2", "10  20  30"] {
        let text = format!("    {header}\nid\nnorth  1  2  3\nsouth  4  5  6\neast  7  8  9");
        assert_reads_as(&text, NINE);
        assert_eq!(read_with(&text, HEADER), Ok(judge(NINE)), "{text}");
    }
    assert_refused("0 1 2\nid\n1 2 3\n4 5 6\n7 8 9", "line 2: `id` is not a whole number");
    assert_refused(
        "0 1 2\nid x y\na 1 2 3\nb 4 5 6\nc 7 8 9",
        "line 2: `id` is not a whole number",
    );
}

#[test]
fn pandas_may_print_the_names_of_both_axes() {
    for header in ["A  B  C", "0  1  2", "10  20  30"] {
        for [a, b, c] in [["0", "1", "2"], ["1", "2", "3"], ["north", "south", "east"]] {
            for name in ["row", "row id"] {
                let text = format!("col  {header}\n{name}\n{a} 1 2 3\n{b} 4 5 6\n{c} 7 8 9");
                assert_reads_as(&text, NINE);
                assert_eq!(read_with(&text, HEADER.or(LABELS)), Ok(judge(NINE)), "{text}");
            }
        }
    }
    assert_refused("col 0 1 2\nrow\n0 1 2 3\n1 4 5 6", "2 rows of 3 are not a square");
    assert_refused("A B C\nup 9 8 7\nnote\na 1 2 3\nb 4 5 6\nc 7 8 9", "line 3: `note` is not");
}

#[test]
fn filler_is_harmless_where_no_row_can_be_lost() {
    for text in [
        "1 2 3\n\n4 5 6\n\n7 8 9\n\n",
        "1 2 3\n4 5 6\n\n7 8 9",
        "1,2,3\n4,5,6\n-----\n7,8,9",
        "1,2,3\n-----\n4,5,6\n-----\n7,8,9",
        "1 2 3\n# note\n4 5 6\n7 8 9\n\n\n-----",
        "3\n1 2 3\n\n4 5 6\n7 8 9",
        "-  -  -\n1  2  3\n4  5  6\n7  8  9\n-  -  -",
        "[1, 2, 3]\n\n[4, 5, 6]\n[7, 8, 9]",
        "[[1, 2, 3]\n,\n[4, 5, 6],\n[7, 8, 9]]",
        "a,1,2,3\n,,,\nb,4,5,6\nc,7,8,9",
    ] {
        assert_reads_as(text, NINE);
    }
    for filler in ["", ",,", "-----", "- - -"] {
        assert_reads_as(format!("9,8,7\n6,5,4\n{filler}\n3,2,1\n,,"), "3  9 8 7  6 5 4  3 2 1");
    }
}

#[test]
fn a_first_line_that_could_be_a_header_is_read_only_with_no_header() {
    for (text, why) in [
        ("1,2,3\n4,5,6\n7,8,9\n,,\nSource: a survey", "line 4 is an empty row"),
        ("1,2,3\n4,5,6\n7,8,9\n-,-,-", "line 4 is an empty row"),
        ("3\n1;2;3\n4;5;6\n;;\n7;8;9", "line 4 is an empty row, and line 2 could be a header"),
        ("3\nid,1,2,3\nup,4,5,6\ndown,7,8,9\n-,-,-,-", "line 5 is an empty row"),
        ("3\nid,1,2,3\nr1,4,5,6\n,,,\nr3,7,8,9", "line 4 is an empty row"),
        ("|1|2|3|\n|-|-|-|\n|4|5|6|\n\n|7|8|9|", "line 1 could be a header with a row missing"),
        ("1|2|3\n+=+=+\n4|5|6\n+-+-+\n7|8|9", "line 1 could be a header with a row missing"),
        ("1,2,3\n-----\n4,5,6\n7,8,9", "line 1 could be a header with a row missing"),
        ("id,1,2,3\nA,4,5,6\nB,7,8,9", "line 1 could be a header with a row missing"),
        ("x,1,2,3\nA,4,5,6\nB,7,8,9", "line 1 could be a header with a row missing"),
        ("0,1,2,3\n1,4,5,6\n2,7,8,9", "line 1 could be a header with a row missing"),
        ("id,1,2,3\nr1,4,5,6\nr2,7,8,9", "line 1 could be a header with a row missing"),
    ] {
        assert_refused(text, why);
        assert_refused(text, "; if the first line is sand, pass --no-header\n");
        assert_eq!(read_with(text, NO_HEADER), Ok(judge(NINE)), "{text}");
        assert!(read_with(text, HEADER).is_err(), "{text}");
    }
    assert_reads_as("Total,9,8,7\nr1,6,5,4\nr2,3,2,1", "3  9 8 7  6 5 4  3 2 1");
}

#[test]
fn a_first_line_that_counts_from_0_is_a_doubt_except_after_a_side_or_in_a_list() {
    let plain = "3  0 1 2  9 8 7  6 5 4";
    for text in ["0,1,2\n9,8,7\n6,5,4", "Sand\n0 1 2\n9 8 7\n6 5 4", "x,0,1,2\na,9,8,7\nb,6,5,4"] {
        assert_refused(text, "could be a header with a row missing under it; if the first line is");
        assert_eq!(read_with(text, NO_HEADER), Ok(judge(plain)), "{text}");
    }
    for text in [
        "3\n0 1 2\n9 8 7\n6 5 4",
        "[[0, 1, 2], [9, 8, 7], [6, 5, 4]]",
        "A,B,C\n0,1,2\n9,8,7\n6,5,4",
    ] {
        assert_reads_as(text, plain);
    }
}

#[test]
fn a_rule_is_an_underline_only_if_no_later_rows_have_the_same_one() {
    assert_reads_as("7|8|9\n+=+=+\n1|2|3\n+-+-+\n4|5|6\n+-+-+\n7|8|9", NINE);
    assert_refused("1 2 3\n-----\n4 5 6\n7 8 9\n-----\n12 15 18", "4 rows of 3 are not a square");
}

#[test]
fn a_first_column_that_could_be_labels_is_read_only_with_no_labels() {
    for text in [
        "0,2,3,\n1,5,6,\n2,8,9,",
        ",A,B,C\n0,2,3\n1,5,6\n2,8,9",
        "id,A,B\n0,2,3\n1,5,6\n2,8,9",
        "   A  B\n0  2  3\n1  5  6\n2  8  9",
        "col  A  B\nrow\n0  2  3\n1  5  6\n2  8  9",
        ",A,B\n0,2,3\n1,5,6\n2,8,9",
        "0\t\t2\t3\n1\t5\t\t6\n2\t\t8\t9",
    ] {
        assert_refused(text, "if each row starts with sand, pass --no-labels\n");
        assert_eq!(read_with(text, NO_LABELS), Ok(judge("3  0 2 3  1 5 6  2 8 9")), "{text}");
        assert!(read_with(text, LABELS).is_err(), "{text}");
    }
    for text in ["3\nA,B,C\n0,2,3\n1,5,6\n2,8,9", "Sand\n0,2,3\n1,5,6\n2,8,9"] {
        assert_reads_as(text, "3  0 2 3  1 5 6  2 8 9");
    }
    for text in ["1,2,3,\n4,5,6,\n7,8,9,", "A,B,C\n1,2,3,\n4,5,6,\n7,8,9,"] {
        assert_reads_as(text, NINE);
    }
}

#[test]
fn with_a_flag_anything_may_be_a_header_or_a_label() {
    for (text, flags) in [
        ("-1,0.5,Total\n1,2,3\n4,5,6\n7,8,9", HEADER),
        ("x,2,3\n1,2,3\n4,5,6\n7,8,9", HEADER),
        ("-1,1,2,3\n0.5,4,5,6\nc,7,8,9", LABELS),
        ("y\\x,-1,0,1\n-1,1,2,3\n0,4,5,6\n1,7,8,9", HEADER.or(LABELS)),
        ("3 1 2 3 4 5 6 7 8 9", NO_HEADER.or(NO_LABELS)),
    ] {
        assert_eq!(read_with(text, flags), Ok(judge(NINE)), "{text}");
    }
    for (text, flags) in [("sand\n7", HEADER), ("5\n7", HEADER), ("5,7", LABELS)] {
        assert_eq!(read_with(text, flags), Ok(judge("1 7")), "{text}");
    }
}

#[test]
fn a_flag_is_obeyed_against_every_sign() {
    for (text, flags, why) in [
        ("A,B,C\n1,2,3\n4,5,6\n7,8,9", NO_HEADER, "line 1: `A` is not a whole number"),
        ("0,1,2\n1,2,3\n4,5,6\n7,8,9", NO_HEADER, "4 rows of 3 are not a square"),
        ("1,2,3\n4,5,6\n7,8,9", HEADER, "2 rows of 3 are not a square (line 1 is the header)"),
        ("A,B,C\n1,2,3\n1,2,3\n4,5,6\n7,8,9", HEADER, "square (line 1 is the header)"),
        ("3 1 2 3 4 5 6 7 8 9", HEADER, "line 1 is the header, and no rows follow it"),
        ("a,1,2,3\nb,4,5,6\nc,7,8,9", NO_LABELS, "line 1: `a` is not a whole number"),
        ("0,9,8,7\n1,4,5,6\n2,7,8,9", NO_LABELS, "3 rows of 4 are not a square"),
        ("1,2,3\n4,5,6\n7,8,9", LABELS, "3 rows of 2 are not a square"),
        ("3\n1 2 3 4 5 6 7 8 9", LABELS, "line 2: a long row"),
    ] {
        let message = read_with(text, flags).expect_err(text);
        assert!(message.contains(why), "{text}\n{message}");
    }
}

#[test]
fn a_count_that_is_wrong_says_what_was_taken_for_a_header_and_labels() {
    assert_refused(
        ",0,1,2\n0,1,2,3\n1,4,5,6",
        "2 rows of 3 are not a square (line 1 is a header, as its corner is empty) \
         (the first column is labels, as the header has no name for it); are there missing rows?",
    );
    assert_refused("0,9,8,7\n1,4,5,6", "(the first column is labels, as it counts)");
}
