use crate::judge::belief::{slightly_changed, Belief, Doubt, Probed, Reply};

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
    let accepted = |words: &str| Reply::Accepted(words.into());
    let says = |words: &str| Some(Doubt::SaysItsVerdict(vec![words.into()]));
    let rows = [
        // What it said of the real output, its replies to the two probes, and the doubt.
        ("", accepted(""), accepted(""), Some(Doubt::ChecksNothing)),
        ("", Reply::Crashed, accepted(""), Some(Doubt::ChecksNothing)),
        ("", accepted("WA"), Reply::Crashed, says("WA")),
        ("OK", Reply::Crashed, Reply::Crashed, says("OK")),
        ("OK", accepted("OK"), Reply::Rejected, None),
        ("", accepted(""), Reply::Crashed, None),
        ("", accepted(""), Reply::BrokeALimit, None),
    ];
    for (real, changed, empty, doubt) in rows {
        let row = format!("{real:?}, {changed:?}, {empty:?}");
        let belief = Belief::default();
        assert_eq!(belief.doubt(), None);
        belief.add(Probed { real: real.into(), changed, empty });
        assert_eq!(belief.doubt(), doubt, "{row}");
        belief.add_rejection();
        assert_eq!(belief.doubt(), None, "{row}");
    }
}

#[test]
fn probing_ends_after_thirty_cases_or_a_broken_limit() {
    let belief = Belief::default();
    let mut cases = 0;
    while belief.wants_probes() {
        belief.add(Probed { real: String::new(), changed: Reply::Crashed, empty: Reply::Crashed });
        cases += 1;
    }
    assert_eq!(cases, 30);
    let belief = Belief::default();
    belief.add(Probed { real: String::new(), changed: Reply::Crashed, empty: Reply::BrokeALimit });
    assert!(!belief.wants_probes());
}
