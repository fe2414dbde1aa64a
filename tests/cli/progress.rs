//! Progress on a pseudo-terminal.

use std::io::{Read, Write};
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use pty_process::blocking;

use crate::animate::wait_for;

/// What a terminal of this `kind` shows while input takes more than a second to come.
fn shown_on(kind: Option<&str>) -> String {
    let (mut terminal, device) = blocking::open().unwrap();
    let mut child = blocking::Command::new(env!("CARGO_BIN_EXE_spiral-grid"))
        .arg("tornado")
        .env_remove("TERM")
        .envs(kind.map(|kind| ("TERM", kind)))
        .stdin(Stdio::piped())
        .spawn(device)
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // This is more than a pipe holds, so the command has started its clock once it is written.
    stdin.write_all(&vec![b' '; 2 << 20]).unwrap();
    thread::sleep(Duration::from_millis(1100));
    stdin.write_all(crate::SAMPLE.as_bytes()).unwrap();
    drop(stdin);
    let mut written = Vec::new();
    // A terminal ends with an error, not an end of file.
    let _ = terminal.read_to_end(&mut written);
    assert!(child.wait().unwrap().success());
    String::from_utf8(written).unwrap()
}

#[test]
fn progress_is_shown_unless_term_is_unset_or_dumb() {
    let waiting =
        [Some("xterm"), Some("dumb"), None].map(|kind| thread::spawn(move || shown_on(kind)));
    let [xterm, dumb, unset] = waiting.map(|thread| thread.join().unwrap());
    assert!(xterm.contains("reading") && xterm.ends_with("3356\r\n"), "{xterm}");
    assert_eq!([dumb, unset], ["3356\r\n"; 2]);
}

/// Each of these takes billions of steps, and is ended as soon as it has shown the spinner.
#[test]
fn a_circle_that_is_slow_to_count_or_to_seek_in_shows_a_spinner() {
    let watch = |(flags, work): (&'static str, &'static str)| {
        let (terminal, device) = blocking::open().unwrap();
        let child = blocking::Command::new(env!("CARGO_BIN_EXE_spiral-grid"))
            .args(["walk", "--shape", "circle", "--radius", "2000000000"])
            .args(flags.split(' '))
            .env("TERM", "xterm")
            .spawn(device)
            .unwrap();
        (terminal, child, work)
    };
    let cases = [
        ("--count", "counting"),
        ("--index 1999999999,0", "counting"),
        ("--skip 12000000000000000000 --take 1", "seeking"),
    ];
    for (mut terminal, mut child, work) in cases.map(watch) {
        wait_for(&mut terminal, work);
        child.kill().unwrap();
        child.wait().unwrap();
    }
}
