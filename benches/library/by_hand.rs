//! The walks that users write for themselves, which are the baselines of ours.

#![expect(clippy::range_plus_one, reason = "a loop over an inclusive range is slower")]

/// Square rings around `centre` (up, then clockwise), inside a square of `side`, until `hit`.
#[inline]
pub fn hand_square(
    side: i32,
    centre: (i32, i32),
    radius: i32,
    mut hit: impl FnMut(i32, i32) -> bool,
) -> Option<(i32, i32)> {
    let ((mut row, mut col), mut dr, mut dc) = (centre, -1, 0);
    for leg in 0..=4 * radius {
        for _ in 0..=leg / 2 {
            if (0..side).contains(&row) && (0..side).contains(&col) && hit(row, col) {
                return Some((row, col));
            }
            (row, col) = (row + dr, col + dc);
        }
        (dr, dc) = (dc, -dr);
    }
    None
}

/// Diamond rings around `(0, 0)`, each from its top.
#[inline]
pub fn hand_diamond(radius: i32, mut visit: impl FnMut(i32, i32)) {
    visit(0, 0);
    for ring in 1..=radius {
        let (mut row, mut col) = (-ring, 0);
        for (dr, dc) in [(1, 1), (1, -1), (-1, -1), (-1, 1)] {
            for _ in 0..ring {
                visit(row, col);
                (row, col) = (row + dr, col + dc);
            }
        }
    }
}

/// The squared distance to the nearest `hit`: square rings, until no later one can be nearer.
#[inline]
pub fn hand_nearest(
    side: i32,
    centre: (i32, i32),
    mut hit: impl FnMut(i32, i32) -> bool,
) -> Option<i32> {
    let ((mut row, mut col), mut dr, mut dc, mut best) = (centre, -1, 0, i32::MAX);
    for leg in 0..=4 * side {
        if ((leg + 3) / 4).pow(2) >= best {
            break;
        }
        for _ in 0..=leg / 2 {
            if (0..side).contains(&row) && (0..side).contains(&col) && hit(row, col) {
                best = best.min((row - centre.0).pow(2) + (col - centre.1).pow(2));
            }
            (row, col) = (row + dr, col + dc);
        }
        (dr, dc) = (dc, -dr);
    }
    (best < i32::MAX).then_some(best)
}

/// A disc nearest first, as games get it: collect, then sort. `cells` has room for all of them.
#[inline(never)]
pub fn sorted_circle(radius: i32, cells: &mut [(i32, i32)]) -> &[(i32, i32)] {
    let mut len = 0;
    for row in -radius..=radius {
        for col in -radius..=radius {
            if row * row + col * col <= radius * radius {
                cells[len] = (row, col);
                len += 1;
            }
        }
    }
    cells[..len].sort_unstable_by_key(|&(row, col)| row * row + col * col);
    &cells[..len]
}

/// The flat index of each cell of a square, peeled from the top left (right, then clockwise).
#[inline]
pub fn hand_peel(side: usize, mut visit: impl FnMut(usize)) {
    let n = side as isize;
    let (mut at, mut dr, mut dc) = (-1, 0, 1);
    for leg in 0..2 * n - 1 {
        for _ in 0..n - (leg + 1) / 2 {
            at += dr * n + dc;
            visit(at as usize);
        }
        (dr, dc) = (dc, -dr);
    }
}

/// Offsets that were sorted once and kept, moved to `centre` and clipped to a square of `side`.
#[inline]
pub fn cached_circle(
    offsets: &[(i32, i32)],
    side: i32,
    centre: (i32, i32),
    mut visit: impl FnMut(i32, i32),
) {
    for offset in offsets {
        let (row, col) = (centre.0 + offset.0, centre.1 + offset.1);
        // As unsigned numbers, each takes one comparison and not two.
        if (row as u32) < side as u32 && (col as u32) < side as u32 {
            visit(row, col);
        }
    }
}

/// A whole square map by distance from its first cell. `cells` has room for all of them.
#[inline(never)]
pub fn sorted_map(side: i32, cells: &mut [(i32, i32)]) -> &[(i32, i32)] {
    let cells = &mut cells[..(side * side) as usize];
    for (row, cells) in (0..).zip(cells.chunks_mut(side as usize)) {
        for (col, cell) in (0..).zip(cells) {
            *cell = (row, col);
        }
    }
    cells.sort_unstable_by_key(|&(row, col)| row * row + col * col);
    cells
}

/// `hand_square` with no border: the fair rival of a walk of the plane.
#[inline]
pub fn hand_plane(radius: i32, mut visit: impl FnMut(i32, i32)) {
    let (mut row, mut col, mut dr, mut dc) = (0, 0, -1, 0);
    for leg in 0..4 * radius + 1 {
        for _ in 0..leg / 2 + 1 {
            visit(row, col);
            (row, col) = (row + dr, col + dc);
        }
        (dr, dc) = (dc, -dr);
    }
}

/// The squared distance from a rectangle to the nearest `hit` outside it. Each side of each ring is
/// clipped once, and the search stops when no later ring can be nearer.
#[inline]
pub fn hand_nearest_wide(
    side: i32,
    (top, left): (i32, i32),
    (bottom, right): (i32, i32),
    mut hit: impl FnMut(i32, i32) -> bool,
) -> Option<i32> {
    let mut best = i32::MAX;
    let mut ring = 1;
    while ring < side && ring * ring < best {
        for row in [top - ring, bottom + ring] {
            if (0..side).contains(&row) {
                for col in (left - ring).max(0)..(right + ring + 1).min(side) {
                    if hit(row, col) {
                        best = best.min(ring * ring + (left - col).max(col - right).max(0).pow(2));
                        if best == ring * ring {
                            return Some(best);
                        }
                    }
                }
            }
        }
        for col in [left - ring, right + ring] {
            if (0..side).contains(&col) {
                for row in (top - ring + 1).max(0)..(bottom + ring).min(side) {
                    if hit(row, col) {
                        best = best.min(ring * ring + (top - row).max(row - bottom).max(0).pow(2));
                        if best == ring * ring {
                            return Some(best);
                        }
                    }
                }
            }
        }
        ring += 1;
    }
    (best < i32::MAX).then_some(best)
}
