//! The text around a grid, told from a row that has a bad cell.
//!
//! | Text | Example | It is |
//! |---|---|---|
//! | A last line with the table's separator that starts with a number | `4,x,y,1` | A row with a bad cell |
//! | A last line with that separator that is as wide as a row | `x,y,z` | A row with a bad cell |
//! | A line under the side with a field that starts with a digit | `1O0` | A row with a bad cell |
//! | The size, over rows that spaces part | `3 x 3` | A title |
//! | The name that pandas prints for an axis | `id`, alone under the header | Skipped |

use std::cmp::Reverse;

use anyhow::{Result, ensure};

use super::text;
use crate::reader::cut::list::NOT_ALONE;
use crate::reader::kind::Kind;
use crate::reader::line::Line;
use crate::reader::lines::Lines;

pub const SEVERAL: &str = "the input seems to hold several grids, and one is read at a time";

const TEXT_OF_WORDS: Kind = Kind::Text { has_digits: false };

/// The lines of the grid with its side, the text above them that is likeliest to name the columns,
/// and the footers.
type Parts = (Vec<Line>, Option<Line>, Vec<Line>);

/// Sets the titles and the footers apart, and refuses text anywhere else.
///
/// ```text
/// titles, a short line that may be the side, text above, rows, text below
/// ```
pub fn find(mut all: Vec<(Kind, Line)>, input: &Lines<'_, u32>) -> Result<Parts> {
    let side = side_line(&all);
    let after_side = side.map_or(0, |at| at + 1);
    let could_be_rows = all[after_side..].iter().filter(|(kind, _)| kind.could_be_row());
    let usual = usual_line(could_be_rows.map(|(_, line)| line)).cloned().unwrap_or_default();

    take_names_of_axes(&mut all, &usual);

    let is_first = |&at: &usize| is_first_row(&all[at..], &usual, &input.numbers);
    let start = (after_side..all.len()).find(is_first).unwrap_or(all.len());
    let is_last = |&at: &usize| is_last_row(&all[at], &usual);
    let end = (start..all.len()).rfind(is_last).map_or(start, |at| at + 1);
    let (above, rows, below) = (&all[after_side..start], &all[start..end], &all[end..]);

    all.iter().try_for_each(|(_, line)| text::check_no_scale(line))?;
    // Next to lone numbers, text with digits is one of them with a typo.
    if side.is_some_and(|at| is_lone(&all[at].1)) {
        check_no_digits(above)?;
    }
    if is_lone(&usual) {
        check_no_digits(below)?;
    }
    check_no_text(rows)?;
    let top = side.unwrap_or(start);
    ensure!(top < end, input.nothing_in(&all));
    ensure!(!is_grid(above) && !is_grid(below), "{}: {SEVERAL}", all[top].1);

    all[..start].iter().try_for_each(|title| text::check_no_row(title, &usual))?;

    // A note may stand between a header and the rows.
    let titles = (0..start).filter(|&at| Some(at) != side).map(|at| &all[at].1);
    let has_columns = |line: &&Line| line.width + 1 >= usual.width && line.is_written_like(&usual);
    let text_above = titles.max_by_key(has_columns).cloned();
    let footers = all.drain(end..).map(|(_, line)| line).collect();
    all.drain(after_side..start);
    all.drain(..side.unwrap_or(0));
    let lines = all.into_iter().filter(|(kind, _)| kind.could_be_row());
    Ok((lines.map(|(_, line)| line).collect(), text_above, footers))
}

/// A line of the most common width. One or two lines with words do not outvote a line without.
pub fn usual_line<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Option<&'a Line> {
    let mut lines: Vec<_> = lines.into_iter().collect();
    lines.sort_by_key(|line| line.width);
    let rank = |alike: &&[&Line]| {
        let voters = alike.iter().filter(|line| alike.len() >= 3 || !line.has_words());
        (voters.count(), Reverse(alike[0].start))
    };
    let alike = lines.chunk_by(|a, b| a.width == b.width).max_by_key(rank)?;
    Some(alike[alike.len() / 2])
}

/// The first line of numbers, if it is short enough to be the side. All above it is titles.
fn side_line(all: &[(Kind, Line)]) -> Option<usize> {
    let at = all.iter().position(|(kind, _)| *kind == Kind::Numbers)?;
    (all[at].1.width <= 2 && !is_grid(&all[..at])).then_some(at)
}

