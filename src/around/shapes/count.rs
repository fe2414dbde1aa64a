//! Counting gaps without visiting them.
//!
//! The functions that take a metric are inlined, so that a program has only the counts of the shapes
//! that it uses.

use core::ops::Range;

use super::edge::{Edge, crossing};
use super::order::place_in_ring;
use super::region::Region;
use super::side::Side;
use crate::arithmetic::{square_root, square_root_up};
use crate::geometry::metric::Metric;
use crate::geometry::rect::{Gap, Rect, across, measured, pair};
use crate::zigzag::Zigzag;

/// The number of gaps in `region`.
#[inline(always)]
pub(super) fn gaps<const D: usize>(metric: Metric, region: Region<D>) -> u64 {
    if !region.has_levels() {
        return 0;
    }
    let under = match metric {
        Metric::Chebyshev => in_box,
        Metric::Manhattan => in_diamond,
        Metric::Euclidean if D == 2 => in_circle,
        Metric::Euclidean => in_sphere,
    };
    let hole = if region.near == 0 { 0 } else { under(region.border, region.near) };
    under(region.border, region.far) - hole
}

/// The number of gaps of `ring` that come before `gap`, which is at its level.
#[inline(always)]
pub(super) fn before<const D: usize>(metric: Metric, ring: Region<D>, gap: Gap<D>) -> u64 {
    let flat = across(gap, 2);
    let level = metric.level(flat);
    let mut earlier = 0;
    let mut band = ring.across(2);
    if D == 3 {
        let layer = gap[D - 1];
        earlier = before_layer(metric, ring, layer);
        if !ring.slab(2, layer.into(), layer.into()).has_levels() {
            return earlier;
        }
        band = ring.in_layer(metric, layer);
        earlier += gaps(metric, band.band(0, level));
    }
    let ring = band.ring(level);
    if !ring.has_levels() {
        earlier
    } else if metric.is_squared() {
        earlier + before_in_circle(ring, flat)
    } else {
        earlier + before_in_polygon(metric, ring, flat)
    }
}

/// The number of gaps of `ring` in the layers that come before `layer`.
#[inline(always)]
pub(super) fn before_layer<const D: usize>(metric: Metric, ring: Region<D>, layer: i32) -> u64 {
    let Zigzag { min, max } = Zigzag::before(layer);
    gaps(metric, ring.slab(2, min.into(), max.into()))
}

/// That is the gaps of the earlier sides, and the steps along this one. Each step adds 1 to `beside`.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "a ring is under 2^31")]
fn before_in_polygon(metric: Metric, ring: Region<2>, gap: Gap<2>) -> u64 {
    let Region { border, orientation, near, .. } = ring;
    let side = |number| Side::new(metric, near as u32, number, Some(border), orientation, false);
    let (number, beside) = place_in_ring(metric, orientation, gap);
    let earlier: u64 = (0..number).map(|number| u64::from(side(number).remaining)).sum();
    let mut own = side(number);
    let len = own.remaining;
    let Some(first) = own.next() else { return earlier };
    let [_, first] = measured(orientation.at_leg(number.into()), first);
    earlier + u64::from(beside.max(first).abs_diff(first).min(len))
}

/// A ring has a few gaps, or at the very most some thousands. Each is a mirror image of one with no
/// negative component. Those are found by trying each row or each column that the ring crosses inside
/// the border, whichever are fewer.
#[expect(clippy::cast_possible_truncation, reason = "a gap is under 2^31")]
fn before_in_circle(ring: Region<2>, gap: Gap<2>) -> u64 {
    let Region { border, orientation, near: level, .. } = ring;
    let place = |gap| place_in_ring(Metric::Euclidean, orientation, gap);
    let images_before = |[row, col]: Gap<2>| {
        // A component of 0 is its own mirror image.
        let images = [
            ([row, col], true),
            ([-row, col], row > 0),
            ([row, -col], col > 0),
            ([-row, -col], row > 0 && col > 0),
        ];
        let counts = |&(image, is_new): &(Gap<2>, bool)| {
            is_new && border.holds(image) && place(image) < place(gap)
        };
        images.into_iter().filter(counts).count() as u64
    };
    let folded = border.folded();
    let [rows, cols] = pair(|axis| {
        let (lines, along) = (folded.lines(axis), folded.lines(1 - axis));
        let start = crossing(along.end - 1, level).max(lines.start);
        start..crossing(along.start, level + 1).min(lines.end).max(start)
    });
    let by_rows = rows.end - rows.start < cols.end - cols.start;
    let mut earlier = 0;
    let mut edge = Edge::new(level);
    for line in if by_rows { rows } else { cols } {
        let along = edge.crossing(line);
        if line * line + along * along == level {
            let (line, along) = (line as i32, along as i32);
            earlier += images_before(if by_rows { [line, along] } else { [along, line] });
        }
    }
    earlier
}

