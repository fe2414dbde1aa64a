//! Step one: bytes to fields, and the marks between them. Blanks and comments end here.

use anyhow::{Context, Result, bail, ensure};

use super::brackets::{self, opens_list};
use super::source::Source;

/// A longer field is no number, and comes in pieces.
pub const LONGEST_FIELD: usize = 64;

/// What spreadsheets write for a failed formula, without the `#`.
const ERROR_CELLS: &str = "N/A DIV/0! VALUE! REF! NAME? NUM! NULL! SPILL! CALC! FIELD! BLOCKED! \
                           CONNECT! BUSY! UNKNOWN! EXTERNAL! PYTHON! TIMEOUT! ERROR! GETTING_DATA";

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// Its bytes are in [`Fields::text`].
    Field,
    /// `,`, `;`, `|` or a tab.
    Separator(u8),
    /// A lone `/`, which stands for a line break between numbers.
    Slash,
    /// A line break, or a bracket that opens a list. Inside a list only brackets end a line.
    Break,
    /// A bracket that closes a list.
    Close,
    End,
}

/// What stands before a field, or before the end of a line.
#[derive(Clone, Copy)]
pub struct Gap {
    /// A space if there is no other. A tab beside another separator is only padding.
    pub separator: u8,
    /// How many separators there are, not counting spaces.
    pub marks: usize,
}

pub struct Fields<'a> {
    pub source: Source<'a>,
    /// The last field, without its quotes. It is never empty.
    pub text: Vec<u8>,
    /// What [`Fields::next`] stopped at.
    pub token: Token,
    /// Counted from 1.
    pub line: u64,
    /// The line of the first comment.
    pub comment: Option<u64>,
    /// How many lists are open.
    pub depth: usize,
    /// Whether no row has come yet, so that a `#` may be the corner of a header.
    pub is_at_top: bool,
    has_lists: bool,
}

