//! The outflow without the grid, the slow and obvious way. It differs from a whole run only in
//! where it overflows.

use std::collections::HashMap;

use crate::oracle::{self, Cell, Rule, Stop, Way};

/// Gives the outflow, and what stopped it. A leg's starting sand is added when the tornado sets off
/// along the leg before it, and sand that lands on a leg before the tornado's is forgotten.
pub fn outflow(grid: &[u64], largest: u64, rule: Rule, way: Way) -> (u64, Option<Stop>) {
    let n = grid.len().isqrt() as i64;
    let path: Vec<Cell> = oracle::plane((n / 2, n / 2), way).take(grid.len() + 1).collect();
    let steps: Vec<Cell> =
        path.windows(2).map(|on| (on[1].0 - on[0].0, on[1].1 - on[0].1)).collect();
    // A cell belongs to the leg that leaves it.
    let legs: Vec<&[Cell]> = steps
        .chunk_by(|a, b| a == b)
        .scan(&path[..], |later, steps| {
            let leg;
            (leg, *later) = later.split_at(steps.len());
            Some(leg)
        })
        .collect();
    let is_inside = |(row, col): Cell| (0..n).contains(&row) && (0..n).contains(&col);

    let mut held: HashMap<Cell, u128> = path[..grid.len()].iter().map(|&at| (at, 0)).collect();
    let (mut outflow, mut moves) = (0_u64, path[1..grid.len()].iter().zip(&steps));
    for (number, leg) in legs.iter().enumerate() {
        for at in legs.get(number + 1).copied().unwrap_or_default() {
            let sand = held.get_mut(at).unwrap();
            *sand += u128::from(grid[(at.0 * n + at.1) as usize]);
            if *sand > largest.into() {
                return (outflow, Some(Stop::CellFull(*at)));
            }
        }
        for (&cell, &(down, across)) in moves.by_ref().take(leg.len()) {
            let lifted = held.insert(cell, 0).unwrap();
            let mut parts = Vec::new();
            for &(forward, right, weight) in rule.shares {
                let part = lifted * u128::from(weight) / u128::from(rule.denominator);
                parts.push(((forward, right), part));
            }
            parts.push((rule.rest, lifted - parts.iter().map(|part| part.1).sum::<u128>()));

            let mut lost = u128::from(outflow);
            for ((forward, right), part) in parts {
                let (forward, right) = (i64::from(forward), i64::from(right));
                let to = (
                    cell.0 + forward * down + right * across,
                    cell.1 + forward * across - right * down,
                );
                if !is_inside(to) {
                    lost += part;
                    if lost > u64::MAX.into() {
                        return (outflow, Some(Stop::OutflowFull(cell)));
                    }
                } else if let Some(sand) = held.get_mut(&to) {
                    *sand += part;
                    if *sand > largest.into() {
                        return (outflow, Some(Stop::CellFull(to)));
                    }
                }
            }
            outflow = lost as u64;
        }
        for at in *leg {
            held.remove(at);
        }
    }
    (outflow, None)
}
