//! Progress on standard error: only on a terminal, and only after the first second.
//! `indicatif` also hides it where `TERM` says that a line cannot be redrawn.

use std::cell::{Cell, OnceCell};
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// The time between two turns of a spinner.
const TICK: Duration = Duration::from_millis(100);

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

    /// Runs `task`, which cannot say how far it has come, under a spinner and the time so far.
    pub fn spin<T>(&self, work: &'static str, task: impl FnOnce() -> T) -> T {
        let Some(due) = self.due.get() else { return task() };
        let (is_running, has_ended) = mpsc::channel::<()>();
        let turn = move || {
            let bar = ProgressBar::no_length().with_message(work);
            if let Ok(style) = ProgressStyle::with_template("{msg} {spinner} {elapsed}") {
                bar.set_style(style);
            }
            let mut wait = due.saturating_duration_since(Instant::now());
            while has_ended.recv_timeout(wait.max(TICK)) == Err(Timeout) {
                bar.tick();
                wait = TICK;
            }
            bar.finish_and_clear();
        };
        thread::scope(|scope| {
            // The task is still worth doing if there is no thread to show it.
            let _ = thread::Builder::new().spawn_scoped(scope, turn);
            let _until_the_end = is_running;
            task()
        })
    }

    /// Takes the bar off the screen until the next `show`.
    pub fn clear(&self) {
        if let Some(bar) = self.bar.get() {
            bar.set_message("");
            bar.finish_and_clear();
        }
    }
}
