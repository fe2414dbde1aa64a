//! `--animate` on a pseudo-terminal.

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use pty_process::{Size, blocking};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use rustix::termios::{self, Action, LocalModes};

use crate::Ran;

const TAKEN: &str = "\x1B[?1049h\x1B[?25l";
const RESTORED: &str = "\x1B[?25h\x1B[?1049l";

/// Plays the 15 × 15 sample in a window of 12 rows, presses `keys` once it has drawn, and gives
/// the exit status and all that it wrote.
fn play(fps: &str, no_color: &str, keys: &str) -> (Option<i32>, String) {
    let (mut terminal, device) = blocking::open().unwrap();
    terminal.resize(Size::new(12, 60)).unwrap();
    let mut child = blocking::Command::new(env!("CARGO_BIN_EXE_spiral-grid"))
        .args(["tornado", "examples/dunes.txt", "--animate", "--fps", fps])
        .envs([("TERM", "xterm"), ("NO_COLOR", no_color)])
        .spawn(device)
        .unwrap();
    let mut written = vec![0];
    terminal.read_exact(&mut written).unwrap();
    terminal.write_all(keys.as_bytes()).unwrap();
    // A terminal ends with an error, not an end of file.
    let _ = terminal.read_to_end(&mut written);
    (child.wait().unwrap().code(), String::from_utf8(written).unwrap())
}

fn answer() -> String {
    let sample = std::fs::read("examples/dunes.txt").unwrap();
    crate::run("tornado", sample).output().replace('\n', "\r\n")
}

#[test]
fn it_plays_to_the_end_inside_the_window_and_without_colour_if_asked() {
    let (status, screen) = play("1000", "1", "");
    assert_eq!(status, Some(0));
    assert!(screen.contains("at (7, 6) heading left, 223 moves left"));
    assert!(screen.contains("at (0, 0) heading left, 0 moves left"));
    assert!(screen.contains("\x1B[12;1H") && !screen.contains("\x1B[13;1H"));
    assert!(!screen.contains("\x1B[48;"));
    assert!(screen.ends_with(&format!("{RESTORED}{}", answer())));
}

#[test]
fn q_skips_to_the_answer() {
    let (status, screen) = play("1", "", "q");
    assert_eq!(status, Some(0));
    assert!(screen.contains("\x1B[48;") && !screen.contains(" 0 moves left"));
    assert!(screen.ends_with(&format!("{RESTORED}{}", answer())));
}

/// Runs `script` in a session of its own, and waits for the first frame. In the script, `$play` is
/// an animation that takes minutes.
fn started_by(script: &str) -> (blocking::Pty, Child) {
    let (mut terminal, child) = run_script(script);
    wait_for(&mut terminal, "224 moves left");
    (terminal, child)
}

fn run_script(script: &str) -> (blocking::Pty, Child) {
    let (terminal, device) = blocking::open().unwrap();
    let play = "\"$0\" tornado examples/dunes.txt --animate --fps 2";
    let script = format!("ulimit -c 0; {}", script.replace("$play", play));
    let child = blocking::Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_spiral-grid")])
        .env("TERM", "xterm")
        .spawn(device)
        .unwrap();
    (terminal, child)
}

#[track_caller]
fn assert_dies_of(child: &mut Child, signal: Signal) {
    assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
}

pub fn wait_for(terminal: &mut blocking::Pty, text: &str) {
    let mut written = Vec::new();
    while !written.ends_with(text.as_bytes()) {
        let mut byte = [0];
        terminal.read_exact(&mut byte).unwrap();
        written.extend(byte);
    }
}

fn is_raw(terminal: &blocking::Pty) -> bool {
    !termios::tcgetattr(terminal).unwrap().local_modes.contains(LocalModes::ICANON)
}

#[test]
fn every_signal_that_ends_it_restores_the_terminal() {
    for signal in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM] {
        let (mut terminal, mut child) = started_by("exec $play");
        assert!(is_raw(&terminal));
        kill_process(Pid::from_child(&child), signal).unwrap();
        wait_for(&mut terminal, RESTORED);
        assert_dies_of(&mut child, signal);
        assert!(!is_raw(&terminal));
    }
}

#[test]
fn ctrl_c_restores_the_terminal_and_stops_the_calling_script() {
    let (mut terminal, mut shell) = started_by("$play; echo next");
    terminal.write_all(b"\x03").unwrap();
    let mut written = Vec::new();
    let _ = terminal.read_to_end(&mut written);
    assert!(written.ends_with(RESTORED.as_bytes()), "{}", written.escape_ascii());
    assert_dies_of(&mut shell, Signal::INT);
    assert!(!is_raw(&terminal));
}

