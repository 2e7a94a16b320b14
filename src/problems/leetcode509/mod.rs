//! LeetCode 509: a Fibonacci number, as a method that the site's driver calls.

use super::*;

pub const PROBLEM: Problem = Problem {
    id: "leetcode509",
    title: "Fibonacci number",
    source: include_str!("../../../bin/leetcode509.rs"),
    site: &LEETCODE,
    seconds: Limit(1, OURS),
    megabytes: Limit(256, OURS),
    rules: &Numbers::of_n(&[Bound::new("n", 0..=30, 0..=46)], |n| fibonacci(n[0] as usize)),
};

const LEETCODE: Site = Site {
    name: "LeetCode",
    function: Some(Function { name: "fib", drivers: DRIVERS, all_calls }),
    leniency: Leniency::AllLineEnds,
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
    Driver { needs: "fib", sanitizer: ADDRESS_SANITIZER, ..driver("c", include_str!("driver.c")) },
    Driver { sanitizer: ADDRESS_SANITIZER, ..driver("cpp", include_str!("driver.cpp")) },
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
    Driver { extension, program, needs: "Solution", before: "", after: "", sanitizer: "" }
}

/// The samples and then every n.
fn all_calls() -> Case {
    let calls: Vec<usize> = [2, 3, 4].into_iter().chain(0..=30).collect();
    let values: Vec<String> = calls.iter().map(|&n| fibonacci(n).text).collect();
    let text = text::join(&calls, "\n") + "\n";
    let answer = Answer::other(values.concat(), move |output| {
        let index = output.lines().zip(&values).position(|(got, value)| got != value.trim_end())?;
        let (number, n, value) = (index + 1, calls[index], values[index].trim_end());
        Some(Explanation::new(format!(
            "call {number} in one process, fib({n}), must return {value}"
        )))
    });
    Case { text, answer, n: usize::MAX, beyond_statement: None }
}

fn fibonacci(n: usize) -> Answer {
    // Two more, to recognise an answer that is off by a step or two.
    let mut f: Vec<u64> = vec![0, 1];
    for index in 2..=n + 2 {
        f.push(f[index - 1] + f[index - 2]);
    }
    Answer::word(f[n], move |word| {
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
