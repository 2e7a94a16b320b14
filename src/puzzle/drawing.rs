//! A position as text.

use super::{Peg, Position};
use crate::text;

const WIDEST_DRAWING: usize = text::PAGE_COLUMNS - 2;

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

impl Position {
    /// Draws the pegs, or lists them where a drawing would not fit a terminal.
    pub fn draw(&self, names: Names) -> String {
        let width = 2 * self.disks() + 3;
        if width * self.stacks.len() > WIDEST_DRAWING {
            return self.list(names);
        }
        let line = |cells: Vec<String>| {
            let cells = cells.iter().map(|cell| format!("{cell:^width$}"));
            format!("  {}\n", cells.collect::<String>().trim_end())
        };
        let tallest = self.stacks.iter().map(Vec::len).max().unwrap_or(0);
        let mut drawing = String::new();
        for level in (0..=tallest).rev() {
            let cells = self.stacks.iter().map(|stack| match stack.get(level) {
                Some(disk) => "=".repeat(2 * disk + 1),
                None => "|".to_string(),
            });
            drawing += &line(cells.collect());
        }
        drawing + &line((1..=self.stacks.len() as Peg).map(|peg| names.of(peg)).collect())
    }

    fn list(&self, names: Names) -> String {
        let mut list = "  From the bottom up (other pegs are empty):\n".to_string();
        for (stack, peg) in self.stacks.iter().zip(1..).filter(|(stack, _)| !stack.is_empty()) {
            list += &format!("  peg {}: {}\n", names.of(peg), text::join(stack, " "));
        }
        list
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_disks_to_scale() {
        let expected = [
            "      |        |        |",
            "      |       ===       |",
            "   =======   =====      |",
            "      A        B        C",
            "",
        ];
        assert_eq!(Position::new(&[2, 2, 1], 3).draw(Names::Letters), expected.join("\n"));
    }

    #[test]
    fn lists_what_is_too_wide_to_draw() {
        let list = Position::new(&[65, 2, 2], 65).draw(Names::Numbers);
        assert!(list.ends_with("  peg 2: 3 2\n  peg 65: 1\n"), "{list}");
    }
}
