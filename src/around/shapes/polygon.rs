//! What the square and the diamond share, because their rings are four straight sides.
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

use core::cmp::Ordering;
use core::marker::PhantomData;
use core::ops::ControlFlow;

use super::flat::{self, place_in_ring};
use crate::arithmetic::rare;
use crate::around::machinery::rect::{Gap, Rect, for_each_axis, measured, pair, placed};
use crate::around::machinery::region::Region;
use crate::around::machinery::rings::{Name, RingCursor, Rings, Shareable, Units};
use crate::spiral::plane::LAST_RING;
use crate::walking::{Packed, pack};
use crate::{Orientation, Turn};

/// A shape whose rings are four straight sides. The constants describe the first side of a ring,
/// [measured] by the orientation.
pub(crate) trait Polygon: Shareable {
    const NAME: Name;

    const POLYGON: Self;

    /// The last gap of that side in ring 1. In ring `k` it is `k` times this.
    const CORNER: Gap<2>;

    /// One step along that side. Each component is 0 or 1.
    const STEP: Gap<2>;

    /// The cells of a side in ring 1. In ring `k` there are `k` times as many.
    const SIDE_LEN: u32;

    /// The number of gaps inside `border` that are under `level`, which is not 0.
    fn count_under(border: Rect<i32, 2>, level: u64) -> u64;

    /// [`Rings::level_short_of`].
    fn level_short_of(gaps: u64) -> u64;
}

impl<S: Polygon> Rings<2> for S {
    type Cursor = SideCursor<S>;

    const NAME: Name = <S as Polygon>::NAME;
    const UNITS: Units = Units::Plain;
    const REACH: u32 = LAST_RING;
    const COUNTS_AT_ONCE: bool = true;

    #[cfg(feature = "serde")]
    fn restored(_: Option<super::Cylinder>) -> Option<Self> {
        Some(S::POLYGON)
    }

    #[inline(always)]
    fn level(self, gap: Gap<2>) -> u64 {
        flat::level(<S as Polygon>::NAME, gap)
    }

    #[inline]
    fn order_in_ring(self, orientation: Orientation, a: Gap<2>, b: Gap<2>) -> Ordering {
        flat::order_in_ring(<S as Polygon>::NAME, orientation, a, b)
    }

    #[inline]
    fn count(self, region: Region<2>) -> u64 {
        region.count_by(S::count_under)
    }

    /// That is the cells of the earlier sides, and the steps along this one. Each step adds 1 to
    /// `beside`.
    #[expect(clippy::cast_possible_truncation, reason = "a ring is under 2^31")]
    fn index_in_ring(self, ring: Region<2>, gap: Gap<2>) -> u64 {
        let Region { border, orientation, .. } = ring;
        let side =
            |number| Side::new::<S>(ring.near as u32, number, Some(border), orientation, false);
        let (number, beside) = place_in_ring(<S as Polygon>::NAME, orientation, gap);
        let earlier: u64 = (0..number).map(|number| u64::from(side(number).remaining)).sum();
        let Side { at, remaining, .. } = side(number);
        if remaining == 0 {
            return earlier;
        }
        let [_, first] = measured(orientation.at_leg(number.into()), unpacked(at));
        earlier + u64::from(beside.max(first).abs_diff(first).min(remaining))
    }

    #[inline]
    fn level_short_of(gaps: u64) -> u64 {
        <S as Polygon>::level_short_of(gaps)
    }

    #[inline(always)]
    fn cursor(self, region: Region<2>, backward: bool) -> SideCursor<S> {
        SideCursor::new(region, backward)
    }
}

/// What remains of one side. A gap and a step are [packed](Packed), so a step is one addition.
///
/// A walk has two of these, and without their padding it fits in 256 bytes.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(super) struct Side {
    /// The next gap, with 2³¹ added to the low half so that it never borrows from the high one.
    at: Packed,
    step: Packed,
    pub remaining: u32,
}

const BIAS: Packed = 1 << 31;

