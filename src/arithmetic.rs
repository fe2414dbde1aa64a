//! Two operations whose best form depends on the target.

/// `a × b` for indices, in wrapping arithmetic so that a stride may be negative.
///
/// Out of line on AVR. There, Rust 1.95 (LLVM 22) can move the read of a product's register,
/// `r0`, past code that overwrites it, if the function around a multiplication has branches.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub(crate) const fn times(a: usize, b: usize) -> usize {
    a.wrapping_mul(b)
}

/// The square root, rounded down.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "checked first")]
pub(crate) const fn square_root(n: u64) -> u64 {
    if usize::BITS < 64 {
        square_root_by_bits(n)
    } else if n <= u32::MAX as u64 {
        // The narrower root takes one division less.
        (n as u32).isqrt() as u64
    } else {
        n.isqrt()
    }
}

/// One bit of the root a turn. On a microcontroller this saves the 2 KiB of flash that `isqrt`
/// takes for its table and its 64-bit division.
const fn square_root_by_bits(n: u64) -> u64 {
    // `bit` is the square of the bit on trial, and `root` is twice that bit times the root so
    // far. So setting the bit would add `root + bit` to the square.
    let (mut left, mut root, mut bit) = (n, 0, 1 << 62);
    while bit > n {
        bit >>= 2;
    }
    while bit != 0 {
        let growth = root + bit;
        root >>= 1;
        if left >= growth {
            left -= growth;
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
    fn both_roots_are_exact_on_each_side_of_a_square() {
        let mut random = fastrand::Rng::with_seed(2);
        let anywhere = (0..10_000).map(|_| random.u32(..) >> random.u8(..32));
        for root in (0..300).chain([65_535, 65_536, u32::MAX]).chain(anywhere).map(u64::from) {
            for n in [root * root, root * root + root, root * root + 2 * root] {
                assert_eq!((square_root(n), square_root_by_bits(n)), (root, root));
            }
        }
    }
}
