//! The input of a command: a file, a pipe or the keyboard.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::args;
use crate::meter::Meter;
use crate::reader::Source;

/// Gives `parse` the file, or standard input for `None` and `-`, and puts its name before errors.
pub fn read<T>(
    path: Option<&Path>,
    meter: &Meter,
    parse: impl FnOnce(Source<'_>) -> Result<T>,
) -> Result<T> {
    let metered = |source: &mut dyn Read, total| {
        parse(Source::new(source, &|bytes| meter.show("reading", bytes, total)))
    };
    if let Some(path) = path.filter(|path| !args::is_dash(path)) {
        let name = || path.display().to_string();
        let mut file = File::open(path).with_context(name)?;
        let total = file.metadata().ok().map(|file| file.len()).filter(|&len| len > 0);
        return metered(&mut file, total).with_context(name);
    }
    let mut stdin = io::stdin().lock();
    let parsed = if stdin.is_terminal() {
        let _ = writeln!(io::stderr(), "Type the input, then Ctrl-D on a line of its own.");
        let mut typed = Vec::new();
        stdin.read_to_end(&mut typed)?;
        meter.restart();
        metered(&mut typed.as_slice(), None)
    } else {
        metered(&mut stdin, None)
    };
    parsed.context("standard input")
}
