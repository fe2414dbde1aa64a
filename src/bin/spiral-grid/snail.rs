//! `spiral-grid snail`

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use spiral_grid::{Orientation, Position, Size, Spiral, snail};

use crate::destination::Destination;
use crate::input::{self, Lines, number};
use crate::meter::Meter;
use crate::output::Output;
use crate::{args, svg};

pub fn run(args: &args::Snail, meter: &Meter) -> Result<()> {
    let first = args.side_or_file.as_deref();
    let file = first.filter(|first| args.value.is_none() && names_a_file(first));
    let destination = Destination::new(args.svg.as_deref(), file)?;
    let (side, found) = match (first.filter(|_| file.is_none()), &args.value) {
        (None, _) => input::read(file, meter, side_and_value)?,
        (Some(_), None) if args.no_table => {
            return Err(args::misuse("snail", "--no-table prints a position, so it needs a VALUE"));
        }
        (Some(side), value) => {
            let side = checked_side(argument("side", &side.to_string_lossy(), u32::MAX.into())?)?;
            let value =
                value.as_ref().map(|value| argument("value", value, u64::MAX)).transpose()?;
            (side, value.map(|value| find(side, value)).transpose()?)
        }
    };

    let size = Size::square(side);
    if let Some(destination) = destination {
        let legs = Spiral::outward(size, Orientation::SNAIL).walk().legs().map(svg::Run::of);
        let title = format!("Snail, {side} × {side}");
        let (shape, marked) = (args::Shape::Square, found.map(Into::into));
        svg::Drawing { title, shape, first: 1, marked }.of(legs)?.save(destination)?;
        if destination.is_sole_output() {
            return Ok(());
        }
    }
    let mut output = Output::new(meter, if args.no_table { 2 } else { size.area() });
    if !args.no_table {
        for row in 0..side {
            output.line((0..side).filter_map(|col| snail::value(side, row, col)))?;
        }
    }
    if let Some(Position { row, col }) = found {
        output.line([row + 1, col + 1])?;
    }
    output.flush()
}

/// A number is always a side. A bare word that is no file, such as `five`, is a mistyped one.
fn names_a_file(first: &Path) -> bool {
    let text = first.as_os_str().as_encoded_bytes();
    let is_bare = first.extension().is_none() && first.parent() == Some(Path::new(""));
    number::parse(text, u64::MAX) == Err(number::Fault::Word)
        && (args::is_dash(first) || !is_bare || first.symlink_metadata().is_ok())
}

fn argument(name: &str, text: &str, largest: u64) -> Result<u64> {
    number::parse(text.as_bytes(), largest).map_err(|fault| {
        let error = anyhow!(fault.about(text.as_bytes(), largest)).context(name.to_owned());
        match fault {
            number::Fault::Word => args::misuse("snail", &format!("{error:#}")),
            _ => error,
        }
    })
}

fn side_and_value(input: &mut Lines<'_>) -> Result<(u32, Option<Position>)> {
    let (mut numbers, mut lines, mut text) = (Vec::<u64>::new(), Vec::new(), Vec::new());
    while let Some(&line) = input.next(&mut numbers, |_| 2)? {
        if line.words > 0 {
            // Under the side, text with digits may be the value with a typo.
            ensure!(lines.is_empty() || !line.has_digits, input.mistake(line));
            numbers.truncate(line.start);
            text.push(line);
            continue;
        }
        ensure!(numbers.len() <= 2, "{line}: an extra number after the side and value");
        lines.resize(numbers.len(), line);
        input::check_aligned(&lines[0], &line)?;
    }
    let Some(&side) = numbers.first() else {
        return Err(input.nothing_in(&text).context("expected a side and a value"));
    };
    let side = checked_side(side).context(lines[0])?;
    let Some(&value) = numbers.get(1) else {
        bail!("{}: the value is missing{}", lines[0], input.hint(text.last().copied()));
    };
    Ok((side, Some(find(side, value).context(lines[1])?)))
}

fn checked_side(side: u64) -> Result<u32> {
    let Ok(side) = u32::try_from(side) else {
        bail!("side {side} is past the limit of {}", u32::MAX);
    };
    ensure!(side % 2 == 1, "side {side} is even, and must be odd");
    Ok(side)
}

fn find(side: u32, value: u64) -> Result<Position> {
    let last = Size::square(side).area();
    snail::position(side, value)
        .with_context(|| format!("value {value} is outside the table, which holds 1 to {last}"))
}
