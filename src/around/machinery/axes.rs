//! An orientation in a form that places a gap with no branch.

use super::rect::{Gap, placed};
use crate::Orientation;

/// Each of the eight orientations swaps the two components or not, and then gives each a sign.
#[derive(Clone, Copy)]
pub(crate) struct Axes {
    /// Which of `[ahead, beside]` becomes the row.
    row_from: u8,
    signs: [i8; 2],
}

impl Axes {
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "they are 1 or -1")]
    pub fn new(orientation: Orientation) -> Self {
        let [row, col] = placed(orientation, [1, 1]);
        let row_from = u8::from(placed(orientation, [1, 0])[0] == 0);
        Self { row_from, signs: [row as i8, col as i8] }
    }

    /// The same as [`placed`]. A third component stays as it is.
    #[inline(always)]
    pub fn place<T: Copy + Into<i32>, const D: usize>(self, measured: &[T; D]) -> Gap<D> {
        let mut gap = [measured[D - 1].into(); D];
        gap[0] = measured[usize::from(self.row_from & 1)].into() * i32::from(self.signs[0]);
        gap[1] = measured[usize::from(!self.row_from & 1)].into() * i32::from(self.signs[1]);
        gap
    }
}
