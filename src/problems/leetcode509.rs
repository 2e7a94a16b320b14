//! LeetCode 509: a Fibonacci number, as a method that the site's driver calls.

use super::shared::one_number::{self, OneNumber};
use super::shared::one_word;
use super::{Bound, Candidates, Convention, Driver, Fault, Input, Problem};
use crate::text;
use std::fmt;

pub const PROBLEM: Problem = Problem {
    id: "leetcode509",
    title: "Fibonacci number",
    source: include_str!("../../bin/leetcode509.rs"),
    seconds: 1,
    megabytes: 256,
    convention: Convention::Method(DRIVERS),
    rules: &OneNumber { n: Bound::new("n", 0..=30, 0..=46), input: |n| Box::new(Fibonacci(n)) },
};

const DRIVERS: &[Driver] = &[
    Driver {
        extension: "rs",
        prelude: "",
        program: || {
            include_str!("../drivers/leetcode509.rs")
                .replace("../../bin/leetcode509.rs", "Solution.rs")
        },
    },
    Driver {
        extension: "cpp",
        prelude: "",
        program: || include_str!("../drivers/leetcode509.cpp").into(),
    },
    Driver {
        extension: "py",
        prelude: "",
        program: || include_str!("../drivers/leetcode509.py").into(),
    },
    Driver {
        extension: "java",
        prelude: "import java.util.*; import java.math.*; ",
        program: || include_str!("../drivers/leetcode509.java").into(),
    },
];

struct Fibonacci(usize);

/// F(0) to at least F(last), by the definition.
fn sequence(last: usize) -> Vec<u64> {
    let mut sequence = vec![0, 1];
    for n in 2..=last {
        sequence.push(sequence[n - 1] + sequence[n - 2]);
    }
    sequence
}

impl fmt::Display for Fibonacci {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.0)
    }
}

impl Input for Fibonacci {
    fn answer(&self) -> String {
        format!("{}\n", sequence(self.0)[self.0])
    }

    fn explain(&self, output: &[u8], answer: &str) -> Option<Fault> {
        let (n, f) = (self.0, sequence(self.0 + 2));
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

    fn smaller(&self) -> Candidates<'_> {
        one_number::smaller(self.0)
    }
}
