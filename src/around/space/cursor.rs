//! A shape in space, gap by gap: for each level, for each layer, the flat shape's cursor.

use core::ops::{ControlFlow, Range};

use super::layers::{Layers, Solid, flat_level};
use crate::arithmetic::rare;
use crate::around::pending::Pending;
use crate::around::rect::Gap;
use crate::around::region::Region;
use crate::around::search::{self, RingIndex};
use crate::around::shape::{FlatCursor, RingCursor, Rings};

/// Not every level has a gap. None in space has a squared distance of 7, and a small box that is far
/// away has gaps at very few. After this many empty levels in a row, a search finds the next.
const EMPTY_LEVELS_WORTH_A_SEARCH: u8 = 16;

#[derive(Clone, Copy)]
pub(crate) struct LayerCursor<S: Solid> {
    /// The place in the present layer.
    flat: S::InLayer,
    layer: i32,
    level: u64,
    /// Whether the other layer at this depth is still to come. It has the same flat band.
    has_twin: bool,
    /// The depths of this level that are still to come.
    depths: Pending<i32>,
    /// The levels that are still to come.
    levels: Pending<u64>,
    /// The levels opened since the last gap was given.
    empty_levels: u8,
    layers: Layers<S>,
    backward: bool,
}

impl<S: Solid> LayerCursor<S> {
    /// Before the first level of `region`, which is tightened.
    #[inline(always)]
    pub(super) fn new(region: Region<3>, backward: bool) -> Self {
        let layers = Layers::new(region);
        Self {
            flat: S::InLayer::new(layers.flat.emptied(), backward),
            layer: 0,
            level: 0,
            has_twin: false,
            depths: (0..0).into(),
            levels: (region.near..region.far).into(),
            empty_levels: 0,
            layers,
            backward,
        }
    }

    /// [`Rings::cursor_in_ring`]. Whole layers are counted off until `index` is in one.
    pub(super) fn in_ring(region: Region<3>, level: u64, mut index: u64, backward: bool) -> Self {
        let mut cursor = Self::new(region, backward);
        let layers = cursor.layers;
        for layer in layers.of_ring(level) {
            let band = layers.band(level, level + 1, layer);
            let len = S::Flat::count(band);
            if index >= len {
                index -= len;
                continue;
            }
            // On a cube's cap, the layer has many rings.
            let count = |near, far| S::Flat::count(band.band(near, far));
            let found = search::locate(band.near..band.far, S::Flat::UNITS, index, false, 0, count);
            if let Some(RingIndex { level, index_in_ring }) = found {
                let (rest, to_jump) = S::Flat::rest_from(band, level, index_in_ring, backward);
                cursor.flat.restart(rest.near, rest.far);
                cursor.flat.jump_exactly(to_jump);
            }
            cursor.layer = layer;
            cursor.level = level;
            cursor.has_twin = cursor.comes_before_twin(backward);
            let Range { start, end } = layers.depths(level, level + 1);
            cursor.depths = if backward { start..layer.abs() } else { layer.abs() + 1..end }.into();
            cursor.levels =
                if backward { region.near..level } else { level + 1..region.far }.into();
            break;
        }
        cursor
    }

    /// Restarts the flat cursor on the next layer, which may turn out to have no gap.
    #[inline(always)]
    fn next_layer(&mut self, backward: bool) -> Option<()> {
        loop {
            if self.has_twin {
                self.has_twin = false;
                self.layer = -self.layer;
            } else {
                let depth = self.depths.take(backward);
                let Some(depth) = depth else {
                    self.next_level(backward)?;
                    continue;
                };
                // The box has at least one of the two layers at this depth.
                let first = if backward { depth } else { -depth };
                self.layer = if self.layers.has(first) { first } else { -first };
            }
            let near = flat_level::<S>(self.level, self.layer);
            let far = flat_level::<S>(self.level + 1, self.layer);
            if self.flat.restart(near, far) {
                self.has_twin = self.comes_before_twin(backward);
                return Some(());
            }
        }
    }

    #[inline(always)]
    fn comes_before_twin(&self, backward: bool) -> bool {
        let is_first = if backward { self.layer > 0 } else { self.layer < 0 };
        is_first && self.layers.has(-self.layer)
    }

    #[inline(always)]
    fn next_level(&mut self, backward: bool) -> Option<()> {
        if self.empty_levels == EMPTY_LEVELS_WORTH_A_SEARCH {
            rare();
            self.levels = from_next_gap(self.layers, self.levels, backward).into();
            self.empty_levels = 0;
        }
        self.level = self.levels.take(backward)?;
        self.depths = self.layers.depths(self.level, self.level + 1).into();
        self.empty_levels += 1;
        Some(())
    }
}

/// `levels` without the empty ones that come first.
#[inline(never)]
fn from_next_gap<S: Solid>(layers: Layers<S>, levels: Pending<u64>, backward: bool) -> Range<u64> {
    let count = |near, far| layers.count(near, far);
    match search::locate(levels.start..levels.end, S::Flat::UNITS, 0, backward, 0, count) {
        Some(found) if backward => levels.start..found.level + 1,
        Some(found) => found.level..levels.end,
        None => 0..0,
    }
}

impl<S: Solid> RingCursor<3> for LayerCursor<S> {
    #[inline(always)]
    fn next(&mut self) -> Option<Gap<3>> {
        loop {
            if let Some([row, col]) = self.flat.next() {
                self.empty_levels = 0;
                return Some([row, col, self.layer]);
            }
            self.next_layer(self.backward)?;
        }
    }

    #[inline(always)]
    fn try_fold<B, T>(
        &mut self,
        mut sum: B,
        mut f: impl FnMut(B, Gap<3>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        loop {
            let layer = self.layer;
            sum = self.flat.try_fold(
                sum,
                #[inline(always)]
                |sum, [row, col]| {
                    self.empty_levels = 0;
                    f(sum, [row, col, layer])
                },
            )?;
            if self.next_layer(false).is_none() {
                return ControlFlow::Continue(sum);
            }
        }
    }
}
