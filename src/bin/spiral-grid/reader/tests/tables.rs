//! A table in any accepted form is read, and the same table with a bad cell is refused.

use fastrand::Rng;

use super::{Sand, pick, read};

/// What stands before a row, between its fields, and after it.
const FRAMES: [[&str; 3]; 13] = [
    ["", " ", "\n"],
    ["", "\t", "\n"],
    ["", "\t", "\r\n"],
    ["", ",", "\n"],
    ["", ", ", "\n"],
    [",", ",", ",\n"],
    ["", ";", "\n"],
    ["\"", "\",\"", "\"\n"],
    ["| ", " | ", " |\n"],
    ["[", ", ", "],\n"],
    ["{", ",", "},"],
    ["(", ", ", "), "],
    ["", " ", "; "],
];

/// One way to write a table.
struct Form {
    frame: [&'static str; 3],
    /// The title, the side and the header, and an opening bracket.
    top: String,
    /// What stands before the number in each row's label, and the first number.
    labels: Option<(&'static str, usize)>,
    decimals: &'static str,
    bottom: String,
}

impl Form {
    fn random(random: &mut Rng, side: usize) -> Self {
        let frame @ [start, between, end] = FRAMES[random.usize(..FRAMES.len())];
        let mut top = pick(random, &["", "", "Sand\n", "Dune survey, 2026\n\n"]).to_owned();
        let mut bottom = pick(random, &["", "", "\nSource: dune survey\n"]).to_owned();
        let decimals = pick(random, &["", "", if between == ";" { ",0" } else { ".0" }]);
        if !end.ends_with('\n') || start == "[" {
            top += pick(random, &["[", "grid = ["]);
            bottom.insert(0, ']');
            return Self { frame, top, labels: None, decimals, bottom };
        }

        let has_header = random.bool();
        let word = if between == " " { "r" } else { pick(random, &["r", "Row "]) };
        let labels = [None, Some(("", 0)), Some(("", usize::from(has_header))), Some((word, 1))];
        let labels = labels[random.usize(..4)];
        if has_header {
            let letter = if labels.is_some_and(|(_, first)| first == 1) {
                "c"
            } else {
                pick(random, &["", "c"])
            };
            let corner = labels.map(|_| pick(random, &["", "name"]).to_owned());
            let names = corner.into_iter().chain((0..side).map(|col| format!("{letter}{col}")));
            top += &[start, &names.collect::<Vec<_>>().join(between), end].concat();
        } else if labels.is_none() && start.is_empty() {
            top += pick(random, &["", &format!("{side}\n"), &format!("{side}{between}{side}\n")]);
        }
        Self { frame, top, labels, decimals, bottom }
    }

    fn write(&self, rows: &[Vec<String>]) -> String {
        let [start, between, end] = self.frame;
        let lines = rows.iter().enumerate().map(|(row, cells)| {
            let label = self.labels.map(|(word, first)| format!("{word}{}", first + row));
            let fields: Vec<_> = label.into_iter().chain(cells.iter().cloned()).collect();
            [start, &fields.join(between), end].concat()
        });
        [self.top.clone(), lines.collect(), self.bottom.clone()].concat()
    }
}

/// A random square, a form for it, and its cells as that form spells them.
fn table(random: &mut Rng) -> (Sand, Form, Vec<Vec<String>>) {
    let side = [3, 3, 5, 7, 41][random.usize(..5)];
    let cells: Vec<u32> = (0..side * side).map(|_| random.u32(2..1000) >> random.u8(..2)).collect();
    let form = Form::random(random, side);
    let spell = |row: &[u32]| row.iter().map(|cell| format!("{cell}{}", form.decimals)).collect();
    let rows = cells.chunks(side).map(spell).collect();
    (Sand { side: side as u32, cells }, form, rows)
}

#[test]
fn a_table_in_any_form_reads_back() {
    let mut random = Rng::with_seed(20);
    for _ in 0..3000 {
        let (sand, form, rows) = table(&mut random);
        let text = form.write(&rows);
        assert_eq!(read(&mut text.as_bytes()), Ok(sand), "{text}");
    }
}

#[test]
fn a_table_with_a_blank_or_spoilt_cell_column_diagonal_or_extra_row_is_refused() {
    let mut random = Rng::with_seed(21);
    for _ in 0..10_000 {
        let (_, form, mut rows) = table(&mut random);
        let (side, is_spaced) = (rows.len(), form.frame[1] == " ");
        let (row, col) = (random.usize(..side), random.usize(..side));
        let spoilt = ["NaN", "x", "1O0", "#N/A", "?", "-", "-5", "2.5", "n a", "5 kg", "(5)"];
        let spoilt = pick(&mut random, &spoilt[..if is_spaced { 8 } else { 11 }]);
        let bad = pick(&mut random, &["", spoilt]);
        // Spaces cannot show a blank in every row, and then labels that count are just a column.
        let has_no_trace = bad.is_empty() && is_spaced && matches!(form.labels, Some(("", _)));
        match random.u8(..4) {
            0 if !has_no_trace => rows.iter_mut().for_each(|cells| cells[col] = bad.into()),
            1 if !has_no_trace => (0..side).for_each(|at| rows[at][at] = bad.into()),
            2 => {
                let mut extra = rows[row].clone();
                extra[col] = bad.into();
                rows.insert(random.usize(..=side), extra);
            }
            _ => rows[row][col] = bad.into(),
        }
        let text = form.write(&rows);
        let message = read(&mut text.as_bytes()).expect_err(&text);
        assert!(message.starts_with("line "), "{text}\n{message}");
    }
}
