//! Finds the nearest of many points, and the `k` nearest, where the points are kept in square buckets.
//!
//!     cargo run --example buckets
//!
//! Measured to its edge, a bucket's distance is the least that any point in it can have. So the search
//! looks into no bucket that is as far as the best point so far.

use std::collections::{BinaryHeap, HashMap};

use spiral_grid::Nearest;

type Point = [i64; 2];

/// The side of a bucket.
const SIDE: i64 = 16;

/// No search looks into a bucket that is farther than this. Without it, one that finds nothing would
/// go on for hours.
const RADIUS: u32 = 1600;

fn distance_squared(a: Point, b: Point) -> u64 {
    a[0].abs_diff(b[0]).pow(2) + a[1].abs_diff(b[1]).pow(2)
}

struct Buckets(HashMap<Point, Vec<Point>>);

impl Buckets {
    fn new(points: &[Point]) -> Self {
        let mut buckets: HashMap<_, Vec<_>> = HashMap::new();
        for &point in points {
            buckets.entry(point.map(|part| part.div_euclid(SIDE))).or_default().push(point);
        }
        Self(buckets)
    }

    /// The points in `bucket`, each after its squared distance.
    fn measured(&self, bucket: Point, to: Point) -> impl Iterator<Item = (u64, Point)> {
        let points = self.0.get(&bucket).into_iter().flatten();
        points.map(move |&point| (distance_squared(point, to), point))
    }

    fn nearest(&self, to: Point) -> Option<Point> {
        let buckets = Nearest::by_edge(to, [SIDE; 2]).radius(RADIUS);
        let (bucket, _) = buckets.search(|bucket| Some(self.measured(bucket, to).min()?.0))?;
        Some(self.measured(bucket, to).min()?.1)
    }

    /// The `k` nearest points, nearest first.
    fn k_nearest(&self, to: Point, k: usize) -> Vec<Point> {
        let mut best = BinaryHeap::new();
        Nearest::by_edge(to, [SIDE; 2]).radius(RADIUS).search(|bucket| {
            best.extend(self.measured(bucket, to));
            while best.len() > k {
                best.pop();
            }
            // Once there are `k`, only a bucket that is nearer than the farthest of them can matter.
            (best.len() == k).then(|| best.peek().map_or(0, |&(farthest, _)| farthest))
        });
        best.into_sorted_vec().into_iter().map(|(_, point)| point).collect()
    }
}

fn main() {
    let buckets = Buckets::new(&[[3, 90], [-70, 12], [47, 47], [200, -5]]);
    println!("nearest: {:?}", buckets.nearest([0, 0]));
    println!("the nearest 3: {:?}", buckets.k_nearest([0, 0], 3));
}

#[test]
fn the_searches_find_what_a_full_scan_finds() {
    let mut random = fastrand::Rng::with_seed(18);
    let mut anywhere = || [random.i64(-200..200), random.i64(-200..200)];
    for points in [1, 10, 100, 1000] {
        let points: Vec<_> = (0..points).map(|_| anywhere()).collect();
        let buckets = Buckets::new(&points);
        for k in 0..30 {
            let to = anywhere();
            let distance = |point| distance_squared(point, to);
            let mut all: Vec<_> = points.iter().copied().map(distance).collect();
            all.sort_unstable();
            assert_eq!(buckets.nearest(to).map(distance), Some(all[0]));
            let found = buckets.k_nearest(to, k % 6).into_iter().map(distance);
            assert!(found.eq(all.into_iter().take(k % 6)));
        }
    }
}
