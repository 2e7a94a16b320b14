//! Finds the fewest further options of comparison with which a failing output would pass.

use crate::harness::{CompareMode, LooseOptions, Tolerance};
use crate::judge::case::Outcome;
use crate::util::text;

const USUAL_TOLERANCES: [f64; 3] = [1e-6, 1e-4, 1e-3];

#[derive(Clone)]
struct LooserOption {
    loose: LooseOptions,
    /// The options to add, each after a space.
    options: String,
}

pub fn options_that_help(outcome: &Outcome, compare_mode: CompareMode) -> Option<String> {
    let Outcome { case, run, .. } = outcome;
    let given = match compare_mode {
        CompareMode::Usual => LooseOptions::default(),
        CompareMode::Loose(loose) => loose,
        _ => return None,
    };
    for LooserOption { loose, options } in choices(given, outcome) {
        let comparison = case.compare(&run.output, CompareMode::Loose(loose));
        if !comparison.verdict(run.exit_reason).is_failure() {
            let remedy = "If the problem allows that, add it to the command or to options.txt.";
            return Some(format!("This output passes with{options}. {remedy}"));
        }
    }
    None
}

/// The ways to compare more loosely, with the fewest options first.
fn choices(given: LooseOptions, outcome: &Outcome) -> Vec<LooserOption> {
    let mut choices = vec![LooserOption { loose: given, options: String::new() }];
    let loose = LooseOptions { ignores_spaces: true, ..given };
    choices.push(LooserOption { loose, options: " --ignore-spaces".into() });
    if given.tolerance.is_none() && differs_only_in_decimals(outcome) {
        for error in USUAL_TOLERANCES {
            let loose =
                LooseOptions { tolerance: Some(Tolerance::AbsoluteOrRelative(error)), ..given };
            choices.push(LooserOption { loose, options: format!(" --tolerance {error:e}") });
        }
    }
    for LooserOption { loose, options } in choices.clone() {
        let loose = LooseOptions { ignores_case: true, ..loose };
        choices.push(LooserOption { loose, options: options + " --ignore-case" });
    }
    choices
}

/// A whole number that is a little off is simply wrong.
fn differs_only_in_decimals(Outcome { case, run, .. }: &Outcome) -> bool {
    let mut pairs = text::words(case.answer_text().as_bytes()).zip(text::words(&run.output));
    pairs.all(|(expected, got)| {
        expected.eq_ignore_ascii_case(got) || expected.contains(&b'.') || got.contains(&b'.')
    })
}
