//! The sweep's gaps, kept tightly until they are unfolded.
//!
//! The octant's gaps of one level and depth are an *arc*: a quarter of a flat ring. A sweep takes a
//! step for each line that its band crosses, however thin that is. So the more gaps are kept at
//! once, the less each one costs.

use super::packed::{ONES, Packed};
use crate::around::machinery::rect::Rect;
use crate::target;

/// The most gaps that are kept at once.
pub(super) const ROOM: usize = if target::HAS_MEMORY_TO_SPARE { 632 } else { 8 };

/// Gaps are counted from the octant's nearest corner, and a word has this many bits of each
/// component. If a side of the octant needs more, each gap has a second word for its high bits, and
/// half as many gaps fit.
const BITS: u32 = 10;

/// Those bits of a packed gap: 0 to 9, 21 to 30, and 42 to 51. Moved down by 32, the last ten land
/// on 10 to 19, so all fit in one word.
const LOW_BITS: Packed = ONES * ((1 << BITS) - 1);

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "it takes the low half")]
const fn word(gap: Packed) -> u32 {
    let low_bits = gap & LOW_BITS;
    (low_bits | low_bits >> 32) as u32
}

#[inline]
const fn low_bits(word: u32) -> Packed {
    (word as u64 | (word as u64) << 32) & LOW_BITS
}

/// It is set in the first word of an arc's last gap.
const ENDS_ARC: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub(super) struct Arcs {
    /// `words[start..len]` are still to be given.
    words: [u32; ROOM],
    start: u16,
    len: u16,
    has_second_words: bool,
}

#[expect(clippy::cast_possible_truncation, reason = "ROOM is under 2^16")]
impl Arcs {
    /// No arcs, with room for those of `octant`.
    #[inline]
    pub fn new(octant: Rect<i32, 3>) -> Self {
        let has_second_words = (0..3).any(|axis| octant.max[axis] - octant.min[axis] >= 1 << BITS);
        Self { words: [0; ROOM], start: 0, len: 0, has_second_words }
    }

    #[inline]
    pub fn room(&self) -> usize {
        if self.has_second_words { ROOM / 2 } else { ROOM }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.start >= self.len
    }

    /// Keeps these gaps in place of the last, each with a number that names its arc. They fit.
    #[inline]
    pub fn keep(
        &mut self,
        gaps: impl DoubleEndedIterator<Item = (Packed, u64)> + ExactSizeIterator,
    ) {
        self.start = 0;
        self.len = gaps.len() as u16;
        let mut later_arc = u64::MAX;
        for (i, (gap, arc)) in gaps.enumerate().rev() {
            let Some(first) = self.words.get_mut(i) else { continue };
            *first = word(gap) | (u32::from(arc != later_arc) * ENDS_ARC);
            later_arc = arc;
            if let (true, Some(second)) = (self.has_second_words, self.words.get_mut(ROOM / 2 + i))
            {
                *second = word(gap >> BITS);
            }
        }
    }

    /// Calls `f` with each gap of the next arc and its place there, and gives their number.
    #[inline]
    pub fn read_next(&self, mut f: impl FnMut(usize, Packed)) -> usize {
        let start = usize::from(self.start);
        let mut len = 0;
        while let Some(&first) = self.words.get(start + len) {
            let mut gap = low_bits(first);
            if self.has_second_words {
                gap += self
                    .words
                    .get(ROOM / 2 + start + len)
                    .map_or(0, |&second| low_bits(second) << BITS);
            }
            f(len, gap);
            len += 1;
            if first & ENDS_ARC != 0 {
                break;
            }
        }
        len
    }

    /// Drops the next arc, which has `len` gaps.
    #[inline]
    pub fn drop_next(&mut self, len: usize) {
        self.start += len as u16;
    }
}
