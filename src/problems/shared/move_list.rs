//! An output that lists moves: how it is written and read, and which other lists are right too.

use crate::problems::*;

/// No line of a move comes near this length.
const LONGEST_LINE: usize = 1000;

pub struct Format {
    /// A move's line, with fields out of `{step}`, `{disk}`, `{from}` and `{to}`.
    pub line: &'static str,
    /// The line of a move onto another disk, `{covered}`, if that reads differently.
    pub covering_line: Option<&'static str>,
    pub names: Names,
    pub frame: Frame,
    pub neighbours_only: bool,
    /// False where several lists are equally short. Such a format says `from P to Q`.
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
    pub fn patterns(&self) -> [Pattern; 2] {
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
    /// How many moves a right answer has.
    pub shortest: usize,
}

impl MoveList {
    pub fn answer(
        format: &'static Format,
        start: Position,
        goal: Position,
        moves: impl IntoIterator<Item = Move>,
    ) -> Answer {
        let list = MoveList { format, start, goal, shortest: 0 };
        let (text, shortest) = list.write(moves);
        Answer { text, form: Form::Moves(MoveList { shortest, ..list }), rule: "" }
    }

    /// Whether a whole tower goes from peg 1 to another of three pegs.
    pub fn is_transfer(&self) -> bool {
        self.format.has_one_answer
    }

    /// The text before and after this many moves.
    pub fn frame(&self, moves: usize) -> (String, String) {
        match self.format.frame {
            Frame::Nothing => Default::default(),
            Frame::CountFirst => (format!("{moves}\n"), String::new()),
            Frame::CountLast => (String::new(), format!("{moves}\n")),
            Frame::Positions(show) => (show(&self.start), show(&self.goal)),
        }
    }

    /// Returns the text and the number of moves.
    fn write(&self, moves: impl IntoIterator<Item = Move>) -> (String, usize) {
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
                let disk = position.play(pegs).expect("only legal moves are written");
                let line = Line { pegs, step: Some(played), disk: Some(disk), covered };
                patterns[usize::from(covered.is_some())].write(&line, &mut out);
            }
        }
        let (opening, closing) = self.frame(played);
        out.insert_str(0, &opening);
        (out + &closing, played)
    }

    /// If the output has the words of another right answer, that answer in its proper layout.
    pub fn other_answer(&self, output: &[u8]) -> Option<String> {
        let output = std::str::from_utf8(output).ok().filter(|_| !self.format.has_one_answer)?;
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
        let (text, length) = self.write(moves);
        let is_right = position == self.goal && length == self.shortest;
        (is_right && text.split_ascii_whitespace().eq(words)).then_some(text)
    }
}

/// What a line says. A pattern without some field leaves it `None`.
pub struct Line {
    pub pegs: Move,
    pub step: Option<usize>,
    pub disk: Option<usize>,
    pub covered: Option<usize>,
}

/// The line of one move, for writing and reading.
pub struct Pattern {
    /// Each field's name, after the text before it.
    fields: Vec<(&'static str, &'static str)>,
    end: &'static str,
    names: Names,
}

impl Pattern {
    fn new(mut pattern: &'static str, names: Names) -> Pattern {
        let mut fields = Vec::new();
        while let Some((before, rest)) = pattern.split_once('{') {
            let (field, rest) = rest.split_once('}').expect("a pattern closes its braces");
            fields.push((before, field));
            pattern = rest;
        }
        Pattern { fields, end: pattern, names }
    }

    fn write(&self, line: &Line, out: &mut String) {
        for &(before, field) in &self.fields {
            out.push_str(before);
            match field {
                "step" => text::push_number(out, line.step.unwrap_or(0)),
                "disk" => text::push_number(out, line.disk.unwrap_or(0)),
                "covered" => text::push_number(out, line.covered.unwrap_or(0)),
                "from" => self.names.push(out, line.pegs.from),
                _ => self.names.push(out, line.pegs.to),
            }
        }
        out.push_str(self.end);
        out.push('\n');
    }

    /// The line of each move on three pegs, as `[from][to]`, if a line names nothing but its pegs.
    fn fixed_lines(&self) -> Option<[[String; 4]; 4]> {
        if !matches!(self.fields[..], [(_, "from"), (_, "to")]) {
            return None;
        }
        let mut lines = <[[String; 4]; 4]>::default();
        for pegs in Move::ALL {
            let line = Line { pegs, step: None, disk: None, covered: None };
            self.write(&line, &mut lines[usize::from(pegs.from)][usize::from(pegs.to)]);
        }
        Some(lines)
    }

    /// Odd spacing is allowed here, because that is only a presentation error.
    pub fn read(&self, row: &[u8]) -> Option<Line> {
        self.read_spaced(row).or_else(|| {
            let words: Vec<&[u8]> = text::words(row.get(..LONGEST_LINE).unwrap_or(row)).collect();
            self.read_spaced(&words.join(&b' '))
        })
    }

    fn read_spaced(&self, row: &[u8]) -> Option<Line> {
        let mut rest = std::str::from_utf8(row).ok()?;
        let mut line = Line { pegs: Move::new(0, 0), step: None, disk: None, covered: None };
        for &(before, field) in &self.fields {
            rest = rest.strip_prefix(before)?;
            let length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
            let value = &rest[..length];
            rest = &rest[length..];
            match field {
                _ if length > 1 && value.starts_with('0') => return None,
                "step" => line.step = Some(value.parse().ok()?),
                "disk" => line.disk = Some(value.parse().ok()?),
                "covered" => line.covered = Some(value.parse().ok()?),
                "from" => line.pegs.from = self.names.parse(value)?,
                _ => line.pegs.to = self.names.parse(value)?,
            }
        }
        (rest == self.end.trim_end()).then_some(line)
    }
}
