//! BOJ 23250: the k-th move. The reference reads both pegs from the bits of k.

use super::shared::{Bound, Cap, FewNumbers, Reference};
use crate::judge::Answer;
use crate::messages::explanation::Explanation;
use crate::puzzle::{routes, Move};
use crate::site::{ours, Site, SiteLimits};
use crate::util::text;

pub const PROBLEM: Reference = Reference {
    id: "boj23250",
    title: "the k-th move",
    site_limits: SiteLimits { site: &Site::BOJ, seconds: ours(1), megabytes: ours(128) },
    rules: &FewNumbers {
        bounds: &[
            Bound::new("n", 1..=60, 1..=63),
            Bound::capped("k", Cap { formula: "2^n - 1", value: |earlier| (1 << earlier[0]) - 1 }),
        ],
        traps: &[],
        answer: |numbers| kth_move(numbers[0], numbers[1]),
    },
};

fn kth_move(n: u64, k: u64) -> Answer {
    let Move { from, to } = routes::kth_move(n as usize, 3, k);
    Answer::explained(format!("{from} {to}\n"), move |output, _| {
        let words: Vec<&[u8]> = text::words(output.as_bytes()).take(3).collect();
        if !matches!(words[..], [[b'1'..=b'3'], [b'1'..=b'3']]) {
            return Some(Explanation::new(
                "the answer is one move: two pegs from 1 to 3, and no more",
            ));
        }
        let disk = u64::from(k.trailing_zeros()) + 1;
        let round = if (n - disk) % 2 == 0 { "1, 3, 2, 1" } else { "1, 2, 3, 1" };
        let turn = (k >> disk) + 1;
        let rule = format!("With n = {n}, disk {disk} always goes round the pegs {round}.");
        let why = format!("{rule} This is its step number {turn}.");
        let reason = format!("move {k} takes disk {disk} from peg {from} to peg {to}");
        Some(Explanation::new(reason).with(text::paragraph(&why)))
    })
}
