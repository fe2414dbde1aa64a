//! Input as UTF-8, through one buffer, so that a line may be of any length.

use std::io::Read;

use anyhow::{Result, ensure};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const BUFFER: usize = 32 << 10;
/// Each number takes at least a separator and a digit.
pub const MOST_BUFFERED_NUMBERS: usize = BUFFER / 2;
/// How far ahead it is enough to look for the meaning of a field.
pub const WINDOW: usize = 256;
/// How far ahead it is enough to look in the text around a list.
pub const WIDE_WINDOW: usize = 2048;
/// The most bytes between two numbers. It is what ends an endless title or run of blanks.
const LONGEST_GAP: u64 = 4 << 20;

pub struct Source<'a> {
    decoder: DecodeReaderBytes<&'a mut dyn Read, Vec<u8>>,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[at..end]`.
    at: usize,
    end: usize,
    /// The bytes that came before the buffer's.
    dropped: u64,
    is_exhausted: bool,
    /// The place by which the next number must have come.
    deadline: u64,
}

impl<'a> Source<'a> {
    /// Reads ASCII or UTF-8, or UTF-16 that has a byte-order mark.
    pub fn new(bytes: &'a mut dyn Read) -> Self {
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        let (buffer, deadline) = (vec![0; BUFFER], LONGEST_GAP);
        Self { decoder, buffer, at: 0, end: 0, dropped: 0, is_exhausted: false, deadline }
    }

    /// The next `len` bytes, or all that are left. How they arrived makes no difference.
    #[inline]
    pub fn peek(&mut self, len: usize) -> Result<&[u8]> {
        while self.end - self.at < len && !self.is_exhausted {
            self.refill()?;
        }
        Ok(&self.buffer[self.at..self.end.min(self.at + len)])
    }

    /// The unread bytes that are at hand. They may stop anywhere.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    pub fn advance(&mut self, len: usize) {
        self.at += len;
    }

    /// Notes that a number ends here, which shows that the input is not endless filler.
    pub fn saw_number(&mut self) {
        self.deadline = self.dropped + self.at as u64 + LONGEST_GAP;
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        self.buffer.copy_within(self.at..self.end, 0);
        (self.dropped, self.at, self.end) = (self.dropped + self.at as u64, 0, self.end - self.at);
        let mib = LONGEST_GAP >> 20;
        ensure!(self.dropped <= self.deadline, "too long: more than {mib} MiB without a number");
        let len = self.decoder.read(&mut self.buffer[self.end..])?;
        (self.end, self.is_exhausted) = (self.end + len, len == 0);
        Ok(())
    }
}
