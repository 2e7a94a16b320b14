//! The command line itself, and the commands that only print.

use crate::support::{Folder, Run};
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
        ("judge", "The commands are: new, list, show"),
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
