//! A square of sand reduced to what a picture or a screen can show, and its colours.

use colorous::Color;
use spiral_grid::{CellType, View};

/// The mean sand of each block of a square that is cut into `blocks × blocks`.
pub struct Heat {
    pub side: usize,
    pub blocks: usize,
    pub means: Vec<f64>,
    pub total: u64,
}

impl Heat {
    /// Cuts `grid` into at most `most` blocks a side. Small grids keep one cell to a block.
    pub fn of<T: CellType>(grid: View<'_, T>, most: usize) -> Self {
        let side = grid.size().rows as usize;
        let blocks = side.min(most).max(1);
        let cut =
            |block: usize| (block * side).div_ceil(blocks)..((block + 1) * side).div_ceil(blocks);
        let mut sums = vec![0_u64; blocks * blocks];
        for (row, cells) in grid.rows().enumerate() {
            for (block, sum) in
                sums[row * blocks / side * blocks..][..blocks].iter_mut().enumerate()
            {
                *sum += cells[cut(block)].iter().map(|&sand| sand.into()).sum::<u64>();
            }
        }
        let area = |block: usize| cut(block / blocks).len() * cut(block % blocks).len();
        let means = sums.iter().enumerate().map(|(block, &sum)| sum as f64 / area(block) as f64);
        Self { side, blocks, means: means.collect(), total: sums.iter().sum() }
    }

    /// The block that a row, or a column, falls in.
    pub fn block_of(&self, line: u32) -> usize {
        line as usize * self.blocks / self.side
    }

    /// The top of a scale that covers every block: a whole number, and never 0.
    pub fn top(&self) -> f64 {
        self.means.iter().copied().fold(1.0, f64::max).ceil()
    }
}

/// The colour at `level`, from 0 to 1. Viridis reads the same with colour blindness and in grey.
pub fn colour(level: f64) -> Color {
    colorous::VIRIDIS.eval_continuous(level)
}
