//! The cursor of the square and the diamond, whose rings are four straight [sides](super::side).

use core::marker::PhantomData;

use super::cursor::Cursor;
use super::region::Region;
use super::rings::Rings;
use super::side::Side;
use crate::Orientation;
use crate::arithmetic::rare;
use crate::geometry::rect::{Gap, Rect};

/// A place on a side of a ring.
#[derive(Clone, Copy)]
pub(crate) struct PolygonCursor<S> {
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

impl<S: Rings<2>> PolygonCursor<S> {
    /// A cursor for `region`, which is tightened.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a ring is under 2^31")]
    pub fn new(region: Region<2>, backward: bool) -> Self {
        let Region { border, orientation, near, far } = region;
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
            cursor.side = Side::new(S::METRIC, 0, 3, None, orientation, false);
        } else {
            cursor.side = Side::new(S::METRIC, cursor.ring, 0, None, orientation, false);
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
            self.side = Side::new(
                S::METRIC,
                self.ring,
                self.number,
                border,
                self.orientation,
                self.backward,
            );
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
}

impl<S: Rings<2>> Cursor<2> for PolygonCursor<S> {
    #[inline(always)]
    fn next_ready(&mut self) -> Option<Gap<2>> {
        self.side.next()
    }

    /// The side that it goes on to is never empty.
    #[inline(always)]
    fn refill(&mut self) -> Option<()> {
        self.advance_side()?;
        if self.needs_clipping() {
            self.clip();
            return (self.side.remaining > 0).then_some(());
        }
        let len = Side::whole_len(S::METRIC, self.ring);
        self.side = self.side.turned(self.orientation, self.number == 0, len);
        Some(())
    }

    #[inline(always)]
    fn jump(&mut self, most: u64) -> u64 {
        self.side.jump_up_to(most)
    }

    #[inline(always)]
    fn next(&mut self) -> Option<Gap<2>> {
        if self.side.remaining == 0 {
            rare();
            self.refill()?;
        }
        Some(self.side.take())
    }
}
