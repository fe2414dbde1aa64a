//! The first cells of a walk, as a table that the compiler works out.
//!
//! A `const fn` cannot call a trait's methods, so it cannot use a shape's cursor. It collects gaps
//! and sorts them instead, by the same levels and the same order within a ring.

use super::machinery::block::Block;
use super::machinery::scope::Scope;
use super::shapes::order::place_in_ring;
use super::shapes::region::Region;
use super::{Around, Shape};
use crate::arithmetic::{max, min};
use crate::cell_type::const_narrow;
use crate::geometry::rect::{Gap, Rect};
use crate::{CellType, Position, Size, Wiring};

macro_rules! tables {
    ($($integer:ident),*) => {$(
        impl<S: Shape> Around<S, [$integer; 2], $integer> {
            /// The first `N` cells of the [walk](Self::walk), for a `static` or a `const`. It is
            /// there for `[i8; 2]` and `[i16; 2]` cells, so give the centre a suffix that says which.
            ///
            /// The compiler limits its own work, and admits 10,000 cells of any shape. For more, or
            /// for a [`beyond`](Self::beyond) in the thousands, allow the lint
            /// `long_running_const_eval`.
            ///
            /// ```
            /// # use spiral_grid::Around;
            #[doc = concat!(
                "static NEAR: [[", stringify!($integer), "; 2]; 81] = Around::circle([0_",
                stringify!($integer), ", 0]).table();"
            )]
            /// assert_eq!((NEAR[1], NEAR[80]), ([-1, 0], [-4, -3]));
            /// ```
            ///
            /// # Panics
            ///
            /// If there are fewer than `N` cells. In a constant, that is a compile error.
            #[must_use]
            #[track_caller]
            #[expect(clippy::cast_possible_truncation, reason = "the type's range is a border")]
            pub const fn table<const N: usize>(&self) -> [[$integer; 2]; N] {
                const fn widened([row, col]: [$integer; 2]) -> [i64; 2] {
                    [row as i64, col as i64]
                }

                let [min, max] = match self.within {
                    Some(corners) => corners,
                    None => [[$integer::MIN; 2], [$integer::MAX; 2]],
                };
                let border = Rect { min: widened(min), max: widened(max) };
                let scope = self.scope_of([widened(self.centre), widened(self.corner)], border, [S::REACH; 2]);
                let cells = first_cells::<S, N>(scope);
                let mut table = [[0; 2]; N];
                let mut i = 0;
                while i < N {
                    table[i] = [cells[i][0] as $integer, cells[i][1] as $integer];
                    i += 1;
                }
                table
            }
        }
    )*};
}

tables!(i8, i16);

impl<S: Shape> Around<S, Position, u32> {
    /// The first `N` cells of the [walk](Self::walk) that are on a panel of `size`, as the numbers
    /// of their LEDs, for a `static` or a `const`. A border set by [`within`](Self::within) holds as
    /// well. The compiler admits a panel of 128 × 128; for more, allow the lint
    /// `long_running_const_eval`.
    ///
    /// The table has the order, and not where each ring ends. For a table of each LED's distance, see the
    /// example `led_matrix.rs`.
    ///
    /// ```
    /// use spiral_grid::{Around, Corner, Position, Size, Wiring};
    ///
    /// // A ripple from the middle four LEDs.
    /// const PANEL: Wiring = Wiring::rows(Corner::TopLeft).serpentine();
    /// static RIPPLE: [u8; 256] = Around::circle(Position::new(7, 7))
    ///     .spanning(Position::new(8, 8))
    ///     .led_table(Size::square(16), PANEL);
    /// assert_eq!(RIPPLE[..6], [120, 119, 135, 136, 103, 104]);
    /// ```
    ///
    /// # Panics
    ///
    /// If the panel has fewer than `N` of the cells, or the number of one does not fit in a `T`. In a
    /// constant, each is a compile error. If `T` has fewer than `N` values, as `u8` has for 300 LEDs, that is a
    /// compile error even outside a constant.
    #[must_use]
    #[track_caller]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "on the panel")]
    pub const fn led_table<T: CellType, const N: usize>(
        &self,
        size: Size,
        wiring: Wiring,
    ) -> [T; N] {
        const fn widened(Position { row, col }: Position) -> [i64; 2] {
            [row as i64, col as i64]
        }

        // No two LEDs have one number. Which numbers they have is known only from the arguments.
        const {
            let fits = N.saturating_sub(1) as u64 <= T::LARGEST;
            assert!(fits, "the cell type is too narrow for the number of an LED");
        }
        let mut border = Rect { min: [0; 2], max: [size.rows as i64 - 1, size.cols as i64 - 1] };
        if let Some([first, last]) = self.within {
            border.min = widened(first);
            border.max = [min(border.max[0], last.row as i64), min(border.max[1], last.col as i64)];
        }
        let scope =
            self.scope_of([widened(self.centre), widened(self.corner)], border, [S::REACH; 2]);
        let cells = first_cells::<S, N>(scope);
        let mut table = [const_narrow(0); N];
        let mut i = 0;
        while i < N {
            let led =
                wiring.led(size, Position::new(cells[i][0] as u32, cells[i][1] as u32)) as u64;
            assert!(led <= T::LARGEST, "the cell type is too narrow for the number of an LED");
            table[i] = const_narrow(led);
            i += 1;
        }
        table
    }
}

