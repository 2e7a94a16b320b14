//! Builds a program, and judges it on several numbers of disks if it reads one.

use super::find::Written;
use super::play::{Options, ReplayResult};
use super::run::{self, judge, run, SizedRun};
use super::style::{self, Style};
use super::{list, reading};
use crate::harness::{Ending, Run, Verdict};
use crate::judge::Failure;
use crate::languages::{Program, Role, Settings, Setup, Source, Submitted};
use crate::puzzle::attempt::Grade;
use crate::puzzle::slips::LEAST_DISKS;
use crate::reason::{Diagnosis, Reason};
use crate::site::{ours, Terms};
use crate::{text, Result};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;

const TERMS: Terms = Terms { seconds: ours(4), ..Terms::GENEROUS };
const SIZES: RangeInclusive<usize> = 1..=5;
/// The first size to be run, and the one for which a pass is shown.
const USUAL_DISKS: usize = 3;
/// The style is learned from this size. With an even number of disks, the first move cannot be taken
/// for a title that names the start and the goal.
const CLEAREST_DISKS: usize = 4;
/// A program that refuses a size prints a word at least this long, and at most a line on stderr.
const SHORTEST_WORD: usize = 3;
const REFUSAL_BYTES: usize = 100;
/// Without one of these in its source, a program reads only to wait for a key.
const WAYS_TO_READ_A_NUMBER: [&str; 11] =
    ["scanf", "Scan", ">>", "int(", "eval(", "Int", "parse", "Number", "atoi", "stoi", "strtol"];

/// What each size gave. An error is an output that cannot be read.
type Results = BTreeMap<usize, Result<ReplayResult>>;

pub fn replay_program(path: &Path, settings: Settings, options: Options) -> Result<ReplayResult> {
    let disks = options.disks.unwrap_or(USUAL_DISKS);
    let setup = Setup { role: Role::Solution, terms: TERMS, settings };
    let solution = match Program::build(&Submitted::File(path.into()), &setup) {
        Ok(solution) => solution,
        Err(error) => return Ok(run::failed(Failure::of_build(error)?, disks)),
    };
    let first = run(&solution, disks)?;
    let reads = first.run.read_stdin || solution.source().is_some_and(Source::may_reopen_stdin);
    let held_to = if reads { Some(disks) } else { options.disks };
    let mut result = judge(&solution, &first, None, Options { disks: held_to, ..options });
    let has_no_moves = style::learn(&first.run.output, options.pegs).is_err();
    if !first.run.read_stdin && has_no_moves && run::takes_an_argument(&solution, disks, options) {
        let command = run::by_hand(&solution, path, "", &format!(" {disks}")).unwrap_or_default();
        let advice =
            format!("  The program wants the number of disks as an argument. Run:\n{command}");
        let failed = result.map_err(|error| format!("{error}.\n{advice}"))?;
        return Ok(ReplayResult { reason: failed.reason.with_hint("").with(advice), ..failed });
    }
    if reads && options.disks.is_none() {
        result = every_size(&solution, first, options);
    }
    let cause = match &result {
        Ok(failed) if failed.moves == 0 => {
            format!("with {} on stdin, {}", failed.disks, failed.reason.headline)
        }
        Err(error) if has_no_moves => error.clone(),
        _ => return result,
    };
    if solution.source().is_some_and(|source| run::may_want_more(source, &cause)) {
        let command = run::by_hand(&solution, path, r"printf 'FIRST\nSECOND\n' | ", "");
        let doubt = "The program may want more than one number, so it gets no verdict. \
                     Give it its answers yourself, and pipe the moves in:";
        return Err(format!("{cause}.\n{}{}", text::paragraph(doubt), command.unwrap_or_default()));
    }
    result
}

