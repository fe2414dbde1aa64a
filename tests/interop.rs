//! The optional integrations.

#[cfg(feature = "serde")]
mod serde {
    use std::fmt::Debug;

    use serde::Serialize;
    use serde::de::DeserializeOwned;
    use spiral_grid::{Grid, Heading, Offset, Orientation, Position, Size, Turn};

    fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(
        value: &T,
        json: &str,
        bytes: &[u8],
    ) {
        assert_eq!(serde_json::to_string(value).unwrap(), json);
        assert_eq!(&serde_json::from_str::<T>(json).unwrap(), value);
        assert_eq!(postcard::to_slice(value, &mut [0; 64]).unwrap(), bytes);
        assert_eq!(&postcard::from_bytes::<T>(bytes).unwrap(), value);
    }

    /// Users have stored these. They must open in every later release.
    #[test]
    fn format_1_is_pinned() {
        let grid = Grid::<u16, 2, 3>::from_rows([[1, 2, 3], [4, 5, 300]]);
        stored(&grid, "[[1,2,3],[4,5,300]]", &[2, 3, 1, 2, 3, 3, 4, 5, 0xAC, 2]);
        stored(&Grid::<u8, 0>::filled(0), "[]", &[0]);
        stored(&Position::new(1, 2), r#"{"row":1,"col":2}"#, &[1, 2]);
        stored(&Offset::new(-1, 2), r#"{"row":-1,"col":2}"#, &[1, 4]);
        stored(&Size::new(1, 2), r#"{"rows":1,"cols":2}"#, &[1, 2]);
        stored(&Heading::ALL, r#"["up","right","down","left"]"#, &[0, 1, 2, 3]);
        stored(&Turn::Clockwise, r#""clockwise""#, &[0]);
        stored(&Orientation::TORNADO, r#"{"heading":"left","turn":"anticlockwise"}"#, &[3, 1]);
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
}

#[cfg(feature = "embedded-graphics-core")]
mod embedded_graphics {
    use embedded_graphics::geometry::{Point, Size as Pixels};
    use embedded_graphics::primitives::Rectangle;
    use spiral_grid::{Offset, Orientation, Position, Size, Spiral};

    #[test]
    fn x_is_the_column() {
        assert_eq!(Point::try_from(Position::new(1, 2)), Ok(Point::new(2, 1)));
        assert_eq!(Position::try_from(Point::new(2, 1)), Ok(Position::new(1, 2)));
        assert_eq!(Offset::from(Point::new(-2, 1)), Offset::new(1, -2));
        let wide = Rectangle::new(Point::zero(), Pixels::new(8, 3));
        assert_eq!((Size::from(wide), Rectangle::from(Size::new(3, 8))), (Size::new(3, 8), wide));
    }

    #[test]
    fn what_does_not_fit_is_refused() {
        assert!(Position::try_from(Point::new(-1, 0)).is_err());
        assert!(Point::try_from(Position::new(1 << 31, 0)).is_err());
        assert!(Point::try_from(Offset::new(0, i64::MIN)).is_err());
        let tall = Spiral::inward(Size::new(u32::MAX, 1), Orientation::SNAIL);
        assert!(Rectangle::try_from(tall.walk().legs().next().unwrap()).is_err());
    }

    #[test]
    fn a_rectangle_whose_own_methods_would_overflow_is_refused() {
        let (most, plane) = (i32::MAX as u32, Spiral::plane(Orientation::SNAIL));
        let leg_of = |len| {
            let leg = plane.range(u64::from(len).pow(2)..).legs().next().unwrap();
            assert_eq!(leg.len(), len);
            Rectangle::try_from(leg)
        };
        assert_eq!(
            leg_of(most).unwrap().bottom_right(),
            Some(Point::new(most as i32 / 2, -(1 << 30)))
        );
        assert!(leg_of(most + 1).is_err());

        let last_of = |cols| {
            let row = Spiral::inward(Size::new(1, cols), Orientation::SNAIL).reversed();
            Rectangle::try_from(row.range(..1).legs().next().unwrap())
        };
        assert_eq!(last_of(most).unwrap().bottom_right(), Some(Point::new(i32::MAX - 1, 0)));
        assert!(last_of(most + 1).is_err());
    }

    #[test]
    fn a_leg_is_a_rectangle_whichever_way_it_points() {
        let legs = Spiral::plane(Orientation::SNAIL).rings(1..=1).legs();
        let expected = [(0, -1, 1, 1), (1, -1, 1, 2), (0, 1, 2, 1), (-1, -1, 1, 3)].map(
            |(x, y, width, height)| {
                Ok(Rectangle::new(Point::new(x, y), Pixels::new(width, height)))
            },
        );
        assert!(legs.map(Rectangle::try_from).eq(expected));
    }
}

#[cfg(feature = "defmt")]
mod defmt {
    use spiral_grid::{self as ours, Grid, View, ViewMut, tornado};

    macro_rules! formats {
        ($($type:ty),*) => { $(static_assertions::assert_impl_all!($type: defmt::Format);)* };
    }

    formats!(
        ours::Position,
        ours::Offset,
        ours::Size,
        ours::Heading,
        ours::Turn,
        ours::Orientation
    );
    formats!(Grid<u8, 40, 3>, View<'static, u8>, ViewMut<'static, u8>, ours::Stencil);
    formats!(ours::Spiral, ours::Spiral<ours::Offset>, ours::Leg, ours::Leg<ours::Offset>);
    formats!(ours::Error, ours::Overflow, ours::OverflowKind, ours::StencilError);
    formats!(tornado::Move<u16>, tornado::Deposit<u16>, tornado::Progress);

    /// Strings are logged as indices, so it is the numbers that can be recognised.
    #[track_caller]
    fn logs(value: &impl defmt::Format, number: u32) {
        defmt::export::fmt(value);
        let bytes = defmt::export::fetch_bytes();
        assert!(bytes.windows(4).any(|four| four == number.to_le_bytes()), "{bytes:?}");
    }

    #[test]
    fn values_log_their_numbers() {
        let column = ours::Spiral::inward(ours::Size::new(77_777, 1), ours::Orientation::SNAIL);
        logs(&column.walk().legs().next().unwrap(), 77_777);
        logs(&column, 77_777);
        logs(&ours::Around::circle((54_321, 0)), 54_321);
        logs(&ours::Stencil::new(&[(0, 1, 12_345)], 99_999, (1, 0)), 12_345);

        let mut grid = Grid::<u32, 3>::filled(100_000);
        let made = tornado::Tornado::STANDARD.stepper(&mut grid).step().unwrap().unwrap();
        logs(&made, 100_000);
        logs(made.deposits().last().unwrap(), 55_000);
    }
}
