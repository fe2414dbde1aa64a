//! The cells of one axis on one side of the centre.

use core::ops::Range;

use crate::arithmetic::square_root_up;

/// A distance that is out of every sweep's reach. Three squares of it fit in a `u64`.
pub(crate) const TOO_FAR: u32 = (1 << 31) + 1;

/// Cells at the distances `first + step × rung`, for each *rung* under `len`. The border only sets
/// `first` and `len`, so cells outside it take no time.
#[derive(Clone, Copy)]
pub(crate) struct Ladder {
    /// At most [`TOO_FAR`].
    pub first: u32,
    /// From 1 to [`TOO_FAR`].
    pub step: u32,
    pub len: u32,
    /// What stands in a key for the cell on rung 0, and what each rung adds to that: 1 or −1.
    pub component: u32,
    pub sense: i32,
}

impl Ladder {
    #[inline]
    pub fn distance(&self, rung: u32) -> u64 {
        u64::from(self.first) + u64::from(self.step) * u64::from(rung)
    }

    /// What the cell on `rung` adds to a level.
    #[inline]
    pub fn cost(&self, rung: u32) -> u64 {
        self.distance(rung).min(TOO_FAR.into()).pow(2)
    }

    #[inline]
    #[expect(clippy::cast_sign_loss, reason = "adding it in wrapping arithmetic subtracts")]
    pub fn component_of(&self, rung: u32) -> u32 {
        self.component.wrapping_add(rung.wrapping_mul(self.sense as u32))
    }

    /// The inverse of [`component_of`](Self::component_of), if there is such a rung.
    #[inline]
    pub fn rung_of(&self, component: i64) -> Option<u32> {
        let rung = component.checked_sub(self.component.into())?.checked_mul(self.sense.into())?;
        u32::try_from(rung).ok().filter(|&rung| rung < self.len)
    }

    /// The least and the greatest cost on one axis. If it has no rung, the least is out of reach.
    #[inline]
    pub fn cost_range(sides: &[Self]) -> [u64; 2] {
        let ladders = sides.iter().filter(|ladder| ladder.len > 0);
        ladders.fold([u64::from(TOO_FAR).pow(2), 0], |[least, most], ladder| {
            [least.min(ladder.cost(0)), most.max(ladder.cost(ladder.len - 1))]
        })
    }

    /// The number of rungs that cost less than `cost`, which is within reach.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the root is within reach")]
    pub fn rungs_under(&self, cost: u64) -> u32 {
        if cost <= self.cost(0) {
            return 0;
        }
        let beyond_first = square_root_up(cost) as u32 - self.first;
        // The `max` changes nothing, but shows the optimiser that the division cannot panic.
        beyond_first.div_ceil(self.step.max(1)).min(self.len)
    }

    /// The rungs whose components are among `components`.
    #[inline]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "clamped first")]
    pub fn narrowed(&self, components: Range<i64>) -> Self {
        let own = i64::from(self.component);
        let rungs = if self.sense > 0 {
            components.start.saturating_sub(own)..components.end.saturating_sub(own)
        } else {
            (own + 1).saturating_sub(components.end)..(own + 1).saturating_sub(components.start)
        };
        let end = rungs.end.max(0).min(self.len.into()) as u32;
        let start = rungs.start.max(0).min(end.into()) as u32;
        self.slice(start..end)
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "clamped first")]
    pub fn slice(&self, Range { start, end }: Range<u32>) -> Self {
        let first = self.distance(start).min(TOO_FAR.into()) as u32;
        Self { first, len: end - start, component: self.component_of(start), ..*self }
    }
}