impl<'a> Fields<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            source,
            text: Vec::new(),
            token: Token::Break,
            line: 1,
            comment: None,
            depth: 0,
            is_at_top: true,
            has_lists: false,
        }
    }

    /// Goes to the line's next field, or to its end, and gives what came before that.
    ///
    /// In a list whose row `has_other_separator`, a semicolon ends the row, as it does in MATLAB.
    pub fn next(&mut self, has_other_separator: bool) -> Result<Gap> {
        let starts_line = self.token != Token::Field;
        let mut gap = Gap { separator: b' ', marks: 0 };
        loop {
            // Most of an input is spaces and short numbers, which need none of the other rules.
            let text = self.source.peek().with_context(|| format!("line {}", self.line))?;
            let spaces = text.iter().take_while(|&&byte| byte == b' ').count();
            let rest = &text[spaces..];
            let len = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
            let is_end = |&byte: &u8| byte.is_ascii_whitespace() || byte == gap.separator;
            if (1..32).contains(&len) && rest.get(len).is_some_and(is_end) {
                rest[..len].clone_into(&mut self.text);
                self.source.advance(spaces + len);
                self.token = Token::Field;
                return Ok(gap);
            }
            let token = self.take_token(gap, starts_line);
            let is_blank = b" \t".contains(&gap.separator);
            let ends_row = has_other_separator && self.depth > 0;
            match token.with_context(|| format!("line {}", self.line))? {
                Some(Token::Separator(b'\t')) if is_blank => {
                    gap = Gap { separator: b'\t', marks: gap.marks + 1 };
                }
                None | Some(Token::Separator(b'\t')) => {}
                Some(token @ Token::Separator(separator)) if !(ends_row && separator == b';') => {
                    // The bar that starts a line is a table's edge, with no field before it.
                    let is_edge = starts_line && separator == b'|';
                    let marks = if is_blank { usize::from(!is_edge) } else { gap.marks + 1 };
                    (gap, self.token) = (Gap { separator, marks }, token);
                }
                Some(token) => {
                    self.token = token;
                    return Ok(gap);
                }
            }
        }
    }

    /// Takes the token that follows `gap`, or something that counts for nothing.
    fn take_token(&mut self, gap: Gap, starts_line: bool) -> Result<Option<Token>> {
        let (previous, is_in_list) = (self.token, self.depth > 0);
        let text = self.source.peek()?;
        let word = (previous == Token::Field).then_some(&self.text[..]);
        let expects_list = is_in_list || (self.has_lists && word.is_none());
        let (token, len) = match text {
            [] if is_in_list => bail!("the input ends inside a list: a closing bracket is missing"),
            [] => (Some(Token::End), 0),
            [b'\r' | b'\n', ..] => {
                self.line += 1;
                ((!is_in_list).then_some(Token::Break), 1 + usize::from(text.starts_with(b"\r\n")))
            }
            [b'/', rest @ ..] if ends_field(rest, is_in_list) => (Some(Token::Slash), 1),
            [b'#', rest @ ..] if !is_cell(rest, previous, self.is_at_top && starts_line) => {
                return self.skip_comment().map(|()| None);
            }
            // The parenthesis of a call, as in `array([1, 2, 3], dtype=int)`, holds more than rows.
            [b'(', rest @ ..] if !expects_list && word.is_some() && opens_list(rest, None) => {
                (Some(Token::Break), 1)
            }
            [b'[' | b'(' | b'{', ..] if expects_list || opens_list(text, word) => {
                (self.depth, self.has_lists) = (self.depth + 1, true);
                (Some(Token::Break), 1)
            }
            [bracket @ (b']' | b')' | b'}'), ..]
                if is_in_list || (previous == Token::Close && *bracket == b']') =>
            {
                self.depth = self.depth.checked_sub(1).context("a `]` closes no list")?;
                (Some(Token::Close), 1)
            }
            _ => match (blanks(text), separator(text)) {
                (0, Some((byte, len))) => (Some(Token::Separator(byte)), len),
                (0, None) => {
                    let (mut field, mut len) = field(text, is_in_list);
                    if !is_in_list && gap.separator != b',' && field.len() == len {
                        len += decimals(&text[len..], !starts_line && gap.marks > 0);
                        field = &text[..len];
                    }
                    refuse_binary(&text[..len])?;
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
        self.comment.get_or_insert(self.line);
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
        (len >= LONGEST_FIELD && starts_character)
            || ends_field(&text[len..], is_in_list)
            || opens_list(&text[len..], Some(&text[..len]))
    };
    let len = (brackets::aside(text).max(1)..text.len()).find(is_end).unwrap_or(text.len());
    (&text[..len], len)
}

/// The length of the comma and digits that `rest` starts with, if they are the decimals of the
/// field before. They are if a semicolon, bar or tab parts that field from the last or the next.
fn decimals(rest: &[u8], follows_separator: bool) -> usize {
    let [b',', b'0'..=b'9', ..] = rest else { return 0 };
    let (decimals, after) = rest.split_at(1 + field(&rest[1..], false).1);
    let after = &after[blanks(after)..];
    let mut next = after.iter().take_while(|byte| !b",#\r\n".contains(byte));
    let is_parted = separator(after).is_some() && next.any(u8::is_ascii_alphanumeric);
    if follows_separator || is_parted { decimals.len() } else { 0 }
}

fn ends_field(rest: &[u8], is_in_list: bool) -> bool {
    match rest {
        [b'0'..=b'9', ..] => false,
        [] | [b'\r' | b'\n' | b'#', ..] => true,
        [b'[' | b'(' | b'{' | b']' | b')' | b'}', ..] => is_in_list,
        _ => blanks(rest) > 0 || separator(rest).is_some(),
    }
}

/// The separator that `text` starts with, and its length.
fn separator(text: &[u8]) -> Option<(u8, usize)> {
    match *text {
        [byte @ (b',' | b';' | b'|' | b'\t'), ..] => Some((byte, 1)),
        // The upright lines of a table drawn in boxes: │ ┃ ┆ ║
        [0xE2, 0x94, 0x82 | 0x83 | 0x86, ..] | [0xE2, 0x95, 0x91, ..] => Some((b'|', 3)),
        _ => None,
    }
}

/// The length of all the blanks that `text` starts with.
fn blanks(text: &[u8]) -> usize {
    let mut len = 0;
    loop {
        len += match text[len..] {
            // 0x1A ended files under DOS.
            [b' ' | 0x0B | 0x0C | 0x1A, ..] => 1,
            // No-break space; then a mark of UTF-16, which the decoder passes on if it is alone.
            [0xC2, 0xA0, ..] | [0xFF, 0xFE] | [0xFE, 0xFF] => 2,
            // Ideographic space and byte-order mark.
            [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
            _ => return len,
        };
    }
}

/// Whether the `#` before `rest` starts a cell, and not a comment: a header's corner, as in
/// `#,A,B,C`, or a spreadsheet's error.
///
/// Other languages have their own errors, such as `#WERT!`. Those are known by their capitals,
/// their last mark, and the separator beside them.
fn is_cell(rest: &[u8], previous: Token, may_be_corner: bool) -> bool {
    let len = (0..rest.len()).take_while(|&len| !ends_field(&rest[len..], true)).count();
    let (name, after) = rest.split_at(len);
    let is_shouted = matches!(name, [_, .., b'!' | b'?']) && name.to_ascii_uppercase() == name;
    let is_separated = matches!(previous, Token::Separator(_)) || separator(after).is_some();
    let line = (0..rest.len()).take_while(|&at| !b"\r\n".contains(&rest[at]));
    let has_columns = || line.filter_map(|at| separator(&rest[at..])).count() >= 3;
    (may_be_corner && separator(&rest[blanks(rest)..]).is_some() && has_columns())
        || (is_shouted && is_separated)
        || ERROR_CELLS.split(' ').any(|cell| rest.starts_with(cell.as_bytes()))
}

fn refuse_binary(text: &[u8]) -> Result<()> {
    let is_binary = |&byte: &u8| byte.is_ascii_control() && byte != b'\t' && blanks(&[byte]) == 0;
    ensure!(!text.iter().any(is_binary), "binary data, not text (UTF-16 needs a byte-order mark)");
    Ok(())
}