/// pandas prints the name of its labels on a line of its own, under a header that may start with
/// the name of the columns. Without the two names, that is a header with an empty corner.
fn take_names_of_axes(all: &mut Vec<(Kind, Line)>, usual: &Line) {
    let has_numbers = |(kind, _): &(Kind, Line)| matches!(kind, Kind::Numbers | Kind::Labelled);
    let Some(at) = all.iter().position(has_numbers) else { return };
    let (titles, rest) = all.split_at_mut(at);
    let [(kind, header), (TEXT_OF_WORDS, name), ..] = rest else { return };
    let names = header.width - usize::from(header.is_named());
    let has_labels = usual.width == names + 1 && usual.width % 2 == 0 && !usual.shows_columns();
    // Under another header, a word and numbers are the first row.
    let is_row = header.is_named() && titles.iter().any(|(_, title)| title.width >= names);
    if has_labels && header.is_written_like(usual) && name.width < names && !is_row {
        (*kind, header.width, header.empty_before) = (TEXT_OF_WORDS, names, 1);
        all.remove(at + 1);
    }
}

/// Whether the rows start with the first of `lines`.
fn is_first_row(lines: &[(Kind, Line)], usual: &Line, numbers: &[u32]) -> bool {
    let (kind, line) = &lines[0];
    let rows_follow = lines.get(1).is_some_and(|(next, _)| *next == Kind::Labelled);
    // A row that has lost most of its cells has too few numbers to be known by its kind.
    let fields = line.width + line.empty_between + line.empty_after;
    let has_holes = line.width > 1 && line.bad_cell().is_none() && fields == usual.width;
    match kind {
        Kind::Numbers => true,
        Kind::Spoilt if is_three_by_three(line, numbers) => false,
        Kind::Labelled | Kind::Spoilt => {
            has_shape_of(line, usual) || is_ragged_row(line, usual, rows_follow)
        }
        _ => has_holes && is_ragged_row(line, usual, rows_follow),
    }
}

/// Whether the rows reach as far down as this line.
fn is_last_row((kind, line): &(Kind, Line), usual: &Line) -> bool {
    // No header stands here, so `x,y,z` and `4,x,y,1` are rows.
    let is_parted = line.shows_columns() && line.is_written_like(usual);
    let is_spoilt_row = is_parted && (line.width == usual.width || !line.is_named());
    let is_like_rows = has_shape_of(line, usual) || is_ragged_row(line, usual, true);
    let is_cells = *kind == Kind::Numbers || line.is_in_list;
    is_cells || is_spoilt_row || (kind.could_be_row() && is_like_rows)
}

fn has_shape_of(line: &Line, usual: &Line) -> bool {
    line.is_written_like(usual) && line.width == usual.width
}

/// Whether brackets, or a label `among_rows` that have labels, make it a row whatever its width.
fn is_ragged_row(line: &Line, usual: &Line, among_rows: bool) -> bool {
    let has_label = among_rows && line.is_named() && usual.is_named();
    line.is_written_like(usual) && (line.is_in_list || has_label)
}

/// `3 x 3` has the shape of a row with a bad cell, but is far more likely the size.
fn is_three_by_three(line: &Line, numbers: &[u32]) -> bool {
    let is_size = matches!(numbers[line.span()], [3, _, 3] | [3, 3, _] | [_, 3, 3]);
    is_size && !line.shows_columns() && line.bad_cell().is_some()
}

fn is_lone(line: &Line) -> bool {
    line.width <= 2 && !line.is_in_list
}

/// Whether `lines`, which would be passed over as text, are a table of their own.
fn is_grid(lines: &[(Kind, Line)]) -> bool {
    lines.iter().filter(|(kind, _)| *kind == Kind::Labelled).count() >= 3
}

fn check_no_digits(text: &[(Kind, Line)]) -> Result<()> {
    let mut with_digits = text.iter().filter(|(kind, _)| kind.has_digits());
    with_digits.try_for_each(|(_, line)| line.check_numbers())
}

/// Refuses text among the rows, and rows that stand outside a list that holds the others.
fn check_no_text(rows: &[(Kind, Line)]) -> Result<()> {
    let mut text = rows.iter().filter(|(kind, _)| !kind.could_be_row());
    text.try_for_each(|(_, line)| line.check_numbers())?;
    let [(_, first), .., (_, last)] = rows else { return Ok(()) };
    ensure!(first.is_in_list == last.is_in_list, "{first}: {NOT_ALONE}");
    Ok(())
}
