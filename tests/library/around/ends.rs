//! The end of the reach, and the ends of each integer type.

use std::array;
use std::collections::HashSet;

use spiral_grid::around::Integer;
use spiral_grid::{Around, Orientation};

use super::rows::joined;
use super::{Case, Kind, Limit};
use crate::oracle::{Point, Shape};

#[test]
fn the_reach_ends_at_2_to_the_31_or_in_space_2_to_the_20() {
    for kind in Kind::all().filter(|kind| !kind.is_cylinder) {
        let far = kind.reach();
        let diagonal = [far, far / 2, (far * far / 2).isqrt()][kind.shape as usize];
        let mut middles = vec![[far, 0, 0], [-far, 0, 0], [0, far, 0], [0, -far, 0]];
        middles.push([diagonal, -diagonal, 0]);
        if kind.in_space {
            middles.extend([[0, 0, far], [0, diagonal, -diagonal]]);
        }
        let (half, orientations) = if kind.in_space { (1, 2) } else { (3, 8) };
        for (middle, &orientation) in middles
            .iter()
            .flat_map(|at| Orientation::ALL[..orientations].iter().map(move |way| (at, way)))
        {
            let case = Case::new(kind, [0; 3]).oriented(orientation);
            let case = case.within(middle.map(|n| n - half), middle.map(|n| n + half));
            assert!((1..if kind.in_space { 27 } else { 49 }).contains(&case.expected().len()));
            case.check(100);
            case.radius(u32::MAX).check(100);
            case.beyond(u32::MAX).check(100);
        }
    }

    let far = Kind::SQUARE.reach();
    let [square, diamond] =
        [Kind::SQUARE, Kind::DIAMOND].map(|kind| Case::new(kind, [0; 3]).ours());
    assert_eq!(square.len(), u64::from(u32::MAX).pow(2));
    assert_eq!(diamond.len(), (2 * far * (far + 1) + 1) as u64);
    assert_eq!(square.walk().count_and_last().1, Some([-far, -far, 0]));
    assert_eq!(diamond.walk().count_and_last().1, Some([0, -far, 0]));
    assert_eq!(diamond.index([0, -far, 0]), Some(diamond.len() - 1));
    let circle = Case { radius: Some(Limit::Squared(u64::MAX)), ..Case::new(Kind::CIRCLE, [0; 3]) };
    assert_eq!(circle.ours().index([0, -far - 1, 0]), None);
    assert!(Case { beyond: circle.radius, ..circle }.ours().is_empty());
    assert_eq!(Case::new(Kind::SQUARE.solid(), [0; 3]).ours().len(), ((1 << 21) - 1_u64).pow(3));
}

/// What a zone gives: its cells each way, their number, its difference from another, and the ends of its runs.
type Answers = (Vec<Point>, Vec<Point>, u64, Vec<Point>, Vec<Point>);

/// It is compiled for each shape and type, so it does as little as it can.
#[inline(never)]
fn answers<S: spiral_grid::around::Shape<D>, I: Integer + TryInto<i128>, const D: usize>(
    ours: Around<S, [I; D], I, D>,
    other: Around<S, [I; D], I, D>,
) -> Answers {
    let mut walks = [ours.walk(), ours.walk()];
    let mut difference = ours.difference(other);
    let forward = gathered(&mut || walks[0].next());
    let backward = gathered(&mut || walks[1].next_back());
    let mut ends = Vec::new();
    for (first, last) in ours.rows() {
        ends.extend([first, last]);
    }
    let ends = gathered(&mut || ends.pop());
    (forward, backward, ours.len(), gathered(&mut || difference.next()), ends)
}

#[inline(never)]
fn gathered<I: TryInto<i128> + Copy, const D: usize>(
    next: &mut dyn FnMut() -> Option<[I; D]>,
) -> Vec<Point> {
    let part = |at: [I; D], axis| at.get(axis).map_or(0, |&n: &I| n.try_into().ok().unwrap());
    std::iter::from_fn(next).map(|at| array::from_fn(|axis| part(at, axis))).collect()
}

#[inline(never)]
fn narrowed<I: TryFrom<i128>, const D: usize>(at: Point) -> [I; D] {
    array::from_fn(|axis| I::try_from(at[axis]).ok().unwrap())
}

/// What a type gives for a case of radius 4, beside the same centre moved to the opposite corner of
/// the type. The last two say whether it holds that corner, and whether it is empty within it.
type Probe<'a> = &'a dyn Fn(Case, Point) -> (Answers, bool, bool);

fn check_ends(kind: Kind, [least, most]: [i128; 2], probe: Probe<'_>) {
    for centre in [[least; 3], [least + 1, most, least], [most - 2, least, most - 1], [most; 3]] {
        let centre = kind.fitted(centre);
        let opposite = kind.fitted(centre.map(|part| least + most - part));
        let near = Case::new(kind, centre).radius(4);
        let inward =
            kind.fitted(centre.map(|part| if part < least + 9 { part + 2 } else { part - 1 }));
        let wide = (!kind.in_space).then(|| near.spanning(inward));
        for case in [near, near.within([least; 3], [most; 3])].into_iter().chain(wide) {
            let cells = case
                .within(centre.map(|n| least.max(n - 7)), centre.map(|n| most.min(n + 7)))
                .expected();
            let reversed = cells.iter().rev().copied().collect();
            let ends = joined(kind, cells.clone()).into_iter().flatten().rev().collect();
            let expected = (cells.clone(), reversed, cells.len() as u64, cells, ends);
            assert_eq!(probe(case, opposite), (expected, false, true), "{case:?}");
        }
    }
}

