//! The circle's [`List`], sorted by the compiler.

use crate::around::listed::{Entry, List, put_with_turns};
use crate::target;

/// The list takes 33 KiB at radius 64, and half a KiB at radius 8.
const RADIUS: usize = if target::HAS_MEMORY_TO_SPARE { 64 } else { 8 };
const LEVELS: usize = RADIUS * RADIUS + 1;

/// The number of gaps under each level, which is where that level starts.
const COUNTS: [u16; LEVELS + 1] = counts_under();

#[inline(always)]
pub(super) fn list() -> List {
    static STARTS: [u16; LEVELS + 1] = COUNTS;
    static ENTRIES: [Entry; COUNTS[LEVELS] as usize] = sorted();
    List { entries: &ENTRIES, starts: &STARTS }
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
/// The centre is the zero that the list starts with.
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
            let quarter_len = (starts[level + 1] - starts[level]) as usize / 4;
            put_with_turns(
                &mut gaps,
                next[level] as usize,
                quarter_len,
                [ahead as i8, beside as i8],
            );
            next[level] += 1;
        }
        i += 1;
    }
    gaps
}
