//! The first rings of each shape, sorted by the compiler.

use super::order::is_in_first_quarter;
use crate::geometry::Shareable;
use crate::geometry::metric::Metric;
use crate::geometry::rect::each;
use crate::target;
use crate::zigzag::Zigzag;

/// A gap, with its first two components [measured](crate::geometry::rect::measured) by the
/// orientation. So one list serves all eight.
pub(crate) trait Entry: Shareable + PartialEq {
    fn new(part: impl Fn(usize) -> i8) -> Self;

    /// One component. A flat entry is in layer 0, so that a cylinder can read the circle's list.
    fn part(&self, axis: usize) -> i32;
}

impl<const D: usize> Entry for [i8; D] {
    #[inline(always)]
    fn new(part: impl Fn(usize) -> i8) -> Self {
        each(&[0; D], |axis, _| part(axis))
    }

    #[inline(always)]
    #[expect(clippy::cast_lossless, reason = "`from` is a call in a debug build")]
    fn part(&self, axis: usize) -> i32 {
        if axis < D { self[axis] as i32 } else { 0 }
    }
}

/// The gaps of a shape's first levels.
#[derive(Clone, Copy)]
pub(crate) struct List<E: 'static> {
    entries: &'static [E],
    /// Where each level starts in `entries`, and last where they end.
    starts: &'static [u16],
}

impl<E: Entry> List<E> {
    pub const NONE: Self = Self { entries: &[], starts: &[0] };

    /// The list has the levels under this.
    #[inline(always)]
    pub const fn end(self) -> u64 {
        self.starts.len() as u64 - 1
    }

    /// The entries at the levels `near..far`, where `far` is at most the [end](Self::end).
    ///
    /// Indexing multiplies, so on AVR this is out of line, as [`times`](crate::arithmetic::times) is.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    #[expect(clippy::cast_possible_truncation, reason = "both are at most the end")]
    pub fn band(self, near: u64, far: u64) -> &'static [E] {
        if near >= far || far > self.end() {
            return &[];
        }
        let start = |level: u64| self.starts.get(level as usize).map_or(0, |&start| start.into());
        self.entries.get(start(near)..start(far)).unwrap_or_default()
    }
}

/// A [`List`] of the levels up to `$last`. `$sorted` is worked out twice: with no room, to count the
/// entries, and then with room for them.
macro_rules! list {
    ($D:literal, $last:expr, $sorted:expr) => {{
        const STARTS: usize = $last + 2;
        const COUNTED: Sorted<$D, STARTS, 0> = $sorted;
        static SORTED: Sorted<$D, STARTS, { COUNTED.starts[STARTS - 1] as usize }> = $sorted;
        List { entries: &SORTED.entries, starts: &SORTED.starts }
    }};
}

const fn radius(on_large_target: usize, on_small_target: usize) -> usize {
    if target::HAS_MEMORY_TO_SPARE { on_large_target } else { on_small_target }
}

// On a large target these take 33, 51, 14 and 18 KiB, and on a small one at most half a KiB. A program
// has only those that it walks.
pub(super) const CIRCLE: List<[i8; 2]> = list!(2, radius(64, 8).pow(2), flat(Metric::Euclidean));
pub(super) const SPHERE: List<[i8; 3]> =
    list!(3, radius(16, 3).pow(2), stacked(CIRCLE, Metric::Euclidean));
pub(super) const CUBE: List<[i8; 3]> = list!(3, radius(8, 1), stacked(SQUARE, Metric::Chebyshev));
pub(super) const OCTAHEDRON: List<[i8; 3]> =
    list!(3, radius(16, 2), stacked(DIAMOND, Metric::Manhattan));

// On the plane, a polygon needs no list. These are only for stacking.
const SQUARE: List<[i8; 2]> = list!(2, radius(8, 1), flat(Metric::Chebyshev));
const DIAMOND: List<[i8; 2]> = list!(2, radius(16, 2), flat(Metric::Manhattan));

struct Sorted<const D: usize, const STARTS: usize, const LEN: usize> {
    starts: [u16; STARTS],
    entries: [[i8; D]; LEN],
}

/// A counting sort by level. It takes the gaps of the first quarter with `beside` rising, which is
/// their order within a ring, and puts each in place with its three turned copies. The centre is the
/// zero that the entries start with.
#[expect(clippy::cast_possible_truncation, reason = "a list is small")]
const fn flat<const STARTS: usize, const LEN: usize>(metric: Metric) -> Sorted<2, STARTS, LEN> {
    let last_level = STARTS as u64 - 2;
    let mut radius = 0;
    while metric.level([radius + 1, 0]) <= last_level {
        radius += 1;
    }
    let mut starts = [0; STARTS];
    let mut entries = [[0; 2]; LEN];
    // Gaps of the first quarter that have been counted, or put in place, at each level.
    let mut seen = [0; STARTS];
    let mut is_counting = true;
    loop {
        let mut beside = -radius;
        while beside <= radius {
            // A row of the first quarter reaches to the radius, or there is none.
            let mut ahead = radius;
            while is_in_first_quarter(metric, [ahead, beside]) {
                let ring = metric.level([ahead, beside]) as usize;
                if ring <= last_level as usize {
                    if !is_counting {
                        let at = (starts[ring] + seen[ring]) as usize;
                        let quarter_len = (starts[ring + 1] - starts[ring]) as usize / 4;
                        let (ahead, beside) = (ahead as i8, beside as i8);
                        entries[at] = [ahead, beside];
                        entries[at + quarter_len] = [-beside, ahead];
                        entries[at + 2 * quarter_len] = [-ahead, -beside];
                        entries[at + 3 * quarter_len] = [beside, -ahead];
                    }
                    seen[ring] += 1;
                }
                ahead -= 1;
            }
            beside += 1;
        }
        if is_counting {
            let mut ring = 0;
            while ring + 1 < STARTS {
                starts[ring + 1] = if ring == 0 { 1 } else { starts[ring] + 4 * seen[ring] };
                ring += 1;
            }
        }
        if LEN == 0 || !is_counting {
            return Sorted { starts, entries };
        }
        seen = [0; STARTS];
        is_counting = false;
    }
}

/// Each level in space, layer by layer, as the band that it has of the `flat` list.
#[expect(clippy::cast_possible_truncation, reason = "a list is small")]
const fn stacked<const STARTS: usize, const LEN: usize>(
    flat: List<[i8; 2]>,
    metric: Metric,
) -> Sorted<3, STARTS, LEN> {
    let mut starts = [0; STARTS];
    let mut entries = [[0; 3]; LEN];
    let mut len = 0;
    let mut level = 0;
    while level + 1 < STARTS {
        let radius = metric.distance_down(level as u64) as i32;
        let layers = Zigzag { min: -radius, max: radius };
        let mut rank = 0;
        while rank < layers.len() {
            let layer = layers.at(rank);
            let depth = metric.level_at(layer.unsigned_abs());
            let mut from = flat.starts[metric.needed(level as u64, depth) as usize] as usize;
            let end = flat.starts[metric.needed(level as u64 + 1, depth) as usize] as usize;
            let mut to = len;
            len += end - from;
            while LEN > 0 && from < end {
                let [ahead, beside] = flat.entries[from];
                entries[to] = [ahead, beside, layer as i8];
                from += 1;
                to += 1;
            }
            rank += 1;
        }
        level += 1;
        starts[level] = len as u16;
    }
    Sorted { starts, entries }
}
