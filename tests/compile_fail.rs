//! Misuse is a compile error, in our own words.
//!
//! Each case is built as a program of a scratch crate, because an inline `const` assertion fires
//! in `cargo build` and not in `cargo check`. Only our message is matched: a snapshot of the whole
//! diagnostic would differ with the compiler's version and with whether `rust-src` is installed.

use std::{fs, path::Path, process::Command};

const ODD_SNAIL: &str = "a snail needs an odd side";
const NARROW: &str = "the cell type is too narrow for this snail";
const ODD_TORNADO: &str = "a tornado needs an odd side";

/// A program's body, and the error that it must give.
const CALLS: [(&str, Option<&str>); 14] = [
    ("snail::fill(&mut Grid::<u8, 15>::filled(0))", None),
    ("snail::fill(&mut Grid::<u8, 4>::filled(0))", Some(ODD_SNAIL)),
    ("snail::fill(&mut Grid::<u8, 0>::filled(0))", Some(ODD_SNAIL)),
    ("snail::table::<u8, 4>()", Some(ODD_SNAIL)),
    ("snail::table::<u8, 0>()", Some(ODD_SNAIL)),
    ("snail::fill(&mut Grid::<u8, 17>::filled(0))", Some(NARROW)),
    ("snail::table::<u16, 257>()", Some(NARROW)),
    ("tornado::run(&mut Grid::<u8, 1>::filled(0))", None),
    ("tornado::run(&mut Grid::<u8, 4>::filled(0))", Some(ODD_TORNADO)),
    ("tornado::run(&mut Grid::<u8, 0>::filled(0))", Some(ODD_TORNADO)),
    ("tornado::outflow::<u8, 4>(|_, _| 0)", Some(ODD_TORNADO)),
    ("tornado::outflow::<u8, 0>(|_, _| 0)", Some(ODD_TORNADO)),
    ("tornado::Tornado::STANDARD.stepper(&mut Grid::<u8, 4>::filled(0))", Some(ODD_TORNADO)),
    ("Grid::<(), 1, { 1 << 32 }>::filled(()).size()", Some("a side of a grid must fit in a u32")),
];

/// The arguments of `Stencil::new`, and the error that they must give.
const STENCILS: [(&str, Option<&str>); 6] = [
    ("&[(0, 3, 60), (0, -1, 40)], 100, (1, 0)", None),
    ("&[(0, 1, 60), (0, -1, 65)], 100, (1, 0)", Some("add up to more than its denominator")),
    ("&[], 0, (1, 0)", Some("the stencil's denominator is zero")),
    ("&[(0, 1, 1), (0, 1, 2)], 100, (1, 0)", Some("the stencil repeats an offset")),
    ("&[(0, 0, 1)], 100, (1, 0)", Some("the stencil puts sand on the lifted cell")),
    ("&[(0, 4, 1)], 100, (1, 0)", Some("the stencil reaches farther than 3 cells")),
];

#[test]
fn misuse_is_refused_at_compile_time() {
    let (ours, root) = (env!("CARGO_MANIFEST_DIR"), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let scratch = root.join("compile-fail");
    fs::create_dir_all(scratch.join("src")).unwrap();
    let manifest = format!(
        "package = {{ name = 'user', edition = '2024' }}\n\
         dependencies.spiral-grid.path = '{ours}'\n[workspace]"
    );
    fs::write(scratch.join("Cargo.toml"), manifest).unwrap();
    fs::copy(Path::new(ours).join("Cargo.lock"), scratch.join("Cargo.lock")).unwrap();

    let stencils = STENCILS.map(|(arguments, error)| {
        let body = format!(
            "{{ struct S; impl Scatter for S {{ const STENCIL: Stencil = Stencil::new({arguments}); }}
             tornado::Tornado::<S>::new(Orientation::ULAM) }}"
        );
        (body, error)
    });
    for (body, error) in CALLS.map(|(body, error)| (body.into(), error)).into_iter().chain(stencils)
    {
        let program = format!("use spiral_grid::*;\nfn main() {{ let _ = {body}; }}");
        fs::write(scratch.join("src/main.rs"), program).unwrap();
        let build = Command::new(env!("CARGO"))
            .args(["build", "--offline", "--target-dir", "target"])
            .env("CARGO_INCREMENTAL", "0")
            .current_dir(&scratch)
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&build.stderr);
        assert_eq!(build.status.success(), error.is_none(), "{body}\n{said}");
        assert!(said.contains(error.unwrap_or_default()), "{body}\n{said}");
    }
}
