//! The baselines that speed is stated against: the loops that users write, and the tuned ones that
//! a careful user would.

/// The tornado as contest entries have it: it tests the border for each deposit.
#[inline(never)]
pub fn plain_tornado(grid: &mut [u32], side: usize) -> u64 {
    let n = side as isize;
    let (mut row, mut col, mut dr, mut dc, mut lost) = (n / 2, n / 2, 0, -1, 0);
    for leg in 0..2 * n - 1 {
        for _ in 0..(leg / 2 + 1).min(n - 1) {
            (row, col) = (row + dr, col + dc);
            let sand = core::mem::take(&mut grid[(row * n + col) as usize]);
            let mut put = |forward: isize, right: isize, amount: u32| {
                let r = (row + forward * dr + right * dc) as usize;
                let c = (col + forward * dc - right * dr) as usize;
                if r < side && c < side {
                    grid[r * side + c] += amount;
                } else {
                    lost += u64::from(amount);
                }
            };
            let [near, far, ahead, behind, tip] = [7, 2, 10, 1, 5].map(|share| sand * share / 100);
            put(0, 1, near);
            put(0, -1, near);
            put(0, 2, far);
            put(0, -2, far);
            put(1, 1, ahead);
            put(1, -1, ahead);
            put(-1, 1, behind);
            put(-1, -1, behind);
            put(2, 0, tip);
            put(1, 0, sand - 2 * (near + far + ahead + behind) - tip);
        }
        (dr, dc) = (-dc, dr);
    }
    lost
}

/// The tornado tuned by hand, in place: one border test a move, flat offsets inside it, and no
/// division where the target has none.
#[inline(never)]
pub fn tuned_tornado(grid: &mut [u32], side: usize) -> u64 {
    #[cold]
    #[inline(never)]
    fn divided(sand: u32, percent: u32) -> u32 {
        sand * percent / 100
    }

    let n = side as isize;
    let (mut row, mut col, mut dr, mut dc, mut lost) = (n / 2, n / 2, 0, -1, 0);
    for leg in 0..2 * n - 1 {
        let (ahead, aside) = (dr * n + dc, dc * n - dr);
        for _ in 0..(leg / 2 + 1).min(n - 1) {
            (row, col) = (row + dr, col + dc);
            let at = row * n + col;
            let sand = core::mem::take(&mut grid[at as usize]);
            let share = |percent: u32| match sand {
                _ if usize::BITS == 64 => sand * percent / 100,
                ..4000 => (sand * percent * 5243) >> 19,
                _ => divided(sand, percent),
            };
            let (near, far, front, back, tip) = (share(7), share(2), share(10), share(1), share(5));
            macro_rules! scatter {
                ($put:ident) => {
                    $put(0, 1, near);
                    $put(0, -1, near);
                    $put(0, 2, far);
                    $put(0, -2, far);
                    $put(1, 1, front);
                    $put(1, -1, front);
                    $put(-1, 1, back);
                    $put(-1, -1, back);
                    $put(2, 0, tip);
                    $put(1, 0, sand - 2 * (near + far + front + back) - tip);
                };
            }
            if (2..n - 2).contains(&row) && (2..n - 2).contains(&col) {
                let mut put = |forward: isize, right: isize, amount: u32| {
                    grid[(at + forward * ahead + right * aside) as usize] += amount;
                };
                scatter!(put);
            } else {
                let mut put = |forward: isize, right: isize, amount: u32| {
                    let r = (row + forward * dr + right * dc) as usize;
                    let c = (col + forward * dc - right * dr) as usize;
                    if r < side && c < side {
                        grid[r * side + c] += amount;
                    } else {
                        lost += u64::from(amount);
                    }
                };
                scatter!(put);
            }
        }
        (dr, dc) = (-dc, dr);
    }
    lost
}

/// Only the sand that each cell hands to the next two, with no deposit stored: the latency that
/// a cell-by-cell kernel with these multiplications cannot get under. Exact for small cells only.
#[inline(never)]
pub fn carry_chain(cells: &[u32]) -> u32 {
    let (mut next, mut after) = (0, 0);
    for &cell in cells {
        let sand = cell + next;
        let share = |percent: u64| ((u64::from(sand) * ((percent << 32) / 100 + 1)) >> 32) as u32;
        let sideways = 2 * (share(7) + share(2) + share(10) + share(1));
        (next, after) = (after + sand - sideways - share(5), share(5));
    }
    next
}

/// The snail table, by walking it leg by leg.
#[inline(never)]
pub fn walked_snail(grid: &mut [u32], side: usize) {
    let n = side as isize;
    let (mut at, mut dr, mut dc, mut value) = (n * n / 2, -1, 0, 1);
    grid[at as usize] = value;
    for leg in 0..2 * n - 1 {
        for _ in 0..(leg / 2 + 1).min(n - 1) {
            (at, value) = (at + dr * n + dc, value + 1);
            grid[at as usize] = value;
        }
        (dr, dc) = (dc, -dr);
    }
}

/// `plain_tornado` unrolled by hand for the stencil with nine different weights.
#[inline(never)]
pub fn plain_nine_weights(grid: &mut [u32], side: usize) -> u64 {
    let n = side as isize;
    let (mut row, mut col, mut dr, mut dc, mut lost) = (n / 2, n / 2, 0, -1, 0);
    for leg in 0..2 * n - 1 {
        for _ in 0..(leg / 2 + 1).min(n - 1) {
            (row, col) = (row + dr, col + dc);
            let sand = core::mem::take(&mut grid[(row * n + col) as usize]);
            let mut put = |forward: isize, right: isize, amount: u32| {
                let r = (row + forward * dr + right * dc) as usize;
                let c = (col + forward * dc - right * dr) as usize;
                if r < side && c < side {
                    grid[r * side + c] += amount;
                } else {
                    lost += u64::from(amount);
                }
            };
            let parts = [7, 6, 2, 3, 10, 9, 1, 4, 5].map(|share| sand * share / 100);
            put(0, 1, parts[0]);
            put(0, -1, parts[1]);
            put(0, 2, parts[2]);
            put(0, -2, parts[3]);
            put(1, 1, parts[4]);
            put(1, -1, parts[5]);
            put(-1, 1, parts[6]);
            put(-1, -1, parts[7]);
            put(2, 0, parts[8]);
            put(1, 0, sand - parts.iter().sum::<u32>());
        }
        (dr, dc) = (-dc, dr);
    }
    lost
}
