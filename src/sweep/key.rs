//! A cell, in the form by which it is sorted.

#[derive(Clone, Copy)]
pub(crate) struct Key<const D: usize> {
    pub level: u64,
    pub rungs: [i32; D],
}

impl<const D: usize> Key<D> {
    /// The level is field 0, and the [values](value) of the rungs follow.
    #[inline]
    pub fn field(&self, field: usize) -> u64 {
        self.rungs.get(field.wrapping_sub(1)).map_or(self.level, |&rung| value(rung))
    }

    #[inline]
    pub fn precedes(&self, other: &Self) -> bool {
        // As one number, two rungs are compared with one branch.
        let rest = |key: &Self| (key.field(1) << 32 | key.field(2), key.rungs[D - 1]);
        self.level < other.level || (self.level == other.level && rest(self) < rest(other))
    }
}

/// A rung as a number that is not negative, and sorts the same.
#[inline]
pub(super) fn value(rung: i32) -> u64 {
    rung.abs_diff(i32::MIN).into()
}

/// The inverse of [`value`].
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "it is the value of a rung")]
pub(super) fn rung(value: u64) -> i32 {
    i32::MIN.wrapping_add_unsigned(value as u32)
}
