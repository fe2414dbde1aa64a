//! Tables as other programs write them, and the slips that people make in them.

use super::{LIST, ROWS, SAMPLE, assert_reads_as, assert_refused, labelled};

/// Lines with commas as a Markdown table, whose first line is the header.
fn markdown(text: &str) -> String {
    let rows = text.lines().map(|row| ["| ", &row.replace(',', " | "), " |\n"].concat());
    rows.collect::<String>().replacen('\n', "\n|:--|--:|:-:|\n", 1)
}

#[test]
fn lists_are_read_however_they_are_broken_and_named() {
    for text in [
        LIST.replace(' ', ""),
        LIST.replace(", ", ",\r\n\t"),
        "[[100. 200. 300.]\n [400.   0. 500.]\n [600. 700. 800.]]".into(),
        LIST.replace("], ", "],\n").replace("[[", "[").replace("]]", "]"),
        LIST.replace("], [", ", ").replace("[[", "[").replace("]]", "]"),
        format!("3\n{LIST}"),
        format!("[3, {LIST}]"),
        format!("grid = {LIST};"),
        format!("let sand: [[u32; 3]; 3] = {LIST};"),
        format!("const SAND:&[[u32;N];N]=&{LIST};"),
        "let sand: [u32; 9] = [100, 200, 300, 400, 0, 500, 600, 700, 800];".into(),
        format!("array({LIST},\n      dtype=int32)"),
        format!("{{\"side\": 3, \"grid\": {LIST}}}"),
        format!("{{\n  \"grid\": {LIST},\n  \"side\": 3\n}}"),
        "[[100 200\n  300]\n [400   0\n  500]\n [600 700\n  800]]".into(),
        "array([100, 200, 300, 400, 0, 500, 600, 700, 800])".into(),
        LIST.replace('[', "(").replace(']', ")"),
        "grid = [(100, 200, 300), (400, 0, 500), (600, 700, 800)]".into(),
        format!("int a[3][3] = {};", LIST.replace('[', "{").replace(']', "}")),
        "A = [100, 200, 300;\n     400, 0, 500;\n     600, 700, 800];".into(),
        LIST.replace(',', ";"),
        r#"[["100","200","300"],["400","0","500"],["600","700","800"]]"#.into(),
        "array([100, 200, 300])\narray([400, 0, 500])\narray([600, 700, 800])".into(),
        "-   [100, 200, 300]\n-   [400, 0, 500]\n-   [600, 700, 800]\n".into(),
        "grid:\n  - [100, 200, 300]\n  - [400, 0, 500]\n  - [600, 700, 800]\n".into(),
        LIST.replacen('[', "[\n  [\"A\", \"B\", \"C\"],\n  ", 1),
        LIST.replacen('[', "[[\"A\", \"B\", \"C\"], ", 1),
    ] {
        assert_reads_as(text, SAMPLE);
    }
    assert_reads_as("[[7]]", "1 7");
}

#[test]
fn headers_labels_and_rules_are_not_cells() {
    let (from_0, from_1) = (labelled(["0", "1", "2"]), labelled(["1", "2", "3"]));
    for text in [
        from_0.clone(),
        format!("row,0,1,2\n{from_0}"),
        format!(",A,B,C\n{from_0}"),
        format!(",0,1,2\n{from_0}").replace(',', "\t"),
        format!("A,B,C\n{from_0}").replace(',', "   "),
        format!(",1,2,3\n{from_1}"),
        format!("\"\",\"V1\",\"V2\",\"V3\"\n{from_1}"),
        format!("id,A,B,C\n{from_1}"),
        format!(",10,20,30\n{}", labelled(["5", "7", "6"])),
        format!(",A,B,C\n{}", labelled(["north", "\"2026-12-25\"", "south"])),
        format!(",0,1,2\n{}", labelled(["a", "b \t", "c\u{A0} "])),
        format!("3\nc1,c2,c3\n{ROWS}"),
        labelled(["a", "b", "c"]),
        labelled(["a", "b", "c"]).replace(',', " "),
        labelled(["a", "b", "c"]).replace('\n', " / "),
        format!("id,Zone 1 a,Zone 2 b,Zone 3 c\n{from_1}"),
        format!("name,A,B,C\n{}", labelled(["North east", "2026", "2 m deep"])),
        format!("#,A,B,C\n{from_1}").replace(',', "\t"),
        markdown(&format!("#,A,B,C\n{from_1}")),
        "     [,1] [,2] [,3]\n[1,]  100  200  300\n[2,]  400    0  500\n[3,]  600  700  800".into(),
        format!("3\n{}", markdown(ROWS)),
        markdown(&format!("1,2,3\n{ROWS}")),
        markdown(&format!("2024,2025,2026\n{ROWS}")),
        markdown(&format!(",,\n{ROWS}")),
        markdown(&format!(",0,1,2\n{from_0}")),
        format!("# Sand\n\n3\n\n{}", markdown(&format!("A,B,C\n{ROWS}"))),
        format!("A | B | C\n--- | --- | ---\n{}", ROWS.replace(',', " | ")),
        format!("```text\n{SAMPLE}```\n"),
        format!("+---+---+---+\n{}", ROWS.replace(',', "|").replace('\n', "\n+---+---+---+\n")),
        format!("┌───┬───┬───┐\n{}└───┴───┴───┘", ROWS.replace(',', " │ ")),
    ] {
        assert_reads_as(text, SAMPLE);
    }
    assert_reads_as(",0\n0,7\n", "1 7");
}

