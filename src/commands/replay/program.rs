//! Builds a program, and holds it to the numbers of disks that it is given.

use super::{list, other_input, replay_list, Options, Replayed};
use crate::explain::slips::LEAST_DISKS;
use crate::explain::Judged;
use crate::files::LARGEST_OUTPUT_MB;
use crate::harness::{self, os, Ending, Metering, Run, Verdict};
use crate::languages::{self, Context, Placement, Settings, Solution, Submitted};
use crate::notes::Notes;
use crate::puzzle::attempt::Grade;
use crate::reason::{Diagnosis, Reason};
use crate::site::{Stated, Terms};
use crate::transcript::{self, Style, Written};
use crate::{text, Result};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;

/// A program that reads its number is tried on these. A pass is reported for three.
const SIZES: RangeInclusive<usize> = 1..=5;
const USUAL_DISKS: usize = 3;
const TERMS: Terms = Terms { seconds: Stated::ours(4), ..Terms::GENEROUS };
/// How a program ends that waits for a key after its moves.
const END_OF_INPUT: [&str; 2] = ["EOFError", "NoSuchElementException"];
/// Without one of these in its source, a program reads only to wait for a key.
const WAYS_TO_READ_A_NUMBER: [&str; 11] =
    ["scanf", "Scan", ">>", "int(", "eval(", "Int", "parse", "Number", "atoi", "stoi", "strtol"];

/// One run, for one number on stdin.
struct SizedRun {
    disks: usize,
    run: Run,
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
    every_size(&solution, first, options)
}

fn run(solution: &Solution, disks: usize) -> Result<SizedRun> {
    let run = solution.run(&format!("{disks}\n"), LARGEST_OUTPUT_MB << 20, Metering::Exact)?;
    Ok(SizedRun { disks, run })
}

