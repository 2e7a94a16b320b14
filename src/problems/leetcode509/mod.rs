//! LeetCode 509: a Fibonacci number, as a method that the site's driver calls.

pub mod declaration;
pub mod drivers;
pub mod function;

use super::shared::{word, Bound, FewNumbers, Reference};
use crate::judge::Answer;
use crate::messages::explanation::Explanation;
use crate::site::{ours, LineEndPolicy, Site, SiteLimits};
use crate::util::text;

pub const PROBLEM: Reference = Reference {
    id: "leetcode509",
    title: "Fibonacci number",
    site_limits: SiteLimits { site: &LEETCODE, seconds: ours(1), megabytes: ours(256) },
    rules: &FewNumbers::of_n(&[Bound::new("n", 0..=30, 0..=46)], |n| fibonacci(n[0] as usize)),
};

const LEETCODE: Site = Site {
    name: "LeetCode",
    calls_a_function: true,
    standards: &["--edition=2024"],
    line_ends: LineEndPolicy::AllLineEnds,
    ..Site::USUAL
};

/// F(0) to F(n).
fn up_to(n: usize) -> Vec<u64> {
    let mut f = vec![0, 1];
    for index in 2..=n {
        f.push(f[index - 1] + f[index - 2]);
    }
    f
}

fn fibonacci(n: usize) -> Answer {
    // Two more, to recognise an answer that is off by a step or two.
    let f = up_to(n + 2);
    word::answer(f[n], move |word| {
        let mut rule = format!("F({n}) = {n} by definition");
        if n > 1 {
            let sum = format!("{} + {} = {}", f[n - 1], f[n - 2], f[n]);
            rule = format!("F({n}) = F({}) + F({}) = {sum}", n - 1, n - 2);
        }
        Explanation::new(match f.iter().position(|value| value.to_string() == word) {
            Some(other) => format!("{word} is F({other}), but {rule}"),
            None => format!("{rule}, not {}", text::preview(word)),
        })
    })
}