/// Judges the program on every size, and reports on the smallest that fails.
fn every_size(solution: &Program, first: SizedRun, options: Options) -> Result<ReplayResult> {
    let runs = run_all(solution, first)?;
    let learn = |sized: &SizedRun| style::learn(&sized.run.output, options.pegs).ok();
    let mut teachers = Vec::from_iter(runs.iter().filter(|sized| !is_cut_off(&sized.run)));
    teachers.sort_by_key(|sized| (sized.disks == CLEAREST_DISKS, sized.disks));
    let style = teachers.into_iter().rev().find_map(learn);
    let mut results = Results::new();
    let mut notes = Vec::new();
    for sized @ SizedRun { disks, run } in &runs {
        let has_moves = match &style {
            Some(style) => !reading::read(&run.output, style, true).is_empty(),
            None => learn(sized).is_some(),
        };
        // An animation pauses after every move.
        if *disks > USUAL_DISKS && run.ending == Ending::Asleep {
            notes.push(format!("with n = {disks} the program pauses for too long to be judged"));
        } else if *disks != USUAL_DISKS && !has_moves && declines(sized, &runs) {
            notes.push(format!("the program declines n = {disks}"));
        } else {
            let mut result =
                judge(solution, sized, style.as_ref(), Options { disks: Some(*disks), ..options });
            if result.is_err() && style.is_some() && !has_moves {
                result = Ok(without_moves(*disks));
            }
            results.insert(*disks, result);
        }
    }
    // Single moves cannot show where one tower ends and the next begins.
    let has_one_tower = results[&USUAL_DISKS].as_ref().is_ok_and(|usual| usual.towers <= 1);
    let one_disk = results.get(&1).and_then(|result| result.as_ref().ok());
    let one_disk = one_disk.filter(|one| has_one_tower || one.moves <= 1);
    let has_one_disk_passed = one_disk.is_some_and(|one| !one.verdict.is_failure());
    if !has_one_tower && one_disk.is_none() {
        results.remove(&1);
    }
    let tried = format!("tried with n = {}", text::join(results.keys(), ", "));
    let large = results.range(LEAST_DISKS..).filter_map(|(_, result)| result.as_ref().ok());
    let diagnoses = Vec::from_iter(large.map(|result| result.reason.diagnosis.clone()));
    let mut replayed = the_one_to_show(results)?;
    if !replayed.verdict.is_failure() {
        notes.push(format!("{tried}, and all are right"));
    } else if let Some(hint) = ignores_its_number(solution, &runs, style.as_ref(), options)? {
        replayed.reason.diagnosis = Diagnosis::default();
        replayed.reason.hint = hint;
    } else {
        notes.push(format!("{tried}. This is the smallest tower that fails"));
        if replayed.grade.is_some() {
            replayed.reason.take_agreed_diagnosis(&diagnoses, has_one_disk_passed);
        }
    }
    replayed.notes.extend(notes);
    Ok(replayed)
}

/// Runs the other sizes too, and returns all runs with the smallest first.
fn run_all(solution: &Program, first: SizedRun) -> Result<Vec<SizedRun>> {
    let mut runs = vec![first];
    for disks in SIZES.filter(|&disks| disks != USUAL_DISKS) {
        // A larger tower would only take as long again.
        if disks < USUAL_DISKS || runs.iter().all(|sized| !is_cut_off(&sized.run)) {
            runs.push(run(solution, disks)?);
        }
    }
    runs.sort_by_key(|sized| sized.disks);
    Ok(runs)
}

/// The first failure, or else an output that cannot be read, or else that of the usual size.
fn the_one_to_show(results: Results) -> Result<ReplayResult> {
    let mut usual = Ok(ReplayResult::default());
    for (disks, result) in results {
        match &result {
            Ok(replayed) if replayed.verdict.is_failure() => return result,
            Ok(_) if disks != USUAL_DISKS || usual.is_err() => {}
            _ => usual = result,
        }
    }
    usual
}

fn is_cut_off(run: &Run) -> bool {
    matches!(run.ending, Ending::OverTime | Ending::Asleep | Ending::OverOutput)
}

/// Whether the program refuses this size with words of its own, such as "3 to 8, please".
fn declines(sized: &SizedRun, runs: &[SizedRun]) -> bool {
    let said =
        |run: &Run| String::from_utf8_lossy(&[&run.output[..], &run.stderr].concat()).into_owned();
    let Some(usual) = runs.iter().find(|other| other.disks == USUAL_DISKS) else { return false };
    let usual = said(&usual.run);
    let is_new = |word: &str| word.chars().count() >= SHORTEST_WORD && !usual.contains(word);
    let is_orderly = sized.run.ending == Ending::Success || sized.run.stderr.len() < REFUSAL_BYTES;
    is_orderly
        && !sized.run.stack.has_crashed
        && said(&sized.run).split(|sign: char| !sign.is_alphabetic()).any(is_new)
}

fn without_moves(disks: usize) -> ReplayResult {
    let tower = text::count(disks, "disk");
    let reason = Reason::new(format!("for {tower}, the program prints no moves"));
    let grade = Some(Grade::Unfinished);
    ReplayResult { grade, verdict: Verdict::WrongAnswer, reason, disks, ..ReplayResult::default() }
}

/// The hint for a program that prints the same moves for every number.
fn ignores_its_number(
    solution: &Program,
    runs: &[SizedRun],
    style: Option<&Style>,
    options: Options,
) -> Result<Option<String>> {
    let Some(style) = style else { return Ok(None) };
    let moves = |sized: &SizedRun| {
        let readings = reading::read(&sized.run.output, style, true);
        readings.first().map(|reading| Vec::from_iter(reading.moves.iter().map(Written::pegs)))
    };
    if runs.iter().any(|sized| moves(sized) != moves(&runs[0])) {
        return Ok(None);
    }
    let mut hint =
        String::from("The program reads its input, but prints the same moves for every number.");
    let own = list::judge(&runs[0].run.output, style, options)?;
    if let Some(ReplayResult { disks: disks @ 2.., grade: Some(Grade::Shortest), .. }) = own {
        hint +=
            &format!(" They are right for {disks} disks: if that is meant, give --disks {disks}.");
        let code = solution.source().map_or("", |source| &source.code);
        if !WAYS_TO_READ_A_NUMBER.iter().any(|way| code.replace("print(", "").contains(way)) {
            return Err(format!("it is unclear whether the program wants a number. {hint}"));
        }
    }
    Ok(Some(hint))
}
