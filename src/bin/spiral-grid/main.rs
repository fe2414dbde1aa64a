//! The `spiral-grid` command. It uses the library's public API alone.

mod animate;
mod args;
mod heat;
mod input;
mod meter;
mod output;
mod snail;
mod svg;
mod tornado;
mod walk;

use std::io::{self, Write};
use std::process::ExitCode;

use args::Command;
use clap::Parser;

fn main() -> ExitCode {
    let meter = meter::Meter::start();
    let result = match Command::parse() {
        Command::Tornado(args) => tornado::run(&args, &meter),
        Command::Snail(args) => snail::run(&args, &meter),
        Command::Walk(args) => walk::run(&args, &meter),
    };
    meter.clear();
    let Err(error) = result else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    if error.is::<output::Closed>() {
        return ExitCode::SUCCESS;
    }
    if let Some(&animate::Interrupted(status)) = error.downcast_ref() {
        return status.into();
    }
    // `eprintln!` would panic if standard error were closed.
    let _ = writeln!(io::stderr(), "spiral-grid: {error:#}");
    ExitCode::FAILURE
}
