//! The terminal, taken over for an animation and given back however that ends.
//!
//! Keys and signals each have a thread. Reading a key blocks in the middle of an escape sequence,
//! and drawing blocks on a terminal that has stalled, and neither may hold up a signal.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{fmt, process, thread};

use anyhow::{Context, Result, anyhow};
use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use signal_hook::consts as signals;

#[cfg(unix)]
const SIGNALS: [c_int; 4] = [signals::SIGHUP, signals::SIGINT, signals::SIGQUIT, signals::SIGTERM];
#[cfg(not(unix))]
const SIGNALS: [c_int; 2] = [signals::SIGINT, signals::SIGTERM];

/// The time between two looks at the signals.
const TICK: Duration = Duration::from_millis(25);
/// How long a signal waits for a frame that is being drawn.
const PATIENCE: Duration = Duration::from_secs(1);

/// Ctrl-C or a signal ended the animation. It holds the exit status that a shell expects.
#[derive(Debug)]
pub struct Interrupted(pub u8);

impl Interrupted {
    fn by(signal: usize) -> Self {
        Self(128 + signal as u8)
    }
}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// Why the animation should end: `Ok` if the user skips to the answer.
type Ending = Result<()>;

/// The terminal in raw mode on its second screen. Dropping this restores it.
pub struct Terminal {
    endings: Receiver<Ending>,
    is_restored: Arc<AtomicBool>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let (signal, is_restored) = (Arc::default(), Arc::default());
        for number in SIGNALS {
            signal_hook::flag::register_conditional_default(number, Arc::clone(&is_restored))?;
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        terminal::enable_raw_mode()?;
        let (sender, endings) = mpsc::channel();
        let terminal = Self { endings, is_restored };

        let (keys, is_restored) = (sender.clone(), Arc::clone(&terminal.is_restored));
        thread::Builder::new().spawn(move || keys.send(read_keys(&is_restored)))?;
        thread::Builder::new().spawn(move || watch(&signal, &sender))?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(terminal)
    }

    /// Waits for `until`, and says whether the user asked for the end.
    pub fn is_skipped(&self, until: Instant) -> Result<bool> {
        let ending = self.endings.recv_timeout(until.saturating_duration_since(Instant::now()));
        Ok(ending.ok().transpose()?.is_some())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
        // From here on, a signal ends the program in the usual way.
        self.is_restored.store(true, Ordering::SeqCst);
    }
}

fn read_keys(is_restored: &AtomicBool) -> Ending {
    while !is_restored.load(Ordering::SeqCst) {
        if !event::poll(TICK).context("cannot read the terminal")? {
            continue;
        }
        match event::read()?.as_key_press_event().map(|key| (key.code, key.modifiers)) {
            Some((KeyCode::Char('c'), KeyModifiers::CONTROL)) => {
                return Err(Interrupted::by(signals::SIGINT as usize).into());
            }
            Some((KeyCode::Char('q') | KeyCode::Esc, _)) => break,
            _ => {}
        }
    }
    Ok(())
}

/// Ends the animation on a signal, or when the terminal closes without one.
fn watch(signal: &AtomicUsize, endings: &Sender<Ending>) {
    while signal.load(Ordering::SeqCst) == 0 {
        if !io::stdout().is_terminal() {
            let _ = endings.send(Err(anyhow!("the terminal was closed")));
        }
        thread::sleep(TICK);
    }
    let Interrupted(status) = Interrupted::by(signal.load(Ordering::SeqCst));
    let _ = endings.send(Err(Interrupted(status).into()));
    // The program has ended by then, unless the terminal takes no more output.
    thread::sleep(PATIENCE);
    let _ = terminal::disable_raw_mode();
    process::exit(status.into());
}
