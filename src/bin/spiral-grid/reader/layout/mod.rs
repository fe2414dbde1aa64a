//! Step three: the first layout that the lines fit, or why there is none. The side `n` is odd.
//!
//! | Layout | The numbers | Example |
//! |---|---|---|
//! | [Rows](rows) | `n` lines of `n` | `1 2 3 / 4 5 6 / 7 8 9` |
//! | [Wrapped](stream) | `n`, and then `n²` cells with line breaks anywhere | `3 1 2 3 4 / 5 6 7 8 9` |
//! | [One line](stream) | `n²` cells alone, up to 999² | `1 2 3 4 5 6 7 8 9` |
//!
//! Rows may have the side before them, as `3` or `3 3`. They may also have a [`header`] and [`labels`],
//! which can be numbers and so look like sand. Three rules tell them apart, unless a flag does:
//!
//! - A **sign** is something that programs write around a header or labels, such as an empty corner.
//!   Where one fits, the header or the labels are taken off.
//! - A **doubt** is a sign in a table that is a square only if the sign means nothing. The table is
//!   refused, and the message names the flag that reads it.
//! - A square with no sign is sand. So `10,20,30` over two rows is read as three rows, and the labels
//!   1, 2 and 3 beside two columns are read as a third column. Only `--header` or `--labels` can have
//!   those refused.

mod flags;
mod header;
mod labels;
mod margins;
mod rows;
mod sheet;
mod square;
mod stream;
mod style;
mod table;
mod text;

use std::ops::Range;

use anyhow::{Error, Result, anyhow};
pub use flags::Flags;
use sheet::Sheet;
use stream::Stream;

use super::cut::Source;

/// A square of sand, row by row.
#[derive(Debug, PartialEq)]
pub struct Sand {
    pub side: u32,
    pub cells: Vec<u32>,
}

/// Reads an odd square.
pub fn sand(source: Source<'_>, flags: Flags) -> Result<Sand> {
    let sheet = Sheet::read(source, flags)?;
    let spans = find_cells(&sheet, flags).map_err(|error| with_advice(error, &sheet, flags))?;
    // The cells are moved together in place, because a second list would double the memory.
    let (mut cells, mut len) = (sheet.numbers, 0);
    for span in spans {
        cells.copy_within(span.clone(), len);
        len += span.len();
    }
    cells.truncate(len);
    let side = len.isqrt();
    sheet.footers.iter().try_for_each(|footer| text::check_size(footer, side))?;
    Ok(Sand { side: side as u32, cells })
}

/// Tries the layouts in turn: rows, wrapped, and one line.
fn find_cells(sheet: &Sheet, flags: Flags) -> Result<Vec<Range<usize>>> {
    let misfit = match rows::find(sheet, flags) {
        Ok(spans) => return Ok(spans),
        Err(misfit) => misfit,
    };
    // Only rows have a header or labels.
    let must_be_rows = flags.header == Some(true) || flags.labels == Some(true);
    let Some(stream) = Stream::of(sheet).filter(|_| !must_be_rows) else { return Err(misfit) };
    Ok(vec![stream.find(misfit)?])
}

/// Adds to `error` the flags with which the sheet would be read, if there are any.
fn with_advice(error: Error, sheet: &Sheet, given: Flags) -> Error {
    let is_read = |added: &Flags| rows::find(sheet, given.or(*added)).is_ok();
    let Some(added) = Flags::choices().find(is_read) else { return error };
    let why = format!("{error:#}");
    let joint = if why.ends_with('?') { " Or" } else { ";" };
    anyhow!("{why}{joint} {}", added.advice())
}
