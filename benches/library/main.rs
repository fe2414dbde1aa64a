//! The library beside its baselines and peers. Compare rows within one run only.

#![allow(clippy::wildcard_imports, reason = "a group is a module only for its name")]

mod around;
mod baselines;
mod buckets;
mod by_hand;
mod by_hand_in_space;
mod from_point;
mod maps;
mod moving;
mod rows;
mod short_walks;
mod space;
mod spirals;
mod tornadoes;
mod torus;

/// Makes each cell exist in turn, so no loop can be folded or vectorised away.
#[inline]
fn sink(row: i32, col: i32) {
    divan::black_box((row, col));
}

fn main() {
    around::check();
    short_walks::check();
    space::check();
    spirals::check();
    divan::main();
}
