//! The reader's one fast path: plain digits in the middle of a line, found 64 bytes at a time.
//!
//! It takes only what the general path would take in the same way, and leaves the rest to it.

/// A block has one byte for each bit of a mask. Eight more let a number at its end be loaded whole.
const BLOCK: usize = 64;
/// Each number takes at least a separator and a digit.
const MOST_IN_BLOCK: usize = BLOCK / 2;
type Block = [u8; BLOCK + 8];
/// `u32::MAX`.
const LARGEST: &[u8] = b"4294967295";

/// What may stand between two numbers. Any spaces may stand around it.
#[derive(Clone, Copy)]
pub enum Gaps {
    NoTab,
    OneTab,
    AnyTabs,
    /// This byte, and any tabs.
    Delimiter(u8),
}

/// Whether `field` is one that [`numbers`] takes, so that those after it are likely to be too.
pub fn is_plain(field: &[u8]) -> bool {
    field.len() <= LARGEST.len() && field.iter().all(u8::is_ascii_digit)
}

/// Appends up to `most` numbers that fit in 32 bits, each after one of the `gaps`. `text` starts
/// where a number has ended. Gives the length of what was read.
pub fn numbers<T: From<u32>>(text: &[u8], gaps: Gaps, most: usize, numbers: &mut Vec<T>) -> usize {
    let (mut at, mut room) = (0, most);
    while let Some(block) = text[at..].first_chunk().filter(|_| room >= MOST_IN_BLOCK) {
        let (mut starts, mut ends) = find_numbers(block, gaps);
        if ends == 0 {
            break;
        }
        let count = ends.count_ones() as usize;
        (at, room) = (at + ends.ilog2() as usize, room - count);
        numbers.extend((0..count).map(move |_| {
            let (start, end) = (take_lowest(&mut starts), take_lowest(&mut ends));
            T::from(value(&block[start..], end - start))
        }));
    }
    at
}

/// Masks of the first byte of each number, and of the byte after it. The second stops where the
/// block stops being plain.
fn find_numbers(block: &Block, gaps: Gaps) -> (u64, u64) {
    let digits = mask(block, |byte| byte.is_ascii_digit());
    let blanks = mask(block, |byte| byte == b' ' || byte == b'\t');
    let (starts, ends) = (digits & !(digits << 1), !digits & (digits << 1));
    // Adding carries each mark through the run of blanks that it stands at the start of.
    let past_blanks = |marks: u64| marks.wrapping_add(blanks) & !blanks;

    // Follow the gap after each number, and the one at the start, to where a digit should be.
    let mut marks = past_blanks(ends | 1);
    let tabs = || mask(block, |byte| byte == b'\t');
    let mut wrong = match gaps {
        Gaps::NoTab => tabs(),
        Gaps::OneTab => {
            let tabs = tabs();
            (tabs << 1).wrapping_add(blanks & !tabs) & tabs
        }
        Gaps::AnyTabs => 0,
        Gaps::Delimiter(delimiter) => {
            let delimiters = mask(block, |byte| byte == delimiter);
            let missing = marks & !delimiters;
            marks = past_blanks((marks & delimiters) << 1);
            missing
        }
    };
    wrong |= (marks & !digits) | too_large(block, digits);
    let before_wrong = wrong.wrapping_sub(1) & !wrong;
    (starts, ends & before_wrong)
}

/// A mask that has the first byte of each number that may not fit in 32 bits.
fn too_large(block: &Block, digits: u64) -> u64 {
    let mut ten_digits = (1..LARGEST.len()).fold(digits, |run, shift| run & (digits >> shift));
    let mut found = ten_digits & (ten_digits >> 1);
    while ten_digits != 0 {
        let start = take_lowest(&mut ten_digits);
        found |= u64::from(block[start..][..LARGEST.len()] > *LARGEST) << start;
    }
    found
}

/// Clears the lowest bit of `mask`, which has one, and gives its place.
fn take_lowest(mask: &mut u64) -> usize {
    let place = mask.trailing_zeros() as usize % BLOCK;
    *mask &= mask.wrapping_sub(1);
    place
}

/// A bit for each byte of `block` that passes `test`, with the first lowest.
fn mask(block: &Block, test: impl Fn(u8) -> bool) -> u64 {
    let flags: [u8; BLOCK] = std::array::from_fn(|at| test(block[at]).into());
    // The product has the lowest bits of all eight bytes in its top byte.
    let gather = |at| (word(&flags[8 * at..]).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    u64::from_le_bytes(std::array::from_fn(gather))
}

/// The number in the first `len` bytes of `text`, which fits.
fn value(text: &[u8], len: usize) -> u32 {
    if len <= 8 {
        return short_value(text, len);
    }
    short_value(text, len - 8) * 100_000_000 + short_value(&text[len - 8..], 8)
}

/// The number in the first `len` bytes of `text`, which are 1 to 8 digits.
fn short_value(text: &[u8], len: usize) -> u32 {
    // With zeros in front, join neighbouring digits, then pairs, then fours.
    let n = (word(text) << (64 - 8 * len)) & 0x0F0F_0F0F_0F0F_0F0F;
    let n = (n.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let n = (n.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    (n.wrapping_mul(1 + (10_000 << 32)) >> 32) as u32
}

/// The first eight bytes of `text`, with the first lowest.
fn word(text: &[u8]) -> u64 {
    text.first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

#[cfg(test)]
mod tests {
    use super::{Gaps, is_plain, numbers};

    /// The reader gives the same grid if the fast path takes nothing, so only this would notice.
    #[test]
    fn it_takes_nearly_all_that_it_has_room_for_and_no_more() {
        let cells: Vec<u32> = (0..200).map(|at| u32::MAX >> (at % 32)).collect();
        for (gap, gaps) in [
            ("  ", Gaps::NoTab),
            (" \t", Gaps::OneTab),
            ("\t\t", Gaps::AnyTabs),
            (", ", Gaps::Delimiter(b',')),
        ] {
            let fields: Vec<_> = cells.iter().map(|cell| format!("{gap}{cell}")).collect();
            for most in [100, 200] {
                let mut found = Vec::<u32>::new();
                let len = numbers(fields.concat().as_bytes(), gaps, most, &mut found);
                assert!((most - 32..=most).contains(&found.len()), "{}", found.len());
                assert_eq!(found, cells[..found.len()]);
                assert_eq!(len, fields[..found.len()].concat().len());
            }
        }
        assert!(cells.iter().all(|cell| is_plain(cell.to_string().as_bytes())));
    }
}
