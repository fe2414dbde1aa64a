//! The sphere beyond its list: each arc that the sweep finds, with its [images](super::images).

use core::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::Sphere;
use super::arcs::{Arcs, ROOM};
use super::images::{Image, Images};
use super::packed::{Packed, TOPS, image, packed, unpacked};
use crate::around::machinery::batch::Batch;
use crate::around::machinery::listed::{AfterList, List};
use crate::around::machinery::rect::{Gap, Rect, each, measured};
use crate::around::machinery::region::Region;
use crate::around::machinery::rings::{Rings, Units};
use crate::around::shapes::circle::{self, Lap};
use crate::around::shapes::lists;
use crate::sweep::{Key, Ladder, Ladders, Sweep};
use crate::target;

/// The images that are worked out at once.
const BATCH: usize = if target::HAS_MEMORY_TO_SPARE { 64 } else { 4 };

#[derive(Clone, Copy)]
pub(crate) struct Unfolder {
    sweep: Sweep<3>,
    arcs: Arcs,
    images: Images,
    batch: Batch<Packed, BATCH>,
    crowded: Option<CrowdedRing>,
}

/// A flat ring whose arc is too long for a batch. The circle's lap gives it with no buffer.
#[derive(Clone, Copy)]
struct CrowdedRing {
    lap: Lap,
    layer: i32,
    /// Whether the other layer at this depth is still to come.
    has_twin: bool,
}

impl CrowdedRing {
    /// The ring that has this `gap` of the octant.
    fn new([row, col, depth]: Gap<3>, backward: bool) -> Self {
        let level = circle::level([row, col]);
        let layer = if backward { depth } else { -depth };
        Self { lap: Lap::by_columns(level), layer, has_twin: depth > 0 }
    }

    #[inline(never)]
    fn next(&mut self, region: &Region<3>, backward: bool) -> Option<Gap<3>> {
        loop {
            if let Some([row, col]) = self.lap.next(&[], region.orientation, backward) {
                let gap = [row, col, self.layer];
                if region.border.holds(gap) {
                    return Some(gap);
                }
            } else if self.has_twin {
                *self = Self { lap: self.lap.restarted(), layer: -self.layer, has_twin: false };
            } else {
                return None;
            }
        }
    }
}

/// Whether the heading runs along the first axis.
///
/// A key's components are the depth, the gap beside the heading, and the gap ahead. So the sweep
/// gives a level's gaps depth by depth, and those of one depth in the order of the circle's first
/// quarter.
#[inline]
fn is_row_ahead(region: &Region<3>) -> bool {
    measured(region.orientation, [1, 0])[0] != 0
}

#[inline(never)]
fn ladders(region: &Region<3>) -> Ladders<3, 1> {
    let Rect { min, max } = region.border.folded();
    let [row, col, depth] = each(&min, |axis, least| {
        let (first, len) = (least.unsigned_abs(), max[axis].abs_diff(least) + 1);
        [Ladder { first, step: 1, len, component: first, sense: 1 }]
    });
    if is_row_ahead(region) { [depth, col, row] } else { [depth, row, col] }
}

impl Unfolder {
    /// Keeps the sweep's next arcs, or gives `None` if there are none.
    #[inline(never)]
    fn sweep(&mut self, region: &Region<3>, backward: bool) -> Option<()> {
        let mut keys = ArrayVec::<_, ROOM>::new();
        self.sweep.next_batch(&ladders(region), &mut keys, self.arcs.room());
        if backward {
            keys.reverse();
        }
        let is_row_ahead = is_row_ahead(region);
        #[expect(clippy::cast_possible_wrap, reason = "a component is under 2^20")]
        let gap = |key: &Key<3>| {
            let [depth, beside, ahead] = key.components.map(|component| component as i32);
            if is_row_ahead { [ahead, beside, depth] } else { [beside, ahead, depth] }
        };
        let first = gap(keys.first()?);
        if self.sweep.is_inside_a_plane() {
            self.sweep.leave_field();
            self.crowded = Some(CrowdedRing::new(first, backward));
            return Some(());
        }
        // A level is under 2⁴⁰ and a depth under 2²⁰, so one number holds both.
        let arc = |key: &Key<3>| key.level << 20 | u64::from(key.components[0]);
        let corner = packed(region.border.folded().min);
        self.arcs.keep(keys.iter().map(|key| (packed(gap(key)) - corner, arc(key))));
        Some(())
    }

