//! The bounds that end endless input leave room for every grid.

use super::{assert_reads_as, assert_refused};

fn row(side: usize, separator: &str) -> String {
    vec!["7"; side].join(separator) + "\n"
}

#[test]
fn a_large_square_is_read_whatever_tells_its_side() {
    let rows = row(201, " ").repeat(201);
    let labelled = format!("Row 1 of many\t{}", row(201, "\t")).repeat(201);
    let numbered = format!("Row 1 2\t{}", row(201, "\t")).repeat(201);
    let plain = format!("201\n{rows}");
    for text in [&plain, &rows, &rows.replace('\n', " "), &labelled, &numbered] {
        assert_reads_as(text, &plain);
    }
}

#[test]
fn a_row_of_the_largest_side_may_have_a_label() {
    let rows = format!("north,{}", row(9999, ",")).repeat(3);
    assert_refused(rows, "3 rows of 9999 are not a square");
}

#[test]
fn a_long_stretch_without_a_number_is_refused() {
    let blanks = |mib: usize| " ".repeat(mib << 20);
    assert_reads_as(format!("{}1{}7", blanks(3), blanks(3)), "1 7");
    assert_refused(format!(" 1{}7", blanks(5)), "more than 4 MiB without a number");
}
