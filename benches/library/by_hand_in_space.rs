//! The walks in space that users write for themselves, which are the baselines of ours.

#![expect(clippy::range_plus_one, reason = "a loop over an inclusive range is slower")]

/// A ball nearest first, as voxel games get it: collect, then sort. `cells` has room for all of them.
#[inline(never)]
pub fn sorted_sphere(radius: i32, cells: &mut [[i32; 3]]) -> &[[i32; 3]] {
    kept_and_sorted(radius, [[-radius; 3], [radius; 3]], cells, |_| true)
}

/// The cells of a box within `radius` of the origin, collected and sorted.
#[inline(never)]
pub fn sorted_box(radius: i32, [min, max]: [[i32; 3]; 2], cells: &mut [[i32; 3]]) -> &[[i32; 3]] {
    let corners = [min.map(|least| least.max(-radius)), max.map(|most| most.min(radius))];
    kept_and_sorted(radius, corners, cells, |_| true)
}

/// What a ball at the origin has and one a step back along the first axis lacks, nearest first.
#[inline(never)]
pub fn scanned_difference(radius: i32, cells: &mut [[i32; 3]]) -> &[[i32; 3]] {
    let is_new = |[x, y, z]: [i32; 3]| (x + 1).pow(2) + y * y + z * z > radius * radius;
    kept_and_sorted(radius, [[-radius; 3], [radius; 3]], cells, is_new)
}

#[inline]
fn kept_and_sorted(
    radius: i32,
    [min, max]: [[i32; 3]; 2],
    cells: &mut [[i32; 3]],
    keep: impl Fn([i32; 3]) -> bool,
) -> &[[i32; 3]] {
    let mut len = 0;
    for x in min[0]..max[0] + 1 {
        for y in min[1]..max[1] + 1 {
            for z in min[2]..max[2] + 1 {
                if x * x + y * y + z * z <= radius * radius && keep([x, y, z]) {
                    cells[len] = [x, y, z];
                    len += 1;
                }
            }
        }
    }
    cells[..len].sort_unstable_by_key(|&[x, y, z]| x * x + y * y + z * z);
    &cells[..len]
}

/// The cells at Chebyshev distance `shell` from `centre`, inside a cube of `side`, until `hit`.
#[inline]
pub fn hand_shell(
    side: i32,
    centre: [i32; 3],
    shell: i32,
    mut hit: impl FnMut([i32; 3]) -> bool,
) -> Option<[i32; 3]> {
    for x in -shell..shell + 1 {
        for y in -shell..shell + 1 {
            let step = if x.abs() == shell || y.abs() == shell { 1 } else { 2 * shell };
            let mut z = -shell;
            while z <= shell {
                let at = [centre[0] + x, centre[1] + y, centre[2] + z];
                if at.iter().all(|part| (0..side).contains(part)) && hit(at) {
                    return Some(at);
                }
                z += step;
            }
        }
    }
    None
}

/// The squared distance to the nearest `hit` in three dimensions: shells, until no later one can be
/// nearer.
#[inline]
pub fn hand_nearest_3d(
    side: i32,
    centre: [i32; 3],
    mut hit: impl FnMut([i32; 3]) -> bool,
) -> Option<i32> {
    let (mut best, mut shell) = (i32::MAX, 0);
    while shell < side && shell * shell < best {
        hand_shell(side, centre, shell, |at| {
            if hit(at) {
                best = best.min((0..3).map(|axis| (at[axis] - centre[axis]).pow(2)).sum());
            }
            false
        });
        shell += 1;
    }
    (best < i32::MAX).then_some(best)
}

/// The cells around the origin by Manhattan distance.
#[inline]
pub fn hand_octahedron(radius: i32, mut visit: impl FnMut([i32; 3])) {
    for shell in 0..radius + 1 {
        for x in -shell..shell + 1 {
            let left = shell - x.abs();
            for y in -left..left + 1 {
                let z = left - y.abs();
                visit([x, y, z]);
                if z != 0 {
                    visit([x, y, -z]);
                }
            }
        }
    }
}

/// Offsets that were sorted once and kept, moved to `centre` and clipped to a cube of `side`.
#[inline]
pub fn cached_sphere(
    offsets: &[[i32; 3]],
    side: i32,
    centre: [i32; 3],
    mut visit: impl FnMut([i32; 3]),
) {
    for offset in offsets {
        let at = [centre[0] + offset[0], centre[1] + offset[1], centre[2] + offset[2]];
        let is_inside = |axis: usize| (at[axis] as u32) < side as u32;
        if is_inside(0) && is_inside(1) && is_inside(2) {
            visit(at);
        }
    }
}
