//! The cube and the octahedron, whose rings are made of the straight sides of
//! [polygons](super::polygon).

use core::marker::PhantomData;
use core::ops::ControlFlow;

use super::flat::is_in_first_quarter;
use super::polygon::{Polygon, Side};
use super::solid::{Join, Solid, count_before_layer, in_layer};
use super::{Diamond, Shape, Square, lists, square};
use crate::arithmetic::count_while;
use crate::around::machinery::listed::{AfterList, List};
use crate::around::machinery::pending::Pending;
use crate::around::machinery::rect::{Gap, Rect};
use crate::around::machinery::region::Region;
use crate::around::machinery::rings::{Name, Rings, Units};

/// Chebyshev distance in space: see [`Around::cube`](crate::Around::cube).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube; // In a type, write `Around3<Cube, P>`.

/// Manhattan distance in space: see [`Around::octahedron`](crate::Around::octahedron).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Octahedron; // In a type, write `Around3<Octahedron, P>`.

impl Shape<3> for Cube {}
impl Shape<3> for Octahedron {}

impl Solid for Cube {
    type Flat = Square;
    type AfterList = LayerCursor<Self>;

    const SOLID: Self = Self;
    const FLAT: Square = Square;
    const SOLID_NAME: Name = Name::Cube;
    const JOIN: Join = Join::Max;

    #[inline]
    fn count_under(border: Rect<i32, 3>, level: u64) -> u64 {
        square::count_under(border, level)
    }
}

impl Solid for Octahedron {
    type Flat = Diamond;
    type AfterList = LayerCursor<Self>;

    const SOLID: Self = Self;
    const FLAT: Diamond = Diamond;
    const SOLID_NAME: Name = Name::Octahedron;
    const JOIN: Join = Join::Sum;

    /// This is the diamond's count with one more axis. The gaps from any corner outward form a
    /// tetrahedron. Each of the box's two sides along an axis adds what starts at its near end, and
    /// takes away what starts past its far end.
    #[expect(clippy::cast_possible_wrap, reason = "a level is at most 2^20")]
    fn count_under(border: Rect<i32, 3>, level: u64) -> u64 {
        let ends = |axis: usize| {
            let (min, max) = (i64::from(border.min[axis]), i64::from(border.max[axis]));
            [(min.max(0), 1), ((max + 1).max(0), -1), ((-max).max(1), 1), ((1 - min).max(1), -1)]
        };
        // The sum is under 2^63, though it may pass that on the way.
        let mut six_times = 0_i64;
        for (row, row_sign) in ends(0) {
            for (col, col_sign) in ends(1) {
                for (layer, layer_sign) in ends(2) {
                    let edge = (level as i64 - row - col - layer).max(0);
                    let sign = row_sign * col_sign * layer_sign;
                    six_times = six_times.wrapping_add(sign * edge * (edge + 1) * (edge + 2));
                }
            }
        }
        six_times.unsigned_abs() / 6
    }
}

/// A place in four nested loops: over the levels, the layers of a level, the flat rings of a layer,
/// and the sides of a ring. Each field has what is still to come in its loop.
#[derive(Clone, Copy)]
pub(crate) struct LayerCursor<S> {
    side: Side,
    /// A bit for each side.
    sides: u8,
    rings: Pending<u32>,
    /// By their ranks.
    layers: Pending<u32>,
    ring: u32,
    layer: i32,
    level: u64,
    /// The sides that can meet the border at all. A thin box starts a side for every cell or two, so
    /// the others are not tried.
    sides_in_border: u8,
    shape: PhantomData<S>,
}

#[expect(clippy::cast_possible_truncation, reason = "every level and depth is at most 2^20")]
impl<S: Solid<Flat: Polygon>> LayerCursor<S> {
    /// The ranks of the layers in which the box has a gap at `level`. At a lesser depth, even the
    /// layer's farthest gap is too near. At a greater one, even its nearest is too far.
    fn layers_at(rest: Region<3>, level: u64) -> Pending<u32> {
        let flat = rest.across(2).border.folded();
        let start = S::JOIN.needed(level, S::FLAT.level(flat.max));
        let end = S::JOIN.needed(level + 1, S::FLAT.level(flat.min));
        // The first layer at a depth is the negative one.
        let rank = |depth: u64| rest.border.zigzag(2).rank(-(depth as i32));
        (rank(start)..rank(end)).into()
    }

    /// A bit for each side that can meet the border.
    fn sides_in_border(flat: Region<2>) -> u8 {
        let mut sides = 0;
        for number in 0..4 {
            let Rect { min, max } = flat.border.measured(flat.orientation.at_leg(number));
            // A quarter widens as it goes ahead, and has the heading itself. So if it has any gap of
            // the border, it has the one that is farthest ahead and least beside.
            let likeliest = [max[0], 0.max(min[1]).min(max[1])];
            sides |= u8::from(is_in_first_quarter(<S::Flat as Polygon>::NAME, likeliest)) << number;
        }
        sides
    }

