//! A quantity's range, declared once for the validator, the generator and `hanoi info`.

use crate::util::random::Random;
use std::fmt;
use std::ops::RangeInclusive;

/// How large an input to make.
#[derive(Clone, Copy)]
pub struct Size {
    /// From 0 to `Size::FULL`.
    pub level: usize,
    pub max_n: usize,
}

impl Size {
    pub const FULL: usize = 1000;

    pub fn at(level: usize) -> Size {
        Size { level, max_n: usize::MAX }
    }

    /// Sizes grow evenly over a run, and the last case is full size.
    pub fn of_case(index: usize, cases: usize) -> Size {
        Size::at((index as u64 * Size::FULL as u64 / (cases as u64 - 1).max(1)) as usize)
    }
}

#[derive(Clone, Copy)]
pub struct Bound {
    pub name: &'static str,
    /// The range that the problem's statement promises.
    pub least: u64,
    pub most: u64,
    /// The wider range that is still run, with a note.
    pub least_tolerated: u64,
    pub most_tolerated: u64,
    pub cap: Option<Cap>,
}

/// An upper limit that follows from the numbers before this one.
#[derive(Clone, Copy)]
pub struct Cap {
    pub formula: &'static str,
    pub value: fn(&[u64]) -> u64,
}

impl Bound {
    pub const fn new(
        name: &'static str,
        statement: RangeInclusive<u64>,
        tolerated: RangeInclusive<u64>,
    ) -> Bound {
        Bound {
            name,
            least: *statement.start(),
            most: *statement.end(),
            least_tolerated: *tolerated.start(),
            most_tolerated: *tolerated.end(),
            cap: None,
        }
    }

    /// A number from 1 up to a formula of the earlier numbers, whose value is at most 2^63.
    pub const fn capped(name: &'static str, cap: Cap) -> Bound {
        Bound { cap: Some(cap), ..Bound::new(name, 1..=1 << 63, 1..=1 << 63) }
    }

    /// The plain bound that holds after these numbers.
    pub fn after(&self, earlier: &[u64]) -> Bound {
        let Some(cap) = self.cap else { return *self };
        let range = self.least..=(cap.value)(earlier);
        Bound::new(self.name, range.clone(), range)
    }

    /// Every problem has one quantity called n, which tells how large an input is.
    pub fn is_n(&self) -> bool {
        self.name == "n"
    }

    /// The same bound, with n at most `max_n`.
    pub fn up_to(&self, max_n: usize) -> Bound {
        Bound { most: if self.is_n() { self.most.min(max_n as u64) } else { self.most }, ..*self }
    }

    /// The ends of the statement's range, for a quantity that fits a `usize`.
    pub const fn min(&self) -> usize {
        self.least as usize
    }

    pub const fn max(&self) -> usize {
        self.most as usize
    }

    /// A value that suits the size. Bugs live at the limit, so that comes up often.
    pub fn pick(&self, random: &mut Random, size: Size) -> usize {
        let Bound { least, most, .. } = self.up_to(size.max_n);
        let share = (u128::from(most - least) + 1) * size.level as u128 / Size::FULL as u128;
        let span = share.min((most - least).into()) as u64;
        let is_at_the_limit = size.level == Size::FULL || random.one_in(3);
        (least + if is_at_the_limit { span } else { random.up_to(span) }) as usize
    }

    /// Values to try in place of `value`: the least few, then ever closer to it.
    pub fn lesser(&self, value: u64) -> Vec<u64> {
        let mut values: Vec<u64> = (self.least..value).take(4).collect();
        let mut gap = value.saturating_sub(self.least) / 2;
        while gap > 0 {
            if value - gap >= self.least + 4 {
                values.push(value - gap);
            }
            gap /= 2;
        }
        values
    }

    pub fn lesser_counts(&self, count: usize) -> impl Iterator<Item = usize> {
        self.lesser(count as u64).into_iter().map(|lesser| lesser as usize)
    }

    /// Says how far the local judge goes beyond the statement, if it does.
    pub fn stretch(&self, words: &str) -> String {
        if self.least_tolerated == self.least && self.most_tolerated == self.most {
            return String::new();
        }
        format!(" ({words} {}..{})", self.least_tolerated, self.most_tolerated)
    }

    pub fn rule(&self) -> String {
        let Bound { name, least, most, .. } = self;
        let stretch = self.stretch("the local judge stretches to");
        format!("{name} must be a whole number from {least} to {most}{stretch}")
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let most = self.cap.map_or(self.most.to_string(), |cap| cap.formula.into());
        write!(out, "{} {}..{most}", self.name, self.least)
    }
}
