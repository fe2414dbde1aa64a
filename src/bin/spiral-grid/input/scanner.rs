//! Text as lines of numbers. It holds one buffer, so a line may be of any length.

use std::io::{ErrorKind, Read};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::number::{self, Fault};

const BUFFER: usize = 32 << 10;
const LONGEST_FIELD: usize = 64;
/// The most bytes between two numbers. It is what ends an endless title or run of blanks.
const LONGEST_GAP: u64 = 4 << 20;

pub struct Scanner<'a> {
    source: DecodeReaderBytes<&'a mut dyn Read, Vec<u8>>,
    on_read: &'a dyn Fn(u64),
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[at..end]`.
    at: usize,
    end: usize,
    /// The bytes that came before the buffer's.
    dropped: u64,
    exhausted: bool,
    line: u64,
    after_last_number: u64,
    /// The first line of numbers. The others must start in its column.
    first: Option<Line>,
    /// A word among this many fields makes a line a title: two at the top, as in `2026 survey`,
    /// one under a lone side, and none once the rows have begun.
    title_fields: usize,
    /// The line of the last title, and the word that made it one.
    last_title: Option<(u64, Vec<u8>)>,
}

#[derive(Clone, Copy)]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// How many numbers were read from it.
    pub count: usize,
    /// The empty fields before the first number.
    indent: usize,
}

enum Token {
    /// Its place in the buffer, without quotes.
    Field(std::ops::Range<usize>),
    Delimiter(u8),
    /// A line break, or a `/` that stands for one.
    Break,
    End,
}

impl<'a> Scanner<'a> {
    /// Reads ASCII or UTF-8, or UTF-16 that has a byte-order mark.
    pub fn new(source: &'a mut dyn Read, on_read: &'a dyn Fn(u64)) -> Self {
        Self {
            source: DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source),
            on_read,
            buffer: vec![0; BUFFER],
            at: 0,
            end: 0,
            dropped: 0,
            exhausted: false,
            line: 1,
            after_last_number: 0,
            first: None,
            title_fields: 2,
            last_title: None,
        }
    }

    /// Adds to an error that numbers are missing the one thing that could have hidden them.
    pub fn missing(&self, what: &str) -> Error {
        match &self.last_title {
            Some((line, word)) => {
                let why = Fault::Word.about(word, u64::MAX);
                anyhow!("{what} (line {line}: {why}, so that line was read as a title)")
            }
            None => anyhow!("{what}"),
        }
    }

    /// Appends the numbers of the next line that has any, or gives `None` at the end.
    ///
    /// `most` gives the line's limit from its first number. Reading stops one number past the
    /// limit, and the caller must then give up.
    pub fn line<T: TryFrom<u64> + From<u32>>(
        &mut self,
        numbers: &mut Vec<T>,
        most: impl Fn(u64) -> usize,
    ) -> Result<Option<Line>> {
        loop {
            let number = self.line;
            let (line, ended) =
                self.fields(numbers, &most).with_context(|| format!("line {number}"))?;
            if line.count > 0 {
                self.title_fields = usize::from(self.first.is_none() && line.count == 1);
                let first = *self.first.get_or_insert(line);
                let (late, early) =
                    if line.indent > first.indent { (line, first) } else { (first, line) };
                ensure!(
                    line.indent == first.indent,
                    "line {}: an empty field stands where line {} has its first number",
                    late.number,
                    early.number
                );
                return Ok(Some(line));
            }
            if ended {
                return Ok(None);
            }
        }
    }

    /// Reads one line, and says whether the input ends with it.
    fn fields<T: TryFrom<u64> + From<u32>>(
        &mut self,
        numbers: &mut Vec<T>,
        most: impl Fn(u64) -> usize,
    ) -> Result<(Line, bool)> {
        let largest = u64::MAX >> (64 - 8 * size_of::<T>());
        let mut line = Line { number: self.line, count: 0, indent: 0 };
        let (mut limit, mut separator) = (0, None);
        let (mut delimiters, mut delimiter) = (0, b' ');
        while line.count <= limit {
            let field = match self.token()? {
                Token::Field(place) => self.buffer[place].trim_ascii(),
                Token::Delimiter(byte) => {
                    (delimiters, delimiter) = (delimiters + 1, byte);
                    continue;
                }
                Token::Break => break,
                Token::End => return Ok((line, true)),
            };
            if field.is_empty() {
                continue;
            }
            let number = match number::parse(field, largest) {
                Ok(number) => number,
                Err(Fault::Word) if line.count < self.title_fields => {
                    let word = field.to_vec();
                    let has_digits = word.iter().any(u8::is_ascii_digit) | self.skip_text()?;
                    // Under the side, a line with digits is more likely a row with a typo.
                    ensure!(self.first.is_none() || !has_digits, Fault::Word.about(&word, largest));
                    numbers.truncate(numbers.len() - line.count);
                    (line.count, self.last_title) = (0, Some((line.number, word)));
                    continue;
                }
                Err(fault) => return Err(fault.about(field, largest)),
            };
            ensure!(field.len() < LONGEST_FIELD, "a number has too many digits");

            if line.count == 0 {
                (line.indent, limit) = (delimiters, most(number));
            } else {
                ensure!(delimiters < 2, "an empty field follows number {}", line.count);
                ensure!(
                    *separator.get_or_insert(delimiter) == delimiter,
                    "the separators are mixed; is a comma part of a fractional or grouped number?"
                );
            }
            numbers.try_reserve(BUFFER / 2 + 1).context("out of memory")?;
            numbers.extend(T::try_from(number).ok());
            line.count += 1;
            if let Some(separator) = separator {
                line.count +=
                    self.plain_numbers(numbers, separator, limit.saturating_sub(line.count));
            }
            (delimiters, delimiter) = (0, b' ');
            // A title that starts with a number must not keep the input alive.
            if line.count >= self.title_fields {
                self.after_last_number = self.dropped + self.at as u64;
            }
        }
        Ok((line, false))
    }

    /// The fast path: takes up to `most` numbers of 1 to 7 digits, each between single separators,
    /// eight bytes at a time. Gives how many it took.
    fn plain_numbers<T: From<u32>>(
        &mut self,
        numbers: &mut Vec<T>,
        separator: u8,
        most: usize,
    ) -> usize {
        let (text, before) = (&self.buffer[..self.end], numbers.len());
        let separator = match text.get(self.at) {
            Some(b'\t') if separator == b' ' => b'\t',
            Some(&byte) if byte == separator => byte,
            _ => return 0,
        };
        let mut at = self.at;
        for _ in 0..most {
            let Some(bytes) = text.get(at + 1..).and_then(<[u8]>::first_chunk) else { break };
            let word = u64::from_le_bytes(*bytes);
            // Digits become 0 to 9, and adding 0x76 sets the top bit of any other byte.
            let digits = word ^ 0x3030_3030_3030_3030;
            let others =
                (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
            let len = others.trailing_zeros() as usize / 8;
            if len == 0 || bytes.get(len) != Some(&separator) {
                break;
            }
            // With zeros in front, join neighbouring digits, then pairs, then fours.
            let n = digits << (64 - 8 * len);
            let n = (n * 10 + (n >> 8)) & 0x00FF_00FF_00FF_00FF;
            let n = (n * 100 + (n >> 16)) & 0x0000_FFFF_0000_FFFF;
            numbers.push(T::from((n as u32) * 10_000 + (n >> 32) as u32));
            at += len + 1;
        }
        self.at = at;
        numbers.len() - before
    }

    fn token(&mut self) -> Result<Token> {
        loop {
            let (token, len) = match self.unread()? {
                [] => return Ok(Token::End),
                [b'\r', b'\n', ..] => (Token::Break, 2),
                [b'\r' | b'\n', ..] => (Token::Break, 1),
                [b'/', rest @ ..] if ends_field(rest) => {
                    self.at += 1;
                    return Ok(Token::Break);
                }
                &[byte @ (b',' | b';'), ..] => (Token::Delimiter(byte), 1),
                text @ [b'#', ..] if !is_error_cell(text) => {
                    self.skip_text()?;
                    continue;
                }
                text => match blank(text) {
                    0 => return self.field(),
                    len => {
                        self.at += len;
                        continue;
                    }
                },
            };
            self.at += len;
            self.line += u64::from(matches!(token, Token::Break));
            return Ok(token);
        }
    }

    /// Takes a field, cut short if it is too long to be a number.
    fn field(&mut self) -> Result<Token> {
        let (start, text) = (self.at, &self.buffer[self.at..self.end]);
        let window = &text[..text.len().min(LONGEST_FIELD)];
        let quoted = window.strip_prefix(b"\"").and_then(|inside| {
            let len = inside.iter().position(|byte| b"\"\r\n".contains(byte))?;
            (inside[len] == b'"' && ends_field(&text[len + 2..])).then_some(len)
        });
        let (place, len) = if let Some(len) = quoted {
            (start + 1..start + 1 + len, len + 2)
        } else {
            let len = (1..window.len()).find(|&len| ends_field(&text[len..]));
            let len = len.unwrap_or(window.len());
            (start..start + len, len)
        };
        refuse_binary(&text[..len])?;
        self.at += len;
        Ok(Token::Field(place))
    }

    /// Skips a title or a comment, up to its line break, and says whether it had digits.
    fn skip_text(&mut self) -> Result<bool> {
        let mut has_digits = false;
        loop {
            let text = self.unread()?;
            let len = text.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(text.len());
            refuse_binary(&text[..len])?;
            has_digits |= text[..len].iter().any(u8::is_ascii_digit);
            if len == 0 {
                return Ok(has_digits);
            }
            self.at += len;
        }
    }

    /// The unread bytes: more than a field's worth, unless the input ends sooner.
    fn unread(&mut self) -> Result<&[u8]> {
        while self.end - self.at < 2 * LONGEST_FIELD && !self.exhausted {
            self.buffer.copy_within(self.at..self.end, 0);
            self.dropped += self.at as u64;
            (self.at, self.end) = (0, self.end - self.at);
            ensure!(
                self.dropped - self.after_last_number.min(self.dropped) <= LONGEST_GAP,
                "too long: more than {} MiB without a number",
                LONGEST_GAP >> 20
            );
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(len) => (self.end, self.exhausted) = (self.end + len, len == 0),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => bail!(error),
            }
            (self.on_read)(self.dropped);
        }
        Ok(&self.buffer[self.at..self.end])
    }
}

/// The length of the blank that `text` starts with, or 0.
fn blank(text: &[u8]) -> usize {
    match text {
        // 0x1A ended files under DOS.
        [b' ' | b'\t' | 0x0B | 0x0C | 0x1A, ..] => 1,
        // No-break space; then ideographic space and byte-order mark.
        [0xC2, 0xA0, ..] => 2,
        [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
        _ => 0,
    }
}

/// Whether `text` starts with what a spreadsheet writes for a failed formula, and not a comment.
fn is_error_cell(text: &[u8]) -> bool {
    let cells = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];
    cells.iter().any(|cell| text.starts_with(cell.as_bytes()))
}

fn ends_field(rest: &[u8]) -> bool {
    matches!(rest, [] | [b'\r' | b'\n' | b',' | b';' | b'#', ..]) || blank(rest) > 0
}

fn refuse_binary(text: &[u8]) -> Result<()> {
    let is_binary = |&byte: &u8| byte.is_ascii_control() && blank(&[byte]) == 0;
    ensure!(!text.iter().any(is_binary), "binary data, not text (UTF-16 needs a byte-order mark)");
    Ok(())
}
