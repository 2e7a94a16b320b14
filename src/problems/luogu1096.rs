//! Luogu P1096: two disks of every size. The reference uses the closed form, 2^(n + 1) - 2.

use super::formats::big_count;
use super::formats::numbers::{Numbers, Task};
use super::{Bound, Fault, Limit, Problem, Site};
use crate::text;

pub const PROBLEM: Problem = Problem {
    id: "luogu1096",
    title: "two disks of every size",
    source: include_str!("../../bin/luogu1096.rs"),
    site: &Site::USUAL,
    seconds: Limit::SecondHand(1),
    megabytes: Limit::SecondHand(125),
    rules: &Numbers { bounds: &[Bound::new("n", 1..=200, 0..=10_000)], traps: &[], task: &Twins },
};

struct Twins;

impl Task for Twins {
    fn answer(&self, numbers: &[u64]) -> String {
        // 2^(n + 1) - 1 is odd, so taking 1 more away changes only its last digit.
        let mut digits = big_count::moves_for(numbers[0] + 1);
        let last = digits.pop().map_or(0, |digit| digit as u8 - b'1');
        format!("{digits}{last}\n")
    }

    fn explain(&self, numbers: &[u64], output: &[u8], answer: &str) -> Option<Fault> {
        let n = numbers[0];
        if text::words(output).eq([big_count::moves_for(n).as_bytes()]) {
            let reason =
                "this is the count for one disk of every size, but each move is made by both twins";
            return Some(Fault::new(None, reason.into()));
        }
        big_count::explain(n + 1, 2, output, answer)
    }
}
