//! A spiral cell by cell.

use core::iter::FusedIterator;
use core::ops::Range;

use static_assertions::assert_impl_all;

use super::{Coordinates, Leg, Legs, Spiral};
use crate::{Position, Size};

/// The cells of a [`Spiral`], or of a stretch of one, in order.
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
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Walk<C = Position> {
    front: Cursor,
    middle: Legs<C>,
    back: Cursor,
}

assert_impl_all!(Walk: Send, Sync, Unpin);

/// What is left of a leg that one end of a walk has begun.
#[derive(Clone, Copy, Debug, Default)]
struct Cursor {
    next: Position,
    step: (i32, i32),
    left: u32,
}

impl Cursor {
    #[inline]
    fn forward<C: Coordinates>(leg: Leg<C>) -> Self {
        let (row, col) = leg.heading().step();
        Self { next: leg.cell(0), step: (row.into(), col.into()), left: leg.len() }
    }

    #[inline]
    fn backward<C: Coordinates>(leg: Leg<C>) -> Self {
        let Self { step: (row, col), left, .. } = Self::forward(leg);
        Self { next: leg.cell(left - 1), step: (-row, -col), left }
    }

    /// Takes a cell, of which one must be left.
    #[inline]
    fn pop<C: Coordinates>(&mut self) -> C {
        let cell = self.next;
        // The step after the last cell may leave the rectangle; that position is never used.
        self.next.row = cell.row.wrapping_add_signed(self.step.0);
        self.next.col = cell.col.wrapping_add_signed(self.step.1);
        self.left -= 1;
        C::from_frame(cell)
    }

    #[inline]
    fn fold<C: Coordinates, B>(mut self, init: B, f: &mut impl FnMut(B, C) -> B) -> B {
        (0..self.left).fold(init, |sum, _| f(sum, self.pop()))
    }
}

impl<C: Coordinates> Walk<C> {
    #[inline]
    pub(super) fn new(legs: Legs<C>) -> Self {
        Self { front: Cursor::default(), middle: legs, back: Cursor::default() }
    }

    /// The number of cells still to come.
    #[must_use]
    pub fn remaining(&self) -> u64 {
        let indices = self.indices();
        indices.end - indices.start
    }

    /// The cells still to come as straight runs, to move a motor or copy a run at a time.
    ///
    /// ```
    /// use spiral_grid::{Heading::*, Orientation, Spiral};
    ///
    /// let legs = Spiral::plane(Orientation::SNAIL).rings(..=1).legs();
    /// let moves = legs.map(|leg| (leg.heading(), leg.len()));
    /// assert!(moves.eq([(Up, 1), (Right, 1), (Down, 2), (Left, 2), (Up, 3)]));
    /// ```
    pub fn legs(&self) -> Legs<C> {
        Legs::new(self.middle.frame, self.indices())
    }

    pub(super) fn size(&self) -> Size {
        self.middle.frame.size
    }

    #[inline]
    fn indices(&self) -> Range<u64> {
        let middle = &self.middle.indices;
        middle.start - u64::from(self.front.left)..middle.end + u64::from(self.back.left)
    }

    /// Drops `front` cells from the front and `back` from the back.
    #[inline]
    fn shorten(&mut self, front: u64, back: u64) {
        let Range { start, end } = self.indices();
        let indices = start.saturating_add(front)..end.saturating_sub(back);
        *self = Self::new(Legs::new(self.middle.frame, indices));
    }
}

impl<C: Coordinates> Iterator for Walk<C> {
    type Item = C;

    #[inline]
    fn next(&mut self) -> Option<C> {
        if self.front.left == 0 {
            if self.middle.indices.is_empty() {
                // Only the leg that the back has begun is left: take it over.
                self.shorten(0, 0);
            }
            self.front = Cursor::forward(self.middle.next()?);
        }
        Some(self.front.pop())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = usize::try_from(self.remaining()).ok();
        (len.unwrap_or(usize::MAX), len)
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<C> {
        self.shorten(n as u64, 0);
        self.next()
    }

    #[track_caller]
    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<C> {
        self.next_back()
    }

    #[inline]
    fn fold<B, F: FnMut(B, C) -> B>(self, init: B, mut f: F) -> B {
        self.legs().fold(init, |sum, leg| Cursor::forward(leg).fold(sum, &mut f))
    }
}

impl<C: Coordinates> DoubleEndedIterator for Walk<C> {
    #[inline]
    fn next_back(&mut self) -> Option<C> {
        if self.back.left == 0 {
            if self.middle.indices.is_empty() {
                self.shorten(0, 0);
            }
            self.back = Cursor::backward(self.middle.next_back()?);
        }
        Some(self.back.pop())
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<C> {
        self.shorten(0, n as u64);
        self.next_back()
    }

    #[inline]
    fn rfold<B, F: FnMut(B, C) -> B>(self, init: B, mut f: F) -> B {
        self.legs().rfold(init, |sum, leg| Cursor::backward(leg).fold(sum, &mut f))
    }
}

impl<C: Coordinates> ExactSizeIterator for Walk<C> {
    #[track_caller]
    fn len(&self) -> usize {
        let Some(len) = self.size_hint().1 else {
            panic!("more cells remain than a usize can count; use `Walk::remaining`");
        };
        len
    }
}

impl<C: Coordinates> FusedIterator for Walk<C> {}

impl<C: Coordinates> From<Spiral<C>> for Walk<C> {
    fn from(spiral: Spiral<C>) -> Self {
        spiral.walk()
    }
}
