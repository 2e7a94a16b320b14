//! `hanoi stress`

use super::terminal::{self, Progress};
use super::{shell, Call, Json};
use crate::judge::{self, Report, Verdict};
use crate::languages::{self, Compiled, Options, Solution};
use crate::stress::{self, Failure, Inputs, Search, Tester};
use crate::{text, Result};
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;

const DEFAULT_CASES: usize = 1000;
const SHOWN_LINES: usize = 40;
const JUDGE_OPTIONS: [&str; 6] =
    ["--exact", "--time-limit", "--memory-limit", "--compiler", "--flag", "--sanitize"];

pub fn run(call: &Call) -> Result<u8> {
    let problem = call.problem()?;
    let solution = call.solution()?;
    let options = call.judge_options()?;
    let seed = call.seed()?;
    let cases = call.count("--cases", 1..=1_000_000_000)?.unwrap_or(DEFAULT_CASES);
    let inputs = Inputs::new(problem, seed, cases);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = call.count("--jobs", 1..=256)?.unwrap_or(cores).min(inputs.count);
    let mut summary = Summary { call, id: problem.id, seed, cases_run: 0 };
    let interrupted = |passed: usize| {
        let message = format!(
            "interrupted after {passed} of {} cases, none failing (seed {seed})",
            inputs.count
        );
        judge::caught_signal().map_or(Ok(()), |_| Err(message))
    };

    judge::catch_signals();
    let build = |solution: &Solution, options: &Options| {
        let compiled = languages::build(problem, solution, options);
        interrupted(0).and(compiled)
    };
    let solution = match build(&solution, &options)? {
        Compiled::Ready(judge) => *judge,
        Compiled::CompileError(report) => return summary.not_compiled(&report),
    };
    terminal::notes(&solution.notes);
    let mut against = None;
    if let Some(path) = call.path("--against") {
        let options = Options { compiler: None, flags: Vec::new(), sanitize: false, ..options };
        match build(&Solution::File(path.into()), &options)? {
            Compiled::Ready(judge) => against = Some(*judge),
            Compiled::CompileError(report) => return Err(Tester::blame(&report, None)),
        }
    }
    let tester = Tester::new(solution, against);

    let progress = Progress::new();
    let line = |passed| format!("{}  seed {seed}  {passed} of {} cases", problem.id, inputs.count);
    progress.show(&line(0));
    let Search { cases_run, outcome } = stress::search(&tester, &inputs, jobs, |passed| {
        progress.show_now_and_then(|| line(passed))
    });
    summary.cases_run = cases_run;
    let outcome = outcome.or_else(|error| {
        interrupted(cases_run.saturating_sub(1))
            .and(Err(format!("case {cases_run} of seed {seed}: {error}")))
    });
    let Some(failure) = outcome? else {
        drop(progress);
        return summary.passed(inputs.space.is_some(), tester.into_notes());
    };
    progress.show(&format!("case {cases_run} fails: shrinking it"));
    let found_bytes = failure.case.text.len();
    let shrunk = stress::shrink(&tester, problem, failure);
    if let Some(note) = stress::rerun(&tester, &shrunk.failure) {
        terminal::notes([&note]);
    }
    drop(progress);
    summary.failed(&shrunk.failure, found_bytes, shrunk.finished)
}

struct Summary<'a> {
    call: &'a Call,
    id: &'static str,
    seed: u64,
    cases_run: usize,
}

