//! The languages. Everything that lists them reads this table.

use super::signatures::{self, CrashKind};
use super::snippets::{self, ToolSnippets};
use super::{crashes, panics};
use crate::util::shell;
use std::ffi::OsStr;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LanguageKind {
    Rust,
    C,
    Cpp,
    Python,
    Java,
    Kotlin,
    JavaScript,
    Go,
}

pub struct Language {
    pub kind: LanguageKind,
    pub name: &'static str,
    /// A copy of a source gets the first extension.
    pub extensions: &'static [&'static str],
    /// The compiler or interpreter, which `--compiler` replaces.
    pub tool: &'static str,
    pub flags: &'static str,
    /// The flags that choose a standard. The first counts, unless the site or the user chooses.
    pub standards: &'static [&'static str],
    /// The flag that defines `ONLINE_JUDGE`.
    pub online_judge: Option<&'static str>,
    pub by_hand: ManualCommands,
    /// A compiler that cannot build even this is at fault itself.
    pub empty_program: &'static str,
    pub line_comment: &'static str,
    /// Whether the language gets more time and memory than the problem's limits.
    pub gets_higher_limits: bool,
    /// The flags of `--sanitize`, if it has any.
    pub sanitizer: &'static str,
    /// Finds the line on stderr that names the cause of a crash.
    pub cause: fn(&str) -> Option<String>,
    /// Finds the runtime's report of a crash that the exit code may not show.
    pub reported_crash: fn(&str) -> Option<CrashKind>,
    /// Words in the frames of a trace that belong to the language itself.
    pub runtime_frames: &'static [&'static str],
    /// The words in the report of a crash that mean that the heap or the stack is full.
    pub full_heap: Option<&'static str>,
    pub full_stack: Option<&'static str>,
    /// What makes two runs of a program on the same input differ, as a rule.
    pub varies_by: &'static str,
    pub hints: &'static [LanguageHint],
    /// The lines with which a tool takes its seed, prints its answer, and rejects an output.
    pub snippets: ToolSnippets,
}

/// The commands with which users build and run a file themselves. In the table they have the
/// placeholders `{tool}` and `{file}`.
pub struct ManualCommands<Text = &'static str> {
    pub build: Option<Text>,
    pub run: Text,
}

impl ManualCommands {
    pub fn typed(&self, tool: &OsStr, file: &Path) -> ManualCommands<String> {
        let tool = shell::command_line(&[tool]);
        let file = shell::command_line(&[file]);
        let fill = |command: &str| command.replace("{tool}", &tool).replace("{file}", &file);
        ManualCommands { build: self.build.map(fill), run: fill(self.run) }
    }
}

pub struct LanguageHint {
    /// Words from the compiler, or on stderr.
    pub pattern: &'static str,
    pub advice: &'static str,
    /// Options do not apply to a tool, so a tool does not get such a hint.
    pub names_an_option: bool,
}

const fn hint(pattern: &'static str, advice: &'static str) -> LanguageHint {
    LanguageHint { pattern, advice, names_an_option: false }
}

const fn python_2_hint(pattern: &'static str) -> LanguageHint {
    LanguageHint { pattern, advice: PYTHON_2, names_an_option: true }
}

const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all -g";
const ONLY_STD: &str = "Only std is here, and no other crate.";
const PYTHON_DEPTH: &str = "This is a recursion that never ends, or one that is deeper than \
    Python's limit: 1,000 calls, unless sys.setrecursionlimit raises it.";
const NO_RETURN: &str = "In C++, a function that is not void can crash if it returns no value.";
const NO_LODASH: &str = "LeetCode has lodash as `_`, and hanoi does not.";
const PYTHON_2: &str = "This looks like Python 2. To run it as that, add: --compiler python2";

pub const ALL: &[Language] = &[RUST, C, CPP, PYTHON, JAVA, KOTLIN, JAVASCRIPT, GO];

/// The values that most languages share.
const PLAIN: Language = Language {
    kind: LanguageKind::C,
    name: "",
    snippets: snippets::SHELL,
    extensions: &[],
    tool: "",
    full_stack: None,
    flags: "",
    standards: &[],
    online_judge: None,
    by_hand: ManualCommands { build: None, run: "{tool} {file}" },
    empty_program: "",
    line_comment: "//",
    gets_higher_limits: false,
    sanitizer: "",
    reported_crash: |_| None,
    runtime_frames: &[],
    full_heap: None,
    hints: &[],
    varies_by: "random numbers, or the clock",
    cause: |_| None,
};

const RUST: Language = Language {
    kind: LanguageKind::Rust,
    name: "Rust",
    extensions: &["rs"],
    tool: "rustc",
    flags: "-O --crate-name solution",
    standards: &["--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"],
    online_judge: Some("--cfg=ONLINE_JUDGE"),
    by_hand: ManualCommands { build: Some("{tool} {file} -o a.out"), run: "./a.out" },
    empty_program: "fn main() {}",
    sanitizer: "-Coverflow-checks=on -Cdebug-assertions=on -Cdebuginfo=1",
    cause: panics::cause,
    reported_crash: signatures::rust,
    full_heap: Some("memory allocation of "),
    full_stack: Some("has overflowed its stack"),
    varies_by: "the order in which a HashMap or a HashSet gives its items",
    hints: &[
        hint("you might be missing a crate", ONLY_STD),
        hint("maybe a missing crate", ONLY_STD),
        hint("unlinked crate", ONLY_STD),
        hint("undeclared crate", ONLY_STD),
        hint("can't find crate", ONLY_STD),
    ],
    snippets: snippets::RUST,
    ..PLAIN
};

