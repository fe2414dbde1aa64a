//! The integer types of a user's coordinates.

/// A primitive integer of up to 64 bits. The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait and hides the helpers")]
pub trait Integer: Copy + Offsets {}

/// All that the generic shell asks of a type. The rest of the work is on offsets of fixed width.
pub(crate) trait Offsets: Sized {
    const LEAST: Self;
    const MOST: Self;

    /// `self − origin`, or the nearest `i64`.
    fn minus(self, origin: Self) -> i64;

    /// `self + offset`, which the caller knows to fit.
    fn plus(self, offset: i32) -> Self;
}

macro_rules! integers {
    ($($integer:ty),* => $wide:ty) => {$(
        impl Integer for $integer {}

        #[allow(clippy::cast_lossless, clippy::cast_possible_truncation, clippy::cast_sign_loss)]
        impl Offsets for $integer {
            const LEAST: Self = Self::MIN;
            const MOST: Self = Self::MAX;

            #[inline]
            fn minus(self, origin: Self) -> i64 {
                (self as $wide - origin as $wide).clamp(i64::MIN.into(), i64::MAX.into()) as i64
            }

            #[inline]
            fn plus(self, offset: i32) -> Self {
                self.wrapping_add(offset as Self)
            }
        }
    )*};
}

integers!(i8, u8, i16, u16, i32, u32 => i64);
integers!(i64, u64, isize, usize => i128);
