use crate::commands::plan::*;
use crate::problems;

#[test]
fn a_problem_without_cases_or_a_file_without_its_partner_is_an_error() {
    let testdata: [(&str, &str, &[u8]); 2] =
        [("one", "lonely.in", b""), ("two", "lonely.out", b"")];
    let error = |id| golden(id, &testdata).err().unwrap();
    assert!(error("one").contains("testdata/one/lonely.out is missing"));
    assert!(error("two").contains("testdata/two/lonely.in is missing"));
    assert!(error("three").contains("testdata/three holds no cases"));
}

#[test]
fn golden_files_are_what_a_judge_would_send_and_what_the_reference_answers() {
    for problem in problems::ALL {
        for entry in golden(problem.id, TESTDATA).unwrap() {
            let Origin::Golden { input, answer } = entry.origin else { unreachable!() };
            let name = format!("testdata/{}/{}", problem.id, entry.name);
            let case = problem.case(input).unwrap();
            assert_eq!(case.beyond_statement, None, "{name}");
            assert!(case.text.as_bytes() == input, "{name} has an odd layout");
            assert!(case.answer.text.as_bytes() == answer, "the reference contradicts {name}");
            assert!(input.len().max(answer.len()) <= 50_000, "{name} is too large to commit");
        }
    }
}

#[test]
fn case_names_are_unique() {
    for problem in problems::ALL {
        let entries = Plan::built_in(problem).unwrap().entries;
        let names: std::collections::HashSet<_> = entries.iter().map(|entry| &entry.name).collect();
        assert_eq!(names.len(), entries.len(), "{}", problem.id);
    }
}
