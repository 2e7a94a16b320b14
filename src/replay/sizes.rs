//! Judges a program that reads its number of disks on several numbers, and picks what to report.

use super::find::Written;
use super::result::{Options, Replay, ReplayResult, ReplayVerdict};
use super::run::SizedRun;
use super::style::Style;
use super::{list, reading};
use crate::harness::{ExitReason, RunResult};
use crate::languages::Program;
use crate::messages::error::Result;
use crate::messages::explanation::{DiagnosisVotes, Explanation};
use crate::messages::hints::HintRank;
use crate::puzzle::attempt::Grade;
use crate::puzzle::slips::LEAST_DISKS;
use crate::puzzle::Move;
use crate::util::text;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const SIZES: RangeInclusive<usize> = 1..=5;
/// The first size to be run, and the one for which a pass is shown.
pub const USUAL_DISKS: usize = 3;
/// The style is learned from this size. With an even number of disks, the first move cannot be taken
/// for a title that names the start and the goal.
const CLEAREST_DISKS: usize = 4;
/// A program that refuses a size prints a word at least this long, and at most a line on stderr.
const SHORTEST_WORD: usize = 3;
const REFUSAL_BYTES: usize = 100;
/// Without one of these in its source, a program reads only to wait for a key.
const WAYS_TO_READ_A_NUMBER: [&str; 11] =
    ["scanf", "Scan", ">>", "int(", "eval(", "Int", "parse", "Number", "atoi", "stoi", "strtol"];
const SAME_MOVES: &str = "The program reads its input, but prints the same moves for every number.";

/// What each size gave. An error is an output that cannot be read.
type Results = BTreeMap<usize, Result<ReplayResult, String>>;

/// A program with its runs, the smallest first.
struct Trial<'a> {
    solution: &'a Program,
    runs: Vec<SizedRun>,
    style: Option<Style>,
    options: Options<'a>,
}

/// Reports on the smallest size that fails. `first` is the run with `USUAL_DISKS`.
pub fn judge_each(solution: &Program, first: SizedRun, options: Options) -> Result<ReplayResult> {
    let runs = run_all(solution, first)?;
    let trial = Trial { solution, style: clearest_style(&runs, options), runs, options };
    let mut notes = Vec::new();
    let results = trial.results(&mut notes);
    let tried = format!("tried with n = {}", text::join(results.keys(), ", "));
    let diagnoses = diagnoses(&results);
    let mut replayed = the_one_to_show(results)?;
    if !replayed.is_failure() {
        notes.push(format!("{tried}, and all are right"));
    } else if let Some(hint) = trial.ignores_its_number()? {
        replayed.reason.diagnosis = None;
        replayed.reason.hints.add(HintRank::OtherCases, hint);
    } else {
        notes.push(format!("{tried}. This is the smallest tower that fails"));
        if replayed.grade().is_some() {
            replayed.reason.take_agreed_diagnosis(&diagnoses);
        }
    }
    replayed.notes.extend(notes);
    Ok(replayed)
}

fn run_all(solution: &Program, first: SizedRun) -> Result<Vec<SizedRun>> {
    let mut runs = vec![first];
    for disks in SIZES.filter(|&disks| disks != USUAL_DISKS) {
        // A larger tower would only take as long again.
        if disks < USUAL_DISKS || !runs.iter().any(SizedRun::is_cut_off) {
            runs.push(SizedRun::new(solution, disks)?);
        }
    }
    runs.sort_by_key(|sized| sized.disks);
    Ok(runs)
}

fn clearest_style(runs: &[SizedRun], options: Options) -> Option<Style> {
    let mut teachers = Vec::from_iter(runs.iter().filter(|sized| !sized.is_cut_off()));
    teachers.sort_by_key(|sized| (sized.disks == CLEAREST_DISKS, sized.disks));
    teachers.into_iter().rev().find_map(|sized| sized.style(options))
}

