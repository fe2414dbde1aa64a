//! Looks for cliffs: times seeded random cases, and prints the worst.
//!
//!     cargo bench --bench worst

mod boxes;
mod pairs;

use std::time::{Duration, Instant};

/// The least time that `work` takes, in nanoseconds. Quick work is repeated more often.
fn time(mut work: impl FnMut()) -> f64 {
    let started = Instant::now();
    let mut least = Duration::MAX;
    let mut runs = 0;
    while started.elapsed() < Duration::from_millis(if runs < 3 { 100 } else { 1 }) {
        let run = Instant::now();
        work();
        least = least.min(run.elapsed());
        runs += 1;
    }
    least.as_secs_f64() * 1e9
}

/// A number from 1 to `most`, as likely to have one number of digits as another.
fn any_size(random: &mut fastrand::Rng, most: i32) -> i32 {
    (f64::from(most) + 1.0).powf(random.f64()) as i32
}

fn main() {
    boxes::run();
    pairs::run();
}
