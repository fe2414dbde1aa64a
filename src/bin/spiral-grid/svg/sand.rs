//! The sand before and after a tornado, as two heat maps on one scale.

use super::{MARGIN, Picture, TOP, draw, grouped};
use crate::heat::Heat;

/// The most blocks along a side. It bounds the size of the file at any side.
pub const BLOCKS: usize = 120;
const PANEL: f64 = 360.0;

pub fn sand(before: &Heat, after: &Heat, outflow: u64) -> Picture {
    let (side, top) = (before.side, before.top().max(after.top()));
    let (width, map_y) = (2.0 * PANEL + 3.0 * MARGIN, TOP + 22.0);
    let mut picture = Picture::new(
        width,
        map_y + PANEL + 66.0,
        &format!("Tornado, {side} × {side}"),
        &format!("Outflow: {} of {}", grouped(outflow), grouped(before.total)),
    );
    for (name, heat, x) in [("Before", before, MARGIN), ("After", after, PANEL + 2.0 * MARGIN)] {
        let (y, total) = (map_y - 8.0, grouped(heat.total));
        draw!(picture, "<text x='{x}' y='{y}' font-weight='bold'>{name}: {total}</text>");
        map(&mut picture, heat, (x, map_y), top);
    }
    let unit = if side > before.blocks {
        format!(
            "sand a cell, as the mean of blocks about {:.1} cells wide",
            side as f64 / BLOCKS as f64
        )
    } else {
        "sand a cell".to_owned()
    };
    picture.legend(map_y + PANEL + 18.0, width - 2.0 * MARGIN, ["0", &unit, &grouped(top as u64)]);
    picture
}

fn map(picture: &mut Picture, heat: &Heat, (x, y): (f64, f64), top: f64) {
    let block = PANEL / heat.blocks as f64;
    picture.blocks((x, y), block, heat.blocks, heat.means.iter().map(|mean| Some(mean / top)));

    if block >= 6.0 * (top.log10().floor() + 2.0).max(4.0) {
        for (index, mean) in heat.means.iter().enumerate() {
            let middle = |start: f64, line: usize| start + (line as f64 + 0.5) * block;
            let at = (middle(x, index % heat.blocks), middle(y, index / heat.blocks));
            // The gap between two labels must be wider than a digit, or they read as one number.
            picture.label(at, 0.7 * block, mean / top, &mean.to_string());
        }
    }
}