#[track_caller]
const fn first_cells<S: Shape, const N: usize>(scope: Scope<S, 2>) -> [[i64; 2]; N] {
    // Each gap has at least one cell, so `N` gaps are enough.
    let gaps = first_gaps::<S, N>(scope.region);
    let [top, left] = scope.centre.min;
    let extent = scope.extent();
    let mut cells = [[0; 2]; N];
    let mut len = 0;
    let mut i = 0;
    while len < N {
        let KeyedGap { key, gap } = gaps[i];
        assert!(key != KeyedGap::NONE.key, "there are too few cells for a table of this length");
        let mut block = Some(Block::new(gap, extent, scope.region.orientation, false));
        while let (Some(current), true) = (block, len < N) {
            let [row, col] = current.spot.offset();
            cells[len] = [top + row, left + col];
            len += 1;
            block = current.next(extent);
        }
        i += 1;
    }
    cells
}

/// A gap, and a key that sorts it by level and then within its ring.
#[derive(Clone, Copy)]
struct KeyedGap {
    key: u128,
    gap: Gap<2>,
}

impl KeyedGap {
    /// It sorts after every gap.
    const NONE: Self = Self { key: u128::MAX, gap: [0; 2] };
}

/// The first `N` gaps of `region` in order, filled up with [`KeyedGap::NONE`] if there are fewer.
///
/// The region may be vast, so it is searched a band at a time, each twice as thick as the last. A
/// heap keeps the `N` earliest gaps so far, with the latest of them on top.
#[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]
const fn first_gaps<S: Shape, const N: usize>(region: Region<2>) -> [KeyedGap; N] {
    let mut heap = [KeyedGap::NONE; N];
    let Rect { min: nearest, max: farthest } = region.border.folded();
    // Every level here is under 2^63, so it fits in an `i64`.
    let mut near = max(region.near as i64, S::METRIC.level(nearest) as i64) as u64;
    let end = min(region.far as i64, S::METRIC.level(farthest) as i64 + 1) as u64;
    let mut thickness = 1;
    while N > 0 && heap[0].key == KeyedGap::NONE.key && region.has_levels() && near < end {
        let radius = min(S::METRIC.distance_up(near) as i64 + thickness, S::REACH as i64);
        let far = min(S::METRIC.level_at(radius as u32) as i64 + 1, end as i64) as u64;
        let mut row = max(region.border.min[0] as i64, -radius);
        while row <= min(region.border.max[0] as i64, radius) {
            offer_row::<S>(&mut heap, Region { near, far, ..region }, row as i32);
            row += 1;
        }
        near = far;
        thickness *= 2;
    }
    // Moving the top to the end, again and again, sorts a heap.
    let mut len = N;
    while len > 1 {
        len -= 1;
        let last = heap[len];
        heap[len] = heap[0];
        replace_top(heap.split_at_mut(len).0, last);
    }
    heap
}

/// Offers the heap each gap that `band` has in `row`.
#[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap, reason = "within reach")]
const fn offer_row<S: Shape>(heap: &mut [KeyedGap], band: Region<2>, row: i32) {
    // The columns go by absolute value, from the first that is not in the band's hole.
    let folded = band.border.folded();
    let end = folded.max[1] as i64 + 1;
    let hole = S::METRIC.distance_up(S::METRIC.needed(band.near, S::METRIC.level([row, 0])));
    let mut col = max(folded.min[1] as i64, hole as i64);
    while col < end && S::METRIC.level([row, col as i32]) < band.far {
        offer::<S>(heap, band, [row, col as i32]);
        if col > 0 {
            offer::<S>(heap, band, [row, -col as i32]);
        }
        col += 1;
    }
}

const fn offer<S: Shape>(heap: &mut [KeyedGap], band: Region<2>, gap: Gap<2>) {
    if gap[1] < band.border.min[1] || gap[1] > band.border.max[1] {
        return;
    }
    let (quarter, beside) = place_in_ring(S::METRIC, band.orientation, gap);
    let in_ring = (quarter as u128) << 32 | beside.abs_diff(i32::MIN) as u128;
    let key = (S::METRIC.level(gap) as u128) << 64 | in_ring;
    if key < heap[0].key {
        replace_top(heap, KeyedGap { key, gap });
    }
}

/// Drops the top of a heap, and lets `keyed` sink from there to its place.
const fn replace_top(heap: &mut [KeyedGap], keyed: KeyedGap) {
    let len = heap.len();
    let mut at = 0;
    while 2 * at + 1 < len {
        let mut child = 2 * at + 1;
        if child + 1 < len && heap[child + 1].key > heap[child].key {
            child += 1;
        }
        if heap[child].key <= keyed.key {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = keyed;
}
