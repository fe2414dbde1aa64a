//! The text around a grid, told from a row that has a bad cell.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::lines::{Line, Lines};
use super::sheet::{SEVERAL, Sheet};

/// Takes out the titles, the header and the footers, and refuses any other line with words.
pub fn drop_text(sheet: &mut Sheet, input: &Lines<'_>) -> Result<()> {
    let all = &sheet.lines[..];
    // Whatever stands above the side is a title.
    let is_grid = |lines: &[Line]| lines.iter().filter(|line| line.is_labelled()).count() >= 3;
    let side = all.iter().position(|line| line.words == 0);
    let side = side.filter(|&at| all[at].count <= 2 && !is_grid(&all[..at]));
    let (titles, rest) = all.split_at(side.map_or(0, |at| at + 1));
    let usual = usual_line(rest).unwrap_or_default();

    // A line with words is a row if it has the shape of the others. Rows with labels may also
    // be ragged, unless a header follows. Under the rows, separators alone make that shape.
    let is_row = |line: &Line, next: Option<&Line>, is_below: bool| {
        let is_alike = line.is_in_list == usual.is_in_list && line.is_parted_by(usual.separator);
        let goes_on = is_below || next.is_some_and(Line::is_labelled);
        let is_ragged = line.is_in_list || (line.is_named && usual.is_named && goes_on);
        line.words == 0
            || (is_alike && line.could_be_row() && (line.count == usual.count || is_ragged))
            || (is_alike && is_below && line.separator != b' ' && line.count == usual.count)
    };
    // `3 x 3` is such a row too, but is far more likely the size.
    let threes = |line| sheet.numbers_of(line).iter().filter(|&&number| number == 3).count();
    let is_size = |l: Line| l.is_spoilt && l.separator == b' ' && l.count == 3 && threes(l) == 2;
    let is_first = |&at: &usize| is_row(&rest[at], rest.get(at + 1), false) && !is_size(rest[at]);
    let (above, rest) = rest.split_at((0..rest.len()).find(is_first).unwrap_or(rest.len()));
    let last = rest.iter().rposition(|line| is_row(line, None, true));
    let (rows, below) = rest.split_at(last.map_or(0, |at| at + 1));

    // Text may stand between lists. Next to a lone number, text with digits is a typo.
    let is_aside = |line: &Line| usual.is_in_list && !line.is_in_list && !line.could_be_row();
    let rows = rows.iter().filter(|line| !is_aside(line));
    let is_lone = |line: &Line| line.count <= 2 && !line.is_in_list;
    let typos = (above.iter().filter(|_| titles.last().is_some_and(is_lone)))
        .chain(below.iter().filter(|_| is_lone(&usual)));
    let spoilt = rows.clone().filter(|line| line.is_spoilt || !line.could_be_row());
    if let Some(&line) = typos.filter(|line| line.has_digits).chain(spoilt).next() {
        return Err(input.mistake(line));
    }
    let lines: Vec<Line> = titles.last().into_iter().chain(rows).copied().collect();
    let (Some(&top), Some(&bottom)) = (lines.first(), lines.last()) else {
        return Err(input.nothing_in(all));
    };
    ensure!(!is_grid(above) && !is_grid(below), "{top}: {SEVERAL}");

    let nearest = above.last().or(titles.iter().rev().nth(1)).copied();
    sheet.header = nearest.filter(|line| line.count >= 3 || line.indent > 0);
    sheet.hint = input.hint(below.first().copied().or(nearest));
    sheet.numbers.truncate(bottom.start + bottom.count);
    sheet.numbers.drain(..top.start);
    sheet.lines = lines.iter().map(|&l| Line { start: l.start - top.start, ..l }).collect();
    Ok(())
}

/// A line of the most common length. One or two lines with words do not outvote a line without.
pub fn usual_line(lines: &[Line]) -> Option<Line> {
    let mut alike = BTreeMap::<_, Vec<Line>>::new();
    for &line in lines.iter().filter(|line| line.could_be_row()) {
        alike.entry(line.count).or_default().push(line);
    }
    let rank = |lines: &Vec<Line>| {
        let voters = lines.iter().filter(|line| line.words == 0 || lines.len() >= 3);
        (voters.count(), Reverse(lines[0].start))
    };
    alike.into_values().max_by_key(rank).map(|lines| lines[lines.len() / 2])
}
