//! Finds the nearest points to a place, among points in `f32` that are kept in square buckets.
//!
//!     cargo run --example buckets
//!
//! `Nearest` has no floats, so each position is turned into whole *fine units*, once. Its bucket and its
//! distances both come from those, and so can never disagree. The answers are exact but for that one
//! rounding, which is a millionth of a bucket.

use std::collections::HashMap;

use spiral_grid::Nearest;

type Point = [f32; 2];

/// A position in fine units, or the number of a bucket along each axis.
type Whole = [i64; 2];

/// The side of a bucket in fine units. `Nearest` reaches 2³⁰ of them, which is 1,024 buckets. For a longer
/// cut-off, make this smaller.
const SIZE: i64 = 1 << 20;

struct Buckets {
    /// The side of a bucket, in the points' own units.
    side: f64,
    /// In a periodic box, the number of buckets along each axis.
    period: Option<i64>,
    points: HashMap<Whole, Vec<(Whole, Point)>>,
}

impl Buckets {
    /// Buckets on a plane with no edge.
    fn new(side: f64) -> Self {
        Self { side, period: None, points: HashMap::new() }
    }

    /// Buckets in a box whose opposite edges are joined. They must fill it exactly, so their side is the
    /// nearest to `about` that divides its `length`.
    fn periodic(length: f64, about: f64) -> Self {
        let buckets = (length / about).round().max(1.0);
        Self { period: Some(buckets as i64), ..Self::new(length / buckets) }
    }

    /// Dividing comes first. If the side were rounded to fine units instead, its error would be multiplied
    /// by the number of the bucket.
    fn fine(&self, length: f32) -> i64 {
        (f64::from(length) / self.side * SIZE as f64).floor() as i64
    }

    fn place(&self, point: Point) -> Whole {
        let in_box = |at: i64| self.period.map_or(at, |buckets| at.rem_euclid(buckets * SIZE));
        point.map(|part| in_box(self.fine(part)))
    }

    fn insert(&mut self, point: Point) {
        let place = self.place(point);
        let bucket = place.map(|at| at.div_euclid(SIZE));
        self.points.entry(bucket).or_default().push((place, point));
    }

    /// In a periodic box, this goes by the shorter way round.
    fn distance_squared(&self, from: Whole, to: Whole) -> u64 {
        let along = |axis: usize| {
            let direct = (from[axis] - to[axis]).abs();
            self.period.map_or(direct, |buckets| direct.min(buckets * SIZE - direct))
        };
        (along(0).pow(2) + along(1).pow(2)) as u64
    }

    /// Gathers points within `cut_off` of `to`, nearest first. They are kept as (squared distance, point).
    ///
    /// After each bucket, `prune` drops the points that are not wanted. Once it can, it gives the squared
    /// distance from which on no bucket matters.
    fn gather(
        &self,
        to: Point,
        cut_off: f32,
        prune: impl Fn(&mut Vec<(u64, Point)>) -> Option<u64>,
    ) -> Vec<Point> {
        let to = self.place(to);
        let radius = u32::try_from(self.fine(cut_off)).expect("the cut-off is too long for SIZE");
        let mut found = Vec::new();
        let look_into = |bucket| {
            for &(place, point) in self.points.get(&bucket)? {
                let squared = self.distance_squared(place, to);
                // A bucket that the radius touches may also hold points that are beyond it.
                if squared <= u64::from(radius).pow(2) {
                    found.push((squared, point));
                }
            }
            found.sort_by_key(|&(squared, _)| squared);
            prune(&mut found)
        };

        // Measured to its edge, a bucket is never farther than a point in it.
        let zone = Nearest::by_edge(to, [SIZE; 2]).radius(radius);
        match self.period {
            None => zone.search(look_into),
            Some(n) => zone.within([0; 2], [n - 1; 2]).wrapping([true; 2]).search(look_into),
        };
        found.into_iter().map(|(_, point)| point).collect()
    }

    /// The `k` nearest points within `cut_off`, nearest first.
    fn k_nearest(&self, to: Point, k: usize, cut_off: f32) -> Vec<Point> {
        self.gather(to, cut_off, |found| {
            found.truncate(k);
            // Once there are `k`, only a bucket that is nearer than the last of them can matter.
            (found.len() == k).then(|| found.last().map_or(0, |&(squared, _)| squared))
        })
    }

