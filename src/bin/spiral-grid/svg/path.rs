//! A walk, with its start, direction and numbers.
//!
//! A small one shows every cell. A large one is coloured by number, with its first cells enlarged
//! beside it: a square as a line along its legs, and the other shapes as blocks.

use anyhow::{Result, ensure};
use spiral_grid::Offset;

use super::panel::{Panel, Run, distance};
use super::{INK, MARGIN, PAPER, Picture, TOP, draw, grouped};
use crate::args::Shape;
use crate::heat::colour;

/// Enough for a square of side 9,999, in under 2 MB.
const MOST_LEGS: usize = 20_000;
/// For the shapes that are drawn cell by cell. It is enough for a circle of radius 1,000.
const MOST_CELLS: u64 = 3_200_000;
const MOST_BLOCKS: u64 = 240;
const MOST_NUMBERED_SIDE: u64 = 31;
const CLOSE_UP_SIDE: u64 = 7;
const OVERVIEW: f64 = 480.0;
const ACCENT: &str = "#d55e00";

/// How to draw a walk.
pub struct Drawing {
    pub title: String,
    pub shape: Shape,
    /// The first cell's number.
    pub first: i128,
    /// A cell to put a box around.
    pub marked: Option<Offset>,
}

/// Refuses a diamond or a circle of too many cells, without walking them.
pub fn check_size(shape: Shape, has_more_than: impl Fn(u64) -> bool) -> Result<()> {
    ensure!(
        shape == Shape::Square || !has_more_than(MOST_CELLS),
        "the walk has more than {MOST_CELLS} cells, too many to draw"
    );
    Ok(())
}

impl Drawing {
    pub fn of(&self, runs: impl Iterator<Item = Run>) -> Result<Picture> {
        if self.shape != Shape::Square {
            return Ok(picture(self, &runs.collect::<Vec<_>>()));
        }
        let legs: Vec<Run> = runs.take(MOST_LEGS + 1).collect();
        ensure!(
            legs.len() <= MOST_LEGS,
            "the path has more than {MOST_LEGS} legs, too many to draw"
        );
        Ok(picture(self, &legs))
    }
}

fn picture(drawing: &Drawing, runs: &[Run]) -> Picture {
    let &Drawing { ref title, shape, first, marked } = drawing;
    let (Some(&Run { start, .. }), Some(&Run { end, .. })) = (runs.first(), runs.last()) else {
        return Picture::new(0.0, TOP, title, "No cells");
    };
    let count: u64 = runs.iter().map(|run| run.len()).sum();
    let ends = [grouped(first), grouped(first + i128::from(count - 1))];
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
        match shape {
            Shape::Square => overview_of_legs(&mut picture, whole, runs, level),
            _ => overview_of_cells(&mut picture, whole, runs, level),
        }
        ring(&mut picture, whole.middle(start), 7.0);
        let (x, y) = (close.left + 6.0, close.bottom() + 16.0);
        draw!(picture, "<text x='{x:.0}' y='{y:.0}'>The start, enlarged</text>");
    }
    arrows(&mut picture, close, &cells, shape);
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
    picture
}

/// An arrow for each step, and a dashed line for each jump.
fn arrows(picture: &mut Picture, panel: Panel, cells: &[Offset], shape: Shape) {
    for pair in cells.windows(2) {
        let is_step = match shape {
            Shape::Square => distance(pair[0], pair[1]) == 1,
            Shape::Diamond => (pair[1] - pair[0]).chebyshev() == 1,
            // It jumps at almost every cell, and the lines would hide the numbers.
            Shape::Circle => return,
        };
        let (from, to) = (panel.middle(pair[0]), panel.middle(pair[1]));
        if is_step {
            line(picture, &[from, to], &format!("stroke='{INK}' stroke-width='1.5'"));
            arrow(picture, from, to, INK);
        } else {
            line(picture, &[from, to], "stroke='#8c959f' stroke-dasharray='3 3'");
        }
    }
}

fn numbered(
    picture: &mut Picture,
    panel: Panel,
    cells: &[Offset],
    first: i128,
    level: impl Fn(u64) -> f64,
) {
    for (index, &cell) in (0..).zip(cells) {
        let ((x, y), level) = (panel.middle(cell), level(index));
        draw!(picture, "<circle cx='{x:.1}' cy='{y:.1}' r='16' fill='#{:x}'/>", colour(level));
        let number = first + i128::from(index);
        let text = if number.abs() < 100_000 {
            number.to_string()
        } else {
            format!("…{:03}", number.abs() % 1000)
        };
        picture.label((x, y), 29.0, level, &text);
    }
    if let Some(&start) = cells.first() {
        ring(picture, panel.middle(start), 18.0);
    }
}

fn overview_of_legs(picture: &mut Picture, panel: Panel, runs: &[Run], level: impl Fn(u64) -> f64) {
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
}

/// Colours each block by the first of its cells to be walked. Every run is one cell.
fn overview_of_cells(
    picture: &mut Picture,
    panel: Panel,
    runs: &[Run],
    level: impl Fn(u64) -> f64,
) {
    let cells_a_block = panel.side().div_ceil(MOST_BLOCKS);
    let blocks = |cells: u64| cells.div_ceil(cells_a_block) as usize;
    let block = |line: i64| (line as u64 / cells_a_block) as usize;
    let across = blocks(panel.cols);
    let mut levels = vec![None; blocks(panel.rows) * across];
    for (index, run) in (0..).zip(runs) {
        let Offset { row, col } = run.start - panel.corner;
        levels[block(row) * across + block(col)].get_or_insert_with(|| level(index));
    }
    picture.blocks(
        (panel.left, TOP),
        panel.cell * cells_a_block as f64,
        across,
        levels.into_iter(),
    );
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
