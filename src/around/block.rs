//! The cells that share one gap from a centre of more than one cell.
//!
//! A cell's *foot* is the nearest cell of the centre, and its gap is measured from there. So a gap
//! that is 0 along an axis stands for a line of cells as long as the centre's side, and the gap
//! `[0, 0]` for the whole centre. Those cells are the gap's *block*. Round a 2 × 3 centre:
//!
//! ```text
//! h a a a b      a  [−1, 0]     b  [−1, 1]
//! g + + + c      c  [0, 1]      d  [1, 1]      and so on;
//! g + + + c      +  [0, 0]      each line runs in the direction of the turn
//! f e e e d
//! ```
//!
//! The shapes walk gaps, and know nothing of this.

use super::rect::Gap;
use crate::{Heading, Orientation, Turn};

/// The rows and the columns from the centre's first cell to its last. One cell has `[0, 0]`.
pub(crate) type Extent = [u64; 2];

/// A cell, as its foot and its gap.
#[derive(Clone, Copy)]
pub(crate) struct Spot<const D: usize> {
    /// Counted from the centre's top left cell.
    pub foot: [u64; 2],
    pub gap: Gap<D>,
}

impl<const D: usize> Spot<D> {
    /// How far along `axis` it is from the centre's top left cell, in wrapping arithmetic.
    #[inline(always)]
    pub const fn offset(&self, axis: usize) -> i64 {
        let foot = if axis < 2 { self.foot[axis] } else { 0 };
        (self.gap[axis] as i64).wrapping_add_unsigned(foot)
    }
}

/// A place in a block.
#[derive(Clone, Copy)]
pub(crate) struct Block<const D: usize> {
    pub spot: Spot<D>,
    /// The way along a line. A gap that is on neither axis has no line, and only one cell.
    along: Option<Heading>,
    /// In the centre, the way from one line to the next.
    across: Option<Heading>,
}

impl<const D: usize> Block<D> {
    /// On the first cell of the block of `gap`, or going backward on its last.
    #[inline(always)]
    pub const fn new(
        gap: Gap<D>,
        extent: Extent,
        orientation: Orientation,
        backward: bool,
    ) -> Self {
        // The centre's lines run as ring 1's first does, and start from that side. For `SNAIL`, that
        // is reading order.
        let (facing, across) = match (gap[0], gap[1]) {
            (0, 0) => {
                (orientation.heading, Some(orientation.at_leg(2 * !backward as usize).heading))
            }
            (..0, 0) => (Heading::Up, None),
            (0, 1..) => (Heading::Right, None),
            (1.., 0) => (Heading::Down, None),
            (0, ..0) => (Heading::Left, None),
            _ => {
                let foot = [(gap[0] > 0) as u64 * extent[0], (gap[1] > 0) as u64 * extent[1]];
                return Self { spot: Spot { foot, gap }, along: None, across: None };
            }
        };
        let is_clockwise = matches!(orientation.turn, Turn::Clockwise) != backward;
        let along = facing.turned(if is_clockwise { Turn::Clockwise } else { Turn::Anticlockwise });
        // Along each axis it starts at the far end if the gap is past that end, or the way leads back.
        let at_bottom =
            gap[0] > 0 || matches!((along, across), (Heading::Up, _) | (_, Some(Heading::Up)));
        let at_right =
            gap[1] > 0 || matches!((along, across), (Heading::Left, _) | (_, Some(Heading::Left)));
        let foot = [at_bottom as u64 * extent[0], at_right as u64 * extent[1]];
        Self { spot: Spot { foot, gap }, along: Some(along), across }
    }

    /// The place after this one, or `None` at the block's end.
    #[inline(always)]
    pub const fn next(mut self, extent: Extent) -> Option<Self> {
        let Some(along) = self.along else { return None };
        if let Some(foot) = stepped(self.spot.foot, along, extent) {
            self.spot.foot = foot;
            return Some(self);
        }
        let Some(across) = self.across else { return None };
        let Some(mut foot) = stepped(self.spot.foot, across, extent) else { return None };
        // The next line starts at the other end.
        foot[axis(along)] = extent[axis(along)] - foot[axis(along)];
        self.spot.foot = foot;
        Some(self)
    }

    /// The number of cells from this first place of a block to `foot`, or `u64::MAX` if that is more.
    pub fn cells_to(&self, foot: [u64; 2], extent: Extent) -> u64 {
        let along = self.along.map_or(0, axis);
        let from_start = |axis: usize| foot[axis].abs_diff(self.spot.foot[axis]);
        let whole_lines = from_start(1 - along).saturating_mul(extent[along].saturating_add(1));
        whole_lines.saturating_add(from_start(along))
    }

    /// The inverse of [`cells_to`](Self::cells_to).
    pub fn foot_after(&self, cells: u64, extent: Extent) -> [u64; 2] {
        let along = self.along.map_or(0, axis);
        let line_len = extent[along].saturating_add(1).max(1);
        let mut from_start = [cells / line_len; 2];
        from_start[along] = cells % line_len;
        // The block starts at 0 and counts up, or starts at the extent and counts down.
        [0, 1].map(|axis| self.spot.foot[axis].abs_diff(from_start[axis]))
    }
}

#[inline(always)]
const fn axis(heading: Heading) -> usize {
    matches!(heading, Heading::Left | Heading::Right) as usize
}

/// The neighbour of `foot` in the centre, if it has one that way.
#[inline(always)]
const fn stepped([row, col]: [u64; 2], heading: Heading, extent: Extent) -> Option<[u64; 2]> {
    match heading {
        Heading::Up if row > 0 => Some([row - 1, col]),
        Heading::Right if col < extent[1] => Some([row, col + 1]),
        Heading::Down if row < extent[0] => Some([row + 1, col]),
        Heading::Left if col > 0 => Some([row, col - 1]),
        _ => None,
    }
}
