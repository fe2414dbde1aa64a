//! A shape in space, gap by gap: for each level, for each layer, the flat shape's cursor.

use core::ops::{ControlFlow, Range};

use super::layers::{Layers, Solid, layer};
use crate::arithmetic::rare;
use crate::around::rect::Gap;
use crate::around::region::Region;
use crate::around::search;
use crate::around::shape::{FlatCursor, RingCursor, Rings};

/// Not every level has a gap. None in space has a squared distance of 7, and a small box that is far
/// away has gaps at very few. After this many empty levels in a row, a search finds the next.
const EMPTY_LEVELS_WORTH_A_SEARCH: u8 = 16;

#[derive(Clone)]
pub(crate) struct LayerCursor<S: Solid> {
    /// The place in the present layer.
    flat: <S::Flat as Rings<2>>::Cursor,
    layer: i32,
    level: u64,
    /// The layers of this level that are still to come.
    ranks: Range<u32>,
    /// The levels that are still to come.
    levels: Range<u64>,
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
            flat: S::Flat::cursor(layers.flat.emptied(), backward),
            layer: 0,
            level: 0,
            ranks: 0..0,
            levels: region.near..region.far,
            empty_levels: 0,
            layers,
            backward,
        }
    }

    /// [`Rings::cursor_in_ring`]. Whole layers are counted off until `index` is in one.
    pub(super) fn in_ring(region: Region<3>, level: u64, mut index: u64, backward: bool) -> Self {
        let mut cursor = Self::new(region, backward);
        let ranks = cursor.layers.ranks(level);
        for rank in ranks.clone() {
            let band = cursor.layers.band(level, rank);
            let len = S::Flat::count(band);
            if index >= len {
                index -= len;
                continue;
            }
            // On a cube's cap, the layer has many rings.
            let count = |near, far| S::Flat::count(band.band(near, far));
            let place = search::place(band.near..band.far, S::Flat::UNITS, index, false, 0, count);
            if let Some(place) = place {
                cursor.flat =
                    S::Flat::cursor_in_ring(band, place.level, place.index_in_ring, backward);
            }
            cursor.layer = layer(rank);
            cursor.level = level;
            cursor.ranks = if backward { ranks.start..rank } else { rank + 1..ranks.end };
            cursor.levels = if backward { region.near..level } else { level + 1..region.far };
            break;
        }
        cursor
    }

    /// Restarts the flat cursor on the next layer, which may turn out to have no gap.
    #[inline(always)]
    fn next_layer(&mut self) -> Option<()> {
        loop {
            let rank = if self.backward { self.ranks.next_back() } else { self.ranks.next() };
            let Some(rank) = rank else {
                self.next_level()?;
                continue;
            };
            self.layer = layer(rank);
            if self.layers.has(self.layer) {
                let band = self.layers.band_at_depth(self.level, self.level + 1, rank.div_ceil(2));
                self.flat.restart(band.near, band.far);
                return Some(());
            }
        }
    }

    #[inline(always)]
    fn next_level(&mut self) -> Option<()> {
        if self.empty_levels == EMPTY_LEVELS_WORTH_A_SEARCH {
            rare();
            self.levels = from_next_gap(self.layers, self.levels.clone(), self.backward);
            self.empty_levels = 0;
        }
        self.level = if self.backward { self.levels.next_back() } else { self.levels.next() }?;
        self.ranks = self.layers.ranks(self.level);
        self.empty_levels += 1;
        Some(())
    }
}

/// `levels` without the empty ones that come first.
#[inline(never)]
fn from_next_gap<S: Solid>(layers: Layers<S>, levels: Range<u64>, backward: bool) -> Range<u64> {
    let count = |near, far| layers.count(near, far);
    match search::place(levels.clone(), S::Flat::UNITS, 0, backward, 0, count) {
        Some(place) if backward => levels.start..place.level + 1,
        Some(place) => place.level..levels.end,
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
            self.next_layer()?;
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
            if self.next_layer().is_none() {
                return ControlFlow::Continue(sum);
            }
        }
    }
}
