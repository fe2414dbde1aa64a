use std::collections::HashSet;
use std::fmt::Debug;

use fastrand::Rng;
use spiral_grid::around::{Circle, Diamond, Integer, Shape, Square};
use spiral_grid::{Around, Offset, Orientation, Position, Spiral};

use crate::oracle::{self, Cell};
use crate::{cells, way};

const FAR: i64 = (1 << 31) - 1;

/// A shape that the oracle knows too.
pub trait Known: Shape {
    const ORACLE: oracle::Shape;

    fn at<P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer>(centre: P) -> Around<Self, P, I>;
}

macro_rules! known {
    ($($shape:ident $make:ident),*) => {$(
        impl Known for $shape {
            const ORACLE: oracle::Shape = oracle::Shape::$shape;

            fn at<P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer>(centre: P) -> Around<Self, P, I> {
                Around::$make(centre)
            }
        }
    )*};
}
known!(Square square, Diamond diamond, Circle circle);

macro_rules! for_each_shape {
    ($check:ident) => {{
        $check::<Square>();
        $check::<Diamond>();
        $check::<Circle>();
    }};
}

#[derive(Clone, Copy, Debug)]
struct Case {
    centre: Cell,
    border: [Cell; 2],
    radius: Option<u32>,
    beyond: Option<u32>,
    orientation: Orientation,
}

impl Case {
    fn new(centre: Cell, border: [Cell; 2], orientation: Orientation) -> Self {
        Self { centre, border, radius: None, beyond: None, orientation }
    }

    /// A border with sides up to `side`, perhaps crossed, and radii that are likely to cut it.
    fn random<S: Known>(random: &mut Rng, side: i64, away: i64) -> Self {
        let mut span = || {
            let (least, side) =
                (random.i64(-side..=side), side >> random.u8(..3).min(random.u8(..9)));
            (least, least + random.i64(-1..=side), least + random.i64(-away..=side + away))
        };
        let (rows, cols) = (span(), span());
        let (centre, border) = ((rows.2, cols.2), [(rows.0, cols.0), (rows.1, cols.1)]);
        let to_middle = ((rows.0 + rows.1) / 2 - rows.2, (cols.0 + cols.1) / 2 - cols.2);
        let middle = match S::ORACLE.distance(to_middle) {
            squared if S::ORACLE == oracle::Shape::Circle => squared.isqrt(),
            distance => distance,
        } as i64;
        let mut radius =
            |from, to| random.bool().then(|| (middle + random.i64(from..=to)).max(0) as u32);
        let (radius, beyond) = (radius(-2, side), radius(-side, side / 3));
        Self { centre, border, radius, beyond, orientation: Orientation::ALL[random.usize(..8)] }
    }

    fn ours<S: Known>(self) -> Around<S, Cell, i64> {
        let all =
            S::at(self.centre).oriented(self.orientation).within(self.border[0], self.border[1]);
        let near = self.radius.map_or(all, |radius| all.radius(radius));
        self.beyond.map_or(near, |radius| near.beyond(radius))
    }

    fn expected<S: Known>(self) -> Vec<Cell> {
        let distance = |radius: u32| S::ORACLE.distance((radius.into(), 0));
        let near = self.beyond.map_or(0, |radius| distance(radius) + 1);
        let far = distance(self.radius.unwrap_or(u32::MAX).min(FAR as u32));
        oracle::around(S::ORACLE, self.centre, self.border, near..=far, way(self.orientation))
    }

