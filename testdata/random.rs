//! Random numbers for the generators in this folder. The same seed gives the same numbers.
//!
//! ```ignore
//! #[path = "../random.rs"]
//! mod random;
//!
//! let mut random = random::Random::from_argument();
//! let n: usize = random.range(1..=8);
//! ```

#![allow(dead_code)]

use std::ops::{Bound, RangeBounds};

/// The algorithm is SplitMix64, which gives unrelated numbers even for the seeds 1, 2 and 3.
pub struct Random {
    state: u64,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        Random { state: seed }
    }

    /// Takes the seed from the program's argument.
    pub fn from_argument() -> Random {
        let argument = std::env::args().nth(1).expect("give a seed as the argument");
        Random::new(argument.parse().expect("the seed must be a whole number"))
    }

    /// Each number of a range such as `1..=6` or `0..n` is equally likely.
    #[track_caller]
    pub fn range<T: Integer>(&mut self, range: impl RangeBounds<T>) -> T {
        let first = match range.start_bound() {
            Bound::Included(start) => Some(start.rank()),
            Bound::Excluded(start) => start.rank().checked_add(1),
            Bound::Unbounded => Some(0),
        };
        let last = match range.end_bound() {
            Bound::Included(end) => Some(end.rank()),
            Bound::Excluded(end) => end.rank().checked_sub(1),
            Bound::Unbounded => Some(T::MAX.rank()),
        };
        match (first, last) {
            (Some(first), Some(last)) if first <= last => {
                T::of_rank(first + self.up_to(last - first))
            }
            _ => panic!("the range is empty"),
        }
    }

    #[track_caller]
    pub fn choice<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.range(0..items.len())]
    }

    /// Each order is equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.range(0..=last));
        }
    }

    /// A remainder would favour small numbers. So this draws just enough bits, until they fit.
    fn up_to(&mut self, most: u128) -> u128 {
        let mask = u128::MAX.checked_shr(most.leading_zeros()).unwrap_or(0);
        loop {
            let bits = (u128::from(self.next()) << 64) | u128::from(self.next());
            if bits & mask <= most {
                return bits & mask;
            }
        }
    }

    fn next(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ (bits >> 31)
    }
}

/// An integer type, whose values are counted from its least one.
pub trait Integer: Copy {
    const MAX: Self;

    fn rank(self) -> u128;

    fn of_rank(rank: u128) -> Self;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            const MAX: $type = <$type>::MAX;

            fn rank(self) -> u128 {
                (self as u128).wrapping_sub(<$type>::MIN as u128)
            }

            fn of_rank(rank: u128) -> $type {
                rank.wrapping_add(<$type>::MIN as u128) as $type
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
