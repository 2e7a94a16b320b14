use crate::judge::checker_probe::{
    slightly_changed, CheckerDefect, CheckerProbe, CheckerReply, CheckerVerdict, ProbedCase,
};

fn accepted(message: &str) -> CheckerReply {
    CheckerReply { verdict: CheckerVerdict::Accepted, message: message.into() }
}

fn silent(verdict: CheckerVerdict) -> CheckerReply {
    CheckerReply { verdict, message: String::new() }
}

#[test]
fn only_the_last_word_changes_and_only_a_little() {
    let rows = [
        ("3\n1 2 9\n", "3\n1 2 10\n"),
        ("-1", "0\n"),
        ("a 0.25 \n\n", "a 1.25\n"),
        ("YES\n", "YESx\n"),
        ("\n", "x\n"),
    ];
    for (output, changed) in rows {
        assert_eq!(slightly_changed(output.as_bytes()), changed.as_bytes(), "{output:?}");
    }
}

#[test]
fn a_checker_that_rejects_nothing_is_doubted_only_for_its_words_or_for_taking_no_output() {
    let says = |words: &str| Some(CheckerDefect::PrintsItsVerdict(vec![words.into()]));
    let rows = [
        // What it said of the real output, its replies to the two probes, and the doubt.
        ("", accepted(""), accepted(""), Some(CheckerDefect::AcceptsAnything)),
        ("", silent(CheckerVerdict::Crashed), accepted(""), Some(CheckerDefect::AcceptsAnything)),
        ("", accepted("WA"), silent(CheckerVerdict::Crashed), says("WA")),
        ("OK", silent(CheckerVerdict::Crashed), silent(CheckerVerdict::Crashed), says("OK")),
        ("OK", accepted("OK"), silent(CheckerVerdict::WrongAnswer), None),
        ("", accepted(""), silent(CheckerVerdict::Crashed), None),
        ("", accepted(""), silent(CheckerVerdict::BrokeALimit), None),
    ];
    for (real, changed, empty, defect) in rows {
        let row = format!("{real:?}, {changed:?}, {empty:?}");
        let probe = CheckerProbe::default();
        assert_eq!(probe.defect(), None);
        probe.add(ProbedCase { real: accepted(real), changed, empty });
        assert_eq!(probe.defect(), defect, "{row}");
        probe.add_rejection();
        assert_eq!(probe.defect(), None, "{row}");
    }
}

#[test]
fn probing_ends_after_thirty_cases_or_a_broken_limit() {
    let probe = CheckerProbe::default();
    let mut cases = 0;
    while probe.wants_probes() {
        probe.add(ProbedCase {
            real: accepted(""),
            changed: silent(CheckerVerdict::Crashed),
            empty: silent(CheckerVerdict::Crashed),
        });
        cases += 1;
    }
    assert_eq!(cases, 30);
    let probe = CheckerProbe::default();
    probe.add(ProbedCase {
        real: accepted(""),
        changed: silent(CheckerVerdict::Crashed),
        empty: silent(CheckerVerdict::BrokeALimit),
    });
    assert!(!probe.wants_probes());
}