#[test]
fn tabs_may_align_columns() {
    for text in [
        ROWS.replace(',', "\t\t"),
        ROWS.replace(',', "\t").replace("\t0", "\t0\t"),
        ROWS.replace(',', "\t").replace('\n', "\t\n"),
        format!("3\n\t{}", ROWS.replace(',', "\t").replace('\n', "\n\t")),
        labelled(["a\t", "b\t", "Far south"]).replace(',', "\t"),
    ] {
        assert_reads_as(text, SAMPLE);
    }
}

#[test]
fn a_square_that_happens_to_count_keeps_all_its_cells() {
    for rows in ["0 1 2\n3 4 5\n6 7 8", "0 90 80\n1 70 60\n2 50 40", "1 2 3\n2 90 80\n3 70 60"] {
        assert_reads_as(rows, &format!("3 {}", rows.replace('\n', " ")));
    }
}

#[test]
fn titles_and_comments_may_look_like_other_things() {
    for title in [
        "-20 °C",
        "99999999999 grains",
        "[1] Sand [kg]",
        "[0, 1000] a cell",
        "Depths: [1, 2, 3]",
        "[[Dunes]]",
        "Sand / 2026",
        "2026 | survey",
        "Sand\n====",
        "Sand (3, 3)",
        "Sand :(",
        "Sand (3 x 3)",
        "x = [1, 2, 3]",
        "Sand grid 3 3",
    ] {
        assert_reads_as(format!("{title}\n{SAMPLE}"), SAMPLE);
        assert_reads_as(format!("{title}\n{ROWS}{title}"), SAMPLE);
    }
    for title in ["1,5 m grid", "Date,2026,12,25"] {
        assert_reads_as(format!("{title}\n{SAMPLE}"), SAMPLE);
        assert_reads_as(format!("{title}\n{}{title}", ROWS.replace(',', ";")), SAMPLE);
    }
    assert_reads_as(format!("3 x 3\n{}", &SAMPLE[2..]), SAMPLE);
    for comment in ["#TODO!", "#1,2,3", "#[1, 2, 3]", ",#note"] {
        assert_reads_as(ROWS.replace('\n', &format!(" {comment}\n{comment}\n")), SAMPLE);
    }
}

