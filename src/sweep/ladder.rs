//! One axis of a box.

use core::ops::Range;

use crate::arithmetic::square_root_up;

/// A distance that is out of every sweep's reach. Three squares of it fit in a `u64`.
pub(crate) const TOO_FAR: u32 = (1 << 31) + 1;

/// How far each *rung* of an axis is from the centre. Rung 0 is the nearest, and on each side of it
/// the distance never falls.
pub(crate) trait Spacing: Copy {
    const HAS_NEGATIVE_RUNGS: bool;

    /// At most [`TOO_FAR`].
    fn distance(&self, rung: i32) -> u32;

    /// What each rung adds to the distance. The first on each side of rung 0 may add less.
    fn pitch(&self) -> u32;
}

/// The spacing of absolute gaps: rung `k` is `k` away.
#[derive(Clone, Copy)]
pub(crate) struct WholeCells;

impl Spacing for WholeCells {
    const HAS_NEGATIVE_RUNGS: bool = false;

    #[inline]
    fn distance(&self, rung: i32) -> u32 {
        rung.unsigned_abs()
    }

    #[inline]
    fn pitch(&self) -> u32 {
        1
    }
}

/// The rungs from `min` to `max`, both included. The border only sets those two, so cells outside it
/// take no time. A rung's *cost* is what it adds to a level: the square of its distance.
#[derive(Clone, Copy)]
pub(crate) struct Ladder<S> {
    pub min: i32,
    pub max: i32,
    pub spacing: S,
}

impl<S: Spacing> Ladder<S> {
    #[inline]
    pub fn cost(&self, rung: i32) -> u64 {
        u64::from(self.spacing.distance(rung)).pow(2)
    }

    #[inline]
    pub fn nearest(&self) -> i32 {
        self.min.max(0).min(self.max)
    }

    #[inline]
    pub fn least_cost(&self) -> u64 {
        self.cost(self.nearest())
    }

    #[inline]
    pub fn greatest_cost(&self) -> u64 {
        self.cost(self.min).max(self.cost(self.max))
    }

    /// The part that costs less than `far`, and in any case the nearest rung.
    #[inline]
    pub fn under(self, far: u64) -> Self {
        if self.greatest_cost() < far {
            return self;
        }
        let last = |half: Half<S>| half.steps_under(far).checked_sub(1).map(|step| half.rung(step));
        let [min, max] =
            [true, false].map(|is_negative| last(self.half(is_negative)).unwrap_or(self.nearest()));
        Self { min, max, ..self }
    }

    /// The negative rungs, or all the others.
    #[inline]
    pub(super) fn half(&self, is_negative: bool) -> Half<S> {
        let Self { min, max, spacing } = *self;
        let (least, most) = if is_negative { (min, max.min(-1)) } else { (min.max(0), max) };
        let (first, outward) = if is_negative { (most, -1) } else { (least, 1) };
        Half {
            first,
            outward,
            len: if least <= most { most.abs_diff(least) + 1 } else { 0 },
            nearest: spacing.distance(first),
            second: spacing.distance(first.saturating_add(outward)),
            spacing,
        }
    }
}

/// The rungs on one side of a ladder. A *step* counts them outward from 0.
#[derive(Clone, Copy)]
pub(super) struct Half<S> {
    first: i32,
    outward: i32,
    pub len: u32,
    /// The distances of the first two.
    nearest: u32,
    second: u32,
    spacing: S,
}

impl<S: Spacing> Half<S> {
    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "a step is under 2^31")]
    pub fn rung(&self, step: u32) -> i32 {
        self.first + self.outward * step as i32
    }

    #[inline]
    pub fn cost(&self, step: u32) -> u64 {
        let distance = match step.checked_sub(1) {
            Some(later) => self.second + later * self.spacing.pitch(),
            None => self.nearest,
        };
        u64::from(distance).pow(2)
    }

    /// The half must not be empty.
    #[inline]
    pub fn greatest_cost(&self) -> u64 {
        self.cost(self.len - 1)
    }

    /// The number of rungs that cost less than `cost`.
    #[expect(clippy::cast_possible_truncation, reason = "a root is within reach")]
    pub fn steps_under(&self, cost: u64) -> u32 {
        let distance = square_root_up(cost) as u32;
        if distance <= self.nearest {
            return 0;
        }
        let past_second = distance.saturating_sub(self.second);
        // The `max` changes nothing, but shows the optimiser that the division cannot panic.
        self.len.min(1 + past_second.div_ceil(self.spacing.pitch().max(1)))
    }

    /// The steps that can be at `levels`, if the other axes add from `least` to `most`. The half must not be empty.
    #[inline]
    pub fn steps_at(&self, levels: &Range<u64>, least: u64, most: u64) -> Range<u32> {
        let start = self.steps_under(levels.start.saturating_sub(most));
        let far = levels.end.saturating_sub(least);
        start..if self.greatest_cost() < far { self.len } else { self.steps_under(far) }
    }
}
