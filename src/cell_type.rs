//! The number types that a snail or a tornado can keep in its cells.

use core::fmt::{Debug, Display};

use num_traits::{PrimInt, Unsigned};
use typewit::TypeEq;

/// `u8`, `u16`, `u32` or `u64`: a number that [`snail`](crate::snail) and
/// [`tornado`](crate::tornado) can keep in a cell. The trait is sealed, and what its
/// private supertrait brings into scope is not part of the API.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
pub trait CellType: Copy + Ord + Debug + Display + Into<u64> + Arithmetic {}

pub(crate) trait Arithmetic: PrimInt + Unsigned + 'static {
    const LARGEST: u64;
    const WHICH: Which<Self>;

    /// Narrows a value that the caller knows to fit.
    fn narrow(value: u64) -> Self;
}

/// Which of the four types `T` is, with a proof that lets a `const fn` treat it as that type.
pub(crate) enum Which<T> {
    U8(TypeEq<T, u8>),
    U16(TypeEq<T, u16>),
    U32(TypeEq<T, u32>),
    U64(TypeEq<T, u64>),
}

/// [`Arithmetic::narrow`] for a `const fn`, which cannot call a trait's methods.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "it fits")]
pub(crate) const fn const_narrow<T: CellType>(value: u64) -> T {
    match T::WHICH {
        Which::U8(same) => same.to_left(value as u8),
        Which::U16(same) => same.to_left(value as u16),
        Which::U32(same) => same.to_left(value as u32),
        Which::U64(same) => same.to_left(value),
    }
}

macro_rules! cell_types {
    ($($cell:ident $which:ident),*) => {$(
        impl CellType for $cell {}

        #[allow(clippy::cast_lossless, clippy::cast_possible_truncation)]
        impl Arithmetic for $cell {
            const LARGEST: u64 = <$cell>::MAX as u64;
            const WHICH: Which<Self> = Which::$which(TypeEq::NEW);

            #[inline]
            fn narrow(value: u64) -> Self {
                debug_assert!(value <= Self::LARGEST);
                value as Self
            }
        }
    )*};
}

cell_types!(u8 U8, u16 U16, u32 U32, u64 U64);
