//! A source runs in batches, and an executable in new processes. Both must get the same verdict.

use super::doubling::in_rust;
use crate::support::{names_in, Folder, Run};

/// Each input from 1 to 3,000 comes once or twice, and only a few of them get a new process.
const GENERATOR: &str =
    "fn main() { println!(\"{}\", std::env::args().nth(1).unwrap().parse::<i32>().unwrap() % 3001) }";
const RIGHT: &str = "println!(\"{}\", 2 * n);";
/// True in one run of 200, whatever the input is. 6,000 runs miss that less than once in 10^12 calls.
const BY_CHANCE: &str =
    "std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) % 200 == 0";

fn with_tools() -> Folder {
    let folder = Folder::new();
    folder.write("gen.rs", GENERATOR).write("brute.rs", in_rust(RIGHT));
    folder
}

#[track_caller]
fn expect_from_both(compiler: &[&str], name: &str, code: &str, verdict: &str) {
    let folder = with_tools();
    folder.write(name, code);
    folder
        .command(compiler[0])
        .args(&compiler[1..])
        .args([name, "-o", "built"])
        .run()
        .expect(0, &[]);
    let seconds = if verdict == "TLE" { 0.3 } else { 30.0 };
    for solution in [name, "built"] {
        let tools = "--gen gen.rs --against brute.rs --cases 6000 --seed 1";
        let limits = format!("--time-limit {seconds} --memory-limit 64");
        let ran = folder.hanoi(&format!("stress {solution} {tools} {limits} --json"));
        assert_eq!(ran.field("verdict"), verdict, "{solution}: {code}\n{}", ran.stdout);
    }
}

#[test]
#[ignore = "runs 24 stress tests"]
fn a_bug_that_strikes_by_chance_or_on_few_inputs_is_found() {
    let bugs = [
        ("print!(\"1\")", "WA"),
        ("panic!()", "RE"),
        ("std::process::abort()", "RE"),
        ("loop { std::hint::black_box(n); }", "TLE"),
        ("std::hint::black_box(vec![1u8; 80 << 20]);", "MLE"),
        ("loop { println!(\"{:9999}\", 0) }", "OLE"),
    ];
    for (bug, verdict) in bugs {
        for condition in [BY_CHANCE, "n == 777"] {
            let code = in_rust(&format!("if {condition} {{ {bug} }} {RIGHT}"));
            expect_from_both(&["rustc", "-O"], "a.rs", &code, verdict);
        }
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn memory_that_was_never_written_is_that_of_a_new_process() {
    let reads_the_stack = "#include <iostream>
        int main() { int n; std::cin >> n; volatile long a[SIZE]; long found = 0;
        if (n == 777) for (int i = 0; i < SIZE / 2; i++) found |= a[i];
        std::cout << 2 * n + (found != 0) << '\\n'; }";
    for size in ["100", "400"] {
        expect_from_both(&["g++", "-O2"], "a.cpp", &reads_the_stack.replace("SIZE", size), "WA");
    }

    // The heap of a new C program is all zeros, so this generator is right there.
    let counts_in_the_heap = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(int count, char **seed) { long found = 0;
        for (int size = 16; size <= 4096; size += 16) {
            volatile char *fresh = malloc(size); for (int i = 0; i < size; i++) found |= fresh[i]; }
        if (found) puts("garbage"); else printf("%d\n", atoi(seed[1]) % 999); }"#;
    let folder = with_tools();
    folder.write("gen.c", counts_in_the_heap).script("mine", "read n; echo $((2 * ${n#garbage}))");
    folder.hanoi("stress mine --gen gen.c --cases 200 --json").gives("RAN");
}

#[test]
#[ignore = "needs python3"]
fn a_python_program_that_crashes_by_chance_is_found() {
    let folder = with_tools();
    folder.write("a.py", "import random\nprint(2 * int(input()))\nassert random.randrange(20)");
    folder.hanoi("stress a.py --gen gen.rs --against brute.rs --json").gives("RE");
}

#[test]
fn a_failure_that_only_a_batch_shows_ends_the_batches() {
    let folder = with_tools();
    let log = r#"let parent = std::os::unix::process::parent_id();
        let is_batched = std::fs::read_link(format!("/proc/{parent}/exe")).ok() == std::env::current_exe().ok();
        if is_batched { std::fs::write(format!("{}/{parent}", std::env::var("LOG").unwrap()), "").unwrap() }
        println!("{}", 2 * n + i32::from(is_batched));"#;
    folder.write("a.rs", in_rust(log)).write("log/first", "");
    let mut call =
        folder.call("stress a.rs --gen gen.rs --against brute.rs --cases 400 --jobs 1 --json");
    call.env("LOG", folder.path("log")).run().gives("AC");
    assert_eq!(names_in(folder.path("log")).len(), 2, "one batch has run");
}

#[test]
#[ignore = "needs gcc"]
fn a_program_that_cannot_load_the_batch_library_runs_without_it() {
    // The loader refuses a library that needs a newer glibc. This does the same, before ours starts.
    let refuses = r#"#include <string.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <unistd.h>
        static void refuse(int count, char **arguments, char **variables) {
            for (; *variables; variables++) if (!strncmp(*variables, "LD_PRELOAD=", 11)) _exit(127); }
        __attribute__((section(".preinit_array"), used)) static void *first = refuse;"#;
    let folder = with_tools();
    let generator = r#"int main(int count, char **seed) { printf("%d\n", atoi(seed[1]) % 999); }"#;
    let solution = r#"int main() { int n; scanf("%d", &n); printf("%d\n", 2 * n); }"#;
    folder
        .write("gen.c", format!("{refuses}\n{generator}"))
        .write("a.c", format!("{refuses}\n{solution}"));
    folder.hanoi("stress a.c --gen gen.c --against brute.rs --cases 200 --json").gives("AC");
}

#[test]
fn what_the_tools_give_during_a_slow_build_counts_like_anything_else() {
    let folder = with_tools();
    folder.script("slow", r#"case "$*" in *Solution.rs*) sleep 1;; esac; exec rustc "$@""#);
    let call =
        "stress a.rs --gen gen.rs --against brute.rs --compiler ./slow --seed 1 --cases 300 --json";
    let stress = |solution: &str, brute: &str| {
        // The comment keeps the solution out of the cache.
        let solution = format!("{} // {}", in_rust(solution), folder.path("").display());
        folder.write("a.rs", solution).write("brute.rs", in_rust(brute)).hanoi(call)
    };
    let ran = stress("println!(\"{}\", 2 * n + i32::from(n == 22));", RIGHT).gives("WA");
    assert_eq!([ran.field("cases_run"), ran.field("input")], ["43", "22\n"]);
    stress(RIGHT, &format!("assert!(n != 22); {RIGHT}"))
        .expect(2, &["case 43", "brute.rs is at fault"]);
}
