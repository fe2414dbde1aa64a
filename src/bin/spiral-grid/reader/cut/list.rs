//! A list is read only if it stands alone. Nothing is worked out, so the cells of `rot90([[…]])` or
//! `[[…]] * 10` are not the grid that the file means.
//!
//! Expressions have too many forms to be listed, so this module lists what may stand around the
//! rows, and anything else is refused.
//!
//! | Around the rows | Example |
//! |---|---|
//! | A title above the list, which does not end with an operator or an opening bracket | `Dune survey` |
//! | A [declaration](names::declaration), before the first row | `let sand: [[u32; 3]; 3] = &` |
//! | A [constructor](names::constructor) | `np.array(`, `vec![` |
//! | A named [argument](names::argument) | `dtype=int` |
//! | A comment | `# kg`, `/* kg */`, `// in kg`, and `% kg` after a list in MATLAB's form |
//! | Brackets that match, commas and semicolons | `]);` |
//! | YAML's dash before a row | `- [1, 2, 3]` |
//! | The fence that closes a block in Markdown | Three backticks |
//!
//! Brackets must match, so a call that starts among the titles is found where it is closed.
//!
//! Right after a closing bracket, `//` could be an operator. There it starts a comment only if the bracket
//! is square and several words follow. So `[…] // in kg` is read, and `array(…) // k` is refused.

use super::brackets::{self, CLOSING, Lead, OPENING};
use super::marks::{blanks, up_to_line_break};
use super::{hash, names};

pub const NOT_ALONE: &str = "the list is part of an expression, which is not worked out, \
                             or has other text beside it; give the list alone";
/// It bounds the memory that an endless run of brackets takes.
const DEEPEST: usize = 16;
/// The most bytes from the start of a declaration to the bracket of the first row.
const LONGEST_OPENING: usize = 1024;
/// It stands for the cells of a row, which are cut like those of a table.
const CELLS: u8 = b'0';
/// It stands for a constructor, an argument or a declaration.
const NAME: u8 = b'a';

/// How far a list and the text around it have been read.
#[derive(Default)]
pub struct List {
    /// The closing bracket of each one that is open, with the innermost last.
    pub awaited: Vec<u8>,
    /// The last punctuation, or else [`CELLS`] or [`NAME`]. It is 0 at the start.
    last: u8,
    is_mid_line: bool,
    /// A comment may be longer than the text that can be seen at once.
    is_in_comment: bool,
    /// How many rows have started.
    rows: u64,
    /// Semicolons part its rows, or spaces part its cells within one pair of brackets.
    pub is_matlab: bool,
}

impl List {
    /// Whether the line that `text` starts with leads to a list, through known things alone.
    pub fn starts(text: &[u8]) -> bool {
        let (mut list, mut lead, mut at) = (Self::default(), Lead::Nothing, 0);
        while let (..LONGEST_OPENING, Some(len @ 1..)) = (at, list.pass(&text[at..])) {
            if len == 1 && brackets::opens_list(&text[at..], lead) {
                return true;
            }
            lead = match lead {
                // YAML's dash leaves its row as it would be alone on the line.
                _ if list.last == b'-' => Lead::Nothing,
                _ if list.is_mid_line && spacing(&text[at..]) == 0 => Lead::of(&text[at..at + len]),
                Lead::Sign | Lead::Word if !list.is_mid_line => Lead::Nothing,
                _ => lead,
            };
            at += len;
        }
        false
    }

    /// Passes the known thing that `text` starts with, and gives its length. That is 0 at the cells
    /// of a row, and at the end of the input. There is none if the thing is unknown.
    pub fn pass(&mut self, text: &[u8]) -> Option<usize> {
        let len = self.comment(text).max(spacing(text));
        if len > 0 || text.is_empty() {
            self.is_mid_line &= !matches!(text, [b'\r' | b'\n', ..]);
            return Some(len);
        }
        if let Some(len) = self.name(text).or_else(|| self.punctuation(text)) {
            (self.last, self.is_mid_line) = (if len == 1 { text[0] } else { NAME }, true);
            return Some(len);
        }
        if !OPENING.contains(&self.last) || OPENING.contains(&text[0]) || brackets::is_column(text)
        {
            return None;
        }
        self.is_matlab |= self.awaited == b"]" && !up_to_line_break(text).contains(&b',');
        // A bracket may open after the side in `[3, [[…]]]`, and after no other cells.
        self.last = if brackets::is_side(text) { b',' } else { CELLS };
        (self.rows, self.is_mid_line) = (self.rows + 1, true);
        Some(0)
    }