#[test]
fn ctrl_backslash_quits() {
    let (mut terminal, mut child) = started_by("exec $play");
    terminal.write_all(b"\x1C").unwrap();
    wait_for(&mut terminal, RESTORED);
    assert_dies_of(&mut child, Signal::QUIT);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let (mut terminal, mut shell) = started_by("set -m; $play; echo paused; read line; fg");
    terminal.write_all(b"\x1A").unwrap();
    wait_for(&mut terminal, RESTORED);
    wait_for(&mut terminal, "paused");
    assert!(!is_raw(&terminal));
    terminal.write_all(b"\n").unwrap();
    wait_for(&mut terminal, TAKEN);
    wait_for(&mut terminal, "moves left");
    assert!(is_raw(&terminal));
    terminal.write_all(b"q").unwrap();
    wait_for(&mut terminal, &format!("{RESTORED}{}", answer()));
    assert!(shell.wait().unwrap().success());
}

/// Sends what `kill %1` and `timeout` send to a stopped job, and prints how the job then ends. A job
/// that stops again shows another status than 143.
const KILL_JOB: &str = "kill -TERM %1; bg; wait %1; echo status $?; kill -KILL %1";

#[test]
fn a_job_that_starts_in_the_background_dies_of_sigterm() {
    let (mut terminal, mut shell) = run_script(&format!("set -m; $play & wait %1; {KILL_JOB}"));
    wait_for(&mut terminal, "status 143");
    shell.wait().unwrap();
    assert!(!is_raw(&terminal));
}

#[test]
fn a_job_that_was_stopped_with_the_terminal_taken_dies_of_sigterm() {
    let (mut terminal, mut shell) = started_by(&format!("set -m; $play; {KILL_JOB}"));
    kill_process_group(termios::tcgetpgrp(&terminal).unwrap(), Signal::STOP).unwrap();
    wait_for(&mut terminal, "status 143");
    shell.wait().unwrap();
    assert!(!is_raw(&terminal));
}

#[test]
fn a_signal_that_was_inherited_as_ignored_stays_ignored() {
    let (mut terminal, mut child) = started_by("trap '' HUP INT TSTP; exec $play");
    for signal in [Signal::HUP, Signal::INT, Signal::TSTP] {
        kill_process(Pid::from_child(&child), signal).unwrap();
    }
    terminal.write_all(b"\x03").unwrap();
    wait_for(&mut terminal, "222 moves left");
    terminal.write_all(b"q").unwrap();
    wait_for(&mut terminal, &format!("{RESTORED}{}", answer()));
    assert!(child.wait().unwrap().success());
}

#[test]
fn half_an_escape_sequence_holds_up_neither_frames_nor_signals() {
    let (mut terminal, mut child) = started_by("exec $play");
    terminal.write_all(b"\x1B[").unwrap();
    wait_for(&mut terminal, "222 moves left");
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    wait_for(&mut terminal, RESTORED);
    assert_dies_of(&mut child, Signal::TERM);
}

/// Starts the same animation on a terminal that does not control it, and so sends no signal.
fn started_without_control() -> (blocking::Pty, blocking::Pts, Child) {
    let (mut terminal, device) = blocking::open().unwrap();
    let stream = || device.as_fd().try_clone_to_owned().unwrap();
    let child = Command::new(env!("CARGO_BIN_EXE_spiral-grid"))
        .args(["tornado", "examples/dunes.txt", "--animate", "--fps", "2"])
        .env("TERM", "xterm")
        .stdin(stream())
        .stdout(stream())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    wait_for(&mut terminal, "224 moves left");
    (terminal, device, child)
}

#[test]
fn a_terminal_that_closes_without_a_signal_ends_it() {
    let (terminal, _device, child) = started_without_control();
    drop(terminal);
    Ran::from(child.wait_with_output().unwrap()).refused("the terminal");
}

#[test]
fn a_signal_ends_it_while_the_terminal_takes_no_output() {
    let (terminal, device, mut child) = started_without_control();
    termios::tcflow(&device, Action::OOff).unwrap();
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_dies_of(&mut child, Signal::TERM);
    assert!(!is_raw(&terminal));
}

#[test]
fn keys_come_from_the_terminal_while_the_sand_is_piped() {
    let (mut terminal, device) = blocking::open().unwrap();
    let mut child = blocking::Command::new(env!("CARGO_BIN_EXE_spiral-grid"))
        .args(["tornado", "--animate", "--fps", "1"])
        .env("TERM", "xterm")
        .stdin(Stdio::piped())
        .spawn(device)
        .unwrap();
    child.stdin.take().unwrap().write_all(crate::SAMPLE.as_bytes()).unwrap();
    wait_for(&mut terminal, "8 moves left");
    terminal.write_all(b"\x03").unwrap();
    wait_for(&mut terminal, RESTORED);
    assert_dies_of(&mut child, Signal::INT);
}
