//! The arguments, and their help.

use std::env;
use std::num::IntErrorKind;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, ValueEnum};
use spiral_grid::{Offset, Size};

use crate::message::printable;

/// Walk square grids in spirals. Rows grow downward and columns to the right.
#[derive(Parser)]
#[command(name = "spiral-grid", version, propagate_version = true)]
#[command(after_help = "Examples:
  spiral-grid tornado sand.txt    the sand that a tornado blows off a grid
  spiral-grid snail 5 6           the 5x5 snail table, and where 6 is
  spiral-grid walk 3x4 --inward   the cells of a rectangle, peeled")]
pub enum Command {
    /// Scatter a grid of sand along a spiral and print the outflow (BOJ 20057)
    #[command(after_help = "Examples:
  echo 3  100 200 300  400 0 500  600 700 800 | spiral-grid tornado
  spiral-grid tornado sand.csv --final --svg sand.svg
  spiral-grid tornado survey.csv --header --labels
  spiral-grid tornado sand.txt --animate --fps 10")]
    Tornado(Tornado),

    /// Number an odd square outward from its centre and find a value in it (BOJ 1913)
    #[command(after_help = "Examples:
  spiral-grid snail 5 6
  spiral-grid snail input.txt
  echo 7 35 | spiral-grid snail
  spiral-grid snail 4294967295 1000000000000 --no-table")]
    Snail(Snail),

    /// Print the cells of a square, diamond or circle, ring by ring: one `row col` a line, from 0
    #[command(after_help = "Examples:
  spiral-grid walk --take 9
  spiral-grid walk 4x6 --inward --table
  spiral-grid walk --shape circle --radius 3 --table
  spiral-grid walk --shape diamond --index 2,-3
  spiral-grid walk 9x16 --from 2,-3 --heading right --turn anticlockwise --svg path.svg")]
    Walk(Walk),
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are the flags")]
pub struct Tornado {
    /// An odd side up to 9999, then its rows [default: standard input]
    pub file: Option<PathBuf>,
    /// The table's first line names the columns
    #[arg(long, conflicts_with = "no_header")]
    header: bool,
    /// The table's first line is sand
    #[arg(long)]
    no_header: bool,
    /// Each row starts with a label
    #[arg(long, conflicts_with = "no_labels")]
    labels: bool,
    /// Each row starts with sand
    #[arg(long)]
    no_labels: bool,
    /// Print the final grid's rows after the outflow
    #[arg(long)]
    pub r#final: bool,
    /// Draw the sand before and after; - prints the picture alone
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Play the tornado in the terminal; q skips to the end
    #[arg(long)]
    pub animate: bool,
    /// Frames a second, 1 to 1000
    #[arg(long, default_value_t = 20, requires = "animate")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1000))]
    pub fps: u32,
}

impl Tornado {
    /// `None` if the user has not said.
    pub fn has_header(&self) -> Option<bool> {
        (self.header || self.no_header).then_some(self.header)
    }