    /// Checks both walks, and every jump at about `probes` cells.
    fn check<S: Known>(self, probes: usize) {
        let (ours, expected) = (self.ours::<S>(), self.expected::<S>());
        let len = expected.len();
        assert!(ours.walk().eq(expected.iter().copied()), "{ours:?}");
        assert!(ours.walk().rev().eq(expected.iter().rev().copied()), "{ours:?}");
        assert_eq!((ours.len(), ours.is_empty()), (len as u64, len == 0), "{ours:?}");
        for (index, &at) in expected.iter().enumerate().step_by(len / probes + 1) {
            assert_eq!((ours.contains(at), ours.index(at)), (true, Some(index as u64)), "{ours:?}");
            let after = expected[index..].iter().copied();
            assert!(ours.range(index as u64..).take(9).eq(after.take(9)), "{index} {ours:?}");
            let before = expected[..=index].iter().rev().copied();
            assert!(
                ours.range(..=index as u64).rev().take(9).eq(before.take(9)),
                "{index} {ours:?}"
            );
        }
        assert_eq!(ours.range(len as u64..).next(), None);
        if len < probes {
            let [min, max] = self.border;
            for row in min.0 - 1..=(max.0 + 1).min(min.0 + 12) {
                for at in (min.1 - 1..=(max.1 + 1).min(min.1 + 12)).map(|col| (row, col)) {
                    let has = expected.contains(&at);
                    assert_eq!((ours.contains(at), ours.index(at).is_some()), (has, has));
                }
            }
        }
    }
}

#[test]
fn the_orders_are_as_pictured() {
    fn picture<S: Known>() -> [[u64; 5]; 5] {
        let ours = S::at([2, 2]).oriented(Orientation::ULAM).radius(2);
        [0, 1, 2, 3, 4]
            .map(|row| [0, 1, 2, 3, 4].map(|col| ours.index([row, col]).map_or(0, |i| i + 1)))
    }
    #[rustfmt::skip]
    assert_eq!(picture::<Diamond>(), [
        [ 0,  0,  9, 0,  0],
        [ 0, 10,  3, 8,  0],
        [11,  4,  1, 2,  7],
        [ 0, 12,  5, 6,  0],
        [ 0,  0, 13, 0,  0],
    ]);
    #[rustfmt::skip]
    assert_eq!(picture::<Circle>(), [
        [ 0, 0, 11, 0,  0],
        [ 0, 7,  3, 6,  0],
        [12, 4,  1, 2, 10],
        [ 0, 8,  5, 9,  0],
        [ 0, 0, 13, 0,  0],
    ]);
    for orientation in Orientation::ALL {
        let square = Around::square(Offset::default()).oriented(orientation).radius(9);
        assert_eq!(cells(square), cells(Spiral::plane(orientation).rings(..=9)));
    }
}

#[test]
fn every_small_border_matches_the_oracle() {
    fn check<S: Known>() {
        for (size, orientation) in (0..36).flat_map(|n| Orientation::ALL.map(|way| (n, way))) {
            let (rows, cols) = (size / 6, size % 6);
            for centre in (-3..rows + 3).flat_map(|row| (-3..cols + 3).map(move |col| (row, col))) {
                Case::new(centre, [(0, 0), (rows - 1, cols - 1)], orientation).check::<S>(4);
            }
        }
    }
    for_each_shape!(check);
}

#[test]
fn random_borders_and_radii_match_the_oracle_however_far_the_centre() {
    fn check<S: Known>() {
        let mut random = Rng::with_seed(10);
        for _ in 0..1500 {
            Case::random::<S>(&mut random, 9, 5).check::<S>(100);
        }
        for round in 0..160 {
            let away = [0, 30, 2000, 1 << 20, 1 << 30, FAR][round % 6];
            Case::random::<S>(&mut random, 150, away).check::<S>(12);
        }
    }
    for_each_shape!(check);
}

#[test]
fn a_wide_view_matches_the_oracle() {
    fn check<S: Known>() {
        for (orientation, radius) in
            Orientation::ALL.into_iter().zip([7, 8, 9, 31, 32, 33, 70, 150])
        {
            let case = Case::new((3, -4), [(-160, -160), (160, 160)], orientation);
            Case { radius: Some(radius), ..case }.check::<S>(40);
        }
    }
    for_each_shape!(check);
}

