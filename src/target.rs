//! What differs between a large target and a microcontroller, each choice by name.
//!
//! Either answer to each question leads to the same results, so a wrong guess costs time or flash
//! and nothing else. Building with `--cfg spiral_grid_small_target` gives a microcontroller's
//! answers on any target, which is how the tests reach those paths on a desktop.

const IS_FORCED_SMALL: bool = cfg!(spiral_grid_small_target);

/// These systems count as Unix, but run on microcontrollers.
const IS_SMALL_UNIX: bool = cfg!(any(target_os = "espidf", target_os = "nuttx"));

/// A target with 32-bit pointers is large if it is WebAssembly or has a full operating system.
const IS_LARGE: bool = !IS_FORCED_SMALL
    && !IS_SMALL_UNIX
    && cfg!(any(target_pointer_width = "64", target_family = "wasm", unix, windows));

/// Memory is behind caches, so reading a cell early shortens the wait for it.
pub(crate) const HAS_CACHES: bool = IS_LARGE;

/// Some tens of KiB of tables, buffers or inlined code are a fair price for speed.
pub(crate) const HAS_MEMORY_TO_SPARE: bool = IS_LARGE;

/// Dividing 64 bits is done by the processor, not by a routine that takes 1 KiB of flash.
pub(crate) const DIVIDES_CHEAPLY: bool = IS_LARGE;

/// The high half of a product of two [`Word`]s takes one instruction, and a second copy of a hot
/// loop that uses it is a fair price. WebAssembly has no such instruction.
pub(crate) const MULTIPLIES_WIDE: bool = Word::BITS == 64;

/// The widest integer that the target multiplies cheaply.
#[cfg(all(target_pointer_width = "64", not(spiral_grid_small_target)))]
pub(crate) type Word = u64;
#[cfg(not(all(target_pointer_width = "64", not(spiral_grid_small_target))))]
pub(crate) type Word = u32;

/// An index under 256 that a hot loop keeps in memory. A large processor reads a byte back more slowly
/// than a word, and a small one needs the room.
#[cfg(all(target_pointer_width = "64", not(spiral_grid_small_target)))]
pub(crate) type ShortIndex = usize;
#[cfg(not(all(target_pointer_width = "64", not(spiral_grid_small_target))))]
pub(crate) type ShortIndex = u8;
