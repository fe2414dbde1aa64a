//! The cursor of the circle and the sphere, in constant memory.
//!
//! The naive way collects every gap and sorts them. Here the first rings come from the shape's list.
//! Beyond those, the [sweep](crate::sweep) sorts some hundreds of gaps at a time. It is given only
//! gaps with no negative component, and each is then *unfolded* into its mirror
//! [images](super::images), which all have its level.

use arrayvec::ArrayVec;

use super::cursor::Cursor;
use super::images::list_images;
use super::listed::Listed;
use super::region::Region;
use super::rings::Rings;
use crate::arithmetic::{item, square_root};
use crate::geometry::metric::Metric;
use crate::geometry::rect::{Gap, Rect, across, each, in_layer};
use crate::sweep::{Ladder, Sweep, WholeCells};
use crate::target;

/// The most gaps that are ready at once.
const READY: usize = if target::HAS_MEMORY_TO_SPARE { 64 } else { 2 };

/// The most that are read from the list at once. They are fewer, because such a walk may be short.
const READY_FROM_LIST: usize = if READY > 16 { 16 } else { READY };

#[derive(Clone, Copy)]
pub(crate) struct RoundCursor<S: Rings<D>, const D: usize, const ROOM: usize> {
    /// `ready[taken..len]` are still to be given.
    ready: [Gap<D>; READY],
    taken: target::ShortIndex,
    len: target::ShortIndex,
    /// Its mirror also has the border and the orientation for the arcs.
    listed: Listed<S, D>,
    sweep: Sweep<D>,
    /// A walk that ends in the list does not pay for writing these.
    arcs: Option<Arcs<D, ROOM>>,
}

/// What the sweep has found, and how far it has been unfolded.
#[derive(Clone, Copy)]
struct Arcs<const D: usize, const ROOM: usize> {
    /// `gaps[start..end]` are whole arcs, in the order of the walk.
    gaps: [Gap<D>; ROOM],
    start: u16,
    end: u16,
    /// One arc can have more gaps than any buffer. `gaps` then has only the first, and the others are
    /// found again for each image, by trying every line that the arc crosses.
    is_crowded: bool,
    /// The images of the first arc that are done, and the gaps or lines that are done in the next.
    images_done: u8,
    tried: u32,
}

/// The axes in the order by which the sweep sorts a level: the depth, the axis beside the heading, and
/// the axis ahead. The gaps of an arc then come together, and in the order
/// of the first quarter.
#[inline]
fn sweep_order<const D: usize>(is_row_ahead: bool) -> [usize; D] {
    let flat = if is_row_ahead { [1, 0] } else { [0, 1] };
    each(&[0; D], |i, _| if i + 2 < D { D - 1 } else { flat[i + 2 - D] })
}

#[expect(clippy::cast_possible_truncation, reason = "`ready` is short, and the room under 2^16")]
impl<S: Rings<D>, const D: usize, const ROOM: usize> RoundCursor<S, D, ROOM> {
    /// A cursor for `region`, which the caller has tightened.
    #[inline(always)]
    pub fn new(mut region: Region<D>, backward: bool) -> Self {
        let listed = Listed::take_from(&mut region);
        // A short search must not pay for a full buffer, so the first window is thin. With no border,
        // these many levels have some dozens of gaps.
        let first_width = if D == 2 { 32 } else { 4 };
        Self {
            ready: [[0; D]; READY],
            taken: 0,
            len: 0,
            listed,
            sweep: Sweep::new(region.near..region.far, first_width, backward),
            arcs: None,
        }
    }

    /// Fills `ready` from the list, and gives its length unless that is 0.
    #[inline(never)]
    fn read_list(&mut self) -> Option<usize> {
        let mut len = 0;
        while len < READY_FROM_LIST {
            let Some(gap) = self.listed.next(self.sweep.backward) else { break };
            self.ready[len] = gap;
            len += 1;
        }
        (len > 0).then_some(len)
    }

    /// Keeps the sweep's next arcs, or gives `None` if there are none.
    #[inline(never)]
    fn sweep(&mut self) -> Option<()> {
        if self.sweep.is_finished() {
            return None;
        }
        let is_row_ahead = !self.listed.is_swapped;
        let Rect { min, max } = self.listed.mirror.border().folded();
        let ladder =
            |axis: usize| Ladder { min: min[axis % D], max: max[axis % D], spacing: WholeCells };
        let ladders = each(&sweep_order(is_row_ahead), |_, axis| ladder(axis));
        let arcs = self.arcs.get_or_insert(Arcs::NONE);
        let mut len = 0;
        self.sweep.next_batch::<_, ROOM>(&ladders, |rungs| {
            if let Some(gap) = arcs.gaps.get_mut(usize::from(len)) {
                *gap = arc_gap(rungs[D - 1], rungs[D - 2], rungs[0], is_row_ahead);
                len += 1;
            }
        })?;
        arcs.is_crowded = self.sweep.skip_rest_of_plane();
        arcs.start = 0;
        arcs.end = if arcs.is_crowded { 1 } else { len };
        Some(())
    }

