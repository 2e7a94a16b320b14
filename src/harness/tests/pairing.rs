use crate::harness::pairing::{pair, DataFile, PairingResult};

/// Such as `1.in + 1.out, 2.in`, with a spare output in brackets.
fn paired(names: &str) -> String {
    let parts = names.split(' ').map(|name| DataFile::new(name, name.as_ref())).collect();
    let mut results = Vec::new();
    for paired in pair(parts) {
        results.push(match paired {
            PairingResult::Case { input, answer } => {
                format!("{} + {}", input.path.display(), answer.path.display())
            }
            PairingResult::SpareOutput(part) => format!("[{}]", part.path.display()),
            PairingResult::WrongExtension(part) => format!("{}?", part.path.display()),
            PairingResult::Unpaired(part) => part.path.display().to_string(),
        });
    }
    results.join(", ")
}

#[test]
fn words_of_input_become_words_of_output() {
    let rows = [
        ("1.in 1.out", "1.in + 1.out"),
        ("A.IN a.ans", "A.IN + a.ans"),
        ("input1.txt output1.txt", "input1.txt + output1.txt"),
        ("inputs/a.txt answers/a.txt", "inputs/a.txt + answers/a.txt"),
        ("bigInput.txt bigOutput.txt", "bigInput.txt + bigOutput.txt"),
        ("01 01.a", "01 + 01.a"),
        ("1.in 1.out 1.ans", "1.in + 1.ans, [1.out]"),
        ("go-in.in go-in.out go-out.in go-out.out", "go-in.in + go-in.out, go-out.in + go-out.out"),
        ("in.txt out.txt expected_out.txt", "in.txt + expected_out.txt, [out.txt]"),
        ("in.in in.out answer.in answer.out", "answer.in + answer.out, in.in + in.out"),
        ("in/1.in out/1.in", "in/1.in, out/1.in?"),
        ("1.in 2.out", "1.in, 2.out"),
        ("1.out 1.ans", "1.out, 1.ans"),
        ("main.txt mout.txt", "main.txt, mout.txt"),
    ];
    for (names, expected) in rows {
        assert_eq!(paired(names), expected);
    }
}
