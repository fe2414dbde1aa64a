//! Counting a circle's gaps a line at a time.

use core::ops::Range;

use super::edge::{Edge, crossing};
use crate::arithmetic::square_root;
use crate::around::machinery::rect::Rect;

/// The number of gaps inside `border` that are under `level`, which is not 0.
pub(in crate::around) fn count_under(border: Rect<i32, 2>, level: u64) -> u64 {
    let radius = square_root(level).try_into().unwrap_or(i32::MAX);
    let mut total = u64::from(border.holds([0, 0]));
    let mut last = None;
    for mut quarter in border.quarters() {
        // Cut down to the circle, the quarters that the border does not cut are alike, and are
        // counted only once.
        quarter.max = [quarter.max[0].min(radius), quarter.max[1].min(radius)];
        let count = match last {
            Some((same, count)) if same == quarter => count,
            _ => count_in_quarter(quarter, level),
        };
        last = Some((quarter, count));
        total += count;
    }
    total
}

/// Lines that are wholly under `level` are multiplied out. Those that the edge cuts take a step
/// each, so the lines are rows or columns, whichever makes those fewer.
///
/// ```text
/// # # # # # #     whole
/// # # # # # #     whole
/// # # # # # .     cut
/// # # # . . .     cut
/// . . . . . .
/// ```
fn count_in_quarter(quarter: Rect<i32, 2>, level: u64) -> u64 {
    let (rows, cols) = (quarter.lines(0), quarter.lines(1));
    if rows.is_empty() || cols.is_empty() {
        return 0;
    }
    let cut = |lines: &Range<u64>, along: &Range<u64>| {
        let bound = |other| crossing(other, level).max(lines.start).min(lines.end);
        bound(along.end - 1)..bound(along.start)
    };
    let (cut_rows, cut_cols) = (cut(&rows, &cols), cut(&cols, &rows));
    let by_rows = cut_rows.end - cut_rows.start < cut_cols.end - cut_cols.start;
    let (cut, lines, along) = if by_rows { (cut_rows, rows, cols) } else { (cut_cols, cols, rows) };
    let whole = (cut.start - lines.start) * (along.end - along.start);
    let mut edge = Edge::new(level);
    whole + cut.map(|line| edge.crossing(line) - along.start).sum::<u64>()
}
