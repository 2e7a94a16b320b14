//! The table of commands and options, which both the parser and `--help` read.

use crate::{languages, text};
use std::ffi::OsStr;
use std::fmt;

pub struct Command {
    pub name: &'static str,
    /// The operands in order. Optional ones are in brackets.
    pub operands: &'static [&'static str],
    options: &'static [&'static [&'static Flag]],
    summary: &'static str,
    more: &'static str,
    example: &'static str,
}

#[derive(PartialEq)]
pub struct Flag {
    pub name: &'static str,
    /// The name of the option's value in the help. A switch has none.
    pub value: &'static str,
    help: &'static str,
}

const fn flag(name: &'static str, value: &'static str, help: &'static str) -> Flag {
    Flag { name, value, help }
}

pub const DIR: &Flag = &flag("--dir", "DIR", "run your own NAME.in and NAME.out files instead");
pub const CASE: &Flag = &flag("--case", "NAME", "run only this case, and show the output");
pub const INPUT: &Flag = &flag("--input", "TEXT", "the same for your own input; - reads stdin");
pub const FAIL_FAST: &Flag = &flag("--fail-fast", "", "stop at the first failure");
pub const AGAINST: &Flag = &flag("--against", "PROGRAM", "a brute force, or another solution");
pub const GEN: &Flag = &flag("--gen", "PROGRAM", "prints one input for the seed that it is given");
pub const CHECKER: &Flag =
    &flag("--checker", "PROGRAM", "judges INPUT OUTPUT ANSWER, as with testlib");
pub const SEED: &Flag = &flag("--seed", "N", "repeat an earlier run (default: a fresh seed)");
pub const CASES: &Flag = &flag("--cases", "N", "how many inputs to try (default: 1000)");
pub const MAX_N: &Flag = &flag("--max-n", "N", "keep n at or below N, as a brute force needs");
pub const JOBS: &Flag = &flag("--jobs", "N", "how many to run at once (default: one a core)");
pub const OUT: &Flag = &flag("--out", "DIR", "where to save a failing case (default: failures)");
pub const DISKS: &Flag = &flag("--disks", "N", "how many (default: found from the moves)");
pub const PEGS: &Flag = &flag("--pegs", "START,SPARE,GOAL", "the pegs' names; this fixes the goal");
pub const READING: &Flag =
    &flag("--reading", "N", "which one to take, where the text allows several");
pub const EXACT: &Flag = &flag("--exact", "", "also compare line ends and final blank lines");
pub const TOLERANCE: &Flag =
    &flag("--tolerance", "ERROR", "allow numbers this absolute or relative error");
pub const ABS_TOLERANCE: &Flag = &flag("--abs-tolerance", "ERROR", "allow only an absolute error");
pub const IGNORE_CASE: &Flag = &flag("--ignore-case", "", "capitals equal small letters");
pub const IGNORE_SPACES: &Flag = &flag("--ignore-spaces", "", "all runs of white space are equal");
pub const TIME: &Flag = &flag("--time-limit", "SECONDS", "processor time for one case");
pub const MEMORY: &Flag = &flag("--memory-limit", "MB", "peak memory for one case");
pub const COMPILER: &Flag = &flag("--compiler", "PROGRAM", "another compiler or interpreter");
pub const FLAG: &Flag = &flag("--flag", "FLAG", "pass one argument to it; may be repeated");
pub const SANITIZE: &Flag =
    &flag("--sanitize", "", "find memory errors and overflow (C, C++, Rust)");
pub const JSON: &Flag = &flag("--json", "", "print one JSON object instead of text");
pub const COMMAND: &Flag = &flag("--", "COMMAND ARG…", "run this instead, with no shell");

