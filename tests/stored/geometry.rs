use spiral_grid::{Grid, Heading, Offset, Orientation, Position, Size, Turn};

use crate::pinned;

/// Users have stored these. They must open in every later release.
#[test]
fn format_1_is_pinned() {
    let grid = Grid::<u16, 2, 3>::from_rows([[1, 2, 3], [4, 5, 300]]);
    pinned(&grid, "[[1,2,3],[4,5,300]]", &[2, 3, 1, 2, 3, 3, 4, 5, 0xAC, 2]);
    pinned(&Grid::<u8, 0>::filled(0), "[]", &[0]);
    pinned(&Position::new(1, 2), r#"{"row":1,"col":2}"#, &[1, 2]);
    pinned(&Offset::new(-1, 2), r#"{"row":-1,"col":2}"#, &[1, 4]);
    pinned(&Size::new(1, 2), r#"{"rows":1,"cols":2}"#, &[1, 2]);
    pinned(&Heading::ALL, r#"["up","right","down","left"]"#, &[0, 1, 2, 3]);
    pinned(&Turn::Clockwise, r#""clockwise""#, &[0]);
    pinned(&Orientation::TORNADO, r#"{"heading":"left","turn":"anticlockwise"}"#, &[3, 1]);
}

#[test]
fn sides_past_32_and_cells_without_copy_round_trip() {
    let grid = Grid::<String, 33, 40>::from_fn(|row, col| format!("{row} {col}"));
    let json = serde_json::to_string(&grid).unwrap();
    assert_eq!(serde_json::from_str::<Grid<String, 33, 40>>(&json).unwrap(), grid);
}

#[test]
fn wrong_dimensions_are_an_error() {
    for (json, why) in [
        ("[[1,2]]", "invalid length 1, expected 2 rows"),
        ("[[1,2],[3,4],[5,6]]", "more than 2 rows"),
        ("[[1,2],[3]]", "invalid length 1, expected 2 cells in a row"),
        ("[[1,2,3],[4,5]]", "more than 2 cells in a row"),
        ("[1,2,3,4]", "expected 2 cells in a row"),
    ] {
        let error = serde_json::from_str::<Grid<u8, 2>>(json).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
    let mut buffer = [0; 16];
    let bytes = postcard::to_slice(&Grid::<u8, 2, 3>::filled(1), &mut buffer).unwrap();
    assert!(postcard::from_bytes::<Grid<u8, 3, 2>>(bytes).is_err());
    assert!(postcard::from_bytes::<Grid<u8, 2>>(bytes).is_err());
}
