//! Misuse is a compile error, in our own words.
//!
//! Each case is a program of a scratch crate, and one `cargo build` tries them all: an inline
//! `const` assertion does not fire in `cargo check`. Only our message is matched: a snapshot of the
//! whole diagnostic would differ with the compiler's version and with whether `rust-src` is
//! installed. To add a case, add a row to one of the tables.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

const ODD_SNAIL: &str = "a snail needs an odd side";
const NARROW: &str = "the cell type is too narrow for this snail";
const ODD_TORNADO: &str = "a tornado needs an odd side";

/// A program's body, and the error that it must give.
const CALLS: &[(&str, Option<&str>)] = &[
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
    ("tornado::Tornado::STANDARD.owned_stepper(Grid::<u8, 4>::filled(0))", Some(ODD_TORNADO)),
    ("Grid::<(), 1, { 1 << 32 }>::filled(()).size()", Some("a side of a grid must fit in a u32")),
    (
        "Around::circle(Position::new(8, 8))
            .led_table::<u8, 257>(Size::square(17), Wiring::rows(Corner::TopLeft))",
        Some(NARROW_LED),
    ),
    ("Nearest::by_edge([0; 4], [1; 4])", Some("takes cells of two or three components")),
    ("Around::circle([0.5_f32, 1.0])", Some("use `spiral_grid::Nearest`")),
    ("Around::sphere((0.5_f64, 1.0, 2.0))", Some("use `spiral_grid::Nearest`")),
    ("Nearest::by_middle([0.5_f32, 1.0], [1.0, 1.0])", Some("floor(position / side * size)")),
    ("|zone: Around<around::Sphere, [i32; 3]>| zone.walk()", Some(IN_SPACE)),
    ("{ struct Scan(around::Walk<around::Sphere, [i32; 3]>); }", Some(IN_SPACE)),
    ("|grid: Grid<u8, 3>, at: Point| grid[at]", Some(ROW_FIRST)),
    ("|grid: Grid<u8, 3>, at: Point| grid.around(Around::circle(at)).count()", Some(ROW_FIRST)),
    ("|grid: View<u8>, at: Point| grid.rows_in(Around::circle(at)).count()", Some(ROW_FIRST)),
    (
        "|mut grid: Grid<u8, 3>, at: Point| grid.rows_in_mut(Around::circle(at)).count()",
        Some(ROW_FIRST),
    ),
    ("|at: Point| Around::circle(at).inside(Size::square(3))", Some(ROW_FIRST)),
    ("|at: Point| Around::circle((at.y, at.x)).inside(Size::square(3))", None),
];

/// An x, y type that converts to and from an array, as those of glam and embedded-graphics do.
const POINT: &str = "
    #[derive(Clone, Copy)] struct Point { x: i32, y: i32 }
    impl From<[i32; 2]> for Point { fn from([x, y]: [i32; 2]) -> Self { Self { x, y } } }
    impl From<Point> for [i32; 2] { fn from(at: Point) -> Self { [at.x, at.y] } }";

/// The type and value of a `static`, where `WIDE` is 8 × 32, and the error that they must give.
const STATICS: &[(&str, Option<&str>)] = &[
    ("[u8; 256] = WIDE.led_table(PANEL)", None),
    ("Grid<u8, 8, 32> = WIDE.index_table()", None),
    ("Grid<u8, 8, 32> = WIDE.number_table()", Some(NARROW_TABLE)),
    (
        "[u8; 257] = Spiral::inward(Size::new(1, 257), Orientation::ULAM).led_table(PANEL)",
        Some(NARROW_TABLE),
    ),
    ("[u16; 255] = WIDE.led_table(PANEL)", Some(WRONG_LENGTH)),
    ("[u16; 257] = WIDE.led_table(PANEL)", Some(WRONG_LENGTH)),
    ("Grid<u16, 32, 8> = WIDE.number_table()", Some(WRONG_SIDES)),
    ("Grid<u16, 8, 31> = WIDE.index_table()", Some(WRONG_SIDES)),
    ("Grid<u16, 9, 32> = WIDE.index_table()", Some(WRONG_SIDES)),
    ("[[i8; 2]; 5] = Around::diamond([0_i8, 0]).radius(1).table()", None),
    ("[[i8; 2]; 6] = Around::diamond([0_i8, 0]).radius(1).table()", Some(TOO_FEW)),
    (
        "[u16; 257] = Around::circle(Position::new(7, 7)).led_table(WIDE.size(), PANEL)",
        Some(TOO_FEW),
    ),
    (
        "[u8; 289] = Around::square(Position::new(8, 8)).led_table(Size::square(17), PANEL)",
        Some(NARROW_LED),
    ),
    (
        "[u8; 9] = Around::square(Position::new(16, 8)).led_table(Size::square(17), PANEL)",
        Some(NARROW_LED),
    ),
];
const TOO_FEW: &str = "there are too few cells for a table of this length";
const NARROW_LED: &str = "the cell type is too narrow for the number of an LED";
const ROW_FIRST: &str = "for a point with x and y, write `(at.y, at.x)`";
const IN_SPACE: &str = "write `Around3<Sphere, P>`";
const NARROW_TABLE: &str = "too narrow for the last number of this table";
const WRONG_LENGTH: &str = "the table's length is not the spiral's number of cells";
const WRONG_SIDES: &str = "the table's rows and columns are not the spiral's";

