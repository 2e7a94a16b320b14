//! Runs a program with one number of disks, and judges that run.

use super::list::{self, replay_list};
use super::result::{Options, ReplayResult};
use super::style::{self, Style};
use crate::harness::{self, ExitReason, Metering, RunRequest, RunResult};
use crate::judge::explain::Failure;
use crate::languages::{self, LanguageKind, LookFor, ManualCommands, Program, Source};
use crate::messages::error::Result;
use crate::util::files::LARGEST_OUTPUT_MB;
use std::path::Path;
use std::time::Duration;

/// How Python, Java, Kotlin and Rust report that the input has run out.
const END_OF_INPUT: [&str; 5] =
    ["EOF", "NoSuchElementException", "not enough values", "10: ''", "kind: Empty"];
const VOID_MAIN: &str = ". `void main` leaves that to chance: write `int main`, and return 0";

/// One run, for one number on stdin.
pub struct SizedRun {
    pub disks: usize,
    pub run: RunResult,
}

impl SizedRun {
    pub fn new(solution: &Program, disks: usize) -> Result<SizedRun> {
        let input = format!("{disks}\n");
        let request = RunRequest {
            metering: Metering::Exact,
            ..RunRequest::new(&input, LARGEST_OUTPUT_MB << 20)
        };
        let run = solution.run(request)?;
        solution.check_the_machine(&run)?;
        Ok(SizedRun { disks, run })
    }

    /// `style` was learned from a larger output of the same program, where it shows more clearly.
    pub fn judge(
        &self,
        solution: &Program,
        style: Option<&Style>,
        options: Options,
    ) -> Result<ReplayResult, String> {
        let run = &self.run;
        let stderr = solution.stderr(run);
        let waited_for_a_key = stderr.cause.as_deref().is_some_and(is_end_of_input);
        let stray_status = match run.exit_reason {
            ExitReason::Success => None,
            ExitReason::Code(status) if stderr.cause.is_none() || waited_for_a_key => Some(status),
            _ => return Ok(self.failure(solution)),
        };
        let replayed = self.replay(style, options);
        if !replayed.as_ref().is_ok_and(|replayed| !replayed.is_failure()) {
            harness::check_disk_space(run.stream_bytes).map_err(|error| error.to_string())?;
            let is_the_endings_fault = match stray_status {
                // A thread's exception leaves the status at 0.
                None => stderr.crash.is_some(),
                // A program that pauses between its moves has not printed them all.
                Some(_) if replayed.as_ref().is_ok_and(ReplayResult::stops_early) => {
                    waited_for_a_key
                }
                Some(_) => !self.has_moves(options),
            };
            if is_the_endings_fault {
                return Ok(self.failure(solution));
            }
        }
        let mut replayed = replayed?;
        if let Some(status) = stray_status {
            let why = match stderr.cause {
                Some(cause) => format!(", because it wants more input: {cause}"),
                None if solution.source().is_some_and(has_void_main) => VOID_MAIN.into(),
                None => String::new(),
            };
            let ending = format!("after its moves the program exits with code {status}{why}");
            replayed.notes.push(format!("a judge would give RE: {ending}"));
        }
        Ok(replayed)
    }

    fn replay(&self, style: Option<&Style>, options: Options) -> Result<ReplayResult, String> {
        if let Some(style) = style {
            if let Some(replayed) = list::judge(&self.run.output, style, options)? {
                return Ok(replayed);
            }
        }
        replay_list(&self.run.output, options)
    }

    pub fn ran_out_of_input(&self, solution: &Program) -> bool {
        solution.stderr(&self.run).cause.as_deref().is_some_and(is_end_of_input)
    }

    pub fn failure(&self, solution: &Program) -> ReplayResult {
        let mut run = self.run.clone();
        let input = format!("{}\n", self.disks);
        languages::diagnose(solution, RunRequest::new(&input, 0), &mut run, LookFor::Line);
        ReplayResult::of_failure(Failure::of_exit(&run, solution), self.disks)
    }

    pub fn style(&self, options: Options) -> Option<Style> {
        style::learn(&self.run.output, options.pegs).ok()
    }

    pub fn has_moves(&self, options: Options) -> bool {
        self.style(options).is_some()
    }

    pub fn is_cut_off(&self) -> bool {
        matches!(
            self.run.exit_reason,
            ExitReason::TimeLimit | ExitReason::IdleLimit | ExitReason::OutputLimit
        )
    }
}

fn has_void_main(source: &Source) -> bool {
    let is_c = source.language.kind == LanguageKind::C;
    is_c && source.tokens().windows(2).any(|pair| pair == ["void", "main"])
}

/// The command with which the user runs the program, and pipes its moves in.
pub fn by_hand(solution: &Program, path: &Path, input: &str, argument: &str) -> Option<String> {
    let language = solution.source()?.language;
    let ManualCommands { build, run } =
        language.by_hand.typed(&solution.options.compiler(language), path);
    let build = build.map_or(String::new(), |build| build + " && ");
    Some(format!("    {build}{input}{run}{argument} | hanoi replay"))
}

/// For a program that left stdin unread: whether it prints moves for a number that is its argument.
pub fn takes_an_argument(solution: &Program, disks: usize, options: Options) -> bool {
    let arguments = vec![disks.to_string().into()];
    let request = RunRequest {
        arguments,
        time: Some(Duration::from_secs(1)),
        ..RunRequest::new("", 1 << 20)
    };
    let Ok(run) = solution.run(request) else { return false };
    run.exit_reason == ExitReason::Success && SizedRun { disks, run }.has_moves(options)
}

/// `cause` says why the program printed no moves. C, C++ and Go read past the end of the input without
/// complaint, so there the reads in the source are counted.
pub fn may_want_more(source: &Source, cause: &str) -> bool {
    let tokens = source.tokens();
    let mut reads = 0;
    for index in 0..tokens.len() {
        reads += match tokens[index..] {
            ["scanf" | "scanf_s" | "Scanf", "(", format, ..] => format.matches('%').count(),
            [">", ">", ..] if tokens.contains(&"cin") => 1,
            ["fgets" | "getline" | "Scan" | "Scanln", ..] => 1,
            _ => 0,
        };
    }
    reads > 1 || is_end_of_input(cause)
}

fn is_end_of_input(cause: &str) -> bool {
    END_OF_INPUT.iter().any(|sign| cause.contains(sign))
}
