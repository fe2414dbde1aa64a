//! `spiral-grid tornado --animate`: the stepper, played in the terminal.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use crossterm::style::{Color, Print, ResetColor, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};
use spiral_grid::tornado::{Progress, Stepper};
use spiral_grid::{Heading, Orientation};

use crate::heat::{self, Heat};
use crate::terminal::Terminal;

/// A larger tornado makes several moves a frame, so that it ends within this many.
const MOST_FRAMES: u64 = 2500;
const SHADES: [&str; 10] = ["  ", "..", "::", "--", "==", "++", "**", "##", "%%", "@@"];

pub fn check_terminal() -> Result<()> {
    ensure!(
        io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "--animate needs standard output to be a terminal; --svg draws to a file"
    );
    Ok(())
}

/// Plays until the tornado ends or the user skips, and gives how far it came.
pub fn play(mut stepper: Stepper<'_, u64>, fps: u32) -> Result<Progress> {
    let terminal = Terminal::open().context("cannot take over the terminal")?;
    let mut screen = Screen::new();
    let (moves, pause) = (stepper.moves_left().div_ceil(MOST_FRAMES), Duration::from_secs(1) / fps);
    let mut heading = Orientation::TORNADO.heading;
    loop {
        let is_over = stepper.moves_left() == 0;
        let until = Instant::now() + if is_over { Duration::from_secs(1) } else { pause };
        screen.draw(&stepper, heading).context("cannot draw on the terminal")?;
        if terminal.is_skipped(until)? || is_over {
            return Ok(stepper.progress());
        }
        stepper.advance(moves.min(stepper.moves_left()) - 1)?;
        heading = stepper.step()?.map_or(heading, |made| made.heading());
    }
}

enum Palette {
    Shades,
    Cube,
    TrueColour,
}

/// What stays the same from frame to frame.
struct Screen {
    palette: Palette,
    /// The top of the scale, which only rises so that the colours do not flicker.
    top: f64,
}

impl Screen {
    fn new() -> Self {
        let palette = if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Palette::Shades
        } else if env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit") {
            Palette::TrueColour
        } else {
            Palette::Cube
        };
        Self { palette, top: 1.0 }
    }

    /// Draws a frame to fit the window as it is now: two columns a block, and three lines below.
    fn draw(&mut self, stepper: &Stepper<'_, u64>, heading: Heading) -> io::Result<()> {
        let window = terminal::size().ok().filter(|&(cols, rows)| cols > 0 && rows > 0);
        let (cols, rows) =
            window.map_or((80, 24), |(cols, rows)| (usize::from(cols), usize::from(rows)));
        let heat = Heat::of(stepper.grid(), ((cols - 1) / 2).min(rows.saturating_sub(3)));
        self.top = self.top.max(heat.top());
        let at = stepper.cell();
        let (arrow, name) = match heading {
            Heading::Up => ("/\\", "up"),
            Heading::Right => ("->", "right"),
            Heading::Down => ("\\/", "down"),
            Heading::Left => ("<-", "left"),
        };

        let mut frame = Vec::new();
        let mut line = 0;
        let mut next_line = |frame: &mut Vec<u8>| {
            line += 1;
            if line > 1 {
                queue!(frame, Clear(ClearType::UntilNewLine))?;
            }
            queue!(frame, cursor::MoveTo(0, line - 1))
        };
        for (row, means) in heat.means.chunks(heat.blocks).enumerate() {
            next_line(&mut frame)?;
            for (col, mean) in means.iter().enumerate() {
                let is_here = (row, col) == (heat.block_of(at.row), heat.block_of(at.col));
                self.block(&mut frame, mean / self.top, is_here.then_some(arrow))?;
            }
        }
        let (outflow, left) = (stepper.outflow(), stepper.moves_left());
        let status =
            [format!("outflow {outflow}"), format!("at {at} heading {name}, {left} moves left")];
        for text in status.iter().take(rows - 1) {
            next_line(&mut frame)?;
            queue!(frame, Print(&text[..text.len().min(cols - 1)]))?;
        }
        let legend_end = format!(" {}   q skips to the end", self.top);
        if rows > 3 && cols > 2 + 2 * SHADES.len() + legend_end.len() {
            next_line(&mut frame)?;
            queue!(frame, Print("0 "))?;
            for shade in 0..SHADES.len() {
                self.block(&mut frame, shade as f64 / (SHADES.len() - 1) as f64, None)?;
            }
            queue!(frame, Print(legend_end))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&frame)?;
        stdout.flush()
    }

    /// Draws one block of sand at `level`, from 0 to 1, or the tornado's arrow in its place.
    fn block(&self, frame: &mut Vec<u8>, level: f64, arrow: Option<&str>) -> io::Result<()> {
        let (r, g, b) = heat::colour(level).as_tuple();
        // The cube's levels are 0, 95, 135, 175, 215 and 255.
        let sixth = |channel: u8| (channel.saturating_sub(35) / 40).max(u8::from(channel > 47));
        let colour = match (&self.palette, arrow) {
            (Palette::Shades, _) => {
                let shade = SHADES[(level * (SHADES.len() - 1) as f64).ceil() as usize];
                return queue!(frame, Print(arrow.unwrap_or(shade)));
            }
            (_, Some(_)) => {
                queue!(frame, SetForegroundColor(Color::Black))?;
                Color::White
            }
            (Palette::Cube, None) => Color::AnsiValue(16 + 36 * sixth(r) + 6 * sixth(g) + sixth(b)),
            (Palette::TrueColour, None) => Color::Rgb { r, g, b },
        };
        queue!(frame, SetBackgroundColor(colour), Print(arrow.unwrap_or("  ")), ResetColor)
    }
}
