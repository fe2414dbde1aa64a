//! A walk, with its start, direction and numbers.
//!
//! A small one shows every cell. A large one is drawn as a line that is coloured by number, with
//! its first cells enlarged beside it.

use anyhow::{Result, ensure};
use spiral_grid::{Coordinates, Leg, Offset};

use super::{INK, MARGIN, PAPER, Picture, TOP, draw, grouped};
use crate::heat::colour;

/// Enough for a square of side 9,999, in under 2 MB.
const MOST_LEGS: usize = 20_000;
const MOST_NUMBERED_SIDE: u64 = 31;
const CLOSE_UP_SIDE: u64 = 7;
const CELL: f64 = 46.0;
const OVERVIEW: f64 = 480.0;
const ACCENT: &str = "#d55e00";

/// A leg in the direction in which it is walked.
#[derive(Clone, Copy)]
pub struct Run {
    start: Offset,
    end: Offset,
}

impl Run {
    pub fn of<C: Coordinates + Into<Offset>>(leg: Leg<C>) -> Self {
        Self { start: leg.first().into(), end: leg.last().into() }
    }

    pub fn shifted(self, by: Offset) -> Self {
        let shift = |cell: Offset| Offset::new(cell.row + by.row, cell.col + by.col);
        Self { start: shift(self.start), end: shift(self.end) }
    }

    pub fn reversed(self) -> Self {
        Self { start: self.end, end: self.start }
    }

    fn len(self) -> u64 {
        distance(self.start, self.end) + 1
    }

    fn cells(self) -> impl Iterator<Item = Offset> {
        let Self { start, end } = self;
        let (down, right) = ((end.row - start.row).signum(), (end.col - start.col).signum());
        (0..self.len() as i64)
            .map(move |i| Offset::new(start.row + i * down, start.col + i * right))
    }
}

fn distance(a: Offset, b: Offset) -> u64 {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
}

/// A rectangle of cells, and where it lies in the picture.
#[derive(Clone, Copy)]
struct Panel {
    corner: Offset,
    rows: u64,
    cols: u64,
    left: f64,
    cell: f64,
}

impl Panel {
    fn around(cells: &(impl Iterator<Item = Offset> + Clone), left: f64) -> Self {
        let extent = |line: fn(Offset) -> i64| {
            let least = cells.clone().map(line).min().unwrap_or(0);
            (least, cells.clone().map(line).max().map_or(0, |most| most.abs_diff(least) + 1))
        };
        let ((row, rows), (col, cols)) = (extent(|cell| cell.row), extent(|cell| cell.col));
        Self { corner: Offset::new(row, col), rows, cols, left, cell: CELL }
    }

    fn side(self) -> u64 {
        self.rows.max(self.cols)
    }

    fn right(self) -> f64 {
        self.left + self.cols as f64 * self.cell
    }

    fn bottom(self) -> f64 {
        TOP + self.rows as f64 * self.cell
    }

    fn middle(self, cell: Offset) -> (f64, f64) {
        let place = |line: i64, corner: i64| ((line - corner) as f64 + 0.5) * self.cell;
        (self.left + place(cell.col, self.corner.col), TOP + place(cell.row, self.corner.row))
    }
}

/// Draws `runs`, whose cells are numbered from `first`, with a box around the `marked` cell.
pub fn path(
    title: &str,
    runs: impl Iterator<Item = Run>,
    first: u64,
    marked: Option<Offset>,
) -> Result<Picture> {
    let runs: Vec<Run> = runs.take(MOST_LEGS + 1).collect();
    ensure!(runs.len() <= MOST_LEGS, "the path has more than {MOST_LEGS} legs, too many to draw");
    let (Some(&Run { start, .. }), Some(&Run { end, .. })) = (runs.first(), runs.last()) else {
        return Ok(Picture::new(0.0, TOP, title, "No cells"));
    };
    let count: u64 = runs.iter().map(|run| run.len()).sum();
    let ends = [grouped(first), grouped(first + count - 1)];
    let subtitle = format!("From {} at {start}, ringed, to {} at {end}", ends[0], ends[1]);

    let mut whole = Panel::around(&runs.iter().flat_map(|run| [run.start, run.end]), MARGIN);
    let is_large = whole.side() > MOST_NUMBERED_SIDE;
    let (mut cells, mut close) = (Vec::new(), whole);
    if is_large {
        whole.cell = OVERVIEW / whole.side() as f64;
        for cell in runs.iter().flat_map(|run| run.cells()) {
            let wider = Panel::around(&cells.iter().copied().chain([cell]), whole.right() + MARGIN);
            if wider.side() > CLOSE_UP_SIDE {
                break;
            }
            cells.push(cell);
            close = wider;
        }
    } else {
        cells.extend(runs.iter().flat_map(|run| run.cells()));
    }

    let caption = if is_large { 22.0 } else { 0.0 };
    let bottom = whole.bottom().max(close.bottom() + caption);
    let right =
        close.right().max(close.left + 6.0 * caption).max(160.0 + 15.0 * ends[1].len() as f64);
    let mut picture = Picture::new(right + MARGIN, bottom + 66.0, title, &subtitle);
    let level = |index: u64| index as f64 / (count - 1).max(1) as f64;
    if is_large {
        overview(&mut picture, whole, &runs, level);
        let (x, y) = (close.left + 6.0, close.bottom() + 16.0);
        draw!(picture, "<text x='{x:.0}' y='{y:.0}'>The start, enlarged</text>");
    }
    numbered(&mut picture, close, &cells, first, level);
    if let Some(cell) = marked {
        let ((x, y), side) = (whole.middle(cell), (0.92 * whole.cell).max(12.0));
        let (x, y) = (x - side / 2.0, y - side / 2.0);
        draw!(
            picture,
            "<rect x='{x:.1}' y='{y:.1}' width='{side:.1}' height='{side:.1}' fill='none' \
             stroke='{ACCENT}' stroke-width='2.5'/>"
        );
    }
    picture.legend(bottom + 18.0, right - MARGIN, [&ends[0], "order", &ends[1]]);
    Ok(picture)
}

