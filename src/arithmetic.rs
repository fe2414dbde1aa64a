//! Integer operations that `core` lacks in a `const fn`, or whose best form depends on the target.

use num_traits::PrimInt;

use crate::target;

/// `a × b` for indices, in wrapping arithmetic so that a stride may be negative.
///
/// Out of line on AVR. There, Rust 1.95 (LLVM 22) can move the read of a product's register,
/// `r0`, past code that overwrites it, if the function around a multiplication has branches.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub(crate) const fn times(a: usize, b: usize) -> usize {
    a.wrapping_mul(b)
}

/// `items.get(index)`. Indexing multiplies, so on AVR this is out of line, as [`times`] is.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub(crate) fn item<T>(items: &[T], index: usize) -> Option<&T> {
    items.get(index)
}

#[inline(always)]
pub(crate) const fn min(a: i64, b: i64) -> i64 {
    if a < b { a } else { b }
}

#[inline(always)]
pub(crate) const fn max(a: i64, b: i64) -> i64 {
    if a > b { a } else { b }
}

/// Tells the optimiser that the branch that calls this is the unlikely one.
#[cold]
#[inline]
pub(crate) const fn rare() {}

/// The greatest `n` up to `most` for which `holds(n)`, or 0. It holds for every number from 1 to
/// there, and for none after.
///
/// The stride doubles until it has gone too far, and then halves. So a small answer is found in a few
/// tries, however large `most` is.
#[inline]
pub(crate) fn count_while<N: PrimInt>(most: N, holds: impl Fn(N) -> bool) -> N {
    let mut count = N::zero();
    let mut stride = N::one();
    while stride <= most - count && holds(count + stride) {
        count = count + stride;
        stride = stride.saturating_add(stride);
    }
    while stride > N::one() {
        // Only a stride that has saturated is odd. Rounding up leaves no number out of reach.
        stride = stride - (stride >> 1);
        if stride <= most - count && holds(count + stride) {
            count = count + stride;
        }
    }
    count
}

/// The least and the greatest of `numbers`. If there are none, the two are crossed.
#[inline]
pub(crate) fn least_and_most<N: PrimInt>(numbers: impl Iterator<Item = N>) -> (N, N) {
    numbers.fold((N::max_value(), N::min_value()), |(least, most), n| (least.min(n), most.max(n)))
}

/// The square root, rounded down.
#[inline]
pub(crate) const fn square_root(n: u64) -> u64 {
    if target::HAS_MEMORY_TO_SPARE && n >> 32 == 0 {
        square_root_by_table(n)
    } else if target::DIVIDES_CHEAPLY {
        n.isqrt()
    } else {
        square_root_by_bits(n)
    }
}

/// The square root, rounded up. It is also the number of whole numbers whose square is under `n`.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "checked first")]
pub(crate) const fn square_root_up(n: u64) -> u64 {
    /// The roots up to 64. A short search takes many of these, and so do the rows of a small circle.
    static SMALL_ROOTS: [u8; 64 * 64 + 2] = {
        let mut roots = [0; 64 * 64 + 2];
        let mut n = 1;
        while n < roots.len() {
            roots[n] = (n - 1).isqrt() as u8 + 1;
            n += 1;
        }
        roots
    };
    if target::HAS_MEMORY_TO_SPARE && n < SMALL_ROOTS.len() as u64 {
        SMALL_ROOTS[n as usize] as u64
    } else if n == 0 {
        0
    } else {
        square_root(n - 1) + 1
    }
}

/// For `n` under 2³², with none of the divisions that make `isqrt` take three times as long.
///
/// Scaled by a power of four, `n` has a top byte of 64 or more, and the root is read between two
/// entries of a table. The chord lies under the curve by at most 2¹² / (32 × 64^1.5) = 1/4,
/// and rounding takes less than 1/100 more, so the guess is the root or one short of it.
#[inline]
const fn square_root_by_table(n: u64) -> u64 {
    /// √(i × 2²⁴), with 8 bits after the point.
    #[expect(clippy::cast_possible_truncation, reason = "at most 2^24")]
    const ROOTS: [u32; 257] = {
        let mut roots = [0; 257];
        let mut i = 0;
        while i < roots.len() {
            roots[i] = ((i as u64) << 40).isqrt() as u32;
            i += 1;
        }
        roots
    };
    let halvings = ((n | 1).leading_zeros() - 32) / 2;
    let scaled = n << (2 * halvings);
    let entry = (scaled >> 24 & 0xFF) as usize;
    let between = scaled & 0xFF_FFFF;
    let low = ROOTS[entry] as u64;
    let high = ROOTS[entry + 1] as u64;
    let guess = (low + (((high - low) * between) >> 24)) >> (8 + halvings);
    guess + ((guess + 1) * (guess + 1) <= n) as u64
}

/// One bit of the root a turn. On a microcontroller this saves the 2 KiB of flash that `isqrt`
/// takes for its table and its 64-bit division.
const fn square_root_by_bits(n: u64) -> u64 {
    // `bit` is the square of the bit on trial, and `root` is twice that bit times the root so
    // far. So setting the bit would add `root + bit` to the square.
    let mut rest = n;
    let mut root = 0;
    let mut bit = 1 << 62;
    while bit > n {
        bit >>= 2;
    }
    while bit != 0 {
        let growth = root + bit;
        root >>= 1;
        if rest >= growth {
            rest -= growth;
            root += bit;
        }
        bit >>= 2;
    }
    root
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn count_while_finds_every_answer_up_to_the_end_of_its_type() {
        for most in 0..=u8::MAX {
            for answer in 0..=u8::MAX {
                assert_eq!(count_while(most, |n| n <= answer), answer.min(most));
            }
        }
    }

    #[test]
    fn all_roots_are_exact_on_each_side_of_a_square() {
        let mut random = fastrand::Rng::with_seed(2);
        let anywhere = (0..10_000).map(|_| random.u32(..) >> random.u8(..32));
        for root in (0..=65_536).chain([u32::MAX]).chain(anywhere).map(u64::from) {
            for n in [root * root, root * root + root, root * root + 2 * root] {
                assert_eq!((square_root(n), square_root_by_bits(n)), (root, root));
                assert_eq!(square_root_up(n), root + u64::from(n > root * root));
            }
        }
    }
}
