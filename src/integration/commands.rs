//! The command line itself, and the commands that run no solution.

use crate::support::*;
use std::fs;

#[test]
fn every_command_has_help_with_an_example() {
    let folder = Folder::new();
    for command in ["list", "show", "test", "answer", "check", "stress", "gen"] {
        folder.hanoi("--help").expect(0, &[&format!("\n  {command} ")]);
        folder
            .hanoi(&format!("{command} --help"))
            .expect(0, &[&format!("Usage: hanoi {command}"), "Example: "]);
    }
    folder.hanoi("--version").expect(0, &[env!("CARGO_PKG_VERSION")]);
}

#[test]
fn a_faulty_call_names_its_fault() {
    let calls = [
        ("", "a command is needed"),
        ("judge", "The commands are: list, show"),
        ("show", "ID is missing"),
        ("show boj", "The IDs are: tioj1355, tioj1356, boj11729"),
        ("list all", "one argument too many"),
        ("test boj11729 --fast", "there is no option --fast"),
        ("test boj11729 --dir --json", "--dir must be followed by DIR"),
        ("test boj11729 --case none", "The cases are: sample"),
        ("test boj11729 --time-limit nan", "--time-limit must be a number from 0.001"),
        ("test boj11729 --memory-limit 0", "--memory-limit must be a whole number from 1"),
        ("test --dir cases", "need a problem's ID"),
        ("test boj11729 missing.cpp", "cannot read missing.cpp"),
        ("test boj11729 mine.pas", "neither a source file"),
        ("test boj11729 mine.pas -- true", "not both"),
        ("test boj11729 -- no-such-command", "cannot run no-such-command"),
        ("stress boj11729 -- no-such-command", "cannot run no-such-command"),
        ("test boj11729 --compiler gcc -- true", "need a source file: Rust (.rs), C (.c)"),
        ("stress boj11729 --cases 0", "--cases must be"),
        ("gen boj11729 --seed 1 --seed 2", "given twice"),
    ];
    for (call, fault) in calls {
        Folder::new().write("mine.pas", "").hanoi(call).expect(2, &[fault]);
    }
    assert!(Folder::new()
        .hanoi("test boj --json")
        .expect(2, &[])
        .stdout
        .starts_with("{\"error\":\"there is no problem \\\"boj\\\""));
}

#[test]
fn show_prints_the_file_and_nothing_else_in_any_letter_case() {
    let ran = Folder::new().hanoi("show CSES2165").expect(0, &[]);
    assert_eq!(
        (ran.stdout, ran.stderr),
        (fs::read_to_string(project("bin/boj11729.rs")).unwrap(), String::new())
    );
}

#[test]
fn answer_reads_stdin() {
    let folder = Folder::new();
    assert_eq!(
        folder.feed(&mut folder.call("answer boj11729"), "\u{feff}1\r\n").expect(0, &[]).stdout,
        "1\n1 3\n"
    );
    folder.feed(&mut folder.call("answer boj11729"), "x").expect(2, &["line 1"]);
    fs::File::create(folder.path("huge")).unwrap().set_len(1 << 30).unwrap();
    let huge = fs::File::open(folder.path("huge")).unwrap();
    folder.call("answer boj11729").stdin(huge).run().expect(2, &["64 MB"]);
}

#[test]
fn check_has_testlibs_exit_codes() {
    let folder = Folder::new();
    folder
        .write("in", "1\n")
        .write("right", "1\r\n1 3\r\n")
        .write("wrong", "1\n1 2\n")
        .write("flat", "1 1 3\n");
    let calls = [
        ("in right", 0, "AC"),
        ("in right right", 0, "AC"),
        ("in wrong right", 1, "wrong peg"),
        ("in flat", 2, "PE"),
        ("in wrong wrong", 3, "the reference contradicts wrong"),
        ("right right", 3, "right, line 2"),
        ("in missing", 3, "cannot read missing"),
        ("in", 3, "OUTPUT is missing"),
    ];
    for (files, status, words) in calls {
        folder.hanoi(&format!("check boj11729 {files}")).expect(status, &[words]);
    }
}

#[test]
fn gen_repeats_itself_for_a_seed_and_prints_a_fresh_one() {
    let folder = Folder::new();
    let fresh = folder.hanoi("gen cf392b").expect(0, &["seed "]);
    assert_eq!(folder.hanoi(&format!("gen cf392b --{}", fresh.stderr)).stdout, fresh.stdout);
    assert_ne!(
        folder.hanoi("gen cf392b --seed 1").stdout,
        folder.hanoi("gen cf392b --seed 2").stdout
    );
    folder.feed(&mut folder.call("answer cf392b"), fresh.stdout).expect(0, &[]);
}

#[test]
fn json_has_the_promised_fields() {
    let ran = Folder::new()
        .hanoi_on_reference("test boj11729 --case sample --json", "leetcode509")
        .expect(1, &[]);
    assert!(ran.stdout.starts_with(r#"{"verdict":"WA","cases":[{"problem":"boj11729","name":"sample","verdict":"WA","time_ms":"#));
    assert_eq!(ran.field("memory_kb").parse::<u32>().unwrap() > 0, cfg!(unix));
    assert!(ran.field("message").starts_with("line 1: wrong count 2"));
    assert_eq!(ran.stdout.lines().count(), 1);
}

#[test]
#[ignore = "compiles every submission"]
fn without_an_id_every_submission_is_judged_from_the_built_in_copy() {
    // Their verdicts belong to `golden::pasted`.
    let ran = Folder::new().hanoi(&format!("test --json {PATIENT}"));
    assert!(ran.stderr.contains("built into hanoi"), "{}", ran.stderr);
    for id in problem_ids() {
        assert!(ran.stdout.contains(&format!("\"problem\":\"{id}\"")), "{id}");
    }
}
