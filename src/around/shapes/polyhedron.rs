//! The cursor of the cube and the octahedron, whose rings are stacks of flat ones.

use core::marker::PhantomData;

use super::count;
use super::cursor::Cursor;
use super::order::is_in_first_quarter;
use super::pending::Pending;
use super::region::Region;
use super::rings::Rings;
use super::side::Side;
use crate::arithmetic::count_while;
use crate::geometry::rect::{Gap, Rect};

/// A place in four nested loops: over the levels, the layers of a level, the flat rings of a layer,
/// and the sides of a ring. Each of the first five fields has what is still to come in its loop.
#[derive(Clone, Copy)]
pub(crate) struct PolyhedronCursor<S> {
    side: Side,
    /// A bit for each side.
    sides: u8,
    rings: Pending,
    /// By their ranks.
    layers: Pending,
    levels: Pending,
    ring: u32,
    layer: i32,
    /// The ring in space that the cursor is in.
    shell: Region<3>,
    /// The sides that can meet the border at all. A thin box starts a side for every cell or two, so
    /// the others are not tried.
    sides_in_border: u8,
    /// The first flat ring that the border may cut.
    first_cut: u32,
    backward: bool,
    shape: PhantomData<S>,
}

#[expect(clippy::cast_possible_truncation, reason = "every level and depth is at most 2^20")]
impl<S: Rings<3>> PolyhedronCursor<S> {
    /// A cursor for `region`, which is tightened.
    #[inline]
    pub fn new(region: Region<3>, backward: bool) -> Self {
        let levels = Pending { start: region.near.min(region.far) as u32, end: region.far as u32 };
        Self {
            side: Side::NONE,
            sides: 0,
            rings: Pending::NONE,
            layers: Pending::NONE,
            levels,
            ring: 0,
            layer: 0,
            shell: region,
            sides_in_border: Self::sides_in_border(region.across(2)),
            first_cut: region.border.across(2).first_cut(),
            backward,
            shape: PhantomData,
        }
    }

    /// A bit for each side that can meet the border.
    fn sides_in_border(flat: Region<2>) -> u8 {
        let mut sides = 0;
        for number in 0..4 {
            let Rect { min, max } = flat.border.measured(flat.orientation.at_leg(number));
            // A quarter widens as it goes ahead, and has the heading itself. So if it has any gap of
            // the border, it has the one that is farthest ahead and least beside.
            let likeliest = [max[0], 0.max(min[1]).min(max[1])];
            sides |= u8::from(is_in_first_quarter(S::METRIC, likeliest)) << number;
        }
        sides
    }

    /// The least and the greatest level that a layer of the border has.
    #[inline]
    fn flat_levels(&self) -> [u64; 2] {
        let Rect { min, max } = self.shell.border.across(2).folded();
        [S::METRIC.level(min), S::METRIC.level(max)]
    }

    /// Goes on to the next level. Its layers are those in which the box has a gap at that level. At a
    /// lesser depth, even the layer's farthest gap is too near. At a greater one, even its nearest is
    /// too far.
    fn next_level(&mut self) -> Option<()> {
        self.shell.near = self.levels.take(self.backward)?.into();
        self.shell.far = self.shell.near + 1;
        let [nearest, farthest] = self.flat_levels();
        let start = S::METRIC.needed(self.shell.near, farthest);
        let end = S::METRIC.needed(self.shell.far, nearest);
        // The first layer at a depth is the negative one.
        let rank = |depth: u64| self.shell.border.zigzag(2).rank(-(depth as i32));
        self.layers = Pending { start: rank(start), end: rank(end) };
        Some(())
    }

    /// Goes on to the next flat ring. Every level has a layer, and each of those has a ring.
    #[inline]
    fn next_ring(&mut self) -> Option<()> {
        if self.rings.len() == 0 {
            if self.layers.len() == 0 {
                self.next_level()?;
            }
            self.layer = self.shell.border.zigzag(2).at(self.layers.take(self.backward)?);
            let mut band = self.shell.in_layer(S::METRIC, self.layer);
            if band.far - band.near > 1 {
                let [nearest, farthest] = self.flat_levels();
                band = band.band(nearest, farthest + 1);
            }
            self.rings = Pending { start: band.near as u32, end: band.far as u32 };
        }
        self.ring = self.rings.take(self.backward)?;
        // The centre is the last side of ring 0.
        self.sides = if self.ring == 0 { 1 << 3 } else { self.sides_in_border };
        Some(())
    }

    /// Goes on to the next side of this ring, which may turn out to have no gap.
    #[inline(always)]
    fn next_side(&mut self) -> Option<()> {
        let last = self.sides.checked_ilog2()?;
        let number = if self.backward { last } else { self.sides.trailing_zeros() } as u8;
        self.sides &= !(1 << number);
        let Region { border, orientation, .. } = self.shell.across(2);
        let border = if self.ring < self.first_cut { None } else { Some(border) };
        self.side = Side::new(S::METRIC, self.ring, number, border, orientation, self.backward);
        Some(())
    }
}

impl<S: Rings<3>> Cursor<3> for PolyhedronCursor<S> {
    #[inline]
    fn next_ready(&mut self) -> Option<Gap<3>> {
        let [row, col] = self.side.next()?;
        Some([row, col, self.layer])
    }

    #[inline]
    fn refill(&mut self) -> Option<()> {
        if self.sides == 0 {
            self.next_ring()?;
        }
        self.next_side()
    }

    /// It goes along the sides to the end of the ring, and then over whole rings and whole layers
    /// of this level, by counting them.
    fn jump(&mut self, most: u64) -> u64 {
        const GAPS_WORTH_A_COUNT: u64 = 64;
        let Self { shell, backward, .. } = *self;
        let mut left = most - self.side.jump_up_to(most);
        while left > 0 && self.next_side().is_some() {
            left -= self.side.jump_up_to(left);
        }
        if left >= GAPS_WORTH_A_COUNT && self.rings.len() > 0 {
            let band = shell.in_layer(S::METRIC, self.layer);
            let before = |ring: u32| count::gaps(S::METRIC, band.band(0, ring.into()));
            left -= jump_over(&mut self.rings, before, left, backward);
        }
        if left >= GAPS_WORTH_A_COUNT && self.rings.len() == 0 && self.layers.len() > 0 {
            let before =
                |rank| count::before_layer(S::METRIC, shell, shell.border.zigzag(2).at(rank));
            left -= jump_over(&mut self.layers, before, left, backward);
        }
        most - left
    }
}

/// Takes as many rings or layers off `pending` as have no more than `most` gaps in all, and says how
/// many gaps that is. `before` counts the gaps that come before one of them.
fn jump_over(pending: &mut Pending, before: impl Fn(u32) -> u64, most: u64, backward: bool) -> u64 {
    let Pending { start, end } = *pending;
    let here = before(if backward { end } else { start });
    let gaps = |n| here.abs_diff(before(if backward { end - n } else { start + n }));
    let taken = count_while(pending.len(), |n| gaps(n) <= most);
    pending.skip(taken, backward);
    gaps(taken)
}
