//! Bare targets have no start-up code here, and without an entry the linker would keep nothing.

fn main() {
    let is = |name: &str, value: &str| std::env::var(name).is_ok_and(|found| found == value);
    if is("CARGO_CFG_TARGET_OS", "none") && !is("CARGO_CFG_TARGET_ARCH", "avr") {
        println!("cargo::rustc-link-arg=--entry=main");
    }
}
