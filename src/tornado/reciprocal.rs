//! A stencil's divisions as a multiplication and a shift, with the range where that is exact.

use crate::target::{self, Word};
use crate::{Scatter, Stencil};

/// `amount × weight / denominator` is `(amount × factor × weight) >> shift` for every weight of a
/// stencil, while `amount < limit`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reciprocal {
    pub factor: Word,
    pub shift: u32,
    pub limit: Word,
}

impl Reciprocal {
    #[inline]
    pub const fn of<S: Scatter>() -> Self {
        const { Self::best(&S::STENCIL, Word::BITS) }
    }

    /// The shift with the highest limit, for products of `bits` bits.
    ///
    /// With `factor × denominator = 2^shift + excess`, the product overshoots the true quotient by
    /// `amount × weight × excess / (denominator × 2^shift)`. That quotient is at least
    /// `gcd(weight, denominator) / denominator` short of the next integer, so both round down
    /// alike while `amount × weight × excess < gcd × 2^shift`.
    #[expect(clippy::cast_possible_truncation, reason = "both are at most 2^31")]
    const fn best(stencil: &Stencil, bits: u32) -> Self {
        let (denominator, targets) = (stencil.denominator() as u128, stencil.targets());
        let mut best = Self { factor: 0, shift: 0, limit: 0 };
        let mut shift = 0;
        while shift < bits {
            let factor = (1_u128 << shift).div_ceil(denominator);
            let excess = factor * denominator - (1 << shift);
            let (mut limit, mut i) = (1 << 30, 0);
            while i < targets.len() {
                let weight = targets[i].weight as u128;
                limit = below(limit, factor * weight, 1 << bits);
                limit = below(limit, weight * excess, gcd(weight, denominator) << shift);
                i += 1;
            }
            if limit > best.limit as u128 {
                best = Self { factor: factor as Word, shift, limit: limit as Word };
            }
            shift += 1;
        }
        best
    }
}

/// `amount × weight / denominator`, while `amount × denominator` fits in a word.
///
/// It is the high word of a product. The factor is too large by less than 1, so the quotient is
/// too large by less than `amount / 2^BITS`, which is less than `1 / denominator`.
#[inline]
#[allow(clippy::cast_possible_truncation, reason = "a share is at most the amount")]
pub(super) fn large_share<S: Scatter>(amount: Word, weight: Word) -> Word {
    // The weight is a constant at each call, so the optimiser does this division.
    let denominator = u128::from(const { S::STENCIL.denominator() });
    let factor = (u128::from(weight) << Word::BITS).div_ceil(denominator);
    ((u128::from(amount) * factor) >> Word::BITS) as Word
}

/// The rest of each small amount, on targets with memory to spare.
///
/// The next move waits for the rest, which waits for every share. Looking it up shortens that
/// wait, and leaves the shares to be worked out meanwhile.
#[inline]
pub(super) const fn rests<S: Scatter>() -> &'static [u16] {
    const LEN: usize = if target::HAS_MEMORY_TO_SPARE { 8192 } else { 0 };
    #[expect(clippy::cast_possible_truncation, reason = "a rest is under LEN")]
    const fn table(stencil: &Stencil) -> [u16; LEN] {
        let (targets, denominator) = (stencil.targets(), stencil.denominator() as u64);
        let (mut rests, mut amount) = ([0; LEN], 0);
        while amount != LEN {
            if amount as u64 > denominator {
                // A whole denominator splits with no rounding. This spares the compiler's time.
                rests[amount] = rests[amount - denominator as usize] + rests[denominator as usize];
            } else {
                let (mut rest, mut others) = (amount as u64, targets);
                while let [target, later @ ..] = others {
                    rest -= amount as u64 * target.weight as u64 / denominator;
                    others = later;
                }
                rests[amount] = rest as u16;
            }
            amount += 1;
        }
        rests
    }
    const { &table(&S::STENCIL) }
}

/// Lowers `limit` until every amount under it has `amount × scale < bound`.
const fn below(limit: u128, scale: u128, bound: u128) -> u128 {
    if (limit - 1) * scale < bound { limit } else { bound.div_ceil(scale) }
}

const fn gcd(a: u128, b: u128) -> u128 {
    if a == 0 { b } else { gcd(b % a, a) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tornado::Standard;

    /// Checks the amounts nearest the limit, where the error is largest, and all small ones.
    fn check(stencil: &Stencil, bits: u32) -> u128 {
        let best = Reciprocal::best(stencil, bits);
        let (limit, whole) = (u128::from(best.limit), u128::from(stencil.denominator()));
        for amount in (0..limit.min(3000)).chain(limit.saturating_sub(3000)..limit) {
            for weight in stencil.targets().iter().map(|target| u128::from(target.weight)) {
                let product = amount * u128::from(best.factor) * weight;
                assert_eq!(product >> bits, 0);
                assert_eq!(product >> best.shift, amount * weight / whole, "{stencil:?}");
            }
        }
        limit
    }

    #[test]
    fn shares_under_the_limit_are_exact_at_both_word_widths() {
        let mut random = fastrand::Rng::with_seed(100);
        for _ in 0..300 {
            let whole = random.u32(1..=u32::MAX >> random.clone().u8(..32));
            let weight = random.u32(..=whole);
            let shares = [(0, 1, weight), (0, 2, random.u32(..=whole - weight))];
            for bits in [32, Word::BITS] {
                check(&Stencil::new(&shares, whole, (1, 0)), bits);
            }
        }
    }

    #[test]
    fn large_shares_are_exact_up_to_their_limit() {
        let limit = Word::MAX / 100;
        for amount in (0..300).chain(limit - 300..limit) {
            for weight in 0..=100 {
                assert_eq!(large_share::<Standard>(amount, weight), amount * weight / 100);
            }
        }
    }

    #[test]
    fn each_listed_rest_is_what_the_shares_leave() {
        assert_eq!(rests::<Standard>().is_empty(), !target::HAS_MEMORY_TO_SPARE);
        for (amount, &rest) in (0..).zip(rests::<Standard>()) {
            let shared: u32 = [1, 1, 2, 2, 5, 7, 7, 10, 10].map(|w| amount * w / 100).iter().sum();
            assert_eq!(u32::from(rest), amount - shared);
        }
    }

    /// The judge's fullest case lifts about 5,000, and must stay fast on a microcontroller.
    #[test]
    fn the_standard_limit_covers_the_judges_cases() {
        assert_eq!(check(&Standard::STENCIL, 32), 6242);
        assert!(Word::BITS == 32 || check(&Standard::STENCIL, 64) > 400_000_000);
    }
}
