//! The `spiral-grid` command. It uses the library's public API alone.

mod animate;
mod args;
mod destination;
mod heat;
mod input;
mod message;
mod meter;
mod output;
mod reader;
mod signals;
mod snail;
mod svg;
mod terminal;
mod tornado;
mod walk;

use std::process::ExitCode;

use args::Command;

fn main() -> ExitCode {
    let meter = meter::Meter::start();
    let result = match args::parse() {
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
    message::report(&error);
    ExitCode::FAILURE
}
