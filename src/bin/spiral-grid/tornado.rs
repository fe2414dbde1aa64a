//! `spiral-grid tornado`

use anyhow::{Context, Result};
use spiral_grid::tornado::{Progress, Tornado};
use spiral_grid::{CellType, Size, View, ViewMut};

use crate::destination::Destination;
use crate::heat::Heat;
use crate::meter::Meter;
use crate::output::Output;
use crate::reader::{self, Flags, Sand};
use crate::{animate, args, input, svg};

/// The moves between two looks at the clock.
const BATCH: u64 = 1 << 20;

pub fn run(args: &args::Tornado, meter: &Meter) -> Result<()> {
    if args.animate {
        animate::check_terminal()?;
    }
    let destination = Destination::new(args.svg.as_deref(), args.file.as_deref())?;
    let flags = Flags { header: args.has_header(), labels: args.has_labels() };
    let Sand { side, mut cells } =
        input::read(args.file.as_deref(), meter, |source| reader::sand(source, flags))?;
    let size = Size::square(side);
    let before = View::new(&cells, size)?;
    let picture = destination.map(|destination| (destination, Heat::of(before, svg::BLOCKS)));

    let mut progress = Progress::default();
    if !args.animate && finish(ViewMut::new(&mut cells, size)?, &mut progress, meter).is_ok() {
        return report(View::new(&cells, size)?, progress.outflow, picture, args, meter);
    }

    // A cell has outgrown u32, or may in mid-animation. All the sand together fits in one u64.
    let mut wide = Vec::new();
    wide.try_reserve_exact(cells.len()).context("out of memory")?;
    wide.extend(cells.into_iter().map(u64::from));
    let mut grid = ViewMut::new(&mut wide, size)?;
    if args.animate {
        meter.clear();
        progress = animate::play(Tornado::STANDARD.stepper_view(grid.view_mut())?, args.fps)?;
        meter.restart();
    }
    finish(grid.view_mut(), &mut progress, meter)?;
    report(grid.view(), progress.outflow, picture, args, meter)
}

/// Goes on from `progress`, and leaves in it how far the tornado came.
fn finish<T: CellType>(grid: ViewMut<'_, T>, progress: &mut Progress, meter: &Meter) -> Result<()> {
    let cells = grid.size().area();
    let mut stepper = Tornado::STANDARD.stepper_view(grid)?.resume(*progress)?;
    while stepper.moves_left() > 0 {
        meter.show("scattering", progress.moves, Some(cells));
        let result = stepper.advance(BATCH);
        *progress = stepper.progress();
        result?;
    }
    Ok(())
}

/// Prints the answer, after the `picture` if one is wanted: its place, and the sand as it was.
fn report<T: CellType + itoa::Integer>(
    grid: View<'_, T>,
    outflow: u64,
    picture: Option<(Destination<'_>, Heat)>,
    args: &args::Tornado,
    meter: &Meter,
) -> Result<()> {
    if let Some((destination, before)) = picture {
        svg::sand(&before, &Heat::of(grid, svg::BLOCKS), outflow).save(destination)?;
        if destination.is_sole_output() {
            return Ok(());
        }
    }
    let mut output = Output::new(meter, if args.r#final { grid.size().area() } else { 1 });
    output.line([outflow])?;
    if args.r#final {
        grid.rows().try_for_each(|row| output.line(row.iter().copied()))?;
    }
    output.flush()
}
