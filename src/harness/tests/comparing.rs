use crate::harness::{compare, CompareMode, CompareResult, LooseOptions, Tolerance};

fn layout(answer: &str, index: usize) -> CompareResult {
    CompareResult::WrongLayout { answer: answer.into(), index }
}

#[test]
fn only_the_ends_of_lines_may_differ_and_not_even_those_if_exact() {
    let answer = "1 2\n3\n";
    let rows = [
        // The output, then the usual comparison, then the exact one.
        ("1 2\n3\n", CompareResult::Equal, CompareResult::Equal),
        ("1 2 \n3\n", CompareResult::LineEndsDiffer, layout(answer, 0)),
        ("1 2\r\n3\r\n", CompareResult::LineEndsDiffer, layout(answer, 0)),
        ("1 2\n3", CompareResult::LineEndsDiffer, layout(answer, 1)),
        ("1 2\n3\n\n", CompareResult::LineEndsDiffer, layout(answer, 2)),
        ("1  2\n3\n", layout(answer, 0), layout(answer, 0)),
        ("\n1 2\n3\n", layout(answer, 0), layout(answer, 0)),
        ("1 2\n 3\n", layout(answer, 1), layout(answer, 1)),
        ("1 2\n4\n", CompareResult::WrongLine(1), CompareResult::WrongLine(1)),
        ("1 2\n", CompareResult::WrongLine(1), CompareResult::WrongLine(1)),
        ("1 2\n3\n4\n", CompareResult::WrongLine(2), CompareResult::WrongLine(2)),
    ];
    for (output, usual, exact) in rows {
        assert_eq!(compare(answer, output.as_bytes(), CompareMode::Usual), usual, "{output:?}");
        assert_eq!(compare(answer, output.as_bytes(), CompareMode::Exact), exact, "{output:?}");
    }
}

#[test]
fn stray_blanks_are_those_of_the_output_and_not_of_the_answer() {
    let rows = [
        ("1\n2\n", "1\n2\n", CompareResult::Equal),
        ("1\n2\n", "1\n2", CompareResult::LineEndsDiffer),
        ("1 \n2\n\n", "1\n2\n", CompareResult::LineEndsDiffer),
        ("1\n2\n", "1 \n2\n", layout("1\n2\n", 0)),
        ("1\n2\n", "1\r\n2\r\n", layout("1\n2\n", 0)),
        ("1\n2\n", "1\n2\t", layout("1\n2\n", 1)),
        ("1\n2\n", "1\n2\n\n", layout("1\n2\n", 2)),
        ("1\n2\n", "1\n2\n ", layout("1\n2\n", 2)),
    ];
    for (answer, output, expected) in rows {
        let got = compare(answer, output.as_bytes(), CompareMode::NoTrailingSpaces);
        assert_eq!(got, expected, "{output:?}");
    }
}

#[test]
fn no_digit_is_lost_to_a_tolerance() {
    let long = "1234567890".repeat(4);
    let rows = [
        // The answer, the output, the absolute error, and whether the output passes.
        (format!("{long}1"), format!("{long}2"), 0.0, false),
        (format!("{long}1"), format!("+0{long}1.0"), 0.0, true),
        (format!("0.{long}1"), format!("0.{long}2"), 0.0, false),
        (format!("{long}.5"), format!("{long}.500001"), 1e-6, true),
        (format!("{long}.5"), format!("{long}.5000011"), 1e-6, false),
        (format!("-{long}"), long.clone(), 0.5, false),
        ("1e30".into(), format!("{}.9999999", "9".repeat(30)), 1e-6, true),
        ("0".into(), "1e-400".into(), 0.0, false),
        ("0".into(), "-1e-400".into(), 1e-9, true),
        ("0".into(), "-0.0".into(), 0.0, true),
        ("1500".into(), "1.5E+3".into(), 0.0, true),
        ("1000000.0".into(), "1000000.9".into(), 1e-6, false),
    ];
    for (answer, output, error, passes) in rows {
        let allowed = Tolerance::Absolute(error).allows(&answer, &output);
        assert_eq!(allowed, Some(passes), "{output} for {answer}");
    }
}

#[test]
fn a_loose_comparison_names_the_first_word_that_really_differs() {
    let spaces = LooseOptions { ignores_spaces: true, ..LooseOptions::default() };
    let capitals = LooseOptions { ignores_case: true, ..LooseOptions::default() };
    let tolerance = LooseOptions {
        tolerance: Some(Tolerance::AbsoluteOrRelative(1e-6)),
        ..LooseOptions::default()
    };
    let rows = [
        ("a b\n", "a\n  b", spaces, CompareResult::Equal),
        ("a b\n", "a B\n", spaces, CompareResult::WrongWord(1)),
        ("a b\n", "A B\n", capitals, CompareResult::Equal),
        ("a b\n", "A\nB\n", capitals, layout("a b\n", 0)),
        ("0.1 2\n", "0.100001\n2.0", tolerance, CompareResult::Equal),
        ("0.1 2\n", "0.1 2.00001\n", tolerance, CompareResult::WrongWord(1)),
        ("1000000\n", "1000000.9\n", tolerance, CompareResult::Equal),
        ("1\n", "nan\n", tolerance, CompareResult::WrongWord(0)),
        ("1\n", "1 1\n", tolerance, CompareResult::WrongWord(1)),
    ];
    for (answer, output, loose, expected) in rows {
        let got = compare(answer, output.as_bytes(), CompareMode::Loose(loose));
        assert_eq!(got, expected, "{output:?} for {answer:?}");
    }
}
