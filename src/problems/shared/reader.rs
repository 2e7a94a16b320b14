//! Reads an input word by word, however it is spaced, and checks its numbers against their bounds.

use super::bound::Bound;
use crate::judge::Case;
use crate::puzzle::{Position, THREE_PEGS};
use crate::util::text;

pub struct Reader<'a> {
    all: &'a [u8],
    /// The end of the last word read.
    offset: usize,
    /// Gathers the largest n so far, and the first place where the input leaves the statement.
    pub case: Case,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Reader<'a> {
        Reader { all: bytes, offset: 0, case: Case::new(String::new()) }
    }

    /// The line of the last word read.
    pub fn line(&self) -> usize {
        text::lines(&self.all[..self.offset]).count().max(1)
    }

    pub fn word(&mut self) -> Option<&'a [u8]> {
        let rest = self.all[self.offset..].trim_ascii_start();
        let length = rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len());
        if length == 0 {
            return None;
        }
        self.offset = self.all.len() - rest.len() + length;
        Some(&rest[..length])
    }

    /// Reads a number that fits a `usize`. `wide_number` reads any other.
    #[inline]
    pub fn number(&mut self, bound: &Bound) -> Result<usize, String> {
        // Long inputs are mostly single digits.
        if let [b' ' | b'\n', digit @ b'0'..=b'9', b' ' | b'\n', ..] = self.all[self.offset..] {
            self.offset += 2;
            return Ok(self.hold(bound, (digit - b'0') as u64)? as usize);
        }
        Ok(self.wide_number(bound)? as usize)
    }

    pub fn wide_number(&mut self, bound: &Bound) -> Result<u64, String> {
        let word = self.word();
        match word.and_then(text::whole_number) {
            Some(number) => self.hold(bound, number),
            None => Err(Reader::unexpected(&bound.rule(), word)),
        }
    }

    /// A position of three pegs, each as a count and then its disks from the bottom up. It must have
    /// the disks 1 to some n, each once. Their order on a peg is left to the caller.
    pub fn stacks(&mut self, most_disks: usize) -> Result<Position, String> {
        let most = most_disks as u64;
        let count = Bound::new("a peg's count", 0..=most, 0..=most);
        let disk = Bound::new("a disk", 1..=most, 1..=most);
        let mut seen = Vec::new();
        let mut stacks = Vec::new();
        for _ in THREE_PEGS {
            let bottom = seen.len();
            for _ in 0..self.number(&count)? {
                let disk = self.number(&disk)?;
                if seen.contains(&disk) {
                    return Err(format!("disk {disk} appears twice"));
                }
                seen.push(disk);
            }
            stacks.push(seen[bottom..].to_vec());
        }
        match (1..=seen.len()).find(|disk| !seen.contains(disk)) {
            Some(missing) => Err(format!("disk {missing} is on no peg")),
            None => Ok(Position { stacks }),
        }
    }

    /// Checks a value against its bound, whether the value was read or worked out from the input.
    #[inline]
    pub fn hold(&mut self, bound: &Bound, value: u64) -> Result<u64, String> {
        if value < bound.least || value > bound.most {
            self.tolerate(bound, value)?;
        }
        if value > self.case.n as u64 && bound.is_n() {
            self.case.n = value as usize;
        }
        Ok(value)
    }

    fn tolerate(&mut self, bound: &Bound, value: u64) -> Result<(), String> {
        if value < bound.least_tolerated || value > bound.most_tolerated {
            return Err(format!("{}, found {value}", bound.rule()));
        }
        self.note(|| format!("{value} is beyond the statement's {bound}"));
        Ok(())
    }

    /// Records the first place where the input leaves the statement.
    pub fn note(&mut self, what: impl FnOnce() -> String) {
        if self.case.beyond_statement.is_none() {
            self.case.beyond_statement = Some(format!("input line {}: {}", self.line(), what()));
        }
    }

    pub fn unexpected(rule: &str, word: Option<&[u8]>) -> String {
        match word {
            Some(word) => format!("{rule}, found \"{}\"", text::preview(word)),
            None => format!("{rule}, found the end of the input"),
        }
    }
}