pub const LOOSE: [&Flag; 4] = [TOLERANCE, ABS_TOLERANCE, IGNORE_CASE, IGNORE_SPACES];
/// The options that decide how a solution is built and judged. `options.txt` may hold them too.
pub const SETTINGS: &[&Flag] = &[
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

impl Flag {
    fn help_line(&self) -> String {
        format!("  {:25}{}", format!("{self} {}", self.value), self.help)
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

const ABOUT_SOLUTIONS: &str = "\
SOLUTION is an executable or a source file:
{languages}
Without one, bin/ID.rs is judged: outside a checkout, the copy built into hanoi.
With --dir, --input or --gen it needs no ID. With an ID, testdata/ID/options.txt
gives limits and the like, unless the call itself does.
A solution runs with your rights: this is not a sandbox.
Exit status: 0 all accepted, 1 the solution failed, 2 anything else.";

const ABOUT_REPLAY: &str = "\
A source file is built, and run with the number of disks on stdin (default: 1 to 5).
Any other FILE, or stdin, is a list of moves.
Exit status: 0 a shortest transfer, 1 any other list or a failing program,
2 no moves, an unclear list or a bad call.";

pub const COMMANDS: &[Command] = &[
    Command {
        name: "new",
        operands: &["ID"],
        options: &[],
        summary: "Start a submission of your own, from testdata/template.rs",
        more: "It creates bin/ID.rs, testdata/ID/ and the [[bin]] entry in Cargo.toml.\n\
            What exists already is left as it is.",
        example: "hanoi new abc100_a",
    },
    Command {
        name: "list",
        operands: &[],
        options: &[],
        summary: "List the problems, with their limits and ranges",
        more: "",
        example: "hanoi list",
    },
    Command {
        name: "show",
        operands: &["ID"],
        options: &[],
        summary: "Print the paste-ready source, and nothing else",
        more: "",
        example: "hanoi show boj11729 | pbcopy",
    },
    Command {
        name: "info",
        operands: &["ID"],
        options: &[],
        summary: "Print the task, formats, limits and first sample, without the solution",
        more: "",
        example: "hanoi info boj11729",
    },
    Command {
        name: "test",
        operands: &["[ID]", "[SOLUTION]"],
        options: &[&[DIR, CASE, INPUT, CHECKER, FAIL_FAST], SETTINGS, &[JSON, COMMAND]],
        summary: "Judge a solution on the samples, the edge cases and the largest input",
        more: ABOUT_SOLUTIONS,
        example: "hanoi test boj11729 mine.cpp",
    },
    Command {
        name: "cases",
        operands: &["ID", "DIR"],
        options: &[],
        summary: "Write the cases of `test` as NAME.in and NAME.out",
        more: "If a different file has one of those names, nothing is written.",
        example: "hanoi cases boj11729 tests",
    },
    Command {
        name: "answer",
        operands: &["ID"],
        options: &[],
        summary: "Print the reference's output for the input on stdin",
        more: "",
        example: "echo 3 | hanoi answer boj11729",
    },
    Command {
        name: "check",
        operands: &["ID", "INPUT", "OUTPUT", "[ANSWER]", "[REPORT]"],
        options: &[],
        summary: "Judge one output file, as a checker with testlib's conventions",
        more: "Exit status: 0 accepted, 1 wrong answer, 2 presentation error, 3 anything else.",
        example: "hanoi check sgu202 1.in mine.out",
    },
    Command {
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
    Command {
        name: "replay",
        operands: &["[FILE]"],
        options: &[&[DISKS, PEGS, READING, COMPILER, FLAG, SANITIZE, JSON]],
        summary: "Draw and judge the moves of a three-peg program, in its own wording",
        more: ABOUT_REPLAY,
        example: "hanoi replay mine.py",
    },
    Command {
        name: "gen",
        operands: &["ID"],
        options: &[&[SEED]],
        summary: "Print one valid input",
        more: "",
        example: "hanoi gen zoj2954 --seed 7",
    },
];

impl Command {
    pub fn flags(&self) -> Vec<&'static Flag> {
        self.options.concat()
    }

    pub fn usage(&self) -> String {
        let options: &[&str] = if self.options.is_empty() { &[] } else { &["[OPTIONS]"] };
        [&["Usage: hanoi", self.name], self.operands, options].concat().join(" ")
    }

    pub fn help(&self) -> String {
        let options = text::join(self.flags().into_iter().map(Flag::help_line), "\n");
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
         `hanoi COMMAND --help` tells more, and `hanoi --version` the version.\n\n\
         Example: hanoi test boj11729 mine.cpp\n"
    )
}

pub fn named(name: &OsStr) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| name == command.name)
}
