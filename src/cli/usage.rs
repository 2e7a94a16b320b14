//! The table of commands and options, which both the parser and `--help` read.

use crate::languages;
use crate::util::text;
use std::ffi::OsStr;
use std::fmt;

pub struct Subcommand {
    pub name: &'static str,
    /// The operands in order. Optional ones are in brackets.
    pub operands: &'static [&'static str],
    options: &'static [&'static [&'static CliOption]],
    summary: &'static str,
    more: &'static str,
    example: &'static str,
}

#[derive(PartialEq)]
pub struct CliOption {
    pub name: &'static str,
    /// The name of the option's value in the help. A switch has none.
    pub value: &'static str,
    help: &'static str,
}

const fn flag(name: &'static str, value: &'static str, help: &'static str) -> CliOption {
    CliOption { name, value, help }
}

pub const DIR: &CliOption =
    &flag("--dir", "DIR", "run your own NAME.in and NAME.out files instead");
pub const CASE: &CliOption = &flag("--case", "NAME", "run only this case, and show the output");
pub const INPUT: &CliOption =
    &flag("--input", "TEXT", "run only this input; - reads it from stdin");
pub const FAIL_FAST: &CliOption = &flag("--fail-fast", "", "stop at the first failure");
pub const AGAINST: &CliOption = &flag("--against", "PROGRAM", "a brute force, or another solution");
pub const GEN: &CliOption = &flag("--gen", "PROGRAM", "a generator: prints one input for a seed");
pub const CHECKER: &CliOption =
    &flag("--checker", "PROGRAM", "a checker with testlib's arguments and exit codes");
pub const SEED: &CliOption = &flag("--seed", "N", "repeat an earlier run (default: a random seed)");
pub const CASES: &CliOption = &flag("--cases", "N", "how many inputs to try (default: 1000)");
pub const MAX_N: &CliOption = &flag("--max-n", "N", "use only built-in inputs with n up to N");
pub const JOBS: &CliOption =
    &flag("--jobs", "N", "how many cases run at once (default: all cores)");
pub const OUT: &CliOption =
    &flag("--out", "DIR", "where to save a failing case (default: failures)");
pub const DISKS: &CliOption =
    &flag("--disks", "N", "the number of disks (default: from the moves)");
pub const PEGS: &CliOption =
    &flag("--pegs", "START,SPARE,GOAL", "the names of the pegs, in this order");
pub const READING: &CliOption = &flag("--reading", "N", "choose one way to read an unclear list");
pub const EXACT: &CliOption = &flag("--exact", "", "also compare line ends and final blank lines");
pub const TOLERANCE: &CliOption =
    &flag("--tolerance", "ERROR", "allow this absolute or relative error in numbers");
pub const ABS_TOLERANCE: &CliOption =
    &flag("--abs-tolerance", "ERROR", "allow only an absolute error");
pub const IGNORE_CASE: &CliOption =
    &flag("--ignore-case", "", "ignore the difference of upper and lower case");
pub const IGNORE_SPACES: &CliOption =
    &flag("--ignore-spaces", "", "ignore differences in spaces and line breaks");
pub const TIME: &CliOption = &flag("--time-limit", "SECONDS", "the CPU time for one case");
pub const MEMORY: &CliOption = &flag("--memory-limit", "MB", "the peak memory for one case");
pub const COMPILER: &CliOption =
    &flag("--compiler", "PROGRAM", "use another compiler or interpreter");
pub const FLAG: &CliOption =
    &flag("--flag", "FLAG", "one argument for the compiler; may be repeated");
pub const SANITIZE: &CliOption =
    &flag("--sanitize", "", "find memory errors and overflow (C, C++, Rust)");
pub const JSON: &CliOption = &flag("--json", "", "print one JSON object instead of text");
pub const COMMAND: &CliOption =
    &flag("--", "COMMAND ARG…", "judge this command; it runs without a shell");

pub const LOOSE: [&CliOption; 4] = [TOLERANCE, ABS_TOLERANCE, IGNORE_CASE, IGNORE_SPACES];
/// The options that decide how a solution is built and judged. `options.txt` may hold them too.
pub const SETTINGS: &[&CliOption] = &[
    EXACT,
    TOLERANCE,
    ABS_TOLERANCE,
    IGNORE_CASE,
    IGNORE_SPACES,
    TIME,
    MEMORY,
    COMPILER,
    FLAG,
    SANITIZE,
];

impl CliOption {
    fn help_line(&self) -> String {
        format!("  {:25}{}", format!("{self} {}", self.value), self.help)
    }
}

