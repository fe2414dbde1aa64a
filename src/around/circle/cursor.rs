//! A circle cell by cell.
//!
//! The ring on top of the [stack](super::annulus) is unfolded there into its first quarter. Each
//! cell of that is turned as it is given, so going over it four times gives the whole ring. Going
//! backward is the same with the turn reversed, except that a quarter holds the axis where it ends
//! and not the one where it starts.

use core::slice;

use super::annulus::{self, Annuli, ROOM, Stack};
use super::{Circle, listed};
use crate::arithmetic::{rare, square_root};
use crate::around::region::{Cell, Region};
use crate::around::shape::Rings;
use crate::stretch::Advance;
use crate::{Orientation, Turn};

#[derive(Clone)]
pub(crate) struct Cursor {
    listed: slice::Iter<'static, [i8; 2]>,
    annuli: Annuli,
    stack: Stack,
    /// The folded cells on the stack, under the quarter.
    folded: u8,
    /// Where the quarter starts, and the next cell of it.
    start: u8,
    at: u8,
    /// The times to go over it again.
    laps: u8,
    /// While the top folded cell stands for a ring too large to unfold: an octant of it, and the
    /// columns passed there.
    crowded: Option<(u8, u32)>,
    axes: Axes,
    /// 1 to turn clockwise, and −1 anticlockwise.
    spin: i8,
    backward: bool,
}

/// The first two headings, in a form that places a cell with two multiplications.
#[derive(Clone, Copy)]
struct Axes {
    /// The first heading is along a row.
    swapped: bool,
    /// The signs of the rows and the columns in the first quarter.
    signs: (i8, i8),
}

impl Axes {
    /// The cell `a` along the first heading and `b` along the second.
    #[inline(always)]
    fn place(self, (a, b): Cell) -> Cell {
        let (row, col) = if self.swapped { (b, a) } else { (a, b) };
        (row * i32::from(self.signs.0), col * i32::from(self.signs.1))
    }
}

impl Cursor {
    #[inline(always)]
    pub(super) fn new(region: Region<Circle>, backward: bool) -> Self {
        let (listed, rest) = if backward { (&[][..], region) } else { listed::split(region) };
        let Orientation { heading, turn } = region.orientation;
        let turn = if (turn == Turn::Clockwise) == backward {
            Turn::Anticlockwise
        } else {
            Turn::Clockwise
        };
        let (ahead, beside) = (heading.step(), heading.turned(turn).step());
        Self {
            listed: listed.iter(),
            annuli: Annuli::new(rest),
            stack: Stack::new(),
            folded: 0,
            start: 0,
            at: 0,
            laps: 0,
            crowded: None,
            axes: Axes { swapped: ahead.0 == 0, signs: (ahead.0 + beside.0, ahead.1 + beside.1) },
            spin: if turn == Turn::Clockwise { 1 } else { -1 },
            backward,
        }
    }

    #[inline]
    pub(super) fn pass(&mut self, cells: u64) {
        for _ in 0..cells {
            self.next_inside();
        }
    }

    #[inline(always)]
    fn turned((row, col): Cell, spin: i8) -> Cell {
        (col * i32::from(spin), -row * i32::from(spin))
    }

    /// The next cell of the table or of this ring, inside the border or not.
    #[inline(always)]
    fn next_at_hand(&mut self) -> Option<Cell> {
        if let Some(&[a, b]) = self.listed.next() {
            return Some(self.axes.place((a.into(), b.into())));
        }
        if usize::from(self.at) == self.stack.len() {
            (self.laps, self.at) = (self.laps.checked_sub(1)?, self.start);
        }
        let slot = self.stack.get_mut(usize::from(self.at))?;
        let cell = *slot;
        (*slot, self.at) = (Self::turned(cell, self.spin), self.at + 1);
        Some(cell)
    }

    #[inline(never)]
    fn next_inside(&mut self) -> Option<Cell> {
        loop {
            match self.next_at_hand() {
                Some(cell) if self.annuli.region.border.holds(cell) => return Some(cell),
                Some(_) => {}
                None => self.next_ring()?,
            }
        }
    }

