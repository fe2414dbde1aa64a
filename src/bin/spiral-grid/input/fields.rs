//! Step one: bytes to fields, and the marks between them. Blanks and comments end here.

use anyhow::{Context, Error, Result, bail, ensure};

use super::number::{self, Fault};
use super::plain;
use super::source::{BUFFER, Source};

/// A longer field is no number, and comes in pieces.
pub const LONGEST_FIELD: usize = 64;

/// What spreadsheets write for a failed formula, without the `#`.
const ERROR_CELLS: &str = "N/A DIV/0! VALUE! REF! NAME? NUM! NULL! SPILL! CALC! FIELD! BLOCKED! \
                           CONNECT! BUSY! UNKNOWN! EXTERNAL! PYTHON! TIMEOUT! ERROR! GETTING_DATA";

#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// Its bytes are in [`Fields::text`].
    Field,
    /// `,`, `;` or `|`.
    Delimiter(u8),
    /// A lone `/`, which stands for a line break between numbers.
    Slash,
    /// A line break. Inside a list it is a blank, because there the brackets make the rows.
    Break,
    /// A bracket that opens or closes a list. Any other is part of a field.
    Open,
    Close,
    End,
}

/// What stands before a field.
#[derive(Clone, Copy)]
pub struct Gap {
    pub delimiters: usize,
    /// The last of them, or a space.
    pub separator: u8,
}

pub struct Fields<'a> {
    source: Source<'a>,
    text: Vec<u8>,
    /// Whether the last field was a few bare digits, so that the next may be too.
    is_plain: bool,
    previous: Token,
    /// Counted from 1.
    line: u64,
    /// How many lists are open.
    depth: usize,
    has_lists: bool,
}

impl<'a> Fields<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            source,
            text: Vec::new(),
            is_plain: false,
            previous: Token::Break,
            line: 1,
            depth: 0,
            has_lists: false,
        }
    }

    /// The last field, without its quotes. It is never empty.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn is_in_list(&self) -> bool {
        self.depth > 0
    }

    /// See [`Source::saw_number`].
    pub fn saw_number(&mut self) {
        self.source.saw_number();
    }

    /// Goes to the line's next field and gives what came before it, or `None` at the line's end.
    pub fn next(&mut self) -> Result<Option<Gap>> {
        let starts_line = self.previous != Token::Field;
        let mut gap = Gap { delimiters: 0, separator: b' ' };
        loop {
            let Some(token) = self.token().map_err(|error| self.located(error))? else { continue };
            self.previous = token;
            match token {
                Token::Field => return Ok(Some(gap)),
                Token::Delimiter(separator) => {
                    // The bar that starts a line is a table's edge, with no field before it.
                    let is_edge = starts_line && separator == b'|' && gap.separator == b' ';
                    gap = Gap { delimiters: gap.delimiters + usize::from(!is_edge), separator };
                }
                _ => return Ok(None),
            }
        }
    }

    /// The same in a line of text, which a slash does not end.
    pub fn next_in_text(&mut self) -> Result<Option<Gap>> {
        loop {
            let gap = self.next()?;
            if self.previous != Token::Slash {
                return Ok(gap);
            }
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.previous == Token::End
    }

    /// Whether a bracket has just ended a line by opening a list.
    pub fn has_opened_list(&self) -> bool {
        self.previous == Token::Open
    }

    /// Whether a bracket has just closed the last list that was open.
    pub fn has_closed_lists(&self) -> bool {
        self.previous == Token::Close && !self.is_in_list()
    }

    /// Whether a delimiter comes next, and soon a digit, as they do after a row's label.
    pub fn is_before_cells(&mut self) -> Result<bool> {
        let text = self.source.peek()?;
        let mut line = text.iter().take_while(|byte| !b"\r\n".contains(byte));
        Ok(delimiter(&text[blanks(text)..]).is_some() && line.any(u8::is_ascii_digit))
    }

    /// Puts the line before `error`.
    pub fn located(&self, error: Error) -> Error {
        error.context(format!("line {}", self.line))
    }

    /// Appends up to `most` of the numbers that follow the last one, as far as they are plain, and
    /// gives how many.
    pub fn plain_numbers<T: From<u32>>(
        &mut self,
        separator: u8,
        most: usize,
        numbers: &mut Vec<T>,
    ) -> Result<usize> {
        if !self.is_plain {
            return Ok(0);
        }
        numbers.try_reserve(BUFFER / 2).context("out of memory")?;
        let before = numbers.len();
        self.source.advance(plain::numbers(self.source.buffered(), separator, most, numbers));
        Ok(numbers.len() - before)
    }

    /// Takes a token, or something that counts for nothing.
    fn token(&mut self) -> Result<Option<Token>> {
        let (previous, is_in_list) = (self.previous, self.is_in_list());
        let (token, len) = match self.source.peek()? {
            [] if is_in_list => bail!("the input ends inside a list: a `]` is missing"),
            [] => (Some(Token::End), 0),
            text @ [b'\r' | b'\n', ..] => {
                self.line += 1;
                ((!is_in_list).then_some(Token::Break), 1 + usize::from(text.starts_with(b"\r\n")))
            }
            [b'/', rest @ ..] if ends_field(rest, is_in_list) => (Some(Token::Slash), 1),
            [b'#', rest @ ..] if !is_error_cell(rest, previous) => {
                self.skip_comment()?;
                (None, 0)
            }
            [b'[', rest @ ..] if is_in_list || opens_list(rest, previous, self.has_lists) => {
                (self.depth, self.has_lists) = (self.depth + 1, true);
                (Some(Token::Open), 1)
            }
            // The list in a call, such as `array([1, 2, 3])`, starts as if on a new line.
            [b'(', b'[', rest @ ..] if !is_in_list && opens_list(rest, Token::Break, false) => {
                (self.depth, self.has_lists) = (1, true);
                (Some(Token::Open), 2)
            }
            [b']', ..] if is_in_list || previous == Token::Close => {
                self.depth = self.depth.checked_sub(1).context("a `]` closes no list")?;
                (Some(Token::Close), 1)
            }
            text => match (blanks(text), delimiter(text)) {
                (0, Some((byte, len))) => (Some(Token::Delimiter(byte)), len),
                (0, None) => {
                    let (field, len) = field(text, is_in_list);
                    refuse_binary(&text[..len])?;
                    self.is_plain = len <= 8 && text[..len].iter().all(u8::is_ascii_digit);
                    field.clone_into(&mut self.text);
                    ((!field.is_empty()).then_some(Token::Field), len)
                }
                (len, _) => (None, len),
            },
        };
        self.source.advance(len);
        Ok(token)
    }

    /// Stops before the line break.
    fn skip_comment(&mut self) -> Result<()> {
        loop {
            let text = self.source.peek()?;
            let len = text.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
            if len == 0 {
                return Ok(());
            }
            refuse_binary(&text[..len])?;
            self.source.advance(len);
        }
    }
}

