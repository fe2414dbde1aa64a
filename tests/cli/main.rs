//! The binary, run as a user runs it.

#[path = "../oracle/mod.rs"]
mod oracle;

#[cfg(unix)]
mod animate;
#[cfg(unix)]
mod files;
mod input;
mod pictures;
#[cfg(unix)]
mod progress;
mod published;
mod shapes;
mod snail;
mod tornado;
mod walk;

use std::io::{Read, Write};
use std::process::{Child, Command, Output, Stdio};
use std::thread;

const SAMPLE: &str = "3\n100 200 300\n400 0 500\n600 700 800\n";

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spiral-grid"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

struct Ran {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

/// Runs with `chunks` on standard input. They may be endless.
fn run_on<'a>(args: &[&str], mut chunks: impl Iterator<Item = &'a [u8]> + Send) -> Ran {
    let mut child = spawn(args);
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || chunks.try_for_each(|chunk| stdin.write_all(chunk)));
        child.wait_with_output().unwrap()
    });
    output.into()
}

impl From<Output> for Ran {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: status.code(), stdout: text(stdout), stderr: text(stderr) }
    }
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Ran {
    run_on(&args.split_whitespace().collect::<Vec<_>>(), [input.as_ref()].into_iter())
}

impl Ran {
    #[track_caller]
    fn output(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    fn refused(self, why: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(1), ""), "{why}: {}", self.stderr);
        assert_eq!(self.stderr.lines().count(), 1, "{}", self.stderr);
        assert!(self.stderr.contains(why), "wanted `{why}` in: {}", self.stderr);
    }

    #[track_caller]
    fn misused(self, why: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(2), ""), "{why}: {}", self.stderr);
        assert!(self.stderr.contains(why), "wanted `{why}` in: {}", self.stderr);
    }
}

/// `cells` as the judge writes them.
fn rows(cells: &[u64]) -> String {
    let line = |row: &[u64]| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n";
    cells.chunks(cells.len().isqrt()).map(line).collect()
}

#[test]
fn help_shows_examples_and_version_works() {
    for command in ["", "tornado", "snail", "walk"] {
        assert!(run(&format!("{command} --help"), "").output().contains("Examples:\n"));
    }
    assert_eq!(
        run("--version", "").output(),
        format!("spiral-grid {}\n", env!("CARGO_PKG_VERSION"))
    );
    run("", "").misused("Usage");
    run("tornado --nothing", "").misused("--nothing");
}

#[test]
fn endless_output_streams_and_a_closed_pipe_ends_it_quietly() {
    let first_of_largest = u64::from(u32::MAX).pow(2).to_string();
    for (args, start) in
        [(&["walk"][..], "0 0\n-1 0\n"), (&["snail", "4294967295"], &first_of_largest)]
    {
        let mut child = spawn(args);
        let mut text = vec![0; start.len()];
        child.stdout.take().unwrap().read_exact(&mut text).unwrap();
        assert_eq!(text, start.as_bytes());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}