fn numbered(
    picture: &mut Picture,
    panel: Panel,
    cells: &[Offset],
    first: u64,
    level: impl Fn(u64) -> f64,
) {
    for pair in cells.windows(2) {
        let (from, to) = (panel.middle(pair[0]), panel.middle(pair[1]));
        if distance(pair[0], pair[1]) == 1 {
            line(picture, &[from, to], &format!("stroke='{INK}' stroke-width='1.5'"));
            arrow(picture, from, to, INK);
        } else {
            line(picture, &[from, to], "stroke='#8c959f' stroke-dasharray='3 3'");
        }
    }
    for (index, &cell) in (0..).zip(cells) {
        let ((x, y), level) = (panel.middle(cell), level(index));
        draw!(picture, "<circle cx='{x:.1}' cy='{y:.1}' r='16' fill='#{:x}'/>", colour(level));
        let number = first + index;
        let text =
            if number < 100_000 { number.to_string() } else { format!("…{:03}", number % 1000) };
        picture.label((x, y), 29.0, level, &text);
    }
    if let Some(&start) = cells.first() {
        ring(picture, panel.middle(start), 18.0);
    }
}

fn overview(picture: &mut Picture, panel: Panel, runs: &[Run], level: impl Fn(u64) -> f64) {
    // Lines too close to tell apart are drawn wide enough to merge, or they would shimmer.
    let width = if panel.cell < 4.0 { (1.5 * panel.cell).max(1.5) } else { 0.5 * panel.cell };
    draw!(picture, "<g fill='none' stroke-width='{width:.2}' stroke-linecap='square'>");
    let (mut before, mut previous) = (0, None);
    for run in runs {
        let from = previous.filter(|&end| distance(end, run.start) == 1).unwrap_or(run.start);
        let style = format!("stroke='#{:x}'", colour(level(before + run.len() / 2)));
        line(picture, &[from, run.start, run.end].map(|cell| panel.middle(cell)), &style);
        (before, previous) = (before + run.len(), Some(run.end));
    }
    draw!(picture, "</g>");

    // Four legs in a row make a turn of the spiral.
    for turn in runs.chunks(4).step_by(runs.len().div_ceil(4 * 4)) {
        for run in turn.iter().filter(|run| run.len() as f64 * panel.cell > 40.0) {
            arrow(picture, panel.middle(run.start), panel.middle(run.end), PAPER);
        }
    }
    ring(picture, panel.middle(runs[0].start), 7.0);
}

fn line(picture: &mut Picture, points: &[(f64, f64)], style: &str) {
    let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.2} {y:.2}")).collect();
    draw!(picture, "<path {style} d='M{}'/>", points.join(" "));
}

/// An arrowhead half way from `from` to `to`.
fn arrow(picture: &mut Picture, from: (f64, f64), to: (f64, f64), fill: &str) {
    let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
    let angle = (to.1 - from.1).atan2(to.0 - from.0).to_degrees();
    draw!(
        picture,
        "<path d='M4 0-3.5 4v-8z' fill='{fill}' stroke='{INK}' stroke-width='.8' \
         transform='translate({x:.1} {y:.1}) rotate({angle:.0})'/>"
    );
}

fn ring(picture: &mut Picture, (x, y): (f64, f64), radius: f64) {
    draw!(
        picture,
        "<circle cx='{x:.1}' cy='{y:.1}' r='{radius}' fill='none' stroke='{ACCENT}' stroke-width='3'/>"
    );
}
