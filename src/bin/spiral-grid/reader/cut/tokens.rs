//! Bytes to fields, separators and the ends of lines. Blanks and comments end here.

use anyhow::{Context, Result, bail, ensure};

use super::brackets::{self, Lead};
use super::list::{List, NOT_ALONE};
use super::source::{Source, WIDE_WINDOW, WINDOW};
use super::{field, hash, marks};
use crate::reader::separator::Separator;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Token {
    /// Its bytes are [`Tokens::field`].
    Field,
    Separator(Separator),
    /// Inside a list it is only a blank.
    #[default]
    LineBreak,
    /// A lone `/`, which stands for a line break between numbers.
    Slash,
    /// The start of a list, or the bracket that ends a row in one. It has no length, as the [`List`]
    /// reads all that stands outside the rows.
    Bracket,
    Blanks,
    Comment,
    End,
}

/// What stands before a field, or before the end of a line.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub separator: Separator,
    /// How many separators there are. Spaces do not count.
    pub count: usize,
    /// Only a list goes on past a line break.
    pub has_line_break: bool,
}

impl Gap {
    /// Tabs and spaces beside another separator are only padding.
    fn add(&mut self, separator: Separator) {
        let is_first = self.separator.is_blank() && separator != self.separator;
        let is_padding = separator.is_blank() && !self.separator.is_blank();
        if !is_padding {
            self.count = if is_first { 1 } else { self.count + 1 };
            self.separator = separator;
        }
    }
}

/// What has been passed, as far as it changes the meaning of what comes.
#[derive(Default)]
pub struct Place {
    /// The last token, apart from tabs and those that count for nothing. [`Tokens::advance`] stops
    /// at it.
    pub last: Token,
    /// What the last field means to a bracket, and the line that it is on.
    lead: (Lead, u64),
    /// Once a list has started, all the rest of the input belongs to it.
    pub list: Option<List>,
    /// No field has come yet on this line.
    starts_line: bool,
    /// A header may yet come, so a `#` may be its corner.
    pub is_above_rows: bool,
    /// The last line that starts with a `#` that was taken for a label. Only the whole line shows if
    /// that was right.
    pub hash_line: Option<u64>,
}