/// The row goes in the low half, where it also is when the optimiser holds a gap in one register.
#[inline]
fn packed([row, col]: Gap<2>) -> Packed {
    pack(col.into(), row.into())
}

/// The inverse of [`packed`], for a number to which the bias has been added.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "it takes the two halves")]
fn unpacked(biased: Packed) -> Gap<2> {
    [(biased ^ BIAS) as i32, (biased >> 32) as i32]
}

impl Side {
    pub const NONE: Self = Self { at: 0, step: 0, remaining: 0 };

    /// Side `number` of `ring`, or the part of it that is inside `border`.
    #[inline(always)]
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "inside the border"
    )]
    pub fn new<S: Polygon>(
        ring: u32,
        number: u8,
        border: Option<Rect<i32, 2>>,
        orientation: Orientation,
        backward: bool,
    ) -> Self {
        // Measured by its own heading, every side is the first. Its gaps are the corner less some
        // steps, from `fewest` to `most` of them.
        let orientation = orientation.at_leg(number.into());
        let corner = pair(|axis| i64::from(S::CORNER[axis]) * i64::from(ring));
        let len = if ring == 0 { (number == 3).into() } else { S::SIDE_LEN * ring };
        let mut fewest = 0;
        let mut most = i64::from(len) - 1;
        if let Some(border) = border {
            let Rect { min, max } = border.measured(orientation);
            for_each_axis!(axis in 2 => {
                let to_min = corner[axis] - i64::from(min[axis]);
                let to_max = corner[axis] - i64::from(max[axis]);
                if S::STEP[axis] == 1 {
                    fewest = fewest.max(to_max);
                    most = most.min(to_min);
                } else if to_min < 0 || to_max > 0 {
                    return Self::NONE;
                }
            });
            if fewest > most {
                return Self::NONE;
            }
        }
        let (steps, sign) = if backward { (fewest, -1) } else { (most, 1) };
        let at = pair(|axis| (corner[axis] - steps * i64::from(S::STEP[axis])) as i32);
        Self {
            at: packed(placed(orientation, at)).wrapping_add(BIAS),
            step: packed(placed(orientation, [sign * S::STEP[0], sign * S::STEP[1]])),
            remaining: (most - fewest + 1) as u32,
        }
    }

    /// Jumps over `cells` cells, of which that many remain.
    #[inline(always)]
    fn jump(&mut self, cells: u32) {
        self.at = self.at.wrapping_add(self.step.wrapping_mul(cells.into()));
        self.remaining -= cells;
    }

    /// [`RingCursor::jump`] as far as the side's end.
    #[inline]
    pub fn jump_up_to(&mut self, most: u64) -> u64 {
        let cells = self.remaining.min(most.try_into().unwrap_or(u32::MAX));
        self.jump(cells);
        cells.into()
    }

    #[inline(always)]
    pub fn take(&mut self) -> Gap<2> {
        let gap = unpacked(self.at);
        self.jump(1);
        gap
    }

    #[inline(always)]
    pub fn try_fold<B, T>(
        &mut self,
        mut sum: B,
        mut f: impl FnMut(B, Gap<2>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        // With the row and the column apart, the loop need not unpack each gap.
        let mut gap = unpacked(self.at);
        let step = unpacked(self.step.wrapping_add(BIAS));
        while self.remaining > 0 {
            self.jump(1);
            sum = f(sum, gap)?;
            gap = pair(|axis| gap[axis].wrapping_add(step[axis]));
        }
        ControlFlow::Continue(sum)
    }
}

