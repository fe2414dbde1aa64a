//! What differs between a desktop and a microcontroller, each choice by name.
//!
//! The width of a pointer is the only sign that the compiler gives. Either answer to each question
//! leads to the same results, so a wrong guess costs time or flash and nothing else.

const IS_LARGE: bool = usize::BITS == 64;

/// Memory is behind caches, so reading a cell early shortens the wait for it.
pub(crate) const HAS_CACHES: bool = IS_LARGE;

/// Some KiB of tables or of inlined code are a fair price for speed.
pub(crate) const HAS_MEMORY_TO_SPARE: bool = IS_LARGE;

/// Dividing 64 bits is an instruction, not a call that takes 1 KiB of flash.
pub(crate) const DIVIDES_CHEAPLY: bool = IS_LARGE;

/// The high half of a product of two [`Word`]s takes one instruction, and a second copy of a hot
/// loop that uses it is a fair price.
pub(crate) const MULTIPLIES_WIDE: bool = IS_LARGE;

/// The widest integer that the target multiplies cheaply.
#[cfg(target_pointer_width = "64")]
pub(crate) type Word = u64;
#[cfg(not(target_pointer_width = "64"))]
pub(crate) type Word = u32;
