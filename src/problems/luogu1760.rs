//! Luogu P1760: the count for a huge tower. The reference adds disks, thirty at a time.

use super::formats::one_number::{OneNumber, Task};
use super::formats::one_word;
use super::{Bound, Fault, Limit, Problem, Site};
use crate::text;

pub const PROBLEM: Problem = Problem {
    id: "luogu1760",
    title: "the count for a huge tower",
    source: include_str!("../../bin/luogu1760.rs"),
    site: &Site::USUAL,
    seconds: Limit::Published(1),
    megabytes: Limit::Ours(128),
    rules: &OneNumber { n: Bound::new("n", 0..=15_000, 0..=48_000), task: &HugeTower },
};

const BASE: u64 = 1_000_000_000;
const DISKS_AT_ONCE: usize = 30;

struct HugeTower;

impl Task for HugeTower {
    fn answer(&self, n: usize) -> String {
        let mut limbs = vec![0];
        for stacked in (0..n).step_by(DISKS_AT_ONCE) {
            // One more disk turns T moves into 2T + 1, and k more into 2^k T + 2^k - 1.
            let added = DISKS_AT_ONCE.min(n - stacked);
            let mut carry = (1 << added) - 1;
            for limb in &mut limbs {
                carry += *limb << added;
                (*limb, carry) = (carry % BASE, carry / BASE);
            }
            while carry > 0 {
                limbs.push(carry % BASE);
                carry /= BASE;
            }
        }
        let highest = limbs.pop().unwrap_or(0);
        format!(
            "{highest}{}\n",
            text::join(limbs.iter().rev().map(|limb| format!("{limb:09}")), "")
        )
    }

    fn explain(&self, n: usize, output: &[u8], answer: &str) -> Option<Fault> {
        let digits = answer.trim_end();
        one_word::explain(output, answer, String::new(), |word| {
            let agreed = word
                .bytes()
                .zip(digits.bytes())
                .take_while(|(got, expected)| got == expected)
                .count();
            let (length, wrong) = (text::count(digits.len(), "digit"), agreed + 1);
            match word.len() {
                got if got != digits.len() => format!(
                    "2^{n} - 1 has {length}, not {got}; the output goes wrong at digit {wrong}"
                ),
                got if got == wrong => {
                    format!("only the last digit of 2^{n} - 1 is wrong: was the 1 subtracted?")
                }
                _ => format!("2^{n} - 1 has {length}, and the output goes wrong at digit {wrong}"),
            }
        })
    }
}
