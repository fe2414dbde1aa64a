//! The number types that a snail or a tornado can keep in its cells.

use core::fmt::{Debug, Display};

use num_traits::{PrimInt, Unsigned};

/// `u8`, `u16`, `u32` or `u64`: a number that [`snail`](crate::snail) and
/// [`tornado`](crate::tornado) can keep in a cell. The trait is sealed, and what its
/// private supertrait brings into scope is not part of the API.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
pub trait CellType: Copy + Ord + Debug + Display + Into<u64> + Arithmetic {}

pub(crate) trait Arithmetic: PrimInt + Unsigned + 'static {
    const LARGEST: u64;

    /// Narrows a value that the caller knows to fit.
    fn narrow(value: u64) -> Self;
}

macro_rules! cell_types {
    ($($cell:ty),*) => {$(
        impl CellType for $cell {}

        #[allow(clippy::cast_lossless, clippy::cast_possible_truncation)]
        impl Arithmetic for $cell {
            const LARGEST: u64 = <$cell>::MAX as u64;

            #[inline]
            fn narrow(value: u64) -> Self {
                debug_assert!(value <= Self::LARGEST);
                value as Self
            }
        }
    )*};
}

cell_types!(u8, u16, u32, u64);
