use spiral_grid::{Offset, Orientation, Position, Size, Spiral};

use crate::{cell, cells, oracle, random_spiral, way};

#[test]
fn a_reversed_spiral_is_indexed_from_the_other_end_and_keeps_its_rings() {
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..3000 {
        let (spiral, mut expected) = random_spiral(&mut random, 10);
        let reversed = spiral.reversed();
        expected.reverse();
        assert_eq!((reversed.reversed(), reversed.size()), (spiral, spiral.size()));
        assert_eq!(cells(reversed), expected);
        assert!(reversed.walk().rev().eq(spiral));
        for (index, &(row, col)) in (0..).zip(&expected) {
            let at = Position::new(row as u32, col as u32);
            assert_eq!((reversed.position(index), reversed.index(at)), (Some(at), Some(index)));
            assert_eq!(reversed.ring(at), spiral.ring(at));
        }
        assert_eq!(reversed.position(expected.len() as u64), None);

        let rings = random.u64(..5)..random.u64(..9);
        let within = reversed.walk().filter(|&at| rings.contains(&spiral.ring(at).unwrap()));
        assert!(reversed.rings(rings.clone()).eq(within));
        let back = spiral.walk().legs().rev().map(|leg| (leg.last(), leg.first()));
        assert!(reversed.walk().legs().map(|leg| (leg.first(), leg.last())).eq(back));
    }
}

#[test]
fn the_plane_reversed_ends_at_its_centre() {
    for orientation in Orientation::ALL {
        let (plane, last) = (Spiral::plane(orientation).reversed(), u64::from(u32::MAX).pow(2) - 1);
        let expected: Vec<_> = oracle::plane((0, 0), way(orientation)).take(49).collect();
        assert!(plane.rings(..=3).map(cell).eq(expected.iter().rev().copied()));
        for (index, at) in (0..=last).rev().zip(expected.into_iter().map(Offset::from)) {
            assert_eq!((plane.offset(index), plane.index(at)), (Some(at), Some(index)));
        }
        assert_eq!((plane.walk().next(), plane.offset(last + 1)), (plane.offset(0), None));
    }
}

#[test]
fn an_inward_spiral_reversed_has_no_jump() {
    for orientation in Orientation::ALL {
        let path = cells(Spiral::inward(Size::new(8, 32), orientation).reversed());
        let steps =
            path.windows(2).map(|two| (two[0].0 - two[1].0).abs() + (two[0].1 - two[1].1).abs());
        assert!(steps.eq([1; 255]));
    }
}
