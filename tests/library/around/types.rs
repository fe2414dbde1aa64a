//! What the types are to a user: their coordinates, names, sizes and `Debug`.

use std::fmt::Debug;

use spiral_grid::around::{
    Circle, Difference, Difference3, DifferenceWithDistance, Integer, Measure, Round, Shape,
    Sphere, Walk, Walk3, WithDistance,
};
use spiral_grid::{Around, Around3, Axis, Nearest, Offset, Position, nearest};

#[test]
fn coordinates_come_out_as_they_went_in() {
    const CHUNKS: Around<Circle, glam::IVec2> = Around::circle(glam::IVec2::new(10, -4)).radius(2);
    const VOXELS: Around3<Sphere, glam::IVec3> = Around::sphere(glam::IVec3::new(10, -4, 2));
    assert_eq!(CHUNKS.into_iter().nth(1), Some(glam::IVec2::new(9, -4)));
    assert_eq!(Around::diamond(Position::new(0, 0)).walk().nth(1), Some(Position::new(0, 1)));
    assert_eq!(Around::square(Offset::new(0, 0)).walk().nth(1), Some(Offset::new(-1, 0)));
    let point = embedded_graphics_core::geometry::Point::new;
    assert_eq!(Around::circle(point(3_i32, 3)).walk().nth(2), Some(point(3, 4)));

    let mut walk: Walk3<Sphere, glam::IVec3> = VOXELS.range(5..);
    let mut hole: Difference3<Sphere, glam::IVec3> = VOXELS.difference(VOXELS.beyond(0));
    assert_eq!([walk.next(), hole.next()], [[10, -4, 1], [10, -4, 2]].map(|at| Some(at.into())));
}

/// This names the flat types without their last parameter, and with only the bounds that they need.
#[test]
fn generic_code_need_not_know_of_space() {
    #[derive(Clone, Debug)]
    struct Scan<S: Shape, P, I>(Around<S, P, I>, Walk<S, P, I>, Difference<S, P, I>);

    fn scan<S: Shape, P: Copy + Into<[I; 2]> + From<[I; 2]>, I: Integer>(
        zone: Around<S, P, I>,
    ) -> Scan<S, P, I> {
        Scan(zone, zone.walk(), zone.difference(zone))
    }
    fn shared<T: Send + Sync + Unpin + Clone + Debug>(value: T) -> T {
        value
    }

    let Scan(zone, walk, mut difference) =
        shared(scan(Around::<Circle, _, _>::circle((0_u8, 0)).radius(1)));
    assert_eq!((zone.len(), walk.remaining(), difference.next()), (3, 3, None));
}

/// That this compiles is the proof: inside the function, the types are known only by these bounds.
#[test]
fn generic_code_can_name_send_and_use_each_iterator() {
    fn count_elsewhere<T: Iterator + Send + Sync + Unpin + Clone + 'static>(cells: T) -> usize {
        std::thread::spawn(move || cells.count()).join().unwrap()
    }

    fn measured<S: Shape<D>, I: Integer, const D: usize, T: Measure>(
        walk: WithDistance<S, [I; D], I, D, T>,
        difference: DifferenceWithDistance<S, [I; D], I, D, T>,
    ) -> [usize; 2] {
        [count_elsewhere(walk), count_elsewhere(difference)]
    }

    fn counts<S: Shape<D> + Round, I: Integer, const D: usize>(
        zone: Around<S, [I; D], I, D>,
    ) -> [[usize; 2]; 3] {
        let walk: Walk<S, [I; D], I, D> = zone.walk_after(zone.centre());
        let hole: Difference<S, [I; D], I, D> = zone.difference(zone.beyond(0));
        [
            measured(walk.clone().with_distance(), hole.clone().with_distance()),
            measured(walk.clone().with_distance_squared(), hole.clone().with_distance_squared()),
            [count_elsewhere(walk), count_elsewhere(hole)],
        ]
    }

    fn from_point<I: Integer, const D: usize>(zone: Nearest<[I; D], I, D>) -> [usize; 3] {
        let walk: nearest::Walk<[I; D], I, D> = zone.walk();
        let squared: nearest::WithDistanceSquared<[I; D], I, D> =
            zone.walk().with_distance_squared();
        let rim: nearest::Difference<[I; D], I, D> = zone.difference(zone.radius(0));
        [count_elsewhere(walk), count_elsewhere(squared), count_elsewhere(rim)]
    }

    assert_eq!(counts(Around::circle([0_i64; 2]).radius(1)), [[4, 1]; 3]);
    assert_eq!(from_point(Nearest::by_middle([1_i64; 2], [2; 2]).radius(2)), [5, 5, 4]);
}