// Each of the functions below counts the gaps inside `border` that are under `level`, which is not 0.

/// The gaps of a square or a cube fill a box.
#[inline]
#[expect(clippy::cast_possible_wrap, reason = "a level is at most 2^31")]
fn in_box<const D: usize>(border: Rect<i32, D>, level: u64) -> u64 {
    let radius = level as i64 - 1;
    let side = |axis: usize| {
        let side = radius.min(border.max[axis].into()) - (-radius).max(border.min[axis].into()) + 1;
        side.max(0).unsigned_abs()
    };
    (0..D).map(side).product()
}

/// In one quadrant, the gaps from any corner outward form a triangle, or in space a tetrahedron. A
/// rectangle holds the triangle at its nearest corner, less the two that start past its far edges.
/// Those two overlap in a fourth, which is given back:
///
/// ```text
/// # # # a a a
/// # # # a a        # inside the rectangle
/// b b b x          a, b past an edge
/// b b b            x past both
/// b b
/// b
/// ```
///
/// So along each axis, and on each side of the centre, the border adds what starts at its near end and
/// takes away what starts past its far end.
#[inline]
#[expect(
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "the sum wraps, and wraps back"
)]
fn in_diamond<const D: usize>(border: Rect<i32, D>, level: u64) -> u64 {
    let ends = |axis: usize| {
        let (min, max) = (i64::from(border.min[axis]), i64::from(border.max[axis]));
        [(min.max(0), 1), ((max + 1).max(0), -1), ((-max).max(1), 1), ((1 - min).max(1), -1)]
    };
    let layers: &[(i64, i64)] = if D == 2 { &[(0, 1)] } else { &ends(D - 1) };
    // A triangle has e(e + 1) / 2 gaps, and a tetrahedron e(e + 1)(e + 2) / 6. Before the division
    // the sum is under 2^64, though it may pass that on the way.
    let mut sum = 0_i64;
    for (row, row_sign) in ends(0) {
        for (col, col_sign) in ends(1) {
            for (layer, layer_sign) in layers {
                let edge = (level as i64 - row - col - layer).max(0);
                let multiple = edge * (edge + 1) * if D == 2 { 1 } else { edge + 2 };
                sum = sum.wrapping_add(row_sign * col_sign * layer_sign * multiple);
            }
        }
    }
    sum as u64 / if D == 2 { 2 } else { 6 }
}

/// It adds up the circles of the box's slices. A count is the same whichever way the box is sliced, so
/// that is along the axis on which the fewest slices meet the sphere.
#[expect(clippy::cast_possible_truncation, reason = "a depth is at most 2^20")]
fn in_sphere<const D: usize>(border: Rect<i32, D>, level: u64) -> u64 {
    let folded = border.folded();
    let depths = |axis: usize| {
        let nearest = Metric::Euclidean.level(across(folded.min, axis));
        let end = square_root_up(level.saturating_sub(nearest)) as i32;
        (axis, folded.min[axis], end.min(folded.max[axis] + 1))
    };
    let fewer = |a: (_, i32, i32), b: (_, i32, i32)| if a.2 - a.1 < b.2 - b.1 { a } else { b };
    let (axis, start, end) = fewer(fewer(depths(0), depths(1)), depths(D - 1));

    let Zigzag { min, max } = border.zigzag(axis);
    let count = |depth: i32| {
        let slices = u64::from(depth <= max) + u64::from(depth > 0 && -depth >= min);
        slices * in_circle(border.across(axis), level - Metric::Euclidean.level([depth, 0]))
    };
    (start..end).map(count).sum()
}

fn in_circle<const D: usize>(border: Rect<i32, D>, level: u64) -> u64 {
    let border = border.across(2);
    let radius = square_root(level).try_into().unwrap_or(i32::MAX);
    let mut total = u64::from(border.holds([0, 0]));
    let mut last = None;
    for mut quarter in border.quarters() {
        // Cut down to the circle, the quarters that the border does not cut are alike, and are
        // counted only once.
        quarter.max = [quarter.max[0].min(radius), quarter.max[1].min(radius)];
        let count = match last {
            Some((same, count)) if same == quarter => count,
            _ => in_quarter(quarter, level),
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
fn in_quarter(quarter: Rect<i32, 2>, level: u64) -> u64 {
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
