//! A spiral as straight runs of cells.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::Range;

use super::{Coordinates, Frame};
use crate::{Heading, Position};

/// A straight run of one or more cells.
///
/// A corner belongs to one leg only. Going outward it starts a leg, so legs have 1, 1, 2, 2, 3,
/// 3 … cells and `len` steps along one reach the start of the next, unless the rectangle clips
/// them. Going inward it ends a leg, so the first leg is a whole side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Leg<C = Position> {
    first: Position,
    heading: Heading,
    len: u32,
    coordinates: PhantomData<C>,
}

impl<C> Leg<C> {
    pub(super) const fn new(first: Position, heading: Heading, len: u32) -> Self {
        Self { first, heading, len, coordinates: PhantomData }
    }

    /// The cell `steps` from the first, for `steps` under `len`.
    #[inline]
    pub(super) const fn cell(&self, steps: u32) -> Position {
        let Position { row, col } = self.first;
        match self.heading {
            Heading::Up => Position::new(row - steps, col),
            Heading::Right => Position::new(row, col + steps),
            Heading::Down => Position::new(row + steps, col),
            Heading::Left => Position::new(row, col - steps),
        }
    }
}

impl<C: Coordinates> Leg<C> {
    /// The first cell.
    #[must_use]
    pub fn first(&self) -> C {
        C::from_frame(self.first)
    }

    /// The last cell.
    #[must_use]
    pub fn last(&self) -> C {
        C::from_frame(self.cell(self.len - 1))
    }

    /// The direction from the first cell to the last.
    #[must_use]
    pub const fn heading(&self) -> Heading {
        self.heading
    }

    /// The number of cells.
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "a leg is never empty")]
    pub const fn len(&self) -> u32 {
        self.len
    }
}

impl<C: Coordinates + fmt::Debug> fmt::Debug for Leg<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Leg")
            .field("first", &self.first())
            .field("heading", &self.heading)
            .field("len", &self.len)
            .finish()
    }
}

/// The legs of a [`Walk`](crate::Walk), made by [`Walk::legs`](crate::Walk::legs).
///
/// Taken from the back, legs come in reverse order but still point forward. Their number is
/// found only by stepping through them.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Legs<C = Position> {
    pub(super) frame: Frame,
    /// The indices of the cells still to come.
    pub(super) indices: Range<u64>,
    /// The numbers of the legs that hold them, with perhaps some empty ones at either end.
    numbers: Range<i64>,
    coordinates: PhantomData<C>,
}

impl<C> Legs<C> {
    pub(super) fn new(frame: Frame, indices: Range<u64>) -> Self {
        let end = indices.end.min(frame.size.area());
        let indices = indices.start.min(end)..end;
        let numbers = if indices.is_empty() {
            0..0
        } else {
            frame.leg_of_index(indices.start)..frame.leg_of_index(end - 1) + 1
        };
        Self { frame, indices, numbers, coordinates: PhantomData }
    }

    /// The cells of leg `number` that are still to come, if any.
    ///
    /// Every ring between the nearest and the farthest has a cell in the rectangle, so a search
    /// for the next leg passes at most six empty ones.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "distances within one leg")]
    fn trimmed(&self, number: i64) -> Option<Leg<C>> {
        let (leg, first) = (self.frame.leg(number)?, self.frame.cells_before(number));
        let start = first.max(self.indices.start);
        let end = (first + u64::from(leg.len)).min(self.indices.end);
        Some(Leg::new(leg.cell((start - first) as u32), leg.heading, (end - start) as u32))
    }
}

impl<C: Coordinates> Iterator for Legs<C> {
    type Item = Leg<C>;

    #[inline]
    fn next(&mut self) -> Option<Leg<C>> {
        while let Some(number) = self.numbers.next() {
            if let Some(leg) = self.trimmed(number) {
                self.indices.start += u64::from(leg.len);
                return Some(leg);
            }
        }
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::from(!self.indices.is_empty()), self.numbers.size_hint().1)
    }

    fn last(mut self) -> Option<Leg<C>> {
        self.next_back()
    }
}

impl<C: Coordinates> DoubleEndedIterator for Legs<C> {
    #[inline]
    fn next_back(&mut self) -> Option<Leg<C>> {
        while let Some(number) = self.numbers.next_back() {
            if let Some(leg) = self.trimmed(number) {
                self.indices.end -= u64::from(leg.len);
                return Some(leg);
            }
        }
        None
    }
}

impl<C: Coordinates> FusedIterator for Legs<C> {}
