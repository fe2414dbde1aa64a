//! The layout with a row to a line. Three things may stand around its cells:
//!
//! ```text
//! 3                  the side
//!  ,   0,   1,   2   a header
//! 0, 100, 200, 300
//! 1, 400,   0, 500
//! 2, 600, 700, 800
//! └ labels
//! ```

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::lines::{Line, Lines, check_aligned};
use super::margins::usual_line;
use super::sheet::{LARGEST_SIDE, SEVERAL, Sheet, check_side, is_side};

/// The lines of `sheet`, cut down to their cells, or what keeps them from being an odd square.
pub fn rows(sheet: &Sheet, input: &Lines<'_>) -> Result<Vec<Line>> {
    let mut rows = Rows { sheet, stated: None, header: sheet.header, lines: sheet.lines.clone() };
    rows.take_side();
    if rows.is_first_a_header() {
        rows.header = Some(rows.lines.remove(0));
    }
    if let Some(line) = rows.first_with_empty_cell() {
        bail!("{line} has an empty cell");
    } else if rows.has_labels() {
        rows.lines.iter_mut().for_each(drop_first);
    } else if let Some(&line) = rows.lines.iter().find(|line| line.is_named) {
        return Err(input.mistake(line));
    }
    rows.check().map(|()| rows.lines)
}

struct Rows<'a> {
    sheet: &'a Sheet,
    /// The side, if the input starts with it.
    stated: Option<usize>,
    header: Option<Line>,
    /// The lines that are left.
    lines: Vec<Line>,
}

