use serde_json::{Value, json};
use spiral_grid::tornado::{OwnedStepper, Progress, Standard, Tornado};
use spiral_grid::{Grid, Orientation, Scatter, Stencil};

use crate::{pinned, refused};

macro_rules! stencils {
    ($($name:ident = $shares:expr, $denominator:expr, $rest:expr;)*) => {$(
        struct $name;
        impl Scatter for $name {
            const STENCIL: Stencil = Stencil::new(&$shares, $denominator, $rest);
        }
    )*};
}

stencils! {
    Plough = [(0, -1, 29), (2, 0, 1)], 100, (1, 0);
    Renamed = [(0, -1, 29), (2, 0, 1)], 100, (1, 0);
    Mirrored = [(0, 1, 29), (2, 0, 1)], 100, (1, 0);
    Heavier = [(0, -1, 30), (2, 0, 1)], 100, (1, 0);
    Shorter = [(0, -1, 29)], 100, (1, 0);
    Longer = [(0, -1, 29), (2, 0, 1), (3, 0, 1)], 100, (1, 0);
    Finer = [(0, -1, 29), (2, 0, 1)], 200, (1, 0);
    Backward = [(0, -1, 29), (2, 0, 1)], 100, (-1, 0);
}

type Saved = OwnedStepper<u16, 3, Plough>;

/// After one move, to the right: 29 went up, and 71 out of the grid.
const JSON: &str = concat!(
    r#"{"stencil":{"shares":[[0,-1,29],[2,0,1]],"denominator":100,"rest":[1,0]},"#,
    r#""orientation":{"heading":"right","turn":"anticlockwise"},"#,
    r#""progress":{"moves":1,"outflow":71},"grid":[[1,2,32],[4,5,0],[7,8,300]]}"#
);
#[rustfmt::skip]
const BYTES: &[u8] = &[
    2, 0, 1, 29, 4, 0, 1, 100, 2, 0,
    1, 1,
    1, 71,
    3, 3, 1, 2, 32, 3, 4, 5, 0, 3, 7, 8, 0xAC, 2,
];

fn saved() -> Saved {
    let grid = Grid::from_rows([[1, 2, 3], [4, 5, 100], [7, 8, 300]]);
    let mut stepper = Tornado::new(Orientation::ULAM).owned_stepper(grid);
    stepper.advance(1).unwrap();
    stepper
}

/// The saved JSON with one part replaced.
fn with(pointer: &str, part: Value) -> String {
    let mut whole: Value = serde_json::from_str(JSON).unwrap();
    *whole.pointer_mut(pointer).unwrap() = part;
    whole.to_string()
}

#[test]
fn the_format_is_pinned() {
    pinned(&Progress { moves: 3, outflow: 300 }, r#"{"moves":3,"outflow":300}"#, &[3, 0xAC, 2]);
    pinned(&saved(), JSON, BYTES);
}

#[test]
fn the_judges_stencil_keeps_its_order_so_that_saved_tornadoes_open() {
    let stepper = Tornado::STANDARD.owned_stepper(Grid::<u8, 1>::filled(0));
    let shares =
        "[[-1,-1,1],[-1,1,1],[0,-2,2],[0,-1,7],[0,1,7],[0,2,2],[1,-1,10],[1,1,10],[2,0,5]]";
    let start = format!(r#"{{"stencil":{{"shares":{shares},"denominator":100,"rest":[1,0]}}"#);
    assert!(serde_json::to_string(&stepper).unwrap().starts_with(&start));
}

#[test]
fn a_tornado_saved_after_any_move_ends_as_one_that_never_stopped() {
    let start = Grid::<u16, 7>::from_fn(|row, col| (row * 131 + col * 17) as u16);
    for orientation in Orientation::ALL {
        let (tornado, mut end) = (Tornado::<Plough>::new(orientation), start);
        let outflow = tornado.run(&mut end);
        for moves in 0..=48 {
            let mut stepper = tornado.owned_stepper(start);
            stepper.advance(moves).unwrap();
            let json = serde_json::to_string(&stepper).unwrap();
            let mut read: OwnedStepper<u16, 7, Plough> = serde_json::from_str(&json).unwrap();
            assert_eq!((read.cell(), read.moves_left()), (stepper.cell(), 48 - moves));
            assert_eq!((read.finish(), read.into_grid()), (outflow, end));
        }
    }
}

#[test]
fn only_the_same_stencil_can_go_on_whatever_it_is_called() {
    fn another<S: Scatter>() {
        refused::<OwnedStepper<u16, 3, S>>(JSON, "the tornado was saved with another stencil");
        assert!(postcard::from_bytes::<OwnedStepper<u16, 3, S>>(BYTES).is_err());
    }
    another::<Standard>();
    another::<Mirrored>();
    another::<Heavier>();
    another::<Shorter>();
    another::<Longer>();
    another::<Finer>();
    another::<Backward>();
    let mut renamed: OwnedStepper<u32, 3, Renamed> = serde_json::from_str(JSON).unwrap();
    assert_eq!(renamed.finish(), saved().finish());
}

#[test]
fn fields_may_come_in_any_order_and_among_others() {
    let mut whole: Value = serde_json::from_str(JSON).unwrap();
    whole["note"] = json!([1, { "grid": 2 }]);
    assert!(whole.to_string().starts_with(r#"{"grid""#));
    assert_eq!(serde_json::from_str::<Saved>(&whole.to_string()).unwrap(), saved());
}

#[test]
fn damaged_json_is_an_error() {
    refused::<Saved>(&with("/progress/moves", json!(9)), "more moves than a 3x3 tornado makes");
    refused::<Saved>(&with("/progress/moves", json!(u64::MAX)), "more moves than");
    refused::<Saved>(&with("/orientation/turn", json!("left")), "unknown variant `left`");
    refused::<Saved>(&with("/stencil/shares", json!(1)), "expected a stencil's shares");
    refused::<Saved>(&with("/grid/1", json!([1, 2])), "expected 3 cells in a row");
    refused::<Saved>(&with("/grid", json!([[1, 2, 3]])), "invalid length 1, expected 3 rows");
    refused::<Saved>("7", "expected a saved tornado");
    refused::<OwnedStepper<u8, 3, Plough>>(JSON, "300");
    refused::<OwnedStepper<u16, 5, Plough>>(JSON, "expected 5 cells in a row");

    for field in ["stencil", "orientation", "progress", "grid"] {
        let mut whole: Value = serde_json::from_str(JSON).unwrap();
        let part = whole.as_object_mut().unwrap().remove(field).unwrap();
        refused::<Saved>(&whole.to_string(), &format!("missing field `{field}`"));
        let twice = format!(r#"{{"{field}":{part},{}"#, &JSON[1..]);
        refused::<Saved>(&twice, &format!("duplicate field `{field}`"));
    }
}

#[test]
fn damaged_bytes_are_an_error_or_a_tornado_that_loses_no_sand() {
    let total = |stepper: &Saved| {
        stepper.grid().iter().fold(u128::from(stepper.outflow()), |sum, &n| sum + u128::from(n))
    };
    for at in 0..BYTES.len() {
        assert!(postcard::from_bytes::<Saved>(&BYTES[..at]).is_err());
        for byte in 0..=255 {
            let mut bytes = BYTES.to_vec();
            bytes[at] = byte;
            if let Ok(mut stepper) = postcard::from_bytes::<Saved>(&bytes) {
                let before = total(&stepper);
                assert!(stepper.moves_left() <= 8 && stepper.finish().is_ok());
                assert_eq!(total(&stepper), before);
            }
        }
    }
}
