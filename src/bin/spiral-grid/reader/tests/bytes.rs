//! Seeded properties of the bytes: how they are spelled, arrive and are damaged.

use std::io::{self, Read};

use fastrand::Rng;

use super::{Flags, Sand, judge, pick, read_from};

/// Gives its bytes in pieces of random length, as a pipe does.
struct Dribble<'a>(&'a [u8], Rng);

impl Read for Dribble<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.1.usize(1..300).min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

fn read(source: &mut dyn Read) -> Result<Sand, String> {
    read_from(source, Flags::default())
}

/// A random square, and one of the ways to write it.
fn written(random: &mut Rng) -> (Sand, String) {
    let side = 2 * random.u32(1..12) + 1;
    let cells: Vec<u32> = (0..side * side).map(|_| random.u32(..) >> random.u8(..32)).collect();
    let separator = pick(random, &[" ", "\t", "   ", ",", ";", ", ", " | ", "  ,\t", "          "]);
    let ending = pick(random, &["\n", "\r\n", "\r", " \n\n", " # 1\n"]);
    let mut text = pick(random, &["", "\u{FEFF}", "A title, 12\n", "# 3\n\n"]).to_owned();
    let width = [side, side, 1, side * side][random.usize(..4)];
    if width != side || random.bool() {
        text.extend([&side.to_string(), &separator.repeat(random.usize(..3)), ending]);
    }
    let lines = cells
        .chunks(width as usize)
        .map(|line| line.iter().map(u32::to_string).collect::<Vec<_>>().join(separator));
    text += &lines.collect::<Vec<_>>().join(ending);
    text += pick(random, &["", ending]);
    (Sand { side, cells }, text)
}

/// A random square as a table: with or without a header and labels, in bars, brackets or neither.
fn tabulated(random: &mut Rng) -> (Sand, String) {
    let side = 2 * random.u32(1..12) + 1;
    let cells: Vec<u32> = (0..side * side).map(|_| random.u32(..) >> random.u8(..32)).collect();
    let mut rows: Vec<Vec<String>> =
        cells.chunks(side as usize).map(|row| row.iter().map(u32::to_string).collect()).collect();
    let [start, between, end] = *random
        .choice(&[["", ",", ""], ["", " ", ""], ["| ", " | ", " |"], ["[", ", ", "],"]])
        .unwrap();
    if start != "[" {
        let (has_header, has_labels) = (random.bool(), random.bool());
        if has_labels {
            rows.iter_mut().enumerate().for_each(|(label, row)| row.insert(0, label.to_string()));
        }
        if has_header {
            let letter = pick(random, &["", "c"]);
            let names = (0..side).map(|col| format!("{letter}{col}"));
            rows.insert(0, has_labels.then(String::new).into_iter().chain(names).collect());
        }
    }
    let width = random.usize(..12);
    let lines = rows.iter().map(|row| {
        let fields: Vec<_> = row.iter().map(|field| format!("{field:>width$}")).collect();
        format!("{start}{}{end}\n", fields.join(between))
    });
    let text: String = lines.collect();
    (Sand { side, cells }, if start == "[" { format!("[{text}]") } else { text })
}

fn spelled(random: &mut Rng) -> (Sand, String) {
    if random.bool() { written(random) } else { tabulated(random) }
}

