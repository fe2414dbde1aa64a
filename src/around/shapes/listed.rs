//! A shape's first rings, read from its [list](super::lists).
//!
//! Most walks end within a few rings, and there the quickest way is the naive one: go through a
//! sorted list of gaps, and test each against the border.

use super::lists::Entry;
use super::mirror::Mirror;
use super::region::Region;
use super::rings::Rings;
use crate::arithmetic::rare;
use crate::geometry::rect::{Gap, each, for_each_axis, in_layer, placed};

/// The entries that are still to come, and the way to make gaps of them.
#[derive(Clone, Copy)]
pub(crate) struct Listed<S: Rings<D>, const D: usize> {
    /// `entries[taken..]` are still to come. Shortening the slice would change two numbers at each step.
    entries: &'static [S::Entry],
    taken: usize,
    /// Each of the eight orientations swaps an entry's first two components or not, and then gives
    /// each a sign.
    pub(super) is_swapped: bool,
    pub(super) mirror: Mirror<D>,
}

impl<S: Rings<D>, const D: usize> Listed<S, D> {
    pub const NONE: Self = Self { entries: &[], taken: 0, is_swapped: false, mirror: Mirror::NONE };

    /// Takes off `region` the first levels, as many as are best read from the list.
    ///
    /// A gap that is worked out takes as long as dozens of entries that are tested. So the list is
    /// worth reading to twice the distance at which the border has ended along some axis, but not from a
    /// centre that is outside the border.
    #[inline(always)]
    #[expect(clippy::cast_sign_loss, reason = "the arm is not negative")]
    pub fn take_from(region: &mut Region<D>) -> Self {
        let (border, orientation) = (region.border, region.orientation);
        let is_swapped = placed(orientation, [1, 0])[0] == 0;
        let mirror = Mirror::new(in_layer(placed(orientation, [1, 1]), 1), border);
        let mut listed = Self { entries: &[], taken: 0, is_swapped, mirror };
        // This is the farthest that the border lets a gap go along every axis. No entry goes past an `i8`.
        let mut arm = i32::from(i8::MAX);
        let mut is_inside = true;
        for_each_axis!(axis in D => {
            let (min, max) = (border.min[axis], border.max[axis]);
            is_inside &= min <= 0 && 0 <= max;
            arm = arm.min(max.max(-min));
        });
        if is_inside {
            let worth_reading = S::METRIC.level_at(2 * (arm as u32 + 1)) + 1;
            let end = worth_reading.min(region.far).min(S::LIST.end());
            listed.entries = S::LIST.band(region.near, end);
            region.near = region.near.max(end);
        }
        listed
    }

    /// The component of an entry that a gap has along `axis`.
    #[inline(always)]
    const fn source(&self, axis: usize) -> usize {
        if axis < 2 { axis ^ self.is_swapped as usize } else { axis }
    }

    /// The gap of `entry`, if it is inside the border.
    #[inline(always)]
    fn gap(&self, entry: &S::Entry) -> Option<Gap<D>> {
        let mut gap = self.mirror.signs;
        for_each_axis!(axis in D => {
            let part = entry.part(self.source(axis));
            if !self.mirror.keeps(axis, part) {
                rare();
                return None;
            }
            gap[axis] = self.mirror.signs[axis].wrapping_mul(part);
        });
        Some(gap)
    }

    /// The next gap that is inside the border, from the front or from the back.
    #[inline(always)]
    pub fn next(&mut self, backward: bool) -> Option<Gap<D>> {
        while self.taken < self.entries.len() {
            let entry;
            if backward {
                (entry, self.entries) = self.entries.split_last()?;
            } else {
                entry = &self.entries[self.taken];
                self.taken += 1;
            }
            if let Some(gap) = self.gap(entry) {
                return Some(gap);
            }
        }
        rare();
        None
    }

    /// Drops the entries up to and including that of `gap`, which is in the first ring.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a listed gap is small")]
    pub fn jump_past(&mut self, gap: Gap<D>) {
        // A swap is its own inverse, so `source` also leads from an entry's axis to the gap's.
        let mirrored = |axis: usize| self.mirror.signs[axis % D] * gap[axis % D];
        let wanted = S::Entry::new(|axis| mirrored(self.source(axis)) as i8);
        let later = self.entries.get(self.taken..).unwrap_or_default();
        self.taken +=
            later.iter().position(|entry| *entry == wanted).map_or(later.len(), |at| at + 1);
    }

    /// The number of entries that remain.
    #[inline]
    pub fn entries(&self) -> u64 {
        (self.entries.len() - self.taken) as u64
    }

    /// Whether the border may lack some of them.
    #[inline]
    pub fn may_be_cut(&self) -> bool {
        let first_cut = S::METRIC.level_at(self.mirror.border().first_cut());
        let level =
            |entry: &S::Entry| S::METRIC.level::<D>(each(&[0; D], |axis, _| entry.part(axis)));
        self.entries.last().is_some_and(|last| level(last) >= first_cut)
    }

    /// Makes this the same as `kept`, one number at a time. The optimiser can follow each number,
    /// where it would lose sight of them in a copy of the whole.
    #[inline(always)]
    pub fn write_back(&mut self, kept: &Self) {
        self.entries = kept.entries;
        self.taken = kept.taken;
        self.is_swapped = kept.is_swapped;
        for_each_axis!(axis in D => {
            self.mirror.signs[axis] = kept.mirror.signs[axis];
            self.mirror.least[axis] = kept.mirror.least[axis];
            self.mirror.span[axis] = kept.mirror.span[axis];
        });
    }
}
