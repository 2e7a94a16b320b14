//! Holds a program that reads its number to several of them.

use super::program::{judge, run, SizedRun, USUAL_DISKS};
use super::{list, Options, Replayed};
use crate::explain::slips::LEAST_DISKS;
use crate::explain::Judged;
use crate::harness::{Ending, Run, Verdict};
use crate::languages::Solution;
use crate::puzzle::attempt::Grade;
use crate::reason::{Diagnosis, Reason};
use crate::transcript::{self, Style, Written};
use crate::{text, Result};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// A pass is reported for three disks.
const SIZES: RangeInclusive<usize> = 1..=5;
/// Without one of these in its source, a program reads only to wait for a key.
const WAYS_TO_READ_A_NUMBER: [&str; 11] =
    ["scanf", "Scan", ">>", "int(", "eval(", "Int", "parse", "Number", "atoi", "stoi", "strtol"];

/// What each size gave. An error is an output that cannot be read.
type Results = BTreeMap<usize, Result<Replayed>>;

/// Shows the smallest size that fails.
pub fn every_size(solution: &Solution, first: SizedRun, options: Options) -> Result<Replayed> {
    let runs = run_all(solution, first)?;
    let learn = |sized: &SizedRun| transcript::learn(&sized.run.output, options.pegs).ok();
    // With an even number, the first move cannot be taken for a title that tells the whole way.
    let mut teachers = Vec::from_iter(runs.iter().filter(|sized| !is_cut_off(&sized.run)));
    teachers.sort_by_key(|sized| (sized.disks == 4, sized.disks));
    let style = teachers.into_iter().rev().find_map(learn);
    let mut results = Results::new();
    let mut notes = Vec::new();
    for sized @ SizedRun { disks, run } in &runs {
        let has_moves = match &style {
            Some(style) => !transcript::read(&run.output, style, true).is_empty(),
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
    let tried = format!("tried with n = {}", text::join(results.keys(), ", "));
    let diagnosis = agreed_diagnosis(&results);
    let mut replayed = the_one_to_show(results)?;
    if !replayed.judged.is_failure() {
        notes.push(format!("{tried}, and all are right"));
    } else if let Some(hint) = ignores_its_number(solution, &runs, style.as_ref(), options)? {
        replayed.judged.reason.diagnosis = Diagnosis::default();
        replayed.judged.reason.hint = hint;
    } else {
        notes.push(format!("{tried}. This is the smallest tower that fails"));
        if replayed.grade.is_some() {
            if diagnosis.place.is_some() {
                replayed.judged.reason.hint.clear();
            }
            replayed.judged.reason.diagnosis = diagnosis;
        }
    }
    replayed.notes.extend(notes);
    Ok(replayed)
}

/// The smallest first.
fn run_all(solution: &Solution, first: SizedRun) -> Result<Vec<SizedRun>> {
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
fn the_one_to_show(results: Results) -> Result<Replayed> {
    let mut usual = Ok(Replayed::default());
    for (disks, result) in results {
        match &result {
            Ok(replayed) if replayed.judged.is_failure() => return result,
            Ok(_) if disks != USUAL_DISKS || usual.is_err() => {}
            _ => usual = result,
        }
    }
    usual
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
fn agreed_diagnosis(results: &Results) -> Diagnosis {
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
