//! Tables equal walks.

use fastrand::Rng;
use spiral_grid::{Around, Corner, Position, Size, Wiring};

use super::{Case, Kind, Limit};
use crate::oracle::Point;

/// A random case whose coordinates are from 0 to 127, with whole limits only.
fn random_case(kind: Kind, random: &mut Rng) -> Case {
    fn moved(at: Point) -> Point {
        [at[0] + 55, at[1] + 55, 0]
    }

    let mut case = Case::random(kind, random, 12, 5);
    case.centre = moved(case.centre);
    case.corner = case.corner.map(moved);
    case.border = case.border.map(|corners| corners.map(moved));
    for limit in [&mut case.radius, &mut case.beyond] {
        limit.take_if(|limit| matches!(limit, Limit::Squared(_)));
    }
    case
}

const PANEL: Wiring = Wiring::rows(Corner::TopLeft).serpentine();

#[test]
fn a_table_is_the_first_cells_of_the_walk() {
    const N: usize = 30;
    macro_rules! check {
        ($kind:expr, $shape:ident) => {
            let mut random = Rng::with_seed(14);
            let mut checked = 0;
            while checked < 300 {
                let case = random_case($kind, &mut random);
                let cells = case.expected();
                let Some(expected) = cells.first_chunk::<N>() else { continue };
                let bytes = case.flat(Around::$shape, |at| [at[0] as i8, at[1] as i8]);
                assert_eq!(
                    bytes.table(),
                    expected.map(|at| [at[0] as i8, at[1] as i8]),
                    "{case:?}"
                );
                let words = case.flat(Around::$shape, |at| [at[0] as i16, at[1] as i16]);
                assert_eq!(words.table(), expected.map(|at| [at[0] as i16, at[1] as i16]));

                let on_panel: Vec<_> = cells.iter().filter(|at| at[0] < 64 && at[1] < 60).collect();
                let Some(expected) = on_panel.first_chunk::<N>() else { continue };
                let led = |&[row, col, _]: &Point| 60 * row + [col, 59 - col][row as usize % 2];
                let ours =
                    case.flat(Around::$shape, |at| Position::new(at[0] as u32, at[1] as u32));
                assert_eq!(
                    ours.led_table::<u16, N>(Size::new(64, 60), PANEL),
                    expected.map(|at| led(at) as u16)
                );
                checked += 1;
            }
        };
    }
    check!(Kind::SQUARE, square);
    check!(Kind::DIAMOND, diamond);
    check!(Kind::CIRCLE, circle);
}

#[test]
fn the_compiler_makes_tables_far_out_and_at_a_types_end() {
    static CORNER: [[i8; 2]; 4] = Around::circle([127_i8, -128]).beyond_squared(1).table();
    static FAR: [u64; 1] =
        Around::diamond(Position::new(9, 99_999)).led_table(Size::square(100_000), PANEL);
    static NONE: [[i16; 2]; 0] = Around::square([0_i16, 0]).radius(1).beyond(1).table();

    assert_eq!(CORNER, [[126, -127], [125, -128], [127, -126], [125, -127]]);
    assert_eq!((FAR, NONE.len()), ([900_000], 0));
}

#[test]
#[should_panic = "too few cells"]
fn a_table_with_too_few_cells_panics_at_run_time() {
    let _: [[i8; 2]; 6] = std::hint::black_box(Around::diamond([0_i8, 0]).radius(1)).table();
}
