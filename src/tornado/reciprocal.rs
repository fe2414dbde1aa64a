//! Shares without division.
//!
//! The naive share is `amount × weight / denominator`, rounded down. Division is slow, and some
//! microcontrollers have no instruction for it. So the kernel multiplies by a fraction that is a
//! little over `1 / denominator` and has a power of two below the line, which makes the division a
//! shift. For example, `5243 / 2^19` is 0.0100002, and 7% of 1,000 is:
//!
//! ```text
//! naive    1000 × 7 / 100           = 70
//! fast     (1000 × 5243 × 7) >> 19  = 70        70.0016 before it is rounded down
//! ```
//!
//! The error grows with the amount, until it carries a share over to the next whole number. So each
//! method here comes with a limit, and is exact for every amount under it. [`Reciprocal`] serves
//! small amounts on every target, and [`large_share`] serves larger ones where a product of two
//! words is cheap.

use crate::target::{self, Word};
use crate::{Scatter, Stencil};

/// The fraction `factor / 2^shift`, which stands in for `1 / denominator`.
///
/// While `amount < limit`, `(amount × factor × weight) >> shift` equals
/// `amount × weight / denominator` for every weight of the stencil.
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

    /// Tries every shift, and keeps the one with the highest limit. A longer shift makes the
    /// fraction more accurate, but makes the product overflow its `bits` bits sooner.
    ///
    /// The factor is rounded up, so `factor × denominator = 2^shift + excess`. Before rounding, the
    /// fast quotient is then too large by `amount × weight × excess / (denominator × 2^shift)`.
    ///
    /// The true quotient is a multiple of `gcd / denominator`, where `gcd` is that of the weight
    /// and the denominator. So it is at least that far below the next whole number. Both quotients
    /// round down alike while the error is less than that gap, which is while
    /// `amount × weight × excess < gcd × 2^shift`.
    #[expect(clippy::cast_possible_truncation, reason = "both are at most 2^31")]
    const fn best(stencil: &Stencil, bits: u32) -> Self {
        let denominator = stencil.denominator() as u128;
        let landings = stencil.landings();
        let mut best = Self { factor: 0, shift: 0, limit: 0 };
        let mut shift = 0;
        while shift < bits {
            let factor = (1_u128 << shift).div_ceil(denominator);
            let excess = factor * denominator - (1 << shift);
            let mut limit = 1 << 30;
            let mut i = 0;
            while i < landings.len() {
                let weight = landings[i].weight as u128;
                // The product must fit, and its error must be too small to change the share.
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

/// `amount × weight / denominator`, for any amount whose product with the denominator fits in a
/// word.
///
/// This is the same method with a shift of a whole word, so that the share is the high word of a
/// product. The factor is `weight × 2^BITS / denominator`, rounded up by less than 1. So the
/// quotient is too large by less than `amount / 2^BITS`. That is less than `1 / denominator`, the
/// least by which the true quotient can fall short of the next whole number.
#[inline]
#[allow(clippy::cast_possible_truncation, reason = "a share is at most the amount")]
pub(super) fn large_share<S: Scatter>(amount: Word, weight: Word) -> Word {
    // The weight is a constant at each call, so the optimiser does this division.
    let denominator = u128::from(const { S::STENCIL.denominator() });
    let factor = (u128::from(weight) << Word::BITS).div_ceil(denominator);
    ((u128::from(amount) * factor) >> Word::BITS) as Word
}

/// A table of the rest of each small amount. It is empty on targets with no memory to spare.
///
/// The naive rest is the amount less every share, so it is known only after all of them. It usually
/// lands on the next cell to be lifted, which holds up the next move too. With the rest looked up,
/// the processor can start on that move while it is still working out the shares of this one.
#[inline]
pub(super) const fn rests<S: Scatter>() -> &'static [u16] {
    const LEN: usize = if target::HAS_MEMORY_TO_SPARE { 8192 } else { 0 };
    #[expect(clippy::cast_possible_truncation, reason = "a rest is under LEN")]
    const fn table(stencil: &Stencil) -> [u16; LEN] {
        let landings = stencil.landings();
        let denominator = stencil.denominator() as u64;
        let mut rests = [0; LEN];
        let mut amount = 0;
        while amount != LEN {
            if amount as u64 > denominator {
                // An amount equal to the denominator splits with no rounding, so adding it to
                // another adds its rest. Reusing earlier entries spares the compiler's time.
                rests[amount] = rests[amount - denominator as usize] + rests[denominator as usize];
            } else {
                let mut rest = amount as u64;
                let mut others = landings;
                while let [landing, later @ ..] = others {
                    rest -= amount as u64 * landing.weight as u64 / denominator;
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
        let limit = u128::from(best.limit);
        let whole = u128::from(stencil.denominator());
        for amount in (0..limit.min(3000)).chain(limit.saturating_sub(3000)..limit) {
            for weight in stencil.landings().iter().map(|landing| u128::from(landing.weight)) {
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
