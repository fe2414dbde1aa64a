//! No handler is installed. The signals are blocked, and one thread waits for them. It restores the
//! terminal and sends the signal again, unblocked, to do whatever it would have done: end the
//! program, stop it until `fg`, or nothing if it was inherited as ignored.

use std::sync::atomic::{AtomicI32, Ordering};
use std::{io, thread};

use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTOU};
use nix::sys::signal::{self, SigSet};
use nix::sys::termios;
use nix::unistd::{Pid, getpgrp};

use super::GiveBack;

/// The signal that a key has asked for and that has not been passed on yet, or 0.
static FROM_KEY: AtomicI32 = AtomicI32::new(0);

/// The signals that are held back. Dropping this lets them through again.
pub struct Signals(SigSet);

impl Signals {
    /// Call this before starting any thread, because only later threads inherit the blocking.
    pub fn watch(give_back: GiveBack) -> io::Result<Self> {
        // A job in the background is stopped when it touches its terminal, and again after each
        // `SIGCONT`. Let that happen here, while signals can still end it.
        termios::tcdrain(io::stdout())?;
        let inherited = SigSet::thread_get_mask()?;
        let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP].into_iter();
        let held: SigSet = wanted.filter(|&signal| !inherited.contains(signal)).collect();
        held.thread_block()?;
        let signals = Self(held);
        thread::Builder::new().spawn(move || {
            while let Ok(signal) = held.wait() {
                let is_from_key = FROM_KEY.swap(0, Ordering::SeqCst) == signal as i32;
                // A job that has since been put in the background must not stop while it restores.
                let _ = SigSet::from(SIGTTOU).thread_block();
                give_back(&|| {
                    // All of them are let through, so that `kill` ends a job that is stopped.
                    let _ = (held | SIGTTOU).thread_unblock();
                    // A terminal signals the whole job, which is what stops a calling script.
                    let _ = if is_from_key {
                        signal::killpg(getpgrp(), signal)
                    } else {
                        signal::raise(signal)
                    };
                });
                let _ = held.thread_block();
            }
        })?;
        Ok(signals)
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        let _ = self.0.thread_unblock();
    }
}

/// Sends the signal that the terminal would send for Ctrl and `letter`, were it not in raw mode.
pub fn on_control_key(letter: char) {
    let signal = match letter {
        'c' => SIGINT,
        'z' => SIGTSTP,
        // Ctrl-\ and Ctrl-4 are the same byte.
        '\\' | '4' => SIGQUIT,
        _ => return,
    };
    // The rest of the job hears of it later, or its shell would prompt on a terminal still raw.
    FROM_KEY.store(signal as i32, Ordering::SeqCst);
    let _ = signal::kill(Pid::this(), signal);
}