impl Trial<'_> {
    /// A size that cannot be judged gets a note in place of a result.
    fn results(&self, notes: &mut Vec<String>) -> Results {
        let mut results = Results::new();
        for sized @ SizedRun { disks, run } in &self.runs {
            let has_moves = match &self.style {
                Some(style) => !reading::read(&run.output, style).is_empty(),
                None => sized.has_moves(self.options),
            };
            // An animation pauses after every move.
            if *disks > USUAL_DISKS && run.exit_reason == ExitReason::IdleLimit {
                notes
                    .push(format!("with n = {disks} the program pauses for too long to be judged"));
            } else if *disks != USUAL_DISKS && !has_moves && self.declines(run) {
                notes.push(format!("the program declines n = {disks}"));
            } else {
                let options = Options { disks: Some(*disks), ..self.options };
                let mut result = sized.judge(self.solution, self.style.as_ref(), options);
                if result.is_err() && self.style.is_some() && !has_moves {
                    result = Ok(without_moves(*disks));
                }
                results.insert(*disks, result);
            }
        }
        // Single moves cannot show where one tower ends and the next begins.
        let has_one_tower = matches!(&results[&USUAL_DISKS], Ok(usual) if usual.towers() <= 1);
        let has_one_move = matches!(results.get(&1), Some(Ok(one)) if one.moves() <= 1);
        if !has_one_tower && !has_one_move {
            results.remove(&1);
        }
        self.settle_runs_that_want_more(&mut results);
        results
    }

    /// A program that asks again may have taken the number for a choice in a menu. So its wrong
    /// moves count only if it prints moves for all larger numbers, as one in a loop does.
    fn settle_runs_that_want_more(&self, results: &mut Results) {
        let mut larger = self.runs.iter().filter(|sized| sized.disks >= USUAL_DISKS);
        let may_be_a_menu = !larger.all(|sized| sized.has_moves(self.options));
        let has_wrong_moves = results.values().flatten().any(ReplayResult::has_wrong_moves);
        for sized in self.runs.iter().filter(|sized| sized.ran_out_of_input(self.solution)) {
            let Some(Ok(result)) = results.get(&sized.disks) else { continue };
            if may_be_a_menu && result.has_wrong_moves() {
                results.insert(sized.disks, Ok(sized.failure(self.solution)));
            } else if !may_be_a_menu && has_wrong_moves && result.grade().is_none() {
                results.remove(&sized.disks);
            }
        }
    }

    /// Whether the program refuses a size with words of its own, such as "3 to 8, please".
    fn declines(&self, run: &RunResult) -> bool {
        let Some(usual) = self.runs.iter().find(|other| other.disks == USUAL_DISKS) else {
            return false;
        };
        let is_orderly =
            run.exit_reason == ExitReason::Success || run.stderr().len() < REFUSAL_BYTES;
        if !is_orderly || run.has_crashed() {
            return false;
        }
        let usual = all_it_said(&usual.run);
        let said = all_it_said(run);
        let mut words = said.split(|sign: char| !sign.is_alphabetic());
        words.any(|word| word.chars().count() >= SHORTEST_WORD && !usual.contains(word))
    }

    /// The hint for a program that prints the same moves for every number.
    fn ignores_its_number(&self) -> Result<Option<String>, String> {
        let Some(style) = &self.style else { return Ok(None) };
        let first = &self.runs[0].run;
        if self.runs.iter().any(|sized| moves_in(&sized.run, style) != moves_in(first, style)) {
            return Ok(None);
        }
        let disks = match list::judge(&first.output, style, self.options)? {
            Some(own) if !own.is_failure() && own.disks > 1 => own.disks,
            _ => return Ok(Some(SAME_MOVES.into())),
        };
        let hint = format!(
            "{SAME_MOVES} They are right for {disks} disks: if that is meant, give --disks {disks}."
        );
        let code = self.solution.source().map_or("", |source| &source.code).replace("print(", "");
        if !WAYS_TO_READ_A_NUMBER.iter().any(|way| code.contains(way)) {
            return Err(format!("it is unclear whether the program wants a number. {hint}"));
        }
        Ok(Some(hint))
    }
}

fn all_it_said(run: &RunResult) -> String {
    String::from_utf8_lossy(&[&run.output, run.stderr()].concat()).into_owned()
}

fn moves_in(run: &RunResult, style: &Style) -> Option<Vec<Move>> {
    let readings = reading::read(&run.output, style);
    Some(readings.first()?.moves.iter().map(Written::pegs).collect())
}

fn without_moves(disks: usize) -> ReplayResult {
    let tower = text::count(disks, "disk");
    let replay = Replay {
        grade: Grade::Unfinished,
        moves: 0,
        towers: 0,
        stops_early: false,
        how_read: String::new(),
        drawing: String::new(),
        lines: String::new(),
    };
    let reason = Explanation::new(format!("for {tower}, the program prints no moves"));
    ReplayResult { judged: ReplayVerdict::Moves(replay), reason, disks, notes: Vec::new() }
}

fn diagnoses(results: &Results) -> DiagnosisVotes {
    let large = results.range(LEAST_DISKS..).filter_map(|(_, result)| result.as_ref().ok());
    DiagnosisVotes {
        of_cases: large.map(|result| result.reason.diagnosis.clone()).collect(),
        has_one_disk_passed: matches!(results.get(&1), Some(Ok(one)) if !one.is_failure()),
    }
}

/// The first failure, or else an output that cannot be read, or else that of the usual size.
fn the_one_to_show(mut results: Results) -> Result<ReplayResult, String> {
    let failing =
        results.iter().find(|(_, result)| result.as_ref().is_ok_and(ReplayResult::is_failure));
    let unreadable = results.iter().rfind(|(_, result)| result.is_err());
    let disks = failing.or(unreadable).map_or(USUAL_DISKS, |(&disks, _)| disks);
    results.remove(&disks).expect("the usual size is always judged")
}
