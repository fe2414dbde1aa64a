//! Where there are no signals, Ctrl-C is only a key.

use std::sync::OnceLock;
use std::{io, process};

use super::GiveBack;

/// What shells report for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

static GIVE_BACK: OnceLock<GiveBack> = OnceLock::new();

pub struct Signals;

impl Signals {
    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    pub fn watch(give_back: GiveBack) -> io::Result<Self> {
        GIVE_BACK.get_or_init(|| give_back);
        Ok(Self)
    }
}

pub fn on_control_key(letter: char) {
    if let ('c', Some(give_back)) = (letter, GIVE_BACK.get()) {
        give_back(&|| process::exit(INTERRUPTED));
    }
}
