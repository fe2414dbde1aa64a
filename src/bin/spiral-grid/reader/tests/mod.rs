//! The reader's tests, which need no process and so are quick enough for `cargo mutants`.

mod bytes;
mod examples;
mod labels;
mod limits;
mod lists;
mod passed_over;
mod signs;
mod spellings;
mod tables;

use std::io::Read;

use fastrand::Rng;

use super::{Flags, Sand, Source, sand};

const SAMPLE: &str = "3\n100 200 300\n400 0 500\n600 700 800\n";
const ROWS: &str = "100,200,300\n400,0,500\n600,700,800\n";
const LIST: &str = "[[100, 200, 300], [400, 0, 500], [600, 700, 800]]";

const HEADER: Flags = Flags { header: Some(true), labels: None };
const NO_HEADER: Flags = Flags { header: Some(false), labels: None };
const LABELS: Flags = Flags { header: None, labels: Some(true) };
const NO_LABELS: Flags = Flags { header: None, labels: Some(false) };

/// The sample's rows, each after its label.
fn labelled(labels: [&str; 3]) -> String {
    ROWS.lines().zip(labels).map(|(row, label)| [label, ",", row, "\n"].concat()).collect()
}

fn read_from(source: &mut dyn Read, flags: Flags) -> Result<Sand, String> {
    sand(Source::new(source), flags).map_err(|error| format!("{error:#}"))
}

fn read_with(text: impl AsRef<[u8]>, flags: Flags) -> Result<Sand, String> {
    read_from(&mut text.as_ref(), flags)
}

/// The judge's own input, read without the reader.
fn judge(plain: &str) -> Sand {
    let mut numbers = plain.split_whitespace().map(|number| number.parse().unwrap());
    Sand { side: numbers.next().unwrap(), cells: numbers.collect() }
}

#[track_caller]
fn assert_reads_as(text: impl AsRef<[u8]>, plain: &str) {
    let found = read_with(&text, Flags::default());
    assert_eq!(found, Ok(judge(plain)), "{}", text.as_ref().escape_ascii());
}

/// A line break in `why` stands for the end of the message.
#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, why: &str) {
    let shown = text.as_ref().escape_ascii().to_string();
    let message = read_with(&text, Flags::default()).expect_err(&shown) + "\n";
    assert!(message.contains(why), "{shown}\nwanted `{why}` in: {message}");
}

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}
