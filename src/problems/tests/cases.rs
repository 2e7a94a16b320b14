use crate::harness::cases::{self, CaseFiles};
use crate::judge::plan;
use crate::judge::task::Task;
use crate::languages::Submitted;
use crate::notes::Notes;
use crate::{files, problems};
use std::collections::HashSet;
use std::path::Path;

fn task(id: &str) -> Task {
    let task = Task::new(id.into(), Submitted::Command(Vec::new()), &Notes::default());
    Task {
        problem: problems::find(id).unwrap(),
        testdata: Some(Path::new("testdata").join(id)),
        ..task
    }
}

#[test]
fn golden_files_are_what_a_judge_would_send_and_what_the_reference_answers() {
    let read = |path: &Path| cases::clean(&files::read_text(path, 1).unwrap());
    for problem in problems::ALL {
        // A missing or stray file is the business of the golden test.
        let found = cases::find(&task(problem.id).testdata.unwrap())
            .and_then(cases::Found::all)
            .unwrap_or_default();
        for CaseFiles { input, answer, .. } in found {
            let name = input.display();
            let case = problem.case(read(&input)).unwrap_or_else(|error| panic!("{name}, {error}"));
            assert_eq!(case.beyond_statement, None, "{name}");
            assert!(case.input == read(&input), "{name} has an odd layout");
            assert!(
                answer.is_none_or(|path| read(&path) == case.answer_text()),
                "the reference contradicts {name}"
            );
            assert!(
                case.input.len().max(case.answer_text().len()) <= 50_000,
                "{name} is too large"
            );
        }
    }
}

#[test]
fn case_names_are_unique() {
    for problem in problems::ALL {
        let plan = plan::usual(&task(problem.id)).unwrap_or_default();
        let names: HashSet<_> = plan.iter().map(|case| &case.name).collect();
        assert_eq!(names.len(), plan.len(), "{}", problem.id);
    }
}

#[test]
fn a_few_hundred_inputs_are_all_tried() {
    let inputs = problems::find("luogu1096").unwrap().rules.test_inputs();
    for n in 1..=200 {
        assert!(inputs.iter().any(|input| input.content == format!("{n}\n")), "{n}");
    }
}

#[test]
fn a_game_crosses_64_kb_and_a_tiny_one_follows() {
    let inputs = problems::find("zoj2954").unwrap().rules.test_inputs();
    let input = &inputs.iter().find(|input| input.name == "tiny-after-long").unwrap().content;
    let next_game = input[1 << 16..].find("\n1 1\n1 3\n").unwrap();
    assert!(next_game > 0 && !input[1 << 16..][..next_game].contains("12000"));
}
