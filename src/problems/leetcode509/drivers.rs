//! How each language calls the function.

use crate::languages::LanguageKind;

/// On the site, a memory error and a signed overflow in C and C++ are runtime errors.
const SANITIZERS: &str = "-fsanitize=address,signed-integer-overflow -fno-sanitize-recover=all -g";

/// The site's form of the function in one language, and the driver that calls it.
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

impl Form {
    const fn function(program: &'static str, signature: &'static str) -> Form {
        let call = "fib(n)";
        Form { program, before: "", after: "", call, signature, is_method: false, sanitizer: "" }
    }

    const fn method(program: &'static str, signature: &'static str, call: &'static str) -> Form {
        Form { call, is_method: true, ..Form::function(program, signature) }
    }
}

pub fn form(language: LanguageKind) -> Form {
    match language {
        LanguageKind::Rust => Form {
            // The call stands in the solution's own module, where `fib` need not be public.
            after: "\npub fn for_HanoiDriver(n: i32) -> i32 { Solution::fib(n) } use super::*;",
            ..Form::method(
                include_str!("driver.rs"),
                "impl Solution { pub fn fib(n: i32) -> i32 }",
                "Solution::fib(n)",
            )
        },
        LanguageKind::C => Form {
            sanitizer: SANITIZERS,
            ..Form::function(include_str!("driver.c"), "int fib(int n)")
        },
        LanguageKind::Cpp => Form {
            sanitizer: SANITIZERS,
            ..Form::method(
                include_str!("driver.cpp"),
                "class Solution { public: int fib(int n); };",
                "(new Solution())->fib(n)",
            )
        },
        LanguageKind::Python => Form::method(
            include_str!("driver.py"),
            "class Solution: def fib(self, n: int) -> int",
            "solution_class().fib(n)",
        ),
        LanguageKind::Java => Form {
            before: "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                     import java.math.*; ",
            ..Form::method(
                include_str!("driver.java"),
                "class Solution { public int fib(int n) }",
                "new Solution().fib(n)",
            )
        },
        LanguageKind::Kotlin => Form::method(
            include_str!("driver.kt"),
            "class Solution { fun fib(n: Int): Int }",
            "Solution().fib(n)",
        ),
        LanguageKind::JavaScript => Form {
            after: "\n;globalThis.HanoiDriver((n) => fib(n));",
            ..Form::function(
                include_str!("driver.js"),
                "var fib = function(n), which returns a number",
            )
        },
        LanguageKind::Go => Form::function(include_str!("driver.go"), "func fib(n int) int"),
    }
}
