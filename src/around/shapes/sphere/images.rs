//! The mirror images of the octant, in the order that a walk goes through them.
//!
//! A flat ring passes through its [arc](super::arcs) four times, to and fro, and does so in each of
//! the two layers at that depth. For level 26 at depth 1, measured by the orientation:
//!
//! ```text
//! quarter 0    [5, 0] [4, 3] [3, 4] [0, 5]       the arc
//! quarter 1    [−3, 4] [−4, 3] [−5, 0]           mirrored, and back again
//! quarter 2    [−4, −3] [−3, −4]
//! quarter 3    [0, −5] [3, −4] [4, −3]
//! ```
//!
//! A gap with a component of 0 is its own mirror image. Only the positive side keeps it.

use super::packed::{ONES, Packed, TOPS, lanes, packed};
use crate::around::machinery::rect::{each, placed};
use crate::around::machinery::region::Region;

/// The images that have a part of the border, in order.
#[derive(Clone, Copy)]
pub(super) struct Images {
    /// For each, a bit for each axis on which it is negative, and [`REVERSED`].
    codes: [u8; 8],
    len: u8,
    /// Those in which the next arc has been given.
    pub done: u8,
    /// The least and the greatest absolute gaps that the walk gives, on the positive and on the
    /// negative side of each axis.
    sides: [[Packed; 2]; 2],
}

const REVERSED: u8 = 8;

impl Images {
    pub fn new(region: &Region<3>, backward: bool) -> Self {
        let Region { border, orientation, .. } = *region;
        let [row, col] = placed(orientation, [1, 1]);
        let side = |sign: i32| {
            let ends = each(&border.min, |axis, min| [sign * min, sign * border.max[axis]]);
            let least = each(&[row, col, 1], |_, keeps_zero| i32::from(sign != keeps_zero));
            [
                each(&ends, |axis, [one, other]| one.min(other).max(least[axis])),
                each(&ends, |_, [one, other]| one.max(other)),
            ]
        };
        let sides = [side(1), side(-1)];
        let mut codes = [0; 8];
        let mut len = 0;
        for number in 0..8_u8 {
            let number = if backward { 7 - number } else { number };
            let quarter = [[1, 1], [-1, 1], [-1, -1], [1, -1]][usize::from(number % 4)];
            let [row, col] = placed(orientation, quarter);
            let mut code = number % 2 * REVERSED;
            let mut has_gaps = true;
            for (axis, is_negative) in [row < 0, col < 0, number < 4].into_iter().enumerate() {
                let [min, max] = sides[usize::from(is_negative)];
                code |= u8::from(is_negative) << axis;
                has_gaps &= min[axis] <= max[axis];
            }
            codes[usize::from(len % 8)] = code;
            len += u8::from(has_gaps);
        }
        // A side with no gap is not used, but must not borrow from the next lane.
        let sides = sides.map(|ends| ends.map(|end| packed(each(&end, |_, part| part.max(0)))));
        Self { codes, len, done: 0, sides }
    }

    /// Works out each image in full. They are too large for a walk to keep.
    #[inline]
    pub fn write_to<'a>(&self, room: &'a mut [Image; 8]) -> &'a [Image] {
        let [positive, negative] = self.sides;
        let images = room.get_mut(..self.len.into()).unwrap_or_default();
        for (image, code) in images.iter_mut().zip(self.codes) {
            let flips = lanes(code);
            let [min, max] = [0, 1].map(|end| positive[end] & !flips | negative[end] & flips);
            *image = Image {
                flips,
                offset: (TOPS & !flips).wrapping_sub(TOPS & flips).wrapping_add(ONES & flips),
                tops_less_min: TOPS - min,
                tops_plus_max: TOPS + max,
                is_reversed: code & REVERSED != 0,
            };
        }
        images
    }
}

/// One image, ready for use.
#[derive(Clone, Copy, Default)]
pub(super) struct Image {
    /// Flipping a lane turns `n` into `2²¹ − 1 − n`, and the offset turns that into `2²⁰ − n`. It turns
    /// the `n` of another lane into `2²⁰ + n`.
    flips: Packed,
    offset: Packed,
    /// A lane's top bit stays set when a difference is added to it, unless that is negative. So two
    /// sums make all six comparisons with the border.
    tops_less_min: Packed,
    tops_plus_max: Packed,
    /// Whether the walk takes an arc in the order opposite to the sweep's.
    pub is_reversed: bool,
}

impl Image {
    /// The image of a `gap` of the octant, and whether the walk gives it.
    #[inline]
    pub fn of(&self, gap: Packed) -> (Packed, bool) {
        let is_inside = (self.tops_less_min + gap) & (self.tops_plus_max - gap) & TOPS == TOPS;
        ((gap ^ self.flips).wrapping_add(self.offset), is_inside)
    }
}
