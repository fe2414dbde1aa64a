//! Links for the board, and asks the naive oracle for the values that the checks expect.

use std::{env, fs, path::PathBuf};

#[path = "src/cases.rs"]
mod cases;
#[path = "../../tests/oracle/mod.rs"]
mod oracle;

use cases::{CENTRE, COLS, Digest, ROWS, Sand};
use oracle::{CROSSWIND, Cell, Outcome, Point, Rule, STANDARD, Shape, Stop, TORNADO, Way};

/// In the order of `Orientation::ALL`.
fn ways() -> impl Iterator<Item = Way> {
    let steps = [(-1, 0), (0, 1), (1, 0), (0, -1)];
    [true, false].into_iter().flat_map(move |clockwise| steps.map(|step| (step, clockwise)))
}

fn cells(cells: impl IntoIterator<Item = Cell>) -> Digest {
    cells.into_iter().fold(Digest::NEW, Digest::cell)
}

fn grid(side: usize, sand: Sand) -> Vec<u64> {
    (0..side * side).map(|i| sand.at(i / side, i % side)).collect()
}

fn run(side: usize, sand: Sand, largest: u64, rule: Rule, way: Way) -> Outcome {
    oracle::tornado(&grid(side, sand), largest, rule, way, |_, _| ())
}

fn finished(outcome: Outcome) -> Digest {
    assert_eq!(outcome.stop, None);
    Digest::NEW.all(outcome.grid).mix(outcome.outflow)
}

/// In the order of `around::all_pass`, and last the difference.
fn around(shape: Shape) -> [u64; 4] {
    let cell = |[row, col]: [i16; 2]| (row.into(), col.into());
    let distance = |radius: u32| shape.distance((radius.into(), 0));
    let kept = |centre, distances, way| {
        oracle::around(shape, cell(centre), cases::BORDER.map(cell), distances, way)
    };
    let zone =
        |centre, way| kept(centre, distance(cases::BEYOND) + 1..=distance(cases::RADIUS), way);
    let (here, moved) = (zone(cases::MIDDLE, oracle::SNAIL), zone(cases::MOVED, oracle::SNAIL));
    [
        cells(ways().flat_map(|way| zone(cases::MIDDLE, way))).0,
        cells(here.iter().rev().copied()).0,
        cells(kept(cases::AFAR, 0..=i128::MAX, oracle::SNAIL)).0,
        cells(moved.into_iter().filter(|cell| !here.contains(cell))).0,
    ]
}

fn points<const D: usize>(points: &[Point]) -> u64 {
    Digest::NEW.all(points.iter().flat_map(|at| &at[..D]).map(|&part| part as u64)).0
}

fn point<const D: usize>(cell: [i16; D]) -> Point {
    std::array::from_fn(|axis| cell.get(axis).map_or(0, |&part| part.into()))
}

