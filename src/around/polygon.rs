//! The cursor of the square and the diamond, whose rings are four straight sides.
//!
//! Each side is the one before it, turned. Here are the sides for right and anticlockwise, where the
//! centre counts as the last side of ring 0:
//!
//! ```text
//! 1 1 1 1 0      . . 1 . .
//! 2 1 1 0 0      . 2 1 1 .
//! 2 2 3 0 0      2 2 3 0 0
//! 2 2 3 3 0      . 3 3 0 .
//! 2 3 3 3 3      . . 3 . .
//! ```
//!
//! The naive way tests each cell against the border. But a side is straight and the border is a
//! rectangle, so the border can only trim a side's ends. That is worked out once for each side, and
//! not at all while the whole ring is inside.

use core::marker::PhantomData;
use core::ops::ControlFlow;

use super::rect::{Gap, Rect, placed};
use super::region::Region;
use super::shape::{FirstQuarter, FlatCursor, RingCursor, Rings, place_in_ring};
use crate::arithmetic::rare;
use crate::{Orientation, Turn};

/// The first side of a ring, [measured](super::rect::measured) by the orientation.
pub(crate) trait Polygon: Rings<2> {
    const FIRST_QUARTER: FirstQuarter;

    /// The last gap of that side in ring 1. In ring `k` it is `k` times this.
    const CORNER: Gap<2>;

    /// One step along that side. Each component is 0 or 1.
    const STEP: Gap<2>;

    /// The cells of a side in ring 1. In ring `k` there are `k` times as many.
    const SIDE_LEN: u32;
}

/// What remains of one side.
#[derive(Clone, Copy)]
struct Side {
    at: Gap<2>,
    step: Gap<2>,
    remaining: u32,
}

impl Side {
    const NONE: Self = Self { at: [0; 2], step: [0; 2], remaining: 0 };

    /// Side `number` of `ring`, or the part of it that is inside `border`.
    #[inline(always)]
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "inside the border"
    )]
    fn new<S: Polygon>(
        ring: u32,
        number: u8,
        border: Option<Rect<i32, 2>>,
        orientation: Orientation,
        backward: bool,
    ) -> Self {
        // Measured by its own heading, every side is the first. Its gaps are the corner less some
        // steps, from `fewest` to `most` of them.
        let orientation = orientation.at_leg(number.into());
        let corner = [0, 1].map(|axis| i64::from(S::CORNER[axis]) * i64::from(ring));
        let len = if ring == 0 { (number == 3).into() } else { S::SIDE_LEN * ring };
        let mut fewest = 0;
        let mut most = i64::from(len) - 1;
        if let Some(border) = border {
            let Rect { min, max } = border.measured(orientation);
            for axis in 0..2 {
                let to_min = corner[axis] - i64::from(min[axis]);
                let to_max = corner[axis] - i64::from(max[axis]);
                if S::STEP[axis] == 1 {
                    fewest = fewest.max(to_max);
                    most = most.min(to_min);
                } else if to_min < 0 || to_max > 0 {
                    return Self::NONE;
                }
            }
            if fewest > most {
                return Self::NONE;
            }
        }
        let (steps, sign) = if backward { (fewest, -1) } else { (most, 1) };
        let at = [0, 1].map(|axis| (corner[axis] - steps * i64::from(S::STEP[axis])) as i32);
        Self {
            at: placed(orientation, at),
            step: placed(orientation, [sign * S::STEP[0], sign * S::STEP[1]]),
            remaining: (most - fewest + 1) as u32,
        }
    }

    /// [`new`](Self::new) with a border. It is not inlined, to keep the loops of walks small.
    #[inline(never)]
    fn clipped<S: Polygon>(
        ring: u32,
        number: u8,
        border: Rect<i32, 2>,
        orientation: Orientation,
        backward: bool,
    ) -> Self {
        Self::new::<S>(ring, number, Some(border), orientation, backward)
    }

    /// Jumps over `cells` cells, of which that many remain.
    #[inline(always)]
    #[expect(clippy::cast_possible_wrap, reason = "the sum is right in wrapping arithmetic")]
    fn jump(&mut self, cells: u32) {
        self.at[0] = self.at[0].wrapping_add(self.step[0].wrapping_mul(cells as i32));
        self.at[1] = self.at[1].wrapping_add(self.step[1].wrapping_mul(cells as i32));
        self.remaining -= cells;
    }

    #[inline(always)]
    fn take(&mut self) -> Gap<2> {
        let gap = self.at;
        self.jump(1);
        gap
    }
}

