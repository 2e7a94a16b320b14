//! An output that lists moves: how it is written and read, and which other lists are right too.

use crate::puzzle::{Move, Peg, PegNames, Position};
use crate::util::text;

/// No line of a move comes near this length.
const LONGEST_LINE: usize = 1000;

pub struct Format {
    /// A move's line, with fields out of `{step}`, `{disk}`, `{from}` and `{to}`.
    pub line: &'static str,
    /// The line of a move onto another disk, `{covered}`, if that reads differently.
    pub atop_line: Option<&'static str>,
    pub names: PegNames,
    pub frame: Frame,
    pub neighbours_only: bool,
    /// Whether a whole tower goes from peg 1 to another of three pegs. Otherwise several lists may
    /// be equally short, and the format says `from P to Q`.
    pub is_transfer: bool,
}

impl Format {
    pub const fn new(line: &'static str, names: PegNames, frame: Frame) -> Format {
        Format { line, atop_line: None, names, frame, neighbours_only: false, is_transfer: true }
    }

    /// `line` and `atop_line`, each split into fixed text and field names in turn.
    pub fn patterns(&self) -> [Vec<&'static str>; 2] {
        let lines = [self.line, self.atop_line.unwrap_or(self.line)];
        lines.map(|line| line.split(['{', '}']).collect())
    }

    fn write(&self, pieces: &[&str], line: &PrintedMove, out: &mut String) {
        for &piece in pieces {
            match piece {
                "step" => text::push_number(out, line.step.unwrap_or(0)),
                "disk" => text::push_number(out, line.disk.unwrap_or(0)),
                "covered" => text::push_number(out, line.covered.unwrap_or(0)),
                "from" => self.names.push(out, line.pegs.from),
                "to" => self.names.push(out, line.pegs.to),
                words => out.push_str(words),
            }
        }
        out.push('\n');
    }

    /// Odd spacing is allowed here, because that is only a presentation error.
    pub fn read(&self, patterns: &[Vec<&str>], row: &[u8]) -> Option<PrintedMove> {
        if let Some(line) = self.read_exactly(patterns, row) {
            return Some(line);
        }
        let words = Vec::from_iter(text::words(row.get(..LONGEST_LINE).unwrap_or(row)));
        self.read_exactly(patterns, &words.join(&b' '))
    }

    fn read_exactly(&self, patterns: &[Vec<&str>], row: &[u8]) -> Option<PrintedMove> {
        patterns.iter().find_map(|pieces| self.read_as(pieces, row))
    }

    fn read_as(&self, pieces: &[&str], row: &[u8]) -> Option<PrintedMove> {
        let mut rest = std::str::from_utf8(row).ok()?;
        let mut line = PrintedMove::of(Move::NOWHERE);
        let (end, pairs) = pieces.split_last()?;
        for pair in pairs.chunks(2) {
            rest = rest.strip_prefix(pair[0])?;
            let length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
            let value = &rest[..length];
            rest = &rest[length..];
            if length > 1 && value.starts_with('0') {
                return None;
            }
            match pair[1] {
                "step" => line.step = Some(value.parse().ok()?),
                "disk" => line.disk = Some(value.parse().ok()?),
                "covered" => line.covered = Some(value.parse().ok()?),
                "from" => line.pegs.from = self.names.parse(value)?,
                _ => line.pegs.to = self.names.parse(value)?,
            }
        }
        (rest == end.trim_end()).then_some(line)
    }
}

/// What a line says. A format without some field leaves it `None`.
pub struct PrintedMove {
    pub pegs: Move,
    pub step: Option<usize>,
    pub disk: Option<usize>,
    pub covered: Option<usize>,
}

impl PrintedMove {
    fn of(pegs: Move) -> PrintedMove {
        PrintedMove { pegs, step: None, disk: None, covered: None }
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
    /// How many moves a right answer has.
    pub shortest: usize,
}

/// The text before and after the moves.
#[derive(Default)]
pub struct FrameText {
    pub opening: String,
    pub closing: String,
}

pub struct Listing {
    pub text: String,
    pub moves: usize,
}

impl MoveList {
    /// The peg that the tower goes to, if this is a transfer.
    pub fn goal_of_a_transfer(&self) -> Option<Peg> {
        if !self.format.is_transfer {
            return None;
        }
        self.goal.tower_peg()
    }

    pub fn frame(&self, moves: usize) -> FrameText {
        let mut frame = FrameText::default();
        match self.format.frame {
            Frame::Nothing => {}
            Frame::CountFirst => frame.opening = format!("{moves}\n"),
            Frame::CountLast => frame.closing = format!("{moves}\n"),
            Frame::Positions(show) => {
                frame = FrameText { opening: show(&self.start), closing: show(&self.goal) }
            }
        }
        frame
    }

    pub fn write(&self, moves: impl IntoIterator<Item = Move>) -> Listing {
        let patterns = self.format.patterns();
        let mut out = String::new();
        let mut played = 0;
        if let [_, "from", _, "to", _] = patterns[0][..] {
            // There are only six different lines, and there may be millions of moves.
            let mut lines = <[[String; 4]; 4]>::default();
            for pegs @ Move { from, to } in Move::ALL {
                let line = PrintedMove::of(pegs);
                self.format.write(&patterns[0], &line, &mut lines[from as usize][to as usize]);
            }
            for Move { from, to } in moves {
                played += 1;
                out.push_str(&lines[from as usize][to as usize]);
            }
        } else {
            let mut position = self.start.clone();
            for pegs in moves {
                played += 1;
                let covered = position.top(pegs.to);
                let disk = position.play(pegs).expect("only legal moves are written");
                let line = PrintedMove { pegs, step: Some(played), disk: Some(disk), covered };
                self.format.write(&patterns[usize::from(covered.is_some())], &line, &mut out);
            }
        }
        let FrameText { opening, closing } = self.frame(played);
        out.insert_str(0, &opening);
        Listing { text: out + &closing, moves: played }
    }

    /// If the output has the words of another right answer, that answer in its proper layout.
    pub fn in_proper_layout(&self, output: &str) -> Option<String> {
        let words: Vec<&str> = output.split_ascii_whitespace().collect();
        let mut position = self.start.clone();
        let mut moves = Vec::new();
        for window in words.windows(4) {
            if let ["from", from, "to", to] = window {
                let step = Move::new(self.format.names.parse(from)?, self.format.names.parse(to)?);
                position.play(step).ok()?;
                moves.push(step);
            }
        }
        let Listing { text, moves } = self.write(moves);
        let is_right = position == self.goal && moves == self.shortest;
        (is_right && text.split_ascii_whitespace().eq(words)).then_some(text)
    }
}
