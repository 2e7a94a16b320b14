//! Runs a program with one number of disks, and gets to its moves.

use super::list::{self, replay_list};
use super::play::{Options, ReplayResult};
use super::style::{self, Style};
use crate::files::LARGEST_OUTPUT_MB;
use crate::harness::{self, Ending, Job, Metering, Run};
use crate::judge::failure::Failure;
use crate::languages::{Kind, Program, Typed};
use crate::{text, Result};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

/// The exceptions that end a program which waits for a key after its moves.
const END_OF_INPUT: [&str; 2] = ["EOFError", "NoSuchElementException"];
/// Likely answers to a second question: a menu's first choice, or the pegs' names.
const ANSWERS: [&str; 5] =
    ["{n}\n1\n", "1\n{n}\n", "{n}\nA\nB\nC\n", "{n}\n1\n3\n2\n", "{n}\nn\n0\n"];
const PATIENCE: Duration = Duration::from_secs(1);

/// One run, for one number on stdin.
pub struct SizedRun {
    pub disks: usize,
    pub run: Run,
}

pub fn failed(Failure { verdict, reason, .. }: Failure, disks: usize) -> ReplayResult {
    ReplayResult { verdict, reason, disks, ..ReplayResult::default() }
}

pub fn run(solution: &Program, disks: usize) -> Result<SizedRun> {
    let input = format!("{disks}\n");
    let run = solution
        .run(Job { metering: Metering::Exact, ..Job::new(&input, LARGEST_OUTPUT_MB << 20) })?;
    Ok(SizedRun { disks, run })
}

/// `style` is that of a larger output of the same program, which shows it better.
pub fn judge(
    solution: &Program,
    SizedRun { disks, run }: &SizedRun,
    style: Option<&Style>,
    options: Options,
) -> Result<ReplayResult> {
    let failed = || failed(Failure::of_ending(run, solution), *disks);
    let stderr = solution.stderr(run);
    let waited_for_a_key = stderr
        .cause
        .as_ref()
        .is_some_and(|cause| END_OF_INPUT.iter().any(|name| cause.contains(name)));
    let stray_status = match run.ending {
        Ending::Success => None,
        Ending::Status(status) if stderr.cause.is_none() || waited_for_a_key => Some(status),
        _ => return Ok(failed()),
    };
    let in_style =
        style.map(|style| list::judge(&run.output, style, options)).transpose()?.flatten();
    let replayed = in_style.map_or_else(|| replay_list(&run.output, options), Ok);
    let is_pass = replayed.as_ref().is_ok_and(|replayed| !replayed.verdict.is_failure());
    if !is_pass {
        harness::expect_room(run.stream_bytes)?;
    }
    let has_no_moves = || style::learn(&run.output, options.pegs).is_err();
    let Some(status) = stray_status else {
        // A thread's exception leaves the status at 0.
        return if !is_pass && stderr.shows_a_crash { Ok(failed()) } else { replayed };
    };
    if !is_pass && (waited_for_a_key || has_no_moves()) {
        return Ok(failed());
    }
    let mut replayed = replayed?;
    let is_void = solution.source().is_some_and(|source| {
        source.language.kind == Kind::C
            && source.tokens().windows(2).any(|pair| pair == ["void", "main"])
    });
    let why = match stderr.cause {
        Some(cause) => format!(", because it wants more input: {cause}"),
        None if is_void => {
            ". `void main` leaves that to chance: write `int main`, and return 0".into()
        }
        None => String::new(),
    };
    replayed.notes.push(format!(
        "a judge would give RE: after its moves the program ends with status {status}{why}"
    ));
    Ok(replayed)
}

/// Looks for the command that works, where a program wants more than a number on stdin.
/// `failed` is the run with the number alone.
pub fn other_input(
    solution: &Program,
    path: &Path,
    disks: usize,
    failed: &Run,
    options: Options,
) -> Option<String> {
    let works = |arguments: &[OsString], input: &str| {
        let run = solution.run(Job {
            arguments: arguments.into(),
            time: Some(PATIENCE),
            ..Job::new(input, 1 << 20)
        });
        run.is_ok_and(|run| {
            run.ending == Ending::Success && style::learn(&run.output, options.pegs).is_ok()
        })
    };
    let language = solution.source()?.language;
    let Typed { build, run } = language.by_hand.typed(&solution.setup.compiler(language), path);
    let build = build.map_or(String::new(), |build| build + " && ");
    let (want, command) = if !failed.read_stdin && works(&[disks.to_string().into()], "") {
        ("the number of disks as an argument", format!("{run} {disks}"))
    } else {
        let mut inputs = ANSWERS.iter().map(|answers| answers.replace("{n}", &disks.to_string()));
        let input = inputs.find(|input| failed.read_stdin && works(&[], input))?;
        ("more than one answer", format!("printf '{}' | {run}", input.escape_default()))
    };
    let want =
        text::paragraph(&format!("The program wants {want}. This command gets to its moves:"));
    Some(format!("{want}    {build}{command} | hanoi replay"))
}
