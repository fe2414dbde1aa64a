//! `spiral-grid walk`

use anyhow::{Result, bail};
use spiral_grid::{Coordinates, Heading, Offset, Orientation, Position, Spiral, Turn};

use crate::destination::Destination;
use crate::meter::Meter;
use crate::output::Output;
use crate::{args, svg};

pub fn run(args: &args::Walk, meter: &Meter) -> Result<()> {
    if let Some(why) = nonsense(args) {
        return Err(args::misuse("walk", why));
    }
    let orientation = orientation(args);
    let Some(size) = args.size else {
        let plane = Spiral::plane(orientation);
        let wanted = args.skip.unwrap_or(0).saturating_add(args.take.unwrap_or(u64::MAX));
        let cells = plane.walk().remaining();
        // A walk that ends early on the endless plane is no answer, so say so: at once, unless
        // there are cells to print first.
        let ends_early = wanted > cells && args.take != Some(0);
        if !(ends_early && (args.count || args.skip >= Some(cells))) {
            print(plane, args.from.unwrap_or_default(), args, meter)?;
        }
        if ends_early {
            bail!("the plane ends after {cells} cells, {} from its centre", Spiral::LAST_RING);
        }
        return Ok(());
    };

    let spiral = match args.from {
        Some(centre) => Spiral::outward_from(size, centre, orientation),
        None if args.inward => Spiral::inward(size, orientation),
        None => Spiral::outward(size, orientation),
    };
    if args.table {
        if draw(spiral, Offset::default(), args)? {
            return Ok(());
        }
        return table(spiral, args.reverse, meter);
    }
    print(spiral, Offset::default(), args, meter)
}

/// Why the arguments make no sense together, if they do not.
fn nonsense(args: &args::Walk) -> Option<&'static str> {
    let plane = args.size.is_none();
    let endless = plane && args.take.is_none();
    let from = args.from.unwrap_or_default();
    let too_far =
        from.row.unsigned_abs().max(from.col.unsigned_abs()) > (1 << 63) - 1 - Spiral::LAST_RING;
    let rules = [
        (plane && args.inward, "--inward needs a size: the plane has no corner to start from"),
        (plane && args.reverse, "--reverse needs a size: the plane has no last cell"),
        (plane && args.table, "--table needs a size: the plane has no edges"),
        (endless && args.count, "--count needs a size or --take: the plane is endless"),
        (endless && args.svg.is_some(), "--svg needs a size or --take: the plane is endless"),
        (plane && too_far, "--from is so far out that the plane around it would pass 64 bits"),
        (
            args.inward && args.from.is_some(),
            "--from cannot go with --inward, which starts at the corner that heading and turn imply",
        ),
        (args.count && args.table, "--count and --table are two kinds of output: choose one"),
        (
            args.table && (args.skip.is_some() || args.take.is_some()),
            "--table numbers every cell, so it cannot go with --skip or --take",
        ),
    ];
    rules.into_iter().find_map(|(broken, why)| broken.then_some(why))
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

/// The cells that `--skip` and `--take` leave, which count from the back with `--reverse`.
fn selected<C: Coordinates>(spiral: Spiral<C>, args: &args::Walk) -> spiral_grid::Walk<C> {
    let (skip, cells) = (args.skip.unwrap_or(0), spiral.walk().remaining());
    let end = skip.saturating_add(args.take.unwrap_or(u64::MAX));
    if args.reverse {
        spiral.range(cells.saturating_sub(end)..cells.saturating_sub(skip))
    } else {
        spiral.range(skip..end)
    }
}

fn print<C: Coordinates + Into<Offset>>(
    spiral: Spiral<C>,
    origin: Offset,
    args: &args::Walk,
    meter: &Meter,
) -> Result<()> {
    if draw(spiral, origin, args)? {
        return Ok(());
    }
    let mut walk = selected(spiral, args);
    let numbers = if args.count { 1 } else { walk.remaining().saturating_mul(2) };
    let mut output = Output::new(meter, numbers);
    if args.count {
        output.line([walk.remaining()])?;
    } else {
        while let Some(cell) = if args.reverse { walk.next_back() } else { walk.next() } {
            let Offset { row, col } = cell.into();
            output.line([origin.row + row, origin.col + col])?;
        }
    }
    output.flush()
}

fn table(spiral: Spiral, reverse: bool, meter: &Meter) -> Result<()> {
    let size = spiral.size();
    let number = |index| if reverse { size.area() - index } else { index + 1 };
    let mut output = Output::new(meter, size.area());
    for row in 0..if size.cols == 0 { 0 } else { size.rows } {
        let indices = (0..size.cols).filter_map(|col| spiral.index(Position::new(row, col)));
        output.line(indices.map(number))?;
    }
    output.flush()
}

/// Draws the picture if one is wanted, and says whether it is the only output.
fn draw<C: Coordinates + Into<Offset>>(
    spiral: Spiral<C>,
    origin: Offset,
    args: &args::Walk,
) -> Result<bool> {
    let Some(destination) = Destination::new(args.svg.as_deref(), None)? else { return Ok(false) };
    let title = match (args.size, args.inward) {
        (None, _) => "Outward on the plane".to_owned(),
        (Some(size), false) => format!("Outward in {} × {}", size.rows, size.cols),
        (Some(size), true) => format!("Inward in {} × {}", size.rows, size.cols),
    };
    let runs = selected(spiral, args).legs().map(|leg| svg::Run::of(leg).shifted(origin));
    let first = args.skip.unwrap_or(0).saturating_add(1);
    let picture = if args.reverse {
        svg::path(&format!("{title}, reversed"), runs.rev().map(svg::Run::reversed), first, None)
    } else {
        svg::path(&title, runs, first, None)
    };
    picture?.save(destination)?;
    Ok(destination.is_sole_output())
}
