//! One file for each optional integration that needs more than a derive.

#[cfg(feature = "defmt")]
mod defmt;
#[cfg(feature = "embedded-graphics-core")]
mod embedded_graphics;
#[cfg(feature = "serde")]
mod serde;
