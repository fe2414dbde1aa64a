//! The rings beyond the list: each ring of an [annulus](super::annulus), with its mirror images.
//!
//! Going round a ring by angle passes through its gaps in the first octant eight times, to and fro.
//! For level 25, measured by the orientation:
//!
//! ```text
//! octant 0    [5, 0] [4, 3]       from the axis to the diagonal
//! octant 1    [3, 4]              mirrored, and back again; [0, 5] belongs to octant 2
//! octant 2    [0, 5] [−3, 4]      octant 0, turned
//! …
//! ```

use core::num::NonZeroU64;
use core::ops::ControlFlow;

use super::annulus::{Annulus, Traced};
use super::edge::{diagonal, level};
use crate::Orientation;
use crate::arithmetic::square_root;
use crate::around::machinery::axes::Axes;
use crate::around::machinery::batch::Batch;
use crate::around::machinery::listed::{AfterList, List};
use crate::around::machinery::rect::{Gap, pair, placed};
use crate::around::machinery::region::Region;
use crate::around::machinery::rings::Units;
use crate::around::shapes::lists;
use crate::target;

/// The room for a batch of gaps that are ready to give, which is a power of two. A small target has
/// none to spare, and gives every ring by [`Lap`].
const BATCH: usize = if target::HAS_MEMORY_TO_SPARE { 128 } else { 1 };

#[derive(Clone, Copy)]
pub(crate) struct Tracer {
    annulus: Annulus,
    batch: Batch<Gap<2>, BATCH>,
    /// A ring that is too large for a batch, while it is being given.
    lap: Option<Lap>,
}

/// A place in one ring, which is given a gap at a time.
#[derive(Clone, Copy)]
pub(in crate::around) struct Lap {
    source: Source,
    octants_done: u8,
    /// The candidates of the source that have been tried in this octant.
    tried: u32,
}

/// Where a lap finds its ring's gaps in the first octant.
#[derive(Clone, Copy)]
enum Source {
    /// They are the annulus's next ring.
    Annulus,
    /// They are too many for the annulus, as one level can have any number: 48,612,265 has 32,
    /// which overfills a small target's. So each column of the octant is tried for a gap at this
    /// level, once for each octant.
    Columns { level: NonZeroU64 },
}

impl AfterList<2> for Tracer {
    const LIST: List<2> = lists::CIRCLE;
    const UNITS: Units = Units::Squared;
    const LEVELS_WORTH_A_START: u64 = 33;

    #[inline]
    fn new(_: &Region<2>, _: bool) -> Self {
        Self { annulus: Annulus::new(), batch: Batch::new([0; 2]), lap: None }
    }

    #[inline(always)]
    fn next_ready(&mut self) -> Option<Gap<2>> {
        self.batch.next()
    }

