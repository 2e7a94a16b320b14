use crate::harness::{CompareMode, ExitReason, RunResult};
use crate::judge::explain::{options_that_help, wrong_output, CaseEvidence, Failure};
use crate::judge::{Answer, Case, Outcome, Role, UserOptions};
use crate::languages::{Program, ProgramSpec};
use crate::messages::hints::{HintRank, Hints};
use crate::site::SiteLimits;
use std::time::Duration;

fn outcome(input: &str, answer: &str, output: &str) -> Outcome {
    let case = Case { last_number: Some("k"), ..Case::new(input.into()) };
    let case = case.with_answer(Answer::plain(answer.into()));
    Outcome::of_output(case, output.into(), CompareMode::Usual)
}

/// The hint for a command that printed this much of "1 / 2", and whose run `change` then describes.
fn hint(output: &str, change: fn(&mut RunResult)) -> String {
    let command = ProgramSpec::Command(vec!["mine".into()]);
    let options =
        Role::Solution.build_options(&command, SiteLimits::GENEROUS, &UserOptions::default());
    let program = Program::build(&command, &options).unwrap();
    let mut outcome = outcome("", "1\n2\n", output);
    outcome.run.measurements.usage.time = Duration::from_secs(10);
    change(&mut outcome.run);
    Failure::new(&outcome, &program).reason.hints.chosen()
}

#[test]
fn the_best_cause_is_chosen_in_any_order_and_facts_follow_it() {
    let ranks = [
        HintRank::Behaviour,
        HintRank::Output,
        HintRank::Statement,
        HintRank::Source,
        HintRank::OtherCases,
    ];
    for pair in ranks.windows(2) {
        for order in [[pair[0], pair[1]], [pair[1], pair[0]]] {
            let mut hints = Hints::default();
            hints.add_fact("A fact.");
            for rank in order {
                hints.add(rank, format!("{rank:?}."));
            }
            assert_eq!(hints.chosen(), format!("{:?}. A fact.", pair[1]));
        }
    }
}

#[test]
fn a_better_explanation_hides_a_cause_but_no_fact() {
    let mut hints = Hints::default();
    hints.add(HintRank::Output, "A guess.");
    hints.add_fact("A fact.");
    hints.outrank(HintRank::OtherCases);
    assert_eq!(hints.chosen(), "A fact.");
}

#[test]
fn a_run_gets_a_hint_only_on_evidence() {
    assert_eq!(hint("3\n", |_| {}), "");
    assert_eq!(hint("1\n", |run| run.exit_reason = ExitReason::TimeLimit), "");
    assert_eq!(hint("", |run| run.exit_reason = ExitReason::Code(1)), "");
    assert!(hint("", |run| run.read_stdin = false).contains("read nothing"));
    assert!(hint("", |run| run.exit_reason = ExitReason::StackOverflow).contains("recursion"));
    assert!(hint("1\n2\n", |run| run.exit_reason = ExitReason::TimeLimit).contains("did not end"));
    let just_in_time = hint("1\n2\n", |run| {
        run.exit_reason = ExitReason::TimeLimit;
        run.measurements.last_printed = Duration::from_secs(9);
    });
    assert_eq!(just_in_time, "");
}

#[test]
fn the_fewest_options_that_help_are_named() {
    let rows = [
        ("1 2", "1\n2", Some("--ignore-spaces.")),
        ("Yes", "YES", Some("--ignore-case.")),
        ("0.5", "0.50001", Some("--tolerance 1e-4.")),
        ("Yes 0.5", "yes 0.50", Some("--tolerance 1e-6 --ignore-case.")),
        ("10000000", "10000001", None),
        ("0.5", "0.6", None),
    ];
    for (answer, output, options) in rows {
        let hint = options_that_help(&outcome("", answer, output), CompareMode::Usual);
        match (hint, options) {
            (Some(hint), Some(options)) => {
                assert!(hint.contains(&format!("with {options}")), "{hint}")
            }
            (hint, options) => assert_eq!(hint.as_deref(), options, "{output}"),
        }
    }
}

#[test]
fn a_narrow_type_is_suspected_only_if_failures_begin_at_its_end() {
    let rows: [(&[u64], &[u64], bool); 4] = [
        // The inputs that pass, those that fail, and whether there is a hint.
        (&[5], &[1 << 31, 1 << 40], true),
        (&[5], &[(1 << 53) + 1], true),
        (&[5], &[7, 1 << 31], false),
        (&[], &[1 << 31], false),
    ];
    for (passing, failing, has_a_hint) in rows {
        let mut evidence = CaseEvidence::default();
        for k in passing {
            evidence.add_pass(&outcome(&k.to_string(), "1", "1"));
        }
        let mut reason = wrong_output(&outcome("", "1", "0"));
        for k in failing {
            evidence.add_failure(&outcome(&k.to_string(), "1", "0"), &reason);
        }
        evidence.complete(&mut reason);
        assert_eq!(!reason.hints.chosen().is_empty(), has_a_hint, "{failing:?}");
    }
}
