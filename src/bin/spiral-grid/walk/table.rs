//! `walk --table`: each cell's number, as a grid.

use anyhow::Result;
use spiral_grid::{Offset, Size};

use super::route::Route;
use crate::args::{self, Shape};
use crate::meter::Meter;
use crate::output::Output;

/// Finding one index in a circle takes a step for each row, so a table of up to this many cells is
/// filled by walking instead. That takes 4 bytes a cell.
const MOST_WALKED: u64 = 1 << 25;

pub fn print(route: &impl Route, args: &args::Walk, meter: &Meter) -> Result<()> {
    let (corner, size) = frame(args);
    if args.shape != Shape::Circle || size.area() > MOST_WALKED {
        return print_with(|cell| route.index(corner + cell), route, args, meter);
    }
    let place = |cell: Offset| cell.row as usize * size.cols as usize + cell.col as usize;
    let (mut counts, cells) = (vec![0_u32; size.area() as usize], route.len());
    for (count, cell) in (1..).zip(route.cells(0..cells)) {
        counts[place(cell - corner)] = count;
        if count % (1 << 16) == 0 {
            meter.show("numbering", count.into(), Some(cells));
        }
    }
    print_with(|cell| u64::from(counts[place(cell)]).checked_sub(1), route, args, meter)
}

/// The top left cell and the size of the table: the rectangle, or else all that the radius reaches.
fn frame(args: &args::Walk) -> (Offset, Size) {
    if let Some(size) = args.size {
        return (Offset::default(), size);
    }
    let radius = args.radius.unwrap_or(0);
    let corner = args.from.unwrap_or_default() - Offset::new(radius.into(), radius.into());
    (corner, Size::square(2 * radius + 1))
}

/// `index` takes a cell as counted from the table's corner.
fn print_with(
    index: impl Fn(Offset) -> Option<u64>,
    route: &impl Route,
    args: &args::Walk,
    meter: &Meter,
) -> Result<()> {
    let (_, size) = frame(args);
    let last = args.reverse.then(|| route.len().saturating_sub(1));
    let number = |index: u64| args.first() + i128::from(last.map_or(index, |last| last - index));
    let mut output = Output::new(meter, size.area());
    for row in 0..if size.cols == 0 { 0 } else { size.rows } {
        let indices = (0..size.cols).map(|col| index(Offset::new(row.into(), col.into())));
        output.line_with_gaps(indices.map(|index| index.map(number)))?;
    }
    output.flush()
}