    #[inline(always)]
    fn try_fold_ready<B, T>(
        &mut self,
        sum: B,
        f: impl FnMut(B, Gap<2>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        self.batch.try_fold(sum, f)
    }

    /// The centre is always in the list, so `untraced` does not hold it.
    fn refill(&mut self, untraced: &mut Region<2>, backward: bool) -> Option<()> {
        while self.batch.is_empty() {
            if let Some(lap) = &mut self.lap {
                let ring = self.annulus.next_ring();
                match lap.next(ring, untraced.orientation, backward) {
                    Some(gap) if untraced.border.holds(gap) => self.batch.set_one(gap),
                    Some(_) => {}
                    None => {
                        self.annulus.drop_ring(ring.len());
                        self.lap = None;
                    }
                }
            } else if self.annulus.next_ring().is_empty() {
                if !untraced.has_levels() {
                    return None;
                }
                if let Traced::Crowded(level) = self.annulus.trace(untraced, backward) {
                    self.lap = Some(Lap::by_columns(level));
                }
            } else if BATCH == 1 || self.fill_batch(*untraced, backward).is_none() {
                self.lap = Some(Lap::new(Source::Annulus));
            }
        }
        Some(())
    }
}

impl Tracer {
    /// Moves as many whole rings as fit from the annulus to the batch, or gives `None` if not even
    /// one does. Most rings are 8 or 16 gaps, so a lap for each would be mostly mispredicted turns.
    fn fill_batch(&mut self, region: Region<2>, backward: bool) -> Option<()> {
        let axes = pair(|quarter| Axes::new(region.orientation.at_leg(quarter)));
        let room = self.batch.room();
        let mut len = 0;
        while let ring @ [_, ..] = self.annulus.next_ring() {
            if len + 8 * ring.len() > BATCH {
                break;
            }
            let end = unfold(ring, axes, room, len);
            if backward {
                room.get_mut(len..end)?.reverse();
            }
            len = end;
            self.annulus.drop_ring(ring.len());
        }
        let batch = room.get_mut(..len)?;
        let farthest = level(*batch.first()?).max(level(*batch.last()?));
        if farthest >= u64::from(region.border.first_cut()).pow(2) {
            // Every gap is copied down, and kept only by being counted, so there is no branch.
            len = 0;
            for i in 0..batch.len() {
                let gap = batch[i];
                *batch.get_mut(len)? = gap;
                len += usize::from(region.border.holds(gap));
            }
        }
        self.batch.set_len(len);
        Some(())
    }
}

/// Writes the whole ring whose first octant is `ring` into `batch` at `start`, and says where it
/// ends. There is room for eight images of each gap. `axes` are those of the first two quarters.
#[inline(always)]
fn unfold(ring: &[Gap<2>], axes: [Axes; 2], batch: &mut [Gap<2>; BATCH], start: usize) -> usize {
    // A gap on the axis or on the diagonal has only four images. It is written eight times all the
    // same: each extra copy lands on its twin, or just past the ring's end.
    let on_diagonal = usize::from(matches!(ring, [[x, y], ..] if x == y));
    let on_axis = usize::from(matches!(ring, [.., [_, 0]]));
    let mirror = 2 * ring.len() - 1 - on_diagonal;
    let quarter_len = mirror + 1 - on_axis;
    let mut write = |at: usize, gap: Gap<2>| {
        // The third quarter is opposite to the first, and the fourth to the second.
        let [first, second] = [axes[0].place(&gap), axes[1].place(&gap)];
        let images = [first, second, [-first[0], -first[1]], [-second[0], -second[1]]];
        for (quarter, image) in images.into_iter().enumerate() {
            // The remainder changes nothing, but shows the optimiser that the index is in range.
            batch[(start + at + quarter * quarter_len) % BATCH] = image;
        }
    };
    for (i, &[x, y]) in ring.iter().rev().enumerate() {
        write(i, [x, y]);
        write(mirror - i, [y, x]);
    }
    start + 4 * quarter_len
}

impl Lap {
    const fn new(source: Source) -> Self {
        Self { source, octants_done: 0, tried: 0 }
    }

    /// A lap of the ring at `level`, which is not 0, that needs no annulus.
    pub fn by_columns(level: u64) -> Self {
        Self::new(Source::Columns { level: NonZeroU64::new(level).unwrap_or(NonZeroU64::MIN) })
    }

    pub const fn restarted(self) -> Self {
        Self::new(self.source)
    }

    /// The next gap of the ring, inside the border or not. `ring` is the annulus's next.
    pub fn next(
        &mut self,
        ring: &[Gap<2>],
        orientation: Orientation,
        backward: bool,
    ) -> Option<Gap<2>> {
        while self.octants_done < 8 {
            let octant = if backward { 7 - self.octants_done } else { self.octants_done };
            let is_mirrored = octant % 2 == 1;
            let Some([x, y]) = self.next_in_octant(ring, is_mirrored != backward) else {
                self.octants_done += 1;
                self.tried = 0;
                continue;
            };
            // A gap on the line between two octants belongs to the one that is not mirrored.
            if !(is_mirrored && (y == 0 || y == x)) {
                let gap = if is_mirrored { [y, x] } else { [x, y] };
                return Some(placed(orientation.at_leg(usize::from(octant / 2)), gap));
            }
        }
        None
    }

    /// The next of the ring's gaps in the first octant, going toward the axis or away from it.
    #[expect(clippy::cast_possible_truncation, reason = "a column is under 2^31")]
    fn next_in_octant(&mut self, ring: &[Gap<2>], toward_axis: bool) -> Option<Gap<2>> {
        let candidates = match self.source {
            Source::Annulus => 0..ring.len() as u32,
            Source::Columns { level } => {
                diagonal(level.get()) as u32..square_root(level.get()) as u32 + 1
            }
        };
        while candidates.start + self.tried < candidates.end {
            let candidate = if toward_axis {
                candidates.start + self.tried
            } else {
                candidates.end - 1 - self.tried
            };
            self.tried += 1;
            let Source::Columns { level } = self.source else {
                return ring.get(candidate as usize).copied();
            };
            let (level, x) = (level.get(), u64::from(candidate));
            let y = square_root(level - x * x);
            if x * x + y * y == level {
                return Some([x as i32, y as i32]);
            }
        }
        None
    }
}