#[test]
fn a_slip_in_a_table_is_refused_with_its_cause() {
    let with = |from, to| LIST.replacen(from, to, 1);
    for (text, why) in [
        (with("800]]", "80"), "line 1: the input ends inside a list"),
        (with("]]", "]]]"), "line 1: the list is part of an expression"),
        (with(" 0,", ""), "line 1, row 2: a short row: 2 of 3"),
        (with(" 0,", " null,"), "line 1: `null` is not a whole number"),
        (with("100", "null"), "line 1: `null` is not a whole number\n"),
        (format!("row,0,1,2\n{}", &labelled(["0", "1", "2"])[..26]), "line 1 could be a header"),
        ("| 1 |\n|---|\n| r0 | 160 |".into(), "line 3: `r0` is not a whole number"),
        (format!("NaN 3 3\n{}", &SAMPLE[2..]), "line 1: `NaN` is not a whole number"),
        (format!(",0,1\n{ROWS}"), "line 1: an empty field stands where line 2"),
        ("0 1\n0 5 6\n1 7 8\n2 9 9".into(), "line 1: a short row"),
        (format!("1,x,3\n{ROWS}"), "line 1: `x` is not a whole number"),
        (format!("{ROWS}x,2,3"), "line 4: `x` is not a whole number"),
        (format!("{ROWS}x,y,z"), "line 4: `x` is not a whole number"),
        ("0 1 2\n3 4 5\n6 7 8\nNaN NaN NaN".into(), "line 4: `NaN` is not a whole number"),
        (format!("{ROWS}Outflow\n3356"), "line 4: `Outflow` is not a whole number"),
        (labelled(["a", "b", "c"]) + "d,1,2", "line 4 follows a whole grid"),
        (labelled(["a", "b", "c"]) + &"1 2 3 4 5\n".repeat(5), "several grids"),
        (
            ROWS.replace("600,700", "x y"),
            "line 3: `x y` is not a whole number, so that line was read",
        ),
        (ROWS.replace(",0,", ",,").replace(',', "\t"), "line 2 has an empty cell"),
        ("0,10,20,\n1,30,40,\n2,50,60,".into(), "line 1 has an empty cell"),
        ("5\t\t2\t3\n9\t4\t\t6\n7\t7\t8\t".into(), "line 1 has an empty cell"),
        ("3 3\n1 2 3\n4 5 6\n7 8".into(), "line 4: a short row"),
        ("3 3\n0 1 2 3\n1 4 5 6".into(), "line 2: a long row"),
        ("3 1 2 3\n4 5 6".into(), "line 2: missing rows: the input ends after 2 of 3"),
        ("0,5,6\n1,7,8".into(), "2 rows of 3 are not a square;"),
        (ROWS.replace("100", "1,2 m deep 5").replace(",300", ""), "`2 m deep 5` is not"),
        (ROWS.replace("500", "a 007"), "line 2: `a 007` is not a whole number"),
        ("[1 2 3; 4 5; 6 7 8 9]".into(), "line 1, row 2: a short row"),
        (
            "Sand\nm = matrix(c(1, 2, 3, 4, 5, 6, 7, 8, 9), 3)".into(),
            "line 2: `m = matrix(c(1` is not",
        ),
        ("- - 1\n  - 2\n  - 3\n".into(), "line 1: `-` is not a whole number"),
        (",A,B,C\na,NaN,2,3\nb,4,5,6\nc,7,8,9".into(), "line 2: `NaN` is not a whole number\n"),
        (with("[100", "[3, 100"), "line 1, row 1: a long row"),
        (with(" 0,", " ...,"), "`...` stands for cells that were left out"),
        (with("[[", "[[0, 1, 2], ["), "4 rows of 3 are not a square"),
        ("[1,2,3]\n[null,null,null]\n[4,5,6]\n[7,8,9]".into(), "line 2: `null` is not"),
        ("{\"0\":{\"0\":100,\"1\":400}}".into(), "a JSON object, and not a list of rows"),
        (format!("1,2,3\n{ROWS}"), "4 rows of 3 are not a square"),
        (format!("3\n0,1,2\n{ROWS}"), "line 5: an extra row"),
        (labelled(["1", "2", "3"]), "3 rows of 4 are not a square"),
        (",A,B\n0,10,20\n1,30,40\n2,50,60".into(), "the first column could be labels"),
        (",0,1,2\n0,1,2,3\n1,4,5\n2,7,8,9".into(), "line 3: a short row: 2 of 3"),
        (",0,1,2\n0,1,2,3\n1,4,5,6".into(), "2 rows of 3 are not a square"),
        (",A,B,C\nx,1,2,3,4,5,6,7,8".into(), "1 row of 8 is not a square"),
        (ROWS.replacen("100", "", 1), "line 1 has an empty cell"),
        (markdown("0,1,2\n3,4,5\n6,7,8"), "line 1 could be a header"),
        (markdown("A,B,C\n1,2,3\n4,,6\n7,8,9"), "line 4: an empty field"),
        ("3 1 2\n3 4 5\n6 7 8\n3356".into(), "line 4: a stray number beside whole rows; or else"),
        (format!("1.5\n{ROWS}"), "line 1: `1.5` is fractional"),
        ("100 200 300 400 500".into(), "5 numbers on one line are not a square"),
        (SAMPLE.repeat(2), "several grids"),
        (ROWS.repeat(2), "several grids"),
        (format!("{LIST}\n{LIST}"), "several grids"),
        (ROWS.replace("500", "#CALC!"), "line 2: `#CALC!` is not a whole number"),
        (ROWS.replace("400", "#WERT!"), "line 2: `#WERT!` is not a whole number"),
        (SAMPLE.replace("400", "#SPILL!"), "line 3: `#SPILL!` is not a whole number"),
    ] {
        assert_refused(text, why);
    }
    assert_refused(b"\xFE\xFF", "empty input: there are no numbers\n");
}
