//! Positions as text: one alone, or several side by side.

use super::{Move, MoveIterator, Peg, PegNames, Position};
use crate::util::text::{self, PAGE_COLUMNS};

/// The disks of a taller tower are listed, which takes fewer lines.
const MOST_DRAWN_DISKS: usize = 5;
const MOST_DRAWN_PEGS: usize = 5;
const GAP: usize = 3;
/// A list of up to this many moves is drawn whole.
const SHORT: usize = 15;
/// Of a longer one, this many positions are drawn at the start and at the end.
const PICTURES_AT_EACH_END: usize = 4;

/// A drawn position, not yet indented.
pub struct Picture {
    lines: Vec<String>,
}

impl Position {
    pub fn draw(&self, names: PegNames) -> String {
        side_by_side(&[self.picture("", None, names)])
    }

    /// `moved` is the disk to mark, as `#####` or `[2]`.
    pub fn picture(&self, caption: &str, moved: Option<usize>, names: PegNames) -> Picture {
        let fits = self.disks() <= MOST_DRAWN_DISKS && self.stacks.len() <= MOST_DRAWN_PEGS;
        let mut lines = if fits { self.to_scale(moved, names) } else { self.listed(moved, names) };
        if !caption.is_empty() {
            lines.insert(0, caption.to_string());
        }
        Picture { lines }
    }

    fn to_scale(&self, moved: Option<usize>, names: PegNames) -> Vec<String> {
        let labels: Vec<String> = (1..=self.stacks.len() as Peg).map(|peg| names.of(peg)).collect();
        let widest_label = labels.iter().map(|label| text::width(label)).max().unwrap_or(0);
        let width = widest_label.max(2 * self.disks() + 1) + 1;
        let mut lines = Vec::new();
        for level in (0..self.disks()).rev() {
            let cells = self.stacks.iter().map(|stack| match stack.get(level) {
                Some(&disk) if Some(disk) == moved => "#".repeat(2 * disk + 1),
                Some(disk) => "=".repeat(2 * disk + 1),
                None => "|".into(),
            });
            lines.push(cells.map(|cell| centred(&cell, width)).collect());
        }
        lines.push(labels.iter().map(|label| centred(label, width)).collect());
        lines
    }

    /// A line for each peg, from the bottom up. Of many pegs, the empty ones are left out.
    fn listed(&self, moved: Option<usize>, names: PegNames) -> Vec<String> {
        let mut lines = Vec::new();
        for (stack, peg) in self.stacks.iter().zip(1..) {
            if !stack.is_empty() || self.stacks.len() <= MOST_DRAWN_PEGS {
                let disks = text::join(stack.iter().map(|&disk| number(disk, moved)), " ");
                lines.push(format!("peg {}: {disks}", names.of(peg)));
            }
        }
        lines
    }
}

fn centred(cell: &str, width: usize) -> String {
    let spaces = width - text::width(cell);
    " ".repeat(spaces / 2) + cell + &" ".repeat(spaces.div_ceil(2))
}

fn number(disk: usize, moved: Option<usize>) -> String {
    if Some(disk) == moved {
        return format!("[{disk}]");
    }
    disk.to_string()
}

/// As many in a row as fit a terminal, with a blank line between the rows.
pub fn side_by_side(pictures: &[Picture]) -> String {
    let all_lines = pictures.iter().flat_map(|picture| &picture.lines);
    let width = all_lines.map(|line| text::width(line)).max().unwrap_or(0) + GAP;
    let across = ((PAGE_COLUMNS - 2 + GAP) / width).max(1);
    let mut page = String::new();
    for row in pictures.chunks(across) {
        for index in 0..row.iter().map(|picture| picture.lines.len()).max().unwrap_or(0) {
            for Picture { lines } in row {
                let line = lines.get(index).map_or("", String::as_str);
                page += line;
                page += &" ".repeat(width - text::width(line));
            }
            page.push('\n');
        }
        page.push('\n');
    }
    text::indent(page.trim_end())
}

/// Draws the first moves, which are legal. Of a long list, it leaves out the middle.
pub fn game(moves: impl MoveIterator, played: usize, disks: usize, names: PegNames) -> String {
    let left_out = match played {
        ..=SHORT => 0..0,
        count => PICTURES_AT_EACH_END..count + 1 - PICTURES_AT_EACH_END,
    };
    let mut position = Position::tower(disks, 1, 3);
    let mut pictures = vec![position.picture("start", None, names)];
    for (step @ Move { from, to }, number) in moves.take(played).zip(1..) {
        let moved = position.play(step).ok();
        if !left_out.contains(&number) {
            let caption = format!("{number}: {} -> {}", names.of(from), names.of(to));
            pictures.push(position.picture(&caption, moved, names));
        }
    }
    match pictures.split_at(left_out.start) {
        ([], all) => side_by_side(all),
        (start, end) => {
            let gap = text::count(left_out.len(), "move");
            format!("{}\n  … {gap} …\n\n{}", side_by_side(start), side_by_side(end))
        }
    }
}
