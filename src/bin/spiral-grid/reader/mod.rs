//! Reading numbers from text as people, spreadsheets and scripts save it, in three steps:
//!
//! 1. [`cut`] turns the text into lines of fields.
//! 2. [`kind`] says what each line is, from that line alone.
//! 3. [`layout`] finds the one layout that the lines fit, or says why there is none.
//!
//! [`lines`] joins the first two steps. Each module opens with its rules, and `docs/command-line.md`
//! shows a user the common cases. In an example, ` / ` stands for a line break.
//!
//! A wrong answer is worse than a refusal. So nothing that is passed over may contradict what is read,
//! unless it is a comment, and input that could be read in two ways is refused.
//!
//! The reader is finished, and takes no new kind of input. An odd file gets a flag, not a new guess.
//!
//! Three limits end endless input: 4 MiB without a number, 100,000 lines of text, and more numbers than
//! the side allows.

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
