//! Rust, C and C++ get many cases for one start, which never changes a verdict.

use super::batches::expect_verdicts;
use crate::support::{Folder, Ran, PATIENT};

/// A solution of luogu1096 in Rust. `print` prints the answer, and `body` follows the reading of n.
fn rust(body: &str) -> String {
    format!(
        "static mut RUNS: u32 = 0;
        fn main() {{ let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        let print = || println!(\"{{}}\", (2u128 << n) - 2); {body} }}"
    )
}

/// Each process logs its parent, which is `hanoi` itself for a fresh start.
const LOG_THE_PARENT: &str = r#"use std::io::Write;
    let mut log = std::fs::File::options().append(true).create(true).open(std::env::var("LOG").unwrap()).unwrap();
    log.write_all(format!("{}\n", std::os::unix::process::parent_id()).as_bytes()).unwrap();"#;

/// How many of the runs in this call had a process of their own, and how many there were in all.
fn fresh_starts(folder: &Folder, call: &str) -> [usize; 2] {
    folder.write("log", "");
    let child =
        folder.call(&format!("{call} --json {PATIENT}")).env("LOG", folder.path("log")).spawn();
    let child = child.unwrap();
    let judge = child.id().to_string();
    Ran::from(child.wait_with_output().unwrap()).gives("AC");
    let log = folder.read("log");
    [log.lines().filter(|&parent| parent == judge).count(), log.lines().count()]
}

#[test]
fn three_rust_programs_run_in_batches_each_case_with_its_own_input_argument_and_globals() {
    let folder = Folder::new();
    let is_fresh =
        "assert!(unsafe { RUNS += 1; RUNS } == 1 && std::env::var(\"LD_PRELOAD\").is_err());";
    let solution = rust(&format!(
        "{LOG_THE_PARENT} {is_fresh} assert_eq!(std::env::args().count(), 1); print()"
    ));
    let generator =
        "println!(\"{}\", std::env::args().nth(1).unwrap().parse::<u32>().unwrap() % 101)";
    folder.write("a.rs", &solution).write("b.rs", &solution);
    folder.write("gen.rs", format!("fn main() {{ {LOG_THE_PARENT} {generator} }}"));
    let call = "stress a.rs --gen gen.rs --against b.rs --cases 200 --seed 1";
    let [fresh, all] = fresh_starts(&folder, call);
    assert!((3 * 32..3 * 50).contains(&fresh) && all >= 3 * 200, "{fresh} of {all}");
}

#[test]
#[ignore = "builds many programs, and waits for a time limit"]
fn rust_keeps_its_verdicts() {
    let bodies = [
        ("print(); if n == 12 { std::process::exit(3) }", "RE"),
        ("print(); assert!(n != 12);", "RE"),
        ("print(); if n == 12 { std::process::abort() }", "RE"),
        ("print(); _ = std::thread::spawn(move || assert!(n != 12)).join();", "AC"),
        ("if n != 12 || std::fs::exists(\"kept\").unwrap() { print() } std::fs::write(\"kept\", \"\").unwrap();", "WA"),
        ("if n != 12 || unsafe { RUNS } > 0 { print() } unsafe { RUNS += 1 }", "WA"),
        ("std::fs::write(\"/dev/stdout\", format!(\"{}\\n\", (2u128 << n) - 2)).unwrap();", "AC"),
        ("print(); if n == 12 { print!(\"\\0{}\\0\", 10) }", "WA"),
        ("print(); while std::hint::black_box(n) == 12 {}", "TLE"),
        ("print(); std::hint::black_box(vec![1u8; if n == 12 { 210 << 20 } else { 0 }]);", "MLE"),
        ("print(); while n == 12 { println!(\"{:999}\", 0) }", "OLE"),
    ];
    expect_verdicts("a.rs", rust, &bodies);
}

#[test]
fn the_slowest_time_of_a_pass_includes_the_cases_in_batches() {
    let folder = Folder::new();
    let spin =
        "if n == 7 { for turn in 0..400_000_000u64 { std::hint::black_box(turn); } } print()";
    folder.write("a.rs", rust(spin)).script("gen", "echo $(($1 < 99 ? $1 : 99 + $1 % 9))");
    let report = folder.hanoi("stress a.rs --gen gen --cases 160").expect(0, &[]).stdout;
    let seconds = report.split_once("Slowest case: ").unwrap().1.split(' ').next().unwrap();
    assert!(seconds.parse::<f64>().unwrap() > 0.03, "{report}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_program_that_cannot_run_batches_gets_one_process_for_each_case_and_no_other() {
    let code = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <unistd.h>
        int main() { fprintf(fopen(getenv("LOG"), "a"), "%d\n", getppid());
        int n; if (scanf("%d", &n) != 1) abort(); printf("%lld\n", (2LL << n) - 2); }"#;
    let folder = Folder::new();
    for name in ["a.c", "a.cpp"] {
        let call = format!("stress luogu1096 {name} --max-n 60");
        let [fresh, all] = fresh_starts(folder.write(name, code), &call);
        assert!((32..50).contains(&fresh) && all == 60, "{fresh} of {all}");
        for options in ["--flag -static", "--flag -fsanitize=undefined"] {
            assert_eq!(fresh_starts(&folder, &format!("{call} {options}")), [60, 60], "{options}");
        }
    }
}

#[test]
fn ctrl_c_ends_a_case_inside_a_batch() {
    let folder = Folder::new();
    let hang = r#"if n == 12 { std::fs::write(std::env::var("LOG").unwrap(), std::process::id().to_string()).unwrap();
        loop { std::thread::park() } } print()"#;
    let mut call = folder
        .write("a.rs", rust(hang))
        .call(&format!("stress luogu1096 a.rs --max-n 48 {PATIENT}"));
    folder
        .interrupt(call.env("LOG", folder.path("child")).spawn().unwrap(), "child")
        .expect(130, &[]);
    folder.expect_ended("child");
}
