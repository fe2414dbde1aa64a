//! Lines of numbers on standard output, in constant memory.

use std::fmt;
use std::io::{self, ErrorKind, IsTerminal, Write};

use anyhow::{Context, Result};

use crate::meter::Meter;

const BUFFER: usize = 64 << 10;

/// The reader of standard output has gone, which ends the program quietly.
#[derive(Debug)]
pub struct Closed;

impl fmt::Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("standard output was closed")
    }
}

impl std::error::Error for Closed {}

pub struct Output<'a> {
    buffer: Vec<u8>,
    /// `None` when the numbers go to the terminal, where a bar would be mixed up with them.
    meter: Option<&'a Meter>,
    written: u64,
    expected: u64,
}

impl<'a> Output<'a> {
    /// Prepares for about `expected` numbers.
    pub fn new(meter: &'a Meter, expected: u64) -> Self {
        meter.clear();
        let meter = (!io::stdout().is_terminal()).then_some(meter);
        Self { buffer: Vec::new(), meter, written: 0, expected }
    }

    /// Writes one line, with single spaces and no trailing one.
    pub fn line(&mut self, numbers: impl IntoIterator<Item = impl itoa::Integer>) -> Result<()> {
        self.line_with_gaps(numbers.into_iter().map(Some))
    }

    /// Writes one line, with a dot where there is no number.
    pub fn line_with_gaps(
        &mut self,
        numbers: impl IntoIterator<Item = Option<impl itoa::Integer>>,
    ) -> Result<()> {
        for (index, number) in numbers.into_iter().enumerate() {
            if index > 0 {
                self.buffer.push(b' ');
            }
            let mut digits = itoa::Buffer::new();
            self.buffer.extend_from_slice(number.map_or(".", |n| digits.format(n)).as_bytes());
            self.written += 1;
            if self.buffer.len() >= BUFFER {
                self.flush()?;
            }
        }
        self.buffer.push(b'\n');
        Ok(())
    }

    pub fn flush(&mut self) -> Result<()> {
        write(&self.buffer)?;
        self.buffer.clear();
        if let Some(meter) = self.meter {
            meter.show("writing", self.written, Some(self.expected));
        }
        Ok(())
    }
}

/// Writes `bytes` to standard output now.
pub fn write(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Closed.into()),
        result => result.context("cannot write to standard output"),
    }
}
