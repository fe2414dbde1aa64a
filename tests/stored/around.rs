use spiral_grid::around::{Circle, Diamond, Square};
use spiral_grid::{Around, Orientation};

use crate::{pinned, refused};

const VIEW: Around<Circle, (i32, i32)> =
    Around::circle((10, -4)).radius(32).beyond(2).within((-1, -50), (60, 3));
const JSON: &str = concat!(
    r#"{"shape":{"circle":{"radius_squared":1024}},"centre":[10,-4],"#,
    r#""orientation":{"heading":"up","turn":"clockwise"},"beyond":2,"within":[[-1,-50],[60,3]]}"#
);

#[test]
fn every_shape_is_pinned() {
    pinned(&VIEW, JSON, &[2, 1, 0x80, 8, 20, 7, 0, 0, 1, 2, 1, 1, 99, 120, 6]);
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
    assert!(read.walk().map(<(i32, i32)>::from).eq(VIEW));
}

#[test]
fn another_shape_a_narrow_type_or_a_lost_limit_is_refused() {
    type Point = [i32; 2];
    refused::<Around<Square, Point>>(JSON, "the shape is Circle, not Square");
    refused::<Around<Diamond, Point>>(JSON, "the shape is Circle, not Diamond");
    refused::<Around<Circle, [u8; 2], u8>>(JSON, "expected u8");
    for (part, why) in [
        (r#""radius_squared":1024"#, "missing field `radius_squared`"),
        (r#","beyond":2"#, "missing field `beyond`"),
        (r#","within":[[-1,-50],[60,3]]"#, "missing field `within`"),
    ] {
        refused::<Around<Circle, Point>>(&JSON.replace(part, ""), why);
    }
    refused::<Around<Circle, Point>>(
        &JSON.replace("_squared", ""),
        "missing field `radius_squared`",
    );
}
