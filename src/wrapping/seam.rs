//! One axis of a map, unrolled round a zone's centre.
//!
//! Of the endless copies of an axis of `n` cells, a zone sees the `n` that are nearest to its centre. We
//! number those as the border numbers its own, so that they always fit. That is the map, turned until the
//! centre is in its middle:
//!
//! ```text
//! unrolled     0 1 2 3 4 5 6 7      the centre is at 4
//! on the map   5 6 7|0 1 2 3 4      it is at 1, and | is the seam
//! ```
//!
//! A `Nearest` then numbers them afresh, so that its centre is 0: see [`Seam::centred`]. Every
//! number here is in our own coordinates, which are `i64`s.

use crate::geometry::rect::{each, for_each_axis};

#[derive(Clone, Copy)]
pub(super) struct Seam {
    /// The zone's centre, unrolled. Of a wide centre, it is the first cell.
    pub centre: i64,
    /// The first and the last of the unrolled cells.
    pub ends: [i64; 2],
    /// The last unrolled cell before the seam.
    last_before: i64,
    /// What to add to a cell before the seam, and to one after it, in wrapping arithmetic.
    shifts: [i64; 2],
    /// The first and the last cell on the map.
    border: [i64; 2],
    wraps: bool,
}

impl Seam {
    /// The axis that has this `border`, for a zone with this `centre`. `below` is given the number of
    /// cells less 1, and says how many of those that the zone sees are below its centre.
    #[inline(always)]
    #[expect(clippy::cast_possible_wrap, reason = "a shift is added in wrapping arithmetic")]
    pub fn new(border: [i64; 2], wraps: bool, centre: i64, below: impl Fn(u64) -> u64) -> Self {
        let [min, max] = border;
        if !wraps || min > max {
            return Self {
                centre,
                ends: border,
                last_before: i64::MAX,
                shifts: [0; 2],
                border,
                wraps: false,
            };
        }
        // The number of cells may be 2⁶⁴, and this always fits.
        let span = max.abs_diff(min);
        let (place, below) = (place(centre, min, span), below(span));
        // The first unrolled cell is this far into the map: `(place − below) mod n`, without forming `n`.
        // A cell before the seam moves on by that, and one after it by that less `n`.
        let first = if place >= below { place - below } else { span - (below - place - 1) };
        Self {
            centre: min.wrapping_add_unsigned(below),
            ends: border,
            last_before: max.wrapping_sub_unsigned(first),
            shifts: [first as i64, first.wrapping_sub(span).wrapping_sub(1) as i64],
            border,
            wraps,
        }
    }

    /// The same axis, numbered so that the centre is at 0. Cells that then do not fit are past any
    /// radius, and all take the last number that does.
    #[inline]
    pub fn centred(self) -> Self {
        Self {
            centre: 0,
            ends: self.ends.map(|end| end.saturating_sub(self.centre)),
            last_before: self.last_before.saturating_sub(self.centre),
            shifts: self.shifts.map(|shift| shift.wrapping_add(self.centre)),
            ..self
        }
    }

    #[inline(always)]
    fn on_map(&self, cell: i64) -> i64 {
        cell.wrapping_add(if cell <= self.last_before { self.shifts[0] } else { self.shifts[1] })
    }

    /// The inverse of [`on_map`](Self::on_map), for a cell that is inside the border.
    #[inline]
    fn unrolled(&self, cell: i64) -> Option<i64> {
        if !self.wraps {
            let [min, max] = self.border;
            return (min..=max).contains(&cell).then_some(cell.saturating_sub(self.shifts[0]));
        }
        let [first, last] = self.ends;
        let mut candidates = self.shifts.into_iter().map(|shift| cell.wrapping_sub(shift));
        candidates.find(|&at| first <= at && at <= last && self.on_map(at) == cell)
    }

    /// [`unrolled`](Self::unrolled) for any cell of an `Around`, which numbers an axis that does not wrap
    /// as the map does.
    #[inline]
    pub fn unrolled_copy(&self, cell: i64) -> i64 {
        let [min, max] = self.border;
        let copy = || min.wrapping_add_unsigned(place(cell, min, max.abs_diff(min)));
        if self.wraps { self.unrolled(copy()).unwrap_or(cell) } else { cell }
    }

    /// Our centre and ends as `observer` numbers its cells, at the copy of them that is nearest to it.
    fn seen_by(self, observer: &Self, has_hole: bool) -> Option<Self> {
        let on_map = self.on_map(self.centre);
        let centre = match (self.wraps, observer.wraps) {
            // An axis that does not wrap has one shift.
            (false, false) => on_map.checked_sub(observer.shifts[0])?,
            (true, true) if self.border == observer.border => observer.unrolled(on_map)?,
            _ => return None,
        };
        // What is near enough to any copy of the centre is near enough to the nearest. Only what must also
        // be far enough has to be kept to the one copy of the map.
        if self.wraps && !has_hole {
            return Some(Self { centre, ends: [i64::MIN, i64::MAX], ..self });
        }
        let moved = |end: i64| match end.abs_diff(self.centre) {
            length if end < self.centre => centre.saturating_sub_unsigned(length),
            length => centre.saturating_add_unsigned(length),
        };
        Some(Self { centre, ends: self.ends.map(moved), ..self })
    }
}

/// How far `cell` is into the copy of the map that holds it. That takes a division only if it is outside
/// the border, and the number of cells then fits.
#[inline(always)]
fn place(cell: i64, min: i64, span: u64) -> u64 {
    // The `max` changes nothing, but shows the optimiser that the division cannot panic.
    let cells = span.saturating_add(1).max(1);
    match cell.abs_diff(min) {
        before if cell < min => span - (before - 1) % cells,
        after if after > span => after % cells,
        inside => inside,
    }
}

/// Where an unrolled `cell` is on the map.
#[inline(always)]
pub(super) fn on_map<const D: usize>(seams: &[Seam; D], cell: &[i64; D]) -> [i64; D] {
    let mut moved = *cell;
    for_each_axis!(axis in D => {
        moved[axis] = seams[axis].on_map(cell[axis]);
    });
    moved
}

/// The inverse of [`on_map`], for a cell that is inside the border.
#[inline]
pub(super) fn unrolled<const D: usize>(seams: &[Seam; D], mut cell: [i64; D]) -> Option<[i64; D]> {
    for_each_axis!(axis in D => {
        cell[axis] = seams[axis].unrolled(cell[axis])?;
    });
    Some(cell)
}

/// The centre and the ends of a zone's copy that is nearest to `observer`. If the two maps differ, there
/// is no such copy, and its ends are crossed.
pub(super) fn nearest_copy<const D: usize>(
    seams: &[Seam; D],
    observer: &[Seam; D],
    has_hole: bool,
) -> [Seam; D] {
    each(seams, |axis, seam| {
        seam.seen_by(&observer[axis % D], has_hole).unwrap_or(Seam { ends: [1, 0], ..seam })
    })
}
