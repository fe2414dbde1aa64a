//! The inputs of the checks, and the digest of their results. The build script shares this file.

pub const ROWS: i64 = 5;
pub const COLS: i64 = 8;
pub const CENTRE: (i64, i64) = (-2, 3);
/// Rows and columns: as many LEDs as a `u8` can number.
pub const PANEL: (i64, i64) = (8, 32);
/// Beyond a 16-bit `usize`.
pub const FAR_INDEX: u64 = 1_234_567;

/// A zone for each shape, which its border clips on three sides. It is wide enough for a circle to
/// go past its listed rings, and to trace its edge several times.
pub const MIDDLE: [i16; 2] = [-3, 5];
pub const BORDER: [[i16; 2]; 2] = [[-14, -30], [9, 20]];
pub const BEYOND: u32 = 1;
pub const RADIUS: u32 = 19;
/// Where that zone moves to.
pub const MOVED: [i16; 2] = [-1, 4];
/// A centre far outside that border, where distances and squares need more than 16 bits.
pub const AFAR: [i16; 2] = [-30_000, 29_000];

/// With `MIDDLE`, a wide centre. Its zone starts at a distance that is not whole.
pub const CORNER: [i16; 2] = [-1, 4];
pub const BEYOND_SQUARED: u64 = 2;
pub const TABLE_LEN: usize = 81;

/// A sphere that its box clips on three sides, and that goes past its listed shells. It is also the
/// centre and the box of a cylinder.
pub const BALL: [i16; 3] = [-3, 5, 1];
pub const BOX: [[i16; 3]; 2] = [[-14, -30, -1], [2, 20, 3]];
pub const BALL_RADIUS: u32 = 10;

/// A point among tiles, whose zone `BORDER` clips. Its squared distances need more than 16 bits.
pub const POINT: [i16; 2] = [-100, 75];
pub const TILE: [i16; 2] = [45, 30];
pub const POINT_RADIUS: u32 = 500;

/// Scrambled amounts up to `most`, with `pile` more on one cell in 32.
#[derive(Clone, Copy)]
pub struct Sand {
    most: u32,
    pile: u64,
}

pub const JUDGE: Sand = Sand { most: 1000, pile: 0 };
/// Overflows a `u8` part of the way round.
pub const BYTES: Sand = Sand { most: 150, pile: 0 };
/// Some cells in the upper half of a `u16`, so that the kernel must look ahead.
pub const HEAPS: Sand = Sand { most: 300, pile: 33_000 };
/// On both sides of the kernel's limit for 32-bit words, and beyond 32 bits.
pub const PILES: Sand = Sand { most: 4000, pile: 1 << 33 };

impl Sand {
    #[must_use]
    pub fn at(self, row: usize, col: usize) -> u64 {
        let mixed = ((row as u32) << 16 | col as u32).wrapping_add(1).wrapping_mul(0x9E37_79B9);
        let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 8;
        u64::from(mixed % (self.most + 1)) + if mixed >> 19 == 0 { self.pile } else { 0 }
    }
}

/// A hash of numbers in order, so that a board need not hold the expected ones.
#[derive(Clone, Copy, PartialEq)]
pub struct Digest(pub u64);

impl Digest {
    pub const NEW: Self = Self(1);

    #[must_use]
    #[inline(never)]
    pub fn mix(self, n: u64) -> Self {
        Self((self.0 ^ n).wrapping_mul(0x0100_0000_01B3).rotate_left(23).wrapping_add(1))
    }

    #[must_use]
    pub fn cell(self, (row, col): (i64, i64)) -> Self {
        self.mix(row as u64).mix(col as u64)
    }

    #[must_use]
    pub fn all(self, numbers: impl IntoIterator<Item = impl Into<u64>>) -> Self {
        numbers.into_iter().fold(self, |sum, n| sum.mix(n.into()))
    }
}