#[test]
fn any_ordinary_spelling_reads_back_however_it_arrives() {
    let mut random = Rng::with_seed(8);
    for _ in 0..4000 {
        let (square, text) = spelled(&mut random);
        let bytes = if random.u8(..5) == 0 {
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            text.clone().into_bytes()
        };
        assert_eq!(read(&mut Dribble(&bytes, random.fork())), Ok(square), "{text}");
    }
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn damaged_input_is_a_whole_square_or_one_line_of_error() {
    let (mut random, mut refused) = (Rng::with_seed(9), 0);
    for _ in 0..5000 {
        let mut bytes = spelled(&mut random).1.into_bytes();
        for _ in 0..random.u8(1..4) {
            let at = random.usize(..bytes.len());
            let likely = *random.choice(b"019 ,;|[]\n\r\"#-./e").unwrap();
            let byte = if random.bool() { likely } else { random.u8(..) };
            bytes.splice(at..at + random.usize(..2), random.bool().then_some(byte));
        }
        let result = read(&mut bytes.as_slice());
        assert_eq!(result, read(&mut Dribble(&bytes, random.fork())));
        match result {
            Ok(Sand { side, cells }) => {
                assert!(side % 2 == 1 && cells.len() == (side * side) as usize);
            }
            Err(message) => {
                assert_eq!(message.lines().count(), 1);
                refused += 1;
            }
        }
    }
    assert!((1000..4500).contains(&refused), "{refused}");
}

#[test]
fn rows_with_one_number_too_many_or_too_few_are_refused_whatever_the_first_cell() {
    for (side, first) in [(3, 1), (3, 3), (3, 4), (5, 5), (5, 9), (9, 9)] {
        let mut grid = vec![vec![70; side]; side];
        grid[0][0] = first;
        for row in 1..side {
            let (mut long, mut short, mut stray) = (grid.clone(), grid.clone(), grid.clone());
            long[row].push(8);
            short[row].pop();
            stray.insert(row + 1, vec![8]);
            for (rows, line) in [(long, row + 1), (short, row + 1), (stray, row + 2)] {
                let text = format!("{rows:?}").replace("], [", "\n").replace(['[', ']'], "");
                let message = read(&mut text.as_bytes()).unwrap_err();
                assert!(message.starts_with(&format!("line {line}")), "{text}\n{message}");
            }
        }
    }
}

/// A no-break space is a blank that only the general path knows.
#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn the_fast_path_reads_and_refuses_what_the_general_one_does() {
    let mut random = Rng::with_seed(10);
    for _ in 0..4000 {
        let mut text = spelled(&mut random).1.replace(['[', ']', '\u{FEFF}'], "");
        for _ in 0..random.u8(..3) {
            text.insert(
                random.usize(..text.len()),
                char::from(*random.choice(b"07 \t,;|.x").unwrap()),
            );
        }
        let mut slowed = String::new();
        for line in text.split_inclusive(['\r', '\n']) {
            // Beside another separator a comma may be decimal, and a blank would change that.
            let marks = if line.contains(['\t', ';', '|']) { " \t;|" } else { " ," };
            for letter in line.chars() {
                slowed
                    .extend(marks.contains(letter).then_some('\u{A0}').into_iter().chain([letter]));
            }
        }
        assert_eq!(read(&mut text.as_bytes()), read(&mut slowed.as_bytes()), "{text}");
    }
}

#[test]
fn the_fast_path_takes_every_cell_up_to_the_largest_and_none_past_it() {
    let square = |cell: &str, place| {
        let cells = (0..15 * 15).map(|at| if at == place { cell } else { "7" });
        format!("15 {}", cells.collect::<Vec<_>>().join(" "))
    };
    // These places cover every part of a block of the fast path.
    for place in 0..70 {
        for cell in ["99999999", "123456789", "3999999999", "4294967295", "00000000012"] {
            let text = square(cell, place);
            assert_eq!(read(&mut text.as_bytes()), Ok(judge(&text)));
        }
        for cell in ["4294967296", "5000000000", "10000000000"] {
            let message = read(&mut square(cell, place).as_bytes()).unwrap_err();
            assert!(message.contains("too large"), "{message}");
        }
    }
}

#[test]
fn a_square_may_have_more_lines_than_the_largest_has_rows() {
    let cells: Vec<_> = (0..101 * 101).map(|cell| cell.to_string()).collect();
    let text = format!("101\n{}\n", cells.join("\n"));
    assert_eq!(read(&mut text.as_bytes()), Ok(judge(&text)));
    for (slip, why) in [
        ("", "line 10202: missing or extra numbers"),
        ("-1", "line 10102: `-1` is negative"),
        (",1", "line 10102: an empty field stands"),
    ] {
        let message = read(&mut text.replace("10100", slip).as_bytes()).unwrap_err();
        assert!(message.starts_with(why), "{message}");
    }
}
