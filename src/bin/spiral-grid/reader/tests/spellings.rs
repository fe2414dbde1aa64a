//! The judge's input as people save and type it, and the slips that they make in it.

use super::{SAMPLE, assert_reads_as, assert_refused};

#[test]
fn ordinary_files_give_the_same_grid() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{FEFF}모래\r\n{SAMPLE}").encode_utf16().flat_map(bytes).collect()
    };
    let mut files = vec![utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    files.push([b"D\xFCne\n", SAMPLE.as_bytes()].concat());
    let with = |from, to| SAMPLE.replace(from, to);
    let texts = [
        with("\n", "\r\n"),
        with("\n", "\r"),
        with("\n", "  \n\n "),
        with("\n", " # a note, 1 2\n"),
        with("\n", "#note 1\n"),
        with("\n", " #1\n"),
        with("\n", " "),
        with("\n", " / "),
        with("\n", " /\n"),
        "3 100 200 300 400\n0 500 600 700 800".into(),
        "3\n100 200\n300 400\n0 500\n600 700\n800".into(),
        with(" ", "\t"),
        with(" ", "\n"),
        with(" ", "\u{A0}"),
        with(" ", ", "),
        with(" ", ";"),
        with("00", "00.0"),
        with("00", ".000000e+02"),
        with("400", "+0400"),
        with("400", "40000e-2"),
        with(" 0 ", " 0.000 "),
        with(" 0 ", " -0 "),
        with("00", "00,0").replace(' ', "\t"),
        format!("3 {SAMPLE}"),
        format!("\u{FEFF}{SAMPLE}"),
        format!("Sand, 3 by 3\n2026-12-25\n3 rows\n# 5\n{SAMPLE}\x1A"),
        SAMPLE.replacen('\n', "\nSand report\n", 1),
        SAMPLE.trim_end().into(),
        SAMPLE[2..].into(),
        SAMPLE[2..].replace('\n', " "),
        format!("3 {}", &SAMPLE[2..]),
        format!("3\n{}", SAMPLE[2..].replace('\n', " ")),
        "sep=;\n3;;\n100;200;300\n;;\n400;0;500\n600;700;800\n;;\n".into(),
        ",3,,\n,100,200,300\n,400,0,500\n,600,700,800\n".into(),
        "\"3\",\"\",\"\"\n\"100\",\"200\",\"300\"\n\"400\",\"0\",\"500\"\n600,700,\" 800\"".into(),
    ];
    for file in files.into_iter().chain(texts.map(String::into_bytes)) {
        assert_reads_as(file, SAMPLE);
    }
}

/// 5 numbers could be a side of 2 and its square, or a side of 4 and a row, were those not even.
#[test]
fn a_first_cell_is_not_taken_for_an_even_side() {
    for first in [2, 4] {
        let grid = format!("{first} 1 1 1 1\n{}", "90 80 70 60 50\n".repeat(4));
        assert_reads_as(&grid, &format!("5\n{grid}"));
    }
    assert_refused("4 1 1 1 1\n1 1 1 1", "line 2: a short row: 4 of 5");
}

#[test]
fn bad_input_gets_one_message_with_the_cause_and_the_line() {
    let with = |from, to| SAMPLE.replacen(from, to, 1);
    for (input, why) in [
        (String::new(), "empty input"),
        (" \n# 3\n".into(), "line 2: `#` starts a comment"),
        ("three".into(), "line 1: `three` is not a whole number"),
        ("1\n0\nr0 +342".into(), "line 3: `r0` is not a whole number"),
        ("0".into(), "line 1: side 0 is even"),
        ("\n2\n1 2\n3 4".into(), "line 2: side 2 is even"),
        ("1 2\n3 4".into(), "line 1: side 2 is even"),
        ("1 15\n4".into(), "line 1: side 2 is even"),
        ("3 1 2 3\n4 5\n7 8 9".into(), "line 2: a short row"),
        ("1 2\n4 5 6\n7 8 9".into(), "line 1: a short row"),
        (with("\n", "\nNaN 2 3\n"), "line 2: `NaN` is not a whole number"),
        (with(" 800", "").replace(' ', "\n"), "line 9: missing or extra numbers"),
        ("2 1 2 3 4".into(), "line 1: side 2 is even"),
        ("10001".into(), "line 1: side 10001 is past the limit of 9999"),
        ("9999\n".into(), "line 1: missing rows"),
        ("9999\n1 2 3\n".into(), "line 2: a short row: 3 of 9999"),
        (with(" 500", ""), "line 3: a short row: 2 of 3"),
        (with(" 200 300", ""), "line 2: a short row: 1 of 3"),
        (with(" 300\n", "\n300 "), "line 2: a short row"),
        (with("300", "300 1"), "line 2: a long row: 4 numbers"),
        (with("500", "500 1 2"), "line 3: a long row"),
        (with("600 700 800\n", ""), "line 3: missing rows: the input ends after 2 of 3"),
        (with("800", "800\n\n1 2 3"), "line 6: an extra row"),
        ("3 1 2 3 4 5 6 7 8 9\n1".into(), "line 2: missing or extra numbers"),
        ("3 1 2 3 4 5 6 7 8".into(), "line 1: missing or extra numbers"),
        ("3 1 2 3 4 5 6 7 8 9 10".into(), "line 1: missing or extra numbers"),
        ("3\n1,2,3\n4,,5,6\n7,8,9".into(), "line 3: an empty field"),
        ("3\n1,2,3\n,5,6\n7,8,9".into(), "line 3 has an empty cell"),
        ("3\n1;2;3\n4;5,5\n7;8;9".into(), "line 3: `5,5` is fractional"),
        ("1,000;2;3\n4;5;6\n7;8;9".into(), "line 1: `1,000` could be units or thousands"),
        (with("500", "-0.5"), "line 3: `-0.5` is negative"),
        ("3\r\n1 2 3\r\n1,000 5\r\n7 8 9".into(), "line 3: the separators are mixed"),
        (with("3", "-3"), "line 1: `-3` is negative"),
        (with("500", "-5"), "line 3: `-5` is negative"),
        (with("500", "2.5"), "line 3: `2.5` is fractional"),
        (with("500", "5e-1"), "line 3: `5e-1` is fractional"),
        (with("500", "5.000"), "line 3: `5.000` could be units or thousands"),
        (with("500", "1.800"), "line 3: `1.800` could be units or thousands"),
        (with("500", "\"1,800\""), "line 3: `1,800` could be units or thousands"),
        (with("500", "0.125"), "line 3: `0.125` is fractional"),
        (with("500", "1234.567"), "line 3: `1234.567` is fractional"),
        (with("800", "8#0"), "line 4: `8#0` is not a whole number"),
        (with("500", "4294967296"), "line 3: `4294967296` is too large; the limit is 4294967295"),
        (with("500", "1e99"), "line 3: `1e99` is too large"),
        (with("500", "5O0"), "line 3: `5O0` is not a whole number"),
        (with("400", "#N/A"), "line 3: `#N/A` is not a whole number"),
        (with("500", "5\0"), "line 3: binary data"),
        ("PK\x03\x04".into(), "line 1: binary data"),
    ] {
        assert_refused(input, why);
    }
}
