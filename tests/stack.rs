//! The largest iterators fit on a small thread. `.ci/run` also runs this in a release build, which is the
//! one that the promise is for. An overflow stops the whole program.

use std::hint::black_box;
use std::thread;

use spiral_grid::{Around, Nearest};

const STACK: usize = if cfg!(debug_assertions) { 256 << 10 } else { 64 << 10 };

fn on_a_small_thread(collect: fn() -> Vec<[i32; 3]>) -> usize {
    thread::Builder::new().stack_size(STACK).spawn(collect).unwrap().join().unwrap().len()
}

#[test]
fn a_sphere_and_its_difference_fit_through_adaptors() {
    /// The border moves too, so the difference has slabs.
    fn zone(x: i32) -> spiral_grid::Around3<spiral_grid::around::Sphere, [i32; 3]> {
        Around::sphere(black_box([x, 0, 0])).radius(40).within([x - 30; 3], [x + 30; 3])
    }

    let walked = on_a_small_thread(|| {
        zone(0).walk().with_distance().filter(|&(_, far)| far > 0).map(|(at, _)| at).collect()
    });
    assert_eq!(walked as u64, zone(0).len() - 1);
    let new = on_a_small_thread(|| {
        let cells = zone(0).difference(zone(1)).with_distance();
        cells.filter(|&(_, far)| far > 0).map(|(at, _)| at).collect()
    });
    assert_eq!(new, zone(0).walk().filter(|&at| !zone(1).contains(at)).count());
}

#[test]
fn a_nearest_in_space_and_its_difference_fit_through_adaptors() {
    fn zone(x: i32) -> Nearest<[i32; 3], i32, 3> {
        Nearest::by_middle(black_box([x, 1, 1]), [2; 3]).radius(40)
    }

    let walked = on_a_small_thread(|| {
        let cells = zone(1).walk().with_distance_squared();
        cells.filter(|&(_, far)| far > 0).map(|(at, _)| at).collect()
    });
    assert_eq!(walked as u64, Around::sphere([0_i32; 3]).radius(20).len() - 1);
    let new = on_a_small_thread(|| {
        zone(3).difference(zone(1)).filter(|at| at[0] > -99).map(black_box).collect()
    });
    assert_eq!(new as u64, Around::circle([0_i32; 2]).radius(20).len());
}

#[test]
fn a_slice_of_a_sphere_fits_with_its_distances() {
    let taken = on_a_small_thread(|| {
        let cells = Around::sphere([0; 3])
            .radius(30)
            .walk()
            .with_distance()
            .skip(20_000)
            .take(99)
            .collect::<Vec<_>>();
        cells.into_iter().map(|(at, _)| at).collect()
    });
    assert_eq!(taken, 99);
}
