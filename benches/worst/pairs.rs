//! The difference of two zones, in time for each cell that it gives.

use std::array;
use std::hint::black_box;

use fastrand::Rng;
use spiral_grid::around::Shape;
use spiral_grid::{Around, Axis};

use crate::{any_size, time};

const PAIRS: usize = 400;

/// A difference is timed for no more cells than this.
const MOST_CELLS: usize = 20_000;

type Zone<S, const D: usize> = Around<S, [i32; D], i32, D>;

/// What a zone is made from, apart from its shape.
#[derive(Clone, Copy)]
struct Numbers<const D: usize> {
    centre: [i32; D],
    /// The sides of a wide centre, or the half height of a cylinder.
    extent: [i32; D],
    radii: [i32; 2],
    border: [[i32; D]; 2],
}

/// Two zones of up to `size`. The second is the first with one or two things changed, by any amount.
fn any_pair<const D: usize>(random: &mut Rng, size: i32) -> [Numbers<D>; 2] {
    let maybe = |random: &mut Rng, or| if random.bool() { any_size(random, size) } else { or };
    let radius = any_size(random, size);
    let first = Numbers {
        centre: [0; D],
        extent: [(); D].map(|()| maybe(random, 0)),
        radii: [maybe(random, 0) % radius - 1, radius],
        border: [-1, 1].map(|sign| [(); D].map(|()| sign * maybe(random, 9 * size))),
    };
    let mut second = first;
    for _ in 0..random.u8(..3) {
        let most = [1, 3, size][random.usize(..3)];
        let numbers: &mut [i32] = match random.u8(..6) {
            0..3 => &mut second.centre,
            3 => &mut second.extent,
            4 => &mut second.radii,
            _ => second.border.as_flattened_mut(),
        };
        for number in numbers {
            *number += random.i32(-1..=1) * any_size(random, most);
        }
    }
    [first, second]
}

fn limited<S: Shape<D>, const D: usize>(zone: Zone<S, D>, numbers: Numbers<D>) -> Zone<S, D> {
    let Numbers { radii: [inner, outer], border: [min, max], .. } = numbers;
    let zone = zone.radius(outer.unsigned_abs()).within(min, max);
    u32::try_from(inner).map_or(zone, |inner| zone.beyond(inner))
}

/// The time of the difference, and the cells that it gave.
fn measure<S: Shape<D>, const D: usize>(
    [ours, other]: [Zone<S, D>; 2],
    most: usize,
) -> (f64, usize) {
    let mut cells = 0;
    let nanos =
        time(|| cells = black_box(ours).difference(other).take(most).map(black_box).count());
    (nanos, cells)
}

fn search<S: Shape<D>, const D: usize>(size: i32, make: impl Fn(Numbers<D>) -> Zone<S, D>) {
    let mut random = Rng::with_seed(25);
    let results = (0..PAIRS).map(|_| {
        let pair = any_pair(&mut random, size).map(|numbers| limited(make(numbers), numbers));
        let (nanos, cells) = measure(pair, MOST_CELLS);
        (nanos / cells.max(1) as f64, cells, pair)
    });
    let mut results: Vec<_> = results.collect();
    results.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (each, cells, [ours, other]) = results[PAIRS - 1];
    println!("median {:.0}, worst {each:.0} for {cells} cells:", results[PAIRS / 2].0);
    println!("    {ours:?}\n    {other:?}");
}

pub fn run() {
    println!("\nNanoseconds for each cell of a difference, or for the whole if it has none.");
    let corner = |numbers: Numbers<2>| array::from_fn(|i| numbers.centre[i] + numbers.extent[i]);
    search(10_000, |numbers| Around::square(numbers.centre).spanning(corner(numbers)));
    search(10_000, |numbers| Around::diamond(numbers.centre).spanning(corner(numbers)));
    search(10_000, |numbers| Around::circle(numbers.centre).spanning(corner(numbers)));
    search(200, |numbers| Around::cube(numbers.centre));
    search(200, |numbers| Around::octahedron(numbers.centre));
    search(200, |numbers| Around::sphere(numbers.centre));
    search(200, |numbers| {
        Around::cylinder(numbers.centre, Axis::Y, numbers.extent[1].unsigned_abs())
    });

    println!("\nMicroseconds for a whole difference.");
    let field = |col, cols| Around::square([0, col]).spanning([9999, col + cols - 1]).radius(2);
    let ball = Around::sphere([0; 3]);
    for (name, (nanos, cells)) in [
        (
            "a wide centre that moves by 3",
            measure([field(3, 10_000), field(0, 10_000)], usize::MAX),
        ),
        ("one that shrinks by 10", measure([field(3, 10_000), field(3, 10_010)], usize::MAX)),
        ("a sphere that stays", measure([ball.radius_squared(1_001_000); 2], usize::MAX)),
        ("a shell that stays", measure([ball.beyond(1000).radius(2000); 2], usize::MAX)),
    ] {
        println!("{name}: {:.1} for {cells} cells", nanos / 1000.0);
    }
}