    /// Moves as many images of arcs as fit into the batch.
    #[inline(never)]
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 8 images")]
    fn unfold(&mut self, region: &Region<3>, backward: bool) {
        let corner = packed(region.border.folded().min);
        let mut images = [Image::default(); 8];
        let images = self.images.write_to(&mut images);
        let mut images_to_do = images.get(self.images.done.into()..).unwrap_or_default();
        let mut arc = [0; BATCH];
        let room = self.batch.room();
        let mut len = 0;
        'arcs: while !self.arcs.is_empty() {
            let arc_len = self.arcs.read_next(|i, gap| arc[i % BATCH] = corner + gap);
            if arc_len > BATCH && len == 0 {
                self.crowded = Some(CrowdedRing::new(unpacked(TOPS + arc[0]), backward));
                self.arcs.drop_next(arc_len);
                break;
            }
            while let [image, later @ ..] = images_to_do {
                if len + arc_len > BATCH {
                    break 'arcs;
                }
                // Every image is written, and kept only by being counted, so there is no branch.
                let mut write = |at: usize| {
                    let (gap, is_given) = image.of(arc[at % BATCH]);
                    room[len % BATCH] = gap;
                    len += usize::from(is_given);
                };
                // Most arcs are so short that starting a loop would take longer than they do.
                match (arc_len, image.is_reversed) {
                    (1, _) => write(0),
                    (2, is_reversed) => {
                        write(is_reversed.into());
                        write((!is_reversed).into());
                    }
                    (_, false) => (0..arc_len).for_each(write),
                    (_, true) => (0..arc_len).rev().for_each(write),
                }
                images_to_do = later;
            }
            images_to_do = images;
            self.arcs.drop_next(arc_len);
        }
        self.images.done = (images.len() - images_to_do.len()) as u8;
        self.batch.set_len(len);
    }
}

impl AfterList<3> for Unfolder {
    const LIST: List<3> = lists::SPHERE;
    const UNITS: Units = Units::Squared;
    const LEVELS_WORTH_A_START: u64 = 5;

    #[inline]
    fn new(rest: &Region<3>, backward: bool) -> Self {
        // A short search must not pay for a full buffer, but a small box is quickest in one window.
        let cells: u64 = ladders(rest).iter().map(|[ladder]| u64::from(ladder.len)).product();
        let first_width = if cells <= BATCH as u64 { u64::MAX } else { 4 };
        Self {
            sweep: Sweep::new(rest.near..rest.far, first_width, backward),
            arcs: Arcs::new(Sphere.boxed(*rest).border.folded()),
            images: Images::new(rest, backward),
            batch: Batch::new(0),
            crowded: None,
        }
    }

    #[inline(always)]
    fn next_ready(&mut self) -> Option<Gap<3>> {
        self.batch.next().map(unpacked)
    }

    #[inline(always)]
    fn try_fold_ready<B, T>(
        &mut self,
        sum: B,
        mut f: impl FnMut(B, Gap<3>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        self.batch.try_fold(
            sum,
            #[inline(always)]
            |sum, image| f(sum, unpacked(image)),
        )
    }

    fn refill(&mut self, rest: &mut Region<3>, backward: bool) -> Option<()> {
        while self.batch.is_empty() {
            if let Some(crowded) = &mut self.crowded {
                match crowded.next(rest, backward) {
                    Some(gap) => self.batch.set_one(image(gap)),
                    None => self.crowded = None,
                }
            } else if !self.arcs.is_empty() {
                self.unfold(rest, backward);
            } else {
                self.sweep(rest, backward)?;
            }
        }
        Some(())
    }
}
