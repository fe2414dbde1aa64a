//! Cost follows the answer. Stepping over what these skip would take minutes, or years.

use super::{Case, Kind, Limit};

const BILLION: i128 = 1_000_000_000;

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn skipped_cells_cost_nothing() {
    for kind in Kind::FLAT {
        for centre in [[0; 3], [-BILLION, 0, 0], [0, -BILLION, 0], [-300_000, -1, 0]] {
            let strip = Case::new(kind, centre).within([0; 3], [0, 999_999, 0]).ours();
            let mut seen = vec![false; 1_000_000];
            strip.walk().for_each(|[_, col, _]| seen[col as usize] = true);
            assert!(seen.into_iter().all(|seen| seen) && strip.len() == 1_000_000);
        }
        let half_plane = Case::new(kind, [-BILLION, 0, 0]);
        let half_plane = half_plane.within([0, i32::MIN.into(), 0], [i32::MAX.into(); 3]).ours();
        let first = half_plane.walk().next().unwrap();
        assert_eq!((first[0], half_plane.index(first)), (0, Some(0)));
        assert!(half_plane.walk().nth(5000).is_some_and(|at| half_plane.index(at) == Some(5000)));
    }
}

#[test]
fn a_zone_with_no_limit_is_not_counted_to_its_end() {
    for kind in Kind::all() {
        let endless = Case::new(kind, [0; 3]).ours();
        assert_eq!(endless.range(3..10).count_and_last(), (7, endless.walk().nth(9)));
        assert_eq!(endless.range(u64::MAX - 1..u64::MAX).next(), None);
    }
}

#[test]
fn one_cell_settles_that_a_zone_is_not_empty() {
    for kind in Kind::all() {
        let all = Case { half_height: 9, ..Case::new(kind, [0; 3]) };
        let radius = if kind.in_space { 1_000_000 } else { 1_000_000_000 };
        assert!(!all.beyond(radius).ours().is_empty());
        assert!(!all.beyond(radius - 1).radius(radius).ours().is_empty());
        let off_the_axes = all.within([7; 3], [i32::MAX.into(); 3]);
        assert!(!off_the_axes.beyond(radius - 1).radius(radius).ours().is_empty());
    }
    let level = (BILLION * BILLION) as u64;
    let mut ring = Case::new(Kind::CIRCLE, [0; 3]);
    ring.beyond = Some(Limit::Squared(level - 1));
    ring.radius = Some(Limit::Squared(level));
    assert!(!ring.ours().is_empty());
}

#[test]
fn layers_and_distances_outside_a_box_cost_nothing() {
    for kind in Kind::SOLID {
        for centre in [[100_000, 0, 0], [0, 3, -100_000], [-70_000, 50_000, 300_000]] {
            Case::new(kind, centre).within([0; 3], [5; 3]).check(5);
        }
        let far = kind.reach();
        let low_world = Case::new(kind, [0; 3]).within([-far, -far, 0], [far, far, 7]).ours();
        assert!(
            low_world.walk().nth(100_000).is_some_and(|at| low_world.index(at) == Some(100_000))
        );
        for end in [[5000, 0, 0], [0, 0, 5000]] {
            assert_eq!(Case::new(kind, [0; 3]).within([0; 3], end).ours().walk().count(), 5001);
        }
    }
}
