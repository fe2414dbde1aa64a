//! The mirror images of an arc, in the order that a walk goes through them.
//!
//! An *arc* is the gaps of one level and depth that have no negative component. A flat ring passes
//! through its arc four times, to and fro, and in space it does so in each of the two layers at that
//! depth. For the flat level 25, measured by the orientation:
//!
//! ```text
//! quarter 0    [5, 0] [4, 3] [3, 4] [0, 5]       the arc
//! quarter 1    [−3, 4] [−4, 3] [−5, 0]           mirrored, and back again
//! quarter 2    [−4, −3] [−3, −4]
//! quarter 3    [0, −5] [3, −4] [4, −3]
//! ```
//!
//! A component of 0 is its own mirror image. Only the side that is positive when measured keeps it.

use arrayvec::ArrayVec;

use super::mirror::Mirror;
use crate::geometry::rect::{Rect, for_each_axis};

#[derive(Clone, Copy)]
pub(super) struct Image<const D: usize> {
    pub mirror: Mirror<D>,
    /// Whether the walk takes the arc from its last gap to its first.
    pub is_reversed: bool,
}

/// Adds the images that have a part of the border to `images`, in order. `first_quarter` has that
/// border, and the signs of the first quarter.
#[inline]
pub(super) fn list_images<const D: usize>(
    first_quarter: &Mirror<D>,
    is_row_ahead: bool,
    backward: bool,
    images: &mut ArrayVec<Image<D>, 8>,
) {
    let Rect { min, max } = first_quarter.border();
    let len: u8 = if D == 2 { 4 } else { 8 };
    for number in 0..len {
        let number = if backward { len - 1 - number } else { number };
        let (is_behind, is_other_side) = (matches!(number % 4, 1 | 2), number % 4 >= 2);
        let flat =
            if is_row_ahead { [is_behind, is_other_side] } else { [is_other_side, is_behind] };
        let is_flipped = [flat[0], flat[1], number < 4];
        let mut mirror = *first_quarter;
        let mut has_gaps = true;
        for_each_axis!(axis in D => {
            let (mut least, mut most) = (min[axis].max(0), max[axis]);
            if is_flipped[axis] {
                (least, most) = ((-max[axis]).max(1), -min[axis]);
                mirror.signs[axis] = -mirror.signs[axis];
            }
            mirror.least[axis] = least;
            mirror.span[axis] = most.abs_diff(least);
            has_gaps &= least <= most;
        });
        if has_gaps {
            _ = images.try_push(Image { mirror, is_reversed: number % 2 == 1 });
        }
    }
}
