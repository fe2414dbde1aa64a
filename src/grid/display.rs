//! Printing a grid in aligned columns.

use core::fmt::{self, Display, Formatter, Write};

use super::{Grid, View, ViewMut};

/// One line a row, with no newline after the last. Cells are right-aligned to the widest, or to
/// the format's width if that is more, and take the format's precision.
impl<T: Display> Display for View<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let precision = f.precision();
        let mut column = f.width().unwrap_or(0);
        for cell in self.cells {
            column = column.max(width(cell, precision)?);
        }
        for (number, row) in self.rows().enumerate() {
            if number > 0 {
                f.write_char('\n')?;
            }
            for (col, cell) in row.iter().enumerate() {
                // Padded here because a cell's own `Display` may ignore a width.
                for _ in width(cell, precision)?..column + usize::from(col > 0) {
                    f.write_char(' ')?;
                }
                write_cell(f, cell, precision)?;
            }
        }
        Ok(())
    }
}

impl<T: Display> Display for ViewMut<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}

impl<T: Display, const N: usize, const M: usize> Display for Grid<T, N, M> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}

fn write_cell(out: &mut impl Write, cell: &impl Display, precision: Option<usize>) -> fmt::Result {
    match precision {
        Some(precision) => write!(out, "{cell:.precision$}"),
        None => write!(out, "{cell}"),
    }
}

fn width(cell: &impl Display, precision: Option<usize>) -> Result<usize, fmt::Error> {
    struct Count(usize);

    impl Write for Count {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.chars().count();
            Ok(())
        }
    }

    let mut count = Count(0);
    write_cell(&mut count, cell, precision)?;
    Ok(count.0)
}
