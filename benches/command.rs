//! The whole `tornado` command at side 499, beside the run alone.

use std::fmt::Write;
use std::fs;
use std::process::{Command, Stdio};

use divan::Bencher;
use spiral_grid::{Size, ViewMut, tornado};

const BINARY: &str = env!("CARGO_BIN_EXE_spiral-grid");
const INPUT: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/sand-499.txt");

fn sand() -> Vec<u32> {
    let mut random = fastrand::Rng::with_seed(20057);
    (0..499 * 499).map(|_| random.u32(0..=1000)).collect()
}

fn run(cells: &mut [u32]) -> u64 {
    tornado::run_view(ViewMut::new(cells, Size::square(499)).unwrap()).unwrap()
}

fn main() {
    let mut text = "499\n".to_owned();
    for (index, cell) in sand().into_iter().enumerate() {
        write!(text, "{cell}{}", if index % 499 == 498 { '\n' } else { ' ' }).unwrap();
    }
    fs::write(INPUT, text).unwrap();
    let output = Command::new(BINARY).args(["tornado", INPUT]).output().unwrap();
    assert_eq!(output.stdout, format!("{}\n", run(&mut sand())).as_bytes());

    match Command::new("time").args(["-f", "%M", BINARY, "tornado", INPUT]).output() {
        Ok(time) if time.status.success() => {
            println!("peak memory: {} KiB", String::from_utf8_lossy(&time.stderr).trim());
        }
        _ => println!("peak memory: not measured, because GNU time is missing"),
    }
    divan::main();
}

#[divan::bench(min_time = 2)]
fn run_alone(bencher: Bencher) {
    let cells = sand();
    bencher.with_inputs(|| cells.clone()).bench_local_refs(|cells| run(cells));
}

#[divan::bench(min_time = 2)]
fn whole_command() {
    let status = Command::new(BINARY).args(["tornado", INPUT]).stdout(Stdio::null()).status();
    assert!(status.unwrap().success());
}