    /// Fills `ready` from the arcs, and gives its length. It gives `None` if they are used up.
    #[inline(never)]
    fn unfold(&mut self) -> Option<usize> {
        let is_row_ahead = !self.listed.is_swapped;
        let backward = self.sweep.backward;
        let arcs = self.arcs.as_mut().filter(|arcs| arcs.start < arcs.end)?;
        let mut images = ArrayVec::new();
        list_images(&self.listed.mirror, is_row_ahead, backward, &mut images);
        let mut len = 0;
        let mut tried = arcs.tried;
        let mut images_done = usize::from(arcs.images_done);
        let mut start = arcs.start;
        'arcs: while let Some(arc @ [first, ..]) = arcs.arc_at(start) {
            let candidates = if arcs.is_crowded {
                square_root(flat_level(*first)) as u32 + 1
            } else {
                arc.len() as u32
            };
            while let Some(image) = item(&images, images_done) {
                // Going backward, the kept gaps have been reversed already, and the lines have not.
                let is_reversed = image.is_reversed != (arcs.is_crowded && backward);
                // These are worked out as numbers, because a branch for each gap would be mispredicted.
                let first_place = u32::from(is_reversed) * (candidates - 1);
                let step = if is_reversed { u32::MAX } else { 1 };
                while tried < candidates {
                    if len == READY {
                        break 'arcs;
                    }
                    let place = first_place.wrapping_add(step.wrapping_mul(tried));
                    tried += 1;
                    let found;
                    let gap = if arcs.is_crowded {
                        found = on_line(*first, place, is_row_ahead);
                        found.as_ref()
                    } else {
                        item(arc, place as usize)
                    };
                    let Some(gap) = gap else { continue };
                    // Every image is written, and kept only by being counted, so there is no branch.
                    let is_given;
                    (self.ready[len % READY], is_given) = image.mirror.image(*gap);
                    len += usize::from(is_given);
                }
                tried = 0;
                images_done += 1;
            }
            images_done = 0;
            start += arc.len() as u16;
        }
        arcs.start = start;
        arcs.tried = tried;
        arcs.images_done = images_done as u8;
        Some(len)
    }
}

/// The gap of an arc that is this far ahead and beside the heading and, in space, at this depth.
#[inline]
fn arc_gap<const D: usize>(ahead: i32, beside: i32, depth: i32, is_row_ahead: bool) -> Gap<D> {
    in_layer(if is_row_ahead { [ahead, beside] } else { [beside, ahead] }, depth)
}

/// The level that `gap` has in its layer.
#[inline]
fn flat_level<const D: usize>(gap: Gap<D>) -> u64 {
    Metric::Euclidean.level(across(gap, 2))
}

/// The gap of the arc of `known` that is this far `beside` the heading, if it has one.
#[cold]
#[expect(clippy::cast_possible_wrap, reason = "a gap is under 2^31")]
fn on_line<const D: usize>(known: Gap<D>, beside: u32, is_row_ahead: bool) -> Option<Gap<D>> {
    let rest = flat_level(known) - Metric::Euclidean.level_at(beside);
    let ahead = Metric::Euclidean.whole_distance(rest)?;
    Some(arc_gap(ahead as i32, beside as i32, known[D - 1], is_row_ahead))
}

impl<const D: usize, const ROOM: usize> Arcs<D, ROOM> {
    const NONE: Self = Self {
        gaps: [[0; D]; ROOM],
        start: 0,
        end: 0,
        is_crowded: false,
        images_done: 0,
        tried: 0,
    };

    /// The arc that starts at this place in `gaps`. On AVR it is out of line, as [`item`] is.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    fn arc_at(&self, start: u16) -> Option<&[Gap<D>]> {
        let gaps = self.gaps.get(start.into()..self.end.into())?;
        let (&first, later) = gaps.split_first()?;
        let is_in_arc = |&&gap: &&Gap<D>| {
            flat_level(gap) == flat_level(first) && (D == 2 || gap[D - 1] == first[D - 1])
        };
        gaps.get(..=later.iter().take_while(is_in_arc).count())
    }
}

#[allow(clippy::cast_possible_truncation, reason = "`ready` is short")]
#[allow(clippy::useless_conversion, reason = "it depends on the target")]
impl<S: Rings<D>, const D: usize, const ROOM: usize> Cursor<D> for RoundCursor<S, D, ROOM> {
    #[inline(always)]
    fn next_ready(&mut self) -> Option<Gap<D>> {
        if self.taken == self.len {
            return None;
        }
        // The remainder changes nothing, but shows the optimiser that the index is in range.
        let gap = self.ready[usize::from(self.taken) % READY];
        self.taken += 1;
        Some(gap)
    }

    #[inline(never)]
    fn refill(&mut self) -> Option<()> {
        // The list has the nearest gaps, so going backward it comes last.
        let from_list = if self.sweep.backward { None } else { self.read_list() };
        let len = match from_list.or_else(|| self.unfold()) {
            Some(len) => len,
            None if self.sweep().is_some() => 0,
            None => self.read_list()?,
        };
        self.taken = 0;
        self.len = len as target::ShortIndex;
        Some(())
    }

    #[inline]
    fn jump(&mut self, most: u64) -> u64 {
        let gaps = most.min((self.len - self.taken) as u64);
        self.taken += gaps as target::ShortIndex;
        gaps
    }
}