fn wide_and_in_space() -> [(&'static str, u64); 7] {
    let near = |centre, border, levels| {
        oracle::near(Shape::Circle, centre, border, &levels, oracle::SNAIL)
    };
    let centre = [point(cases::MIDDLE), point(cases::CORNER)];
    let levels = i128::from(cases::BEYOND_SQUARED) + 1..=cases::RADIUS.pow(2).into();
    let wide = near(centre, cases::BORDER.map(point), levels);
    let distance = |&at| (Shape::Circle.length(oracle::offset(centre, at)) - 1).isqrt() as u64 + 1;
    let ripple = near([[7, 7, 0], [8, 8, 0]], [[0; 3], [15, 15, 0]], 0..=i128::MAX);
    let levels = 0..=cases::BALL_RADIUS.pow(2).into();
    let ball = near([point(cases::BALL); 2], cases::BOX.map(point), levels);
    let offset = |at| oracle::offset([point(cases::BALL); 2], at);
    let mut cylinder: Vec<_> = oracle::every_cell(cases::BOX.map(point)).collect();
    cylinder.retain(|&at| {
        let (flat, height) = oracle::upright(1, offset(at));
        height.abs() <= 2 && Shape::Circle.length(flat) <= cases::BALL_RADIUS.pow(2).into()
    });
    cylinder.sort_by(|&a, &b| oracle::compare_columns(1, oracle::SNAIL, offset(a), offset(b)));
    let rule = oracle::FromPoint {
        axes: 2,
        to_middle: true,
        point: point(cases::POINT),
        size: point(cases::TILE),
    };
    let tiles = rule.sorted(cases::BORDER.map(point), cases::POINT_RADIUS.into());
    [
        ("CYLINDER", points::<3>(&cylinder)),
        ("TILES", points::<2>(&tiles)),
        ("WIDE_WALK", points::<2>(&wide)),
        ("WIDE_DISTANCES", Digest::NEW.all(wide.iter().map(distance)).0),
        ("WIDE_TABLE", points::<2>(&wide[..cases::TABLE_LEN])),
        ("RIPPLE", Digest::NEW.all(ripple.iter().map(|at| (16 * at[0] + at[1]) as u64)).0),
        ("BALL", points::<3>(&ball)),
    ]
}

fn expected() -> Vec<(&'static str, u64)> {
    let far = oracle::plane((0, 0), oracle::SNAIL).nth(cases::FAR_INDEX as usize).unwrap();
    let crosswinds = ways().map(|way| finished(run(11, cases::JUDGE, 65_535, CROSSWIND, way)).0);

    let mut moves = Digest::NEW;
    oracle::tornado(&grid(7, cases::JUDGE), 65_535, STANDARD, TORNADO, |made, state| {
        moves = moves.cell(made.cell).mix(made.lifted).mix(state.outflow);
        moves = made.deposits.iter().fold(moves, |sum, &(to, part)| sum.cell(to).mix(part));
    });

    let stopped = run(15, cases::BYTES, 255, STANDARD, TORNADO);
    let Some(Stop::CellFull(full)) = stopped.stop else { panic!("this case must overflow") };
    let fullest = oracle::tornado(&vec![1000; 499 * 499], 65_535, STANDARD, TORNADO, |_, _| ());

    let (rows, cols) = cases::PANEL;
    let wipe: Vec<Cell> = oracle::inward(rows, cols, oracle::SNAIL).into_iter().rev().collect();
    let number = |i| wipe.iter().position(|&at| at == (i / cols, i % cols)).unwrap() as u64 + 1;
    let led = |&(row, col): &Cell| (col * rows + [row, rows - 1 - row][col as usize % 2]) as u64;

    vec![
        ("SNAIL", Digest::NEW.all(oracle::snail(15)).0),
        ("FAR", Digest::NEW.cell(far).0),
        ("PLANE", cells(ways().flat_map(|way| oracle::plane((0, 0), way).take(81))).0),
        ("OUTWARD", cells(ways().flat_map(|way| oracle::outward(ROWS, COLS, CENTRE, way))).0),
        ("INWARD", cells(ways().flat_map(|way| oracle::inward(ROWS, COLS, way))).0),
        ("NUMBERS", Digest::NEW.all((0..rows * cols).map(number)).0),
        ("LEDS", Digest::NEW.all(wipe.iter().map(led)).0),
        ("PANEL", cells(wipe.iter().copied()).0),
        ("STANDARD", finished(run(31, cases::JUDGE, 65_535, STANDARD, TORNADO)).0),
        ("WIDE", finished(run(13, cases::PILES, u64::MAX, STANDARD, TORNADO)).0),
        ("HEAVY", finished(run(31, cases::HEAPS, 65_535, STANDARD, TORNADO)).0),
        ("CROSSWIND", Digest::NEW.all(crosswinds).0),
        ("MOVES", moves.0),
        ("OVERFLOW", Digest::NEW.all(stopped.grid).mix(stopped.outflow).cell(full).0),
        ("OUTFLOW", run(261, cases::JUDGE, 65_535, STANDARD, TORNADO).outflow),
        ("HEADLINE", fullest.outflow),
    ]
}

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let constants = expected()
        .into_iter()
        .chain(wide_and_in_space())
        .map(|(name, n)| format!("pub const {name}: u64 = {n};"));
    let shapes =
        [("SQUARE", Shape::Square), ("DIAMOND", Shape::Diamond), ("CIRCLE", Shape::Circle)]
            .map(|(name, shape)| format!("pub const {name}: [u64; 4] = {:?};", around(shape)));
    fs::write(out.join("expected.rs"), constants.chain(shapes).collect::<Vec<_>>().join("\n"))
        .unwrap();

    let (memory, arguments): (_, &[_]) = match env::var("TARGET").unwrap().as_str() {
        "thumbv6m-none-eabi" => ("microbit", &["-Tlink.x"]),
        "thumbv7em-none-eabihf" => ("mps2", &["-Tlink.x"]),
        "riscv32imac-unknown-none-elf" => ("virt", &["-Tmemory.x", "-Tlink.x"]),
        "avr-none" => {
            let halt = fs::canonicalize("src/board/halt.s").unwrap();
            return println!("cargo::rustc-link-arg={}", halt.display());
        }
        other => panic!("there is no board for {other}; use no_std_check/run"),
    };
    fs::copy(format!("memory/{memory}.x"), out.join("memory.x")).unwrap();
    println!("cargo::rustc-link-search={}", out.display());
    for argument in arguments {
        println!("cargo::rustc-link-arg={argument}");
    }
}
