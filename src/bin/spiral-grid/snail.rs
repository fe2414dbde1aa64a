//! `spiral-grid snail`

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use spiral_grid::{Orientation, Position, Size, Spiral, snail};

use crate::destination::Destination;
use crate::meter::Meter;
use crate::output::Output;
use crate::reader::{self, Kind, Lines, Source, number};
use crate::{args, input, svg};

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
        let error = anyhow!(fault.about(text.as_bytes())).context(name.to_owned());
        match fault {
            number::Fault::Word => args::misuse("snail", &format!("{error:#}")),
            _ => error,
        }
    })
}

fn side_and_value(source: Source<'_>) -> Result<(u32, Option<Position>)> {
    let mut input = Lines::<u64>::new(source, false);
    let (mut found, mut text) = (Vec::new(), Vec::new());
    while let Some(kind) = input.advance(|_| 2)? {
        let line = &input.line;
        // Under the side, text with digits may be the value with a typo.
        let is_text = kind != Kind::Numbers && (found.is_empty() || !kind.has_digits());
        if is_text {
            text.push((kind, line.clone()));
            input.numbers.truncate(line.start);
            continue;
        }
        line.check_numbers()?;
        found.extend(input.numbers[line.span()].iter().map(|&number| (number, line.clone())));
        ensure!(found.len() <= 2, "{line}: an extra number after the side and value");
        reader::check_aligned(&found[0].1, line)?;
    }
    let Some((side, line)) = found.first() else {
        return Err(input.nothing_in(&text).context("expected a side and a value"));
    };
    let side = checked_side(*side).with_context(|| line.to_string())?;
    let Some((value, line)) = found.get(1) else {
        let hint = reader::text_hint(text.last().map(|(_, line)| line));
        bail!("{line}: the value is missing{hint}");
    };
    Ok((side, Some(find(side, *value).with_context(|| line.to_string())?)))
}

fn checked_side(side: u64) -> Result<u32> {
    let Ok(side) = u32::try_from(side) else {
        bail!("side {side} is past the limit of {}", u32::MAX);
    };
    // A side of 0 has no table to point to.
    ensure!(side > 0, "side 0 is even, and must be odd");
    ensure!(
        side % 2 == 1,
        "side {side} is even, and must be odd; for an even table, use `walk {side}x{side} --table`"
    );
    Ok(side)
}

fn find(side: u32, value: u64) -> Result<Position> {
    let last = Size::square(side).area();
    snail::position(side, value)
        .with_context(|| format!("value {value} is outside the table, which holds 1 to {last}"))
}
