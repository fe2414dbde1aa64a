//! A table in any form is read as its grid, and the same table with a slip is refused.

use fastrand::Rng;

use super::{Flags, Sand, pick, read_with};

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

/// How the columns or the rows are named.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Names {
    From0,
    From1,
    Tens,
    Letters,
    Numbered,
    Words,
}

use Names::{From0, From1, Letters, Numbered, Tens, Words};

impl Names {
    fn random(random: &mut Rng) -> Option<Self> {
        [From0, From1, Tens, Letters, Numbered, Words].get(random.usize(..9)).copied()
    }

    fn name(self, at: usize) -> String {
        let letter = char::from(b'A' + (at % 26) as u8);
        match self {
            From0 => at.to_string(),
            From1 => (at + 1).to_string(),
            Tens => (10 * at + 10).to_string(),
            Letters => letter.into(),
            Numbered => format!("r{at}"),
            Words => format!("dune{letter}"),
        }
    }

    fn are_numbers(self) -> bool {
        matches!(self, From0 | From1 | Tens)
    }
}

/// One way to write a table.
#[derive(Debug, Default)]
struct Form {
    frame: [&'static str; 3],
    /// The title, and an opening bracket.
    top: String,
    side: String,
    header: Option<Names>,
    /// The header's field over the labels, if it has one.
    corner: Option<&'static str>,
    is_underlined: bool,
    labels: Option<Names>,
    decimals: &'static str,
    bottom: String,
}

impl Form {
    fn random(random: &mut Rng, side: usize) -> Self {
        let frame @ [start, between, end] = FRAMES[random.usize(..FRAMES.len())];
        let mut form = Self {
            frame,
            top: pick(random, &["", "", "Sand\n", "Dune survey, 2026\n\n"]).into(),
            decimals: pick(random, &["", "", if between == ";" { ",0" } else { ".0" }]),
            bottom: pick(random, &["", "", "\nSource: dune survey\n"]).into(),
            ..Self::default()
        };
        if !end.ends_with('\n') || start == "[" {
            form.top += pick(random, &["[", "grid = [", "let sand: [[u32; N]; N] = ["]);
            form.bottom = pick(random, &["]", "];\n", "]\n# Source: dune survey\n"]).into();
            return form;
        }
        (form.header, form.labels) = (Names::random(random), Names::random(random));
        if form.header.is_some() && form.labels.is_some() {
            // Spaces cannot show an empty corner.
            let empty = (!form.is_spaced()).then_some("");
            form.corner = [empty, empty, Some("id"), Some("y\\x"), None][random.usize(..5)];
        }
        form.is_underlined = form.header.is_some() && start == "| " && random.bool();
        if start.is_empty() && random.u8(..3) == 0 {
            form.side =
                pick(random, &[&format!("{side}\n"), &format!("{side}{between}{side}\n")]).into();
        }
        form
    }

    fn is_spaced(&self) -> bool {
        self.frame[1] == " "
    }

    fn flags(&self) -> Flags {
        Flags { header: Some(self.header.is_some()), labels: Some(self.labels.is_some()) }
    }

    /// Whether the docs give a sign for the header, and one for the labels.
    fn has_signs(&self) -> bool {
        let may_count = self.side.is_empty();
        let labels_count = matches!(self.labels, Some(From0 | From1));
        let labels_are_text = self.labels.is_some_and(|labels| !labels.are_numbers());
        match (self.header, self.labels, self.corner) {
            (None, Some(From0), _) => may_count,
            (None, labels, _) => labels.is_none() || labels_are_text,
            (Some(_), _, Some("")) => true,
            (Some(Letters | Numbered | Words), labels, _) => labels != Some(Tens),
            (Some(header), Some(_), None) => labels_are_text || (labels_count && header != Tens),
            (Some(_), Some(From0 | From1 | Tens | Letters), Some(_)) => true,
            (Some(header), ..) => self.is_underlined || (header == From0 && may_count),
        }
    }

    /// Whether a row with nothing in its place leaves a header of numbers that reads as a row.
    fn hides_a_lost_row(&self) -> bool {
        let is_like_a_row = self.labels.is_none()
            || (self.labels == Some(Words) && self.corner.is_some_and(|word| !word.is_empty()));
        let has_sign = self.side.is_empty() && (self.is_underlined || self.header == Some(From0));
        self.header.is_some_and(Names::are_numbers) && is_like_a_row && !has_sign
    }

    /// Whether labels that are numbers, beside too few cells, read as the first column.
    fn hides_a_lost_column(&self) -> bool {
        let has_sign = self.side.is_empty() && self.header.is_some() && self.labels == Some(From0);
        // A header that keeps its corner word has a name too many.
        let is_too_wide = self.corner.is_some() && !self.is_spaced();
        self.labels.is_some_and(Names::are_numbers) && !has_sign && !is_too_wide
    }

    /// The header and the rows, as fields.
    fn lines(&self, sand: &Sand) -> Vec<Vec<String>> {
        let side = sand.side as usize;
        let header = self.header.map(|names| {
            let corner = self.corner.map(String::from);
            corner.into_iter().chain((0..side).map(|col| names.name(col))).collect()
        });
        let rows = sand.cells.chunks(side).enumerate().map(|(row, cells)| {
            let cells = cells.iter().map(|cell| format!("{cell}{}", self.decimals));
            self.labels.map(|names| names.name(row)).into_iter().chain(cells).collect()
        });
        header.into_iter().chain(rows).collect()
    }

