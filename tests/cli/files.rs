//! No file is lost to `--svg`, and no name takes over the terminal.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::{Ran, SAMPLE, run, run_on};

/// A folder that holds the sample as `in.txt`, and a `log` of one line.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in.txt"), SAMPLE).unwrap();
        fs::write(folder.path().join("log"), "kept\n").unwrap();
        Self(folder)
    }

    /// Runs a shell's `script` here, in which `$0` is the command.
    fn shell(&self, script: &str) -> Ran {
        let args = ["-c", script, env!("CARGO_BIN_EXE_spiral-grid")];
        Command::new("sh").current_dir(&self.0).args(args).output().unwrap().into()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn picture() -> String {
    run("tornado --svg -", SAMPLE).output()
}

#[test]
fn the_input_is_refused_by_every_name() {
    let folder = Folder::new();
    folder.shell("ln in.txt hard; ln -s in.txt soft; mkdir sub").output();
    for args in [
        "tornado in.txt --svg in.txt",
        "tornado in.txt --svg sub/../in.txt",
        "tornado in.txt --svg hard",
        "tornado in.txt --svg soft",
        "tornado soft --svg in.txt",
        "tornado --svg in.txt < in.txt",
        "tornado - --svg hard < in.txt",
        "tornado --svg /dev/stdin < in.txt",
        "tornado in.txt --svg /dev/stdout >> in.txt",
        "snail in.txt --svg in.txt",
        "snail --svg in.txt < in.txt",
        "walk 3x3 --svg in.txt < in.txt",
    ] {
        folder.shell(&format!("\"$0\" {args}")).refused("it is the input");
        assert_eq!(folder.read("in.txt"), SAMPLE, "{args}");
    }
    folder.shell("cat in.txt | \"$0\" tornado --svg /dev/stdin").refused("standard input");
    assert_eq!(folder.shell("\"$0\" snail 1 --svg /dev/null < /dev/null").output(), "1\n");
}

#[test]
fn a_stream_of_ours_is_added_to() {
    let picture = picture();
    for (args, log) in [
        ("/dev/stdout >> log", format!("kept\n{picture}3356\n")),
        ("log >> log", format!("kept\n{picture}3356\n")),
        ("/dev/stdout > log", format!("{picture}3356\n")),
        ("/dev/stdout | cat >> log", format!("kept\n{picture}3356\n")),
        ("/dev/stderr 2>> log", format!("kept\n{picture}")),
        ("log 2>> log", format!("kept\n{picture}")),
        ("/dev/fd/3 3>> log", format!("kept\n{picture}")),
    ] {
        let folder = Folder::new();
        folder.shell(&format!("\"$0\" tornado in.txt --svg {args}")).output();
        assert_eq!(folder.read("log"), log, "{args}");
    }
}

#[test]
fn a_dash_prints_the_picture_alone() {
    let folder = Folder::new();
    for args in ["tornado in.txt --final", "snail 3 6", "walk 2x3", "walk 2x3 --table"] {
        folder.shell(&format!("\"$0\" {args} --svg file.svg")).output();
        let printed = folder.shell(&format!("\"$0\" {args} --svg -")).output();
        assert_eq!(printed, folder.read("file.svg"));
    }
    assert!(!folder.0.path().join("-").exists());
}

#[test]
fn a_dangling_link_is_followed_and_a_loop_is_refused() {
    let folder = Folder::new();
    folder
        .shell("mkdir sub; ln -s new.svg sub/link; ln -s sub/link link; ln -s loop loop")
        .output();
    folder.shell("\"$0\" tornado in.txt --svg link").output();
    assert_eq!(folder.read("sub/new.svg"), picture());
    folder.shell("\"$0\" tornado in.txt --svg loop").refused("cannot write loop");
    assert!(
        ["link", "sub/link", "loop"].iter().all(|name| folder.0.path().join(name).is_symlink())
    );
}

#[test]
fn control_characters_in_a_name_are_spelled_out() {
    let (name, shown) = ("no/a\x1B[2J\n\u{9B}é.txt", r"no/a\u{1b}[2J\n\u{9b}é.txt");
    let on = |args: &[&str]| run_on(&[args, &[name]].concat(), [].into_iter());
    on(&["tornado"]).refused(shown);
    on(&["snail"]).refused(shown);
    on(&["snail", "3", "--svg"]).refused(shown);
    on(&["tornado", "in.txt"]).misused(shown);
    on(&["walk"]).misused(shown);
}
