use serde::{Deserialize, Serialize};
use serde_json::json;
use spiral_grid::around::{Circle, Cube, Diamond, Sphere, Square};
use spiral_grid::{Around, Around3, Axis, Orientation};

use crate::{pinned, refused};

const ZONE: Around<Circle, (i32, i32)> =
    Around::circle((10, -4)).radius(32).beyond(2).within((-1, -50), (60, 3));
const JSON: &str = concat!(
    r#"{"shape":{"circle":{"radius_squared":1024}},"centre":[10,-4],"#,
    r#""orientation":{"heading":"up","turn":"clockwise"},"beyond":2,"within":[[-1,-50],[60,3]]}"#
);

#[test]
fn every_shape_is_pinned() {
    pinned(&ZONE, JSON, &[2, 1, 0x80, 8, 20, 7, 0, 0, 1, 2, 1, 1, 99, 120, 6]);
    let json = concat!(
        r#"{"shape":{"square":{"radius":null}},"centre":[0,255],"#,
        r#""orientation":{"heading":"up","turn":"clockwise"},"beyond":null,"within":null}"#
    );
    pinned(&Around::square([0_u8, 255]), json, &[0, 0, 0, 255, 0, 0, 0, 0]);
    let json = concat!(
        r#"{"shape":{"diamond":{"radius":4294967295}},"centre":[1,2],"#,
        r#""orientation":{"heading":"right","turn":"anticlockwise"},"beyond":null,"within":null}"#
    );
    let diamond = Around::diamond([1_u64, 2]).radius(u32::MAX).oriented(Orientation::ULAM);
    pinned(&diamond, json, &[1, 1, 255, 255, 255, 255, 15, 1, 2, 1, 1, 0, 0]);
}

#[test]
fn it_opens_in_another_point_type() {
    let read: Around<Circle, glam::IVec2> = serde_json::from_str(JSON).unwrap();
    assert!(read.walk().map(<(i32, i32)>::from).eq(ZONE));
}

