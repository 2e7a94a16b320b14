//! Stress against a built-in reference, and against a second solution.

use crate::support::Folder;
#[cfg(unix)]
use crate::support::{names_in, Run, PATIENT};

#[test]
#[cfg(unix)]
fn a_small_input_space_is_run_once() {
    let folder = Folder::new();
    folder.script("mine", r#"tee -a inputs | "$HANOI" answer tioj1355"#);
    folder
        .hanoi(&format!("stress tioj1355 mine --jobs 1 {PATIENT}"))
        .expect(0, &["10 cases", "whole input space"]);
    assert_eq!(folder.read("inputs"), "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n");
}

#[test]
#[cfg(unix)]
fn the_failure_does_not_depend_on_the_number_of_jobs() {
    let folder = Folder::new();
    folder.script("mine", r#"read n; [ $n -lt 20 ] && echo $n | "$HANOI" answer luogu1760"#);
    let run = |jobs| {
        folder
            .hanoi(&format!("stress luogu1760 mine --seed 9 --json --jobs {jobs} {PATIENT}"))
            .expect(1, &[])
            .stdout
    };
    assert_eq!([run(2), run(7)], [run(1), run(1)]);
}

#[test]
#[cfg(unix)]
fn a_failure_is_saved_and_its_commands_repeat_it() {
    const FROM_FOUR: &str = r#"read n; [ $n -lt 4 ] && echo $n | "$HANOI" answer tioj1355; true"#;
    let folder = Folder::new();
    folder
        .script("my solution", FROM_FOUR)
        .write("failures/tioj1355-1.in", "9\n")
        .write("failures/tioj1355-2.out", "mine");
    let ran = folder.call(&format!("stress tioj1355 {PATIENT}")).arg("my solution").run();
    let ran =
        ran.expect(1, &["Input: 4\n", "expected", "got\n", "with seed ", "failures/tioj1355-3.in"]);
    let repeats = ran.repeats();
    assert_eq!(repeats.len(), 2);
    for repeat in repeats {
        folder.shell(repeat).expect(1, &["WA", "tioj1355-3"]);
    }
    assert_eq!(
        names_in(folder.path("failures")),
        ["1.in", "2.out", "3.in", "3.out"].map(|end| format!("tioj1355-{end}"))
    );
    assert_eq!(
        [folder.read("failures/tioj1355-1.in"), folder.read("failures/tioj1355-2.out")],
        ["9\n", "mine"]
    );
}

#[test]
fn a_failure_that_cannot_be_saved_is_still_shown() {
    let folder = Folder::new();
    let ran =
        folder.write("taken", "").hanoi_on_reference("stress tioj1355 --out taken", "tioj1356");
    ran.expect(1, &["not saved", "Input: 1\n"]);
    let ran = folder.hanoi_on_reference("stress tioj1355 --out taken --json", "tioj1356");
    assert_eq!(ran.field("saved"), "null");
    assert!(ran.stdout.contains(r#""notes":["the case was not saved: cannot"#), "{}", ran.stdout);
}

#[test]
#[cfg(unix)]
fn the_program_at_fault_is_blamed() {
    let folder = Folder::new();
    folder
        .script("right", r#""$HANOI" answer zoj2954"#)
        .script("crash", "echo broken >&2; exit 9")
        .script("zero", "echo 0");
    let stress = |programs: &str| {
        folder.hanoi(&format!("stress zoj2954 --seed 1 --cases 20 {PATIENT} {programs}"))
    };
    stress("right --against right").expect(0, &["20 cases passed"]);
    stress("right --against crash")
        .expect(2, &["the second solution crash is at fault", "RE", "broken"]);
    stress("right --against zero").expect(2, &["is at fault, not the solution", "WA"]);
    assert!(!folder.path("failures").exists());
    stress("zero --against right").expect(1, &["WA"]);
    stress("zero --against zero").expect(1, &["WA"]).has_no_notes();
}

#[test]
fn the_program_that_does_not_compile_is_blamed() {
    let folder = Folder::new();
    folder.write("typo.rs", "fn main( {}");
    let ran = folder.hanoi_on_reference("stress zoj2954 --against typo.rs", "zoj2954");
    ran.expect(2, &["is at fault, not the solution", "CE"]);
    assert_eq!(folder.hanoi("stress zoj2954 typo.rs --json").expect(1, &[]).field("verdict"), "CE");
}

#[test]
#[cfg(unix)]
fn a_failure_that_comes_and_goes_is_called_that() {
    let folder = Folder::new();
    folder.script(
        "mine",
        r#"echo >> runs; [ $(($(wc -l < runs) % 2)) = 0 ] && "$HANOI" answer tioj1355"#,
    );
    folder
        .hanoi(&format!("stress tioj1355 mine --jobs 1 {PATIENT}"))
        .expect(1, &["failed only", "rerun"]);
}

#[test]
#[cfg(unix)]
fn max_n_lets_a_brute_force_be_the_other_program() {
    let folder = Folder::new();
    let right = r#""$HANOI" answer luogu4285"#;
    folder.script("right", right);
    folder.script(
        "brute",
        &format!("read n; while [ $n -gt 3 ]; do :; done; {{ echo $n; cat; }} | {right}"),
    );
    let call = "stress luogu4285 right --against brute --cases 9 --seed 1";
    folder
        .hanoi(&format!("{call} --jobs 1 --time-limit 1"))
        .expect(2, &["is at fault, not the solution", "--max-n"]);
    folder
        .hanoi(&format!("{call} --max-n 3 {PATIENT}"))
        .expect(0, &["s for the solution", "s for brute"]);
    folder
        .hanoi(&format!("{call} --max-n 0"))
        .expect(2, &["--max-n must be a whole number from 1"]);
}