impl Summary<'_> {
    fn print(
        &self,
        verdict: Verdict,
        text: String,
        mut fields: Vec<(&'static str, Json)>,
    ) -> Result<u8> {
        if self.call.has("--json") {
            let counts = [
                ("seed", Json::Number(self.seed)),
                ("cases_run", Json::Number(self.cases_run as u64)),
            ];
            fields
                .splice(0..0, [("verdict", verdict.to_string().into())].into_iter().chain(counts));
            Json::Object(fields).print()?;
        } else {
            terminal::print(&format!("{}  {} {text}", self.id, terminal::badge(verdict)))?;
        }
        Ok((verdict != Verdict::Accepted).into())
    }

    fn passed(&self, whole_space: bool, notes: BTreeSet<String>) -> Result<u8> {
        notes.iter().for_each(|note| terminal::warn(&format!("note: {note}\n")));
        let scope = if whole_space { ": that is the whole input space" } else { "" };
        let text = format!(
            "{} passed with seed {}{scope}\n",
            text::count(self.cases_run, "case"),
            self.seed
        );
        self.print(Verdict::Accepted, text, Vec::new())
    }

    fn not_compiled(&self, report: &Report) -> Result<u8> {
        let fields = vec![
            ("input", Json::Null),
            ("message", report.message().into()),
            ("saved", Json::Null),
        ];
        self.print(report.verdict, report.message() + "\n", fields)
    }

    fn failed(
        &self,
        Failure { case, report, output }: &Failure,
        found_bytes: usize,
        finished: bool,
    ) -> Result<u8> {
        let folder = self.call.path("--out").unwrap_or(Path::new("failures"));
        let saved = stress::save(folder, self.id, case).inspect_err(|error| {
            terminal::warn(&format!("hanoi: the case was not saved: {error}\n"))
        });
        let mut text = report.message() + "\n";
        for (title, bytes) in
            [("Input", case.text.as_bytes()), ("Expected", case.answer.as_bytes()), ("Got", output)]
        {
            let lines = if bytes.is_empty() {
                "  (nothing)\n".into()
            } else {
                text::excerpt(bytes, SHOWN_LINES)
            };
            text += &format!("\n{title}\n{lines}");
        }
        let shrinking = match (case.text.len(), finished) {
            (bytes, false) => format!(
                ", shrunk from {found_bytes} to {bytes} bytes until shrinking was cut short"
            ),
            (bytes, true) if bytes < found_bytes => {
                format!(", shrunk from {found_bytes} to {bytes} bytes")
            }
            _ => String::new(),
        };
        text +=
            &format!("\nFound at case {} with seed {}{shrinking}.\n", self.cases_run, self.seed);
        if let Ok(path) = &saved {
            let case = [
                "--dir".as_ref(),
                folder.as_os_str(),
                "--case".as_ref(),
                path.file_stem().unwrap_or_default(),
            ];
            text += &format!(
                "Saved as {} and .out\nReplay the case: {}\n",
                text::path(path),
                self.command("test", &case, &[])
            );
        }
        let seed = self.seed.to_string();
        let again = self.command(
            "stress",
            &["--seed".as_ref(), seed.as_ref()],
            &["--cases", "--against", "--out"],
        );
        text += &format!("Replay the run:  {again}\n");
        let saved = saved.map_or(Json::Null, |path| path.to_string_lossy().into());
        let fields = vec![
            ("input", case.text.clone().into()),
            ("message", report.message().into()),
            ("saved", saved),
        ];
        self.print(report.verdict, text, fields)
    }

    /// A command line for the same problem and solution, with the options that were given.
    fn command(&self, name: &str, extra: &[&OsStr], options: &[&str]) -> String {
        let mut words: Vec<&OsStr> = ["hanoi", name, self.id].map(OsStr::new).into();
        words.extend(
            self.call.operands.get(1).map(|solution| solution.as_os_str()).iter().chain(extra),
        );
        for option in options.iter().chain(&JUDGE_OPTIONS) {
            for value in self.call.values(option) {
                words.extend([option.as_ref(), value].into_iter().filter(|word| !word.is_empty()));
            }
        }
        if !self.call.trailing.is_empty() {
            words.push("--".as_ref());
            words.extend(self.call.trailing.iter().map(|word| word.as_os_str()));
        }
        shell::command_line(&words)
    }
}
