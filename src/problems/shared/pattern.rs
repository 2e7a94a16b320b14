//! The line of one move, written and read from one description such as `{from} {to}`.

use crate::puzzle::{Move, Names};
use crate::text;

/// No line of a move comes near this length.
const LONGEST_LINE: usize = 1000;

#[derive(Clone, Copy)]
enum Field {
    Step,
    Disk,
    From,
    To,
    Covered,
}

/// What a line says. A pattern without some field leaves it `None`.
pub struct Line {
    pub pegs: Move,
    pub step: Option<usize>,
    pub disk: Option<usize>,
    pub covered: Option<usize>,
}

pub struct Pattern {
    /// Each field with the text before it.
    fields: Vec<(&'static str, Field)>,
    end: &'static str,
    names: Names,
}

impl Pattern {
    pub fn new(mut pattern: &'static str, names: Names) -> Pattern {
        let mut fields = Vec::new();
        while let Some((before, rest)) = pattern.split_once('{') {
            let (name, rest) = rest.split_once('}').expect("a pattern closes its braces");
            let field = match name {
                "step" => Field::Step,
                "disk" => Field::Disk,
                "from" => Field::From,
                "to" => Field::To,
                "covered" => Field::Covered,
                _ => unreachable!("no pattern has a field {name}"),
            };
            fields.push((before, field));
            pattern = rest;
        }
        Pattern { fields, end: pattern, names }
    }

    pub fn write(&self, line: &Line, out: &mut String) {
        for &(before, field) in &self.fields {
            out.push_str(before);
            match field {
                Field::Step => text::push_number(out, line.step.unwrap_or(0)),
                Field::Disk => text::push_number(out, line.disk.unwrap_or(0)),
                Field::Covered => text::push_number(out, line.covered.unwrap_or(0)),
                Field::From => self.names.push(out, line.pegs.from),
                Field::To => self.names.push(out, line.pegs.to),
            }
        }
        out.push_str(self.end);
        out.push('\n');
    }

    /// The line of each move on three pegs, as `[from][to]`, if a line names nothing but its pegs.
    pub fn fixed_lines(&self) -> Option<[[String; 4]; 4]> {
        if !matches!(self.fields[..], [(_, Field::From), (_, Field::To)]) {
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
                Field::Step => line.step = Some(value.parse().ok()?),
                Field::Disk => line.disk = Some(value.parse().ok()?),
                Field::Covered => line.covered = Some(value.parse().ok()?),
                Field::From => line.pegs.from = self.names.parse(value)?,
                Field::To => line.pegs.to = self.names.parse(value)?,
            }
        }
        (rest == self.end.trim_end()).then_some(line)
    }
}