/// Our helpers, which a bound must not bring within reach.
const HELPERS: &[&str] = &[
    "fn f<T: CellType>() -> T { T::narrow(300) }",
    "fn f<C: Coordinates>() -> C { C::unpack(0) }",
    "fn f<I: around::Integer>(i: I) -> I { i.plus(1) }",
    "fn f<G: GridIndex>(at: G) { at.row_col(); }",
];

/// The arguments of `Stencil::new`, and the error that they must give.
const STENCILS: &[(&str, Option<&str>)] = &[
    ("&[(0, 3, 60), (0, -1, 40)], 100, (1, 0)", None),
    ("&[(0, 1, 60), (0, -1, 65)], 100, (1, 0)", Some("add up to more than its denominator")),
    ("&[], 0, (1, 0)", Some("the stencil's denominator is zero")),
    ("&[(0, 1, 1), (0, 1, 2)], 100, (1, 0)", Some("the stencil repeats an offset")),
    ("&[(0, 0, 1)], 100, (1, 0)", Some("the stencil puts sand on the lifted cell")),
    ("&[(0, 4, 1)], 100, (1, 0)", Some("the stencil reaches farther than 3 cells")),
];

/// Every case, as an expression and the error that it must give.
fn cases() -> Vec<(String, Option<&'static str>)> {
    let stencils = STENCILS.iter().map(|&(arguments, error)| {
        let body = format!(
            "{{ struct S; impl Scatter for S {{ const STENCIL: Stencil = Stencil::new({arguments}); }}
             tornado::Tornado::<S>::new(Orientation::ULAM) }}"
        );
        (body, error)
    });
    let statics = STATICS.iter().map(|&(table, error)| {
        let body = format!(
            "{{ const WIDE: Spiral = Spiral::outward(Size::new(8, 32), Orientation::ULAM);
             const PANEL: Wiring = Wiring::rows(Corner::TopLeft); static TABLE: {table}; &TABLE }}"
        );
        (body, error)
    });
    let helpers = HELPERS.iter().map(|function| (format!("{{ {function} }}"), Some("is private")));
    let calls = CALLS.iter().map(|&(body, error)| (body.into(), error));
    calls.chain(stencils).chain(statics).chain(helpers).collect()
}

/// Builds each expression as the program `case_N`, going on past those that fail.
fn build<'a>(bodies: impl Iterator<Item = &'a String>) -> Output {
    let ours = env!("CARGO_MANIFEST_DIR");
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compile-fail");
    let programs = scratch.join("src/bin");
    if scratch.join("src").exists() {
        fs::remove_dir_all(scratch.join("src")).unwrap();
    }
    fs::create_dir_all(&programs).unwrap();
    let manifest = format!(
        "package = {{ name = 'user', edition = '2024' }}\n\
         dependencies.spiral-grid.path = '{ours}'\n\
         profile.dev.debug = false\n[workspace]"
    );
    fs::write(scratch.join("Cargo.toml"), manifest).unwrap();
    fs::copy(Path::new(ours).join("Cargo.lock"), scratch.join("Cargo.lock")).unwrap();
    for (n, body) in bodies.enumerate() {
        let program = format!("use spiral_grid::*;{POINT}\nfn main() {{ let _ = {body}; }}");
        fs::write(programs.join(format!("case_{n}.rs")), program).unwrap();
    }
    Command::new(env!("CARGO"))
        .args(["build", "--offline", "--keep-going", "--message-format", "json"])
        .args(["--target-dir", "target"])
        .env("CARGO_INCREMENTAL", "0")
        .current_dir(&scratch)
        .output()
        .unwrap()
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn misuse_is_refused_at_compile_time() {
    let cases = cases();
    let output = build(cases.iter().map(|(body, _)| body));
    let reports: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .map(Result::unwrap)
        .collect();
    let cargo_said = String::from_utf8_lossy(&output.stderr);

    for (n, (body, error)) in cases.iter().enumerate() {
        let name = format!("case_{n}");
        let own = || reports.iter().filter(|report| report["target"]["name"] == name);
        let is_built = own().any(|report| report["reason"] == "compiler-artifact");
        let said: String =
            own().filter_map(|report| report["message"]["rendered"].as_str()).collect();
        assert_eq!(is_built, error.is_none(), "{name}: {body}\n{said}\n{cargo_said}");
        assert!(said.contains(error.unwrap_or_default()), "{name}: {body}\n{said}\n{cargo_said}");
    }
}
