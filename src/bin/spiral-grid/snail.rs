//! `spiral-grid snail`

use anyhow::{Context, Result, bail, ensure};
use spiral_grid::{Orientation, Position, Size, Spiral, snail};

use crate::input::{self, Scanner, number};
use crate::meter::Meter;
use crate::output::Output;
use crate::{args, svg};

pub fn run(args: &args::Snail, meter: &Meter) -> Result<()> {
    let (side, found) = match (&args.side, &args.value) {
        (None, _) => input::read(None, meter, side_and_value)?,
        (Some(_), None) if args.no_table => {
            return Err(args::misuse("snail", "--no-table prints a position, so it needs a VALUE"));
        }
        (Some(side), value) => {
            let side = checked_side(argument("side", side, u32::MAX.into())?)?;
            let value =
                value.as_ref().map(|value| argument("value", value, u64::MAX)).transpose()?;
            (side, value.map(|value| find(side, value)).transpose()?)
        }
    };

    let size = Size::square(side);
    if let Some(path) = &args.svg {
        let legs = Spiral::outward(size, Orientation::SNAIL).walk().legs().map(svg::Run::of);
        svg::path(&format!("Snail, {side} × {side}"), legs, 1, found.map(Into::into))?
            .save(path)?;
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

fn argument(name: &str, text: &str, largest: u64) -> Result<u64> {
    number::parse(text.as_bytes(), largest).map_err(|fault| {
        let error = fault.about(text.as_bytes(), largest).context(name.to_owned());
        match fault {
            number::Fault::Word => args::misuse("snail", &format!("{error:#}")),
            _ => error,
        }
    })
}

fn side_and_value(scanner: &mut Scanner<'_>) -> Result<(u32, Option<Position>)> {
    let (mut numbers, mut lines) = (Vec::<u64>::new(), Vec::new());
    while let Some(line) = scanner.line(&mut numbers, |_| 2)? {
        ensure!(
            numbers.len() <= 2,
            "line {}: an extra number after the side and value",
            line.number
        );
        lines.resize(numbers.len(), format!("line {}", line.number));
    }
    let Some(&side) = numbers.first() else {
        return Err(scanner.missing("empty input: expected a side and a value"));
    };
    let side = checked_side(side).context(lines[0].clone())?;
    let Some(&value) = numbers.get(1) else {
        return Err(scanner.missing(&format!("{}: the value is missing", lines[0])));
    };
    Ok((side, Some(find(side, value).context(lines[1].clone())?)))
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
