//! A list is read if it stands alone, and refused with anything else beside it.

use super::{LIST, ROWS, SAMPLE, assert_reads_as, assert_refused};
use crate::reader::cut::list::NOT_ALONE;
use crate::reader::cut::names::{ARGUMENTS, CONSTRUCTORS};

/// `text` with the sample in place of each word in capitals.
fn filled(text: &str) -> String {
    text.replace("LIST", LIST)
        .replace("BRACES", &LIST.replace('[', "{").replace(']', "}"))
        .replace("VECS", &LIST.replace('[', "vec!["))
        .replace("MATLAB", "[100 200 300; 400 0 500; 600 700 800]")
        .replace("ROWS", ROWS)
}

#[track_caller]
fn assert_all_read(texts: &[&str]) {
    for text in texts {
        for ending in ["\n", "\r\n", "\r"] {
            assert_reads_as(filled(text).replace('\n', ending), SAMPLE);
        }
    }
}

#[track_caller]
fn assert_not_alone(line: u64, texts: &[&str]) {
    for text in texts {
        for ending in ["\n", "\r\n", "\r"] {
            let why = format!("line {line}: {NOT_ALONE}\n");
            assert_refused(filled(text).replace('\n', ending), &why);
        }
    }
}

#[test]
fn an_operator_an_index_or_an_attribute_is_refused() {
    assert_not_alone(
        1,
        &[
            "LIST * 10",
            "LIST*n",
            "LIST / 2",
            "LIST > 5",
            "LIST'",
            "LIST.'",
            "LIST[::-1]",
            "LIST [::-1]",
            "LIST[0]",
            "2 * LIST",
            "2 LIST",
            "-LIST",
            "- LIST",
            "- np.array(LIST)",
            "grid += LIST",
            "grid &= LIST",
            "grid >= LIST",
            "grid == LIST",
            "grid[::-1] = LIST",
            "x = a if b else LIST",
            "x = a ? b : LIST",
            "np.array(LIST).T",
            "np.array(LIST, dtype=np.dtype('u4')).T",
            "A = 2*MATLAB",
            "[[1000] * 499] * 499",
            "[[1, 2, 3] for _ in range(3)]",
            "[[1, 2, 3], -[4, 5, 6], [7, 8, 9]]",
            "[[1, 2, 3], [4, 5, 6][::-1], [7, 8, 9]]",
            "[[1, 2, 3], [4, 5, 6], [7, 8, 9], *rest]",
            "[[1, 2, 3], [4, 5, 6], [7, 8, abs(9)]]",
            "[1, 2, 3] + [4, 5, 6] + [7, 8, 9]",
            "[1, 2, 3] / [4, 5, 6] / [7, 8, 9]",
        ],
    );
}

#[test]
fn a_call_that_is_no_constructor_is_refused() {
    assert_not_alone(
        1,
        &[
            "transpose_matrix(LIST)",
            "my.array(LIST)",
            "np.array2(LIST)",
            "rot90 (LIST)",
            "Transpose[LIST]",
            "np.rot90(m=LIST)",
            "np.flipud(np.array(LIST))",
            "np.array(np.flipud(LIST))",
            "transpose(VECS)",
            "[reversed([1, 2, 3]), [4, 5, 6], [7, 8, 9]]",
            "Transpose[\nROWS]",
            "transpose(\nROWS)",
            "transpose([\na,1,2,3\nb,4,5,6\nc,7,8,9\n])",
        ],
    );
}

#[test]
fn an_expression_over_several_lines_is_refused_at_the_line_that_shows_it() {
    for above in [
        "np.transpose(",
        "x = (10 *",
        "x = 10 * # scale",
        "k /",
        "k -",
        "k ×",
        "k * \\",
        "k * ...",
        "x +=",
    ] {
        assert_not_alone(1, &[&format!("{above}\n\n  np.array(LIST)")]);
    }
    assert_not_alone(
        2,
        &[
            "a = np.array(LIST)\na.T",
            "a = LIST\na = a[::-1]",
            "LIST\n  * 2",
            "LIST\n  .reverse()",
            "np.dot(b,\n  LIST)",
            "x = (np.array(LIST)\n  // 2\n)",
            "[1, 2, 3]\n+\n[4, 5, 6]\n+\n[7, 8, 9]",
            "LIST /* two\nlines */ * 2",
        ],
    );
}

#[test]
fn other_text_beside_a_list_is_refused() {
    assert_not_alone(
        1,
        &[
            "The grid is LIST.",
            "[[100; 200; 300] [400; 0; 500] [600; 700; 800]]",
            "<pre>LIST</pre>",
            "np.array(LIST, int)",
            "np.array(LIST, dtype=bool)",
            "{\"grid\": LIST, \"transposed\": true}",
            "{\"grid\": LIST, \"order\": \"column-major\"}",
            "{\"grid\": LIST, \"rows\": LIST}",
            "100, 200, 300\n[400, 0, 500]\n[600, 700, 800]",
        ],
    );
    assert_not_alone(2, &["LIST\nSource: a survey", "LIST\n3356", "a = LIST\nb = LIST"]);
    assert_refused("[[1, 2, 3], [4, 5, 6], [7, 8, 9], [x]]", "line 1: `x` is not a whole number");
    assert_refused("[1, ".repeat(10_000), NOT_ALONE);
}

