//! The golden files that ship.

use crate::harness::cases::{self, CaseFiles};
use crate::judge::test::plan;
use crate::judge::JudgingTask;
use crate::languages::ProgramSpec;
use crate::problems;
use crate::util::files;
use std::collections::HashSet;
use std::path::Path;

fn task(id: &str) -> JudgingTask {
    JudgingTask::new(id, ProgramSpec::File(format!("bin/{id}.rs").into()))
        .with_reference(problems::find(id).unwrap())
        .with_testdata(Path::new("testdata").join(id))
}

#[test]
fn golden_files_are_what_a_judge_would_send_and_what_the_reference_answers() {
    let read = |path: &Path| cases::normalize_line_ends(&files::read_text(path, 1).unwrap());
    for problem in problems::ALL {
        let found = cases::find(&task(problem.id).testdata.unwrap(), |_| false).unwrap().cases;
        assert!(!found.is_empty(), "{}", problem.id);
        for CaseFiles { input, answer, .. } in found {
            let name = input.display();
            let case =
                problem.typed(read(&input)).unwrap_or_else(|error| panic!("{name}, {error}"));
            assert_eq!(case.beyond_statement, None, "{name}");
            assert!(case.input == read(&input), "{name} has an odd layout");
            assert!(
                answer.is_some_and(|path| read(&path) == case.answer_text()),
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
        let plan = plan::usual(&task(problem.id), None).unwrap().cases;
        let names: HashSet<_> = plan.iter().map(|case| &case.name).collect();
        assert_eq!(names.len(), plan.len(), "{}", problem.id);
    }
}
