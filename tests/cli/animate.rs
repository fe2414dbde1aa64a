//! `--animate` on a pseudo-terminal.

use std::io::{Read, Write};

use pty_process::{Size, blocking};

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

#[test]
fn ctrl_c_restores_the_terminal() {
    let (status, screen) = play("1", "", "\x03");
    assert_eq!(status, Some(130));
    assert!(screen.ends_with(RESTORED));
}
