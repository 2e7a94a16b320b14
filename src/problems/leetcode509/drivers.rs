//! How each language calls the function.

use crate::site::Driver;

const ADDRESS_SANITIZER: &str = "-fsanitize=address -g";

pub const DRIVERS: &[Driver] = &[
    Driver {
        extension: "rs",
        program: include_str!("driver.rs"),
        before: "",
        // The call stands in the solution's own module, where `fib` need not be public.
        after: "\npub fn for_HanoiDriver(n: i32) -> i32 { Solution::fib(n) } use super::*;",
        call: "Solution::fib(n)",
        signature: "impl Solution { pub fn fib(n: i32) -> i32 }",
        is_method: true,
        sanitizer: "",
    },
    Driver {
        extension: "c",
        program: include_str!("driver.c"),
        before: "",
        after: "",
        call: "fib(n)",
        signature: "int fib(int n)",
        is_method: false,
        sanitizer: ADDRESS_SANITIZER,
    },
    Driver {
        extension: "cpp",
        program: include_str!("driver.cpp"),
        before: "",
        after: "",
        call: "(new Solution())->fib(n)",
        signature: "class Solution { public: int fib(int n); };",
        is_method: true,
        sanitizer: ADDRESS_SANITIZER,
    },
    Driver {
        extension: "py",
        program: include_str!("driver.py"),
        before: "",
        after: "",
        call: "solution_class().fib(n)",
        signature: "class Solution: def fib(self, n: int) -> int",
        is_method: true,
        sanitizer: "",
    },
    Driver {
        extension: "java",
        program: include_str!("driver.java"),
        before: "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                 import java.math.*; ",
        after: "",
        call: "new Solution().fib(n)",
        signature: "class Solution { public int fib(int n) }",
        is_method: true,
        sanitizer: "",
    },
    Driver {
        extension: "kt",
        program: include_str!("driver.kt"),
        before: "",
        after: "",
        call: "Solution().fib(n)",
        signature: "class Solution { fun fib(n: Int): Int }",
        is_method: true,
        sanitizer: "",
    },
    Driver {
        extension: "js",
        program: include_str!("driver.js"),
        before: "",
        after: "\n;globalThis.HanoiDriver((n) => fib(n));",
        call: "fib(n)",
        signature: "var fib = function(n), which returns a number",
        is_method: false,
        sanitizer: "",
    },
    Driver {
        extension: "go",
        program: include_str!("driver.go"),
        before: "",
        after: "",
        call: "fib(n)",
        signature: "func fib(n int) int",
        is_method: false,
        sanitizer: "",
    },
];
