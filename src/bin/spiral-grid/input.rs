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
    let metered = |bytes: &mut dyn Read, total| {
        let on_read = |count| meter.show("reading", count, total);
        parse(Source::new(&mut Counted { bytes, count: 0, on_read }))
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

/// Tells `on_read` how many bytes have been read. It stands before the decoder, because only the
/// bytes as they are stored add up to the file's length.
struct Counted<R, F> {
    bytes: R,
    count: u64,
    on_read: F,
}

impl<R: Read, F: FnMut(u64)> Read for Counted<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.bytes.read(buffer)?;
        self.count += len as u64;
        (self.on_read)(self.count);
        Ok(len)
    }
}

#[cfg(test)]
mod tests {
    use super::Counted;
    use crate::reader::{Flags, Source, sand};

    #[test]
    fn progress_on_utf16_reaches_the_length_of_the_file() {
        let text = format!("\u{FEFF}101\n{}", "1000 ".repeat(101 * 101));
        let file: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mut shown = 0;
        let mut bytes = Counted { bytes: &file[..], count: 0, on_read: |count| shown = count };
        assert_eq!(sand(Source::new(&mut bytes), Flags::default()).unwrap().side, 101);
        assert_eq!(shown, file.len() as u64);
    }
}
