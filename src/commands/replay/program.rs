//! Builds and runs a program, and gets to its moves.

use super::{list, other_input, replay_list, sizes, Options, Replayed};
use crate::explain::Judged;
use crate::files::LARGEST_OUTPUT_MB;
use crate::harness::{self, os, Ending, Metering, Run};
use crate::languages::{self, Context, Placement, Settings, Solution, Submitted};
use crate::notes::Notes;
use crate::site::{Stated, Terms};
use crate::transcript::{self, Style};
use crate::Result;
use std::path::Path;

pub const USUAL_DISKS: usize = 3;
const TERMS: Terms = Terms { seconds: Stated::ours(4), ..Terms::GENEROUS };
/// How a program ends that waits for a key after its moves.
const END_OF_INPUT: [&str; 2] = ["EOFError", "NoSuchElementException"];
/// One run, for one number on stdin.
pub struct SizedRun {
    pub disks: usize,
    pub run: Run,
}

pub fn replay_program(
    path: &Path,
    settings: Settings,
    options: Options,
    notes: &Notes,
) -> Result<Replayed> {
    let disks = options.disks.unwrap_or(USUAL_DISKS);
    let context =
        Context { terms: TERMS, settings, notes: notes.clone(), placement: Placement::Alone };
    os::catch_signals();
    let solution = match languages::build(&Submitted::File(path.into()), &context)? {
        Ok(solution) => solution,
        Err(error) => {
            return Ok(Replayed {
                judged: Judged::compile_error(&error),
                disks,
                ..Replayed::default()
            })
        }
    };
    let first = run(&solution, disks)?;
    let may_reopen = solution.build.as_ref().is_some_and(|build| build.source.may_reopen_stdin());
    let reads = first.run.read_stdin || may_reopen;
    let held_to = if reads { Some(disks) } else { options.disks };
    let judged = judge(&solution, &first, None, Options { disks: held_to, ..options });
    let is_stuck = match &judged {
        Ok(replayed) => replayed.grade.is_none(),
        Err(_) => transcript::learn(&first.run.output, options.pegs).is_err(),
    };
    if is_stuck {
        if let Some(advice) = other_input::advice(&solution, path, disks, &first.run, options) {
            let mut failed = judged.map_err(|error| format!("{error}.\n{advice}"))?;
            failed.judged.reason.hint.clear();
            failed.judged.reason = failed.judged.reason.with(advice);
            return Ok(failed);
        }
    }
    if !reads || options.disks.is_some() {
        return judged;
    }
    sizes::every_size(&solution, first, options)
}

pub fn run(solution: &Solution, disks: usize) -> Result<SizedRun> {
    let run = solution.run(&format!("{disks}\n"), LARGEST_OUTPUT_MB << 20, Metering::Exact)?;
    Ok(SizedRun { disks, run })
}

/// `style` is that of a larger output of the same program, which shows it better.
pub fn judge(
    solution: &Solution,
    SizedRun { disks, run }: &SizedRun,
    style: Option<&Style>,
    options: Options,
) -> Result<Replayed> {
    let failed = || Replayed {
        judged: Judged::bad_ending(run, solution),
        disks: *disks,
        ..Replayed::default()
    };
    let stderr = solution.stderr(run);
    let waited_for_a_key = stderr
        .cause
        .as_ref()
        .is_some_and(|cause| END_OF_INPUT.iter().any(|name| cause.contains(name)));
    let stray_status = match run.ending {
        Ending::Success => None,
        Ending::Status(status) if stderr.cause.is_none() || waited_for_a_key => Some(status),
        _ => return harness::expect_room(run.stream_bytes).map(|()| failed()),
    };
    let in_style =
        style.map(|style| list::judge(&run.output, style, options)).transpose()?.flatten();
    let replayed = in_style.map_or_else(|| replay_list(&run.output, options), Ok);
    let is_pass = replayed.as_ref().is_ok_and(|replayed| !replayed.judged.is_failure());
    if !is_pass {
        harness::expect_room(run.stream_bytes)?;
    }
    let has_no_moves = || transcript::learn(&run.output, options.pegs).is_err();
    let Some(status) = stray_status else {
        // A thread's exception leaves the status at 0.
        return if !is_pass && stderr.shows_a_crash { Ok(failed()) } else { replayed };
    };
    if !is_pass && (waited_for_a_key || has_no_moves()) {
        return Ok(failed());
    }
    let mut replayed = replayed?;
    let is_void = solution.build.as_ref().is_some_and(|build| {
        build.source.tokens().windows(2).any(|pair| pair == ["void", "main"])
            && build.source.language.name == "C"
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