#[test]
fn bands_wide_centres_and_space_are_pinned() {
    let json = |shape: &str, centre: &str, beyond: &str| {
        let orientation = r#""orientation":{"heading":"up","turn":"clockwise"}"#;
        format!(
            r#"{{"shape":{shape},"centre":{centre},{orientation},"beyond":{beyond},"within":null}}"#
        )
    };
    let flat = |shape| json(shape, "[1,2]", "null");
    pinned(
        &Around::circle([1_u8, 2]).beyond_squared(3).radius_squared(8),
        &flat(r#"{"circle_band":{"radius_squared":8,"beyond_squared":3}}"#),
        &[3, 1, 8, 3, 1, 2, 0, 0, 0, 0],
    );
    pinned(
        &Around::square([1_u8, 2]).spanning([9, 0]),
        &flat(r#"{"wide_square":{"radius":null,"corner":[9,0]}}"#),
        &[4, 0, 9, 0, 1, 2, 0, 0, 0, 0],
    );
    pinned(
        &Around::diamond([1_u8, 2]).spanning([9, 0]).at_distance(5),
        &json(r#"{"wide_diamond":{"radius":5,"corner":[9,0]}}"#, "[1,2]", "4"),
        &[5, 1, 5, 9, 0, 1, 2, 0, 0, 1, 4, 0],
    );
    pinned(
        &Around::circle([1_u8, 2]).spanning([9, 0]).beyond_squared(3),
        &flat(r#"{"wide_circle":{"radius_squared":null,"beyond_squared":3,"corner":[9,0]}}"#),
        &[6, 0, 1, 3, 9, 0, 1, 2, 0, 0, 0, 0],
    );
    pinned(
        &Around::cube([1_u8, 2, 3]).within([4, 5, 6], [7, 8, 9]),
        &json(r#"{"cube":{"radius":null}}"#, "[1,2,3]", "null")
            .replace(r#""within":null"#, r#""within":[[4,5,6],[7,8,9]]"#),
        &[7, 0, 1, 2, 3, 0, 0, 0, 1, 4, 5, 6, 7, 8, 9],
    );
    pinned(
        &Around::octahedron([1_u8, 2, 3]).radius(5).beyond(0),
        &json(r#"{"octahedron":{"radius":5}}"#, "[1,2,3]", "0"),
        &[8, 1, 5, 1, 2, 3, 0, 0, 1, 0, 0],
    );
    pinned(
        &Around::sphere([1_u8, 2, 3]).radius(5).beyond_squared(2),
        &json(r#"{"sphere":{"radius_squared":25,"beyond_squared":2}}"#, "[1,2,3]", "null"),
        &[9, 1, 25, 1, 2, 1, 2, 3, 0, 0, 0, 0],
    );
    for (axis, name, number) in [(Axis::X, "x", 0), (Axis::Y, "y", 1), (Axis::Z, "z", 2)] {
        let limits = r#""half_height":7,"radius_squared":25,"beyond_squared":2"#;
        pinned(
            &Around::cylinder([1_u8, 2, 3], axis, 7).radius(5).beyond_squared(2),
            &json(&format!(r#"{{"cylinder":{{"axis":"{name}",{limits}}}}}"#), "[1,2,3]", "null"),
            &[10, number, 7, 1, 25, 1, 2, 1, 2, 3, 0, 0, 0, 0],
        );
    }
}

#[test]
fn a_whole_radius_is_stored_alike_whichever_call_set_it() {
    assert_eq!(serde_json::to_string(&ZONE.beyond_squared(4)).unwrap(), JSON);
    for zone in [ZONE.beyond(u32::MAX), ZONE.beyond_squared(u64::MAX).radius_squared(u64::MAX)] {
        let json = serde_json::to_string(&zone).unwrap();
        assert_eq!(serde_json::from_str::<Around<Circle, (i32, i32)>>(&json).unwrap(), zone);
    }
}

#[test]
fn a_missing_limit_is_no_limit() {
    let bare = Around::circle((10, -4));
    for zone in [bare, bare.radius(5), bare.beyond(2), bare.within((-1, -50), (60, 3))] {
        let text = toml::to_string(&zone).unwrap();
        assert_eq!(toml::from_str::<Around<Circle, (i32, i32)>>(&text).unwrap(), zone, "{text}");
    }
}

#[test]
fn a_band_may_lack_either_limit_or_both() {
    let bare = Around::circle((10, -4));
    for (limits, zone) in [
        (json!({ "radius_squared": 8 }), bare.radius_squared(8)),
        (json!({ "beyond_squared": 3 }), bare.beyond_squared(3)),
        (json!({ "beyond_squared": 0 }), bare.beyond_squared(0)),
        (json!({}), bare),
    ] {
        let stored = json!({
            "shape": { "circle_band": limits },
            "centre": [10, -4],
            "orientation": Orientation::SNAIL,
        });
        let text = toml::to_string(&stored).unwrap();
        assert_eq!(toml::from_str::<Around<Circle, (i32, i32)>>(&text).unwrap(), zone, "{text}");
        assert_eq!(serde_json::from_value::<Around<Circle, (i32, i32)>>(stored).unwrap(), zone);
    }
}

#[test]
fn another_shape_a_narrow_type_or_a_limit_in_doubt_is_refused() {
    type Point = [i32; 2];
    refused::<Around<Square, Point>>(JSON, "the shape is Circle, not Square");
    refused::<Around<Diamond, Point>>(JSON, "the shape is Circle, not Diamond");
    refused::<Around<Circle, [u8; 2], u8>>(JSON, "expected u8");
    refused::<Around<Circle, Point>>(&JSON.replace("_squared", ""), "unknown field `radius`");
    refused::<Around<Circle, Point>>(
        &JSON.replace(r#""centre":[10,-4],"#, ""),
        "missing field `centre`",
    );
    let both = JSON.replace(r#""circle":{"#, r#""circle_band":{"beyond_squared":5,"#);
    refused::<Around<Circle, Point>>(&both, "`beyond` and `beyond_squared` are both set");

    let sphere = serde_json::to_string(&Around::sphere([1, 2, 3])).unwrap();
    refused::<Around3<Cube, [i32; 3]>>(&sphere, "the shape is Sphere, not Cube");
    refused::<Around3<Sphere, [i32; 3]>>(JSON, "expected an array of length 3");
    refused::<Around<Circle, Point>>(&sphere, "an array is too long, expected length 2");
}

#[test]
fn a_cylinder_is_no_sphere_and_needs_its_axis_and_height() {
    type Stored = Around3<spiral_grid::around::Cylinder, [i32; 3]>;
    let cylinder = serde_json::to_string(&Around::cylinder([0; 3], Axis::Y, 2)).unwrap();
    let sphere = serde_json::to_string(&Around::sphere([0; 3])).unwrap();
    let said = |text: &str| serde_json::from_str::<Stored>(text).unwrap_err().to_string();
    assert!(said(&sphere).contains("the shape is Sphere, not Cylinder"));
    assert!(said(&cylinder.replace(r#""axis":"y","#, "")).contains("missing field `axis`"));
    assert!(said(&cylinder.replace(r#""half_height":2,"#, "")).contains("`half_height`"));
    let error = serde_json::from_str::<Around3<Sphere, [i32; 3]>>(&cylinder).unwrap_err();
    assert!(error.to_string().contains("the shape is Cylinder, not Sphere"));
}

#[test]
fn an_unknown_field_is_refused_at_every_level() {
    type Zone = Around<Circle, (i32, i32)>;
    refused::<Zone>(&JSON.replace("within", "witin"), "unknown field `witin`");
    for level in ["", "/shape/circle", "/orientation"] {
        let mut stored = serde_json::to_value(ZONE).unwrap();
        stored.pointer_mut(level).unwrap()["radius"] = json!(3);
        refused::<Zone>(&stored.to_string(), "unknown field `radius`");
        let error = toml::from_str::<Zone>(&toml::to_string(&stored).unwrap()).unwrap_err();
        assert!(error.message().contains("radius"), "{error}");
    }
    let beside_the_variant = JSON.replace("1024}", r#"1024},"radius":3"#);
    assert!(serde_json::from_str::<Zone>(&beside_the_variant).is_err());

    let alone = serde_json::from_str(r#"{"heading":"up","turn":"clockwise","radius":3}"#);
    assert_eq!(alone.ok(), Some(Orientation::SNAIL));
}

#[test]
fn in_a_field_of_its_own_a_misspelt_limit_is_refused() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Player {
        id: u8,
        zone: Around<Circle, (i32, i32)>,
    }

    let json = format!(r#"{{"id":1,"zone":{JSON}}}"#);
    assert_eq!(serde_json::from_str::<Player>(&json).unwrap(), Player { id: 1, zone: ZONE });
    refused::<Player>(&json.replace("within", "witin"), "unknown field `witin`");
}

#[test]
fn it_opens_when_flattened_among_other_fields() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Player {
        id: u8,
        #[serde(flatten)]
        zone: Around<Circle, (i32, i32)>,
        score: u8,
    }

    let player = Player { id: 1, zone: ZONE, score: 2 };
    let json = format!(r#"{{"id":1,{},"score":2}}"#, &JSON[1..JSON.len() - 1]);
    assert_eq!(serde_json::to_string(&player).unwrap(), json);
    assert_eq!(serde_json::from_str::<Player>(&json).unwrap(), player);
    assert_eq!(toml::from_str::<Player>(&toml::to_string(&player).unwrap()).unwrap(), player);
    refused::<Player>(&json.replace("_squared", ""), "unknown field `radius`");
}

#[test]
fn toml_writes_an_integer_past_i64_and_only_a_typed_read_takes_it() {
    let zone = ZONE.radius_squared(u64::MAX);
    let text = toml::to_string(&zone).unwrap();
    assert!(text.contains(&format!("radius_squared = {}", u64::MAX)), "{text}");
    assert_eq!(toml::from_str::<Around<Circle, (i32, i32)>>(&text).unwrap(), zone);
    assert!(toml::from_str::<toml::Value>(&text).is_err());
    assert!(toml::from_str::<toml::Value>(&toml::to_string(&ZONE).unwrap()).is_ok());
}
