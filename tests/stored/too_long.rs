//! TOML's reader leaves it to the type to notice that an array is too long.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use spiral_grid::around::Circle;
use spiral_grid::tornado::{Progress, Tornado};
use spiral_grid::{Around, Grid, Offset, Orientation, Position, Size, Spiral};
use toml::de::ValueDeserializer;

use crate::refused;

/// Reads the text of a TOML value. A `toml::Value` will not do, as it checks lengths itself.
fn read<T: DeserializeOwned>(value: &Value) -> Result<T, toml::de::Error> {
    let text = toml::Value::try_from(value).unwrap().to_string();
    T::deserialize(ValueDeserializer::parse(&text).unwrap())
}

/// The JSON pointer of every array in `value`.
fn arrays(value: &Value) -> Vec<String> {
    let (mut found, parts): (_, Vec<_>) = match value {
        Value::Array(items) => {
            (vec![String::new()], (0..items.len()).map(|at| at.to_string()).zip(items).collect())
        }
        Value::Object(fields) => (vec![], fields.keys().cloned().zip(fields.values()).collect()),
        _ => (vec![], vec![]),
    };
    for (key, part) in parts {
        found.extend(arrays(part).iter().map(|rest| format!("/{key}{rest}")));
    }
    found
}

/// Checks that `stored` opens as `value`, and is refused if any one of its arrays has its last item
/// twice. The arrays at `sequences` are refused with messages of their own.
#[track_caller]
fn only_exact<T: Serialize + DeserializeOwned + Debug>(
    value: &T,
    stored: &Value,
    sequences: &[&str],
) {
    // A `Walk` has no `PartialEq`, so the two are compared as they are written.
    assert_eq!(json!(read::<T>(stored).unwrap()), json!(value));
    for pointer in arrays(stored) {
        let mut longer = stored.clone();
        let items = longer.pointer_mut(&pointer).unwrap().as_array_mut().unwrap();
        let why = format!("an array is too long, expected length {}", items.len());
        items.push(items.last().unwrap().clone());
        let from_toml = read::<T>(&longer).expect_err(&pointer).to_string();
        let from_json = serde_json::from_str::<T>(&longer.to_string()).unwrap_err().to_string();
        if !sequences.contains(&pointer.as_str()) {
            assert!(from_toml.contains(&why), "{pointer}: {from_toml}");
            assert!(from_json.contains(&why), "{pointer}: {from_json}");
        }
    }
}

#[test]
fn a_cell_in_space_is_not_the_centre_of_a_circle() {
    let circle = Around::circle([0, 0]);
    let text = toml::to_string(&circle).unwrap().replace("[0, 0]", "[0, 0, 7]");
    let error = toml::from_str::<Around<Circle, [i32; 2]>>(&text).unwrap_err();
    assert_eq!(error.message(), "an array is too long, expected length 2");
    assert_eq!(&text[error.span().unwrap()], "[0, 0, 7]");
}

#[test]
fn an_extra_item_of_any_kind_is_refused() {
    for extra in [json!("7"), json!(true), json!(0.5), json!([]), json!([7]), json!({})] {
        let error = read::<Position>(&json!([1, 2, extra])).unwrap_err();
        assert!(error.message().contains("too long"), "{extra}: {error}");
    }
    for json in ["[1,2,null]", "[1,2,[]]", "[1,2,[null]]"] {
        refused::<Position>(json, "too long");
    }
}

#[test]
fn plain_structs_refuse_an_extra_item() {
    only_exact(&Position::new(1, 2), &json!([1, 2]), &[]);
    only_exact(&Offset::new(-1, 2), &json!([-1, 2]), &[]);
    only_exact(&Size::new(1, 2), &json!([1, 2]), &[]);
    only_exact(&Orientation::SNAIL, &json!(["up", "clockwise"]), &[]);
    only_exact(&Progress { moves: 1, outflow: 2 }, &json!([1, 2]), &[]);
}

#[test]
fn spirals_and_walks_refuse_an_extra_item_anywhere() {
    let (size, snail) = (Size::new(3, 4), Orientation::SNAIL);
    let stored = |kind| json!([kind, ["up", "clockwise"], false]);
    let outward = Spiral::outward_from(size, Offset::new(-1, 2), snail);
    only_exact(&outward, &stored(json!({ "outward": [[3, 4], [-1, 2]] })), &[]);
    only_exact(&Spiral::plane(snail), &stored(json!("plane")), &[]);
    let walk = Spiral::inward(size, snail).range(2..9);
    only_exact(&walk, &json!([stored(json!({ "inward": [[3, 4]] })), 2, 9]), &[]);
}

#[test]
fn every_around_refuses_an_extra_item_anywhere() {
    let flat = |shape| json!([shape, [1, 2], ["up", "clockwise"], 1, [[3, 4], [5, 6]]]);
    let square = Around::square([1, 2]).radius(5).beyond(1).within([3, 4], [5, 6]);
    let diamond = Around::diamond([1, 2]).radius(5).beyond(1).within([3, 4], [5, 6]);
    let circle = Around::circle([1, 2]).radius(5).beyond(1).within([3, 4], [5, 6]);
    only_exact(&square, &flat(json!({ "square": [5] })), &[]);
    only_exact(&diamond, &flat(json!({ "diamond": [5] })), &[]);
    only_exact(&circle, &flat(json!({ "circle": [25] })), &[]);
    only_exact(&square.spanning([9, 0]), &flat(json!({ "wide_square": [5, [9, 0]] })), &[]);
    only_exact(&diamond.spanning([9, 0]), &flat(json!({ "wide_diamond": [5, [9, 0]] })), &[]);

    // TOML has no none to put in an array, so where `beyond` is unset the struct is a table.
    let table = |shape, centre| json!({ "shape": shape, "centre": centre, "orientation": ["up", "clockwise"] });
    let band = Around::circle([1, 2]).radius(5).beyond_squared(3);
    only_exact(&band, &table(json!({ "circle_band": [25, 3] }), json!([1, 2])), &[]);
    let wide = table(json!({ "wide_circle": [25, 3, [9, 0]] }), json!([1, 2]));
    only_exact(&band.spanning([9, 0]), &wide, &[]);
    let sphere = Around::sphere([1, 2, 3]).radius(5).beyond_squared(3);
    only_exact(&sphere, &table(json!({ "sphere": [25, 3] }), json!([1, 2, 3])), &[]);

    let solid = |shape| json!([shape, [1, 2, 3], ["up", "clockwise"], 1, [[4, 5, 6], [7, 8, 9]]]);
    let cube = Around::cube([1, 2, 3]).radius(5).beyond(1).within([4, 5, 6], [7, 8, 9]);
    let octahedron = Around::octahedron([1, 2, 3]).radius(5).beyond(1).within([4, 5, 6], [7, 8, 9]);
    only_exact(&cube, &solid(json!({ "cube": [5] })), &[]);
    only_exact(&octahedron, &solid(json!({ "octahedron": [5] })), &[]);
}

#[test]
fn a_tornado_refuses_an_extra_item_anywhere() {
    let stepper = Tornado::STANDARD.owned_stepper(Grid::<u8, 1>::filled(7));
    let stencil = json!([json!(stepper)["stencil"]["shares"], 100, [1, 0]]);
    let stored = json!([stencil, ["left", "anticlockwise"], [0, 0], [[7]]]);
    only_exact(&stepper, &stored, &["/0/0", "/3", "/3/0"]);
}
