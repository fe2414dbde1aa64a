//! Signals and the keys that stand for them, held back until the terminal has been restored.

#[cfg(not(unix))]
mod other;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use other::{Signals, on_control_key};
#[cfg(unix)]
pub use unix::{Signals, on_control_key};

/// Runs its argument with the terminal restored. That may end the program, stop it, or just return.
type GiveBack = fn(&dyn Fn());