#[test]
fn the_ends_of_each_integer_type_are_a_border() {
    macro_rules! check {
        ($kind:expr, $shape:ident $(.$spanning:ident)?, $d:literal: $($int:ty),*) => {
            check!(@each $kind, $shape, |ours: Around<_, _, _, $d>, _corner: Option<Point>| {
                $(let ours = _corner.map_or(ours, |corner| ours.$spanning(narrowed(corner)));)?
                ours
            }, $d: $($int),*)
        };
        (@each $kind:expr, $shape:ident, $widen:expr, $d:literal: $($int:ty),*) => {$(
            check_ends($kind, [<$int>::MIN, <$int>::MAX].map(|end| end.try_into().unwrap()), &|case, opposite| {
                let narrow = narrowed::<$int, $d>;
                let mut ours = Around::$shape(narrow(case.centre)).radius(4);
                ours = $widen(ours, case.corner);
                if let Some([min, max]) = case.border {
                    ours = ours.within(narrow(min), narrow(max));
                }
                let at = narrow(opposite);
                let other = Around::$shape(at).radius(4);
                (answers(ours, other), ours.contains(at), ours.within(at, at).is_empty())
            });
        )*};
    }
    check!(Kind::SQUARE, square.spanning, 2: i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);
    // All shapes share the code that depends on the type, so the others take a few types each.
    check!(Kind::DIAMOND, diamond.spanning, 2: i8, u64);
    check!(Kind::CIRCLE, circle.spanning, 2: u8, i32, i64, u64);
    check!(Kind::SQUARE.solid(), cube, 3: i8, u16, i32, usize);
    check!(Kind::DIAMOND.solid(), octahedron, 3: u8, u32, isize);
    check!(Kind::CIRCLE.solid(), sphere, 3: i16, i64, u64);
}

#[test]
fn a_cylinder_ends_at_the_reach_and_at_the_ends_of_its_type() {
    let far = Kind::CYLINDER.reach();
    let tall = Case { half_height: u32::MAX, ..Case::new(Kind::CYLINDER, [0; 3]) };
    for middle in [[far, 0, 0], [0, far, 0], [0, -far, -far]] {
        let case = tall.within(middle.map(|n| n - 1), middle.map(|n| n + 1));
        assert!((1..27).contains(&case.expected().len()));
        case.check(100);
    }
    assert_eq!(tall.radius(1).ours().len(), 5 * ((1 << 21) - 1));

    let axis = spiral_grid::Axis::Z;
    let low = Around::cylinder([0_u8, 255, 1], axis, 3).radius(0);
    assert!(low.walk().map(|at| at[2]).eq([1, 0, 2, 3, 4]));
    let high = Around::cylinder([0, 0, i64::MAX], axis, 2).radius(0);
    assert!(high.walk().map(|at| i64::MAX - at[2]).eq([0, 1, 2]));
}

#[test]
fn a_type_alone_is_a_border() {
    fn check<S: spiral_grid::around::Shape>(all: Around<S, [u8; 2], u8>) {
        let (forward, _, len, ..) = answers(all, all);
        assert_eq!((len, forward.into_iter().collect::<HashSet<_>>().len()), (65_536, 65_536));
    }
    check(Around::square([0, 255]));
    check(Around::diamond([0, 255]));
    check(Around::circle([0, 255]));
}

#[test]
fn a_centre_may_span_its_whole_type() {
    let [least, most] = [i64::MIN, i64::MAX].map(i128::from);
    for kind in Kind::FLAT {
        let bar = Case::new(kind, [least, 0, 0]).spanning([most, 1, 0]);
        for row in [least, -2, most - 3] {
            bar.within([row, -3, 0], [row + 3, 4, 0]).check(32);
        }

        // These have more cells than there are indices.
        let all = bar.spanning([most, most, 0]).ours();
        assert_eq!((all.len(), all.distance([most, -3, 0])), (u64::MAX, Some(3)));
        assert_eq!(all.walk().nth(5000), Some([least, 5000, 0]));
        assert_eq!(all.walk().next_back(), Some([least + 1, most - 1, 0]));
        assert_eq!(all.index([least + 1, most - 1, 0]), Some(u64::MAX - 1));
        assert_eq!(all.index([least + 1, most, 0]), None);
        let beside = bar.beyond(0).radius(1).ours();
        assert_eq!(beside.range(1 << 63..u64::MAX).next(), Some([0, 2, 0]));
        assert_eq!((beside.index([0, 2, 0]), beside.index([0, -1, 0])), (Some(1 << 63), None));

        // A side of 2³² cells is one more than a `u32` holds.
        let long = Case::new(kind, [0; 3]).spanning([u32::MAX.into(), 0, 0]).radius(1).ours();
        let corners = if kind.shape == Shape::Square { 4 } else { 0 };
        assert_eq!(long.len(), (3 << 32) + 2 + corners);
    }
}