#[test]
fn the_reach_ends_at_2_to_the_31() {
    fn check<S: Known>() {
        for orientation in Orientation::ALL {
            let diagonal = [FAR, FAR / 2, 1_518_500_249][S::ORACLE as usize];
            for (row, col) in [(FAR, 0), (-FAR, 0), (0, FAR), (0, -FAR), (diagonal, -diagonal)] {
                let case = Case::new((0, 0), [(row - 3, col - 3), (row + 3, col + 3)], orientation);
                assert!((1..49).contains(&case.expected::<S>().len()));
                case.check::<S>(100);
                Case { radius: Some(u32::MAX), ..case }.check::<S>(100);
                Case { beyond: Some(u32::MAX), ..case }.check::<S>(100);
            }
        }
    }
    for_each_shape!(check);

    let (square, diamond) = (Around::square((0, 0)), Around::diamond((0, 0)));
    assert_eq!(square.len(), u64::from(u32::MAX).pow(2));
    assert_eq!(diamond.len(), (2 * FAR * (FAR + 1) + 1) as u64);
    assert_eq!(
        (square.walk().last(), diamond.walk().last()),
        (Some((-FAR, -FAR)), Some((0, -FAR)))
    );
    assert_eq!(diamond.index((0, -FAR)), Some(diamond.len() - 1));
    assert_eq!(Around::circle((0, 0)).radius_squared(u64::MAX).index((0, -FAR - 1)), None);
}

#[test]
fn the_ends_of_each_integer_type_are_a_border() {
    fn ends<S: Known, I: Integer + TryFrom<i128> + PartialEq + Debug>(least: i128, most: i128) {
        let narrow = |n| I::try_from(n).ok().unwrap();
        for centre in [[least, least], [least + 1, most], [most - 2, least], [most, most]] {
            let reach = |end: i128, part: usize| (end - centre[part]).clamp(-5, 5) as i64;
            let border = [least, most].map(|end| (reach(end, 0), reach(end, 1)));
            let case = Case { radius: Some(4), ..Case::new((0, 0), border, Orientation::SNAIL) };
            let expected = case.expected::<S>().into_iter().map(|(row, col)| {
                [narrow(centre[0] + i128::from(row)), narrow(centre[1] + i128::from(col))]
            });
            let opposite = centre.map(|part| narrow(least + most - part));
            let near = S::at(centre.map(narrow)).radius(4);
            for ours in [near, near.within([narrow(least); 2], [narrow(most); 2])] {
                assert!(
                    ours.walk().eq(expected.clone())
                        && ours.walk().rev().eq(expected.clone().rev())
                );
                assert_eq!((ours.len(), ours.contains(opposite)), (expected.len() as u64, false));
                assert!(ours.difference(S::at(opposite).radius(4)).eq(expected.clone()));
            }
            assert!(near.within(opposite, opposite).is_empty());
        }
    }
    fn check<S: Known>() {
        macro_rules! types {
            ($($int:ty),*) => { $(ends::<S, $int>(<$int>::MIN.try_into().unwrap(), <$int>::MAX.try_into().unwrap());)* };
        }
        types!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);
        let all = S::at([0_u8, 255]);
        assert_eq!((all.len(), all.walk().collect::<HashSet<_>>().len()), (65_536, 65_536));
    }
    for_each_shape!(check);
}

#[test]
fn any_mix_of_calls_behaves_as_on_a_vec() {
    fn check<S: Known>() {
        let mut random = Rng::with_seed(11);
        for round in 0..1500 {
            let side = if round % 50 == 0 { 200 } else { 12 };
            let case = Case::random::<S>(&mut random, side, 4);
            let (expected, reach) = (case.expected::<S>(), (side * side / 9) as usize);
            let (skip, take) = (random.usize(..4), random.usize(..=2 * expected.len()));
            let mut walk = case.ours::<S>().range(skip as u64..(skip + take) as u64);
            let mut model = expected.into_iter().skip(skip).take(take);
            let mut past_the_end = 0;
            while past_the_end < 3 {
                let n = if random.u8(..60) == 0 { usize::MAX } else { random.usize(..reach) };
                match random.u8(..8) {
                    0..4 => assert_eq!(walk.next(), model.next()),
                    4..6 => assert_eq!(walk.next_back(), model.next_back()),
                    6 => assert_eq!(walk.nth(n), model.nth(n)),
                    _ => assert_eq!(walk.nth_back(n), model.nth_back(n)),
                }
                let (least, most) = walk.size_hint();
                assert!(least <= model.len() && most >= Some(model.len()));
                assert!(S::ORACLE == oracle::Shape::Circle || Some(least) == most);
                assert_eq!(walk.clone().count(), model.len());
                assert_eq!(walk.clone().last(), model.clone().next_back());
                past_the_end += usize::from(model.len() == 0);
            }
            assert_eq!((walk.next(), walk.size_hint(), walk.remaining()), (None, (0, Some(0)), 0));
        }
    }
    for_each_shape!(check);
}

