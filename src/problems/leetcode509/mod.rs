//! LeetCode 509: a Fibonacci number, as a method that the site's driver calls.

use super::formats::numbers::{Numbers, Task};
use super::formats::one_word;
use super::{Bound, Convention, Driver, Fault, Limit, Problem, Site};
use crate::text;

pub const PROBLEM: Problem = Problem {
    id: "leetcode509",
    title: "Fibonacci number",
    source: include_str!("../../../bin/leetcode509.rs"),
    site: &LEETCODE,
    seconds: Limit::Ours(1),
    megabytes: Limit::Ours(256),
    rules: &Numbers { bounds: &[Bound::new("n", 0..=30, 0..=46)], traps: &[], task: &Fibonacci },
};

const LEETCODE: Site = Site {
    name: "LeetCode",
    convention: Convention::Function { name: "fib", drivers: DRIVERS },
    ..Site::USUAL
};

const ADDRESS_SANITIZER: &str = "-fsanitize=address -g";

const DRIVERS: &[Driver] = &[
    Driver {
        // The call stands in the solution's own module, where `fib` need not be public.
        after: "\n#[allow(unused_imports)] use super::*;
            pub fn call_for_hanoi(n: i32) -> String { Solution::fib(n).to_string() }",
        ..driver("rs", include_str!("driver.rs"))
    },
    Driver { needs: "fib", checks: ADDRESS_SANITIZER, ..driver("c", include_str!("driver.c")) },
    Driver { checks: ADDRESS_SANITIZER, ..driver("cpp", include_str!("driver.cpp")) },
    driver("py", include_str!("driver.py")),
    Driver {
        before: "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                 import java.math.*; ",
        ..driver("java", include_str!("driver.java"))
    },
    driver("kt", include_str!("driver.kt")),
    Driver { needs: "fib", ..driver("js", include_str!("driver.js")) },
    Driver { needs: "fib", ..driver("go", include_str!("driver.go")) },
];

const fn driver(extension: &'static str, program: &'static str) -> Driver {
    Driver { extension, program, needs: "Solution", before: "", after: "", checks: "" }
}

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
    fn answer(&self, numbers: &[u64]) -> String {
        let n = numbers[0] as usize;
        format!("{}\n", sequence(n)[n])
    }

    fn explain(&self, numbers: &[u64], output: &[u8], answer: &str) -> Option<Fault> {
        let n = numbers[0] as usize;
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
