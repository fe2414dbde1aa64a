//! Gaps that a round shape has worked out ahead, so that giving one is only a read.

use core::ops::ControlFlow;

use crate::target::ShortIndex;

/// Up to `ROOM` gaps, in order and inside the border. `ROOM` is under 256.
#[derive(Clone, Copy)]
pub(crate) struct Batch<G, const ROOM: usize> {
    /// `gaps[taken..len]` are still to be given.
    gaps: [G; ROOM],
    taken: ShortIndex,
    len: ShortIndex,
}

#[allow(clippy::cast_possible_truncation, reason = "ROOM is under 256")]
#[allow(clippy::useless_conversion, reason = "it depends on the target")]
impl<G: Copy, const ROOM: usize> Batch<G, ROOM> {
    /// An empty batch. `filler` is never given.
    #[inline]
    pub const fn new(filler: G) -> Self {
        Self { gaps: [filler; ROOM], taken: 0, len: 0 }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.taken == self.len
    }

    /// The place for new gaps, which [`set_len`](Self::set_len) then makes the batch.
    #[inline]
    pub fn room(&mut self) -> &mut [G; ROOM] {
        &mut self.gaps
    }

    #[inline]
    pub fn set_len(&mut self, len: usize) {
        self.taken = 0;
        self.len = len as ShortIndex;
    }

    #[inline]
    pub fn set_one(&mut self, gap: G) {
        self.gaps[0] = gap;
        self.set_len(1);
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<G> {
        if self.is_empty() {
            return None;
        }
        // The remainder changes nothing, but shows the optimiser that the index is in range.
        let gap = self.gaps[usize::from(self.taken) % ROOM];
        self.taken += 1;
        Some(gap)
    }

    #[inline(always)]
    pub fn try_fold<B, T>(
        &mut self,
        sum: B,
        mut f: impl FnMut(B, G) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        let gaps = self.gaps.get(self.taken.into()..self.len.into());
        let mut gaps = gaps.unwrap_or_default().iter();
        let result = gaps.try_fold(
            sum,
            #[inline(always)]
            |sum, &gap| f(sum, gap),
        );
        self.taken = self.len - gaps.len() as ShortIndex;
        result
    }
}
