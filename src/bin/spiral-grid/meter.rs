//! Progress on standard error: only on a terminal, and only after the first second.
//! `indicatif` also hides it where `TERM` says that a line cannot be redrawn.

use std::cell::{Cell, OnceCell};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

pub struct Meter {
    /// `None` when standard error is not a terminal.
    due: Cell<Option<Instant>>,
    bar: OnceCell<ProgressBar>,
}

impl Meter {
    pub fn start() -> Self {
        let meter = Self { due: Cell::new(None), bar: OnceCell::new() };
        meter.restart();
        meter
    }

    /// Counts the first second from now, because the time so far was the user's and not work.
    pub fn restart(&self) {
        self.due.set(io::stderr().is_terminal().then(|| Instant::now() + Duration::from_secs(1)));
    }

    /// Shows `done` of `total`, or, if no total is known, `done` as bytes.
    pub fn show(&self, work: &'static str, done: u64, total: Option<u64>) {
        if self.due.get().is_none_or(|due| Instant::now() < due) {
            return;
        }
        let bar = self.bar.get_or_init(ProgressBar::no_length);
        if bar.message() != work {
            let template = match total {
                Some(_) => "{msg} {wide_bar} {percent}%",
                None => "{msg} {spinner} {decimal_bytes}",
            };
            if let Ok(style) = ProgressStyle::with_template(template) {
                bar.set_style(style);
            }
            bar.reset();
            bar.set_length(total.unwrap_or(u64::MAX));
            bar.set_message(work);
        }
        bar.set_position(done);
    }

    /// Takes the bar off the screen until the next `show`.
    pub fn clear(&self) {
        if let Some(bar) = self.bar.get() {
            bar.set_message("");
            bar.finish_and_clear();
        }
    }
}
