//! The cells of a zone as runs, for work that needs no order.
//!
//! A *row* is the cells that differ only in their last component. Its other components use up a part of
//! the radius, and what is left says how far the row reaches to each side. A hole is measured in the same
//! way, and cuts the row in two:
//!
//! ```text
//! . . # # # . .      one run
//! # # . + . # #      two runs
//! ```

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::machinery::scope::Scope;
use super::shapes::Shape;
use crate::arithmetic::{max, min};
use crate::geometry::integer::{Integer, narrowed};
use crate::geometry::rect::{Rect, for_each_axis};

/// The runs of an [`Around`](super::Around), each as its first and its last cell. It is made by
/// [`Around::rows`](super::Around::rows).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Rows<S, P, I = i32, const D: usize = 2> {
    scope: Scope<S, D>,
    /// The box whose rows are tried.
    cells: Rect<i64, D>,
    /// The first cell of the next row to try.
    next_row: Option<[i64; D]>,
    /// The second run of the last row, if a hole cut it.
    past_hole: Option<Rect<i64, D>>,
    point: PhantomData<fn() -> (P, I)>,
}

impl<S: Shape<D>, P, I, const D: usize> Rows<S, P, I, D> {
    #[inline(always)]
    pub(super) fn new(scope: Scope<S, D>) -> Self {
        let boxed = scope.shape.boxed(scope.region);
        let cells = scope.cells(boxed.border);
        let next_row = if boxed.has_levels() { Some(cells.min) } else { None };
        Self { scope, cells, next_row, past_hole: None, point: PhantomData }
    }

    /// Takes the next row. The components before the last count up as the digits of a number do.
    #[inline(always)]
    fn take_row(&mut self) -> Option<[i64; D]> {
        let row = self.next_row?;
        let mut next = row;
        if row[D - 2] < self.cells.max[D - 2] {
            next[D - 2] += 1;
        } else if row[0] < self.cells.max[0] {
            next[0] += 1;
            next[1] = self.cells.min[1];
        } else {
            self.next_row = None;
            return Some(row);
        }
        self.next_row = Some(next);
        Some(row)
    }

    /// The cells of `row` whose last gap is from `first` to `last`, if the border has any.
    #[inline(always)]
    fn run(&self, row: [i64; D], first: i64, last: i64) -> Option<Rect<i64, D>> {
        let border = &self.scope.region.border;
        let first = max(first, border.min[D - 1].into());
        let last = min(last, border.max[D - 1].into());
        if first > last {
            return None;
        }
        let mut run = Rect { min: row, max: row };
        [run.min[D - 1], run.max[D - 1]] = self.scope.cells_along(D - 1, first, last);
        Some(run)
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "the row is inside the border")]
    fn next_run(&mut self) -> Option<Rect<i64, D>> {
        let Scope { shape, region, .. } = self.scope;
        loop {
            // Only a hole leaves a second run. Saying so lets the optimiser drop this for a whole shape.
            if region.near > 0 && self.past_hole.is_some() {
                return self.past_hole.take();
            }
            let row = self.take_row()?;
            let mut gap = [0; D];
            for_each_axis!(axis in D - 1 => {
                // `Scope::gap_along` would also guard against overflow, which a row of the box cannot cause.
                gap[axis] = (row[axis] - self.scope.foot(row, axis)) as i32;
            });
            let width = shape.width_under(region.far, gap, D - 1);
            let hole = shape.width_under(region.near, gap, D - 1);
            let run = if hole == 0 {
                self.run(row, 1 - width, width - 1)
            } else {
                self.past_hole = self.run(row, hole, width - 1);
                self.run(row, 1 - width, -hole)
            };
            if run.is_some() {
                return run;
            }
        }
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> Iterator for Rows<S, P, I, D> {
    type Item = (P, P);

    #[inline(always)]
    fn next(&mut self) -> Option<(P, P)> {
        let Rect { min, max } = self.next_run()?;
        Some((narrowed(&min), narrowed(&max)))
    }
}

impl<S: Shape<D>, P: From<[I; D]>, I: Integer, const D: usize> FusedIterator for Rows<S, P, I, D> {}

impl<S: Shape<D>, P, I, const D: usize> fmt::Debug for Rows<S, P, I, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rows").field("shape", &S::NAME).finish_non_exhaustive()
    }
}