    /// Replaces the quarter that was given with the next ring's, or gives `None` at the end.
    #[expect(clippy::cast_possible_truncation, reason = "the stack is small")]
    fn next_ring(&mut self) -> Option<()> {
        self.stack.truncate(self.folded.into());
        self.at = self.folded;
        while self.stack.is_empty() {
            self.annuli.trace(&mut self.stack, self.backward)?;
        }
        let (len, distance) = (self.stack.len(), Circle::distance(*self.stack.last()?));
        let of_ring = |cell: &&Cell| Circle::distance(**cell) == distance;
        let bottom = len - 1 - self.stack.iter().rev().skip(1).take_while(of_ring).count();

        if self.crowded.is_none() && len + (len - bottom) <= ROOM {
            let skipped = self.unfold(bottom);
            (self.folded, self.start) = (bottom as u8, bottom as u8 + u8::from(skipped));
            (self.at, self.laps) = (self.start, if distance > 0 { 3 } else { 0 });
        } else {
            // One folded cell stays to stand for the ring, under a "quarter" of one cell.
            let cell = self.next_of_crowded_ring(distance);
            self.folded = bottom as u8 + u8::from(cell.is_some());
            self.stack.truncate(self.folded.into());
            cell.map(|cell| self.stack.try_push(cell));
            (self.at, self.laps) = (self.folded, 0);
        }
        Some(())
    }

    /// Turns the folded cells from `bottom` up into a quarter, for which the stack has room. Says
    /// whether its first cell belongs to the quarter before.
    ///
    /// ```text
    /// folded    (4, 3) (5, 0)
    /// quarter   (5, 0) (4, 3) (3, 4)      and then (0, 5), going backward
    /// ```
    fn unfold(&mut self, bottom: usize) -> bool {
        let octant = bottom..self.stack.len();
        for i in octant.clone() {
            let Some(&(x, y)) = self.stack.get(i) else { break };
            if y != x && (y != 0 || self.backward) {
                let _ = self.stack.try_push(self.axes.place((y, x)));
            }
        }
        let octant = self.stack.get_mut(octant).unwrap_or_default();
        octant.reverse();
        let on_axis = matches!(octant, [(1.., 0), ..]);
        for cell in octant {
            *cell = self.axes.place(*cell);
        }
        on_axis && self.backward
    }

    /// Searches the ring again for each octant: toward the diagonal in an even one, and back in
    /// an odd one.
    #[cold]
    fn next_of_crowded_ring(&mut self, distance: u64) -> Option<Cell> {
        let (first_octant, mut passed) = self.crowded.take().unwrap_or((0, 0));
        let (diagonal, axis) = (annulus::diagonal(distance), square_root(distance));
        for octant in first_octant..8 {
            let odd = octant % 2 == 1;
            while diagonal + u64::from(passed) <= axis {
                let x = if odd { diagonal + u64::from(passed) } else { axis - u64::from(passed) };
                let y = square_root(distance - x * x);
                passed += 1;
                let repeated = if y == 0 { odd != self.backward } else { y == x && odd };
                if x * x + y * y == distance && !repeated {
                    self.crowded = Some((octant, passed));
                    let cell = self.axes.place(if odd {
                        annulus::folded(y, x)
                    } else {
                        annulus::folded(x, y)
                    });
                    return Some(
                        (0..octant / 2).fold(cell, |cell, _| Self::turned(cell, self.spin)),
                    );
                }
            }
            passed = 0;
        }
        None
    }
}

impl Advance for Cursor {
    type Cell = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if let Some(cell) =
            self.next_at_hand().filter(|&cell| self.annuli.region.border.holds(cell))
        {
            return Some(cell);
        }
        rare();
        self.next_inside()
    }

    #[inline]
    fn hop(&mut self, cells: u64) -> bool {
        // A seek counts the circle some tens of times.
        let near = cells <= 1024;
        if near {
            self.pass(cells);
        }
        near
    }
}