#[test]
fn a_spheres_walk_keeps_to_its_size() {
    let sizes = [size_of::<Walk3<Sphere, [i32; 3]>>(), size_of::<Difference3<Sphere, [i32; 3]>>()];
    let most = if cfg!(spiral_grid_small_target) { [792, 1512] } else { [11 << 10, 15 << 10] };
    assert!(sizes[0] <= most[0] && sizes[1] <= most[1], "{sizes:?}");
}

#[test]
fn only_a_circle_carries_buffers_and_on_a_small_target_they_are_under_1_kib() {
    fn sizes<S: Shape>() -> [usize; 3] {
        type Cell = [i64; 2];
        [
            size_of::<Around<S, Cell, i64>>(),
            size_of::<Walk<S, Cell, i64>>(),
            size_of::<Difference<S, Cell, i64>>(),
        ]
    }
    let square = sizes::<spiral_grid::around::Square>();
    let diamond = sizes::<spiral_grid::around::Diamond>();
    let circle = sizes::<Circle>();
    let [walk, difference] = if cfg!(spiral_grid_small_target) { [1, 1] } else { [8, 9] };
    assert!(
        circle[0] <= 96 && circle[1] <= walk << 10 && circle[2] <= difference << 10,
        "{circle:?}"
    );
    assert!(square[1] <= 344 && diamond[1] <= 344, "{square:?} {diamond:?}");
}

#[test]
fn debug_shows_what_was_built() {
    let ours = Around::circle((1, 2)).radius(3).within((0, 0), (9, 9));
    assert_eq!(
        format!("{ours:?}"),
        "Around { shape: Circle, centre: (1, 2), orientation: Orientation { heading: Up, turn: \
         Clockwise }, radius_squared: Some(9), beyond: None, within: Some([(0, 0), (9, 9)]) }"
    );
    assert!(format!("{:?}", ours.beyond(2)).contains("beyond: Some(2), "));
    let wide = format!("{:?}", ours.spanning((3, 4)).beyond_squared(2));
    assert!(
        wide.contains("(1, 2), spanning: (3, 4), ") && wide.contains("beyond_squared: Some(2), ")
    );
    let walk = Around::diamond((1, 2)).range(4..);
    assert_eq!(format!("{walk:?}"), "Walk { shape: Diamond, centre: [1, 2], .. }");
    assert_eq!(format!("{:?}", walk.clone().with_distance()), format!("Distances({walk:?})"));
    let difference = format!("{:?}", ours.difference(ours));
    assert_eq!(difference, "Difference { shape: Circle, centre: [1, 2], .. }");
    let measured = format!("{:?}", ours.difference(ours).with_distance());
    assert_eq!(measured, format!("Distances({difference})"));
    // A walk does not always know its index, and so never prints one.
    let resumed = format!("{:?}", Around::circle([0, 0]).radius(9).walk_after([0, 5]));
    assert_eq!(resumed, "Walk { shape: Circle, centre: [0, 0], .. }");
    let cylinder = format!("{:?}", Around::cylinder((1, 2, 3), Axis::Y, 4));
    assert!(cylinder.contains("Cylinder, centre: (1, 2, 3), axis: Y, half_height: 4, "));
}
