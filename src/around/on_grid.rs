//! Reading and changing a grid through an `Around`.
//!
//! Each method first cuts the zone down to the grid, so no `?` below ever meets a `None`. They stand in
//! place of `[]`, which would leave a panic in the program.

use core::mem;

use super::{Around, Shape};
use crate::geometry::integer::{Integer, border, narrowed};
use crate::geometry::rect::{Rect, pair};
use crate::grid::flat_inside;
use crate::{Grid, GridIndex, Size, View, ViewMut};

impl<S: Shape, P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer> Around<S, P, I> {
    /// Keeps the cells that are on a grid of this `size`, so that `grid[at]` cannot panic.
    ///
    /// ```
    /// use spiral_grid::{Around, Grid};
    ///
    /// let mut hits = Grid::<u8, 2, 3>::filled(0);
    /// for at in Around::circle((0, 0)).radius(1).inside(hits.size()) {
    ///     hits[at] += 1;
    /// }
    /// assert_eq!(hits.to_string(), "1 1 0\n1 0 0");
    /// ```
    ///
    /// It narrows a border that [`within`](Self::within) has set. A later `within` would replace it, so
    /// call this one last. Only [`wrapping`](Self::wrapping) comes after it, for a grid that is a torus.
    ///
    /// The range of `I` is a border too. With `u8` cells on a grid of side 300, the zone ends at 255, and
    /// that is also where it would wrap.
    #[inline(always)]
    pub fn inside(self, size: Size) -> Self
    where
        P: GridIndex,
    {
        let zero = I::ZERO.widened();
        let old = border(self.within);
        let Rect { min, max } = if size.area() == 0 {
            // An unsigned type has no −1 to be the last cell, so the border is crossed in this way.
            Rect { min: [zero + 1; 2], max: [zero; 2] }
        } else {
            let last = [size.rows - 1, size.cols - 1];
            Rect {
                min: pair(|axis| old.min[axis].max(zero)),
                max: pair(|axis| old.max[axis].min(zero + i64::from(last[axis]))),
            }
        };
        self.within(narrowed(&min), narrowed(&max))
    }
}

/// `$This` is the type of `self`, and `$life` is how long its cells can be borrowed. A `View` is
/// taken by value, so that they can outlive it.
macro_rules! reading {
    ($This:ty, $life:lifetime) => {
        /// Iterates over the cells of `zone` that are on the grid, nearest first. Each comes as its
        /// coordinates and what the grid holds there.
        ///
        /// ```
        /// use spiral_grid::{Around, Grid};
        ///
        /// let map = Grid::from_rows([*b"###.", *b"####", *b"#.##"]);
        /// let free = map.around(Around::circle((0, 0))).find(|&(_, &cell)| cell == b'.');
        /// assert_eq!(free, Some(((2, 1), &b'.')));
        /// ```
        ///
        /// To change cells in this order, walk [`zone.inside(grid.size())`](Around::inside) and index the grid.
        #[inline(always)]
        pub fn around<S: Shape, P: GridIndex + Into<[I; 2]> + From<[I; 2]>, I: Integer>(
            self: $This,
            zone: Around<S, P, I>,
        ) -> impl Iterator<Item = (P, &$life T)> + Clone {
            let (cells, size) = (self.as_slice(), self.size());
            zone.inside(size).walk().map_while(
                #[inline(always)]
                move |at| Some((at, cells.get(flat_inside(at.into(), size))?)),
            )
        }

        /// Iterates over the [runs](Around::rows) of `zone` that are on the grid, from the top. Each comes as
        /// the coordinates of its first cell and a slice of the grid. Where the order does not matter, this is
        /// much quicker than [`around`](Self::around).
        ///
        /// ```
        /// use spiral_grid::{Around, Grid};
        ///
        /// let units = Grid::from_rows([[1, 2, 4], [8, 16, 32]]);
        /// let near = Around::diamond((0, 1)).radius(1);
        /// assert_eq!(units.rows_in(near).flat_map(|(_, row)| row).sum::<u32>(), 1 + 2 + 4 + 16);
        /// ```
        #[inline(always)]
        pub fn rows_in<S: Shape, P: GridIndex + Into<[I; 2]> + From<[I; 2]>, I: Integer>(
            self: $This,
            zone: Around<S, P, I>,
        ) -> impl Iterator<Item = (P, &$life [T])> + Clone {
            let (cells, size) = (self.as_slice(), self.size());
            zone.inside(size).rows().map_while(
                #[inline(always)]
                move |(first, last)| {
                    let run = flat_inside(first.into(), size)..flat_inside(last.into(), size) + 1;
                    Some((first, cells.get(run)?))
                },
            )
        }
    };
}

macro_rules! changing {
    () => {
        /// Like [`rows_in`](Self::rows_in), for changing cells.
        ///
        /// ```
        /// use spiral_grid::{Around, Grid};
        ///
        /// let mut map = Grid::<char, 3, 4>::filled('.');
        /// for (_, row) in map.rows_in_mut(Around::circle((0, 0)).radius(2)) {
        ///     row.fill('#');
        /// }
        /// assert_eq!(map.to_string(), "# # # .\n# # . .\n# . . .");
        /// ```
        #[inline(always)]
        pub fn rows_in_mut<S: Shape, P: GridIndex + Into<[I; 2]> + From<[I; 2]>, I: Integer>(
            &mut self,
            zone: Around<S, P, I>,
        ) -> impl Iterator<Item = (P, &mut [T])> {
            let size = self.size();
            // Runs come in the order of the slice, so each is split off the front of what is left of it.
            let (mut later, mut passed) = (self.as_mut_slice(), 0);
            zone.inside(size).rows().map_while(
                #[inline(always)]
                move |(first, last)| {
                    let start = flat_inside(first.into(), size);
                    let end = flat_inside(last.into(), size) + 1;
                    let through_run;
                    (through_run, later) =
                        mem::take(&mut later).split_at_mut_checked(end - passed)?;
                    let run = through_run.get_mut(start - passed..)?;
                    passed = end;
                    Some((first, run))
                },
            )
        }
    };
}

impl<T, const N: usize, const M: usize> Grid<T, N, M> {
    reading!(&Self, '_);
    changing!();
}

impl<'a, T> View<'a, T> {
    reading!(Self, 'a);
}

impl<T> ViewMut<'_, T> {
    reading!(&Self, '_);
    changing!();
}
