//! Where lifted sand lands: written once, then checked and rotated at compile time.

use core::fmt;

use crate::{CellType, Heading, Turn};

/// Names a [`Stencil`] with a type, so that a [`Tornado`](crate::tornado::Tornado) is compiled
/// for that very stencil.
pub trait Scatter {
    /// The stencil.
    const STENCIL: Stencil;
}

/// How a tornado scatters the sand that it lifts, relative to its heading.
///
/// Each share takes `amount × weight / denominator`, rounded down and exact for every amount, and
/// one more cell takes the rest. The picture turns with the heading and is never mirrored: right
/// is the traveller's right hand in every orientation.
///
/// ```
/// use spiral_grid::{Scatter, Stencil};
///
/// struct Plough;
///
/// impl Scatter for Plough {
///     // (forward, right, weight): 29% to each side, and the rest one cell ahead.
///     const STENCIL: Stencil = Stencil::new(&[(0, 1, 29), (0, -1, 29)], 100, (1, 0));
/// }
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stencil {
    /// The shares as written, then the rest, with weight 0.
    landings: [Landing; MAX_LANDINGS],
    len: usize,
    denominator: u32,
}

/// The side of the square that a stencil fits in.
pub(crate) const SPAN: usize = 2 * Stencil::MAX_REACH as usize + 1;
/// Every cell of that square but the lifted one.
pub(crate) const MAX_LANDINGS: usize = SPAN * SPAN - 1;

/// A cell that a stencil puts sand on, relative to the lifted cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Landing {
    pub weight: u32,
    /// (rows, columns) from the lifted cell, for each of [`Heading::ALL`].
    rotations: [(i8, i8); 4],
}

impl Landing {
    #[expect(clippy::cast_possible_truncation, reason = "the reach is checked first")]
    const fn new(forward: i32, right: i32, weight: u32) -> Result<Self, StencilError> {
        if forward.unsigned_abs() > Stencil::MAX_REACH || right.unsigned_abs() > Stencil::MAX_REACH
        {
            return Err(StencilError::TooFar);
        }
        if forward == 0 && right == 0 {
            return Err(StencilError::OnLiftedCell);
        }
        let forward = forward as i8;
        let right = right as i8;
        let mut rotations = [(0, 0); 4];
        let mut i = 0;
        while i < 4 {
            let ahead = Heading::ALL[i].step();
            let aside = Heading::ALL[i].turned(Turn::Clockwise).step();
            rotations[i] =
                (forward * ahead.0 + right * aside.0, forward * ahead.1 + right * aside.1);
            i += 1;
        }
        Ok(Self { weight, rotations })
    }

    /// (rows, columns) from the lifted cell.
    #[inline]
    pub const fn rotated(&self, heading: Heading) -> (i8, i8) {
        self.rotations[heading as usize]
    }

    /// (forward, right), as written.
    pub const fn written(&self) -> (i8, i8) {
        let (right, forward) = self.rotated(Heading::Right);
        (forward, right)
    }
}

impl Stencil {
    /// The farthest that sand may land from the lifted cell, both along the heading and across it.
    pub const MAX_REACH: u32 = 3;

    /// The stencil with these `(forward, right, weight)` shares of `denominator`, whose
    /// `(forward, right)` cell `rest` takes what they leave.
    ///
    /// ```
    /// # use spiral_grid::Stencil;
    /// const FORK: Stencil = Stencil::new(&[(1, -1, 1), (1, 1, 1)], 3, (1, 0));
    /// assert_eq!(format!("{FORK:?}"), "Stencil { (1, -1): 1/3, (1, 1): 1/3, (1, 0): rest }");
    /// ```
    ///
    /// # Panics
    ///
    /// With the message of the [`StencilError`] that [`try_new`](Self::try_new) gives. In a
    /// constant, that is a compile error.
    #[must_use]
    #[track_caller]
    pub const fn new(shares: &[(i32, i32, u32)], denominator: u32, rest: (i32, i32)) -> Self {
        match Self::try_new(shares, denominator, rest) {
            Ok(stencil) => stencil,
            Err(error) => panic!("{}", error.message()),
        }
    }

    /// Like [`new`](Self::new), with the check as a `Result`.
    ///
    /// ```
    /// # use spiral_grid::{Stencil, StencilError};
    /// assert_eq!(Stencil::try_new(&[(0, 1, 101)], 100, (1, 0)), Err(StencilError::MoreThanWhole));
    /// ```
    ///
    /// # Errors
    ///
    /// The first rule of [`StencilError`] found broken.
    pub const fn try_new(
        mut shares: &[(i32, i32, u32)],
        denominator: u32,
        rest: (i32, i32),
    ) -> Result<Self, StencilError> {
        if denominator == 0 {
            return Err(StencilError::ZeroDenominator);
        }
        let blank = Landing { weight: 0, rotations: [(0, 0); 4] };
        let mut stencil = Self { landings: [blank; MAX_LANDINGS], len: 0, denominator };
        let mut unshared = denominator;
        while let [(forward, right, weight), others @ ..] = shares {
            if let Err(error) = stencil.push(*forward, *right, *weight) {
                return Err(error);
            }
            let Some(remaining) = unshared.checked_sub(*weight) else {
                return Err(StencilError::MoreThanWhole);
            };
            unshared = remaining;
            shares = others;
        }
        match stencil.push(rest.0, rest.1, 0) {
            Ok(()) => Ok(stencil),
            Err(error) => Err(error),
        }
    }