    /// Goes on to the next side of this ring, which may turn out to have no gap.
    #[inline(always)]
    fn next_side(&mut self, rest: &Region<3>, backward: bool) -> Option<()> {
        let last = self.sides.checked_ilog2()?;
        let number = if backward { last } else { self.sides.trailing_zeros() } as u8;
        self.sides &= !(1 << number);
        let Region { border, orientation, .. } = rest.across(2);
        self.side = Side::new::<S::Flat>(self.ring, number, Some(border), orientation, backward);
        Some(())
    }

    /// Goes on to the next flat ring. Every level of `rest` has a layer, and each of those has a ring.
    #[inline(always)]
    fn next_ring(&mut self, rest: &mut Region<3>, backward: bool) -> Option<()> {
        if self.rings.len() == 0 {
            if self.layers.len() == 0 {
                self.level = rest.take_level(backward)?;
                self.layers = Self::layers_at(*rest, self.level);
                // A search that ends in the list does not pay for this.
                if self.sides_in_border == 0 {
                    self.sides_in_border = Self::sides_in_border(rest.across(2));
                }
            }
            self.layer = rest.border.zigzag(2).at(self.layers.take(backward)?);
            let mut band = self.band(rest);
            if band.far - band.near > 1 {
                band = S::FLAT.tightened(band);
            }
            self.rings = (band.near as u32..band.far as u32).into();
        }
        self.ring = self.rings.take(backward)?;
        // The centre is the last side of ring 0.
        self.sides = if self.ring == 0 { 1 << 3 } else { self.sides_in_border };
        Some(())
    }

    /// The flat gaps of this level in this layer.
    #[inline(always)]
    fn band(&self, rest: &Region<3>) -> Region<2> {
        let ring = Region { near: self.level, far: self.level + 1, ..*rest };
        in_layer::<S>(ring, self.layer)
    }
}

impl<S: Solid<Flat: Polygon>> AfterList<3> for LayerCursor<S> {
    const LIST: List<3> =
        if matches!(S::JOIN, Join::Max) { lists::CUBE } else { lists::OCTAHEDRON };
    const UNITS: Units = Units::Plain;
    const LEVELS_WORTH_A_START: u64 = 0;

    #[inline]
    fn new(_: &Region<3>, _: bool) -> Self {
        Self {
            side: Side::NONE,
            sides: 0,
            rings: (0..0).into(),
            layers: (0..0).into(),
            ring: 0,
            layer: 0,
            level: 0,
            sides_in_border: 0,
            shape: PhantomData,
        }
    }

    #[inline(always)]
    fn next_ready(&mut self) -> Option<Gap<3>> {
        if self.side.remaining == 0 {
            return None;
        }
        let [row, col] = self.side.take();
        Some([row, col, self.layer])
    }

    #[inline(always)]
    fn try_fold_ready<B, T>(
        &mut self,
        sum: B,
        mut f: impl FnMut(B, Gap<3>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        // In case the cursor is in memory, the loop works on copies.
        let Self { mut side, layer, .. } = *self;
        let result = side.try_fold(
            sum,
            #[inline(always)]
            |sum, [row, col]| f(sum, [row, col, layer]),
        );
        self.side = side;
        result
    }

    #[inline(always)]
    fn refill(&mut self, rest: &mut Region<3>, backward: bool) -> Option<()> {
        while self.side.remaining == 0 {
            if self.sides == 0 {
                self.next_ring(rest, backward)?;
            }
            self.next_side(rest, backward)?;
        }
        Some(())
    }

    /// It goes along the sides to the end of the ring, and then over whole rings and whole layers
    /// of this level, by counting them.
    fn jump(&mut self, rest: &Region<3>, most: u64, backward: bool) -> Option<u64> {
        const GAPS_WORTH_A_COUNT: u64 = 64;
        let mut left = most - self.side.jump_up_to(most);
        while left > 0 && self.next_side(rest, backward).is_some() {
            left -= self.side.jump_up_to(left);
        }
        if left >= GAPS_WORTH_A_COUNT && self.rings.len() > 0 {
            let band = self.band(rest);
            let before = |ring: u32| S::FLAT.count(band.band(0, ring.into()));
            left -= jump_over(&mut self.rings, before, left, backward);
        }
        if left >= GAPS_WORTH_A_COUNT && self.rings.len() == 0 && self.layers.len() > 0 {
            let ring = Region { near: self.level, far: self.level + 1, ..*rest };
            let before = |rank| count_before_layer::<S>(ring, rest.border.zigzag(2).at(rank));
            left -= jump_over(&mut self.layers, before, left, backward);
        }
        Some(most - left)
    }
}

/// Takes as many rings or layers off `pending` as have no more than `most` gaps in all, and says how
/// many gaps that is. `before` counts the gaps that come before one of them.
fn jump_over(
    pending: &mut Pending<u32>,
    before: impl Fn(u32) -> u64,
    most: u64,
    backward: bool,
) -> u64 {
    let Pending { start, end } = *pending;
    let here = before(if backward { end } else { start });
    let gaps = |n| here.abs_diff(before(if backward { end - n } else { start + n }));
    let taken = count_while(pending.len(), |n| gaps(n) <= most);
    pending.skip(taken, backward);
    gaps(taken)
}
