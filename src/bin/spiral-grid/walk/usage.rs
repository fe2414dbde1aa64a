//! The flags of `walk` that make no sense together.

use spiral_grid::Spiral;

use crate::args::{self, Shape};

/// Why the arguments make no sense together, if they do not.
pub fn nonsense(args: &args::Walk) -> Option<&'static str> {
    let plane = args.size.is_none();
    let is_open = args.is_endless();
    let endless = is_open && args.take.is_none();
    let is_cut = args.skip.is_some() || args.take.is_some();
    let reach = args.radius.map_or(Spiral::LAST_RING, u64::from);
    let too_far = args.from.unwrap_or_default().chebyshev() > i64::MAX.unsigned_abs() - reach;
    let outputs = [args.count, args.table, args.index.is_some()];
    let rules = [
        (plane && args.inward, "--inward needs a size: the plane has no corner to start from"),
        (is_open && args.reverse, "--reverse needs a size or --radius: the plane has no last cell"),
        (is_open && args.table, "--table needs a size or --radius: the plane has no edges"),
        (endless && args.count, "--count needs a size, --radius or --take: the plane is endless"),
        (
            endless && args.svg.is_some(),
            "--svg needs a size, --radius or --take: the plane is endless",
        ),
        (
            plane && reach > Spiral::LAST_RING,
            "--radius is past the end of the plane, which is 2147483647 from its centre",
        ),
        (plane && too_far, "--from is so far out that the plane around it would pass 64 bits"),
        (
            args.inward && args.from.is_some(),
            "--from cannot go with --inward, which starts at the corner that heading and turn imply",
        ),
        (
            args.inward && args.shape != Shape::Square,
            "--inward peels a rectangle; for a diamond or a circle, --reverse goes farthest first",
        ),
        (
            args.inward && (args.radius.is_some() || args.beyond.is_some()),
            "--radius and --beyond measure from a centre, and --inward has none",
        ),
        (
            outputs.iter().filter(|&&is_asked| is_asked).count() > 1,
            "--count, --table and --index are different kinds of output: choose one",
        ),
        (args.table && is_cut, "--table numbers every cell, so it cannot go with --skip or --take"),
        (
            args.index.is_some() && is_cut,
            "--index looks in the whole walk, so it cannot go with --skip or --take",
        ),
        (
            args.first.is_some() && !args.table && args.svg.is_none(),
            "--first needs --table or --svg: nothing else numbers the cells",
        ),
    ];
    rules.into_iter().find_map(|(broken, why)| broken.then_some(why))
}
