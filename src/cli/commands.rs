//! The table of commands and options, which both the parser and `--help` read.

use super::{answer, cases, check, generate, info, list, replay, show, stress, test, Call};
use crate::{languages, text, Result};

pub struct Command {
    pub name: &'static str,
    /// In order. Optional ones are in brackets.
    pub operands: &'static [&'static str],
    pub options: &'static [Flag],
    summary: &'static str,
    more: &'static str,
    example: &'static str,
    pub run: fn(&Call) -> Result<u8>,
    pub error_status: u8,
}

pub struct Flag {
    pub name: &'static str,
    /// Empty for a switch.
    pub value: &'static str,
    help: &'static str,
}

const fn flag(name: &'static str, value: &'static str, help: &'static str) -> Flag {
    Flag { name, value, help }
}

const EXACT: Flag = flag("--exact", "", "also compare line ends and final blank lines");
const TIME: Flag = flag("--time-limit", "SECONDS", "processor time for one case");
const MEMORY: Flag = flag("--memory-limit", "MB", "peak memory for one case");
const COMPILER: Flag =
    flag("--compiler", "PROGRAM", "use this compiler or interpreter, such as pypy3");
const FLAG: Flag = flag("--flag", "FLAG", "pass one argument to it; may be repeated");
const SANITIZE: Flag =
    flag("--sanitize", "", "look for memory errors and overflow in C, C++ and Rust");
const JSON: Flag = flag("--json", "", "print one JSON object instead of text");
const SEED: Flag = flag("--seed", "N", "repeat an earlier run (default: a fresh seed)");
const COMMAND: Flag = flag("--", "COMMAND ARG…", "run this instead of a SOLUTION, with no shell");

const ABOUT_SOLUTIONS: &str = "\
SOLUTION is an executable or a source file:
{languages}
Without one, the copy of our submission that is built into hanoi is judged.
A solution runs with your rights: this is not a sandbox.
Exit status: 0 all accepted, 1 the solution failed, 2 anything else.";

pub const ALL: &[Command] = &[
    Command {
        name: "list",
        operands: &[],
        options: &[],
        summary: "List the problems, with their limits and ranges",
        more: "",
        example: "hanoi list",
        run: list::run,
        error_status: 2,
    },
    Command {
        name: "show",
        operands: &["ID"],
        options: &[],
        summary: "Print the paste-ready source, and nothing else",
        more: "",
        example: "hanoi show boj11729 | pbcopy",
        run: show::run,
        error_status: 2,
    },
    Command {
        name: "info",
        operands: &["ID"],
        options: &[],
        summary: "Print the task, formats, limits and first sample, without the solution",
        more: "",
        example: "hanoi info boj11729",
        run: info::run,
        error_status: 2,
    },
    Command {
        name: "test",
        operands: &["[ID]", "[SOLUTION]"],
        options: &[
            flag("--dir", "DIR", "run your own NAME.in and NAME.out files instead"),
            flag("--case", "NAME", "run only this case, and show the output"),
            flag("--input", "TEXT", "the same for an input of your own; - reads stdin"),
            flag("--fail-fast", "", "stop at the first failure"),
            EXACT,
            TIME,
            MEMORY,
            COMPILER,
            FLAG,
            SANITIZE,
            JSON,
            COMMAND,
        ],
        summary: "Judge a solution on the samples, the edge cases and the largest input",
        more: ABOUT_SOLUTIONS,
        example: "hanoi test boj11729 mine.cpp",
        run: test::run,
        error_status: 2,
    },
    Command {
        name: "cases",
        operands: &["ID", "DIR"],
        options: &[],
        summary: "Write the cases of `test` as NAME.in and NAME.out",
        more: "If a different file has one of those names, nothing is written.",
        example: "hanoi cases boj11729 tests",
        run: cases::run,
        error_status: 2,
    },
    Command {
        name: "answer",
        operands: &["ID"],
        options: &[],
        summary: "Print the reference's output for the input on stdin",
        more: "",
        example: "echo 3 | hanoi answer boj11729",
        run: answer::run,
        error_status: 2,
    },
    Command {
        name: "check",
        operands: &["ID", "INPUT", "OUTPUT", "[ANSWER]"],
        options: &[],
        summary: "Judge one output file, as a checker with testlib's conventions",
        more: "Exit status: 0 accepted, 1 wrong answer, 2 presentation error, 3 anything else.",
        example: "hanoi check sgu202 1.in mine.out",
        run: check::run,
        error_status: 3,
    },
    Command {
        name: "stress",
        operands: &["ID", "[SOLUTION]"],
        options: &[
            flag("--against", "SOLUTION", "compare with this program"),
            SEED,
            flag("--cases", "N", "how many inputs to try (default: 1000)"),
            flag("--max-n", "N", "keep n at or below N, as a brute force needs"),
            flag("--jobs", "N", "how many to run at once (default: one for each core)"),
            flag("--out", "DIR", "where to save a failing case (default: failures)"),
            EXACT,
            TIME,
            MEMORY,
            COMPILER,
            FLAG,
            SANITIZE,
            JSON,
            COMMAND,
        ],
        summary: "Try generated inputs until one fails, then shrink and save it",
        more: ABOUT_SOLUTIONS,
        example: "hanoi stress zoj2954 mine.cpp",
        run: stress::run,
        error_status: 2,
    },
    Command {
        name: "replay",
        operands: &["[FILE]"],
        options: &[
            flag("--disks", "N", "how many (default: the fewest that need so many moves)"),
            flag(
                "--pegs",
                "START,SPARE,GOAL",
                "the pegs' names, such as 0,1,2; this fixes the goal",
            ),
            JSON,
        ],
        summary: "Draw and judge the moves of any three-peg program, in any wording",
        more: "A line's move is its last two peg names: A, B and C, or else 1, 2 and 3.\n\
               Exit status: 0 a shortest transfer, 1 any other list, 2 no moves or a bad call.",
        example: "python3 mine.py | hanoi replay",
        run: replay::run,
        error_status: 2,
    },
    Command {
        name: "gen",
        operands: &["ID"],
        options: &[SEED],
        summary: "Print one valid input",
        more: "",
        example: "hanoi gen zoj2954 --seed 7",
        run: generate::run,
        error_status: 2,
    },
];

impl Command {
    pub fn usage(&self) -> String {
        let options: &[&str] = if self.options.is_empty() { &[] } else { &["[OPTIONS]"] };
        [&["Usage: hanoi", self.name], self.operands, options].concat().join(" ")
    }

    pub fn help(&self) -> String {
        let options = self
            .options
            .iter()
            .map(|flag| format!("  {:25}{}", format!("{} {}", flag.name, flag.value), flag.help));
        let options = text::join(options, "\n");
        let summary = format!("{}.", self.summary);
        let more = self.more.replace("{languages}", text::paragraph(&languages::list()).trim_end());
        let example = format!("Example: {}\n", self.example);
        let mut paragraphs = vec![summary, self.usage(), options, more, example];
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n\n")
    }
}

pub fn overview() -> String {
    let commands: String =
        ALL.iter().map(|command| format!("  {:8}{}\n", command.name, command.summary)).collect();
    format!(
        "Tower of Hanoi submissions, with a local judge and a stress tester.\n\n\
         Usage: hanoi COMMAND …\n\n{commands}\n\
         `hanoi COMMAND --help` tells more, and `hanoi --version` the version.\n\n\
         Example: hanoi test boj11729 mine.cpp\n"
    )
}
