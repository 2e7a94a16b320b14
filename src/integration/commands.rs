//! The command line itself, and the commands that run no solution.

use crate::support::*;
use std::fs;

#[test]
fn every_command_has_help_with_an_example() {
    let folder = Folder::new();
    for command in
        ["list", "show", "info", "cases", "test", "answer", "check", "stress", "replay", "gen"]
    {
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
fn check_writes_its_message_to_testlibs_report_file() {
    let folder = Folder::new();
    folder.write("in", "1\n").write("right", "1\n1 3\n").write("wrong", "1\n1 2\n");
    for (output, status, words) in
        [("none", 3, "cannot read"), ("right", 0, "AC"), ("wrong", 1, "wrong peg")]
    {
        folder.hanoi(&format!("check boj11729 in {output} right report")).expect(status, &[]);
        assert!(folder.read("report").contains(words), "{}", folder.read("report"));
    }
    folder.hanoi("check boj11729 in wrong right ./right").expect(3, &["cannot be the report"]);
    assert_eq!(folder.read("right"), "1\n1 3\n");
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
fn without_an_id_every_submission_is_compiled_alone_and_judged() {
    let folder = Folder::new();
    let ran = folder
        .call(&format!("test --exact --json {PATIENT}"))
        .current_dir(project(""))
        .run()
        .expect(0, &[]);
    for id in problem_ids() {
        assert!(ran.stdout.contains(&format!("\"problem\":\"{id}\"")), "{id}");
    }
}

#[test]
fn a_natural_mistake_gets_the_call_that_was_meant() {
    let calls = [
        ("test 11729 a.py", "hanoi test boj11729 a.py\n"),
        ("test a.py boj11729 --exact", "hanoi test boj11729 a.py --exact\n"),
        ("stress P1242.cpp", "hanoi stress luogu1242 P1242.cpp\n"),
        ("test boj11729 python3 a.py", "hanoi test boj11729 a.py\n"),
        ("test boj11729 ruby a.rb", "hanoi test boj11729 -- ruby a.rb\n"),
        ("show gena", "hanoi show hackerrank_gena\n"),
        ("boj11729", "hanoi info boj11729\n"),
    ];
    for (call, meant) in calls {
        Folder::new().hanoi(call).expect(2, &[&format!("Did you mean: {meant}")]);
    }
    for call in ["test boj11729 missing.py", "test luogu a.py", "test hanoi.py"] {
        Folder::new().hanoi(call).expect(2, &[]).lacks(&["Did you mean"]);
    }
    Folder::new().hanoi("help boj11729").expect(0, &["hanoi info boj11729", "Sample input"]);
}

#[test]
fn cases_writes_what_test_runs_and_overwrites_nothing() {
    let folder = Folder::new();
    for _ in 0..2 {
        folder.hanoi("cases demo_abc new/cases").expect(0, &["12 cases"]);
    }
    assert_eq!(folder.read("new/cases/n-01.out"), "원판 1을 A에서 C로 이동 \n");
    folder.hanoi_on_reference("test demo_abc --dir new/cases", "demo_abc").expect(0, &["12 of 12"]);
    folder
        .write("mine/n-09.in", "mine")
        .hanoi("cases demo_abc mine")
        .expect(2, &["n-09.in exists"]);
    assert_eq!(names_in(folder.path("mine")), ["n-09.in"]);
    assert_eq!(folder.read("mine/n-09.in"), "mine");
}
