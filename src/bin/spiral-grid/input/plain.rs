//! The fast path through the middle of a row: plain digits, read eight bytes at a time.
//!
//! It takes only what the general path would take in the same way, and leaves the rest to it.

/// One in each byte of a word.
const ONES: u64 = u64::from_le_bytes([1; 8]);

/// Appends up to `most` numbers of 1 to 7 digits, each after one `separator` with any blanks
/// around it. `text` starts where a number has ended. Gives the length of what was read.
pub fn numbers<T: From<u32>>(
    text: &[u8],
    separator: u8,
    most: usize,
    numbers: &mut Vec<T>,
) -> usize {
    let mut at = 0;
    for _ in 0..most {
        let Some((number, end)) = next(text, at, separator) else { break };
        numbers.push(number.into());
        at = end;
    }
    at
}

/// The number that follows the separator at `at`, and where it ends.
#[inline(always)]
#[expect(clippy::inline_always, reason = "left to itself, the compiler makes a call a number")]
fn next(text: &[u8], mut at: usize, separator: u8) -> Option<(u32, usize)> {
    if *text.get(at)? == separator {
        at += 1;
    } else if separator == b' ' {
        (text[at] == b'\t').then_some(())?;
        at += 1;
    } else {
        at = after_spaces(text, at)?;
        (text[at] == separator).then_some(())?;
        at += 1;
    }
    let mut bytes = word(text, at)?;
    if bytes as u8 == b' ' {
        at = after_spaces(text, at)?;
        bytes = word(text, at)?;
    }

    // Digits become 0 to 9, and adding 0x76 sets the top bit of any other byte.
    let digits = bytes ^ (ONES * u64::from(b'0'));
    let others = (digits | digits.wrapping_add(ONES * 0x76)) & (ONES * 0x80);
    let len = others.trailing_zeros() as usize / 8;
    let after = *text[at..at + 8].get(len)?;
    if len == 0 || (after != separator && !matches!(after, b' ' | b'\t')) {
        return None;
    }
    // With zeros in front, join neighbouring digits, then pairs, then fours.
    let n = digits << (64 - 8 * len);
    let n = (n * 10 + (n >> 8)) & 0x00FF_00FF_00FF_00FF;
    let n = (n * 100 + (n >> 16)) & 0x0000_FFFF_0000_FFFF;
    Some(((n as u32) * 10_000 + (n >> 32) as u32, at + len))
}

/// The place of the first byte from `at` on that is not a space.
#[inline]
fn after_spaces(text: &[u8], mut at: usize) -> Option<usize> {
    loop {
        let others = word(text, at)? ^ (ONES * u64::from(b' '));
        if others != 0 {
            return Some(at + others.trailing_zeros() as usize / 8);
        }
        at += 8;
    }
}

/// The eight bytes from `at`, with the first lowest.
#[inline]
fn word(text: &[u8], at: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*text.get(at..)?.first_chunk()?))
}
