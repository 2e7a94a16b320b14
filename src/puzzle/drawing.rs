//! Positions as text: one alone, or several side by side.

use super::{Peg, Position};
use crate::text::{self, PAGE_COLUMNS};

/// The disks of a taller tower are listed, which takes fewer lines.
const MOST_DRAWN_DISKS: usize = 5;
const MOST_DRAWN_PEGS: usize = 5;
const GAP: usize = 3;

/// What a problem calls its pegs.
#[derive(Clone, Copy)]
pub enum Names {
    Numbers,
    Letters,
    /// Of three pegs, and safe to print.
    Given(&'static [String]),
}

impl Names {
    pub fn push(self, out: &mut String, peg: Peg) {
        match self {
            Names::Numbers => text::push_number(out, peg.into()),
            Names::Letters => out.push(char::from(b'A' + peg as u8 - 1)),
            Names::Given(names) => out.push_str(&names[usize::from(peg) - 1]),
        }
    }

    pub fn of(self, peg: Peg) -> String {
        let mut name = String::new();
        self.push(&mut name, peg);
        name
    }

    pub fn parse(self, name: &str) -> Option<Peg> {
        match (self, name.as_bytes()) {
            (Names::Numbers, _) => name.parse().ok(),
            (Names::Letters, &[letter @ b'A'..=b'Z']) => Some(Peg::from(letter - b'A') + 1),
            _ => None,
        }
    }
}

/// A drawn position.
pub struct Picture {
    /// Not yet indented.
    lines: Vec<String>,
}

impl Position {
    pub fn draw(&self, names: Names) -> String {
        side_by_side(&[self.picture("", None, names)])
    }

    /// `moved` is the disk to mark, as `#####` or `[2]`.
    pub fn picture(&self, caption: &str, moved: Option<usize>, names: Names) -> Picture {
        let fits = self.disks() <= MOST_DRAWN_DISKS && self.stacks.len() <= MOST_DRAWN_PEGS;
        let mut lines = if fits { self.to_scale(moved, names) } else { self.listed(moved, names) };
        if !caption.is_empty() {
            lines.insert(0, caption.to_string());
        }
        Picture { lines }
    }

    fn to_scale(&self, moved: Option<usize>, names: Names) -> Vec<String> {
        let labels: Vec<String> = (1..=self.stacks.len() as Peg).map(|peg| names.of(peg)).collect();
        let widest_label = labels.iter().map(|label| text::width(label)).max().unwrap_or(0);
        let width = widest_label.max(2 * self.disks() + 1) + 1;
        let centred = |cell: &str| {
            let spaces = width - text::width(cell);
            " ".repeat(spaces / 2) + cell + &" ".repeat(spaces.div_ceil(2))
        };
        let mut lines = Vec::new();
        for level in (0..self.disks()).rev() {
            let slot = |stack: &Vec<usize>| match stack.get(level) {
                Some(&disk) if Some(disk) == moved => centred(&"#".repeat(2 * disk + 1)),
                Some(disk) => centred(&"=".repeat(2 * disk + 1)),
                None => centred("|"),
            };
            lines.push(self.stacks.iter().map(slot).collect());
        }
        lines.push(labels.iter().map(|label| centred(label)).collect());
        lines
    }

    /// A line for each peg, from the bottom up. Of many pegs, the empty ones are left out.
    fn listed(&self, moved: Option<usize>, names: Names) -> Vec<String> {
        let number = |&disk: &usize| match Some(disk) == moved {
            true => format!("[{disk}]"),
            false => disk.to_string(),
        };
        let mut lines = Vec::new();
        for (stack, peg) in self.stacks.iter().zip(1..) {
            if !stack.is_empty() || self.stacks.len() <= MOST_DRAWN_PEGS {
                let disks = text::join(stack.iter().map(number), " ");
                lines.push(format!("peg {}: {disks}", names.of(peg)));
            }
        }
        lines
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_disks_to_scale() {
        let expected = [
            "     |       |       |",
            "     |      ===      |",
            "  =======  =====     |",
            "     A       B       C",
            "",
        ];
        assert_eq!(Position::new(&[2, 2, 1], 3).draw(Names::Letters), expected.join("\n"));
    }

    #[test]
    fn lists_what_is_too_wide_to_draw() {
        let list = Position::new(&[65, 2, 2], 65).draw(Names::Numbers);
        assert_eq!(list, "  peg 2: 3 2\n  peg 65: 1\n");
    }
}