    fn write(&self, lines: &[Vec<String>]) -> String {
        let [start, between, end] = self.frame;
        let mut lines: Vec<_> =
            lines.iter().map(|fields| [start, &fields.join(between), end].concat()).collect();
        if self.is_underlined {
            lines.insert(1, "|---|---|---|\n".into());
        }
        [&self.top[..], &self.side, &lines.concat(), &self.bottom].concat()
    }
}

/// A random square, and a form for it. No row or column of the square counts from 0 or 1.
fn table(random: &mut Rng) -> (Sand, Form) {
    let side = [3, 3, 3, 3, 3, 5, 5, 5, 7, 21][random.usize(..10)];
    let cells = (0..side * side).map(|_| random.u32(100..2000) >> random.u8(..3)).collect();
    (Sand { side, cells }, Form::random(random, side as usize))
}

#[test]
fn a_table_reads_with_its_flags_and_without_them_if_it_has_signs() {
    let (mut random, mut refused) = (Rng::with_seed(20), 0);
    for _ in 0..3000 {
        let (sand, form) = table(&mut random);
        let text = form.write(&form.lines(&sand));
        assert_eq!(read_with(&text, form.flags()).as_ref(), Ok(&sand), "{text}");
        let found = read_with(&text, Flags::default());
        if form.has_signs() {
            assert_eq!(found, Ok(sand), "{text}");
            continue;
        }
        let message = found.expect_err(&text);
        let names = |flag| message.contains(flag).then_some(true);
        let advised = Flags { header: names("--header"), labels: names("--labels") };
        assert_eq!(read_with(&text, advised), Ok(sand), "{text}\n{message}");
        refused += 1;
    }
    assert!((200..1000).contains(&refused), "{refused}");
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Cell,
    Row,
    Column,
    Diagonal,
}

/// Puts `bad` in each cell of a random `part` of the sand, or takes them out if there is none.
fn damage(
    lines: &mut Vec<Vec<String>>,
    form: &Form,
    part: Part,
    bad: Option<&str>,
    random: &mut Rng,
) {
    let first_row = usize::from(form.header.is_some());
    let side = lines.len() - first_row;
    let (row, col) = (random.usize(..side), random.usize(..side));
    for (at, fields) in lines[first_row..].iter_mut().enumerate() {
        let first_cell = fields.len() - side;
        let hit = match part {
            Part::Cell if at == row => first_cell + col..first_cell + col + 1,
            Part::Row if at == row => 0..fields.len(),
            Part::Column => first_cell + col..first_cell + col + 1,
            Part::Diagonal => first_cell + at..first_cell + at + 1,
            Part::Cell | Part::Row => continue,
        };
        match bad {
            Some(bad) => fields[hit].fill(bad.into()),
            None => drop(fields.drain(hit)),
        }
    }
    lines.retain(|fields| !fields.is_empty());
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_table_with_a_part_dropped_blanked_or_dashed_is_refused_unless_the_docs_name_the_case() {
    let (mut random, mut excused) = (Rng::with_seed(21), 0);
    for _ in 0..8000 {
        let (sand, form) = table(&mut random);
        let part =
            [Part::Cell, Part::Row, Part::Row, Part::Column, Part::Diagonal][random.usize(..5)];
        let bad = [None, Some(""), Some("-")][random.usize(..3)];
        let mut lines = form.lines(&sand);
        damage(&mut lines, &form, part, bad, &mut random);
        let text = form.write(&lines);
        let message = read_with(&text, form.flags()).expect_err(&text);
        assert!(message.starts_with("line "), "{text}\n{message}");

        let leaves_no_trace = bad.is_none() || (bad == Some("") && form.is_spaced());
        let is_named_case = match part {
            Part::Cell => false,
            Part::Row => form.hides_a_lost_row(),
            Part::Column | Part::Diagonal => form.hides_a_lost_column(),
        };
        if form.has_signs() && read_with(&text, Flags::default()).is_ok() {
            assert!(leaves_no_trace && is_named_case, "{text}");
            excused += 1;
        }
    }
    assert!(excused < 400, "{excused}");
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_table_with_a_spoilt_cell_column_diagonal_or_extra_row_is_refused() {
    let mut random = Rng::with_seed(22);
    for _ in 0..4000 {
        let (sand, form) = table(&mut random);
        let spoilt = ["NaN", "x", "1O0", "#N/A", "?", "-5", "2.5", "5#0", "n a", "5 kg", "(5)"];
        let spoilt = pick(&mut random, &spoilt[..if form.is_spaced() { 8 } else { 11 }]);
        let mut lines = form.lines(&sand);
        if let Some(&part) = [Part::Cell, Part::Column, Part::Diagonal].get(random.usize(..4)) {
            damage(&mut lines, &form, part, Some(spoilt), &mut random);
        } else {
            let mut extra = lines[lines.len() - 1].clone();
            let col = extra.len() - 1 - random.usize(..sand.side as usize);
            extra[col] = pick(&mut random, &["", spoilt]).into();
            lines.insert(lines.len() - random.usize(..=sand.side as usize), extra);
        }
        let text = form.write(&lines);
        for flags in [form.flags()].into_iter().chain(form.has_signs().then(Flags::default)) {
            let message = read_with(&text, flags).expect_err(&text);
            assert!(message.starts_with("line "), "{text}\n{message}");
        }
    }
}