pub struct Tokens<'a> {
    pub source: Source<'a>,
    pub place: Place,
    /// The last field, without its quotes. It is never empty at a [`Token::Field`].
    pub field: Vec<u8>,
    /// Counted from 1.
    pub line: u64,
    /// The line of the last comment.
    pub comment: Option<u64>,
    /// The user says that each row starts with a label.
    pub has_labels: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(source: Source<'a>, has_labels: bool) -> Self {
        let place = Place::default();
        Self { source, place, field: Vec::new(), line: 1, comment: None, has_labels }
    }

    /// Goes to the line's next field, or to its end, and gives what came before that.
    ///
    /// In a list whose row `has_other_separator`, a semicolon ends the row, as in MATLAB's
    /// `[1 2 3; 4 5 6]`. While the line `is_in_label`, a `#` may be part of that label.
    #[inline]
    pub fn advance(&mut self, has_other_separator: bool, is_in_label: bool) -> Result<Gap> {
        self.place.starts_line = self.place.last != Token::Field;
        if self.place.last == Token::Bracket {
            self.pass_to_row().with_context(|| format!("line {}", self.line))?;
        }
        let mut gap = Gap::default();
        loop {
            let token =
                self.take(gap, is_in_label).with_context(|| format!("line {}", self.line))?;
            match (token, &mut self.place.list) {
                (Token::Blanks | Token::Comment, _) => {}
                (Token::LineBreak, Some(_)) => gap.has_line_break = true,
                (Token::Separator(Separator::Tab), _) => gap.add(Separator::Tab),
                (Token::Separator(Separator::Semicolon), Some(list)) if has_other_separator => {
                    (list.is_matlab, self.place.last) = (true, token);
                    return Ok(gap);
                }
                (Token::Separator(separator), _) => {
                    gap.add(separator);
                    self.place.last = token;
                }
                _ => {
                    self.place.last = token;
                    return Ok(gap);
                }
            }
        }
    }

    /// Passes the token that follows `gap`.
    #[inline]
    fn take(&mut self, gap: Gap, is_in_label: bool) -> Result<Token> {
        let text = self.source.peek(WINDOW)?;
        let Some((token, len)) = mark(text, &self.place) else { return self.take_field(gap) };
        let Place { starts_line, hash_line, .. } = self.place;
        let is_in_first_field = self.place.list.is_none() && (starts_line || is_in_label);
        let could_be_label = || hash::could_be_label(&text[1..], is_in_label || self.has_labels);
        if token == Token::Comment && is_in_first_field && could_be_label() {
            self.place.hash_line = if starts_line { Some(self.line) } else { hash_line };
            return self.take_field(gap);
        }
        self.source.advance(len);
        match token {
            Token::LineBreak => self.line += 1,
            Token::Comment => self.skip_comment()?,
            Token::Slash => self.place.lead = (Lead::Sign, self.line),
            Token::End => {
                let is_closed = self.place.list.as_ref().is_none_or(|list| list.awaited.is_empty());
                ensure!(is_closed, "the input ends inside a list: a closing bracket is missing");
            }
            _ => {}
        }
        Ok(token)
    }

    #[inline]
    fn take_field(&mut self, gap: Gap) -> Result<Token> {
        let is_in_list = self.place.list.is_some();
        let text = self.source.peek(WIDE_WINDOW)?;
        // A cell leads to no list, and nor does a `#` that has been taken for a label.
        if !is_in_list && !matches!(text[0], b'0'..=b'9' | b'#') && is_at_list(text, &self.place) {
            return self.start_list();
        }
        let text = &text[..text.len().min(WINDOW)];
        let quoted = field::quoted(text, is_in_list);
        let mut len = quoted.unwrap_or_else(|| field::bare(text, is_in_list));
        let commas_part_fields = is_in_list || gap.separator == Separator::Comma;
        if quoted.is_none() && text[len - 1].is_ascii_digit() && !commas_part_fields {
            let follows_separator = !self.place.starts_line && gap.count > 0;
            len += field::decimals(&text[len..], follows_separator);
        }
        let field = if quoted.is_some() { text[1..len - 1].trim_ascii() } else { &text[..len] };
        field.clone_into(&mut self.field);
        self.source.advance(len);
        if self.field.is_empty() {
            return Ok(Token::Blanks);
        }
        self.place.lead = (Lead::of(&self.field), self.line);
        Ok(Token::Field)
    }

    /// Refuses a list that has other text before it on its line, or an unfinished line above it, as
    /// `x = 10 *` and `rot90(` are.
    fn start_list(&mut self) -> Result<Token> {
        // `#1 [[…]]` has no cells after its `#1`, so that was no label.
        if self.place.hash_line == Some(self.line) {
            return self.skip_comment().map(|()| Token::Comment);
        }
        ensure!(self.place.last == Token::LineBreak, NOT_ALONE);
        if let (Lead::Sign | Lead::Bracket, line) = self.place.lead {
            self.line = line;
            bail!(NOT_ALONE);
        }
        self.place.list = Some(List::default());
        Ok(Token::Bracket)
    }

    /// Passes what stands outside the rows of a list, up to the next row or the end of the input.
    fn pass_to_row(&mut self) -> Result<()> {
        while let Some(list) = &mut self.place.list {
            let text = self.source.peek(WIDE_WINDOW)?;
            let len @ 1.. = list.pass(text).context(NOT_ALONE)? else { break };
            self.line += marks::line_breaks(&text[..len]);
            self.source.advance(len);
        }
        Ok(())
    }

    /// Stops before the line break.
    fn skip_comment(&mut self) -> Result<()> {
        self.comment = Some(self.line);
        while let text @ [_, ..] = marks::up_to_line_break(self.source.peek(WINDOW)?) {
            marks::check_not_binary(text)?;
            let len = text.len();
            self.source.advance(len);
        }
        Ok(())
    }
}

/// The token that `text` starts with and its length, unless that is a field.
#[inline]
fn mark(text: &[u8], place: &Place) -> Option<(Token, usize)> {
    let is_in_list = place.list.is_some();
    match text {
        [] => Some((Token::End, 0)),
        [b'0'..=b'9', ..] => None,
        [b'\r', b'\n', ..] => Some((Token::LineBreak, 2)),
        [b'\r' | b'\n', ..] => Some((Token::LineBreak, 1)),
        [b'/', rest @ ..] => marks::ends_field(rest, is_in_list).then_some((Token::Slash, 1)),
        [b'#', rest @ ..] => starts_comment(rest, place).then_some((Token::Comment, 1)),
        [b'%', ..] if place.list.as_ref()?.is_matlab => Some((Token::Comment, 1)),
        [b'[' | b'(' | b'{' | b']' | b')' | b'}', ..] if is_in_list => Some((Token::Bracket, 0)),
        _ => match marks::blanks(text) {
            0 => marks::separator(text).map(|(separator, len)| (Token::Separator(separator), len)),
            len => Some((Token::Blanks, len)),
        },
    }
}

/// Whether `text` starts with a list, or starts a line that leads up to one.
fn is_at_list(text: &[u8], place: &Place) -> bool {
    let lead = if place.last == Token::Field { place.lead.0 } else { Lead::Nothing };
    let starts_line = place.last == Token::LineBreak;
    if starts_line { List::starts(text) } else { brackets::opens_list(text, lead) }
}

fn starts_comment(rest: &[u8], place: &Place) -> bool {
    // A header's corner may be a `#` that is a field of its own, with three more after it: `#,A,B,C`.
    let is_field = marks::separator(&rest[marks::blanks(rest)..]).is_some();
    let is_corner = place.is_above_rows && place.starts_line && is_field && hash::has_columns(rest);
    let follows_separator = matches!(place.last, Token::Separator(_));
    !is_corner && !hash::is_failed_formula(rest, follows_separator)
}
