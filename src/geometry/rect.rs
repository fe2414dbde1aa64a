//! Rectangles and boxes, and the gaps that they hold.

use core::ops::Range;

use crate::zigzag::Zigzag;
use crate::{Offset, Orientation};

/// How far a cell is from the centre along each axis: rows, columns and, in space, layers. No
/// component is `i32::MIN`, so each can be negated.
pub(crate) type Gap<const D: usize> = [i32; D];

/// `for axis in 0..D`, written out, which a `const fn` can use too. A build for size would keep a
/// loop, and each array that it indexes would then need room on the stack.
macro_rules! for_each_axis {
    ($axis:ident in $D:expr => $body:block) => {
        for_each_axis!($axis in $D => $body at 0 1 2)
    };
    ($axis:ident in $D:expr => $body:block at $($number:literal)*) => {$(
        let $axis: usize = $number;
        if $axis < $D { $body }
    )*};
}

pub(crate) use for_each_axis;

/// The cells from `min` to `max`, both included. With `D` = 3 it is a box.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rect<T, const D: usize> {
    pub min: [T; D],
    pub max: [T; D],
}

impl<const D: usize> Rect<i32, D> {
    /// Whether `gap` is inside. The rectangle is not empty.
    #[inline(always)]
    #[expect(clippy::cast_sign_loss, reason = "a gap under `min` wraps, and so is too large")]
    pub fn holds(&self, gap: Gap<D>) -> bool {
        let from_min = |axis: usize, at: i32| at.wrapping_sub(self.min[axis]) as u32;
        for_each_axis!(axis in D => {
            if from_min(axis, gap[axis]) > from_min(axis, self.max[axis]) {
                return false;
            }
        });
        true
    }

    /// The absolute values of the gaps inside, as if the plane were folded along its axes. That
    /// keeps every distance, so its `min` is as near as any gap here, and its `max` as far.
    #[inline(always)]
    pub const fn folded(&self) -> Self {
        let mut folded = *self;
        for_each_axis!(axis in D => {
            let (min, max) = (self.min[axis], self.max[axis]);
            let nearest = if min > -max { min } else { -max };
            folded.min[axis] = if nearest > 0 { nearest } else { 0 };
            folded.max[axis] = if max > -min { max } else { -min };
        });
        folded
    }

    /// The coordinates along `axis` of a rectangle that has no negative one.
    #[inline]
    pub fn lines(&self, axis: usize) -> Range<u64> {
        self.min[axis].unsigned_abs().into()..u64::from(self.max[axis].unsigned_abs()) + 1
    }

    /// The least distance along an axis at which the rectangle lacks a cell. No ring of any shape
    /// under that distance is cut by it.
    #[inline]
    pub fn first_cut(&self) -> u32 {
        let mut room = i32::MAX;
        for_each_axis!(axis in D => {
            room = room.min(-self.min[axis]).min(self.max[axis]);
        });
        u32::try_from(room).map_or(0, |room| room + 1)
    }

    /// The rectangle that this is when seen along `axis`.
    #[inline]
    pub const fn across(&self, axis: usize) -> Rect<i32, 2> {
        Rect { min: across(self.min, axis), max: across(self.max, axis) }
    }

    /// The gaps along `axis`, from the centre outward.
    #[inline(always)]
    pub fn zigzag(&self, axis: usize) -> Zigzag {
        // This changes nothing, but shows the optimiser that the index is in range.
        let axis = if axis < D { axis } else { 0 };
        Zigzag { min: self.min[axis], max: self.max[axis] }
    }
}

impl Rect<i32, 2> {
    /// The same rectangle, [measured] by `orientation`.
    #[inline(always)]
    pub fn measured(&self, orientation: Orientation) -> Self {
        let edges = [-self.min[0], self.max[1], self.max[0], -self.min[1]];
        let [ahead, beside, behind, other] = orientation.in_leg_order(edges);
        Self { min: [-behind, -other], max: [ahead, beside] }
    }

    /// The rectangle without the centre, in up to four parts. Each is turned to lie where the first
    /// coordinate is at least 1 and the second at least 0, so one formula can count them all.
    ///
    /// ```text
    /// 3 3 0 0 0
    /// 3 3 0 0 0
    /// 3 3 . 1 1
    /// 2 2 2 1 1
    /// ```
    #[inline]
    pub fn quarters(self) -> impl Iterator<Item = Self> {
        (0..4).filter_map(move |quarter| {
            let Self { min, max } = self.measured(Orientation::SNAIL.at_leg(quarter));
            let min = [min[0].max(1), min[1].max(0)];
            (min[0] <= max[0] && min[1] <= max[1]).then_some(Self { min, max })
        })
    }
}

/// `gap` as `[ahead, beside]`: its distance along the orientation's heading, and along that heading
/// turned once. In those terms all eight orientations look alike.
#[inline(always)]
pub(crate) const fn measured(orientation: Orientation, [row, col]: Gap<2>) -> Gap<2> {
    let [ahead, beside, ..] = orientation.in_leg_order([-row, col, row, -col]);
    [ahead, beside]
}

/// The inverse of [`measured`].
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "the two numbers only change place and sign")]
pub(crate) const fn placed(orientation: Orientation, [ahead, beside]: Gap<2>) -> Gap<2> {
    let Offset { row, col } = orientation.place(ahead as i64, beside as i64);
    [row as i32, col as i32]
}

/// The two components that are not along `axis`, in their order. With axis 2, they are the row and
/// the column, on the plane too.
#[inline]
pub(crate) const fn across<const D: usize>(gap: Gap<D>, axis: usize) -> Gap<2> {
    match axis {
        0 => [gap[1], gap[D - 1]],
        1 => [gap[0], gap[D - 1]],
        _ => [gap[0], gap[1]],
    }
}

/// A value for each axis of the plane. Unlike `array::map`, this is always inlined.
#[inline(always)]
pub(crate) fn pair<T>(of: impl Fn(usize) -> T) -> [T; 2] {
    [of(0), of(1)]
}

/// The gap with this row and column and, in space, this layer.
#[inline(always)]
pub(crate) const fn in_layer<const D: usize>([row, col]: Gap<2>, layer: i32) -> Gap<D> {
    let mut gap = [layer; D];
    gap[0] = row;
    gap[1] = col;
    gap
}

/// `array::map` with each element's axis, written so that it is always inlined.
#[inline(always)]
pub(crate) fn each<T: Copy, U: Copy, const D: usize>(
    from: &[T; D],
    f: impl Fn(usize, T) -> U,
) -> [U; D] {
    let mut to = [f(0, from[0]); D];
    for_each_axis!(axis in D => {
        to[axis] = f(axis, from[axis]);
    } at 1 2);
    to
}
