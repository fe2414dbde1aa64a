//! The whole `tornado` command at side 499, beside the run alone and on other spellings.

use std::fs;
use std::process::{Command, Stdio};

use divan::Bencher;
use spiral_grid::{Size, ViewMut, tornado};

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/..");
const BINARY: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/../release/spiral-grid");

/// Ways to write the input: a name, the width of a field, and what stands between fields.
const SPELLINGS: [(&str, usize, &str); 5] = [
    ("plain", 0, " "),
    ("padded_to_4", 4, " "),
    ("padded_to_10", 10, " "),
    ("comma_and_space", 0, ", "),
    ("comma_and_padded", 4, ", "),
];

fn input(spelling: &str) -> String {
    format!("{}/sand-499-{spelling}.txt", env!("CARGO_TARGET_TMPDIR"))
}

fn sand() -> Vec<u32> {
    let mut random = fastrand::Rng::with_seed(20057);
    (0..499 * 499).map(|_| random.u32(0..=1000)).collect()
}

fn run(cells: &mut [u32]) -> u64 {
    tornado::run_view(ViewMut::new(cells, Size::square(499)).unwrap()).unwrap()
}

fn main() {
    let build = ["build", "--release", "--package", "spiral-grid", "--features", "cli"];
    let built = Command::new(env!("CARGO")).args(build).args(["--target-dir", TARGET]).status();
    assert!(built.unwrap().success());

    for (name, width, separator) in SPELLINGS {
        let fields: Vec<_> = sand().iter().map(|cell| format!("{cell:width$}")).collect();
        let rows: Vec<_> = fields.chunks(499).map(|row| row.join(separator)).collect();
        fs::write(input(name), format!("499\n{}\n", rows.join("\n"))).unwrap();
        let output = Command::new(BINARY).args(["tornado", &input(name)]).output().unwrap();
        assert_eq!(output.stdout, format!("{}\n", run(&mut sand())).as_bytes());
    }

    match Command::new("time").args(["-f", "%M", BINARY, "tornado", &input("plain")]).output() {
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

#[divan::bench(min_time = 2, args = SPELLINGS.map(|(name, ..)| name))]
fn whole_command(spelling: &str) {
    let mut command = Command::new(BINARY);
    let status = command.args(["tornado", &input(spelling)]).stdout(Stdio::null()).status();
    assert!(status.unwrap().success());
}
