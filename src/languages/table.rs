//! The languages. Everything that lists them reads this table.

use super::build::{Build, Step};
use super::{go, jvm, native, scripts};
use crate::judge::ENDLESS_RECURSION;
use crate::text;
use std::ffi::OsString;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    /// The first is the one that our own copies of a source get.
    pub extensions: &'static [&'static str],
    /// The compiler or interpreter, which `--compiler` replaces.
    pub tool: &'static str,
    pub flags: &'static str,
    /// Builds the program, and returns the command that runs it.
    pub recipe: fn(&mut Build) -> Step<Vec<OsString>>,
    /// Whether it gets more time and memory than the problem's limits.
    pub has_allowance: bool,
    pub is_interpreted: bool,
    /// The flags of `--sanitize`, if it has any.
    pub sanitizer: &'static str,
    /// Words on stderr that mean that the heap is full.
    pub full_heap: &'static [&'static str],
    /// Words from the compiler or on stderr, each with what it suggests.
    pub hints: &'static [(&'static str, &'static str)],
    /// A tool that cannot build this is at fault itself.
    pub empty_program: &'static str,
}

const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all -g";
const NO_RETURN: &str = "In C++, a function that is not void can crash if it returns no value.";
const PYTHON_2: &str = "This looks like Python 2. To run it as that, add: --compiler python2";

pub const RUST: &Language = &ALL[0];

pub const ALL: &[Language] = &[
    Language {
        name: "Rust",
        extensions: &["rs"],
        tool: "rustc",
        flags: "-O --edition=2021 --cfg ONLINE_JUDGE --crate-name solution",
        recipe: native::rust,
        has_allowance: false,
        is_interpreted: false,
        sanitizer: "-Coverflow-checks=on",
        full_heap: &["memory allocation of "],
        hints: &[("has overflowed its stack", ENDLESS_RECURSION)],
        empty_program: "fn main() {}",
    },
    Language {
        name: "C",
        extensions: &["c"],
        tool: "gcc",
        flags: "-O2 -std=gnu11 -DONLINE_JUDGE -Wreturn-type -Wformat -Wno-unused-result",
        recipe: native::c,
        has_allowance: false,
        is_interpreted: false,
        sanitizer: SANITIZERS,
        full_heap: &[],
        hints: &[("Sanitizer: stack-overflow", ENDLESS_RECURSION)],
        empty_program: "int main(void) { return 0; }\n",
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        tool: "g++",
        flags: "-O2 -std=gnu++20 -DONLINE_JUDGE -Wformat -Wno-unused-result",
        recipe: native::cpp,
        has_allowance: false,
        is_interpreted: false,
        sanitizer: SANITIZERS,
        full_heap: &["std::bad_alloc"],
        hints: &[("[-Wreturn-type]", NO_RETURN), ("Sanitizer: stack-overflow", ENDLESS_RECURSION)],
        empty_program: "int main() {}\n",
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tool: if cfg!(windows) { "python" } else { "python3" },
        flags: "",
        recipe: scripts::python,
        has_allowance: true,
        is_interpreted: true,
        sanitizer: "",
        full_heap: &["\nMemoryError"],
        hints: &[
            ("maximum recursion depth", ENDLESS_RECURSION),
            ("Missing parentheses in call to", PYTHON_2),
            ("name 'raw_input' is not defined", PYTHON_2),
            ("name 'xrange' is not defined", PYTHON_2),
        ],
        empty_program: "",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tool: "javac",
        flags: "-encoding UTF-8 -proc:none",
        recipe: jvm::java,
        has_allowance: true,
        is_interpreted: false,
        sanitizer: "",
        full_heap: &["java.lang.OutOfMemoryError"],
        hints: &[("java.lang.StackOverflowError", ENDLESS_RECURSION)],
        empty_program: "class Main { public static void main(String[] none) {} }",
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        tool: if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" },
        flags: "-include-runtime -no-reflect",
        recipe: jvm::kotlin,
        has_allowance: true,
        is_interpreted: false,
        sanitizer: "",
        full_heap: &["java.lang.OutOfMemoryError"],
        hints: &[("java.lang.StackOverflowError", ENDLESS_RECURSION)],
        empty_program: "fun main() {}",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tool: "node",
        flags: "",
        recipe: scripts::javascript,
        has_allowance: true,
        is_interpreted: true,
        sanitizer: "",
        full_heap: &["JavaScript heap out of memory"],
        hints: &[("Maximum call stack size exceeded", ENDLESS_RECURSION)],
        empty_program: "",
    },
    Language {
        name: "Go",
        extensions: &["go"],
        tool: "go",
        flags: "build",
        recipe: go::go,
        has_allowance: false,
        is_interpreted: false,
        sanitizer: "",
        full_heap: &["runtime: out of memory"],
        hints: &[("goroutine stack exceeds", ENDLESS_RECURSION)],
        empty_program: "package main\nfunc main() {}",
    },
];

pub fn of_file(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    ALL.iter().find(|language| language.extensions.contains(&&*extension))
}

/// Such as "Rust (.rs), C (.c)".
pub fn list() -> String {
    let describe =
        |language: &Language| format!("{} (.{})", language.name, language.extensions.join(", ."));
    text::join(ALL.iter().map(describe), ", ")
}
