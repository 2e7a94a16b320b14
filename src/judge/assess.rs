//! From a finished run to its verdict, with the hints that the evidence supports.

use super::limits::{output_cap, MB};
use super::run::{Ending, Run};
use super::stderr::Stderr;
use super::{compare, Judge, Report, Scratch, Trial, Verdict};
use crate::problems::Case;
use crate::text;

pub const ENDLESS_RECURSION: &str = "The usual cause is a recursion that never ends. \
    Does every call get a smaller n, and does the base case return?";
const UNBUFFERED: &str = "Output was still coming. Unbuffered output is the usual cause: \
    flushing on every line, as endl and println do.";
const NO_FILES: &str = "This judge uses stdin and stdout, not files.";

/// What is known about a program from its source and its language.
#[derive(Default)]
pub struct Clues {
    /// Words on stderr that mean that the heap is full.
    pub full_heap: &'static [&'static str],
    /// Words on stderr, or in the warnings before a crash, each with what it suggests.
    pub hints: &'static [(&'static str, &'static str)],
    /// Words in the lines of a traceback that are not the solution's own.
    pub foreign_frames: Vec<&'static str>,
    /// The paths that the tools were given, each with the name that the user knows.
    pub renames: Vec<(String, String)>,
    /// What to try when a signal ends the program.
    pub after_signal: &'static str,
    /// A data file that the source names.
    pub named_file: Option<String>,
    /// Set if the program has no other way to its input than the stdin that it is given.
    pub needs_stdin: bool,
    /// Paragraphs that come with every failure, such as the compiler's warnings.
    pub remarks: Vec<String>,
}

impl Clues {
    pub fn renamed(&self, bytes: &[u8]) -> String {
        let mut text = String::from_utf8_lossy(bytes).into_owned();
        for (path, name) in &self.renames {
            text = text.replace(path, name);
        }
        text
    }

    pub fn hint_for(&self, words: &str) -> Option<&'static str> {
        self.hints.iter().find(|(sign, _)| words.contains(sign)).map(|&(_, hint)| hint)
    }
}

impl Judge {
    pub(super) fn assess(&self, case: &Case, run: Run, scratch: &Scratch) -> Trial {
        let stderr = Stderr::new(&run.stderr, &self.clues);
        let mut report = self.verdict(case, &run, &stderr);
        if !report.accepted() {
            if matches!(report.verdict, Verdict::RuntimeError | Verdict::TimeLimit) {
                report = report.with(&compare::so_far(case, &run.output));
            }
            report = report.with(&stderr.excerpt());
            for remark in &self.clues.remarks {
                report = report.with(remark);
            }
            if report.hint.is_empty() {
                report.hint = self.hint(&run, &stderr, scratch);
            }
        } else if let Some(finding) = stderr.sanitizer_finding() {
            report.notes.push(format!("the output is right, but a sanitizer found {finding}"));
        }
        report.usage = run.usage;
        Trial { report, output: run.output, stderr: stderr.excerpt() }
    }

    fn verdict(&self, case: &Case, run: &Run, stderr: &Stderr) -> Report {
        let memory = || self.limits.describe_memory();
        let report = match (run.ending, &run.failure) {
            _ if self.stack_is_full(run) => {
                let headline = format!("stack overflow: the calls filled all {}", memory());
                Report::new(Verdict::RuntimeError, headline)
            }
            (Ending::Exited, None) => compare(case, &run.output, self.exact),
            (Ending::Exited, Some(how)) => {
                let headline = match stderr.cause() {
                    Some(cause) => format!("{cause} ({how})"),
                    None => format!("ended with {how}"),
                };
                Report::new(Verdict::RuntimeError, headline).with(&compare::before_crash(
                    case,
                    &run.output,
                    how.starts_with("signal"),
                ))
            }
            (Ending::OverTime | Ending::Asleep, _) => self.too_slow(case, run),
            (Ending::OverMemory, _) => {
                Report::new(Verdict::MemoryLimit, format!("used more than {}", memory()))
            }
            (Ending::OverOutput, _) => {
                let cap = output_cap(case) / MB;
                let expected = text::count(case.answer.len(), "byte");
                let headline = format!("printed more than {cap} MB, and the answer has {expected}");
                Report::new(Verdict::OutputLimit, headline)
            }
        };
        // A thread can die of a full heap while the program ends as if all were well.
        if !report.accepted() && self.clues.full_heap.iter().any(|sign| stderr.text.contains(sign))
        {
            return Report::new(
                Verdict::MemoryLimit,
                format!("the heap is full, with a limit of {}", memory()),
            );
        }
        report
    }

    /// The stack may be as large as the memory, so either limit can be the one that stops it.
    fn stack_is_full(&self, run: &Run) -> bool {
        let is_most_of_memory = |kb: u64| kb > self.limits.memory_kb() / 4 * 3;
        if run.failure.as_ref().is_some_and(|how| how.contains("SIGSEGV")) {
            // It can fill up between two looks.
            let is_the_limit = run.usage.memory_kb.abs_diff(self.limits.memory_kb()) < 4096;
            return is_most_of_memory(run.stack_kb) || is_the_limit;
        }
        run.ending == Ending::OverMemory && is_most_of_memory(run.stack_kb)
    }

    fn too_slow(&self, case: &Case, run: &Run) -> Report {
        let limit = self.limits.describe_time();
        let mut headline = format!("ran for more than {limit}");
        if run.ending == Ending::Asleep {
            let seconds = self.limits.sleep().as_secs_f64();
            headline =
                format!("was asleep or waiting for {seconds} s, with a time limit of {limit}");
        }
        let Some((printed, all)) = compare::progress(case, &run.output) else {
            return Report::new(Verdict::TimeLimit, headline);
        };
        headline +=
            &format!("; the output was right so far: {printed} of {}", text::count(all, "line"));
        let was_printing = run.last_printed > run.usage.time * 3 / 4;
        let hint = match run.ending {
            _ if printed == all => "The answer was complete, but the program did not end.",
            Ending::OverTime if was_printing => UNBUFFERED,
            _ => "",
        };
        Report::new(Verdict::TimeLimit, headline).with_hint(hint)
    }

    /// The likeliest cause of a failure, or nothing.
    fn hint(&self, run: &Run, stderr: &Stderr, scratch: &Scratch) -> String {
        let is_signal = run.failure.as_ref().is_some_and(|how| how.starts_with("signal"));
        let mut evidence = stderr.text.clone();
        if is_signal || self.stack_is_full(run) {
            evidence.extend(self.clues.remarks.iter().cloned());
        }
        if let Some(hint) = self.clues.hint_for(&evidence) {
            return hint.into();
        }
        if run.stack_grew_far(&self.limits) || self.stack_is_full(run) {
            return ENDLESS_RECURSION.into();
        }
        let ignores_stdin = self.clues.needs_stdin && !run.read_stdin;
        if let Some(file) = &self.clues.named_file {
            if ignores_stdin || (run.output.is_empty() && scratch.path().join(file).exists()) {
                return format!(
                    "The program uses the file \"{}\". {NO_FILES}",
                    text::preview(file)
                );
            }
        }
        if run.ending != Ending::Exited || stderr.cause().is_some() {
            return String::new();
        }
        match run.failure {
            None if !run.read_stdin && run.output.is_empty() && run.stderr.is_empty() => {
                format!("The program read nothing and printed nothing. {NO_FILES}")
            }
            None if ignores_stdin => "The program never read its input from stdin.".into(),
            Some(_) if is_signal => self.clues.after_signal.into(),
            _ => String::new(),
        }
    }
}