/// A place on a side of a ring.
#[derive(Clone, Copy)]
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
    #[expect(clippy::cast_possible_truncation, reason = "a ring is under 2^31")]
    fn new(region: Region<2>, backward: bool) -> Self {
        let Region { border, orientation, near, far } = S::POLYGON.tightened(region);
        // This is a cursor at the end of its last side.
        let mut cursor = Self {
            side: Side::NONE,
            ring: 0,
            number: if backward { 0 } else { 3 },
            last_ring: 0,
            border,
            orientation,
            backward,
            shape: PhantomData,
        };
        if near >= far {
            return cursor;
        }
        let (first, last) = if backward { (far - 1, near) } else { (near, far - 1) };
        cursor.ring = first as u32;
        cursor.last_ring = last as u32;
        cursor.number = if backward || first == 0 { 3 } else { 0 };
        if cursor.needs_clipping() {
            cursor.clip();
        } else if first == 0 {
            cursor.side = Side::new::<S>(0, 3, None, orientation, false);
        } else {
            cursor.side = Side::new::<S>(cursor.ring, 0, None, orientation, false);
        }
        cursor
    }

    /// Whether the border may cut this ring. Going backward is rare, and takes the general way.
    #[inline(always)]
    fn needs_clipping(&self) -> bool {
        self.backward || self.ring >= self.border.first_cut()
    }

    /// Goes on to the number of the next side, or gives `None` if there is none.
    #[inline(always)]
    fn advance_side(&mut self) -> Option<()> {
        if self.number == if self.backward { 0 } else { 3 } {
            if self.ring == self.last_ring {
                return None;
            }
            self.ring = if self.backward { self.ring - 1 } else { self.ring + 1 };
        }
        self.number = (self.number + if self.backward { 3 } else { 1 }) % 4;
        Some(())
    }

    /// On this side or the first after it that has a cell inside the border, if any has. It is not
    /// inlined, and takes the cursor by value, so that the loops of walks stay small and in registers.
    #[inline(never)]
    fn on_clipped_side(mut self) -> Self {
        loop {
            let border = Some(self.border);
            self.side =
                Side::new::<S>(self.ring, self.number, border, self.orientation, self.backward);
            if self.side.remaining > 0 || self.advance_side().is_none() {
                return self;
            }
        }
    }

    #[inline(always)]
    fn clip(&mut self) {
        rare();
        // Only these change, and the optimiser then knows that the other fields are as they were.
        let Self { side, ring, number, .. } = self.on_clipped_side();
        self.side = side;
        self.ring = ring;
        self.number = number;
    }

    /// Goes from the end of a side to the start of the next that has a cell, or gives `None` if there
    /// is none.
    #[inline(always)]
    fn turn(&mut self) -> Option<()> {
        self.advance_side()?;
        if self.needs_clipping() {
            self.clip();
            return (self.side.remaining > 0).then_some(());
        }
        // The cursor is one step past the last cell. From that cell, a new ring starts straight
        // ahead, and any other side starts one step along itself.
        let Side { at, step: old, .. } = self.side;
        let [row, col] = unpacked(old.wrapping_add(BIAS));
        let step = packed(match self.orientation.turn {
            Turn::Clockwise => [col, -row],
            Turn::Anticlockwise => [-col, row],
        });
        let onto = if self.number == 0 { packed(placed(self.orientation, [1, 0])) } else { step };
        let at = at.wrapping_sub(old).wrapping_add(onto);
        self.side = Side { at, step, remaining: S::SIDE_LEN * self.ring };
        Some(())
    }
}

impl<S: Polygon> RingCursor<2> for SideCursor<S> {
    #[inline(always)]
    fn next(&mut self) -> Option<Gap<2>> {
        if self.side.remaining == 0 {
            rare();
            self.turn()?;
        }
        Some(self.side.take())
    }

    #[inline(always)]
    fn jump(&mut self, most: u64) -> u64 {
        self.side.jump_up_to(most)
    }

    #[inline(always)]
    #[expect(
        clippy::redundant_closure,
        reason = "`&mut f` would go through a call that need not be inlined"
    )]
    fn try_fold<B, T>(
        &mut self,
        mut sum: B,
        mut f: impl FnMut(B, Gap<2>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        loop {
            sum = self.side.try_fold(
                sum,
                #[inline(always)]
                |sum, gap| f(sum, gap),
            )?;
            rare();
            if self.turn().is_none() {
                return ControlFlow::Continue(sum);
            }
        }
    }
}
