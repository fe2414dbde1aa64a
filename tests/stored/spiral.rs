use spiral_grid::{Offset, Orientation, Size, Spiral, Walk};

use crate::{pinned, refused, through_toml};

const SCAN: Spiral = Spiral::outward_from(Size::new(3, 300), Offset::new(-1, 2), Orientation::ULAM);
const SCAN_JSON: &str = concat!(
    r#"{"kind":{"outward":{"size":{"rows":3,"cols":300},"centre":{"row":-1,"col":2}}},"#,
    r#""orientation":{"heading":"right","turn":"anticlockwise"},"reversed":false}"#
);
const SCAN_BYTES: [u8; 9] = [0, 3, 0xAC, 2, 1, 4, 1, 1, 0];
const PLANE_JSON: &str =
    r#"{"kind":"plane","orientation":{"heading":"up","turn":"clockwise"},"reversed":false}"#;

#[test]
fn spirals_are_pinned() {
    pinned(&SCAN, SCAN_JSON, &SCAN_BYTES);
    pinned(&Spiral::plane(Orientation::SNAIL), PLANE_JSON, &[2, 0, 0, 0]);
    let json = concat!(
        r#"{"kind":{"inward":{"size":{"rows":4,"cols":6}}},"#,
        r#""orientation":{"heading":"left","turn":"anticlockwise"},"reversed":true}"#
    );
    pinned(
        &Spiral::inward(Size::new(4, 6), Orientation::TORNADO).reversed(),
        json,
        &[1, 4, 6, 3, 1, 1],
    );
}

#[test]
fn a_walk_is_pinned_and_goes_on_where_it_was() {
    let mut walk = SCAN.walk();
    (_, _) = (walk.nth(6), walk.next_back());
    let json = format!(r#"{{"spiral":{SCAN_JSON},"start":7,"end":899}}"#);
    let bytes = [&SCAN_BYTES[..], &[7, 0x83, 7]].concat();
    assert_eq!(serde_json::to_string(&walk).unwrap(), json);
    assert_eq!(postcard::to_slice(&walk, &mut [0; 32]).unwrap(), bytes);
    assert!(serde_json::from_str::<Walk>(&json).unwrap().eq(walk.clone()));
    assert!(through_toml(&walk).eq(walk.clone()));
    assert!(postcard::from_bytes::<Walk>(&bytes).unwrap().eq(walk));
}

#[test]
fn a_walk_can_be_saved_at_every_cell_and_past_its_end() {
    let mut walk = Spiral::plane(Orientation::TORNADO).reversed().rings(1..3);
    for _ in 0..26 {
        let saved = serde_json::to_string(&walk).unwrap();
        assert!(serde_json::from_str::<Walk<Offset>>(&saved).unwrap().eq(walk.clone()));
        walk.next();
    }
    let beyond = serde_json::to_string(&SCAN.range(5000..)).unwrap();
    assert_eq!(serde_json::from_str::<Walk>(&beyond).unwrap().next(), None);
}

#[test]
fn what_no_spiral_or_walk_could_have_written_is_refused() {
    refused::<Spiral>(PLANE_JSON, "covers the plane, not a rectangle");
    refused::<Spiral<Offset>>(SCAN_JSON, "covers a rectangle, not the plane");
    refused::<Spiral>(&SCAN_JSON.replace(r#","reversed":false"#, ""), "missing field `reversed`");
    refused::<Spiral>(&SCAN_JSON.replace("outward", "onward"), "unknown variant `onward`");
    for (start, end) in [(8, 7), (0, 901), (901, 901)] {
        let json = format!(r#"{{"spiral":{SCAN_JSON},"start":{start},"end":{end}}}"#);
        refused::<Walk>(&json, &format!("{start}..{end} are not a stretch of 900 cells"));
    }
}

#[test]
fn damaged_bytes_give_an_error_or_a_sound_walk() {
    let (mut random, mut read) = (fastrand::Rng::with_seed(13), 0);
    let far =
        Spiral::outward_from(Size::new(u32::MAX, 9), Offset::new(i64::MIN, 77), Orientation::ULAM);
    let bytes = postcard::to_slice(&far.range(1 << 20..1 << 30), &mut [0; 64]).unwrap().to_vec();
    for _ in 0..20_000 {
        let mut damaged = bytes.clone();
        for _ in 0..random.u8(1..3) {
            damaged[random.usize(..bytes.len())] ^= 1 << random.u8(..8);
        }
        let Ok(walk) = postcard::from_bytes::<Walk>(&damaged) else { continue };
        let spiral: Spiral = postcard::from_bytes(&damaged).unwrap();
        let indices: Vec<_> = walk.take(4).map(|at| spiral.index(at).unwrap()).collect();
        assert!(indices.windows(2).all(|two| two[0] + 1 == two[1]));
        read += 1;
    }
    assert!((1..20_000).contains(&read));
}
