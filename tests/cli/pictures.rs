use std::fs;
use std::path::Path;

use crate::{Ran, SAMPLE, rows, run, run_on};

fn run_drawing(args: &str, path: &Path, input: &str) -> Ran {
    let args: Vec<_> = args.split(' ').chain(["--svg", path.to_str().unwrap()]).collect();
    run_on(&args, [input.as_bytes()].into_iter())
}

/// The texts of the picture, which must be well-formed, self-contained and under 2 MB.
fn texts(args: &str, input: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    assert_eq!(run_drawing(args, &path, input).output(), run(args, input).output());
    let svg = fs::read_to_string(path).unwrap();
    assert!(svg.len() < 2_000_000 && !["href", "NaN", "inf"].iter().any(|bad| svg.contains(bad)));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

#[test]
fn a_small_tornado_shows_every_cell_before_and_after_on_one_scale() {
    assert_eq!(
        texts("tornado", SAMPLE).join("|"),
        "Tornado, 3 × 3|Outflow: 3,356 of 3,600|Before: 3,600|100|200|300|400|0|500|600|700|800|\
         After: 244|0|0|0|75|148|3|6|12|0|0|sand a cell|800"
    );
    assert_eq!(texts("tornado", "1 0")[1], "Outflow: 0 of 0");
}

#[test]
fn a_small_path_shows_every_number() {
    let found = texts("walk 2x3 --inward --reverse --skip 1", "");
    assert_eq!(found[1..7].join("|"), "From 2 at (1, 1), ringed, to 6 at (0, 0)|2|3|4|5|6");
    assert_eq!(texts("walk 0x0", "")[1], "No cells");
    assert_eq!(texts("snail 1 1", "")[2], "1");
    assert!(texts("walk --from -7,9 --take 2", "")[1].ends_with("2 at (-8, 9)"));
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn side_999_stays_small() {
    let mut random = fastrand::Rng::with_seed(7);
    let sand: Vec<u64> = (0..999 * 999).map(|_| random.u64(..1000).pow(3)).collect();
    assert!(texts("tornado", &rows(&sand)).iter().any(|text| text.contains("mean of blocks")));
    for args in ["snail 999 5 --no-table", "walk 999x999 --from -3,500 --count"] {
        assert!(texts(args, "").contains(&"998,001".to_owned()));
    }
}

#[test]
fn a_failure_leaves_the_old_file_whole_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    fs::write(&path, "old").unwrap();
    run_drawing("tornado", &path, "4").refused("even");
    run_drawing("snail 99999 1", &path, "").refused("too many to draw");
    run_drawing("snail 3", &folder.path().join("no/such.svg"), "").refused("cannot write");
    run_drawing("snail 3", folder.path(), "").refused("cannot write");
    if cfg!(unix) {
        // A limit on the size of files makes the write itself fail part of the way.
        let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" snail 9 --svg \"$1\"";
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", script, env!("CARGO_BIN_EXE_spiral-grid")]).arg(&path).output();
        assert!(String::from_utf8(output.unwrap().stderr).unwrap().contains("cannot write"));
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file.svg"), folder.path().join("link.svg"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    run_drawing("snail 3", &link, "").output();
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().starts_with("<svg"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_diamond_has_arrows_and_a_circle_only_numbers() {
    for (shape, title, arrows) in [("diamond", "Diamond", 12), ("circle", "Circle", 0)] {
        let args = format!("walk --shape {shape} --radius 2");
        let found = texts(&args, "");
        assert_eq!(found[0], format!("{title} of radius 2"));
        assert!(found[2..15].iter().cloned().eq((1..=13).map(|number| number.to_string())));
        let svg = run(&format!("{args} --svg -"), "").output();
        assert_eq!(svg.matches("rotate(").count(), arrows);
    }
    let numbered = run("walk --radius 1 --first -1001 --skip 1 --svg -", "").output();
    assert!(numbered.contains("From -1,000 at (-1, 0), ringed, to -993 at (-1, -1)"));
}

#[test]
fn large_diamonds_and_circles_stay_small_or_are_refused() {
    assert!(texts("walk --shape circle --radius 32 --count", "").contains(&"3,209".to_owned()));
    assert!(texts("walk --shape diamond --radius 500 --count", "").contains(&"501,001".to_owned()));
    assert!(texts("walk 1x9000 --shape circle --count", "").contains(&"9,000".to_owned()));
    // To count one of these circles would take many seconds.
    for flags in [
        "--radius 2000000000",
        "--radius 2000000000 --reverse --index 5,5",
        "--take 4000000000000000000",
        "3000000000x3000000000 --skip 7",
    ] {
        run(&format!("walk --shape circle {flags} --svg -"), "").refused("too many to draw");
    }
    // This diamond has 3,202,981 cells.
    run("walk --shape diamond --radius 1265 --skip 2980 --svg -", "").refused("too many to draw");
    for (flags, last) in [("--skip 3202980", "to 3,202,981 at"), ("--take 5", "to 5 at")] {
        let svg = run(&format!("walk --shape diamond --radius 1265 {flags} --svg -"), "").output();
        assert!(svg.contains(last), "{svg}");
    }
}

#[test]
fn labels_of_sand_have_more_than_a_digit_between_them() {
    for (side, sand) in [(9, 1000), (13, 100), (15, 100)] {
        let svg = run("tornado --svg -", rows(&vec![sand; side * side])).output();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let label = sand.to_string();
        let labels: Vec<_> = (document.descendants())
            .filter(|node| node.has_attribute("font-size") && node.text() == Some(&label))
            .collect();
        let number = |index: usize, name| labels[index].attribute(name).unwrap().parse::<f64>();
        let pitch = number(1, "x").unwrap() - number(0, "x").unwrap();
        // A digit of Helvetica or Arial is this wide.
        let digit = 0.556 * number(0, "font-size").unwrap();
        assert!(pitch > digit * (label.len() as f64 + 1.5), "side {side}: {pitch}, {digit}");
    }
}
