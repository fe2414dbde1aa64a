//! Where a `Nearest` cannot go on, it says so, and no sooner.

use std::panic::{self, AssertUnwindSafe};

use fastrand::Rng;
use spiral_grid::Nearest;

use super::{Case, REACH, point, rules};
use crate::oracle::{FromPoint, every_cell};

/// The result of `work`, or `None` if it came to the reach.
pub fn unless_out_of_reach<T>(work: impl FnOnce() -> T) -> Option<T> {
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let check = |said: &str| assert!(said.contains("2^30") && said.contains("coarser units"));
    result.map_err(|payload| check(payload.downcast_ref::<&str>().unwrap())).ok()
}

/// All that `cells` gives, and whether it then came to the reach.
pub fn until_reach<T>(cells: &mut dyn Iterator<Item = T>) -> (Vec<T>, bool) {
    let mut found = Vec::new();
    let ended = unless_out_of_reach(|| cells.for_each(|cell| found.push(cell)));
    (found, ended.is_none())
}

/// In units of 10⁻⁷ degrees, with cells of one degree.
fn globe(point: [i64; 2]) -> Nearest<[i64; 2], i64> {
    Nearest::by_edge(point, [10_000_000; 2]).within([-180, -90], [179, 89])
}

#[test]
fn a_globe_in_gps_units_gives_every_cell_within_reach_and_then_panics() {
    let globe = globe([5_000_000; 2]).wrapping([true, false]);
    let (cells, came_to_reach) = until_reach(&mut globe.walk());
    assert_eq!((cells.len(), came_to_reach), (33_732, true));
    assert_eq!(globe.walk().take(33_732).count(), 33_732);
    assert!(globe.contains([139, 35]));

    let find = |thing: [i64; 2], squared| globe.search(|at| (at == thing).then_some(squared));
    assert_eq!(unless_out_of_reach(|| find([139, 35], 2_037_250_000_000_000_000)), None);
    assert_eq!(find([100, 0], 10_u64.pow(18)), Some(([100, 0], 10_u64.pow(18))));
}

#[test]
fn the_same_globe_in_coarser_units_is_whole() {
    let globe = Nearest::by_edge([500_000; 2], [1_000_000; 2]).within([-180, -90], [179, 89]);
    assert_eq!(globe.wrapping([true, false]).walk().count(), 64_800);
}

#[test]
fn a_hit_past_the_reach_is_given_only_if_no_cell_is() {
    let far = (1 << 60) + 99;
    let strip = |last| Nearest::by_edge([0_i64, 0], [1 << 29; 2]).within([0, 0], [last, 0]);
    let find = |last| strip(last).search(|at| (at == [2, 0]).then_some(far));
    assert_eq!((find(2), unless_out_of_reach(|| find(3))), (Some(([2, 0], far)), None));
}

#[test]
fn with_no_limit_the_reach_is_a_panic_and_with_it_as_the_radius_an_end() {
    let plane = Nearest::by_edge([1_i32, 1], [1 << 29; 2]);
    let (cells, came_to_reach) = until_reach(&mut plane.walk());
    assert!(came_to_reach && plane.radius(1 << 30).walk().eq(cells));
    assert_eq!(plane.radius(1 << 30).search(|_| None), None);
}

#[test]
fn the_reach_ends_at_2_to_the_30_units() {
    for size in [1, 3, 1 << 10] {
        for rule in rules([0; 3], [size, size, 1]) {
            for far in [REACH / size, -REACH / size] {
                let case = Case::new(rule, [[far - 2, -1, -1], [far + 2, 1, 1]]);
                let all = every_cell(case.border).count();
                assert!((1..all).contains(&case.check()));
                Case { radius: Some(u32::MAX), ..case }.check();
                Case { radius: Some(1 << 30), ..case }.check();
            }
        }
    }
    // This border is past the reach, and also past the greatest radius.
    let rule = FromPoint { axes: 3, to_middle: false, point: [0; 3], size: [1; 3] };
    let far = Case::new(rule, [[1 << 40; 3], [(1 << 40) + 1; 3]]);
    assert_eq!([far.check(), Case { radius: Some(u32::MAX), ..far }.check()], [0; 2]);
}

#[test]
fn a_difference_panics_only_if_the_other_lacks_a_cell_past_the_reach() {
    let strip = |at, [first, last]: [i128; 2], radius| {
        let rule = FromPoint { axes: 2, to_middle: true, point: [at, 0, 0], size: [1 << 28, 2, 1] };
        Case { radius, ..Case::new(rule, [[first, 0, 0], [last, 0, 0]]) }
    };
    let mut strips = Vec::new();
    for at in [0, 5 << 28] {
        for ends in [[0, 9], [1, 9], [0, 8], [0, 2], [3, 1]] {
            strips.extend(
                [None, Some(1 << 29), Some(u32::MAX)].map(|radius| strip(at, ends, radius)),
            );
        }
    }
    for (&ours, &other) in
        strips.iter().flat_map(|ours| strips.iter().map(move |other| (ours, other)))
    {
        ours.check_difference::<2>(other);
    }

    let wide = strip(0, [0, 9], Some(3 << 29)).ours::<i64, 2>();
    assert_eq!(wide.difference(wide).map(point).next(), None);
    let torus = |point| globe(point).wrapping([true, false]);
    assert_eq!(torus([0, 0]).difference(torus([1_500_000_000, 7])).next(), None);
}

#[test]
fn a_radius_past_the_reach_panics_only_if_a_cell_is_between_the_two() {
    let zone = Nearest::by_middle([500_000_000_i64; 2], [1_000_000_000; 2]).radius(1_100_000_000);
    assert_eq!((zone.walk().count(), zone.search(|_| None)), (5, None));

    let mut random = Rng::with_seed(36);
    for round in 0..300 {
        let size = [(); 3].map(|()| random.i128(1 << 28..1 << 30));
        let mut case = || {
            let point = size.map(|side| random.i128(0..side / 8));
            let rule = FromPoint { axes: 2, to_middle: round % 2 == 0, point, size };
            let border = [[random.i128(-5..=0); 3], [5; 3]];
            Case { radius: Some((1 << 30) + random.u32(..1 << 27)), ..Case::new(rule, border) }
        };
        let (ours, other) = (case(), case());
        ours.check();
        ours.check_difference::<2>(other);
    }
}
