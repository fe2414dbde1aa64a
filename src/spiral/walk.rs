//! A spiral cell by cell.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Range;

use static_assertions::assert_impl_all;

use super::iterator::iterator;
use super::{Coordinates, Path, Spiral};
use crate::walking::{Route, Stretch, pack, unpack};
use crate::{Position, target};

/// The cells of a [`Spiral`], or of a range of them, in order.
///
/// `len`, `count`, `nth`, `nth_back` and `last` do not step through the cells they pass.
///
/// ```
/// use spiral_grid::{Orientation, Position, Size, Spiral};
///
/// let mut walk = Spiral::outward(Size::square(99_999), Orientation::SNAIL).walk();
/// assert_eq!(walk.next_back(), Some(Position::new(0, 0)));
/// assert_eq!(walk.nth(1), Some(Position::new(49_998, 49_999)));
/// assert_eq!(walk.remaining(), 9_999_800_001 - 3);
/// ```
///
/// # Panics
///
/// `len` and `count` panic rather than wrap when more than `usize::MAX` cells remain, which
/// takes a target with a 16- or 32-bit `usize`. So do the adaptors that ask for `len`, as
/// `take(9).rev()` and `enumerate().rev()` do. [`remaining`](Self::remaining) and
/// [`Spiral::range`] count in `u64` everywhere: write `range(..9).rev()`.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Walk<C = Position> {
    pub(crate) cells: Stretch<Path>,
    coordinates: PhantomData<C>,
}

assert_impl_all!(Walk: Send, Sync, Unpin);

impl<C: Coordinates> Walk<C> {
    #[inline(always)]
    pub(super) fn new(path: Path, indices: Range<u64>) -> Self {
        // A path's cursor cannot tell where the path ends, so the stretch must.
        let indices = indices.start..path.len_before(indices.end);
        Self { cells: Stretch::new(path, indices), coordinates: PhantomData }
    }

    /// The number of cells still to come.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Spiral};
    /// assert_eq!(Spiral::plane(Orientation::SNAIL).range(5..1 << 40).remaining(), (1 << 40) - 5);
    /// ```
    #[must_use]
    #[inline]
    pub fn remaining(&self) -> u64 {
        self.cells.len()
    }

    /// Folds a leg at a time, so that the inner loop has no corner to look out for.
    #[inline(always)]
    fn fold_runs<B>(mut self, backward: bool, mut sum: B, mut f: impl FnMut(B, C) -> B) -> B {
        // Within two rings the legs are so short that a loop for each costs more than it saves.
        if target::HAS_MEMORY_TO_SPARE && self.remaining() <= 25 {
            while let Some(cell) = self.cells.next(backward) {
                sum = f(sum, C::unpack(cell));
            }
            return sum;
        }
        while let Some(run) = self.cells.run(backward) {
            // With the row and the column apart, the loop need not unpack each cell.
            let mut at = unpack(run.first);
            let next = unpack(run.cell(1));
            let down = next.row.wrapping_sub(at.row);
            let right = next.col.wrapping_sub(at.col);
            for _ in 0..run.len {
                sum = f(sum, C::unpack(pack(at.row.into(), at.col.into())));
                at = Position::new(at.row.wrapping_add(down), at.col.wrapping_add(right));
            }
        }
        sum
    }
}

iterator! {
    impl[C: Coordinates] Walk<C> => C;
    cells: cells;
    item: |walk, cell| Some(C::unpack(cell));
    forward {
        #[track_caller]
        fn count(self) -> usize {
            self.len()
        }

        #[inline(always)]
        fn fold<B, F: FnMut(B, C) -> B>(self, init: B, f: F) -> B {
            self.fold_runs(false, init, f)
        }
    }
    backward {
        #[inline(always)]
        fn rfold<B, F: FnMut(B, C) -> B>(self, init: B, f: F) -> B {
            self.fold_runs(true, init, f)
        }
    }
}

impl<C: Coordinates> ExactSizeIterator for Walk<C> {
    #[inline]
    #[track_caller]
    fn len(&self) -> usize {
        let Some(len) = self.size_hint().1 else {
            panic!("more cells remain than a usize can count; use `Walk::remaining`");
        };
        len
    }
}

impl<C: Coordinates> From<Spiral<C>> for Walk<C> {
    #[inline(always)]
    fn from(spiral: Spiral<C>) -> Self {
        spiral.walk()
    }
}

impl<C> fmt::Debug for Walk<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk")
            .field("spiral", &Spiral::<C>::of(self.cells.route))
            .field("indices", &self.cells.indices())
            .finish()
    }
}
