//! LeetCode 509: a Fibonacci number, as a method that the site's driver calls.

use super::formats::one_number::{OneNumber, Task};
use super::formats::one_word;
use super::{Bound, Convention, Driver, Fault, Problem};
use crate::text;

pub const PROBLEM: Problem = Problem {
    id: "leetcode509",
    title: "Fibonacci number",
    source: include_str!("../../../bin/leetcode509.rs"),
    seconds: 1,
    megabytes: 256,
    convention: Convention::Method(DRIVERS),
    rules: &OneNumber { n: Bound::new("n", 0..=30, 0..=46), task: &Fibonacci },
};

const DRIVERS: &[Driver] = &[
    Driver { extension: "rs", prelude: "", program: || include_str!("driver.rs").into() },
    Driver { extension: "cpp", prelude: "", program: || include_str!("driver.cpp").into() },
    Driver { extension: "py", prelude: "", program: || include_str!("driver.py").into() },
    Driver {
        extension: "java",
        prelude: "import java.util.*; import java.math.*; ",
        program: || include_str!("driver.java").into(),
    },
];

struct Fibonacci;

/// F(0) to at least F(last), by the definition.
fn sequence(last: usize) -> Vec<u64> {
    let mut sequence = vec![0, 1];
    for n in 2..=last {
        sequence.push(sequence[n - 1] + sequence[n - 2]);
    }
    sequence
}

impl Task for Fibonacci {
    fn answer(&self, n: usize) -> String {
        format!("{}\n", sequence(n)[n])
    }

    fn explain(&self, n: usize, output: &[u8], answer: &str) -> Option<Fault> {
        let f = sequence(n + 2);
        let rule = match n {
            0 | 1 => format!("F({n}) = {n} by definition"),
            _ => format!(
                "F({n}) = F({}) + F({}) = {} + {} = {}",
                n - 1,
                n - 2,
                f[n - 1],
                f[n - 2],
                f[n]
            ),
        };
        one_word::explain(output, answer, String::new(), |word| {
            match f.iter().position(|value| value.to_string() == word) {
                Some(other) => format!("{word} is F({other}), but {rule}"),
                None => format!("{rule}, not {}", text::preview(word)),
            }
        })
    }
}
