//! The user's coordinates, and the way to and from our own.

use core::fmt::Display;
use core::marker::PhantomData;

use super::Shareable;
use super::rect::{Gap, Rect, each, for_each_axis};

/// A primitive integer of up to 64 bits. The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
#[diagnostic::on_unimplemented(
    message = "a cell's components must be integers of up to 64 bits, and `{Self}` is not one",
    note = "for a position that is between cells, use `spiral_grid::Nearest`",
    note = "for one in floats, choose a whole `size` for a cell and give it `floor(position / side * size)`, worked out in `f64`"
)]
pub trait Integer: Copy + Offsets {}

/// All that the generic code asks of a type. The rest of the work is on numbers of fixed width.
pub(crate) trait Offsets: Shareable {
    const LEAST: Self;
    const ZERO: Self;
    const MOST: Self;

    /// An `i64` that keeps the order of the values and the differences between them. It is the
    /// value itself, except that a 64-bit unsigned one is 2⁶³ less.
    fn widened(self) -> i64;

    /// The inverse of [`widened`](Self::widened).
    fn narrowed(widened: i64) -> Self;

    /// `self + offset` in wrapping arithmetic. The caller knows that the sum is a value of the type.
    fn plus(self, offset: i64) -> Self;

    /// The value as a row or a column. A negative one becomes 2⁶³ or more, which no grid has.
    fn unsigned(self) -> u64;

    /// The value, for a message.
    fn shown(self) -> impl Display;

    /// The value as the side of a cell, if it is 1 or more.
    fn side(self) -> Option<u64>;

    /// The cell that holds this point when cells have that `side`, and how far into it the point is.
    fn in_cells(self, side: Self) -> (Self, u64);
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Integer for $integer {}

        #[allow(clippy::pedantic, clippy::unnecessary_cast, reason = "these casts are the job")]
        impl Offsets for $integer {
            const LEAST: Self = Self::MIN;
            const ZERO: Self = 0;
            const MOST: Self = Self::MAX;

            #[inline(always)]
            fn widened(self) -> i64 {
                self as i64 ^ shift(Self::MAX as u64)
            }

            #[inline(always)]
            fn narrowed(widened: i64) -> Self {
                (widened ^ shift(Self::MAX as u64)) as Self
            }

            #[inline(always)]
            fn plus(self, offset: i64) -> Self {
                self.wrapping_add(offset as Self)
            }

            #[inline(always)]
            fn unsigned(self) -> u64 {
                self as u64
            }

            fn shown(self) -> impl Display {
                self
            }

            #[inline]
            fn side(self) -> Option<u64> {
                (self >= 1).then_some(self as u64)
            }

            // A remainder multiplies, so on AVR this is out of line, as `arithmetic::times` is.
            #[cfg_attr(target_arch = "avr", inline(never))]
            #[cfg_attr(not(target_arch = "avr"), inline)]
            fn in_cells(self, side: Self) -> (Self, u64) {
                // The `max` changes nothing, but shows the optimiser that the division cannot panic.
                let side = side.max(1);
                (self.div_euclid(side), self.rem_euclid(side) as u64)
            }
        }
    )*};
}

integers!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);

/// The bits to flip in a type that goes up to `most`. Flipping the top one takes away 2⁶³.
#[inline(always)]
const fn shift(most: u64) -> i64 {
    if most == u64::MAX { i64::MIN } else { 0 }
}

#[inline(always)]
pub(crate) fn widened<I: Integer, const D: usize>(cell: impl Into<[I; D]>) -> [i64; D] {
    each(&cell.into(), |_, part| part.widened())
}

/// The inverse of [`widened`].
#[inline(always)]
pub(crate) fn narrowed<P: From<[I; D]>, I: Integer, const D: usize>(cell: &[i64; D]) -> P {
    // A closure would be a call for each component in a debug build.
    let mut parts = [I::ZERO; D];
    for_each_axis!(axis in D => {
        parts[axis] = I::narrowed(cell[axis]);
    });
    P::from(parts)
}

/// The border that `within` has set, or else the range of `I`.
#[inline(always)]
pub(crate) fn border<I: Integer, const D: usize>(
    within: Option<[impl Into<[I; D]>; 2]>,
) -> Rect<i64, D> {
    match within {
        Some([min, max]) => Rect { min: widened(min), max: widened(max) },
        None => Rect { min: [I::LEAST.widened(); D], max: [I::MOST.widened(); D] },
    }
}

/// The centre's top left cell, which is all that an iterator needs to turn an offset into a `P`.
pub(crate) struct Origin<P, I, const D: usize> {
    pub cell: [I; D],
    point: PhantomData<fn() -> P>,
}

/// A derived clone would ask for `P: Clone`.
impl<P, I: Clone, const D: usize> Clone for Origin<P, I, D> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { cell: self.cell.clone(), point: PhantomData }
    }
}

impl<P: From<[I; D]>, I: Integer, const D: usize> Origin<P, I, D> {
    #[inline(always)]
    pub fn new(widened: [i64; D]) -> Self {
        Self { cell: narrowed(&widened), point: PhantomData }
    }

    /// The cell at `offset` in our own coordinates.
    #[inline(always)]
    pub fn widened(&self, offset: [i64; D]) -> [i64; D] {
        each(&self.cell, |axis, part| part.widened().wrapping_add(offset[axis]))
    }

    /// The cell at `gap` from a centre of one cell.
    #[inline(always)]
    #[expect(clippy::cast_lossless, reason = "`from` is a call in a debug build")]
    pub fn at_gap(&self, gap: &Gap<D>) -> P {
        let mut cell = self.cell;
        for_each_axis!(axis in D => {
            cell[axis] = self.cell[axis].plus(gap[axis] as i64);
        });
        P::from(cell)
    }

    #[inline(always)]
    pub fn point(&self, offset: [i64; D]) -> P {
        // A closure would be a call for each component in a debug build.
        let mut cell = self.cell;
        for_each_axis!(axis in D => {
            cell[axis] = cell[axis].plus(offset[axis]);
        });
        P::from(cell)
    }
}
