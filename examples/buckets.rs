//! Finds the nearest of many points, which are kept in square buckets.
//!
//!     cargo run --example buckets
//!
//! Measured to its edge, a bucket's distance is the least that any point in it can have. That bound
//! never falls along the walk, so the search can stop at the first bucket whose bound is no better than
//! the best point so far.

use std::collections::HashMap;

use spiral_grid::Nearest;

type Point = [i64; 2];

/// The side of a bucket.
const SIDE: i64 = 16;

fn bucket([x, y]: Point) -> Point {
    [x.div_euclid(SIDE), y.div_euclid(SIDE)]
}

fn distance_squared(a: Point, b: Point) -> u64 {
    a[0].abs_diff(b[0]).pow(2) + a[1].abs_diff(b[1]).pow(2)
}

struct Buckets(HashMap<Point, Vec<Point>>);

impl Buckets {
    fn new(points: &[Point]) -> Self {
        let mut buckets: HashMap<_, Vec<_>> = HashMap::new();
        for &point in points {
            buckets.entry(bucket(point)).or_default().push(point);
        }
        Self(buckets)
    }

    /// It looks in no bucket that is over 1,600 away.
    fn nearest(&self, to: Point) -> Option<Point> {
        let buckets = Nearest::by_edge(to, [SIDE; 2]).radius(1600);
        let mut best = None;
        for (bucket, bound) in buckets.walk().with_distance_squared() {
            if best.is_some_and(|best| distance_squared(best, to) <= bound) {
                break;
            }
            let points = self.0.get(&bucket).into_iter().flatten().copied();
            best = points.chain(best).min_by_key(|&point| distance_squared(point, to));
        }
        best
    }
}

fn main() {
    let buckets = Buckets::new(&[[3, 90], [-70, 12], [47, 47], [200, -5]]);
    println!("{:?}", buckets.nearest([0, 0]));
}

#[test]
fn the_search_finds_what_a_full_scan_finds() {
    let mut random = fastrand::Rng::with_seed(18);
    let mut anywhere = || [random.i64(-200..200), random.i64(-200..200)];
    for points in [1, 10, 100, 1000] {
        let points: Vec<_> = (0..points).map(|_| anywhere()).collect();
        let buckets = Buckets::new(&points);
        for to in (0..300).map(|_| anywhere()) {
            let distance = |point| distance_squared(point, to);
            assert_eq!(
                buckets.nearest(to).map(distance),
                points.iter().copied().map(distance).min()
            );
        }
    }
}
