//! The stencil that a tornado has unless it is given another.

use static_assertions::const_assert_eq;

use crate::{Heading, Scatter, Stencil};

/// The judge's stencil. Heading left, into `y`:
///
/// ```text
///  .    .   2%   .
///  .   10%  7%  1%
///  5%  rest  y   ←
///  .   10%  7%  1%
///  .    .   2%   .
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Standard;

impl Scatter for Standard {
    #[rustfmt::skip]
    const STENCIL: Stencil = Stencil::new(
        &[
            (-1, -1, 1), (-1, 1, 1),
            (0, -2, 2), (0, -1, 7), (0, 1, 7), (0, 2, 2),
            (1, -1, 10), (1, 1, 10),
            (2, 0, 5),
        ],
        100,
        (1, 0),
    );
}

// The documented memory of `outflow` follows from this reach.
const_assert_eq!(Standard::STENCIL.longest_reach(), 2);
const_assert_eq!(Standard::STENCIL.reach(Heading::Left), Standard::STENCIL.reach(Heading::Right));
