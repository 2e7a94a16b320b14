//! Finds the fewest further options of comparison with which a failing output would pass.

use crate::harness::{Slack, Strictness, Tolerance};
use crate::judge::case::Outcome;
use crate::text;

const USUAL_TOLERANCES: [f64; 3] = [1e-6, 1e-4, 1e-3];

#[derive(Clone)]
struct Choice {
    slack: Slack,
    /// The options to add, each after a space.
    options: String,
}

pub fn options_that_help(outcome: &Outcome, strictness: Strictness) -> Option<String> {
    let Outcome { case, run, .. } = outcome;
    let given = match strictness {
        Strictness::Usual => Slack::default(),
        Strictness::Loose(slack) => slack,
        _ => return None,
    };
    for Choice { slack, options } in choices(given, outcome) {
        let comparison = case.compare(&run.output, Strictness::Loose(slack));
        if !comparison.verdict(run.ending).is_failure() {
            let remedy = "If the problem allows that, add it to the call or to options.txt.";
            return Some(format!("This output passes with{options}. {remedy}"));
        }
    }
    None
}

/// The ways to compare more loosely, with the fewest options first.
fn choices(given: Slack, outcome: &Outcome) -> Vec<Choice> {
    let mut choices = vec![Choice { slack: given, options: String::new() }];
    let slack = Slack { ignores_spaces: true, ..given };
    choices.push(Choice { slack, options: " --ignore-spaces".into() });
    if given.tolerance.is_none() && differs_only_in_decimals(outcome) {
        for error in USUAL_TOLERANCES {
            let slack = Slack { tolerance: Some(Tolerance::AbsoluteOrRelative(error)), ..given };
            choices.push(Choice { slack, options: format!(" --tolerance {error:e}") });
        }
    }
    for Choice { slack, options } in choices.clone() {
        let slack = Slack { ignores_case: true, ..slack };
        choices.push(Choice { slack, options: options + " --ignore-case" });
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
