//! Reading numbers from text as people, spreadsheets and scripts save it, in three steps:
//!
//! 1. [`cut`] turns the text into lines of fields.
//! 2. [`kind`] says what each line is, from that line alone.
//! 3. [`layout`] finds the one layout that the lines fit, or says why there is none.
//!
//! [`lines`] joins the first two steps. "Input" in `docs/command-line.md` has the same rules.

mod cut;
mod kind;
mod layout;
mod line;
mod lines;
pub mod number;
mod separator;
mod side;
mod spacing;
#[cfg(test)]
mod tests;

pub use cut::Source;
pub use kind::Kind;
pub use layout::{Flags, Sand, sand};
pub use line::check_aligned;
pub use lines::{Lines, text_hint};