/// A place on a side of a ring.
#[derive(Clone)]
pub(crate) struct SideCursor<S> {
    side: Side,
    ring: u32,
    /// Which side of the ring it is, from 0 to 3.
    number: u8,
    /// The ring after which the cursor ends.
    last_ring: u32,
    border: Rect<i32, 2>,
    orientation: Orientation,
    backward: bool,
    shape: PhantomData<S>,
}

impl<S: Polygon> SideCursor<S> {
    #[inline(always)]
    pub fn new(region: Region<2>, backward: bool) -> Self {
        let region = S::tightened(region);
        // This is a cursor at the end of its last side.
        let mut cursor = Self {
            side: Side::NONE,
            ring: 0,
            number: if backward { 0 } else { 3 },
            last_ring: 0,
            border: region.border,
            orientation: region.orientation,
            backward,
            shape: PhantomData,
        };
        if region.has_levels() {
            cursor.restart(region.near, region.far);
        }
        cursor
    }

    /// Whether the border may cut this ring. Going backward is rare, and takes the general way.
    #[inline(always)]
    fn needs_clipping(&self) -> bool {
        self.backward || self.ring >= self.border.first_cut()
    }

    #[inline(always)]
    fn clipped_side(&self) -> Side {
        Side::clipped::<S>(self.ring, self.number, self.border, self.orientation, self.backward)
    }

    /// Goes from the end of a side to the start of the next, which may have no cell. It gives `None`
    /// if there is no next side.
    #[inline(always)]
    fn turn(&mut self) -> Option<()> {
        let starts_ring = self.number == if self.backward { 0 } else { 3 };
        if starts_ring {
            if self.ring == self.last_ring {
                return None;
            }
            self.ring = if self.backward { self.ring - 1 } else { self.ring + 1 };
        }
        self.number = (self.number + if self.backward { 3 } else { 1 }) % 4;
        if self.needs_clipping() {
            rare();
            self.side = self.clipped_side();
            return Some(());
        }
        // The cursor is one step past the last cell. From that cell, a new ring starts straight
        // ahead, and any other side starts one step along itself.
        let Side { at, step: old, .. } = self.side;
        let step = match self.orientation.turn {
            Turn::Clockwise => [old[1], -old[0]],
            Turn::Anticlockwise => [-old[1], old[0]],
        };
        let onto = if starts_ring { placed(self.orientation, [1, 0]) } else { step };
        let at = [at[0].wrapping_add(onto[0] - old[0]), at[1].wrapping_add(onto[1] - old[1])];
        self.side = Side { at, step, remaining: S::SIDE_LEN * self.ring };
        Some(())
    }
}

impl<S: Polygon> RingCursor<2> for SideCursor<S> {
    #[inline(always)]
    fn next(&mut self) -> Option<Gap<2>> {
        while self.side.remaining == 0 {
            rare();
            self.turn()?;
        }
        Some(self.side.take())
    }

    #[inline(always)]
    fn jump(&mut self, most: u64) -> u64 {
        let cells = self.side.remaining.min(most.try_into().unwrap_or(u32::MAX));
        self.side.jump(cells);
        cells.into()
    }

    #[inline(always)]
    fn try_fold<B, T>(
        &mut self,
        mut sum: B,
        mut f: impl FnMut(B, Gap<2>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        loop {
            while self.side.remaining > 0 {
                sum = f(sum, self.side.take())?;
            }
            if self.turn().is_none() {
                return ControlFlow::Continue(sum);
            }
        }
    }
}

impl<S: Polygon> FlatCursor for SideCursor<S> {
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a ring is under 2^31")]
    fn restart(&mut self, near: u64, far: u64) {
        let (first, last) = if self.backward { (far - 1, near) } else { (near, far - 1) };
        self.ring = first as u32;
        self.last_ring = last as u32;
        self.number = if self.backward || self.ring == 0 { 3 } else { 0 };
        self.side = if self.needs_clipping() {
            rare();
            self.clipped_side()
        } else if self.ring == 0 {
            Side::new::<S>(0, 3, None, self.orientation, false)
        } else {
            Side::new::<S>(self.ring, 0, None, self.orientation, false)
        };
    }
}

/// [`Rings::index_in_ring`]: the cells of the earlier sides, and the steps along this one.
#[expect(clippy::cast_possible_truncation, reason = "a ring is under 2^31")]
pub(super) fn index_in_ring<S: Polygon>(ring: Region<2>, gap: Gap<2>) -> u64 {
    let side =
        |number| Side::clipped::<S>(ring.near as u32, number, ring.border, ring.orientation, false);
    let (number, _) = place_in_ring(&S::FIRST_QUARTER, ring.orientation, gap);
    let earlier: u64 = (0..number).map(|number| u64::from(side(number).remaining)).sum();
    let first = side(number).at;
    earlier + u64::from(first[0].abs_diff(gap[0]).max(first[1].abs_diff(gap[1])))
}
