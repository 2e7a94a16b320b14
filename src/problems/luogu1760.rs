//! Luogu P1760: the count for a huge tower. The reference adds disks, thirty at a time.

use super::formats::big_count;
use super::formats::numbers::{Numbers, Task};
use super::{Bound, Fault, Limit, Problem, Site};

pub const PROBLEM: Problem = Problem {
    id: "luogu1760",
    title: "the count for a huge tower",
    source: include_str!("../../bin/luogu1760.rs"),
    site: &Site::USUAL,
    seconds: Limit::Published(1),
    megabytes: Limit::Ours(128),
    rules: &Numbers {
        bounds: &[Bound::new("n", 0..=15_000, 0..=48_000)],
        traps: &[],
        task: &HugeTower,
    },
};

struct HugeTower;

impl Task for HugeTower {
    fn answer(&self, numbers: &[u64]) -> String {
        big_count::moves_for(numbers[0]) + "\n"
    }

    fn explain(&self, numbers: &[u64], output: &[u8], answer: &str) -> Option<Fault> {
        big_count::explain(numbers[0], 1, output, answer)
    }
}