const C: Language = Language {
    kind: LanguageKind::C,
    name: "C",
    extensions: &["c"],
    tool: "gcc",
    flags: "-O2 -Wreturn-type -Wformat -Wuninitialized -Wno-unused-result",
    standards: &["-std=gnu11", "-std=gnu2x", "-std=gnu89"],
    online_judge: Some("-DONLINE_JUDGE"),
    by_hand: ManualCommands { build: Some("{tool} {file} -lm"), run: "./a.out" },
    empty_program: "int main(void) { return 0; }\n",
    sanitizer: SANITIZERS,
    full_stack: Some("Sanitizer: stack-overflow"),
    varies_by: "a variable that is read before it has a value",
    snippets: snippets::C,
    ..PLAIN
};

const CPP: Language = Language {
    kind: LanguageKind::Cpp,
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    tool: "g++",
    flags: "-O2 -Wformat -Wuninitialized -Wno-unused-result",
    standards: &[
        "-std=gnu++2a",
        "-std=gnu++17",
        "-std=gnu++2b",
        "-std=gnu++14",
        "-std=gnu++11",
        "-std=gnu++98",
    ],
    by_hand: ManualCommands { build: Some("{tool} {file}"), run: "./a.out" },
    cause: crashes::cpp_exception,
    full_heap: Some("std::bad_alloc"),
    hints: &[hint("[-Wreturn-type]", NO_RETURN)],
    snippets: snippets::CPP,
    ..C
};

const PYTHON: Language = Language {
    kind: LanguageKind::Python,
    name: "Python",
    extensions: &["py"],
    tool: if cfg!(windows) { "python" } else { "python3" },
    line_comment: "#",
    gets_higher_limits: true,
    cause: crashes::python_exception,
    reported_crash: signatures::python,
    full_heap: Some("\nMemoryError"),
    full_stack: Some("maximum recursion depth"),
    varies_by: "the order of a set of strings",
    hints: &[
        hint("maximum recursion depth", PYTHON_DEPTH),
        python_2_hint("Missing parentheses in call to"),
        python_2_hint("name 'raw_input' is not defined"),
        python_2_hint("name 'xrange' is not defined"),
    ],
    snippets: snippets::PYTHON,
    ..PLAIN
};

const JAVA: Language = Language {
    kind: LanguageKind::Java,
    name: "Java",
    extensions: &["java"],
    tool: "javac",
    flags: "-encoding UTF-8 -proc:none",
    by_hand: ManualCommands { build: None, run: "java {file}" },
    empty_program: "class Main { public static void main(String[] none) {} }",
    gets_higher_limits: true,
    cause: crashes::jvm_exception,
    reported_crash: signatures::jvm,
    full_heap: Some("java.lang.OutOfMemoryError"),
    full_stack: Some("java.lang.StackOverflowError"),
    snippets: snippets::JAVA,
    ..PLAIN
};

const KOTLIN_BY_HAND: &str = "{tool} {file} -include-runtime -d a.jar";
const KOTLIN: Language = Language {
    kind: LanguageKind::Kotlin,
    name: "Kotlin",
    extensions: &["kt"],
    tool: if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" },
    flags: "-include-runtime -no-reflect",
    by_hand: ManualCommands { build: Some(KOTLIN_BY_HAND), run: "java -jar a.jar" },
    empty_program: "fun main() {}",
    snippets: snippets::KOTLIN,
    ..JAVA
};

const JAVASCRIPT: Language = Language {
    kind: LanguageKind::JavaScript,
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tool: "node",
    gets_higher_limits: true,
    cause: crashes::named_exception,
    reported_crash: signatures::javascript,
    runtime_frames: &["node:internal"],
    full_heap: Some("JavaScript heap out of memory"),
    full_stack: Some("Maximum call stack size exceeded"),
    hints: &[hint("Error: _ is not defined", NO_LODASH)],
    snippets: snippets::JAVASCRIPT,
    ..PLAIN
};

const GO: Language = Language {
    kind: LanguageKind::Go,
    name: "Go",
    extensions: &["go"],
    tool: "go",
    flags: "build",
    by_hand: ManualCommands { build: None, run: "{tool} run {file}" },
    empty_program: "package main\nfunc main() {}",
    cause: |stderr| crashes::line_starting(stderr, &["panic: ", "fatal error: "]),
    reported_crash: signatures::go,
    full_heap: Some("runtime: out of memory"),
    full_stack: Some("goroutine stack exceeds"),
    varies_by: "the order of a map",
    snippets: snippets::GO,
    ..PLAIN
};

impl Language {
    /// Whether the flag chooses a standard, as `-std=c++17` does.
    pub fn is_a_standard(&self, flag: &str) -> bool {
        let option = self.standards.first().and_then(|usual| usual.split_inclusive('=').next());
        option.is_some_and(|option| flag.starts_with(option))
    }
}

pub fn of_file(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    ALL.iter().find(|language| language.extensions.contains(&&*extension))
}

/// Such as "Rust (.rs), C (.c)".
pub fn list() -> String {
    let mut entries = Vec::new();
    for language in ALL {
        entries.push(format!("{} (.{})", language.name, language.extensions.join(", .")));
    }
    entries.join(", ")
}