impl fmt::Display for CliOption {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

const ABOUT_SOLUTIONS: &str = "\
SOLUTION is an executable or a source file:
{languages}
Without a SOLUTION, bin/ID.rs is judged. Outside a checkout, hanoi uses its own
copy of that file. With --dir, --input or --gen, you can leave out the ID.
Options are also read from testdata/ID/options.txt and testdata/options.txt.
A solution runs with your permissions: hanoi is not a sandbox.
Exit code: 0 nothing failed, 1 the solution failed, 2 any other error.";

const ABOUT_REPLAY: &str = "\
A source file is built, and run with the number of disks on stdin (default: 1 to 5).
Any other FILE, or stdin, is a list of moves.
Exit code: 0 a shortest transfer, 1 any other list or a failing program,
2 no moves, an unclear list or a wrong command.";

pub const COMMANDS: &[Subcommand] = &[
    Subcommand {
        name: "new",
        operands: &["ID"],
        options: &[],
        summary: "Start a submission of your own, from testdata/template.rs",
        more: "It creates bin/ID.rs, testdata/ID/ and the [[bin]] entry in Cargo.toml.\n\
            What exists already is left as it is.",
        example: "hanoi new abc100_a",
    },
    Subcommand {
        name: "list",
        operands: &[],
        options: &[],
        summary: "List the problems, with their limits and ranges",
        more: "",
        example: "hanoi list",
    },
    Subcommand {
        name: "show",
        operands: &["ID"],
        options: &[],
        summary: "Print the paste-ready source, and nothing else",
        more: "",
        example: "hanoi show boj11729 | pbcopy",
    },
    Subcommand {
        name: "info",
        operands: &["ID"],
        options: &[],
        summary: "Print the task, formats, limits and first sample, without the solution",
        more: "",
        example: "hanoi info boj11729",
    },
    Subcommand {
        name: "test",
        operands: &["[ID]", "[SOLUTION]"],
        options: &[&[DIR, CASE, INPUT, CHECKER, FAIL_FAST], SETTINGS, &[JSON, COMMAND]],
        summary: "Judge a solution on the samples, the edge cases and the largest input",
        more: ABOUT_SOLUTIONS,
        example: "hanoi test boj11729 mine.cpp",
    },
    Subcommand {
        name: "cases",
        operands: &["ID", "DIR"],
        options: &[],
        summary: "Write the cases of `test` as NAME.in and NAME.out",
        more: "If a different file has one of those names, nothing is written.",
        example: "hanoi cases boj11729 tests",
    },
    Subcommand {
        name: "answer",
        operands: &["ID"],
        options: &[],
        summary: "Print the reference's output for the input on stdin",
        more: "",
        example: "echo 3 | hanoi answer boj11729",
    },
    Subcommand {
        name: "check",
        operands: &["ID", "INPUT", "OUTPUT", "[ANSWER]", "[REPORT]"],
        options: &[],
        summary: "Judge one output file, as a checker with testlib's conventions",
        more: "Exit code: 0 accepted, 1 wrong answer, 2 presentation error, 3 anything else.",
        example: "hanoi check sgu202 1.in mine.out",
    },
    Subcommand {
        name: "stress",
        operands: &["[ID]", "[SOLUTION]"],
        options: &[
            &[GEN, AGAINST, CHECKER, SEED, CASES, MAX_N, JOBS, OUT],
            SETTINGS,
            &[JSON, COMMAND],
        ],
        summary: "Try generated inputs until one fails, then find a small one and save it",
        more: ABOUT_SOLUTIONS,
        example: "hanoi stress mine.rs --gen gen.rs --against brute.rs",
    },
    Subcommand {
        name: "replay",
        operands: &["[FILE]"],
        options: &[&[DISKS, PEGS, READING, COMPILER, FLAG, SANITIZE, JSON]],
        summary: "Draw and judge the moves that a Tower of Hanoi program prints",
        more: ABOUT_REPLAY,
        example: "hanoi replay mine.py",
    },
    Subcommand {
        name: "gen",
        operands: &["ID"],
        options: &[&[SEED]],
        summary: "Print one valid input",
        more: "",
        example: "hanoi gen zoj2954 --seed 7",
    },
];

impl Subcommand {
    pub fn flags(&self) -> Vec<&'static CliOption> {
        self.options.concat()
    }

    pub fn usage(&self) -> String {
        let options: &[&str] = if self.options.is_empty() { &[] } else { &["[OPTIONS]"] };
        [&["Usage: hanoi", self.name], self.operands, options].concat().join(" ")
    }

    pub fn help(&self) -> String {
        let options = text::join(self.flags().into_iter().map(CliOption::help_line), "\n");
        let summary = format!("{}.", self.summary);
        let more = self.more.replace("{languages}", text::paragraph(&languages::list()).trim_end());
        let example = format!("Example: {}\n", self.example);
        let mut paragraphs = vec![summary, self.usage(), options, more, example];
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n\n")
    }
}

pub fn overview() -> String {
    let mut commands = String::new();
    for command in COMMANDS {
        commands += &format!("  {:8}{}\n", command.name, command.summary);
    }
    format!(
        "Tower of Hanoi submissions, with a local judge and a stress tester.\n\n\
         Usage: hanoi COMMAND …\n\n{commands}\n\
         `hanoi COMMAND --help` lists the options. `hanoi --version` prints the version.\n\n\
         Example: hanoi test boj11729 mine.cpp\n"
    )
}

pub fn named(name: &OsStr) -> Option<&'static Subcommand> {
    COMMANDS.iter().find(|command| name == command.name)
}
