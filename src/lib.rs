#![doc = include_str!("manual/links.md")]
#![doc = include_str!("manual/pictures.md")]
#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(
    missing_debug_implementations,
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    clippy::expect_used,
    clippy::float_arithmetic,
    clippy::unwrap_used
)]
#![allow(
    clippy::inline_always,
    reason = "a short walk is fast only if its state stays in registers, on rare branches too"
)]

mod arithmetic;
pub mod around;
mod cell_type;
mod error;
mod geometry;
mod grid;
mod interop;
#[cfg(all(doc, not(doctest)))]
pub mod manual;
pub mod nearest;
pub mod snail;
mod spiral;
mod stencil;
mod sweep;
mod target;
pub mod tornado;
mod walking;
pub mod wrapping;
mod zigzag;

#[doc(inline)]
pub use around::{Around, Around3};
pub use cell_type::CellType;
pub use error::{Error, Overflow, OverflowKind};
pub use geometry::{Axis, Heading, Offset, Orientation, Position, Size, Turn};
pub use grid::{Grid, GridIndex, View, ViewMut};
#[doc(inline)]
pub use nearest::Nearest;
pub use spiral::{
    Along, Coordinates, Corner, Leg, Legs, Motion, Moves, Spiral, TableCell, Walk, Wiring,
};
pub use stencil::{Scatter, Stencil, StencilError};

/// Runs the recipes as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/recipes.md")]
struct Recipes;

/// Runs the firmware's first example.
#[cfg(doctest)]
#[doc = include_str!("../docs/embedded.md")]
struct Embedded;

/// Runs the walk that the design follows.
#[cfg(doctest)]
#[doc = include_str!("../docs/design.md")]
struct Design;
