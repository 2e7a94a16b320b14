//! The golden harness on every real binary.

use crate::support::*;

#[test]
fn every_binary_prints_the_exact_bytes_of_its_golden_and_generated_cases() {
    let mut failures = String::new();
    for id in problem_ids() {
        let test = |options: &[&str]| {
            let call = format!("test --exact {PATIENT} {id}");
            Folder::new().call(&call).args(options).arg(binary(&submission_of(&id))).run()
        };
        let ran = test(&[]);
        // A note would mean another right answer, and ours must be the expected one.
        if ran.status == 0 && !ran.stdout.contains("note:") {
            continue;
        }
        failures += &format!("{}{}", ran.stdout, ran.stderr);
        // Only the first failure came in full.
        let rows =
            ran.stdout.lines().filter(|line| line.starts_with(&id) && !line.contains(" AC "));
        for name in rows.skip(1).filter_map(|row| row.split("  ").nth(1)) {
            failures += &test(&["--case", name]).stdout;
        }
    }
    assert!(failures.is_empty(), "\n{failures}");
}

#[test]
fn every_binary_agrees_with_its_reference_on_seeded_inputs() {
    for id in problem_ids() {
        let folder = Folder::new();
        let mut stress =
            folder.call(&format!("stress --exact --seed 1 --cases 200 {PATIENT} {id}"));
        stress.arg(binary(&submission_of(&id))).run().expect(0, &["passed"]);
    }
}

#[test]
fn a_wrong_program_is_rejected_and_the_other_cases_still_run() {
    let folder = Folder::new();
    folder.script(
        "wrong",
        r#"read n; echo $n | "$BIN/tioj1355" | if [ $n = 3 ]; then sed '3s/#2$/#1/'; else cat; fi"#,
    );
    let ran = folder.hanoi(&format!("test tioj1355 wrong --exact {PATIENT}")).expect(
        1,
        &[
            "tioj1355  sample",
            "line 3",
            "expected  #3 : move the dish from #3 to #2",
            "got       #3 : move the dish from #3 to #1",
            "n-10",
        ],
    );
    let failures =
        ran.stdout.lines().filter(|line| line.starts_with("tioj1355") && line.contains(" WA "));
    assert_eq!(failures.count(), 2, "the sample and n-03");
    assert_eq!(ran.stdout.matches("expected  ").count(), 1, "only the first is shown in full");
}

#[test]
fn without_an_id_every_submission_is_compiled_and_judged() {
    let ran = Folder::new().hanoi(&format!("test --exact --json {PATIENT}")).expect(0, &[]);
    assert_eq!(ran.field("verdict"), "AC");
    for id in problem_ids() {
        assert!(ran.stdout.contains(&format!("\"problem\":\"{id}\"")), "{id}");
    }
}

#[test]
fn golden_files_are_what_a_judge_would_send_and_what_the_reference_answers() {
    for id in problem_ids() {
        let (folder, cases) = (Folder::new(), project(&format!("testdata/{id}")));
        folder.script("record", &format!(r#"tee -a inputs | "$BIN/{}""#, submission_of(&id)));
        let ran = folder
            .call(&format!("test {id} record {PATIENT} --dir"))
            .arg(&cases)
            .run()
            .expect(0, &[]);
        assert!(!ran.stdout.contains("beyond the statement"), "{}", ran.stdout);
        for name in names_in(&cases).iter().filter(|name| name.ends_with(".in")) {
            let input = std::fs::read_to_string(cases.join(name)).unwrap();
            // Solutions are always given the usual layout.
            assert!(
                input.ends_with('\n') && folder.read("inputs").contains(&input),
                "{id}/{name} has an odd layout"
            );
            let answer = cases.join(name).with_extension("out").metadata().unwrap();
            assert!(
                answer.len().max(input.len() as u64) <= 50_000,
                "{id}/{name} is too large to commit"
            );
        }
    }
}
