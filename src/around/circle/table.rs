//! The first rings of a circle, sorted by the compiler.

use crate::target;

/// The table takes 33 KiB at radius 64, and half a KiB at radius 8.
const RADIUS: usize = if target::HAS_MEMORY_TO_SPARE { 64 } else { 8 };

/// The table has the levels under this.
pub(super) const END: u64 = LEVELS as u64;
const LEVELS: usize = RADIUS * RADIUS + 1;

/// A gap, [measured](crate::around::rect::measured) by the orientation.
pub(super) type Entry = [i8; 2];

const COUNTS: [u16; LEVELS + 1] = counts_under();

/// The number of gaps under each level, which is where that level starts in [`GAPS`].
static STARTS: [u16; LEVELS + 1] = COUNTS;

static GAPS: [Entry; COUNTS[LEVELS] as usize] = sorted();

/// The gaps whose level is in `near..far`. There are none if that passes [`END`].
#[inline(always)]
pub(super) fn gaps(near: u64, far: u64) -> &'static [Entry] {
    let start = |level: u64| Some(usize::from(*STARTS.get(usize::try_from(level).ok()?)?));
    let (Some(start), Some(end)) = (start(near), start(far)) else { return &[] };
    GAPS.get(start..end).unwrap_or_default()
}

/// The first quarter lies in a rectangle of this many cells: 1 to `RADIUS` ahead, and 0 to `RADIUS`
/// beside. Taking them with `beside` rising puts those of one ring in the order of their angles.
const QUARTER: usize = RADIUS * (RADIUS + 1);

const fn counts_under() -> [u16; LEVELS + 1] {
    let mut counts = [0; LEVELS + 1];
    counts[1] = 1;
    let mut i = 0;
    while i < QUARTER {
        let (ahead, beside) = (i % RADIUS + 1, i / RADIUS);
        let level = ahead * ahead + beside * beside;
        if level < LEVELS {
            counts[level + 1] += 4;
        }
        i += 1;
    }
    let mut level = 0;
    while level < LEVELS {
        counts[level + 1] += counts[level];
        level += 1;
    }
    counts
}

/// A counting sort, which puts each gap of the first quarter in place with its three turned copies.
/// The centre is the zero that the table starts with.
#[expect(clippy::cast_possible_truncation, reason = "up to RADIUS")]
const fn sorted<const LEN: usize>() -> [Entry; LEN] {
    let mut gaps = [[0; 2]; LEN];
    let starts = COUNTS;
    let mut next = COUNTS;
    let mut i = 0;
    while i < QUARTER {
        let (ahead, beside) = (i % RADIUS + 1, i / RADIUS);
        let level = ahead * ahead + beside * beside;
        if level < LEVELS {
            let (ahead, beside) = (ahead as i8, beside as i8);
            let quarter = (starts[level + 1] - starts[level]) as usize / 4;
            let at = next[level] as usize;
            gaps[at] = [ahead, beside];
            gaps[at + quarter] = [-beside, ahead];
            gaps[at + 2 * quarter] = [-ahead, -beside];
            gaps[at + 3 * quarter] = [beside, -ahead];
            next[level] += 1;
        }
        i += 1;
    }
    gaps
}