/// All but the first outgrow the buffer. 5,525² has cells on the axes, and twice that on the
/// diagonals.
#[test]
fn a_distance_with_very_many_cells_is_in_order() {
    let square = 5525 * 5525;
    for (distance, cells) in
        [(160_225_i64, 96), (48_612_265, 256), (square, 180), (2 * square, 180)]
    {
        let radius = (distance - 1).isqrt();
        let (near, far) = (radius * radius + 1, distance + 40);
        let mut offsets = Vec::new();
        for row in -radius - 1..=radius + 1 {
            let from = (near - row * row).max(0).isqrt();
            let cols = (from..).take_while(|col| row * row + col * col <= far);
            for col in cols.filter(|col| row * row + col * col >= near) {
                offsets
                    .extend([(row, col), (row, -col)].into_iter().take(1 + usize::from(col > 0)));
            }
        }
        let at_distance = |&at: &Cell| at.0 * at.0 + at.1 * at.1 == distance;
        assert_eq!(offsets.iter().filter(|at| at_distance(at)).count(), cells);
        for (orientation, least) in
            [(Orientation::SNAIL, -FAR), (Orientation::TORNADO, -radius / 2)]
        {
            let mut expected: Vec<_> = offsets.iter().copied().filter(|at| at.0 >= least).collect();
            oracle::Shape::Circle.sort(&mut expected, way(orientation));
            let ours =
                Around::circle((0, 0)).oriented(orientation).within((least, -FAR), (FAR, FAR));
            let ours = ours.beyond(radius as u32).radius_squared(far as u64);
            let index = expected.iter().position(at_distance).unwrap() + cells / 2;
            let from = index.saturating_sub(1000);
            assert!(ours.range(from as u64..).eq(expected[from..].iter().copied()));
            assert!(ours.walk().rev().zip(expected[from..].iter().rev()).all(|(a, &b)| a == b));
            assert_eq!(ours.index(expected[index]), Some(index as u64));
            assert_eq!(ours.range(index as u64..).next(), Some(expected[index]));
        }
    }
}

/// Stepping over the skipped cells would take 10^12 steps or more.
#[test]
fn skipped_cells_cost_nothing() {
    fn check<S: Known>() {
        for centre in [[0, 0], [-1_000_000_000, 0], [0, -1_000_000_000], [-300_000, -1]] {
            let strip = S::at(centre).within([0, 0], [0, 999_999]);
            let mut seen = vec![false; 1_000_000];
            strip.walk().for_each(|[_, col]| seen[col as usize] = true);
            assert!(seen.into_iter().all(|seen| seen) && strip.len() == 1_000_000);
        }
        let endless = S::at([0, 0]).range(3..10);
        assert_eq!((endless.clone().count(), endless.last()), (7, S::at([0, 0]).walk().nth(9)));
        assert_eq!(S::at([0, 0]).range(u64::MAX - 1..).next(), None);
        assert!(!S::at([0, 0]).beyond(2_000_000_000).is_empty());
        let half_plane = S::at([-1_000_000_000, 0]).within([0, i32::MIN], [i32::MAX; 2]);
        let first = half_plane.walk().next().unwrap();
        assert_eq!((first[0], half_plane.index(first)), (0, Some(0)));
        assert!(half_plane.walk().nth(5000).is_some_and(|at| half_plane.index(at) == Some(5000)));
    }
    for_each_shape!(check);
}

