//! The cells of one neighbourhood that another lacks.
//!
//! Such a cell is past the other's border in its row, or else in its column, or else at the wrong
//! distance from the other's centre. Each cause has a part of our rectangle, and after a small move
//! each part is thin. The three are walked side by side, and merged.
//!
//! ```text
//! rows rows rows rows
//! distance ....  cols
//! .... distance  cols
//! ```

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::region::{Border, Cell, Region};
use super::shape::{Rings, distance_at, radius_at};
use super::{Integer, Shape, cell_at, placed};
use crate::stretch::{Advance, Route};
use crate::{Offset, Orientation};

/// The cells that one [`Around`](super::Around) has and another lacks, made by
/// [`Around::difference`](super::Around::difference).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Difference<S: Shape, P, I = i32> {
    centre: [I; 2],
    cells: Merge<S>,
    point: PhantomData<fn() -> P>,
}

impl<S: Shape, P, I> Difference<S, P, I> {
    /// The other's centre is `moved` from ours.
    pub(super) fn new(centre: [I; 2], ours: Region<S>, other: Region<S>, moved: [i64; 2]) -> Self {
        Self { centre, cells: Merge::new(ours, other, moved), point: PhantomData }
    }
}

impl<S: Shape, P: From<[I; 2]>, I: Integer> Iterator for Difference<S, P, I> {
    type Item = P;

    #[inline]
    fn next(&mut self) -> Option<P> {
        Some(placed(self.cells.next()?, self.centre))
    }
}

impl<S: Shape, P: From<[I; 2]>, I: Integer> FusedIterator for Difference<S, P, I> {}

impl<S: Shape, P, I: fmt::Debug> fmt::Debug for Difference<S, P, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Difference")
            .field("shape", &S::NAME)
            .field("centre", &self.centre)
            .finish_non_exhaustive()
    }
}

#[derive(Clone)]
struct Merge<S: Rings> {
    /// By distance, rows and columns.
    parts: [Part<S>; 3],
    /// The first part has a band at the other's hole, then this one at its rim.
    rim: Option<Region<S>>,
    orientation: Orientation,
    other: Region<S>,
    moved: [i64; 2],
}

#[derive(Clone)]
struct Part<S: Rings> {
    head: Option<Cell>,
    cursor: S::Cursor,
    left: u64,
}

impl<S: Rings> Part<S> {
    fn new(region: Region<S>) -> Self {
        let left = if S::IS_ROUND { u64::MAX } else { region.len() };
        let mut part = Self { head: None, cursor: region.seek(0, false), left };
        part.advance();
        part
    }

    fn advance(&mut self) {
        self.head = if self.left > 0 { self.cursor.next() } else { None };
        self.left = self.left.saturating_sub(1);
    }
}

impl<S: Rings> Merge<S> {
    fn new(ours: Region<S>, other: Region<S>, moved: [i64; 2]) -> Self {
        // Clamped where the two are already too far apart to share a cell.
        let [rows, cols] = moved.map(|part| part.clamp(-1 << 33, 1 << 33));
        let [up, right, down, left] = other.border.edges();
        let theirs = [up - rows, right + cols, down + rows, left - cols];
        let mut shared = ours.border.edges();
        let [past_rows, past_cols] =
            [(0, 2), (1, 3)].map(|edges| cut_off(&mut shared, theirs, edges));

        let shared = Region { border: Border::new(shared), ..ours };
        let (start, end) = surely_covered(&other, [rows, cols]).unwrap_or((0, 0));
        let hole = Region { far: shared.far.min(start), ..shared };
        let rim = Some(Region { near: shared.near.max(end), ..shared });
        let past = |border| Part::new(Region { border, ..ours });
        let parts = [Part::new(hole), past(past_rows), past(past_cols)];
        Self { parts, rim, orientation: ours.orientation, other, moved: [rows, cols] }
    }

    fn next(&mut self) -> Option<Cell> {
        let orientation = self.orientation;
        let key = |(row, col): Cell| {
            let distances = orientation.distances(Offset::new(row.into(), col.into()));
            (S::distance((row, col)), S::place_in_ring(distances))
        };
        loop {
            if let Some(rim) = self.rim.take_if(|_| self.parts[0].head.is_none()) {
                self.parts[0] = Part::new(rim);
            }
            let heads = self.parts.iter_mut().filter_map(|part| Some((part.head?, part)));
            let (cell, part) = heads.min_by(|a, b| key(a.0).cmp(&key(b.0)))?;
            part.advance();
            let theirs = [i64::from(cell.0) - self.moved[0], i64::from(cell.1) - self.moved[1]];
            if !cell_at(theirs).is_some_and(|cell| self.other.contains(cell)) {
                return Some(cell);
            }
        }
    }
}

/// Takes from `ours` the least rectangle that holds all of it that is past `theirs` at either of
/// two opposite edges.
fn cut_off(ours: &mut [i64; 4], theirs: [i64; 4], opposite_edges: (usize, usize)) -> Border {
    // The remainders show the optimiser that no index can be out of bounds.
    let (edge, opposite, mut cut) = (opposite_edges.0 % 4, opposite_edges.1 % 4, *ours);
    let (past, kept) = if ours[edge] > theirs[edge] { (edge, opposite) } else { (opposite, edge) };
    if ours[kept] > theirs[kept] {
        // It is past on both sides, so nothing is left.
        ours[past] = -ours[kept] - 1;
    } else {
        cut[kept] = ours[kept].min(-theirs[past] - 1);
        ours[past] = ours[past].min(theirs[past]);
    }
    Border::new(cut)
}

/// The distances from our centre that are in the other's band whatever the direction. By the
/// triangle inequality, they are its band less the move at each end.
fn surely_covered<S: Rings>(other: &Region<S>, moved: [i64; 2]) -> Option<(u64, u64)> {
    let rounded_up = |distance: u64| distance.checked_sub(1).map_or(0, |d| radius_at::<S>(d) + 1);
    let moved = rounded_up(S::distance(cell_at(moved)?));
    let first = if other.near == 0 { 0 } else { rounded_up(other.near) + moved };
    let last = radius_at::<S>(other.far.checked_sub(1)?).checked_sub(moved)?;
    let [first, last] = [first.try_into().ok()?, last.try_into().ok()?].map(distance_at::<S>);
    (first <= last).then_some((first, last + 1))
}
