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
//! The shapes walk gaps, and know nothing of this. A cell of a block is found from its rank by
//! [`Spot::in_block`]. A centre can have more cells than there are ranks, so a [`Block`] steps instead.

use crate::arithmetic::count_while;
use crate::geometry::rect::{Gap, pair};
use crate::{Orientation, Turn};

/// The rows and the columns from the centre's first cell to its last. One cell has `[0, 0]`.
pub(crate) type Extent = [u64; 2];

/// The number of cells in the centre, or `u64::MAX` if that is more.
#[inline]
const fn area([rows, cols]: Extent) -> u64 {
    rows.saturating_add(1).saturating_mul(cols.saturating_add(1))
}

/// The cells that the block of `gap` has beyond its first. The gap is 0 along one axis, or both.
#[inline(always)]
pub(crate) const fn more_in_block<const D: usize>(gap: Gap<D>, extent: Extent) -> u64 {
    match [gap[0], gap[1]] {
        [0, 0] => area(extent) - 1,
        [0, _] => extent[0],
        _ => extent[1],
    }
}

/// A cell, as its foot and its gap.
#[derive(Clone, Copy)]
pub(crate) struct Spot<const D: usize> {
    /// Counted from the centre's top left cell.
    pub foot: [u64; 2],
    pub gap: Gap<D>,
}

impl<const D: usize> Spot<D> {
    /// The one cell of `gap` round a centre of one cell.
    #[inline(always)]
    pub const fn new(gap: Gap<D>) -> Self {
        Self { foot: [0; 2], gap }
    }

    /// The one cell of a `gap` that is on neither axis. Its foot is a corner of the centre.
    #[inline(always)]
    pub const fn off_axes(gap: Gap<D>, extent: Extent) -> Option<Self> {
        if gap[0] == 0 || gap[1] == 0 {
            return None;
        }
        Some(Self { foot: [(gap[0] > 0) as u64 * extent[0], (gap[1] > 0) as u64 * extent[1]], gap })
    }

    /// The cell that has `rank` cells before it in the block of `gap`. It is the inverse of
    /// [`Block::cells_to`].
    #[inline(always)]
    pub fn in_block(gap: Gap<D>, rank: u64, extent: Extent, orientation: Orientation) -> Self {
        // Going clockwise, the line on the right runs down and the one on top runs to the right.
        let is_clockwise = matches!(orientation.turn, Turn::Clockwise);
        let on_line = |axis: usize, runs_forward: bool| {
            if runs_forward == is_clockwise { rank } else { extent[axis] - rank }
        };
        let on_side = |axis: usize| if gap[axis] > 0 { extent[axis] } else { 0 };
        let foot = match [gap[0], gap[1]] {
            [0, 0] => Block::new(gap, extent, orientation, false).foot_in_centre(rank, extent),
            [0, col] => [on_line(0, col > 0), on_side(1)],
            [row, 0] => [on_side(0), on_line(1, row < 0)],
            _ => [on_side(0), on_side(1)],
        };
        Self { foot, gap }
    }

    /// How far it is from the centre's top left cell, in wrapping arithmetic.
    #[inline(always)]
    pub const fn offset(&self) -> [i64; D] {
        let mut offset = [self.gap[D - 1] as i64; D];
        offset[0] = (self.gap[0] as i64).wrapping_add_unsigned(self.foot[0]);
        offset[1] = (self.gap[1] as i64).wrapping_add_unsigned(self.foot[1]);
        offset
    }
}

/// One step inside the centre, as rows and columns.
type Step = [i8; 2];

