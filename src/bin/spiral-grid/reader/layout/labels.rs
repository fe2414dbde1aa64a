//! Whether each row of a table starts with a label.
//!
//! # Signs
//!
//! | Sign | Example |
//! |---|---|
//! | The header has an empty corner | `,A,B,C / 5,1,2,3 / 7,4,5,6 / 6,7,8,9` |
//! | A [header of numbers](super::header) has a word for its corner, or no corner | `id,10,20,30 / 5,1,2,3 / 7,4,5,6 / 6,7,8,9` |
//! | Every row starts with text | `a,1,2,3 / b,4,5,6 / c,7,8,9` |
//! | Under a header, some row starts with text | `id,A,B,C / a,1,2,3 / 7,4,5,6 / 6,7,8,9` |
//! | There is one column too many, and the first counts from 0 | `0,9,8,7 / 1,6,5,4 / 2,3,2,1` |
//! | Under a header, there is one column too many, and the first counts from 1 | `id,A,B,C / 1,9,8,7 / 2,6,5,4 / 3,3,2,1` |
//!
//! # Doubts
//!
//! Each of these is a square, but could be labels with a cell missing in each row. `--no-labels` reads
//! it as sand.
//!
//! | The table | Example |
//! |---|---|
//! | Its first column counts from 0, under a header | `id,A,B / 0,9,8 / 1,6,5 / 2,3,2` |
//! | Its first column counts from 0, and each row has an empty field | `0,9,8, / 1,6,5, / 2,3,2,` |
//! | Its header has an empty corner, and a name for every column too | `,A,B,C / 5,9,8 / 7,6,5 / 6,3,2` |
//! | Each row has one double tab, here drawn as `→→` | `5→→9→8 / 7→6→→5 / 6→→3→2` |
//!
//! After a side or in a list, counting alone is no sign and raises no doubt, just as for a header. So
//! `3 / A,B,C / 0,9,8 / 1,6,5 / 2,3,2` is sand.

use anyhow::{Result, ensure};

use super::table::Table;
use crate::reader::line::Line;

/// The sign that the first column of `table` is labels. It ends the sentence "the first column is
/// labels, as …".
pub fn sign(table: &Table<'_>) -> Option<&'static str> {
    if table.header_has(1, table.width - 1) || is_under_corner(table) {
        Some("the header has no name for it")
    } else if has_text(table) {
        Some("it has text")
    } else if counts(table) {
        Some("it counts")
    } else {
        None
    }
}

/// Whether a header of numbers starts with a word, or stands over all but the first column.
fn is_under_corner(table: &Table<'_>) -> bool {
    let Some(header) = table.header.filter(|_| table.has_header_of_numbers) else { return false };
    table.is_even() && (header.is_named() || header.width + 1 == table.width)
}

/// Whether every row starts with text. Under a header, one is enough.
fn has_text(table: &Table<'_>) -> bool {
    // In what is an odd square already, a column of words is a column of bad cells.
    let is_odd_square = !table.is_even() && table.rows.len() == table.width;
    if table.is_even() && table.header_has(0, table.width) {
        table.rows.iter().any(Line::is_named)
    } else {
        table.rows.iter().all(Line::is_named) && !is_odd_square
    }
}

/// Whether each row has one number too many, and the first ones count from 0, or from 1 under a
/// header.
fn counts(table: &Table<'_>) -> bool {
    let has_extra_column = table.is_even() && table.rows.len() != table.width;
    let is_enough_alone = table.trusts_counting() && table.rows.len() > 1 && table.width > 2;
    match table.first_column_counts_from() {
        Some(0) if is_enough_alone => has_extra_column,
        Some(_) => has_extra_column && table.is_headed(),
        None => false,
    }
}

/// Refuses rows that could be labels and a cell too few. Those make a square too, so it would
/// be read without a word.
pub fn check_no_doubt(table: &Table<'_>) -> Result<()> {
    let Table { rows, width, .. } = *table;
    let (first, indent) = (&rows[0], table.indent());
    let all_have_room = rows.iter().all(|row| has_room(row, indent));
    let could_lack_label = !table.is_even() && width > 1;
    let counts_from = table.first_column_counts_from();

    let is_in_doubt = if table.header_has(1, width) {
        // `,A,B,C` over rows of three.
        could_lack_label || all_have_room
    } else {
        let counts_under_header = counts_from.is_some() && table.header.is_some();
        let looks_labelled = counts_from == Some(0) || rows.iter().any(|row| has_hole(row, indent));
        let has_sign = counts_under_header || (looks_labelled && table.trusts_counting());
        could_lack_label && all_have_room && has_sign
    };
    ensure!(!is_in_doubt, "{first} has an empty cell, if it starts with a label");

    // Spaces do not show columns, so any text that is wide enough could be a header.
    let is_wide = |text: &Line| text.width + 1 >= width && text.is_written_like(first);
    let is_under_header = table.header.or(table.sheet.text_above.as_ref()).is_some_and(is_wide);
    let has_sign = counts_from == Some(0) && is_under_header && table.trusts_counting();
    let is_in_doubt = has_sign && could_lack_label && rows.len() == width;
    ensure!(!is_in_doubt, "{first}: the first column could be labels, as it counts from 0");
    Ok(())
}

/// Whether one empty field of `row` could be a cell. More than one between cells only align them.
pub fn has_room(row: &Line, indent: usize) -> bool {
    row.empty_between <= 1 && (has_hole(row, indent) || row.empty_after > 0)
}

fn has_hole(row: &Line, indent: usize) -> bool {
    row.empty_between > 0 || row.empty_before > indent
}
