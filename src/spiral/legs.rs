//! A spiral as straight runs of cells.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::{Coordinates, Walk};
use crate::walking::{Run, heading};
use crate::{Heading, Position};

/// A straight run of one or more cells.
///
/// A corner belongs to one leg only. Going outward it starts a leg, so legs have 1, 1, 2, 2, 3,
/// 3 … cells and `len` steps along one reach the start of the next, unless the rectangle clips
/// them. Going inward it ends a leg, so the first leg is a whole side. A reversed spiral has
/// the same legs, each turned round.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Leg<C = Position> {
    run: Run,
    coordinates: PhantomData<C>,
}

impl<C: Coordinates> Leg<C> {
    #[inline]
    fn new(run: Run) -> Self {
        Self { run, coordinates: PhantomData }
    }

    /// The first cell.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Position, Size, Spiral};
    /// let leg = Spiral::inward(Size::new(4, 6), Orientation::SNAIL).walk().legs().next().unwrap();
    /// assert_eq!(leg.first(), Position::new(3, 0));
    /// ```
    #[must_use]
    pub fn first(&self) -> C {
        C::unpack(self.run.first)
    }

    /// The last cell.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Position, Size, Spiral};
    /// let leg = Spiral::inward(Size::new(4, 6), Orientation::SNAIL).walk().legs().next().unwrap();
    /// assert_eq!(leg.last(), Position::new(0, 0));
    /// ```
    #[must_use]
    pub fn last(&self) -> C {
        C::unpack(self.run.last())
    }

    /// The direction from the first cell to the last.
    ///
    /// ```
    /// # use spiral_grid::{Heading, Orientation, Size, Spiral};
    /// let leg = Spiral::inward(Size::new(4, 6), Orientation::SNAIL).walk().legs().next().unwrap();
    /// assert_eq!(leg.heading(), Heading::Up);
    /// ```
    #[must_use]
    pub const fn heading(&self) -> Heading {
        heading(self.run.step)
    }

    /// The number of cells.
    ///
    /// ```
    /// # use spiral_grid::{Orientation, Size, Spiral};
    /// let leg = Spiral::inward(Size::new(4, 6), Orientation::SNAIL).walk().legs().next().unwrap();
    /// assert_eq!(leg.len(), 4);
    /// ```
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "a leg is never empty")]
    pub const fn len(&self) -> u32 {
        self.run.len
    }
}

impl<C: Coordinates + fmt::Debug> fmt::Debug for Leg<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Leg")
            .field("first", &self.first())
            .field("heading", &self.heading())
            .field("len", &self.len())
            .finish()
    }
}

/// The legs of a [`Walk`], made by [`Walk::legs`].
///
/// Taken from the back, legs come in reverse order but still point forward. Their number is
/// found only by stepping through them.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Legs<C = Position> {
    walk: Walk<C>,
}

impl<C: Coordinates> Walk<C> {
    /// The cells still to come as straight runs, to draw or copy a run at a time. A leg's length
    /// counts cells, not steps: to drive a motor, use [`moves`](Self::moves).
    ///
    /// ```
    /// use spiral_grid::{Heading::*, Orientation, Spiral};
    ///
    /// let legs = Spiral::plane(Orientation::SNAIL).rings(..=1).legs();
    /// let runs = legs.map(|leg| (leg.heading(), leg.len()));
    /// assert!(runs.eq([(Up, 1), (Right, 1), (Down, 2), (Left, 2), (Up, 3)]));
    /// ```
    #[inline]
    pub fn legs(&self) -> Legs<C> {
        Legs { walk: self.clone() }
    }
}

impl<C: Coordinates> Iterator for Legs<C> {
    type Item = Leg<C>;

    #[inline]
    fn next(&mut self) -> Option<Leg<C>> {
        self.walk.cells.run(false).map(Leg::new)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.walk.size_hint();
        (least.min(1), most)
    }

    fn last(mut self) -> Option<Leg<C>> {
        self.next_back()
    }
}

impl<C: Coordinates> DoubleEndedIterator for Legs<C> {
    #[inline]
    fn next_back(&mut self) -> Option<Leg<C>> {
        self.walk.cells.run(true).map(|run| Leg::new(run.reversed()))
    }
}

impl<C: Coordinates> FusedIterator for Legs<C> {}