    /// The length of the comment that `text` starts with and the line ends with, or 0.
    fn comment(&mut self, text: &[u8]) -> usize {
        // `//` is an operator too, as in Python's `array(…) // k` and Mathematica's `{…} // Reverse`.
        let goes_on = self.is_mid_line || self.awaited.last() == Some(&b')');
        let ends_bare_row = self.last != b')' && matches!(self.awaited[..], [.., b']' | b'}']);
        let follows_operand = CLOSING.contains(&self.last) && goes_on && !ends_bare_row;
        let has_words = |rest| up_to_line_break(rest).trim_ascii().contains(&b' ');
        let is_comment = match text {
            _ if self.is_in_comment => true,
            [b'#', rest @ ..] => !hash::is_failed_formula(rest, false),
            [b'%', ..] => self.is_matlab || (self.rows == 0 && !self.is_mid_line),
            [b'/', b'/', rest @ ..] => !follows_operand || (self.last == b']' && has_words(rest)),
            _ => false,
        };
        let len = if is_comment { up_to_line_break(text).len() } else { 0 };
        self.is_in_comment = is_comment && len == text.len();
        len
    }

    /// The length of the constructor, argument or declaration that `text` starts with.
    fn name(&self, text: &[u8]) -> Option<usize> {
        // Square brackets hold rows and cells, so `"a: b"` is a label there.
        let takes_names = self.awaited.last() != Some(&b']');
        let argument = || names::argument(text).filter(|_| !self.awaited.is_empty());
        // Of two declarations on lines of their own, as in YAML, the upper one is a title.
        let may_declare = self.rows == 0 && (self.is_mid_line || self.last != NAME);
        let declaration = || names::declaration(text).filter(|_| may_declare);
        names::constructor(text).or_else(|| takes_names.then(|| argument().or_else(declaration))?)
    }

    /// Takes note of the punctuation that `text` starts with, and gives its length.
    fn punctuation(&mut self, text: &[u8]) -> Option<usize> {
        let follows_value = self.last == CELLS || CLOSING.contains(&self.last);
        if let Some(kind) = OPENING.iter().position(|&bracket| bracket == text[0]) {
            // After a row, `[4 5 6]` is the next one, and `[::-1]` is an index.
            let is_next_row = || !self.is_mid_line || brackets::is_like_row(&text[1..]);
            let may_open = !follows_value || (self.last != CELLS && is_next_row());
            self.awaited.push(CLOSING[kind]);
            return (may_open && self.awaited.len() <= DEEPEST).then_some(1);
        }
        let after = text[1..].trim_ascii_start();
        match *text {
            [b'&', ..] if self.last != 0 && !follows_value => {}
            // All else after an opening bracket is part of a row, even an empty first cell.
            _ if OPENING.contains(&self.last) => return None,
            [b',', ..] if self.last != 0 => {}
            [b';', ..] if self.last != 0 => self.is_matlab |= !self.awaited.is_empty(),
            [byte, ..] if self.awaited.last() == Some(&byte) => drop(self.awaited.pop()),
            _ if self.is_mid_line || !self.awaited.is_empty() => return None,
            // Before anything but a single row, YAML's dash could be a minus sign.
            [b'-', b' ', ..] if after.starts_with(b"[") && !after.starts_with(b"[[") => {}
            [b'`', b'`', b'`', ..] if self.rows > 0 => return Some(3),
            _ => return None,
        }
        Some(1)
    }
}

/// The length of the blanks, the line break or the `/* comment */` that `text` starts with.
fn spacing(text: &[u8]) -> usize {
    match text {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n' | b'\t', ..] => 1,
        [b'/', b'*', ..] => (4..=text.len()).find(|&len| text[..len].ends_with(b"*/")).unwrap_or(0),
        _ => blanks(text),
    }
}
