use crate::commands::plan::*;
use crate::problems;

#[test]
fn a_problem_without_cases_or_a_file_without_its_partner_is_an_error() {
    let error = |files: &[File]| golden("mine", files).err().unwrap();
    assert!(error(&[("lonely.in", b"")]).contains("testdata/mine/lonely.out is missing"));
    assert!(error(&[("lonely.out", b"")]).contains("testdata/mine/lonely.in is missing"));
    assert!(error(&[("notes.txt", b"")]).contains("testdata/mine/ holds no cases"));
}

#[test]
fn golden_files_are_what_a_judge_would_send_and_what_the_reference_answers() {
    for problem in problems::ALL {
        // A missing file is the business of the problem's own test.
        let files = golden_files(problem.id);
        for (name, input, answer) in golden(problem.id, files).unwrap_or_default() {
            let name = format!("testdata/{}/{name}", problem.id);
            let case = problem.case(input).unwrap_or_else(|error| panic!("{name}.in, {error}"));
            assert_eq!(case.beyond_statement, None, "{name}");
            assert!(case.text == input, "{name} has an odd layout");
            assert!(case.answer.text == answer, "the reference contradicts {name}");
            assert!(input.len().max(answer.len()) <= 50_000, "{name} is too large to commit");
        }
    }
}

#[test]
fn case_names_are_unique() {
    for problem in problems::ALL {
        let entries = Plan::built_in(problem).map(|plan| plan.entries).unwrap_or_default();
        let names: std::collections::HashSet<_> = entries.iter().map(|entry| &entry.name).collect();
        assert_eq!(names.len(), entries.len(), "{}", problem.id);
    }
}

#[test]
fn a_few_hundred_inputs_are_all_tried() {
    let inputs = problems::find("luogu1096").unwrap().rules.test_inputs();
    for n in 1..=200 {
        assert!(inputs.iter().any(|(_, input)| *input == format!("{n}\n")), "{n}");
    }
}

#[test]
fn a_game_crosses_64_kb_and_a_tiny_one_follows() {
    let inputs = problems::find("zoj2954").unwrap().rules.test_inputs();
    let (_, input) = inputs.iter().find(|(name, _)| name == "tiny-after-long").unwrap();
    let next_game = input[1 << 16..].find("\n1 1\n1 3\n").unwrap();
    assert!(next_game > 0 && !input[1 << 16..][..next_game].contains("12000"));
}
