//! Seeded random numbers (SplitMix64), the same on every machine.

use std::ops::RangeInclusive;

pub struct Random(pub(crate) u64);

impl Random {
    /// Each stream of a seed stands alone, so a case does not depend on the cases before it.
    pub fn new(seed: u64, stream: usize) -> Random {
        Random(Random(Random(seed).next() ^ stream as u64).next())
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, end: usize) -> usize {
        ((u128::from(self.next()) * end as u128) >> 64) as usize
    }

    pub fn up_to(&mut self, most: u64) -> u64 {
        ((u128::from(self.next()) * (u128::from(most) + 1)) >> 64) as u64
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// `count` picks in a row.
    pub fn picks<T: Copy>(&mut self, count: usize, choices: &[T]) -> Vec<T> {
        (0..count).map(|_| self.pick(choices)).collect()
    }
}
