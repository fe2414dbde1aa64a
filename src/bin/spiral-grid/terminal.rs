//! The terminal, taken over for an animation and given back however that ends.
//!
//! Keys and signals each have a thread. Reading a key blocks in the middle of an escape sequence,
//! and drawing blocks on a terminal that has stalled, and neither may hold up a signal.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use crate::signals::{self, Signals};

/// The time between two looks at whether keys are still wanted.
const TICK: Duration = Duration::from_millis(25);
/// How long a signal waits for a frame that is being drawn.
const PATIENCE: Duration = Duration::from_secs(1);

/// Whether an animation has the terminal. Like the terminal, there is one for the whole process.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode on its second screen. Dropping this restores it.
pub struct Terminal {
    /// It gives `Ok` when the user skips to the answer.
    skip: Receiver<Result<()>>,
    _signals: Signals,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        // A signal that comes now waits for this lock, and so finds the terminal wholly taken.
        let mut screen = io::stdout().lock();
        let (sender, skip) = mpsc::channel();
        let terminal = Self { skip, _signals: Signals::watch(give_back_during)? };
        IS_TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        thread::Builder::new().spawn(move || sender.send(read_keys()))?;
        execute!(screen, EnterAlternateScreen, cursor::Hide)?;
        Ok(terminal)
    }

    /// Waits for `until`, and says whether the user asked for the end.
    pub fn is_skipped(&self, until: Instant) -> Result<bool> {
        let skip = self.skip.recv_timeout(until.saturating_duration_since(Instant::now()));
        Ok(skip.ok().transpose()?.is_some())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let mut screen = io::stdout().lock();
        let _ = execute!(screen, cursor::Show, LeaveAlternateScreen);
        IS_TAKEN.store(false, Ordering::SeqCst);
        let _ = terminal::disable_raw_mode();
    }
}

/// Restores the terminal, runs `interruption`, and takes the terminal again if that returns.
fn give_back_during(interruption: &dyn Fn()) {
    let (left, has_left) = mpsc::channel::<()>();
    let (resume, is_resumed) = mpsc::channel::<()>();
    // Writing blocks on a terminal that has stalled, so another thread does it. That thread keeps
    // the lock throughout, so that no frame is drawn over the shell's screen.
    let switch_screens = move || {
        let mut screen = io::stdout().lock();
        if IS_TAKEN.load(Ordering::SeqCst) {
            let _ = execute!(screen, cursor::Show, LeaveAlternateScreen);
            drop(left);
            let _ = is_resumed.recv();
            let _ = execute!(screen, EnterAlternateScreen, cursor::Hide);
        }
    };
    let _ = thread::Builder::new().spawn(switch_screens);
    let _ = has_left.recv_timeout(PATIENCE);
    let _ = terminal::disable_raw_mode();
    interruption();
    if IS_TAKEN.load(Ordering::SeqCst) {
        let _ = terminal::enable_raw_mode();
    }
    drop(resume);
}

/// Reads keys until the user skips to the end, or the animation is over.
fn read_keys() -> Result<()> {
    while IS_TAKEN.load(Ordering::SeqCst) {
        if !event::poll(TICK).context("cannot read the terminal")? {
            continue;
        }
        match event::read()?.as_key_press_event().map(|key| (key.code, key.modifiers)) {
            Some((KeyCode::Char('q') | KeyCode::Esc, _)) => break,
            Some((KeyCode::Char(letter), KeyModifiers::CONTROL)) => signals::on_control_key(letter),
            _ => {}
        }
    }
    Ok(())
}
