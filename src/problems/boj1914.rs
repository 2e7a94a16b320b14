//! BOJ 1914: a big count, and the moves of small towers only.

use super::boj11729::TRANSFER;
use super::formats::big_count;
use super::formats::numbers::{Numbers, Task};
use super::{Bound, Fault, Limit, Problem, Site};
use crate::puzzle::slips::Diagnosis;
use crate::text;

pub const PROBLEM: Problem = Problem {
    id: "boj1914",
    title: "a big count, then moves if they are few",
    source: include_str!("../../bin/boj1914.rs"),
    site: &Site::BOJ,
    seconds: Limit::Published(6),
    megabytes: Limit::Published(128),
    rules: &Numbers {
        bounds: &[Bound::new("n", 1..=100, 0..=127)],
        traps: &[],
        task: &CountOrMoves,
    },
};

const MOST_DISKS_WITH_MOVES: u64 = 20;

struct CountOrMoves;

impl Task for CountOrMoves {
    fn answer(&self, numbers: &[u64]) -> String {
        if self.is_transfer(numbers) {
            return TRANSFER.answer(numbers);
        }
        big_count::moves_for(numbers[0]) + "\n"
    }

    fn explain(&self, numbers: &[u64], output: &[u8], answer: &str) -> Option<Fault> {
        let n = numbers[0];
        let mut rows = text::rows(output);
        let count_is_right = rows.next().is_some_and(|row| row.says(big_count::moves_for(n)));
        let rule = format!("the moves are printed if n is {MOST_DISKS_WITH_MOVES} or less");
        match (self.is_transfer(numbers), rows.next()) {
            (true, None) if count_is_right => {
                Some(Fault::new(None, format!("the moves are missing: {rule}")))
            }
            (true, _) => TRANSFER.explain(numbers, output, answer),
            (false, Some(_)) if count_is_right => {
                Some(Fault::new(None, format!("the count must stand alone: {rule}")))
            }
            (false, _) => big_count::explain(n, 1, output, answer),
        }
    }

    fn is_transfer(&self, numbers: &[u64]) -> bool {
        numbers[0] <= MOST_DISKS_WITH_MOVES
    }

    fn diagnose(&self, numbers: &[u64], output: &[u8]) -> Option<Diagnosis> {
        TRANSFER.diagnose(numbers, output).filter(|_| self.is_transfer(numbers))
    }
}
