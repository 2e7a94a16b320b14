//! Reads an input word by word, however it is spaced, and holds its numbers to their bounds.

use super::Size;
use crate::random::Random;
use crate::{text, Result};
use std::fmt;
use std::ops::RangeInclusive;

/// A quantity's range, declared once for the validator, the generator and `hanoi list`.
#[derive(Clone, Copy)]
pub struct Bound {
    pub name: &'static str,
    /// What the statement promises.
    pub min: usize,
    pub max: usize,
    /// What the local judge still runs, with a note.
    pub tolerated: (usize, usize),
}

impl Bound {
    pub const fn new(
        name: &'static str,
        statement: RangeInclusive<usize>,
        tolerated: RangeInclusive<usize>,
    ) -> Bound {
        let (min, max) = (*statement.start(), *statement.end());
        Bound { name, min, max, tolerated: (*tolerated.start(), *tolerated.end()) }
    }

    /// Every problem has one quantity called n, which tells how large an input is.
    pub fn is_n(&self) -> bool {
        self.name == "n"
    }

    /// A value that suits the size. Bugs live at the limit, so that comes up often.
    pub fn pick(&self, random: &mut Random, size: Size) -> usize {
        let max = if self.is_n() { self.max.min(size.max_n) } else { self.max };
        let limit = max.min(self.min + (max - self.min + 1) * size.level / Size::FULL);
        if size.level == Size::FULL || random.one_in(3) {
            return limit;
        }
        random.within(self.min..=limit)
    }

    /// Values to try in place of `value`: the least few, then ever closer to it.
    pub fn lesser(&self, value: usize) -> impl Iterator<Item = usize> {
        let (min, gap) = (self.min, value.saturating_sub(self.min));
        let closer = (1..=gap.max(1).ilog2()).map(move |halvings| value - (gap >> halvings));
        (min..value).take(4).chain(closer.filter(move |&lesser| lesser >= min + 4))
    }

    pub fn describe(&self) -> String {
        match self.tolerated {
            (least, most) if (least, most) == (self.min, self.max) => self.to_string(),
            (least, most) => format!("{self} (your own inputs may have {least}..{most})"),
        }
    }

    fn rule(&self) -> String {
        let (least, most) = self.tolerated;
        let rule =
            format!("{} must be a whole number from {} to {}", self.name, self.min, self.max);
        if (least, most) == (self.min, self.max) {
            return rule;
        }
        format!("{rule} (the local judge stretches to {least}..{most})")
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}..{}", self.name, self.min, self.max)
    }
}

pub struct Reader<'a> {
    all: &'a [u8],
    /// The end of the last word read.
    offset: usize,
    pub beyond_statement: Option<String>,
    /// The largest n so far.
    pub n: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Reader<'a> {
        Reader { all: bytes, offset: 0, beyond_statement: None, n: 0 }
    }

    /// The line of the last word read.
    pub fn line(&self) -> usize {
        text::lines(&self.all[..self.offset]).count().max(1)
    }

    pub fn word(&mut self) -> Option<&'a [u8]> {
        let rest = self.all[self.offset..].trim_ascii_start();
        let length = rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len());
        (length > 0).then(|| {
            self.offset = self.all.len() - rest.len() + length;
            &rest[..length]
        })
    }

    #[inline]
    pub fn number(&mut self, bound: &Bound) -> Result<usize> {
        // Long inputs are mostly single digits.
        if let [b' ' | b'\n', digit @ b'0'..=b'9', b' ' | b'\n', ..] = self.all[self.offset..] {
            self.offset += 2;
            return self.hold(bound, usize::from(digit - b'0'));
        }
        let word = self.word();
        match word.and_then(text::whole_number) {
            Some(number) => self.hold(bound, number),
            None => Err(Reader::unexpected(&bound.rule(), word)),
        }
    }

    /// Holds a value to its bound. Also serves values that follow from the input.
    #[inline]
    pub fn hold(&mut self, bound: &Bound, value: usize) -> Result<usize> {
        if value < bound.min || value > bound.max {
            self.tolerate(bound, value)?;
        }
        if value > self.n && bound.is_n() {
            self.n = value;
        }
        Ok(value)
    }

    fn tolerate(&mut self, bound: &Bound, value: usize) -> Result<()> {
        if value < bound.tolerated.0 || value > bound.tolerated.1 {
            return Err(format!("{}, found {value}", bound.rule()));
        }
        self.note(|| format!("{value} is beyond the statement's {bound}"));
        Ok(())
    }

    /// Records the first place where the input leaves the statement.
    pub fn note(&mut self, what: impl FnOnce() -> String) {
        if self.beyond_statement.is_none() {
            self.beyond_statement = Some(format!("input line {}: {}", self.line(), what()));
        }
    }

    pub fn end(&mut self) -> Result<()> {
        let word = self.word();
        word.map_or(Ok(()), |_| Err(Reader::unexpected("the input should end here", word)))
    }

    pub fn unexpected(rule: &str, word: Option<&[u8]>) -> String {
        match word {
            Some(word) => format!("{rule}, found \"{}\"", text::preview(word)),
            None => format!("{rule}, found the end of the input"),
        }
    }
}
