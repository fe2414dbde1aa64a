//! Spirals that others have published. They are not ours to ship, so the test needs their folder.

use std::{env, fs, path::Path};

use serde_json::Value;
use spiral_grid::{Around, Offset, Orientation, Size, Spiral};

use crate::around::{Case, Kind};
use crate::cells;

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

fn numbers(value: &Value) -> Vec<i64> {
    list(value).map(|n| n.as_i64().unwrap()).collect()
}

fn orientation(case: &Value) -> Orientation {
    let named = |name: String, field: &str| case[field] == name.to_lowercase();
    let orientation = Orientation::ALL.into_iter().find(|way| {
        named(format!("{:?}", way.heading), "heading") && named(format!("{:?}", way.turn), "turn")
    });
    orientation.unwrap()
}

fn check(case: &Value) {
    let orientation = orientation(case);
    if case["kind"] == "plane" {
        let plane = Spiral::plane(orientation);
        for point in list(&case["points"]).map(numbers) {
            let (index, at) = (point[0] as u64, Offset::new(point[1], point[2]));
            assert_eq!((plane.offset(index), plane.index(at)), (Some(at), Some(index)), "{case}");
        }
        return;
    }

    let side = |name: &str| case[name].as_u64().unwrap() as u32;
    let (size, start) = (Size::new(side("rows"), side("cols")), numbers(&case["start"]));
    let path = cells(if case["flow"] == "inward" {
        Spiral::inward(size, orientation)
    } else {
        Spiral::outward_from(size, Offset::new(start[0], start[1]), orientation)
    });
    assert_eq!(path.len() as u64, size.area());
    if case["kind"] == "order" {
        let expected: Vec<_> = list(&case["cells"]).map(numbers).map(|at| (at[0], at[1])).collect();
        assert_eq!(path, expected, "{case}");
    } else {
        for (number, (row, col)) in (case["first"].as_i64().unwrap()..).zip(path) {
            assert_eq!(case["table"][row as usize][col as usize], number, "{case}");
        }
    }
}

fn check_shape(kind: Kind, case: &Value) {
    let point = |value| crate::oracle::point((numbers(value)[0], numbers(value)[1]));
    let all = Case::new(kind, point(&case["centre"])).oriented(orientation(case));
    let ours = case["beyond"].as_u64().map_or(all, |radius| all.beyond(radius as u32)).ours();
    let expected: Vec<_> = list(&case["cells"]).map(point).collect();
    assert_eq!(ours.walk().take(expected.len()).collect::<Vec<_>>(), expected, "{case}");
    assert!((0..).zip(expected).all(|(index, at)| ours.index(at) == Some(index)), "{case}");
}

fn published(file: &str) -> Value {
    let folder = env::var_os("SPIRAL_GRID_CASES").expect("SPIRAL_GRID_CASES names the folder");
    serde_json::from_str(&fs::read_to_string(Path::new(&folder).join(file)).unwrap()).unwrap()
}

#[test]
#[ignore = "set SPIRAL_GRID_CASES to the folder of published cases"]
fn published_spirals_match() {
    let cases = published("spirals.json");
    assert!(list(&cases).map(check).count() > 0);
}

#[test]
#[ignore = "set SPIRAL_GRID_CASES to the folder of published cases"]
fn published_shapes_match() {
    let cases = published("shapes.json");
    assert!(list(&cases).count() > 0);
    for case in list(&cases) {
        match (case["kind"].as_str().unwrap(), case["shape"].as_str().unwrap()) {
            ("order", "square") => check_shape(Kind::SQUARE, case),
            ("order", "diamond") => check_shape(Kind::DIAMOND, case),
            ("order", "circle") => check_shape(Kind::CIRCLE, case),
            ("counts", "circle") => {
                for pair in list(&case["counts"]).map(numbers) {
                    let circle = Around::circle([0, 0]).radius_squared(pair[0] as u64);
                    assert_eq!(circle.len(), pair[1] as u64, "{circle:?}");
                }
            }
            other => panic!("a case of an unknown kind: {other:?}"),
        }
    }
}
