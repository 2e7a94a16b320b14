//! How each language calls the function.

use crate::languages::Kind;

const ADDRESS_SANITIZER: &str = "-fsanitize=address -g";

/// The site's form of the function in one language, and the driver that calls it.
#[derive(Default)]
pub struct Form {
    /// The driver's source.
    pub program: &'static str,
    /// Text that is put before and after the solution. It must not change the line numbers.
    pub before: &'static str,
    pub after: &'static str,
    /// The call with the argument `n`, as it stands in `program` or in `after`.
    pub call: &'static str,
    /// The function as the site declares it.
    pub signature: &'static str,
    /// Whether the function is in a class called `Solution`.
    pub is_method: bool,
    /// Compiler flags for the sanitizer that the site itself turns on.
    pub sanitizer: &'static str,
}

pub fn form(language: Kind) -> Form {
    let method = Form { is_method: true, ..Form::default() };
    let function = Form { call: "fib(n)", ..Form::default() };
    match language {
        Kind::Rust => Form {
            program: include_str!("driver.rs"),
            // The call stands in the solution's own module, where `fib` need not be public.
            after: "\npub fn for_HanoiDriver(n: i32) -> i32 { Solution::fib(n) } use super::*;",
            call: "Solution::fib(n)",
            signature: "impl Solution { pub fn fib(n: i32) -> i32 }",
            ..method
        },
        Kind::C => Form {
            program: include_str!("driver.c"),
            signature: "int fib(int n)",
            sanitizer: ADDRESS_SANITIZER,
            ..function
        },
        Kind::Cpp => Form {
            program: include_str!("driver.cpp"),
            call: "(new Solution())->fib(n)",
            signature: "class Solution { public: int fib(int n); };",
            sanitizer: ADDRESS_SANITIZER,
            ..method
        },
        Kind::Python => Form {
            program: include_str!("driver.py"),
            call: "solution_class().fib(n)",
            signature: "class Solution: def fib(self, n: int) -> int",
            ..method
        },
        Kind::Java => Form {
            program: include_str!("driver.java"),
            before: "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                     import java.math.*; ",
            call: "new Solution().fib(n)",
            signature: "class Solution { public int fib(int n) }",
            ..method
        },
        Kind::Kotlin => Form {
            program: include_str!("driver.kt"),
            call: "Solution().fib(n)",
            signature: "class Solution { fun fib(n: Int): Int }",
            ..method
        },
        Kind::JavaScript => Form {
            program: include_str!("driver.js"),
            after: "\n;globalThis.HanoiDriver((n) => fib(n));",
            signature: "var fib = function(n), which returns a number",
            ..function
        },
        Kind::Go => Form {
            program: include_str!("driver.go"),
            signature: "func fib(n int) int",
            ..function
        },
    }
}
