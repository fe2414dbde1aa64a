//! Where a `#` is part of a field, and so starts no comment.
//!
//! | Text | The `#` is |
//! |---|---|
//! | `5#0` | Part of a bad cell, as it stands between two digits |
//! | `#N/A` | Part of a failed formula, which is a bad cell too |
//! | `#,A,B,C` | The corner of a header |
//! | `plot #2,4,5,6` | Part of a label |
//! | `#1,4,5,6` | Part of a label, as an odd number of cells follows |
//! | `#4,5,6` | A comment, as an even number of cells follows |
//! | `#a,4,5,6` | A comment, but with `--labels` part of a label |
//!
//! In each function, `rest` is the text after the `#`.

use super::marks::{ends_field, separator, up_to_line_break};

/// What spreadsheets write for a failed formula, without the `#`.
const FAILED_FORMULAS: &str = "N/A DIV/0! VALUE! REF! NAME? NUM! NULL! SPILL! CALC! FIELD! \
                               BLOCKED! CONNECT! BUSY! UNKNOWN! EXTERNAL! PYTHON! TIMEOUT! ERROR! \
                               GETTING_DATA";

/// Other languages have their own failed formulas, such as `#WERT!`. Those are known by their
/// capitals, their last mark, and a separator beside them.
pub fn is_failed_formula(rest: &[u8], follows_separator: bool) -> bool {
    let len = (0..rest.len()).take_while(|&len| !ends_field(&rest[len..], true)).count();
    let (name, after) = rest.split_at(len);
    let is_shouted = matches!(name, [_, .., b'!' | b'?']) && name.to_ascii_uppercase() == name;
    let is_separated = follows_separator || separator(after).is_some();
    let is_english = FAILED_FORMULAS.split(' ').any(|name| rest.starts_with(name.as_bytes()));
    is_english || (is_shouted && is_separated)
}

/// Whether the `#` numbers a row, as in `#1` or `plot #2`. Where a label `is_expected`, it is enough
/// that cells follow, as in `C#,1,2,3`.
pub fn could_be_label(rest: &[u8], is_expected: bool) -> bool {
    rest.first().is_some_and(u8::is_ascii_digit) || (is_expected && has_columns(rest))
}

/// Whether three separators follow on the line.
pub fn has_columns(rest: &[u8]) -> bool {
    let line = up_to_line_break(rest);
    (0..line.len()).filter_map(|at| separator(&line[at..])).count() >= 3
}
