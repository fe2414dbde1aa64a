//! A tornado with a stencil of your own, on a well-formed judge input.
//!
//!     cargo run --example crosswind < examples/dunes.txt

use std::error::Error;
use std::io::{self, BufWriter, Write};

use spiral_grid::tornado::Tornado;
use spiral_grid::{Orientation, Scatter, Size, Stencil, ViewMut};

struct Crosswind;

impl Scatter for Crosswind {
    // (forward, to the traveller's right, weight), in 64ths, and the rest one cell ahead.
    const STENCIL: Stencil =
        Stencil::new(&[(0, 1, 19), (1, -1, 7), (-1, 2, 5), (3, 0, 3)], 64, (1, 0));
}

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let mut numbers = input.split_whitespace();
    let side = numbers.next().ok_or("the input is empty")?.parse()?;
    let mut cells = numbers.map(str::parse).collect::<Result<Vec<u64>, _>>()?;

    let mut grid = ViewMut::new(&mut cells, Size::square(side))?;
    let outflow = Tornado::<Crosswind>::new(Orientation::TORNADO).run_view(grid.view_mut())?;

    let mut out = BufWriter::new(io::stdout());
    writeln!(out, "{outflow}")?;
    for row in grid.rows() {
        writeln!(out, "{}", row.iter().map(u64::to_string).collect::<Vec<_>>().join(" "))?;
    }
    Ok(out.flush()?)
}