    const fn push(&mut self, forward: i32, right: i32, weight: u32) -> Result<(), StencilError> {
        let landing = match Landing::new(forward, right, weight) {
            Ok(landing) => landing,
            Err(error) => return Err(error),
        };
        // A full stencil has a landing on every cell, so one more is a repeat too.
        if self.find(landing.written()).is_some() || self.len >= MAX_LANDINGS {
            return Err(StencilError::RepeatedOffset);
        }
        self.landings[self.len] = landing;
        self.len += 1;
        Ok(())
    }

    /// The shares in the order written, then the rest.
    #[inline]
    pub(crate) const fn landings(&self) -> &[Landing] {
        match self.landings.split_at_checked(self.len) {
            Some((landings, _)) => landings,
            None => &[],
        }
    }

    /// The index of the landing at (forward, right).
    pub(crate) const fn find(&self, offset: (i8, i8)) -> Option<usize> {
        let landings = self.landings();
        let mut i = 0;
        while i < landings.len() {
            let (forward, right) = landings[i].written();
            if forward == offset.0 && right == offset.1 {
                return Some(i);
            }
            i += 1;
        }
        None
    }

    pub(crate) const fn denominator(&self) -> u32 {
        self.denominator
    }

    /// How many cells the stencil reaches in one direction, for a tornado that is heading up. So
    /// `Up` asks how far it reaches ahead, and `Down` how far behind.
    pub(crate) const fn reach(&self, toward: Heading) -> usize {
        let landings = self.landings();
        let toward = toward.step();
        let mut reach = 0;
        let mut i = 0;
        while i < landings.len() {
            let (row, col) = landings[i].rotated(Heading::Up);
            let distance = row * toward.0 + col * toward.1;
            reach = if distance > reach { distance } else { reach };
            i += 1;
        }
        reach.unsigned_abs() as usize
    }

    /// How many cells the stencil reaches in the direction where it reaches farthest.
    pub(crate) const fn longest_reach(&self) -> usize {
        let mut longest = 0;
        let mut i = 0;
        while i < 4 {
            let reach = self.reach(Heading::ALL[i]);
            longest = if reach > longest { reach } else { longest };
            i += 1;
        }
        longest
    }
}

/// Each landing of `S` with its part of `amount`: first the shares, then the rest that they leave.
#[inline]
pub(crate) fn split<S: Scatter, T: CellType>(
    amount: T,
) -> impl Iterator<Item = (&'static Landing, T)> {
    let mut landings = const { &S::STENCIL }.landings().iter();
    let mut rest = amount;
    core::iter::from_fn(move || {
        let landing = landings.next()?;
        let part = if landings.len() == 0 { rest } else { share::<S, T>(amount, landing.weight) };
        rest = rest - part;
        Some((landing, part))
    })
}

/// `amount × weight / denominator`, in the narrowest arithmetic that cannot overflow.
#[inline]
fn share<S: Scatter, T: CellType>(amount: T, weight: u32) -> T {
    let amount: u64 = amount.into();
    let whole = const { S::STENCIL.denominator };
    let largest_product = const { T::LARGEST.checked_mul(S::STENCIL.denominator as u64) };
    T::narrow(match largest_product {
        #[expect(clippy::cast_possible_truncation, reason = "the product fits")]
        Some(..=0xFFFF_FFFF) => (amount as u32 * weight / whole).into(),
        Some(_) => amount * u64::from(weight) / u64::from(whole),
        None => {
            // The product may not fit in 64 bits. But if amount = q × whole + r, the share is
            // q × weight + r × weight / whole, and both of those products fit.
            let weight = u64::from(weight);
            let whole = u64::from(whole);
            amount / whole * weight + amount % whole * weight / whole
        }
    })
}

impl fmt::Debug for Stencil {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Stencil { ")?;
        if let [shares @ .., rest] = self.landings() {
            for share in shares {
                write!(f, "{:?}: {}/{}, ", share.written(), share.weight, self.denominator)?;
            }
            write!(f, "{:?}: rest", rest.written())?;
        }
        f.write_str(" }")
    }
}

/// Why a [`Stencil`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum StencilError {
    /// The denominator is 0.
    ZeroDenominator,
    /// The weights add up to more than the denominator.
    MoreThanWhole,
    /// Two shares, or a share and the rest, have the same offset.
    RepeatedOffset,
    /// A share or the rest is at `(0, 0)`, which the tornado leaves empty.
    OnLiftedCell,
    /// A share or the rest is beyond [`Stencil::MAX_REACH`].
    TooFar,
}

static_assertions::const_assert_eq!(Stencil::MAX_REACH, 3); // as the message below says

impl StencilError {
    const fn message(self) -> &'static str {
        match self {
            Self::ZeroDenominator => "the stencil's denominator is zero",
            Self::MoreThanWhole => "the stencil's weights add up to more than its denominator",
            Self::RepeatedOffset => "the stencil repeats an offset, among its shares and its rest",
            Self::OnLiftedCell => "the stencil puts sand on the lifted cell, (0, 0)",
            Self::TooFar => "the stencil reaches farther than 3 cells",
        }
    }
}

impl fmt::Display for StencilError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for StencilError {}
