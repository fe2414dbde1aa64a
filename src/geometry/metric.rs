//! The three ways to measure a gap.
//!
//! A gap's *level* is the number by which it is sorted. That is its distance, or for the Euclidean
//! metric its squared distance, which is always whole. Every level ignores the signs of the
//! components, and never falls when one of them moves away from 0. Such a move by one cell adds at
//! most 1 to the distance.

use super::rect::Gap;
use crate::arithmetic::{square_root, square_root_up};

#[derive(Clone, Copy)]
pub(crate) enum Metric {
    /// The longest component, as in a square or a cube.
    Chebyshev,
    /// The sum of the components, as in a diamond or an octahedron.
    Manhattan,
    /// The straight line, as in every round shape.
    Euclidean,
}

impl Metric {
    #[inline(always)]
    pub const fn is_squared(self) -> bool {
        matches!(self, Self::Euclidean)
    }

    /// It makes few calls, because the compiler counts each one against its limit for a table.
    #[inline(always)]
    #[expect(clippy::cast_sign_loss, reason = "a square is not negative")]
    pub const fn level<const D: usize>(self, gap: Gap<D>) -> u64 {
        let (row, col) = (gap[0] as i64, gap[1] as i64);
        let layer = if D == 3 { gap[D - 1] as i64 } else { 0 };
        match self {
            Self::Chebyshev => {
                let rows = if row < 0 { -row } else { row };
                let cols = if col < 0 { -col } else { col };
                let layers = if layer < 0 { -layer } else { layer };
                let flat = if rows > cols { rows } else { cols };
                (if flat > layers { flat } else { layers }) as u64
            }
            Self::Manhattan => {
                let rows = if row < 0 { -row } else { row };
                let cols = if col < 0 { -col } else { col };
                (rows + cols + if layer < 0 { -layer } else { layer }) as u64
            }
            Self::Euclidean => (row * row + col * col + layer * layer) as u64,
        }
    }

    /// The level of a gap that is `distance` straight out from the centre.
    #[inline(always)]
    pub const fn level_at(self, distance: u32) -> u64 {
        match self {
            Self::Euclidean => distance as u64 * distance as u64,
            Self::Chebyshev | Self::Manhattan => distance as u64,
        }
    }

    /// The least level that some axes of a gap must have for the whole to reach `level`, if its other
    /// axes have the level `others`.
    #[inline]
    pub const fn needed(self, level: u64, others: u64) -> u64 {
        match self {
            Self::Chebyshev if others < level => level,
            _ => level.saturating_sub(others),
        }
    }

    /// The greatest distance whose level is at most `level`.
    #[inline]
    pub const fn distance_down(self, level: u64) -> u64 {
        if self.is_squared() { square_root(level) } else { level }
    }

    /// The least distance whose level is at least `level`.
    #[inline]
    pub const fn distance_up(self, level: u64) -> u64 {
        if self.is_squared() { square_root_up(level) } else { level }
    }

    /// The distance whose level is exactly `level`, if there is one.
    #[inline]
    pub fn whole_distance(self, level: u64) -> Option<u32> {
        let distance = self.distance_down(level).try_into().ok()?;
        (self.level_at(distance) == level).then_some(distance)
    }

    /// A move whose level is `moved` cannot take a gap out to `level` from any level under this one.
    pub fn first_reaching(self, level: u64, moved: u64) -> u64 {
        match self.cross_term(level, moved) {
            Some(_) if moved >= level => 0,
            Some(cross_term) => level + moved - cross_term,
            None => self.saturating_level(
                self.distance_down(level).saturating_sub(self.distance_up(moved)),
            ),
        }
    }

    /// Such a move cannot take a gap in to `level` from any level over this one.
    pub fn last_reaching(self, level: u64, moved: u64) -> u64 {
        match self.cross_term(level, moved) {
            Some(cross_term) => level + moved + cross_term,
            None => self.saturating_level(self.distance_up(level) + self.distance_up(moved)),
        }
    }

    /// For squared levels, `(√a ± √b)² = a + b ± √(4ab)`. This is the last term rounded down, if it
    /// can be worked out in 64 bits. Rounding the two distances instead is out by up to a whole
    /// shell.
    fn cross_term(self, a: u64, b: u64) -> Option<u64> {
        let fits = b == 0 || a.leading_zeros() + b.leading_zeros() >= 66;
        (self.is_squared() && fits).then(|| square_root(4 * (a * b)))
    }

    fn saturating_level(self, distance: u64) -> u64 {
        distance.try_into().map_or(u64::MAX, |distance| self.level_at(distance))
    }
}
