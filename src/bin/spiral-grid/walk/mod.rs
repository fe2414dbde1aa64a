//! `spiral-grid walk`

mod route;
mod table;
mod usage;

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use route::{Route, SpiralRoute};
use spiral_grid::{Around, Heading, Offset, Orientation, Size, Spiral, Turn, around};

use crate::args::{self, Shape};
use crate::destination::Destination;
use crate::meter::Meter;
use crate::output::Output;
use crate::svg;

/// A circle with more rows than this is not counted just to show progress.
const MOST_ROWS_COUNTED: u64 = 1 << 22;

pub fn run(args: &args::Walk, meter: &Meter) -> Result<()> {
    if let Some(why) = usage::nonsense(args) {
        return Err(args::misuse("walk", why));
    }
    let orientation = orientation(args);
    let middle = args.size.and_then(|size| Spiral::outward(size, orientation).position(0));
    let centre = args.from.or(middle.map(Offset::from)).unwrap_or_default();
    match (args.shape, args.size) {
        (Shape::Diamond, _) => answer(&limited(Around::diamond(centre), args)?, args, meter),
        (Shape::Circle, _) => answer(&limited(Around::circle(centre), args)?, args, meter),
        (Shape::Square, None) => {
            answer(&SpiralRoute::on_plane(Spiral::plane(orientation), centre, args), args, meter)
        }
        (Shape::Square, Some(size)) if args.inward => {
            answer(&SpiralRoute::in_rectangle(Spiral::inward(size, orientation), args), args, meter)
        }
        (Shape::Square, Some(size)) => {
            let spiral = Spiral::outward_from(size, centre, orientation);
            answer(&SpiralRoute::in_rectangle(spiral, args), args, meter)
        }
    }
}

fn orientation(args: &args::Walk) -> Orientation {
    let heading = match args.heading {
        None if args.inward => Heading::Right,
        None | Some(args::Heading::Up) => Heading::Up,
        Some(args::Heading::Right) => Heading::Right,
        Some(args::Heading::Down) => Heading::Down,
        Some(args::Heading::Left) => Heading::Left,
    };
    let turn = match args.turn {
        args::Turn::Clockwise => Turn::Clockwise,
        args::Turn::Anticlockwise => Turn::Anticlockwise,
    };
    Orientation::new(heading, turn)
}

/// Gives a diamond or a circle its orientation, radii and border.
fn limited<S: around::Shape>(
    whole: Around<S, Offset, i64>,
    args: &args::Walk,
) -> Result<Around<S, Offset, i64>> {
    let mut zone = whole.oriented(orientation(args));
    if let Some(radius) = args.beyond {
        zone = zone.beyond(radius);
    }
    if let Some(radius) = args.radius {
        zone = zone.radius(radius);
    }
    let Some(size) = args.size else {
        // The `k` rings after any radius hold over `k²` cells. Leaving out those that `--take` never
        // comes to makes a circle quick to count.
        let Some(take) = args.take.filter(|_| !args.reverse) else { return Ok(zone) };
        let rings = args.skip.unwrap_or(0).saturating_add(take).isqrt() + 1;
        let needed = u32::try_from(rings + u64::from(args.beyond.unwrap_or(0))).unwrap_or(u32::MAX);
        return Ok(zone.radius(needed.min(args.radius.unwrap_or(u32::MAX))));
    };
    let (bottom, right) = (i64::from(size.rows) - 1, i64::from(size.cols) - 1);
    let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)];
    let is_reached = corners.iter().all(|&(row, col)| whole.contains(Offset::new(row, col)));
    let is_within_reach = args.radius.is_some_and(|radius| u64::from(radius) <= Spiral::LAST_RING);
    if !is_reached && !is_within_reach && size.area() > 0 {
        let why = "a diamond or a circle ends 2147483647 from its centre, and the rectangle goes \
                   farther; give a --radius up to that, or a nearer --from";
        return Err(args::misuse("walk", why));
    }
    Ok(zone.within(Offset::default(), Offset::new(bottom, right)))
}