#[test]
fn a_difference_is_our_cells_that_the_other_lacks() {
    fn check<S: Known>() {
        let mut random = Rng::with_seed(12);
        for round in 0..6000 {
            let side = if round % 40 == 0 { 120 } else { 14 };
            let ours = Case::random::<S>(&mut random, side, 3);
            let mut other = Case::random::<S>(&mut random, side, 3);
            if round % 3 > 0 {
                let mut nudged = |(row, col): Cell| {
                    let step = i64::from(random.bool()) * 2;
                    (row + random.i64(-step..=step), col + random.i64(-step..=step))
                };
                other =
                    Case { centre: nudged(ours.centre), border: ours.border.map(nudged), ..ours };
                other.radius = ours.radius.map(|radius| radius + random.u32(..2));
            }
            let theirs: HashSet<_> = other.expected::<S>().into_iter().collect();
            let expected = ours.expected::<S>().into_iter().filter(|at| !theirs.contains(at));
            let mut difference = ours.ours::<S>().difference(other.ours());
            assert!(difference.by_ref().eq(expected), "{ours:?} {other:?}");
            assert_eq!(difference.next(), None);
        }
    }
    for_each_shape!(check);
}

/// Each of these has 10^10 cells or more.
#[test]
fn a_difference_after_a_small_move_does_not_look_at_the_area() {
    const R: i32 = 50_000;
    fn check<S: Known>() {
        let window = |at: i32| S::at([at, at]).within([at - R; 2], [at + R; 2]);
        assert_eq!(window(1).difference(window(0)).count(), 4 * R as usize + 1);
        let world = |at: i32| S::at([at, 0]).within([-R; 2], [R; 2]);
        assert_eq!(world(1).difference(world(0)).count(), 0);
        let holed = |at: i32| world(at).beyond(100);
        assert_eq!(holed(1).difference(holed(0)).count(), 201);
    }
    for_each_shape!(check);
    let view = |at: i32| Around::diamond([at, 0]).radius(1_000_000);
    assert_eq!(view(1).difference(view(0)).count(), 2_000_001);
}

#[test]
fn coordinates_come_out_as_they_went_in() {
    const CHUNKS: Around<Circle, glam::IVec2> = Around::circle(glam::IVec2::new(10, -4)).radius(2);
    assert_eq!(CHUNKS.into_iter().nth(1), Some(glam::IVec2::new(9, -4)));
    assert_eq!(Around::diamond(Position::new(0, 0)).walk().nth(1), Some(Position::new(0, 1)));
    assert_eq!(Around::square(Offset::new(0, 0)).walk().nth(1), Some(Offset::new(-1, 0)));
    let point = embedded_graphics::geometry::Point::new;
    assert_eq!(Around::circle(point(3_i32, 3)).walk().nth(2), Some(point(3, 4)));
}

#[test]
fn only_a_circle_carries_a_buffer_and_it_is_under_1_kib() {
    fn sizes<S: Known>() -> [usize; 3] {
        let ours = S::at([0_i64, 0]);
        [size_of_val(&ours), size_of_val(&ours.walk()), size_of_val(&ours.difference(ours))]
    }
    let [square, diamond, circle] = [sizes::<Square>(), sizes::<Diamond>(), sizes::<Circle>()];
    assert!(circle[0] <= 96 && circle[1] <= 1024 && circle[2] <= 1024, "{circle:?}");
    assert!(square[1] <= 256 && diamond[1] <= 256, "{square:?} {diamond:?}");
}

#[test]
fn debug_shows_what_was_built() {
    let ours = Around::circle((1, 2)).radius(3).within((0, 0), (9, 9));
    assert_eq!(
        format!("{ours:?}"),
        "Around { shape: Circle, centre: (1, 2), orientation: Orientation { heading: Up, turn: \
         Clockwise }, radius_squared: Some(9), beyond: None, within: Some([(0, 0), (9, 9)]) }"
    );
    let walk = Around::diamond((1, 2)).range(4..);
    assert_eq!(format!("{walk:?}"), "Walk { shape: Diamond, centre: [1, 2], next_index: 4, .. }");
    let difference = format!("{:?}", ours.difference(ours));
    assert_eq!(difference, "Difference { shape: Circle, centre: [1, 2], .. }");
}
