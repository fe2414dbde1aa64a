//! The names that may stand around a list. Each function gives the length of what its text starts
//! with, if that is such a name.

use super::brackets::{CLOSING, OPENING};

/// The calls that keep a list's cells as they are. The manual prints the same names.
pub const CONSTRUCTORS: &str = "array, matrix, Matrix, tensor, np.array, np.asarray, np.mat, \
    np.matrix, np.int32, np.int64, np.uint16, np.uint32, numpy.array, pd.DataFrame, torch.tensor, \
    tf.constant, vec!, array!, arr2, Some, Grid::from, Grid::from_rows, new int[][], new int[,]";

/// The arguments of those calls, and the keys beside a list in a JSON object, that change no cell.
/// The manual prints these too.
pub const ARGUMENTS: &str = "dtype, copy, ndmin, device, requires_grad, index, columns, \
    name, shape, side, size, n, rows, cols, width, height";

/// The whole name of a constructor, which a bracket must follow: `np.array` in `np.array([…])`.
pub fn constructor(text: &[u8]) -> Option<usize> {
    // Most of what stands around a list is punctuation, which needs no search.
    text.first().filter(|byte| byte.is_ascii_alphabetic())?;
    let is_called = |name: &&str| {
        let rest = text.strip_prefix(name.as_bytes()).unwrap_or_default();
        rest.trim_ascii_start().first().is_some_and(|next| OPENING.contains(next))
    };
    CONSTRUCTORS.split(", ").find(is_called).map(str::len)
}

/// A name with its keywords or type, and then `=`, `:`, `:=` or R's `<-`: `int sand[3][3] =`.
///
/// `let sand: [u32; 9] =` counts as two, of which the second is the type.
pub fn declaration(text: &[u8]) -> Option<usize> {
    // It may start with an array's type, or with Python's prompt.
    text.first().filter(|&&byte| is_in_name(byte) || b"[>".contains(&byte))?;
    let mut len = 0;
    let sign = loop {
        len += match text[len..] {
            [b':', b'=', ..] | [b'<', b'-', ..] => break 2,
            // These are in `std::array`, C#'s `int[,]` and `sand-grid`.
            [b':', b':', ..] | [b',', b']', ..] | [b'-', b'a'..=b'z' | b'A'..=b'Z', ..] => 2,
            [b'=' | b':', ..] => break 1,
            // Outside `Grid<u32, 3, 3>`, a comma parts cells or arguments.
            [b',', ..] if text[..len].contains(&b'<') => 1,
            [byte, ..] if is_in_name(byte) || b" \t.&;<>()[]".contains(&byte) => 1,
            _ => return None,
        };
    };
    let name = text[..len].trim_ascii_end();
    let (first, &last) = (name.iter().find(|&&byte| is_in_name(byte))?, name.last()?);
    let ends_generics = last == b'>' && name.contains(&b'<');
    // Any other ending makes an operator of the sign, as in `&=` and `>=`.
    let is_whole = is_in_name(last) || CLOSING.contains(&last) || ends_generics;
    (is_whole && !first.is_ascii_digit()).then_some(len + sign)
}

/// One of the [`ARGUMENTS`] with its value: `dtype=np.dtype('u4')`, or `"side": 3`.
pub fn argument(text: &[u8]) -> Option<usize> {
    let start = declaration(text)?;
    let name = String::from_utf8_lossy(&text[..start]);
    ARGUMENTS.split(", ").find(|&known| known == name.trim_matches(['"', '\'', ' ', '=', ':']))?;
    let mut depth = 0;
    let len = text[start..].iter().position(|byte| {
        depth += i32::from(OPENING.contains(byte)) - i32::from(CLOSING.contains(byte));
        !(0..=1).contains(&depth) || (depth == 0 && *byte == b',')
    })?;
    // Brackets inside brackets are the grid itself, as in `"rows": [[…]]`. `dtype=bool` would make
    // each cell 0 or 1.
    let is_bool = text[start..][..len].windows(4).any(|word| word == b"bool");
    (depth <= 0 && !is_bool).then_some(start + len)
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"_$\"'".contains(&byte)
}