fn answer(route: &impl Route, args: &args::Walk, meter: &Meter) -> Result<()> {
    if args.svg.is_some() {
        let is_over = |cells| meter.spin("counting", || has_more_than(cells, route, args));
        svg::check_size(args.shape, is_over)?;
    }
    let index = args.index.map(|cell| meter.spin("counting", || index_of(cell, route, args)));
    let index = index.transpose()?;
    // A walk that ends early on the endless plane is no answer, so say so: at once, unless there
    // are cells to print first.
    let skip = args.skip.unwrap_or(0);
    let counted = args.count.then(|| meter.spin("counting", || count(route, args)));
    if let Some(counted) = counted {
        check_not_short(counted, route, args)?;
    } else if args.is_endless()
        && args.svg.is_some()
        && skip >= meter.spin("counting", || route.len())
    {
        check_not_short(0, route, args)?;
    }
    if let Some(destination) = Destination::new(args.svg.as_deref(), None)? {
        meter.spin("drawing", || picture(route, args))?.save(destination)?;
        if destination.is_sole_output() {
            return Ok(());
        }
    }
    if args.table {
        return table::print(route, args, meter);
    }
    let Some(number) = index.or(counted) else {
        return print_cells(route, args, meter);
    };
    let mut output = Output::new(meter, 1);
    output.line([number])?;
    output.flush()
}

/// The `--skip` that starts at `cell`.
fn index_of(cell: Offset, route: &impl Route, args: &args::Walk) -> Result<u64> {
    let index = route.index(cell).with_context(|| format!("the walk has no cell {cell}"))?;
    Ok(if args.reverse { route.len() - 1 - index } else { index })
}

/// The indices that `--skip` and `--take` leave, which count from the back with `--reverse`.
fn selected(route: &impl Route, args: &args::Walk) -> Range<u64> {
    let skip = args.skip.unwrap_or(0);
    let end = skip.saturating_add(args.take.unwrap_or(u64::MAX));
    if args.reverse {
        let cells = route.len();
        cells.saturating_sub(end)..cells.saturating_sub(skip)
    } else {
        skip..end
    }
}

fn count(route: &impl Route, args: &args::Walk) -> u64 {
    route.len().saturating_sub(args.skip.unwrap_or(0)).min(args.take.unwrap_or(u64::MAX))
}

/// Whether [`count`] is above `cells`. It seeks one cell, because a large circle is slow to count.
fn has_more_than(cells: u64, route: &impl Route, args: &args::Walk) -> bool {
    let index = args.skip.unwrap_or(0).saturating_add(cells);
    args.take.is_none_or(|take| take > cells) && route.cells(index..u64::MAX).next().is_some()
}

/// Refuses to pass off `found` cells as all that were asked of the endless plane.
fn check_not_short(found: u64, route: &impl Route, args: &args::Walk) -> Result<()> {
    ensure!(
        !args.is_endless() || Some(found) == args.take,
        "the plane ends after {} cells, {} from its centre",
        route.len(),
        Spiral::LAST_RING
    );
    Ok(())
}

fn print_cells(route: &impl Route, args: &args::Walk, meter: &Meter) -> Result<()> {
    let rows = [args.size.map(|size| size.rows.into()), args.radius.map(|r| 2 * u64::from(r))];
    let is_quick_to_count = args.shape != Shape::Circle
        || rows.into_iter().flatten().any(|rows: u64| rows <= MOST_ROWS_COUNTED);
    let expected = if is_quick_to_count { Some(count(route, args)) } else { args.take };
    let mut output = Output::new(meter, expected.unwrap_or(u64::MAX).saturating_mul(2));
    let mut cells = meter.spin("seeking", || route.cells(selected(route, args)));
    let mut next = || if args.reverse { cells.next_back() } else { cells.next() };
    // A circle finds its place when the first cell is asked for.
    let (mut found, mut printed) = (meter.spin("seeking", &mut next), 0);
    while let Some(cell) = found {
        output.line([cell.row, cell.col])?;
        printed += 1;
        found = next();
    }
    output.flush()?;
    check_not_short(printed, route, args)
}

fn picture(route: &impl Route, args: &args::Walk) -> Result<svg::Picture> {
    let what = match args.shape {
        Shape::Diamond => "Diamond",
        Shape::Circle => "Circle",
        Shape::Square if args.inward => "Inward",
        Shape::Square if args.radius.is_none() && args.beyond.is_none() => "Outward",
        Shape::Square => "Square",
    };
    let parts = [
        Some(what.to_owned()),
        args.radius.map(|radius| format!(" of radius {radius}")),
        args.beyond.map(|radius| format!(" beyond {radius}")),
        args.size.map(|Size { rows, cols }| format!(" in {rows} × {cols}")),
        args.is_endless().then(|| " on the plane".to_owned()),
        args.reverse.then(|| ", reversed".to_owned()),
    ];
    let drawing = svg::Drawing {
        title: parts.into_iter().flatten().collect(),
        shape: args.shape,
        first: args.first() + i128::from(args.skip.unwrap_or(0)),
        marked: args.index,
    };
    let runs = route.runs(selected(route, args));
    if args.reverse { drawing.of(runs.rev().map(svg::Run::reversed)) } else { drawing.of(runs) }
}
