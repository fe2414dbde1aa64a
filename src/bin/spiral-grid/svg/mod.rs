//! Self-contained pictures. Each has its own opaque card, so it reads on light and dark pages.

mod panel;
mod path;
mod sand;

use std::fmt::Write;

use anyhow::Result;
pub use panel::Run;
pub use path::{Drawing, check_size};
pub use sand::{BLOCKS, sand};

use crate::destination::Destination;
use crate::heat::colour;

const MARGIN: f64 = 24.0;
/// Where the drawing starts, under the title and its second line.
const TOP: f64 = 76.0;
/// How many colours a map of blocks has.
const LEVELS: usize = 64;
const INK: &str = "#1f2328";
const PAPER: &str = "#fbfaf7";

pub struct Picture {
    text: String,
}

/// Appends one element to a picture, with the arguments of `format!`.
macro_rules! draw {
    ($picture:expr, $($format:tt)*) => {{
        $picture.text += &format!($($format)*);
        $picture.text.push('\n');
    }};
}
use draw;

impl Picture {
    fn new(width: f64, height: f64, title: &str, subtitle: &str) -> Self {
        let longest =
            (subtitle.chars().count() as f64 * 7.5).max(title.chars().count() as f64 * 12.0);
        let (width, height) = (width.max(longest + 2.0 * MARGIN).ceil(), height.ceil());
        let mut picture = Self { text: String::new() };
        draw!(
            picture,
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' role='img' font-family='Helvetica, Arial, sans-serif' \
             font-size='13' fill='{INK}'>\n\
             <title>{title}</title><desc>{subtitle}</desc>\n\
             <rect x='.5' y='.5' width='{}' height='{}' rx='8' fill='{PAPER}' stroke='#8c959f'/>\n\
             <text x='{MARGIN}' y='36' font-size='19' font-weight='bold'>{title}</text>\n\
             <text x='{MARGIN}' y='57'>{subtitle}</text>",
            width - 1.0,
            height - 1.0
        );
        picture
    }

    /// A bar of the whole scale, with a label under its start, middle and end.
    fn legend(&mut self, y: f64, width: f64, labels: [&str; 3]) {
        draw!(self, "<linearGradient id='scale'>");
        for level in (0..=16).map(|stop| f64::from(stop) / 16.0) {
            draw!(self, "<stop offset='{level}' stop-color='#{:x}'/>", colour(level));
        }
        draw!(self, "</linearGradient>");
        draw!(
            self,
            "<rect x='{MARGIN}' y='{y:.0}' width='{width:.0}' height='12' fill='url(#scale)'/>"
        );
        for ((label, anchor), part) in
            labels.iter().zip(["start", "middle", "end"]).zip([0.0, 0.5, 1.0])
        {
            let (x, y) = (MARGIN + part * width, y + 29.0);
            draw!(self, "<text x='{x:.0}' y='{y:.0}' text-anchor='{anchor}'>{label}</text>");
        }
    }

    /// Paints square blocks of side `block` from `(x, y)`, `across` to a row, each in the colour of
    /// its level if it has one.
    fn blocks(
        &mut self,
        (x, y): (f64, f64),
        block: f64,
        across: usize,
        levels: impl Iterator<Item = Option<f64>>,
    ) {
        let step = |level: f64| (level * (LEVELS - 1) as f64).round() as usize;
        let steps: Vec<_> = levels.map(|level| level.map(step)).collect();

        // One path for each colour, and one stroke of it for each run of a row in that colour.
        let mut paths = vec![String::new(); LEVELS];
        for (row, steps) in steps.chunks(across).enumerate() {
            let mut col = 0;
            for run in steps.chunk_by(PartialEq::eq) {
                if let Some(step) = run[0] {
                    let _ = write!(paths[step], "M{col} {row}.5h{}", run.len());
                }
                col += run.len();
            }
        }
        draw!(
            self,
            "<g transform='translate({x} {y}) scale({block})' shape-rendering='crispEdges'>"
        );
        for (step, path) in paths.iter().enumerate().filter(|(_, path)| !path.is_empty()) {
            let colour = colour(step as f64 / (LEVELS - 1) as f64);
            draw!(self, "<path fill='none' stroke='#{colour:x}' d='{path}'/>");
        }
        draw!(self, "</g>");
    }

    /// Centres `text` on a mark of the colour at `level` that is `room` wide.
    fn label(&mut self, (x, y): (f64, f64), room: f64, level: f64, text: &str) {
        let size = (1.55 * room / text.chars().count() as f64).min(0.5 * room).min(15.0);
        let ink = if level < 0.45 { "#fff" } else { "#000" };
        draw!(
            self,
            "<text x='{x:.1}' y='{:.1}' font-size='{size:.1}' text-anchor='middle' fill='{ink}'>{text}</text>",
            y + 0.35 * size
        );
    }

    pub fn save(mut self, destination: Destination<'_>) -> Result<()> {
        draw!(self, "</svg>");
        destination.write(self.text.as_bytes())
    }
}

/// `1234567` as `1,234,567`.
fn grouped(n: impl Into<i128>) -> String {
    let n = n.into();
    match (n / 1000, (n % 1000).abs()) {
        (0, _) => n.to_string(),
        (thousands, rest) => format!("{},{rest:03}", grouped(thousands)),
    }
}