/// `style` is that of a larger output of the same program, which shows it better.
fn judge(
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

/// Shows the smallest size that fails.
fn every_size(solution: &Solution, first: SizedRun, options: Options) -> Result<Replayed> {
    let mut runs = vec![first];
    for disks in SIZES.filter(|&disks| disks != USUAL_DISKS) {
        // A larger tower would only take as long again.
        if disks < USUAL_DISKS || runs.iter().all(|sized| !is_cut_off(&sized.run)) {
            runs.push(run(solution, disks)?);
        }
    }
    runs.sort_by_key(|sized| sized.disks);
    let complete = runs
        .iter()
        .rev()
        .filter(|sized| matches!(sized.run.ending, Ending::Success | Ending::Status(_)));
    let style =
        complete.clone().find_map(|sized| transcript::learn(&sized.run.output, options.pegs).ok());
    let mut results = BTreeMap::new();
    let mut untried = Vec::new();
    for sized in &runs {
        let disks = sized.disks;
        let has_moves = style
            .as_ref()
            .is_some_and(|style| !transcript::read(&sized.run.output, style, true).is_empty());
        match judge(solution, sized, style.as_ref(), Options { disks: Some(disks), ..options }) {
            // An animation pauses after every move.
            Ok(_)
                if disks > USUAL_DISKS
                    && sized.run.ending == Ending::Asleep
                    && transcript::learn(&sized.run.output, options.pegs).is_ok() =>
            {
                untried.push(disks)
            }
            _ if disks != USUAL_DISKS && !has_moves && declines(sized, &runs) => {
                untried.push(disks)
            }
            Err(_) if style.is_some() && !has_moves => {
                _ = results.insert(disks, Ok(without_moves(disks)))
            }
            result => _ = results.insert(disks, result),
        }
    }
    let sizes = text::join(results.keys(), ", ");
    let fails = |result: &Result<Replayed>| {
        result.as_ref().is_ok_and(|replayed| replayed.judged.is_failure())
    };
    let smallest_failure =
        results.iter().find(|(_, result)| fails(result)).map(|(&disks, _)| disks);
    let unclear = || results.iter().rfind(|(_, result)| result.is_err()).map(|(&disks, _)| disks);
    let shown = smallest_failure.or_else(unclear).unwrap_or(USUAL_DISKS);
    let diagnosis = agreed_diagnosis(&results);
    let mut replayed = results.remove(&shown).expect("it is one of the keys")?;
    if smallest_failure.is_none() {
        replayed.notes.push(format!("tried with n = {sizes}, and all are right"));
    } else if let Some(hint) = ignores_its_number(solution, &runs, style.as_ref(), options)? {
        replayed.judged.reason.diagnosis = Diagnosis::default();
        replayed.judged.reason.hint = hint;
    } else {
        replayed
            .notes
            .push(format!("tried with n = {sizes}. This is the smallest tower that fails"));
        let reason = &mut replayed.judged.reason;
        if replayed.grade.is_some() && diagnosis.place.is_some() {
            reason.hint.clear();
        }
        reason.diagnosis = if replayed.grade.is_some() { diagnosis } else { Diagnosis::default() };
    }
    if !untried.is_empty() {
        replayed.notes.push(format!(
            "the program declines {} disks, or pauses for too long",
            text::join(untried, " and ")
        ));
    }
    Ok(replayed)
}

fn is_cut_off(run: &Run) -> bool {
    matches!(run.ending, Ending::OverTime | Ending::Asleep | Ending::OverOutput)
}

/// Whether it says something that it says for no size with moves, such as "3 to 8, please".
fn declines(sized: &SizedRun, runs: &[SizedRun]) -> bool {
    let said =
        |run: &Run| String::from_utf8_lossy(&[&run.output[..], &run.stderr].concat()).into_owned();
    let Some(usual) = runs.iter().find(|other| other.disks == USUAL_DISKS) else { return false };
    let usual = said(&usual.run);
    let is_new = |word: &str| word.chars().count() > 2 && !usual.contains(word);
    let is_orderly = sized.run.ending == Ending::Success || sized.run.stderr.len() < 100;
    is_orderly
        && !sized.run.has_crashed
        && said(&sized.run).split(|sign: char| !sign.is_alphabetic()).any(is_new)
}

fn without_moves(disks: usize) -> Replayed {
    let tower = text::count(disks, "disk");
    let reason = Reason::new(format!("for {tower}, the program prints no moves"));
    let judged = Judged { verdict: Verdict::WrongAnswer, reason, ..Judged::default() };
    Replayed { grade: Some(Grade::Unfinished), judged, disks, ..Replayed::default() }
}

/// One size can mislead, so a slip is named only if all that can show it do.
fn agreed_diagnosis(results: &BTreeMap<usize, Result<Replayed>>) -> Diagnosis {
    let large = results.range(LEAST_DISKS..).filter_map(|(_, result)| result.as_ref().ok());
    let diagnoses = Vec::from_iter(large.map(|replayed| &replayed.judged.reason.diagnosis));
    let agree = diagnoses.windows(2).all(|pair| pair[0].place == pair[1].place);
    diagnoses.first().filter(|_| agree).map(|&first| first.clone()).unwrap_or_default()
}

/// The hint for a program that prints the same moves for every number.
fn ignores_its_number(
    solution: &Solution,
    runs: &[SizedRun],
    style: Option<&Style>,
    options: Options,
) -> Result<Option<String>> {
    let Some(style) = style else { return Ok(None) };
    let moves = |sized: &SizedRun| {
        let readings = transcript::read(&sized.run.output, style, true);
        readings.first().map(|reading| Vec::from_iter(reading.moves.iter().map(Written::pegs)))
    };
    if runs.iter().any(|sized| moves(sized) != moves(&runs[0])) {
        return Ok(None);
    }
    let mut hint =
        String::from("The program reads its input, but prints the same moves for every number.");
    let own = list::judge(&runs[0].run.output, style, options)?;
    if let Some(Replayed { disks: disks @ 2.., grade: Some(Grade::Shortest), .. }) = own {
        hint +=
            &format!(" They are right for {disks} disks: if that is meant, give --disks {disks}.");
        let code = solution.build.as_ref().map_or("", |build| &build.source.code);
        if !WAYS_TO_READ_A_NUMBER.iter().any(|way| code.replace("print(", "").contains(way)) {
            return Err(format!("it is unclear whether the program wants a number. {hint}"));
        }
    }
    Ok(Some(hint))
}
