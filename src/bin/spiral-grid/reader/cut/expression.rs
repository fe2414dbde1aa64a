//! Whether a list is part of an expression, as in `2 * [[…]]` or `array([[…]]).T`. Its cells are
//! then not the grid.

use anyhow::{Result, ensure};

use super::brackets::{Lead, opens_list};

const REFUSAL: &str = "the list is part of an expression, which is not worked out; save its result";
const OPERATORS: [char; 11] = ['*', '/', '+', '-', '^', '@', '~', '×', '·', '÷', '−'];
/// These also start comments and end tags, so they are operators only before a number.
const OTHER_OPERATORS: [char; 7] = ['%', '<', '>', '=', '!', '&', '|'];
/// A call keeps its list as it is if its name ends with one of these, as `asarray` and `uint8` do.
const CONSTRUCTORS: &str = "arr array matrix tensor frame grid list constant int new from of some";

/// Refuses an operator or a function before a list. `text` ends with the list's opening bracket.
pub fn check_before(text: &[u8]) -> Result<()> {
    let line = text.rsplit(|byte| b"\r\n".contains(byte)).next().unwrap_or(text);
    let line = String::from_utf8_lossy(line).replace("::", ".").to_lowercase();
    // YAML starts each row with a dash.
    let line = line.trim_start().trim_start_matches("- ");
    let is_name_or_bracket = |letter: char| letter.is_alphanumeric() || "_! .&([{".contains(letter);
    let before_names = line.trim_end_matches(is_name_or_bracket);
    // These are an assignment in R, the end of a comment, and a line break between two rows.
    let is_punctuation = ["<-", "*/", "] /"].iter().any(|end| before_names.ends_with(end));
    let has_operator = before_names.trim_end_matches('=').ends_with(OPERATORS) && !is_punctuation;

    let mut open_calls = line.rsplit(')').next().unwrap_or(line).rsplit('(').skip(1);
    ensure!(!has_operator && open_calls.all(ends_with_constructor), REFUSAL);
    Ok(())
}

/// Refuses an operator, an index or an attribute after a list, or after a call around it. `text`
/// follows the list's closing bracket.
pub fn check_after(text: &[u8]) -> Result<()> {
    let text = &String::from_utf8_lossy(text);
    let closes_call = |before: &str| before.matches(')').count() > before.matches('(').count();
    let ends = text.match_indices(')').map(|(at, _)| text.split_at(at + 1));
    let mut after_calls = ends.filter(|(before, _)| closes_call(before)).map(|(_, after)| after);
    ensure!(!starts_operation(text) && !after_calls.any(starts_operation), REFUSAL);
    Ok(())
}

fn starts_operation(text: &str) -> bool {
    let rest = text.trim_start_matches([' ', '\t', '.']);
    let is_punctuation = ["//", "/*", "/ ["].iter().any(|start| rest.starts_with(start));
    let is_operator = rest.starts_with(OPERATORS) && !is_punctuation;
    // These are a transpose and Python's comprehension.
    let is_other = rest.starts_with(['\'', 'ᵀ']) || text.starts_with(" for ");
    // A bracket is the next row, or else an index such as `[::-1]`.
    let is_index = rest.starts_with('[') && !opens_list(rest.as_bytes(), Lead::Nothing);

    is_operator || is_other || is_index || goes_on(text.trim_start())
}

/// Whether `text` carries an expression on, even from a later line. There an operator may be a
/// footer's bullet or a rule, so it needs an operand too.
fn goes_on(text: &str) -> bool {
    let operand = text.trim_start_matches(OPERATORS).trim_start_matches(OTHER_OPERATORS);
    let has_number = operand.trim_start_matches(' ').starts_with(char::is_numeric);
    let has_list = text.starts_with(['+', '*']) && operand.trim_start().starts_with('[');
    let is_attribute = text.starts_with('.') && text[1..].starts_with(char::is_alphabetic);
    (operand != text && has_number) || has_list || is_attribute
}

/// Whether `text` ends with no name at all, or with that of a constructor.
fn ends_with_constructor(text: &str) -> bool {
    let name = text.trim_end_matches(char::is_numeric);
    !name.ends_with(char::is_alphabetic) || CONSTRUCTORS.split(' ').any(|end| name.ends_with(end))
}