/// A place in a block.
#[derive(Clone, Copy)]
pub(crate) struct Block<const D: usize> {
    pub spot: Spot<D>,
    /// The way along a line. A gap that is on neither axis has only one cell, and this is `[0, 0]`.
    along: Step,
    /// In the centre, the way from one line to the next.
    across: Option<Step>,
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
        if let Some(spot) = Spot::off_axes(gap, extent) {
            return Self { spot, along: [0; 2], across: None };
        }
        // A line is a quarter turn from the way that it lies from the centre. The centre's own lines
        // run as ring 1's first does, and start from that side.
        let (outward, across) = if gap[0] == 0 && gap[1] == 0 {
            let (row, col) = orientation.heading.step();
            ([row, col], Some(if backward { [row, col] } else { [-row, -col] }))
        } else {
            ([gap[0].signum() as i8, gap[1].signum() as i8], None)
        };
        let is_clockwise = matches!(orientation.turn, Turn::Clockwise) != backward;
        let along =
            if is_clockwise { [outward[1], -outward[0]] } else { [-outward[1], outward[0]] };
        // Along each axis, it starts at the far end if the gap is past that end or the way leads back.
        let way =
            if let Some([row, col]) = across { [along[0] + row, along[1] + col] } else { along };
        let foot = [
            if gap[0] > 0 || way[0] < 0 { extent[0] } else { 0 },
            if gap[1] > 0 || way[1] < 0 { extent[1] } else { 0 },
        ];
        Self { spot: Spot { foot, gap }, along, across }
    }

    /// The axis that the block's lines run along.
    #[inline]
    const fn axis(&self) -> usize {
        (self.along[0] == 0) as usize
    }

    /// The place after this one, or `None` at the block's end.
    #[inline(always)]
    pub const fn next(mut self, extent: Extent) -> Option<Self> {
        if matches!(self.along, [0, 0]) {
            return None;
        }
        if let Some(foot) = stepped(self.spot.foot, self.along, extent) {
            self.spot.foot = foot;
            return Some(self);
        }
        let Some(across) = self.across else { return None };
        let Some([row, col]) = stepped(self.spot.foot, across, extent) else { return None };
        // The next line starts at the other end.
        self.spot.foot =
            if self.axis() == 0 { [extent[0] - row, col] } else { [row, extent[1] - col] };
        Some(self)
    }

    /// The number of cells from this first place of a block to `foot`, or `u64::MAX` if that is more.
    pub fn cells_to(&self, foot: [u64; 2], extent: Extent) -> u64 {
        let along = self.axis();
        let from_start = |axis: usize| foot[axis].abs_diff(self.spot.foot[axis]);
        let whole_lines = from_start(1 - along).saturating_mul(extent[along].saturating_add(1));
        whole_lines.saturating_add(from_start(along))
    }

    /// The number of cells from this first place of a block up to and including a cell that has its
    /// gap. That cell is at `foot`, or if a border has cut the centre, may be `beyond` it: the sign
    /// of the way from there along each axis.
    pub fn cells_through(&self, foot: [u64; 2], beyond: Step, extent: Extent) -> u64 {
        let toward = |step: Step| step[0] * beyond[0] + step[1] * beyond[1];
        match self.across.map_or(0, toward) {
            ..0 => 0,
            0 => self.cells_to(foot, extent).saturating_add((toward(self.along) >= 0).into()),
            1.. => area(extent),
        }
    }

    /// A place from this one on, such that the cells passed over are all shared. `is_shared` tells
    /// whether all cells between two feet are. It takes a few such questions to pass any number of
    /// cells in this line, and then any number of whole lines.
    pub fn past(
        mut self,
        extent: Extent,
        is_shared: impl Fn([u64; 2], [u64; 2]) -> bool,
    ) -> Option<Self> {
        let here = self.spot.foot;
        if !is_shared(here, here) {
            return Some(self);
        }
        let line_len = steps_left(here, self.along, extent);
        let steps = count_while(line_len, |n| is_shared(here, moved(here, self.along, n)));
        self.spot.foot = moved(here, self.along, steps);
        let mut next = self.next(extent)?;
        let (Some(across), true) = (self.across, steps == line_len) else { return Some(next) };

        let (first, last) = (next.spot.foot, self.spot.foot);
        let lines = steps_left(last, across, extent);
        let lines = count_while(lines, |n| is_shared(first, moved(last, across, n)));
        next.spot.foot = moved(last, across, lines);
        next.next(extent)
    }

    /// The foot that is this many `cells` after this first place of the centre's own block.
    #[cold]
    fn foot_in_centre(&self, cells: u64, extent: Extent) -> [u64; 2] {
        let along = self.axis();
        // The `max` changes nothing, but shows the optimiser that the division cannot panic.
        let line_len = extent[along].saturating_add(1).max(1);
        let mut from_start = [cells / line_len; 2];
        from_start[along] = cells % line_len;
        // The block starts at 0 and counts up, or starts at the extent and counts down.
        pair(|axis| self.spot.foot[axis].abs_diff(from_start[axis]))
    }
}

/// The cell one `step` from `foot`, if it is in the centre.
#[inline(always)]
const fn stepped(foot: [u64; 2], step: Step, extent: Extent) -> Option<[u64; 2]> {
    match (foot[0].checked_add_signed(step[0] as i64), foot[1].checked_add_signed(step[1] as i64)) {
        (Some(row), Some(col)) if row <= extent[0] && col <= extent[1] => Some([row, col]),
        _ => None,
    }
}

/// How many such steps from `foot` stay in the centre.
fn steps_left(foot: [u64; 2], step: Step, extent: Extent) -> u64 {
    let along = |axis: usize| match step[axis] {
        ..0 => foot[axis],
        0 => 0,
        1.. => extent[axis] - foot[axis],
    };
    along(0) + along(1)
}

/// The cell that many `steps` from `foot`, which is in the centre.
fn moved(foot: [u64; 2], step: Step, steps: u64) -> [u64; 2] {
    pair(|axis| match step[axis] {
        ..0 => foot[axis] - steps,
        0 => foot[axis],
        1.. => foot[axis] + steps,
    })
}