#[test]
fn declarations_and_titles_are_passed_over() {
    assert_all_read(&[
        "sand-grid: LIST",
        "survey:\n  grid: LIST",
        "grid <- LIST",
        "self.grid = LIST",
        "Out[3]: array(LIST, dtype=int32)",
        "sand: list[list[int]] = LIST",
        "let sand: Grid<u32, 3, 3> = Grid::from_rows(LIST);",
        "static const std::vector<std::vector<int>> sand = BRACES;",
        "int[,] sand = new int[,] BRACES;",
        "sand := LIST",
        "ans =\n\n  LIST",
        "import numpy as np\n\nsand = np.array(\n  LIST,\n  dtype=int,\n)",
        "Dune survey (kg)\n-----\nLIST",
        "**Dune survey**\n```json\nLIST\n```\n",
        "{\"rows\": LIST}",
        "{\"rows\": 3, \"cols\": 3, \"data\": LIST}",
    ]);
}

#[test]
fn every_constructor_and_argument_is_passed_over() {
    for name in CONSTRUCTORS.split(", ") {
        assert_all_read(&[&format!("let mut g = {name}(LIST);")]);
    }
    for name in ARGUMENTS.split(", ") {
        assert_all_read(&[&format!("np.array(LIST, {name}=x)")]);
    }
    assert_all_read(&[
        "np.mat(LIST)",
        "Some(Grid::from(LIST))",
        "arr2(&LIST)",
        "pd.DataFrame(data=LIST, columns=[1, 2, 3], index=list('abc'))",
        "let sand = VECS;",
        "let sand = vec![\n  vec![100,200,300],\n  vec![400,0,500],\n  vec![600,700,800],\n];",
    ]);
    assert_reads_as("vec![vec![7]]", "1 7");
}

#[test]
fn the_manual_prints_the_constructors_and_arguments_that_are_read() {
    let manual = include_str!("../../../../../docs/command-line.md");
    for (title, names) in [("- Constructors:", CONSTRUCTORS), ("- Named arguments:", ARGUMENTS)] {
        let (_, rest) = manual.split_once(title).unwrap();
        let (item, _) = rest.split_once("`.").unwrap();
        let printed: Vec<_> = item.split('`').skip(1).step_by(2).collect();
        assert_eq!(printed.join(", "), names);
    }
}

#[test]
fn a_comment_may_hold_anything() {
    assert_all_read(&[
        "/* sand */ LIST /* in\n 1 2 3 */",
        "// Not [[1, 2, 3]] *\nLIST\n// 1 2 3",
        "LIST // in kg",
        "LIST; // 2",
        "LIST # * 2",
        "[\n  [100, 200, 300], // 1\n  [400, 0, 500], // 2\n  [600, 700, 800] // 3\n]",
        &format!("LIST # {}\n", "[1, 2, 3]".repeat(1000)),
    ]);
}

#[test]
fn a_percent_sign_starts_a_comment_only_with_a_list_in_matlabs_form() {
    assert_all_read(&[
        "A = MATLAB % 3 by 3",
        "A = MATLAB % 3 by 3\n% 2026 survey",
        "% 1 2 3\nA = MATLAB;\n% 2026 survey",
        "A = [100, 200, 300; 400, 0, 500; 600, 700, 800] % 7",
        "A = [100 200 300 % top\n400 0 500\n600 700 800] % 7",
        "A = [[100 200 300]; [400 0 500]; [600 700 800]] % 7",
    ]);
    assert_not_alone(1, &["LIST % 7", "np.array(LIST) % k", "[[1 2 3] [4 5 6] [7 8 9]] % 7"]);
}

#[test]
fn two_slashes_that_could_be_an_operator_are_refused() {
    assert_not_alone(
        1,
        &[
            "LIST // 2",
            "np.array(LIST) // 10 if half else 1",
            "BRACES // Map Reverse",
            "np.array(LIST) // k",
            "np.array(LIST) // max(a, b)",
            "BRACES // Transpose",
            "[array([1, 2, 3]) // k,\narray([4, 5, 6]),\narray([7, 8, 9])]",
        ],
    );
}

#[test]
fn a_first_row_with_a_word_is_part_of_the_list() {
    assert_all_read(&[
        "[\"a\", 100, 200, 300] # top\n[\"b\", 400, 0, 500]\n[\"c\", 600, 700, 800]",
    ]);
    assert_all_read(&["[[a 100 200 300] [b 400 0 500] [c 600 700 800]]"]);
    let spoilt = "[null, 2, 3] // the top\n\n[1, 2, 3]\n[4, 5, 6]\n[7, 8, 9]";
    assert_refused(spoilt, "line 1: `null` is not a whole number");
}

#[test]
fn a_named_first_row_is_no_title() {
    for name in ["a =", "a:"] {
        assert_all_read(&[&format!("{name} [100, 200, 300],\n[400, 0, 500],\n[600, 700, 800]")]);
        let long = format!("{name} [1, 2, 3],\n[1, 2, 3],\n[4, 5, 6],\n[7, 8, 9]");
        assert_refused(long, "4 rows of 3 are not a square");
    }
}

#[test]
fn brackets_in_the_text_around_a_table_make_no_list() {
    for text in [
        "(25 Dec 2026)",
        "(25 Dec 2026)\nDepths: [1, 2, 3]",
        "[[a], [b]]",
        "{{title}}",
        "Matrix (3, 3, 1)",
        "{\"at\": [1, 2, 3]}",
    ] {
        assert_all_read(&[&format!("{text}\nROWS{text}")]);
    }
}