/// The field that `text` starts with, and how many bytes it takes with its quotes.
fn field(text: &[u8], is_in_list: bool) -> (&[u8], usize) {
    if let Some(inside) = text[..text.len().min(LONGEST_FIELD)].strip_prefix(b"\"") {
        let len = inside.iter().take_while(|byte| !b"\"\r\n".contains(byte)).count();
        if inside.get(len) == Some(&b'"') && ends_field(&text[len + 2..], is_in_list) {
            return (inside[..len].trim_ascii(), len + 2);
        }
    }
    let is_end = |&len: &usize| {
        let starts_character = text[len] & 0xC0 != 0x80;
        (len >= LONGEST_FIELD && starts_character) || ends_field(&text[len..], is_in_list)
    };
    let len = (1..text.len()).find(is_end).unwrap_or(text.len());
    (&text[..len], len)
}

fn ends_field(rest: &[u8], is_in_list: bool) -> bool {
    match rest {
        [b'0'..=b'9', ..] => false,
        [] | [b'\r' | b'\n' | b'#' | b'[', ..] | [b'(', b'[', ..] => true,
        [b']', ..] => is_in_list,
        _ => blank(rest) > 0 || delimiter(rest).is_some(),
    }
}

/// The delimiter that `text` starts with, and its length.
fn delimiter(text: &[u8]) -> Option<(u8, usize)> {
    match *text {
        [byte @ (b',' | b';' | b'|'), ..] => Some((byte, 1)),
        // The upright lines of a table drawn in boxes: │ ┃ ┆ ║
        [0xE2, 0x94, 0x82 | 0x83 | 0x86, ..] | [0xE2, 0x95, 0x91, ..] => Some((b'|', 3)),
        _ => None,
    }
}

/// The length of the blank that `text` starts with, or 0.
fn blank(text: &[u8]) -> usize {
    match text {
        // 0x1A ended files under DOS.
        [b' ' | b'\t' | 0x0B | 0x0C | 0x1A, ..] => 1,
        // No-break space; then a mark of UTF-16, which the decoder passes on if nothing follows it.
        [0xC2, 0xA0, ..] | [0xFF, 0xFE] | [0xFE, 0xFF] => 2,
        // Ideographic space and byte-order mark.
        [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
        _ => 0,
    }
}

/// The length of all the blanks that `text` starts with.
fn blanks(text: &[u8]) -> usize {
    let mut len = 0;
    while let more @ 1.. = blank(&text[len..]) {
        len += more;
    }
    len
}

/// Whether the `[` before `rest` opens a list, and is not just text like `[1] Sand [kg]`.
///
/// Two brackets open one anywhere. One alone must not follow a field, and needs three numbers
/// after it or a list before it.
fn opens_list(rest: &[u8], previous: Token, has_lists: bool) -> bool {
    let inside = rest.split(|&byte| byte == b']').next().unwrap_or(rest);
    let fields = inside.split(|byte| byte.is_ascii_whitespace() || b",;[".contains(byte));
    let numbers = (fields.filter(|field| !field.is_empty()).take(3))
        .filter(|field| number::parse(field, u64::MAX) != Err(Fault::Word));
    rest.trim_ascii_start().starts_with(b"[")
        || (previous != Token::Field && (has_lists || numbers.count() == 3))
}

/// Whether the `#` before `rest` starts a spreadsheet's error, and not a comment.
///
/// Other languages have their own, such as `#WERT!`. Those are known by their capitals, their last
/// mark, and the delimiter beside them.
fn is_error_cell(rest: &[u8], previous: Token) -> bool {
    let len = (0..rest.len()).take_while(|&len| !ends_field(&rest[len..], true)).count();
    let (name, after) = rest.split_at(len);
    let is_shouted =
        matches!(name, [_, .., b'!' | b'?']) && !name.iter().any(u8::is_ascii_lowercase);
    let is_delimited = matches!(previous, Token::Delimiter(_)) || delimiter(after).is_some();
    (is_shouted && is_delimited)
        || ERROR_CELLS.split(' ').any(|cell| rest.starts_with(cell.as_bytes()))
}

fn refuse_binary(text: &[u8]) -> Result<()> {
    let is_binary = |&byte: &u8| byte.is_ascii_control() && blank(&[byte]) == 0;
    ensure!(!text.iter().any(is_binary), "binary data, not text (UTF-16 needs a byte-order mark)");
    Ok(())
}
