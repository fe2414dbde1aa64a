//! Step three: the first layout that the lines fit, or why there is none.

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