    fn nearest(&self, to: Point, cut_off: f32) -> Option<Point> {
        self.k_nearest(to, 1, cut_off).pop()
    }

    /// All the points that tie for nearest.
    fn all_nearest(&self, to: Point, cut_off: f32) -> Vec<Point> {
        self.gather(to, cut_off, |found| {
            let (least, _) = *found.first()?;
            found.retain(|&(squared, _)| squared == least);
            // A bucket that is exactly as far may hold one more, so it must still be looked into.
            Some(least + 1)
        })
    }
}

fn filled(mut buckets: Buckets, points: &[Point]) -> Buckets {
    for &point in points {
        buckets.insert(point);
    }
    buckets
}

fn main() {
    let points = [[3.5, 90.0], [70.25, 12.0], [47.0, 47.0], [98.5, 1.0], [12.0, 70.25]];
    let plane = filled(Buckets::new(16.0), &points);
    println!("the nearest: {:?}", plane.nearest([1.0, 1.0], 80.0));
    println!("the nearest 3: {:?}", plane.k_nearest([1.0, 1.0], 3, 80.0));
    println!("all that tie: {:?}", plane.all_nearest([-20.0, -20.0], 200.0));
    let periodic = filled(Buckets::periodic(100.0, 16.0), &points);
    println!("the nearest in a periodic box: {:?}", periodic.nearest([1.0, 1.0], 80.0));
}

/// Checks searches among random points in a square, against trying every point in floats.
#[cfg(test)]
fn check(empty: impl Fn() -> Buckets, corner: f32, length: f32, wraps: bool) {
    let mut random = fastrand::Rng::with_seed(18);
    let mut anywhere = || [(); 2].map(|()| corner + length * random.f32());
    for (count, cut_off) in [(1, length), (10, length / 5.0), (100, length), (1000, length / 30.0)]
    {
        let points: Vec<_> = (0..count).map(|_| anywhere()).collect();
        let buckets = filled(empty(), &points);
        for k in (0..6).cycle().take(120) {
            let to = anywhere();
            let distance = |point: &Point| {
                let along = |axis: usize| {
                    let direct = (f64::from(point[axis]) - f64::from(to[axis])).abs();
                    if wraps { direct.min(f64::from(length) - direct) } else { direct }
                };
                along(0).hypot(along(1))
            };
            let mut expected = points.clone();
            expected.retain(|point| distance(point) <= cut_off.into());
            expected.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
            assert_eq!(buckets.nearest(to, cut_off), expected.first().copied());
            expected.truncate(k);
            assert_eq!(buckets.k_nearest(to, k, cut_off), expected);
        }
    }
}

#[test]
fn any_side_of_bucket_finds_what_a_full_scan_finds_near_the_origin_and_far_from_it() {
    for side in [0.3, 1.7] {
        for corner in [-5.0, 1000.0, -1010.0] {
            check(|| Buckets::new(side), corner, 10.0, false);
        }
    }
}

#[test]
fn a_periodic_box_need_not_be_a_multiple_of_the_bucket() {
    check(|| Buckets::periodic(100.0, 16.0), 0.0, 100.0, true);
    check(|| Buckets::periodic(10.0, 0.3), 1000.0, 10.0, true);
}

#[test]
fn a_point_beyond_the_cut_off_is_not_found() {
    let buckets = filled(Buckets::new(16.0), &[[1616.0, 0.0], [1151.0, 1135.0]]);
    assert!(buckets.k_nearest([15.0, 0.0], 2, 1600.0).is_empty());
    assert_eq!(buckets.nearest([15.0, 0.0], 1610.0), Some([1616.0, 0.0]));
}

#[test]
fn a_tie_on_the_edge_of_another_bucket_is_found() {
    let buckets = filled(Buckets::new(16.0), &[[10.0, 8.0], [16.0, 8.0], [13.0, 12.0]]);
    assert_eq!(buckets.all_nearest([13.0, 8.0], 3.0), [[10.0, 8.0], [16.0, 8.0]]);
}
