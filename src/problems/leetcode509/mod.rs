//! LeetCode 509: a Fibonacci number, as a method that the site's driver calls.

mod drivers;

use super::case::Answer;
use super::problem::Problem;
use super::shared::bound::Bound;
use super::shared::numbers::Numbers;
use crate::reason::Reason;
use crate::site::{Call, Function, Leniency, Site, Stated};
use crate::text;
use drivers::DRIVERS;

pub const PROBLEM: Problem = Problem {
    id: "leetcode509",
    title: "Fibonacci number",
    submission: "leetcode509",
    site: &LEETCODE,
    seconds: Stated::ours(1),
    megabytes: Stated::ours(256),
    rules: &Numbers::of_n(&[Bound::new("n", 0..=30, 0..=46)], |n| fibonacci(n[0] as usize)),
};

const LEETCODE: Site = Site {
    name: "LeetCode",
    function: Some(Function { name: "fib", drivers: DRIVERS, all_calls }),
    standards: &["--edition=2024"],
    leniency: Leniency::AllLineEnds,
    ..Site::USUAL
};

/// The samples and then every n.
fn all_calls() -> Vec<Call> {
    let values = up_to(30);
    let arguments = [2, 3, 4].into_iter().chain(0..=30);
    arguments.map(|argument| Call { argument, value: values[argument as usize] }).collect()
}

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
    Answer::word(f[n], move |word| {
        let mut rule = format!("F({n}) = {n} by definition");
        if n > 1 {
            let sum = format!("{} + {} = {}", f[n - 1], f[n - 2], f[n]);
            rule = format!("F({n}) = F({}) + F({}) = {sum}", n - 1, n - 2);
        }
        Reason::new(match f.iter().position(|value| value.to_string() == word) {
            Some(other) => format!("{word} is F({other}), but {rule}"),
            None => format!("{rule}, not {}", text::preview(word)),
        })
    })
}
