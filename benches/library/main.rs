//! The library beside its baselines and peers. Compare rows within one run only.

mod baselines;
mod spirals;
mod tornadoes;

fn main() {
    spirals::check();
    divan::main();
}
