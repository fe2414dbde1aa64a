//! Scans a slide by relative moves, outward from a point of interest. The power fails midway, and
//! the scan goes on from what it saved.
//!
//!     cargo run --example stage_scan --features serde

use std::error::Error;

use spiral_grid::{Grid, Offset, Orientation, Size, Spiral, Walk};

const SCAN: Spiral = Spiral::outward_from(Size::new(6, 9), Offset::new(1, 6), Orientation::ULAM);

/// A pretend microscope. Its motors keep their place without power.
struct Stage {
    at: Offset,
    exposures: Grid<u8, 6, 9>,
}

impl Stage {
    fn move_by(&mut self, offset: Offset) {
        self.at += offset;
        assert!(self.exposures.get(self.at).is_some(), "the stage hit its end stop");
    }

    fn expose(&mut self) {
        self.exposures[self.at] += 1;
    }
}

/// Exposes the cells of `walk` until it ends or `power` of them are done, and leaves the rest in it.
fn scan(stage: &mut Stage, walk: &mut Walk, power: usize) {
    let Some(first) = walk.clone().next() else { return };
    // To drive without stopping, use each move's whole `offset()` instead of its steps.
    let steps = walk.moves().flat_map(|motion| (0..motion.cells()).map(move |_| motion.step()));
    let to_first = Offset::from(first) - stage.at;
    for step in [to_first].into_iter().chain(steps).take(power) {
        stage.move_by(step);
        stage.expose();
        walk.next();
    }
}

/// Gives what was saved, and each cell's exposures.
fn interrupted_scan(power: usize) -> Result<(String, Grid<u8, 6, 9>), serde_json::Error> {
    let mut stage = Stage { at: Offset::new(0, 0), exposures: Grid::filled(0) };
    let mut walk = SCAN.walk();
    scan(&mut stage, &mut walk, power);
    let saved = serde_json::to_string(&walk)?;

    scan(&mut stage, &mut serde_json::from_str(&saved)?, usize::MAX);
    Ok((saved, stage.exposures))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (saved, exposures) = interrupted_scan(23)?;
    println!("saved: {saved}\nexposures:\n{exposures}");
    if exposures != Grid::filled(1) {
        return Err("a cell was missed, or exposed twice".into());
    }
    Ok(())
}

#[test]
fn each_cell_is_exposed_once_wherever_the_power_fails() {
    for power in 0..=54 {
        assert_eq!(interrupted_scan(power).unwrap().1, Grid::filled(1));
    }
}
