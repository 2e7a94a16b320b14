use crate::harness::{compare, Comparison, Slack, Strictness};

fn layout(answer: &str, index: usize) -> Comparison {
    Comparison::Layout { answer: answer.into(), index }
}

#[test]
fn only_the_ends_of_lines_may_differ_and_not_even_those_if_exact() {
    let answer = "1 2\n3\n";
    let rows = [
        // The output, then the usual comparison, then the exact one.
        ("1 2\n3\n", Comparison::Same, Comparison::Same),
        ("1 2 \n3\n", Comparison::LooseEnds, layout(answer, 0)),
        ("1 2\r\n3\r\n", Comparison::LooseEnds, layout(answer, 0)),
        ("1 2\n3", Comparison::LooseEnds, layout(answer, 1)),
        ("1 2\n3\n\n", Comparison::LooseEnds, layout(answer, 2)),
        ("1  2\n3\n", layout(answer, 0), layout(answer, 0)),
        ("\n1 2\n3\n", layout(answer, 0), layout(answer, 0)),
        ("1 2\n 3\n", layout(answer, 1), layout(answer, 1)),
        ("1 2\n4\n", Comparison::Wrong, Comparison::Wrong),
        ("1 2\n", Comparison::Wrong, Comparison::Wrong),
        ("1 2\n3\n4\n", Comparison::Wrong, Comparison::Wrong),
    ];
    for (output, usual, exact) in rows {
        assert_eq!(compare(answer, output.as_bytes(), Strictness::Usual), usual, "{output:?}");
        assert_eq!(compare(answer, output.as_bytes(), Strictness::Exact), exact, "{output:?}");
    }
}

#[test]
fn a_loose_comparison_names_the_first_word_that_really_differs() {
    let spaces = Slack { ignores_spaces: true, ..Slack::default() };
    let capitals = Slack { ignores_case: true, ..Slack::default() };
    let tolerance = Slack { tolerance: Some(1e-6), ..Slack::default() };
    let rows = [
        ("a b\n", "a\n  b", spaces, Comparison::Same),
        ("a b\n", "a B\n", spaces, Comparison::WrongWord(1)),
        ("a b\n", "A B\n", capitals, Comparison::Same),
        ("a b\n", "A\nB\n", capitals, layout("a b\n", 0)),
        ("0.1 2\n", "0.100001\n2.0", tolerance, Comparison::Same),
        ("0.1 2\n", "0.1 2.00001\n", tolerance, Comparison::WrongWord(1)),
        ("1000000\n", "1000000.9\n", tolerance, Comparison::Same),
        ("1\n", "nan\n", tolerance, Comparison::WrongWord(0)),
        ("1\n", "1 1\n", tolerance, Comparison::WrongWord(1)),
    ];
    for (answer, output, slack, expected) in rows {
        let got = compare(answer, output.as_bytes(), Strictness::Loose(slack));
        assert_eq!(got, expected, "{output:?} for {answer:?}");
    }
}
