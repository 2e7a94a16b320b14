//! Positions of three pegs, drawn side by side as in a film strip.

use super::{Names, Position, THREE_PEGS};
use crate::text;

/// Larger towers have their disks shown as numbers, to keep several frames on a line.
const MOST_DRAWN_DISKS: usize = 5;
const GAP: &str = "   ";

pub struct Frame {
    pub caption: String,
    pub position: Position,
    /// The disk that has just moved.
    pub moved: Option<usize>,
}

/// `highlight` colours the disk that moved. Its shape marks it too.
pub fn draw(frames: &[Frame], names: Names, highlight: fn(&str) -> String) -> String {
    let disks = frames[0].position.disks();
    let as_numbers = disks > MOST_DRAWN_DISKS;
    let labels = THREE_PEGS.map(|peg| names.of(peg));
    let widest_disk = if as_numbers { 4 } else { 2 * disks + 1 };
    let cell = labels.iter().map(|label| text::width(label)).fold(widest_disk, usize::max) + 1;
    let width = frames.iter().map(|frame| text::width(&frame.caption)).fold(3 * cell, usize::max);
    let across = ((text::PAGE_COLUMNS - 2 + GAP.len()) / (width + GAP.len())).max(1);
    let centred = |text: &str, paint: fn(&str) -> String| {
        let spaces = cell - text::width(text);
        " ".repeat(spaces / 2) + &paint(text) + &" ".repeat(spaces.div_ceil(2))
    };
    let slot = |frame: &Frame, disk: Option<&usize>| match (disk, disk.copied() == frame.moved) {
        (None, _) => centred("|", str::to_string),
        (Some(disk), true) if as_numbers => centred(&format!("[{disk}]"), highlight),
        (Some(disk), false) if as_numbers => centred(&disk.to_string(), str::to_string),
        (Some(disk), true) => centred(&"#".repeat(2 * disk + 1), highlight),
        (Some(disk), false) => centred(&"=".repeat(2 * disk + 1), str::to_string),
    };
    let filler = " ".repeat(width - 3 * cell);
    let mut page = String::new();
    for strip in frames.chunks(across) {
        let mut add_line = |part: &dyn Fn(&Frame) -> String| {
            page += format!("  {}", text::join(strip.iter().map(part), GAP)).trim_end();
            page.push('\n');
        };
        add_line(&|frame| frame.caption.clone() + &" ".repeat(width - text::width(&frame.caption)));
        let tallest = strip.iter().flat_map(|frame| &frame.position.stacks).map(Vec::len).max();
        for level in (0..tallest.unwrap_or(0)).rev() {
            add_line(&|frame| {
                text::join(
                    frame.position.stacks.iter().map(|stack| slot(frame, stack.get(level))),
                    "",
                ) + &filler
            });
        }
        if as_numbers {
            add_line(&|_| "-".repeat(3 * cell) + &filler);
        }
        add_line(&|_| {
            text::join(labels.iter().map(|label| centred(label, str::to_string)), "") + &filler
        });
        page.push('\n');
    }
    page
}