impl Rows<'_> {
    /// The side has the first line to itself, or makes that line one longer than the next.
    fn take_side(&mut self) {
        let (lead, first, second) = (self.sheet.lead(), self.lines[0], self.lines.get(1));
        // What looks like a side may belong to a square of one cell, as in `[[7]]` or under `,0`.
        let is_in_square = second.map_or(first.is_framed, |second| {
            lead == 0 && (second.is_under_rule || second.indent < first.indent)
        });
        let is_longer = first.count == lead + 1 && second.is_none_or(|l| l.count != first.count);
        if self.sheet.has_size_line() && !is_in_square {
            self.stated = Some(lead);
            self.lines.remove(0);
        } else if is_longer && lead > 1 && is_side(lead) && !first.is_framed {
            self.stated = Some(lead);
            drop_first(&mut self.lines[0]);
        }
    }

    /// Whether the first line, although it is numbers, names the columns.
    fn is_first_a_header(&self) -> bool {
        let [first, rest @ ..] = &self.lines[..] else { return false };
        let (Some(second), width) = (rest.first(), width(rest)) else { return false };
        let start = self.start_of_header(*first);
        if first.count + 1 == width && !first.is_named {
            // It stands over all but the labels.
            let has_corner = first.indent == second.indent + 1;
            return (has_corner && first.count % 2 == 1)
                || (start.is_some() && (has_corner || self.start_of_labels(rest).is_some()));
        }
        // Otherwise it is one line too many, and something must set it apart from the rows.
        let is_extra = (self.lines.len() == width) == first.is_named;
        let has_words = self.header.is_some_and(|h| h.separator != b' ' && h.count == width);
        let is_apart = (start == Some(0) && width >= 3 && self.trusts_counting())
            || (first.is_named && width % 2 == 0 && !rest.iter().any(|line| line.is_named))
            || self.is_first_underlined();
        first.count == width && is_extra && (first.is_named || !has_words) && is_apart
    }

    /// The first row in which an empty field is a missing cell, and not padding or alignment.
    ///
    /// If every row lacks a cell, the labels and the rest are a square. So that is refused wherever
    /// there is a sign of labels.
    fn first_with_empty_cell(&self) -> Option<Line> {
        let (lines, width) = (&self.lines, width(&self.lines));
        let edge = lines.iter().map(|line| line.indent).min()?;
        let has_hole = |line: &Line| line.holes > 0 || line.indent > edge;
        let has_room = |line: &Line| line.holes <= 1 && (has_hole(line) || line.trailing > 0);
        let has_corner = self.is_under(edge + 1, width);
        let is_narrow = has_corner || self.is_under(edge, width + 1);
        let start = self.start_of_labels(lines);
        let could_be_labels = (start.is_some() && self.header.is_some())
            || (self.trusts_counting() && (start == Some(0) || lines.iter().any(has_hole)));
        let is_odd = width >= 3 && width % 2 == 1;
        if (is_odd && (has_corner || (is_narrow && start.is_some())))
            || ((is_narrow || (is_odd && could_be_labels)) && lines.iter().all(has_room))
        {
            return Some(lines[0]);
        }
        let wanted = self.stated.unwrap_or(lines.len()).max(width);
        lines.iter().copied().find(|line| has_room(line) && line.count + 1 == wanted)
    }

    /// Whether each line starts with a label.
    fn has_labels(&self) -> bool {
        let Some(first) = self.lines.first() else { return false };
        let (width, start) = (width(&self.lines), self.start_of_labels(&self.lines));
        let is_headed = self.header.is_some_and(|h| h.count == width || h.count + 1 == width);
        let named = self.lines.iter().filter(|line| line.is_named).count();
        // A square is odd, so a label makes its lines even, and one longer than they are many.
        let is_even = width % 2 == 0;
        let counts = (is_headed && start.is_some())
            || (self.trusts_counting() && start == Some(0) && self.lines.len() > 1 && width >= 4);

        self.header.is_some_and(|header| header.words == 0 && header.count + 1 == width)
            || (self.is_under(first.indent + 1, width - 1) && (is_even || start.is_some()))
            || ((is_even || self.lines.len() != width) && named == self.lines.len())
            || (self.lines.len() != width && is_even && counts)
            || (is_even && named > 0 && self.is_under(first.indent, width))
    }

    /// Whether a header with separators has `indent` empty fields and then `count` names.
    fn is_under(&self, indent: usize, count: usize) -> bool {
        let is_parted = |header: &Line| header.separator != b' ' || indent > 0;
        self.header.filter(is_parted).is_some_and(|h| (h.indent, h.count) == (indent, count))
    }

    /// Whether 0, 1, 2 … is enough to make a header or labels. Programs that write them put no
    /// side first, and no brackets around them.
    fn trusts_counting(&self) -> bool {
        self.stated.is_none() && !self.lines[0].is_in_list
    }

    /// Whether a rule sets the first line apart, as Markdown does for a header.
    fn is_first_underlined(&self) -> bool {
        let is_under_rule = |line: usize| self.lines.get(line).is_some_and(|l| l.is_under_rule);
        is_under_rule(1) && !is_under_rule(2)
    }

    fn start_of_header(&self, line: Line) -> Option<u32> {
        start_of_count(self.sheet.numbers_of(line)[line.words..].iter().copied())
    }

    fn start_of_labels(&self, lines: &[Line]) -> Option<u32> {
        start_of_count(lines.iter().map(|line| self.sheet.numbers[line.start]))
    }

    fn check(&self) -> Result<()> {
        let (lines, top, last) = (&self.lines, self.sheet.lines[0], self.sheet.last());
        let (side, found) = (self.stated.unwrap_or_else(|| width(lines)), lines.len());
        let left_edge = if self.stated.is_some() { top } else { lines[0] };
        lines.iter().try_for_each(|line| check_aligned(&left_edge, line))?;
        if self.stated.is_some() || found == side || side > LARGEST_SIDE {
            check_side(side, top)?;
        } else if !self.sheet.is_cut
            && found <= LARGEST_SIDE
            && lines.iter().all(|line| line.count == side)
        {
            return Err(self.not_square(side));
        }
        for (nth, &line @ Line { count, .. }) in (1..).zip(lines) {
            // Many lists may share a line of the file.
            let at = if line.is_in_list { format!("{line}, row {nth}") } else { line.to_string() };
            ensure!(nth <= side || count != side, "{at}: an extra row: the side is {side}");
            ensure!(nth <= side, "{at} follows a whole grid of side {side}");
            let is_cut = self.sheet.is_cut && nth == found;
            ensure!(!is_cut, "{at}: a long row: more than {} numbers", side.min(count.max(1) - 1));
            ensure!(count <= side, "{at}: a long row: {count} numbers instead of {side}");
            ensure!(count == side, "{at}: a short row: {count} of {side} numbers");
        }
        let hint = &self.sheet.hint;
        ensure!(
            found == side,
            "{last}: missing rows: the input ends after {found} of {side}{hint}"
        );

        let could_be_header = lines[0].start == 0 && lines[0].is_framed && self.header.is_none();
        ensure!(
            !(could_be_header && self.is_first_underlined() && self.start_of_header(top).is_some()),
            "{top} could be the first row, or a header with a row missing under it; \
             if it is a row, take out the rule below it"
        );
        Ok(())
    }

    fn not_square(&self, side: usize) -> Error {
        let (found, last, hint) = (self.lines.len(), self.sheet.last(), &self.sheet.hint);
        let (rows, are) = if found == 1 { ("row", "is") } else { ("rows", "are") };
        let what = format!("{last}: {found} {rows} of {side} {are} not a square");
        match (found < side, is_side(side)) {
            (true, true) => anyhow!("{what}; are there missing rows?{hint}"),
            (false, true) if side > 1 && found % side == 0 => anyhow!("{what}: {SEVERAL}"),
            (false, true) => anyhow!("{what}; is there an extra row?"),
            (_, false) => anyhow!("{what}"),
        }
    }
}

fn drop_first(line: &mut Line) {
    (line.start, line.count) = (line.start + 1, line.count - 1);
}

fn width(lines: &[Line]) -> usize {
    usual_line(lines).map_or(0, |line| line.count)
}

/// 0 or 1, if `numbers` count up from there.
fn start_of_count(mut numbers: impl Iterator<Item = u32>) -> Option<u32> {
    let start = numbers.next().filter(|&start| start <= 1)?;
    numbers.zip(start + 1..).all(|(number, count)| number == count).then_some(start)
}
