//! The optional integrations other than `serde`, which has `stored/`.

#[cfg(feature = "embedded-graphics-core")]
mod embedded_graphics {
    use embedded_graphics_core::geometry::{Point, Size as Pixels};
    use embedded_graphics_core::primitives::Rectangle;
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
        logs(&ours::Around::circle((0, 0)).spanning((0, 54_321)), 54_321);
        logs(&ours::Around::sphere((0, 0, 54_321)), 54_321);
        logs(&ours::Around::sphere((0, 0, 0)).beyond_squared(54_321), 54_321);
        logs(&ours::Around::cylinder((0, 0, 0), ours::Axis::Y, 54_321), 54_321);
        logs(&ours::Nearest::by_edge((0, 0), (54_321, 1)), 54_321);
        logs(&ours::Nearest::by_middle((0, 0, 0), (1, 1, 1)).radius(54_321), 54_321);
        logs(&ours::Stencil::new(&[(0, 1, 12_345)], 99_999, (1, 0)), 12_345);

        let mut grid = Grid::<u32, 3>::filled(100_000);
        let made = tornado::Tornado::STANDARD.stepper(&mut grid).step().unwrap().unwrap();
        logs(&made, 100_000);
        logs(made.deposits().last().unwrap(), 55_000);
    }
}
