//! Labels that hold a separator, a `#` or numbers, and the comments that look like them.

use super::{LABELS, ROWS, SAMPLE, assert_reads_as, assert_refused, judge, labelled, read_with};

/// A header and the sample's rows, with `label` on the row `at` and plain labels on the others.
fn table(label: &str, at: usize, separator: &str) -> String {
    let mut labels = ["north", "mid", "south"];
    labels[at] = "LABEL";
    format!("name,A,B,C\n{}", labelled(labels)).replace(',', separator).replace("LABEL", label)
}

#[test]
fn a_label_may_hold_another_separator_or_a_hash() {
    for (separator, labels) in [
        ("\t", &["north, upper", "a, b, c", "plot, 5", "plot,5", "a; b", "#1", "plot #2"][..]),
        (" | ", &["north, upper", "#1", "plot #2"]),
        (",", &["a;b", "a | b", "#1", "#12 b", "plot #2", "plot # 2", "C#"]),
        (" ", &["#1", "plot #2"]),
    ] {
        for (label, at) in labels.iter().flat_map(|label| [(label, 0), (label, 1), (label, 2)]) {
            let text = table(label, at, separator);
            assert_reads_as(&text, SAMPLE);
            let total = "Total,1100,900,1600".replace(',', separator);
            assert_refused(text + &total, "4 rows of 3 are not a square");
        }
    }
}

#[test]
fn a_label_may_end_with_another_separator() {
    for (separator, marks) in [(",", ";|"), (", ", ";|"), (";", ",|"), ("\t", ",;|"), (" | ", ",;")]
    {
        for (name, at) in [("north", 0), ("north east", 1), ("Row 3", 2)] {
            for mark in marks.chars() {
                assert_reads_as(table(&format!("{name}{mark}"), at, separator), SAMPLE);
                assert_reads_as(table(&format!("{name}{mark}{mark}"), at, separator), SAMPLE);
            }
        }
    }
    // Tabs after the separator of the whole line only align it, and a lone `;` is a bad cell.
    assert_reads_as(table("north", 0, ",\t\t"), SAMPLE);
    assert_refused(table("north,;", 0, ","), "line 2: an empty field follows number 1");
}

#[test]
fn with_the_flag_a_label_is_any_text_up_to_the_separator() {
    for (separator, labels) in [
        ("\t", &["1, 2", "a, 1, 2", "2026 12 25", "2025 / 26", "#a", "# b", "5 #1"][..]),
        (",", &["1 2", "2026 12 25", "2025 / 26", "#a", "# b", "5 #1"]),
    ] {
        for (label, at) in labels.iter().flat_map(|label| [(label, 0), (label, 1), (label, 2)]) {
            let text = format!("# A note\n{}", table(label, at, separator));
            assert_eq!(read_with(&text, LABELS), Ok(judge(SAMPLE)), "{text}");
        }
    }
}

#[test]
fn a_hash_that_starts_no_labelled_row_is_a_comment() {
    for comment in ["#1", "#1, again", "#1 is the best", "#9,8,7", "#9 8 7", "#old,9,8,7"] {
        assert_reads_as(ROWS.replace('\n', &format!("\n{comment}\n")), SAMPLE);
        assert_reads_as(table(&format!("{comment}\nmid"), 1, ","), SAMPLE);
    }
    assert_reads_as("[[100, 200, 300], #1 the top row\n[400, 0, 500],\n[600, 700, 800]]", SAMPLE);
    assert_reads_as(format!("#1 [[1, 2, 3], [4, 5, 6], [7, 8, 9]]\n{SAMPLE}"), SAMPLE);
    assert_reads_as(format!("Survey #2\n{SAMPLE}"), SAMPLE);
}

#[test]
fn an_empty_cell_between_tabs_is_not_blamed_on_the_label() {
    let whole = table("north", 0, "\t");
    for (cells, left, line) in [
        ("\t100", "\t", 2),
        ("\t200", "\t", 2),
        ("\t300", "\t", 2),
        ("\t100\t200", "\t\t", 2),
        ("\t200\t300", "\t\t", 2),
        ("\t0", "\t", 3),
        ("\t400\t0\t500", "\t\t\t", 3),
        ("\t800", "\t", 4),
    ] {
        assert_refused(whole.replace(cells, left), &format!("line {line} has an empty cell"));
    }
    assert_refused("a\t1\t2\t\nb\t4\t5\t\nc\t7\t8\t", "line 1 has an empty cell");
}
