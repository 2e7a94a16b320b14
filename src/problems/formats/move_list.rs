//! An output that lists moves: how it is written, and which other lists are right too.

use super::pattern::{Line, Pattern};
use crate::puzzle::{Move, Names, Position};

pub struct Format {
    /// A move's line, with fields out of `{step}`, `{disk}`, `{from}` and `{to}`.
    pub line: &'static str,
    /// The line of a move onto another disk, `{covered}`, if that reads differently.
    pub covering_line: Option<&'static str>,
    pub names: Names,
    pub frame: Frame,
    pub neighbours_only: bool,
    /// False where several lists are equally short.
    pub has_one_answer: bool,
}

impl Format {
    pub const fn new(line: &'static str, names: Names, frame: Frame) -> Format {
        Format {
            line,
            covering_line: None,
            names,
            frame,
            neighbours_only: false,
            has_one_answer: true,
        }
    }

    /// The patterns for a move onto an empty peg and onto a disk.
    pub(super) fn patterns(&self) -> [Pattern; 2] {
        [self.line, self.covering_line.unwrap_or(self.line)]
            .map(|line| Pattern::new(line, self.names))
    }
}

/// What stands around the moves.
pub enum Frame {
    Nothing,
    CountFirst,
    CountLast,
    /// The position, before and after.
    Positions(fn(&Position) -> String),
}

pub struct MoveList {
    pub format: &'static Format,
    pub start: Position,
    pub goal: Position,
}

impl MoveList {
    /// The text before and after this many moves.
    pub(super) fn frame(&self, moves: usize) -> (String, String) {
        match self.format.frame {
            Frame::Nothing => Default::default(),
            Frame::CountFirst => (format!("{moves}\n"), String::new()),
            Frame::CountLast => (String::new(), format!("{moves}\n")),
            Frame::Positions(show) => (show(&self.start), show(&self.goal)),
        }
    }

    pub fn write(&self, moves: impl IntoIterator<Item = Move>) -> String {
        let patterns = self.format.patterns();
        let mut out = String::new();
        let mut played = 0;
        if let Some(lines) = patterns[0].fixed_lines() {
            for Move { from, to } in moves {
                played += 1;
                out.push_str(&lines[from as usize][to as usize]);
            }
        } else {
            let mut position = self.start.clone();
            for pegs in moves {
                played += 1;
                let covered = position.top(pegs.to);
                let disk = position.play(pegs).expect("a reference plays legal moves");
                let line = Line { pegs, step: Some(played), disk: Some(disk), covered };
                patterns[usize::from(covered.is_some())].write(&line, &mut out);
            }
        }
        let (opening, closing) = self.frame(played);
        out.insert_str(0, &opening);
        out + &closing
    }

    /// Lays the output's words out properly, and returns them if they are a right answer.
    pub fn other_answer(&self, output: &[u8], answer: &str) -> Option<String> {
        let first_word = self.format.line.split(' ').next()?;
        let mut words = std::str::from_utf8(output).ok()?.split_ascii_whitespace().peekable();
        let mut laid_out = String::new();
        while let Some(word) = words.next() {
            let is_count = words.peek().is_none() && matches!(self.format.frame, Frame::CountLast);
            if !laid_out.is_empty() {
                laid_out.push(if word == first_word || is_count { '\n' } else { ' ' });
            }
            laid_out += word;
        }
        self.explain(laid_out.as_bytes(), answer).is_none().then_some(laid_out + "\n")
    }
}