    /// `None` if the user has not said.
    pub fn has_labels(&self) -> Option<bool> {
        (self.labels || self.no_labels).then_some(self.labels)
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Snail {
    /// An odd side, or a file that holds a side and a value [default: standard input]
    #[arg(value_name = "SIDE|FILE")]
    pub side_or_file: Option<PathBuf>,
    /// A value, whose row and column are printed last, counted from 1
    pub value: Option<String>,
    /// Print the position alone
    #[arg(long)]
    pub no_table: bool,
    /// Draw the path; - prints the picture alone
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are the flags")]
pub struct Walk {
    /// The rectangle [default: the plane]
    #[arg(value_name = "ROWSxCOLS", value_parser = size)]
    pub size: Option<Size>,
    /// The shape of the rings
    #[arg(long, ignore_case = true, default_value = "square")]
    pub shape: Shape,
    /// Keep the cells up to R from the centre
    #[arg(long, value_name = "R", value_parser = radius, allow_negative_numbers = true)]
    pub radius: Option<u32>,
    /// Leave out the cells up to R from the centre
    #[arg(long, value_name = "R", value_parser = radius, allow_negative_numbers = true)]
    pub beyond: Option<u32>,
    /// The first step [default: up, or right with --inward]
    #[arg(long, ignore_case = true)]
    pub heading: Option<Heading>,
    /// The turn after each leg
    #[arg(long, ignore_case = true, default_value = "clockwise")]
    pub turn: Turn,
    /// The centre, which may be outside the rectangle [default: the middle, or 0,0 on the plane]
    #[arg(long, value_name = "ROW,COL", value_parser = offset, allow_hyphen_values = true)]
    pub from: Option<Offset>,
    /// Peel the rectangle, from the corner that heading and turn imply
    #[arg(long)]
    pub inward: bool,
    /// Go from the last cell to the first
    #[arg(long)]
    pub reverse: bool,
    /// Leave out the first K cells
    #[arg(long, value_name = "K", value_parser = count)]
    pub skip: Option<u64>,
    /// Stop after K cells
    #[arg(long, value_name = "K", value_parser = count)]
    pub take: Option<u64>,
    /// Print only the number of cells
    #[arg(long)]
    pub count: bool,
    /// Print only the --skip that would start at this cell
    #[arg(long, value_name = "ROW,COL", value_parser = offset, allow_hyphen_values = true)]
    pub index: Option<Offset>,
    /// Print each cell's number as a grid, with a dot for a cell outside the walk
    #[arg(long)]
    pub table: bool,
    /// The first cell's number in a table or a picture [default: 1]
    #[arg(long, value_name = "N", value_parser = first, allow_negative_numbers = true)]
    pub first: Option<i128>,
    /// Draw the path; - prints the picture alone
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

impl Walk {
    /// Whether neither a rectangle nor a radius ends the walk.
    pub fn is_endless(&self) -> bool {
        self.size.is_none() && self.radius.is_none()
    }

    pub fn first(&self) -> i128 {
        self.first.unwrap_or(1)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Shape {
    Square,
    Diamond,
    Circle,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Turn {
    Clockwise,
    #[value(alias = "counterclockwise")]
    Anticlockwise,
}

/// Reads the arguments, or ends the program with the help or a usage error.
pub fn parse() -> Command {
    Command::try_parse().unwrap_or_else(|error| {
        // Clap quotes arguments as they are, so let it complain of ones that are safe to show.
        let shown = env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Command::try_parse_from(shown).err().unwrap_or(error).exit()
    })
}

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn size(text: &str) -> Result<Size, String> {
    let sides = text.split_once(['x', 'X', '×']);
    sides
        .and_then(|(rows, cols)| Some(Size::new(rows.parse().ok()?, cols.parse().ok()?)))
        .ok_or_else(|| format!("expected two sides of 0 to {}, such as 4x6", u32::MAX))
}

fn offset(text: &str) -> Result<Offset, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    text.split_once(',')
        .and_then(|(row, col)| Some(Offset::new(number(row)?, number(col)?)))
        .ok_or("expected two whole numbers that fit in 64 bits, such as 2,-3")
}

fn radius(text: &str) -> Result<u32, String> {
    text.parse().map_err(|_| format!("expected a whole number from 0 to {}", u32::MAX))
}

/// It is kept wide, so that adding any index to it is exact.
fn first(text: &str) -> Result<i128, &'static str> {
    let fits = |number: &i128| (i64::MIN.into()..=u64::MAX.into()).contains(number);
    text.parse().ok().filter(fits).ok_or("expected a whole number that fits in 64 bits")
}

/// A count beyond `u64` is more than any walk has, so it means the same as `u64::MAX`.
fn count(text: &str) -> Result<u64, &'static str> {
    match text.parse::<u64>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u64::MAX),
        parsed => parsed.map_err(|_| "expected a whole number, 0 or more"),
    }
}

/// The error for arguments that make no sense together. It ends the program with status 2.
pub fn misuse(subcommand: &str, why: &str) -> anyhow::Error {
    let mut all = Command::command();
    all.build();
    let mut command = all.find_subcommand(subcommand).unwrap_or(&all).clone();
    command.error(ErrorKind::ArgumentConflict, printable(why)).into()
}
